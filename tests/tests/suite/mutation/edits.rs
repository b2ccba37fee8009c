//! Small changes to a sample: to its tokens, its lists, its lines and the types of its values.

use std::collections::BTreeSet;

use fastrand::Rng;
use ods_ir::{Context, Op, Value};

use super::samples::{context, text_of};

const NUMBERS: &str = "0 1 2 3 4 7 -1 -2 ? 64 2147483648 4294967296 4611686018427387904 \
    9223372036854775807 -9223372036854775808 0.5";
const ELEMENTS: &str = "i0 i1 i8 i32 i64 i128 si8 ui32 index f16 bf16 f32 f64 f80 f8E4M3FN none \
    complex<f32> complex<i8> vector<2xf32> tuple<> memref<f32> !other.type";
const CONTAINERS: &str = "tensor memref vector";
const TYPES: &str = "tensor<*xf32> memref<*xf32> tensor<f32> vector<f32> vector<[4]xf32> \
    vector<4xi1> tensor<4xindex> tensor<?xf32,1> memref<4xf32,1> memref<4xf32,strided<[2]>>";
const ATTRS: &str = "unit true 1 1:i32 1.0 \"x\" [] [1] [[0]] {} @f i32 array<i64> array<i32:1> \
    array<i64:-1> dense<1>:tensor<2xi64> affine_map<(d0)->(d0)> affine_map<()[s0]->(s0)>";

fn pick<'a>(words: &'a str, random: &mut Rng) -> &'a str {
    random.choice(words.split_whitespace().collect::<Vec<_>>()).unwrap()
}

/// Words, numbers and single marks, which together are the text. `4x8xf32` is five of them.
fn tokens(text: &str) -> Vec<&str> {
    let (mut tokens, mut rest): (Vec<&str>, _) = (Vec::new(), text);
    while let Some(first) = rest.chars().next() {
        let follows_size = tokens.last().is_some_and(|last| is_number(last) || "*]".contains(last));
        let length = match first {
            'x' if follows_size => Some(1),
            '0'..='9' => rest.find(|next: char| !next.is_ascii_digit()),
            'a'..='z' | 'A'..='Z' | '%' | '^' | '@' => (rest[1..])
                .find(|next: char| !next.is_ascii_alphanumeric() && next != '_')
                .map(|length| length + 1),
            _ => Some(first.len_utf8()),
        };
        let (token, after) = rest.split_at(length.unwrap_or(rest.len()));
        tokens.push(token);
        rest = after;
    }
    tokens
}

fn is_number(token: &str) -> bool {
    token == "?" || token.starts_with(|first: char| first.is_ascii_digit())
}

/// Something of the same sort as `token`.
fn relative<'a>(token: &str, tokens: &[&'a str], random: &mut Rng) -> &'a str {
    let is_among = |words: &&str| words.split_whitespace().any(|word| word == token);
    match [ELEMENTS, CONTAINERS].into_iter().find(is_among) {
        Some(words) => pick(words, random),
        None if is_number(token) => pick(NUMBERS, random),
        None => {
            let alike = tokens.iter().filter(|other| other.chars().next() == token.chars().next());
            random.choice(alike.collect::<Vec<_>>()).unwrap()
        }
    }
}

/// Where the item of a list that starts at `start` ends.
fn item_end(tokens: &[&str], start: usize) -> usize {
    let mut depth = 0;
    let is_end = |&at: &usize| {
        match tokens[at] {
            "(" | "[" | "{" | "<" => depth += 1,
            ">" if at > 0 && tokens[at - 1] == "-" => {}
            ")" | "]" | "}" | ">" => depth -= 1,
            _ => {}
        }
        depth < 0 || (depth == 0 && [",", "\n"].contains(&tokens[at]))
    };
    (start..tokens.len()).find(is_end).unwrap_or(tokens.len())
}

fn edit_tokens(text: &str, random: &mut Rng) -> Option<String> {
    let mut list = tokens(text);
    let all = list.clone();
    let mut find = |wanted: &dyn Fn(&str) -> bool| {
        random.choice((0..all.len()).filter(|&at| wanted(all[at])).collect::<Vec<_>>())
    };
    let word =
        find(&|token| token == "?" || token.ends_with(char::is_alphanumeric) && token != "x");
    let (any, size) = (find(&|token| !token.trim().is_empty())?, find(&|token| token == "x"));
    let (opening, equals) = (find(&|token| "([{<,:".contains(token)), find(&|token| token == "="));
    match random.u8(..12) {
        0 => drop(list.remove(any)),
        1..=3 => list[word?] = relative(all[word?], &all, random),
        4 | 5 => {
            let (old, new) = (all[word?], relative(all[word?], &all, random));
            list.iter_mut().filter(|token| **token == old).for_each(|token| *token = new);
        }
        6 => drop(list.drain(size?.checked_sub(1)?..=size?)),
        7 => list[size?] = pick("x1x x2x x?x x[2]x", random),
        8 => drop(list.splice(equals? + 1..item_end(&all, equals? + 1), [pick(ATTRS, random)])),
        edit => {
            let (start, end) = (opening? + 1, item_end(&all, opening? + 1));
            let has_next = all.get(end) == Some(&",");
            match edit {
                9 => drop(list.splice(end..end, [&[","], &all[start..end]].concat())),
                10 if has_next => {
                    let last = item_end(&all, end + 1);
                    list.splice(
                        start..last,
                        [&all[end + 1..last], &[","], &all[start..end]].concat(),
                    );
                }
                _ if all[opening?] == "," => drop(list.drain(start - 1..end)),
                _ => drop(list.drain(start..end + usize::from(has_next))),
            }
        }
    }
    Some(list.concat())
}

fn edit_lines(text: &str, random: &mut Rng) -> String {
    let mut lines: Vec<_> = text.lines().collect();
    let [one, other] = [(); 2].map(|()| random.usize(..lines.len()));
    match random.u8(..3) {
        0 => drop(lines.remove(one)),
        1 => lines.insert(one, lines[other]),
        _ => lines.swap(one, other),
    }
    lines.join("\n")
}

/// Gives one value another type, or all the values that have its type.
fn edit_types(ctx: &mut Context, module: Op, random: &mut Rng) -> Option<String> {
    let mut values: Vec<Value> = Vec::new();
    for op in module.walk(ctx) {
        values.extend(op.results(ctx));
        values.extend(op.blocks(ctx).flat_map(|block| block.arguments(ctx)));
    }
    let chosen = *random.choice(&values)?;
    let (old, only_one) = (chosen.ty(ctx), random.bool());
    let new = match random.u8(..6) {
        0 => pick(TYPES, random).to_owned(),
        1 => pick(ELEMENTS, random).to_owned(),
        _ => edit_tokens(&old.display(ctx).to_string(), random)?,
    };
    let new = ctx.parse_type(&new).ok()?;
    values.retain(|&value| if only_one { value == chosen } else { value.ty(ctx) == old });
    values.iter().for_each(|value| value.set_type(ctx, new));
    let text = text_of(ctx, module, true);
    values.iter().for_each(|value| value.set_type(ctx, old));
    Some(text)
}

/// Mutants of the custom and the generic form of `sample`, a few for each round.
pub(super) fn mutants(sample: &str, rounds: usize, random: &mut Rng) -> BTreeSet<String> {
    let mut ctx = context();
    let module = *ctx.parse("sample.mlir", sample).unwrap();
    let generic = text_of(&ctx, module, true);
    let mut mutants = BTreeSet::new();
    for _ in 0..rounds {
        mutants.extend(edit_tokens(sample, random));
        mutants.extend(edit_tokens(&generic, random));
        mutants.extend(edit_types(&mut ctx, module, random));
        mutants.extend((random.u8(..4) == 0).then(|| edit_lines(&generic, random)));
    }
    mutants.retain(|mutant| mutant != sample && *mutant != generic);
    mutants
}
