//! Questions about an op that several transforms ask.

use dialect_core::mixed::{MixedIndex, MixedIndices};
use dialect_core::shaped;
use ods_ir::{Builder, Context, Result, Type};

use super::{Outcome, Refusal};
use crate::Structured;

/// Whether the types show that the op has no iteration.
pub(super) fn is_empty(ctx: &Context, op: &Structured) -> bool {
    op.static_loop_ranges(ctx).iter().any(|extent| extent.get() == Some(0))
}

/// Whether the output at this position among all operands is read, or may keep some elements.
pub(super) fn old_contents_matter(ctx: &Context, op: &Structured, operand: usize) -> bool {
    let (map, extents) = (&op.indexing_maps()[operand], op.static_loop_ranges(ctx));
    let mut dimensions = map.results().iter().zip(op.shape(ctx, operand));
    let is_covered = map.is_projected_permutation_with_zeros()
        && dimensions.all(|(subscript, size)| subscript.has_dims() || size.get() == Some(1));
    let may_not_run = |counter: usize| extents[counter].get().is_none_or(|extent| extent == 0);
    op.body_uses(ctx, operand)
        || !is_covered
        || (0..extents.len()).any(|counter| !map.uses_dim(counter) && may_not_run(counter))
}

/// The extent of a loop, which is static if any operand's type gives it.
pub(super) fn extent(b: &mut Builder<'_>, op: &Structured, counter: usize) -> Result<MixedIndex> {
    let source = op.extent_sources(b)[counter];
    let operand = op.operands(b)[source.operand];
    shaped::size(b, operand, source.dimension)
}

/// The [`extent`] of every loop.
pub(super) fn extents(b: &mut Builder<'_>, op: &Structured) -> Result<MixedIndices> {
    (0..op.loop_count()).map(|counter| extent(b, op, counter)).collect()
}

/// Whether a type is no buffer, or one with a rank and strides, of which a view can be taken.
pub(super) fn is_viewable(ctx: &Context, ty: Type) -> bool {
    !ty.is_memref(ctx)
        || ty.as_memref(ctx).is_some_and(|memref| memref.strided_layout(ctx).is_some())
}

/// Whether a type is a tensor with an encoding, which may hold only for its rank and storage.
pub(super) fn is_encoded(ctx: &Context, ty: Type) -> bool {
    ty.as_tensor(ctx).is_some_and(|tensor| tensor.encoding.is_some())
}

/// Refuses at the first operand that fails a test of its position and type.
pub(super) fn check_types(
    ctx: &Context,
    op: &Structured,
    is_supported: impl Fn(usize, Type) -> bool,
) -> Outcome {
    op.operands(ctx).iter().enumerate().try_for_each(|(operand, value)| {
        Refusal::UnsupportedType { operand }.unless(is_supported(operand, value.ty(ctx)))
    })
}
