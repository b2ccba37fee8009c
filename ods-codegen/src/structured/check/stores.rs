//! What happens when every iteration of a loop stores to one element of an output.

use super::loops::Nest;
use crate::structured::decl::{Notation, OpDecl, Statement};
use crate::structured::model::{Body, Operand, Role, Step, Value};
use crate::structured::{Diagnostics, Severity, Spanned};

/// What a value of the body depends on.
#[derive(Clone, Copy, Default)]
struct Sources {
    /// A bit for each loop.
    loops: u64,
    reads_an_output: bool,
}

/// A loop that an output does not use, though what is stored there changes as it runs.
pub(crate) struct Collision {
    output: usize,
    counter: usize,
    /// Whether the stored value is made without any output, so that only the last one survives.
    pub(crate) overwrites: bool,
}

/// Each pair of such an output and loop, by output.
pub(crate) fn collisions(operands: &[Operand], body: &Body, loop_count: usize) -> Vec<Collision> {
    let of_operands: Vec<_> = operands.iter().map(Sources::of_operand).collect();
    let mut of_steps: Vec<Sources> = Vec::with_capacity(body.steps.len());
    let of = |value: Value, of_steps: &[Sources]| match value {
        Value::Operand(operand) => of_operands[operand],
        Value::Step(step) => of_steps[step],
    };
    for step in &body.steps {
        let loops = if let Step::Index(counter) = step { 1 << counter } else { 0 };
        let arguments = step.arguments().iter().map(|&value| of(value, &of_steps));
        of_steps.push(arguments.fold(Sources { loops, reads_an_output: false }, Sources::and));
    }
    let outputs = (0..operands.len()).filter(|&position| operands[position].role == Role::Output);
    let mut found = Vec::new();
    for (output, &value) in outputs.zip(&body.yields) {
        let stored = of(value, &of_steps);
        let changing = if stored.reads_an_output { u64::MAX } else { stored.loops };
        let shared = changing & !of_operands[output].loops;
        let counters = (0..loop_count).filter(|counter| shared >> counter & 1 == 1);
        let overwrites = !stored.reads_an_output;
        found.extend(counters.map(|counter| Collision { output, counter, overwrites }));
    }
    found
}

impl Sources {
    fn of_operand(operand: &Operand) -> Self {
        let mut loops = 0;
        for subscript in &operand.subscripts {
            subscript.for_each_leaf(&mut |leaf| loops |= leaf.as_dim().map_or(0, |dim| 1 << dim));
        }
        Self { loops, reads_an_output: operand.role == Role::Output }
    }

    fn and(self, other: Self) -> Self {
        let reads_an_output = self.reads_an_output || other.reads_an_output;
        Self { loops: self.loops | other.loops, reads_an_output }
    }
}

/// Such a loop must be a reduction, and one that only overwrites is likely to lack its `+`.
pub(super) fn check(
    decl: &OpDecl,
    statements: &[Statement],
    operands: &[Operand],
    body: &Body,
    nest: &Nest,
    diagnostics: &mut Diagnostics,
) {
    let overwriting = match decl.notation {
        Notation::Short => decl.reductions.is_none().then_some(Severity::Error),
        Notation::OpDsl | Notation::Tc => Some(Severity::Warning),
    };
    let mut last_reported = None;
    for Collision { output, counter, overwrites } in collisions(operands, body, nest.loops.len()) {
        let (name, shared) = (&decl.operands[output].name.value, &nest.loops[counter]);
        if !shared.is_reduction {
            let message =
                format!("loop `{}` is parallel, but output `{name}` does not use it", shared.name);
            diagnostics
                .error(nest.loop_spans[counter], message)
                .help("its iterations all write one element, so it is a reduction");
        } else if let Some(severity) = overwriting.filter(|_| overwrites)
            && last_reported.replace(output) != Some(output)
            && let Some(Spanned { span, .. }) = assignment(statements, name)
        {
            let message = format!("each iteration of loop `{}` overwrites `{name}`", shared.name);
            diagnostics.report(severity, *span, message).help(match severity {
                Severity::Error => {
                    "accumulate with `+=` or `max=`; to keep the last value, list the `reductions`"
                }
                Severity::Warning => "to accumulate, combine the value with the output's own",
            });
        }
    }
}

fn assignment<'a>(statements: &'a [Statement], output: &str) -> Option<&'a Spanned<String>> {
    statements.iter().find_map(|statement| match statement {
        Statement::Assign(target, _) if target.name.value == output => Some(&target.name),
        _ => None,
    })
}
