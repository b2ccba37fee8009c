//! Giving the elements of a tensor another shape.

use std::ops::Range;

use ods_ir::constraint::{
    And, AnyRankedTensor, AnySignlessIntegerOrIndex, AnyTensor, DenseI64Array, Index, Rank,
    TensorOf,
};
use ods_ir::{Builder, Context, Folded, Result, Value, ensure};
use ods_macros::op;

use super::Tensor;
use crate::mixed::{self, MixedIndex, MixedIndices};
use crate::mixed::{parse_dynamic_index_list, print_dynamic_index_list};
use crate::shaped::{
    Reassociation, check_groups, check_output_shape, check_shape_operand, collapsed_shape, shape_of,
};

/// A tensor with each dimension of another split into a group of dimensions.
#[op(dialect = Tensor, name = "expand_shape", verify, fold,
     traits(Pure, ResultNames("expanded"), AllElementTypesMatch(src, result)),
     format = "$src $reassociation `output_shape`
               custom<DynamicIndexList>($output_shape, $static_output_shape)
               attr-dict `:` type($src) `into` type($result)")]
pub struct ExpandShapeOp {
    src: Operand<AnyRankedTensor>,
    reassociation: Attr<Reassociation>,
    output_shape: Vec<Operand<Index>>,
    static_output_shape: Attr<DenseI64Array>,
    result: OpResult<AnyRankedTensor>,
}

impl ExpandShapeOp {
    /// Builds an expansion to these sizes.
    pub fn to_sizes(
        b: &mut Builder<'_>,
        src: Value,
        groups: &[Range<usize>],
        sizes: &[MixedIndex],
    ) -> Result<Self> {
        let (ty, (values, constants)) =
            (src.ty(b).with_shape(b, &mixed::shape(sizes)), mixed::split(sizes));
        Self::build(b, ty, src, groups.into(), &values, &constants)
    }

    /// The size of each dimension of the result.
    pub fn output_sizes(self, ctx: &Context) -> MixedIndices {
        mixed::join(self.output_shape(ctx), self.static_output_shape(ctx))
    }

    fn verify(self, ctx: &Context) -> Result {
        let result = self.result(ctx);
        check_groups(ctx, result, self.src(ctx), &self.reassociation(ctx))?;
        let (values, constants) = (self.output_shape(ctx), self.static_output_shape(ctx));
        check_output_shape(values, constants, shape_of(ctx, result))
    }

    fn fold(self, ctx: &Context) -> Option<Folded> {
        let (src, ty) = (self.src(ctx), self.result(ctx).ty(ctx));
        let origin = src.defined_by::<CollapseShapeOp>(ctx).filter(|_| ty.has_static_shape(ctx));
        let mut candidates = [src].into_iter().chain(origin.map(|collapse| collapse.src(ctx)));
        candidates.find(|value| value.ty(ctx) == ty).map(Folded::Value)
    }
}

/// A tensor with each group of dimensions of another merged into one.
#[op(dialect = Tensor, name = "collapse_shape", verify, fold,
     traits(Pure, ResultNames("collapsed"), AllElementTypesMatch(src, result)),
     format = "$src $reassociation attr-dict `:` type($src) `into` type($result)")]
pub struct CollapseShapeOp {
    src: Operand<AnyRankedTensor>,
    reassociation: Attr<Reassociation>,
    result: OpResult<AnyRankedTensor>,
}

impl CollapseShapeOp {
    /// Builds the op with the type that the groups give.
    pub fn of_groups(b: &mut Builder<'_>, src: Value, groups: &[Range<usize>]) -> Result<Self> {
        let ty = src.ty(b).with_shape(b, &collapsed_shape(shape_of(b, src), groups)?);
        Self::build(b, ty, src, groups.into())
    }

    fn verify(self, ctx: &Context) -> Result {
        check_groups(ctx, self.src(ctx), self.result(ctx), &self.reassociation(ctx))
    }

    fn fold(self, ctx: &Context) -> Option<Folded> {
        let (src, ty) = (self.src(ctx), self.result(ctx).ty(ctx));
        let undoes = |expand: &ExpandShapeOp| expand.reassociation(ctx) == self.reassociation(ctx);
        let origin = src.defined_by::<ExpandShapeOp>(ctx).filter(undoes);
        let mut candidates = [src].into_iter().chain(origin.map(|expand| expand.src(ctx)));
        candidates.find(|value| value.ty(ctx) == ty).map(Folded::Value)
    }
}

/// The elements of a tensor, in the shape that another tensor holds.
#[op(dialect = Tensor, name = "reshape", verify,
     traits(Pure, ResultNames("reshape"), AllElementTypesMatch(source, result)),
     format = "$source `(` $shape `)` attr-dict `:` functional-type(operands, results)")]
pub struct ReshapeOp {
    source: Operand<AnyTensor>,
    shape: Operand<And<TensorOf<AnySignlessIntegerOrIndex>, Rank<1>>>,
    result: OpResult<AnyTensor>,
}

impl ReshapeOp {
    fn verify(self, ctx: &Context) -> Result {
        let count = |value: Value| value.ty(ctx).element_count(ctx);
        if let Some((from, to)) = count(self.source(ctx)).zip(count(self.result(ctx))) {
            ensure!(from == to, "cannot make {to} elements out of {from}");
        }
        check_shape_operand(ctx, self.shape(ctx), self.result(ctx))
    }
}
