//! The names that values and blocks are printed under.
//!
//! A region's values are numbered after all values of the region around it, so sibling regions
//! reuse numbers. That lets a region be named only when it is printed. The generic form instead
//! numbers all regions in one sequence.

use std::fmt::Write;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::{Block, Context, Op, Printer, Region, Value};

#[derive(Clone, Copy, Default)]
enum Label {
    #[default]
    Unnamed,
    Number(u32),
    Argument(u32),
    /// A position in `words`.
    Word(u32),
    /// A position in `members`.
    Member(u32),
}

#[derive(Clone, Copy, Default)]
struct Counters {
    value: u32,
    argument: u32,
    conflict: u32,
}

#[derive(Clone)]
struct Scope {
    region: Option<Region>,
    /// Where the regions inside start counting.
    after: Counters,
    first_claim: usize,
}

/// One result of an op that has several under one name.
#[derive(Clone, Copy)]
struct Member {
    group: Label,
    position: u32,
    count: u32,
}

#[derive(Clone, Default)]
pub(super) struct ValueNames {
    labels: Vec<Label>,
    members: Vec<Member>,
    blocks: Vec<u32>,
    words: Vec<Word>,
    word_ids: FxHashMap<Box<str>, u32>,
    /// The words in use, in the order of the scopes that took them.
    claims: Vec<u32>,
    scopes: Vec<Scope>,
    counters: Counters,
    /// Whether everything was numbered at the start.
    all_named: bool,
    spelling: String,
}

#[derive(Clone)]
struct Word {
    text: Box<str>,
    taken: bool,
}

fn grown<T: Default + Clone>(table: &mut Vec<T>, index: usize) -> &mut T {
    if table.len() <= index {
        table.resize(index + 1, T::default());
    }
    &mut table[index]
}

impl ValueNames {
    /// Names what `op` can see, so that it prints as it does inside its module.
    pub(super) fn new(ctx: &Context, op: Op, generic: bool, local_scope: bool) -> Self {
        let mut path: Vec<Op> = std::iter::once(op).chain(op.ancestors(ctx)).collect();
        let isolated = path.iter().position(|op| op.has(ctx, crate::Trait::IsolatedFromAbove));
        path.truncate(isolated.filter(|_| local_scope).map_or(usize::MAX, |at| at + 1));
        let root = path.pop().unwrap_or(op);
        let mut names = Self { all_named: generic, ..Self::default() };
        names.name_results(ctx, root);
        names.scopes.push(Scope { region: None, after: names.counters, first_claim: 0 });
        if generic {
            let mut pending = root.regions(ctx).to_vec();
            while let Some(region) = pending.pop() {
                names.name_region(ctx, region);
                let ops = region.blocks(ctx).iter().flat_map(|block| block.ops(ctx));
                pending.extend(ops.flat_map(|op| op.regions(ctx)));
            }
        }
        for region in path.iter().rev().filter_map(|op| op.block(ctx)?.region(ctx)) {
            names.enter(ctx, region, names.depth());
        }
        names
    }

    pub(super) fn depth(&self) -> usize {
        self.scopes.len()
    }

    /// Names a region's values, directly inside the first `depth` scopes.
    pub(super) fn enter(&mut self, ctx: &Context, region: Region, depth: usize) {
        if self.all_named
            || self.scopes.get(depth).is_some_and(|scope| scope.region == Some(region))
        {
            return;
        }
        self.leave(depth);
        self.counters = self.scopes.last().map(|scope| scope.after).unwrap_or_default();
        let first_claim = self.claims.len();
        self.name_region(ctx, region);
        self.scopes.push(Scope { region: Some(region), after: self.counters, first_claim });
    }

    /// Keeps only the first `depth` scopes.
    pub(super) fn leave(&mut self, depth: usize) {
        if let Some(scope) = self.scopes.get(depth) {
            for word in self.claims.drain(scope.first_claim..) {
                self.words[word as usize].taken = false;
            }
            self.scopes.truncate(depth);
        }
    }

    fn name_region(&mut self, ctx: &Context, region: Region) {
        let mut hinted = SmallVec::<[Value; 8]>::new();
        if let Some(op) = region.parent_op(ctx).filter(|_| !self.all_named)
            && let Some(hook) = op.def(ctx).hooks.argument_names
        {
            hook(ctx, op, &mut |value, hint| {
                if value.block(ctx).and_then(|block| block.region(ctx)) == Some(region) {
                    *grown(&mut self.labels, value.index()) = self.label_for(hint);
                    hinted.push(value);
                }
            });
            hinted.sort_unstable();
        }
        for (number, &block) in (0..).zip(region.blocks(ctx)) {
            *grown(&mut self.blocks, block.index()) = number;
            for argument in
                block.arguments(ctx).iter().filter(|value| hinted.binary_search(value).is_err())
            {
                *grown(&mut self.labels, argument.index()) = match number {
                    0 => Label::Argument(next(&mut self.counters.argument)),
                    _ => self.label_for(""),
                };
            }
            block.ops(ctx).for_each(|op| self.name_results(ctx, op));
        }
    }

    #[inline]
    fn name_results(&mut self, ctx: &Context, op: Op) {
        let (def, results) = (op.def(ctx), op.results(ctx));
        let is_plain =
            self.all_named || def.hooks.result_names.is_none() && def.result_names.is_empty();
        match *results {
            [] => {}
            [only] if is_plain => *grown(&mut self.labels, only.index()) = self.label_for(""),
            _ => self.name_groups(ctx, op, is_plain),
        }
    }

    fn name_groups(&mut self, ctx: &Context, op: Op, is_plain: bool) {
        let (def, results) = (op.def(ctx), op.results(ctx));
        let mut starts = SmallVec::<[(usize, Label); 2]>::new();
        let mut start_group = |value: Value, hint: &str| {
            if let Some(crate::ValueOwner::Result(owner, position)) = value.owner(ctx)
                && owner == op
            {
                starts.push((position, self.label_for(hint)));
            }
        };
        match def.hooks.result_names {
            _ if is_plain => {}
            Some(hook) => hook(ctx, op, &mut start_group),
            None => results
                .iter()
                .zip(def.result_names)
                .for_each(|(&value, hint)| start_group(value, hint)),
        }
        starts.sort_by_key(|&(position, _)| position);
        if starts.first().is_none_or(|&(position, _)| position != 0) {
            starts.insert(0, (0, self.label_for("")));
        }
        for (index, &(start, group)) in starts.iter().enumerate() {
            let values =
                &results[start..starts.get(index + 1).map_or(results.len(), |next| next.0)];
            for (position, value) in (0..).zip(values) {
                *grown(&mut self.labels, value.index()) = if values.len() == 1 {
                    group
                } else {
                    self.members.push(Member { group, position, count: values.len() as u32 });
                    Label::Member(self.members.len() as u32 - 1)
                };
            }
        }
    }

    #[inline]
    fn label_for(&mut self, hint: &str) -> Label {
        if hint.is_empty() {
            Label::Number(next(&mut self.counters.value))
        } else {
            self.claim(hint)
        }
    }

    /// Takes a word that is free in this scope: the hint, or the hint with a number after it.
    fn claim(&mut self, hint: &str) -> Label {
        let mut spelling = std::mem::take(&mut self.spelling);
        spell(hint, &mut spelling);
        let stem = spelling.len();
        let word = loop {
            let word = self.word(&spelling);
            let numbered_argument =
                spelling.strip_prefix("arg").is_some_and(|rest| rest.parse::<u32>().is_ok());
            if !self.words[word as usize].taken && !numbered_argument {
                break word;
            }
            spelling.truncate(stem);
            spelling.push('_');
            spelling.push_str(itoa::Buffer::new().format(next(&mut self.counters.conflict)));
        };
        self.spelling = spelling;
        self.words[word as usize].taken = true;
        self.claims.push(word);
        Label::Word(word)
    }

    fn word(&mut self, text: &str) -> u32 {
        if let Some(&word) = self.word_ids.get(text) {
            return word;
        }
        let word = self.words.len() as u32;
        self.words.push(Word { text: text.into(), taken: false });
        self.word_ids.insert(text.into(), word);
        word
    }

    #[inline]
    fn label(&self, value: Value) -> Label {
        self.labels.get(value.index()).copied().unwrap_or_default()
    }

    #[inline]
    pub(super) fn is_named(&self, value: Value) -> bool {
        !matches!(self.label(value), Label::Unnamed)
    }

    pub(super) fn block_number(&self, block: Block) -> u32 {
        self.blocks.get(block.index()).copied().unwrap_or_default()
    }

    #[inline]
    pub(super) fn print_use(&self, p: &mut Printer<'_>, value: Value) {
        self.print(p, self.label(value));
    }

    /// Prints what stands before an op's `=`.
    pub(super) fn print_results(&self, p: &mut Printer<'_>, mut results: &[Value]) {
        while let [first, ..] = results {
            let mut count = 1;
            if let Label::Member(member) = self.label(*first) {
                let member = self.members[member as usize];
                self.print(p, member.group);
                p.str(":");
                p.integer(member.count.into());
                count = member.count as usize;
            } else {
                self.print_use(p, *first);
            }
            results = &results[count..];
            p.str(if results.is_empty() { " = " } else { ", " });
        }
    }

    #[inline]
    fn print(&self, p: &mut Printer<'_>, label: Label) {
        match label {
            Label::Unnamed => p.str("<<value from elsewhere>>"),
            Label::Number(number) => {
                p.str("%");
                p.integer(number.into());
            }
            Label::Argument(number) => {
                p.str("%arg");
                p.integer(number.into());
            }
            Label::Word(word) => {
                p.str("%");
                p.str(&self.words[word as usize].text);
            }
            Label::Member(member) => {
                let member = self.members[member as usize];
                self.print(p, member.group);
                p.str("#");
                p.integer(member.position.into());
            }
        }
    }
}

fn next(counter: &mut u32) -> u32 {
    std::mem::replace(counter, *counter + 1)
}

/// Makes a hint into a name that the lexer reads as one, and that no number can clash with.
fn spell(hint: &str, name: &mut String) {
    name.clear();
    if hint.starts_with(|first: char| first.is_ascii_digit()) {
        name.push('_');
    }
    for byte in hint.bytes() {
        match byte {
            b' ' => name.push('_'),
            b'$' | b'.' | b'_' | b'-' | b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' => {
                name.push(byte.into())
            }
            _ => write!(name, "{byte:X}").unwrap_or_default(),
        }
    }
}
