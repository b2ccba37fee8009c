//! Turns any structured op into a `linalg.generic`.

use ods_ir::{Builder, Context, Op, OpHandle, OpState, Pass, Result};

use super::apply_to_all;
use crate::GenericOp;
use crate::structured::{Definition, INPUTS, OUTPUTS};

/// The pass that [generalizes](generalize) every structured op.
pub const GENERALIZE: Pass = Pass::new(
    "linalg-generalize-named-ops",
    "Turns every structured op into a linalg.generic",
    |ctx, root| apply_to_all(ctx, root, |ctx, op| Ok(generalize(ctx, **op)?)),
);

/// Replaces a verified structured op with a generic op that has its loops, maps and body. A generic
/// op stays as it is. As in MLIR, attributes that the op does not declare are dropped.
///
/// # Errors
/// If the op is not structured. Nothing changes then.
pub fn generalize(ctx: &mut Context, op: Op) -> Result<GenericOp> {
    if let Some(generic) = op.cast(ctx) {
        return Ok(generic);
    }
    let definition = Definition::of(ctx, op).map_err(|error| op.locate(ctx, error))?;
    let (maps, iterators) = definition.generic_attrs(ctx);
    let mut state = OpState::new(GenericOp::def());
    state.operands(op.operand_group(ctx, INPUTS)).operands(op.operand_group(ctx, OUTPUTS));
    state.attr(GenericOp::MAPS, Some(maps)).attr(GenericOp::ITERATORS, Some(iterators));
    let mut b = Builder::before(ctx, op);
    // The op has passed every check that a generic op gets, so `finish` would only repeat them.
    let generic = b.start(&mut state)?;
    let (from, to) = (op.regions(&b)[0], generic.regions(&b)[0]);
    to.take_blocks(&mut b, from);
    b.replace_with_op(op, generic)?;
    Ok(GenericOp::wrap(generic))
}
