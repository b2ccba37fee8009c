//! The checks that every structured op gets.

use ods_ir::{Block, Context, Op, Result, bail, counted, ensure};

use super::sizes::check_sizes;
use super::{Definition, INPUTS, Names, OUTPUTS, Structure, element_of};
use crate::{DestinationStyle, YieldOp};

/// Checks a structured op's maps, sizes, results and body. Every such op lists this as a `Check`.
pub fn verify(ctx: &Context, op: Op) -> Result {
    let definition = Definition::of(ctx, op)?;
    let check = || check_meaning(ctx, op, definition);
    match &definition.formula {
        Some(formula) if only_block(ctx, op).is_some_and(|body| formula.is_verbatim(ctx, body)) => {
            definition.usual_verdict.get_or_init(check).clone()?;
        }
        _ => check()?,
    }
    DestinationStyle::check_results(ctx, op, op.operand_group(ctx, OUTPUTS))?;
    check_sizes(ctx, op, definition)
}

fn only_block(ctx: &Context, op: Op) -> Option<Block> {
    let [region] = op.regions(ctx) else { return None };
    let &[block] = region.blocks(ctx) else { return None };
    Some(block)
}

fn check_meaning(ctx: &Context, op: Op, definition: &Definition) -> Result {
    check_semantics(ctx, op)?;
    let body = check_body(ctx, op)?;
    if let Some(formula) = &definition.formula {
        formula.check_body(ctx, op, body)?;
    }
    let families = op.table::<Structure>(ctx).map_or(&[][..], |kind| (kind.families)(ctx, op));
    families.iter().try_for_each(|family| family.check_op(ctx, op, body))
}

/// Checks the number of inputs and of outputs.
pub(crate) fn check_counts(ctx: &Context, op: Op, inputs: usize, outputs: usize) -> Result {
    for (group, noun, wanted) in [(INPUTS, "input", inputs), (OUTPUTS, "output", outputs)] {
        let count = op.operand_group(ctx, group).len();
        ensure!(count == wanted, "takes {}, but has {count}", counted(wanted, noun));
    }
    Ok(())
}

fn check_semantics(ctx: &Context, op: Op) -> Result {
    let (mut tensors, mut buffers) = (false, false);
    for operand in op.operands(ctx) {
        let ty = operand.ty(ctx);
        tensors |= ty.is_tensor(ctx);
        buffers |= ty.is_memref(ctx);
    }
    ensure!(tensors || buffers, "needs an operand that is a tensor or a memref");
    ensure!(tensors != buffers, "mixes tensors and memrefs, but works on only one of the two");
    Ok(())
}

/// The body's arguments are the concern of the region's declaration.
fn check_body(ctx: &Context, op: Op) -> Result<Block> {
    let Some(body) = only_block(ctx, op) else { bail!("must have one region with one block") };
    let Some(end) = body.last_op(ctx).and_then(|last| last.cast::<YieldOp>(ctx)) else {
        bail!("must end its body with 'linalg.yield'");
    };
    let (values, outputs) = (end.operands(ctx), op.operand_group(ctx, OUTPUTS));
    ensure!(
        values.len() == outputs.len(),
        "has {}, but its body gives {}",
        counted(outputs.len(), "output"),
        counted(values.len(), "value")
    );
    let first_output = op.operands(ctx).len() - outputs.len();
    for (position, (value, &output)) in (first_output..).zip(values.iter().zip(outputs)) {
        let (given, wanted) = (value.ty(ctx), element_of(ctx, output));
        ensure!(
            given == wanted,
            "computes {} for {}, whose elements are {}",
            given.display(ctx),
            Names::new(ctx, op).operand(position),
            wanted.display(ctx)
        );
    }
    Ok(body)
}
