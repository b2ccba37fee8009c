//! Random `linalg.generic` ops.

use fastrand::Rng;

use super::program::{Operand, Sketch};
use super::{list, one_in, pick, shuffled};

/// A subscript, and a size that is enough for it.
type Subscript = (String, i64);

pub fn random(rng: &mut Rng) -> Sketch {
    let extent = |rng: &mut Rng| if one_in(rng, 40) { 0 } else { pick(rng, &[1, 2, 3, 3, 4, 5]) };
    let extents: Vec<_> =
        (0..pick(rng, &[0, 1, 2, 2, 2, 3, 3, 3, 4])).map(|_| extent(rng)).collect();
    let (is_irregular, outputs) =
        (!extents.contains(&0) && one_in(rng, 3), pick(rng, &[1, 1, 1, 2]));
    let count = rng.usize(0..=2) + outputs;
    let mut maps: Vec<_> = (0..count).map(|_| subscripts(rng, &extents, is_irregular)).collect();

    // A loop takes its extent from a subscript that is its counter alone.
    let lone = (0..extents.len()).map(|counter| (format!("d{counter}"), extents[counter]));
    let missing: Vec<_> = lone.filter(|lone| !maps.iter().any(|map| map.contains(lone))).collect();
    if !missing.is_empty() {
        maps.insert(0, missing);
    }

    let (inputs, wide) = (maps.len() - outputs, pick(rng, &["i32", "i32", "f64"]));
    let operand = |(position, map): (usize, &Vec<Subscript>)| {
        let is_scalar = position < inputs && map.is_empty() && rng.bool();
        let shape = (!is_scalar).then(|| map.iter().map(|&(_, size)| size).collect());
        Operand { shape, element: if position < inputs && one_in(rng, 4) { "i8" } else { wide } }
    };
    let operands: Vec<_> = maps.iter().enumerate().map(operand).collect();

    let counters: Vec<_> = (0..extents.len()).map(|counter| format!("d{counter}")).collect();
    let iterator = |counter: &String| {
        let is_kept = |map: &Vec<Subscript>| map.iter().any(|(subscript, _)| subscript == counter);
        if maps[inputs..].iter().all(is_kept) { "\"parallel\"" } else { "\"reduction\"" }
    };
    let map = |map: &Vec<Subscript>| {
        format!("affine_map<({}) -> ({})>", list(&counters), list(map.iter().map(|it| &it.0)))
    };
    let (maps, iterators) = (list(maps.iter().map(map)), list(counters.iter().map(iterator)));
    let body = Body { rng, wide, loops: extents.len(), lines: Vec::new(), terms: Vec::new() };
    Sketch {
        head: format!(
            "linalg.generic {{indexing_maps = [{maps}], iterator_types = [{iterators}]}}"
        ),
        tail: body.write(&operands, inputs),
        operands,
        inputs,
        loops: extents.len(),
        is_terse: false,
    }
}

fn subscripts(rng: &mut Rng, extents: &[i64], is_irregular: bool) -> Vec<Subscript> {
    let mut map = Vec::new();
    for counter in shuffled(rng, extents.len()) {
        if one_in(rng, 4) {
            continue;
        }
        let (other, factor) = (rng.usize(..extents.len()), rng.i64(2..=3));
        let (last, other_last) = (extents[counter] - 1, extents[other] - 1);
        let (subscript, greatest) = match if is_irregular { rng.u32(..20) } else { u32::MAX } {
            0 => (format!("{last} - d{counter}"), last),
            1 => (format!("d{counter} + d{other}"), last + other_last),
            2 => (format!("d{counter} * {factor} + d{other}"), last * factor + other_last),
            3 => (format!("d{counter} - d{other} * 2 + {}", other_last * 2), last + other_last * 2),
            4 => (format!("d{counter} floordiv {factor}"), last / factor),
            5 => (format!("(d{counter} + d{other}) ceildiv 2"), (last + other_last + 1) / 2),
            6 => (format!("(d{counter} + 1) mod {factor}"), factor - 1),
            7 => (format!("d{counter} + {factor}"), last + factor),
            8 => (format!("d{other}"), other_last),
            _ => (format!("d{counter}"), last),
        };
        // A subscript may simplify to a lone counter, whose size has to be exact.
        let may_have_room = subscript.contains(' ') && counter != other && last > 0;
        map.push((subscript, greatest + 1 + i64::from(may_have_room && one_in(rng, 3))));
    }
    if !extents.contains(&0) && one_in(rng, 8) {
        let constant = pick(rng, &[0, 0, 1]);
        map.insert(rng.usize(..=map.len()), (constant.to_string(), constant + rng.i64(1..=2)));
    }
    map
}

struct Body<'r> {
    rng: &'r mut Rng,
    /// The type in which it computes.
    wide: &'static str,
    loops: usize,
    lines: Vec<String>,
    /// Values to compute with.
    terms: Vec<String>,
}

impl Body<'_> {
    fn write(mut self, operands: &[Operand], inputs: usize) -> String {
        for (position, operand) in operands[..inputs].iter().enumerate() {
            let term = self.widen(format!("%element{position}"), operand.element);
            self.terms.push(term);
        }
        if self.terms.is_empty() || one_in(self.rng, 4) {
            let term = self.widen("%captured".into(), "i32");
            self.terms.push(term);
        }
        while self.loops > 0 && one_in(self.rng, 3) {
            self.add_index();
        }
        for _ in 0..self.rng.u32(..3) {
            let operation = pick(self.rng, &["add", "sub", "mul", "max"]);
            let (lhs, rhs) = (self.term(), self.term());
            let term = self.binary(operation, &lhs, &rhs);
            self.terms.push(term);
        }
        let outputs = inputs..operands.len();
        let yielded = list(outputs.clone().map(|output| self.update(&format!("%element{output}"))));
        let argument =
            |(at, operand): (usize, &Operand)| format!("%element{at}: {}", operand.element);
        format!(
            "{{\n  ^bb0({}):\n{}    linalg.yield {yielded} : {}\n  }}",
            list(operands.iter().enumerate().map(argument)),
            self.lines.concat(),
            list(outputs.map(|_| self.wide))
        )
    }

    fn add_index(&mut self) {
        let counter = self.rng.usize(..self.loops);
        let mut index = self.define(format!("linalg.index {counter} : index"));
        if one_in(self.rng, 3) {
            let result =
                pick(self.rng, &["(i - 2) mod 3", "(1 - i) floordiv 2", "(i * 3 - 4) ceildiv 2"]);
            index = self.define(format!("affine.apply affine_map<(i) -> ({result})>({index})"));
        }
        let index = self.define(format!("arith.index_cast {index} : index to i32"));
        let term = self.widen(index, "i32");
        self.terms.push(term);
    }

    /// The new value of an output's element.
    fn update(&mut self, old: &str) -> String {
        let mut term = self.term();
        let is_integer = self.wide == "i32";
        // Floats are only ever added up, so that they stay exact.
        let combiners = ["add", "max", "min", "mul", "xor", "or", "and", "maxu"];
        let combiner = pick(self.rng, &combiners[..if is_integer { 8 } else { 3 }]);
        let new = match self.rng.u32(..12) {
            0 | 1 => return term,
            2 => self.binary("sub", &term, old),
            3 => self.binary("sub", old, &term),
            4 => {
                let (inner, other) = (self.binary(combiner, old, &term), self.term());
                self.binary("add", &inner, &other)
            }
            5..8 => {
                let [lhs, rhs] = [0, 1].map(|at| self.terms.get(at).unwrap_or(&term).clone());
                term = self.binary("mul", &lhs, &rhs);
                self.binary("add", old, &term)
            }
            8 => self.binary(combiner, &term, old),
            _ => self.binary(combiner, old, &term),
        };
        // A later output may see a partial result.
        if is_integer && one_in(self.rng, 3) {
            self.terms.push(pick(self.rng, &[old, &new]).into());
        }
        new
    }

    fn term(&mut self) -> String {
        self.terms[self.rng.usize(..self.terms.len())].clone()
    }

    fn binary(&mut self, operation: &str, lhs: &str, rhs: &str) -> String {
        let suffix = match (operation, self.wide) {
            ("max" | "min", "i32") => "si",
            ("max" | "min", _) => "imumf",
            (_, "i32") => "i",
            _ => "f",
        };
        self.define(format!("arith.{operation}{suffix} {lhs}, {rhs} : {}", self.wide))
    }

    fn widen(&mut self, value: String, from: &str) -> String {
        if from == self.wide {
            return value;
        }
        let casts = if self.wide == "i32" { ["extsi", "extui"] } else { ["sitofp"; 2] };
        let cast = pick(self.rng, &casts);
        self.define(format!("arith.{cast} {value} : {from} to {}", self.wide))
    }

    fn define(&mut self, op: String) -> String {
        let name = format!("%step{}", self.lines.len());
        self.lines.push(format!("    {name} = {op}\n"));
        name
    }
}
