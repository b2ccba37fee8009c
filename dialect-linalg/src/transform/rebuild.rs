//! Copies of an op with other operands or loops.

use dialect_core::mixed::MixedIndex;
use dialect_core::shaped::Slice;
use dialect_core::{memref, tensor};
use ods_ir::{AttrConstraint, Builder, Context, Mapping, Op, OpHandle, OpState, Result, Value};

use crate::{GenericOp, IndexOp, IndexingMaps, IteratorTypes, LoopNest, Structured};

/// Builds the op again on operands of the same ranks and element types. The copy is generic if the
/// op's own kind has a verifier that rejects them.
pub(super) fn with_operands(
    b: &mut Builder<'_>,
    op: &Structured,
    operands: &[Value],
) -> Result<Op> {
    let mut state = op.to_state(b);
    state.operands_mut().copy_from_slice(operands);
    let copy = start_with_body(b, op, &mut state).and_then(|copy| b.finish(copy));
    copy.or_else(|_| as_generic(b, op, operands, op.nest(), |_, _| Ok(None)))
}

/// Builds a generic op with the op's body in another nest. `counter` builds what a `linalg.index`
/// of an old loop becomes, or gives `None` to keep it.
pub(super) fn as_generic(
    b: &mut Builder<'_>,
    op: &Structured,
    operands: &[Value],
    nest: &LoopNest,
    mut counter: impl FnMut(&mut Builder<'_>, usize) -> Result<Option<MixedIndex>>,
) -> Result<Op> {
    let (inputs, outputs) = operands.split_at(op.inputs(b).len());
    let mut state = OpState::new(GenericOp::def());
    state.operands(inputs).operands(outputs);
    // Another kind's undeclared attributes may have the names of a generic op's own.
    if op.is::<GenericOp>(b) {
        state.discardable(op.discardable(b));
    }
    state.attr(GenericOp::MAPS, Some(IndexingMaps::make(b, &nest.indexing_maps)));
    state.attr(GenericOp::ITERATORS, Some(IteratorTypes::make(b, &nest.iterator_types)));
    let generic = start_with_body(b, op, &mut state)?;
    replace_counters(b, generic, &mut counter)?;
    b.finish(generic)
}

fn start_with_body(b: &mut Builder<'_>, op: &Structured, state: &mut OpState) -> Result<Op> {
    let copy = b.start(state)?;
    let (from, to) = (op.regions(b)[0], copy.regions(b)[0]);
    from.clone_into(b, to, &mut Mapping::new());
    Ok(copy)
}

/// Replaces each `linalg.index` in the body of `op` for which `counter` builds a value.
pub(super) fn replace_counters(
    ctx: &mut Context,
    op: Op,
    mut counter: impl FnMut(&mut Builder<'_>, usize) -> Result<Option<MixedIndex>>,
) -> Result {
    let body = op.blocks(ctx).flat_map(|block| block.ops(ctx));
    let indices: Vec<IndexOp> = body.filter_map(|inner| inner.cast(ctx)).collect();
    for index in indices {
        let (position, b) = (index.dim(ctx) as usize, &mut Builder::before(ctx, *index));
        if let Some(replacement) = counter(b, position)? {
            let value = replacement.to_value(b)?;
            b.replace(*index, &[value])?;
        }
    }
    Ok(())
}

/// Builds a `linalg.index`.
pub(super) fn read_counter(b: &mut Builder<'_>, counter: usize) -> Result<MixedIndex> {
    Ok(IndexOp::build(b, counter as i64)?.result(b).into())
}

/// Builds a slice of a tensor, or a view of a buffer, of the same rank.
pub(super) fn take_slice(b: &mut Builder<'_>, whole: Value, slice: &Slice) -> Result<Value> {
    Ok(match whole.ty(b).is_tensor(b) {
        true => tensor::ExtractSliceOp::of_slice(b, whole, slice)?.result(b),
        false => memref::SubViewOp::of_slice(b, whole, slice)?.result(b),
    })
}
