//! Viewing a buffer in another shape.

use std::ops::Range;

use ods_ir::constraint::{
    And, AnyRankedOrUnrankedMemRef, AnySignlessIntegerOrIndex, AnyStridedMemRef, DenseI64Array,
    Index, MemRefOf, Rank,
};
use ods_ir::{Builder, Context, Dim, Dims, Folded, Result, StridedLayout, Type, Value, ensure};
use ods_macros::op;

use super::{MemRef, has_identity_layout, require_layout, view_type};
use crate::mixed::{self, MixedIndex, MixedIndices};
use crate::mixed::{parse_dynamic_index_list, print_dynamic_index_list};
use crate::shaped::{
    Reassociation, check_groups, check_output_shape, check_result, check_shape_operand,
    collapsed_shape, shape_of,
};

/// A view with each dimension of a buffer split into a group of dimensions.
#[op(dialect = MemRef, name = "expand_shape", verify, fold, traits(Pure, ResultNames("expand_shape")),
     format = "$src $reassociation `output_shape`
               custom<DynamicIndexList>($output_shape, $static_output_shape)
               attr-dict `:` type($src) `into` type($result)")]
pub struct ExpandShapeOp {
    src: Operand<AnyStridedMemRef>,
    reassociation: Attr<Reassociation>,
    output_shape: Vec<Operand<Index>>,
    static_output_shape: Attr<DenseI64Array>,
    result: OpResult<AnyStridedMemRef>,
}

fn check_rank_zero(expanded: &[Dim], groups: &[Range<usize>]) -> Result {
    let is_unknown = groups.is_empty() && expanded.contains(&Dim::DYNAMIC);
    ensure!(!is_unknown, "reshapes to or from rank 0, so every size must be static");
    Ok(())
}

fn expanded_type(
    ctx: &Context,
    src: Value,
    groups: &[Range<usize>],
    shape: &[Dim],
) -> Result<Type> {
    if has_identity_layout(ctx, src) {
        return Ok(src.ty(ctx).with_shape(ctx, shape));
    }
    let layout = require_layout(ctx, src.ty(ctx))?;
    let mut strides = Dims::from_elem(Dim::fixed(1), shape.len());
    for (group, innermost) in groups.iter().zip(layout.strides) {
        let mut stride = Ok(innermost);
        for dimension in (group.start..group.end.min(shape.len())).rev() {
            strides[dimension] = stride?;
            stride = strides[dimension].try_mul(shape[dimension]);
        }
    }
    Ok(view_type(ctx, src.ty(ctx), shape, StridedLayout { strides, offset: layout.offset }))
}

impl ExpandShapeOp {
    /// Builds an expansion to these sizes.
    pub fn to_sizes(
        b: &mut Builder<'_>,
        src: Value,
        groups: &[Range<usize>],
        sizes: &[MixedIndex],
    ) -> Result<Self> {
        let ty = expanded_type(b, src, groups, &mixed::shape(sizes))?;
        let (values, constants) = mixed::split(sizes);
        Self::build(b, ty, src, groups.into(), &values, &constants)
    }

    /// The size of each dimension of the result.
    pub fn output_sizes(self, ctx: &Context) -> MixedIndices {
        mixed::join(self.output_shape(ctx), self.static_output_shape(ctx))
    }

    fn verify(self, ctx: &Context) -> Result {
        let (src, result, groups) = (self.src(ctx), self.result(ctx), self.reassociation(ctx));
        let shape = shape_of(ctx, result);
        check_groups(ctx, result, src, &groups)?;
        check_rank_zero(shape, &groups)?;
        check_result(ctx, result.ty(ctx), expanded_type(ctx, src, &groups, shape)?)?;
        check_output_shape(self.output_shape(ctx), self.static_output_shape(ctx), shape)
    }

    fn fold(self, ctx: &Context) -> Option<Folded> {
        let collapse = self.src(ctx).defined_by::<CollapseShapeOp>(ctx)?;
        let is_static = self.result(ctx).ty(ctx).has_static_shape(ctx);
        is_static.then(|| Folded::Value(collapse.src(ctx)))
    }
}

/// A view with each group of dimensions of a buffer merged into one.
#[op(dialect = MemRef, name = "collapse_shape", verify, fold,
     traits(Pure, ResultNames("collapse_shape")),
     format = "$src $reassociation attr-dict `:` type($src) `into` type($result)")]
pub struct CollapseShapeOp {
    src: Operand<AnyStridedMemRef>,
    reassociation: Attr<Reassociation>,
    result: OpResult<AnyStridedMemRef>,
}

/// The stride of a group of dimensions, unless they are known to have gaps between them.
fn merged_stride(sizes: &[Dim], strides: &[Dim]) -> Option<Dim> {
    let last = sizes.iter().rposition(|size| size.get() != Some(1)).unwrap_or(0);
    // A dynamic size may turn out to be one, and then the stride before it is the one that counts.
    let is_certain = last == 0 || !sizes.get(last)?.is_dynamic();
    let merged = if is_certain { *strides.get(last)? } else { Dim::DYNAMIC };
    let mut expected = merged;
    for outer in (0..sizes.len() - 1).rev() {
        expected = expected * sizes[outer + 1];
        if sizes[outer].get() != Some(1) && !expected.is_compatible(strides[outer]) {
            return None;
        }
    }
    Some(merged)
}

fn collapsed_type(ctx: &Context, src: Value, groups: &[Range<usize>]) -> Result<Type> {
    let (ty, sizes) = (src.ty(ctx), shape_of(ctx, src));
    let shape = collapsed_shape(sizes, groups)?;
    check_rank_zero(sizes, groups)?;
    if has_identity_layout(ctx, src) {
        return Ok(ty.with_shape(ctx, &shape));
    }
    let layout = require_layout(ctx, ty)?;
    let stride = |group: &Range<usize>| {
        merged_stride(sizes.get(group.clone())?, layout.strides.get(group.clone())?)
    };
    let Some(strides) = groups.iter().map(stride).collect() else {
        ods_ir::bail!("cannot merge dimensions that have gaps in '{}'", ty.display(ctx));
    };
    Ok(view_type(ctx, ty, &shape, StridedLayout { strides, offset: layout.offset }))
}

impl CollapseShapeOp {
    /// Builds the op with the type that the groups give.
    pub fn of_groups(b: &mut Builder<'_>, src: Value, groups: &[Range<usize>]) -> Result<Self> {
        let ty = collapsed_type(b, src, groups)?;
        Self::build(b, ty, src, groups.into())
    }

    fn verify(self, ctx: &Context) -> Result {
        let expected = collapsed_type(ctx, self.src(ctx), &self.reassociation(ctx))?;
        check_result(ctx, self.result(ctx).ty(ctx), expected)
    }

    fn fold(self, ctx: &Context) -> Option<Folded> {
        let expand = self.src(ctx).defined_by::<ExpandShapeOp>(ctx)?;
        (expand.reassociation(ctx) == self.reassociation(ctx))
            .then(|| Folded::Value(expand.src(ctx)))
    }
}

/// A view of a row-major buffer, in the shape that another buffer holds.
#[op(dialect = MemRef, name = "reshape", verify,
     traits(Reads(shape), ResultNames("reshape"), AllElementTypesMatch(source, result)),
     format = "$source `(` $shape `)` attr-dict `:` functional-type(operands, results)")]
pub struct ReshapeOp {
    source: Operand<AnyRankedOrUnrankedMemRef>,
    shape: Operand<And<MemRefOf<AnySignlessIntegerOrIndex>, Rank<1>>>,
    result: OpResult<AnyRankedOrUnrankedMemRef>,
}

impl ReshapeOp {
    fn verify(self, ctx: &Context) -> Result {
        let (source, result) = (self.source(ctx), self.result(ctx));
        ensure!(
            has_identity_layout(ctx, source) && has_identity_layout(ctx, result),
            "needs a source and a result without layouts"
        );
        check_shape_operand(ctx, self.shape(ctx), result)
    }
}
