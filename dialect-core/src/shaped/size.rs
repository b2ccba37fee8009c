//! The sizes of tensors and memrefs.

use ods_ir::{Builder, Context, Folded, Result, Value, bail};

use super::cast_source;
use crate::mixed::{self, MixedIndex, MixedIndices};
use crate::{memref, tensor};

/// The size of one dimension of a tensor or memref. It builds a `dim` op only if neither the type
/// nor the op that made the value tells the size.
pub fn size(b: &mut Builder<'_>, shaped: Value, dimension: usize) -> Result<MixedIndex> {
    if let Some(known) = known_size(b, shaped, dimension) {
        return Ok(known);
    }
    let index = MixedIndex::Static(dimension as i64).to_value(b)?;
    let dim = match shaped.ty(b).is_tensor(b) {
        true => *tensor::DimOp::build(b, shaped, index)?,
        false => *memref::DimOp::build(b, shaped, index)?,
    };
    Ok(dim.result(b).into())
}

/// The [`size`] of each dimension of a ranked tensor or memref.
pub fn sizes(b: &mut Builder<'_>, shaped: Value) -> Result<MixedIndices> {
    let ty = shaped.ty(b);
    let Some(rank) = ty.rank(b) else { bail!("'{}' has no rank", ty.display(b)) };
    (0..rank).map(|dimension| size(b, shaped, dimension)).collect()
}

fn known_size(ctx: &Context, shaped: Value, dimension: usize) -> Option<MixedIndex> {
    match shaped.ty(ctx).shape(ctx)?.get(dimension)?.get() {
        Some(size) => Some(size.into()),
        // A dynamic size stays a value, so that types made from sizes match the type here.
        None => {
            given_sizes(ctx, shaped)?.get(dimension).copied().filter(|size| size.dim().is_dynamic())
        }
    }
}

/// The sizes that the op which made a value was given.
fn given_sizes(ctx: &Context, shaped: Value) -> Option<MixedIndices> {
    let op = shaped.defining_op(ctx)?;
    let dynamic = if let Some(slice) = op.cast::<tensor::ExtractSliceOp>(ctx) {
        return Some(slice.dropped_dims(ctx).kept(&slice.slice(ctx).sizes).collect());
    } else if let Some(view) = op.cast::<memref::SubViewOp>(ctx) {
        return Some(view.dropped_dims(ctx).kept(&view.slice(ctx).sizes).collect());
    } else if let Some(expand) = op.cast::<tensor::ExpandShapeOp>(ctx) {
        return Some(expand.output_sizes(ctx));
    } else if let Some(expand) = op.cast::<memref::ExpandShapeOp>(ctx) {
        return Some(expand.output_sizes(ctx));
    } else if let Some(allocation) = memref::Allocation::of(ctx, op) {
        allocation.dynamic_sizes(ctx)
    } else if let Some(view) = op.cast::<memref::ViewOp>(ctx) {
        view.sizes(ctx)
    } else if let Some(splat) = op.cast::<tensor::SplatOp>(ctx) {
        splat.dynamic_sizes(ctx)
    } else if op.is::<tensor::EmptyOp>(ctx) || op.is::<tensor::GenerateOp>(ctx) {
        op.operands(ctx)
    } else {
        return None;
    };
    Some(mixed::join_shape(dynamic, shaped.ty(ctx).shape(ctx)?))
}

/// Folds `tensor.dim` and `memref.dim`, also through a cast.
pub(crate) fn fold_dim(ctx: &Context, source: Value, index: Value) -> Option<Folded> {
    let dimension = usize::try_from(index.constant_integer(ctx)?).ok()?;
    let before_cast = || known_size(ctx, cast_source(ctx, source)?, dimension);
    Some(known_size(ctx, source, dimension).or_else(before_cast)?.to_folded(ctx))
}

/// Folds `tensor.rank` and `memref.rank`.
pub(crate) fn fold_rank(ctx: &Context, op: ods_ir::Op) -> Option<Folded> {
    let rank = op.operands(ctx)[0].ty(ctx).rank(ctx)?;
    Some(Folded::Constant(ctx.index_attr(rank as i64)))
}
