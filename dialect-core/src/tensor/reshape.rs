//! Giving the elements of a tensor another shape.

use std::ops::Range;

use ods_ir::constraint::{
    And, AnyRankedTensor, AnySignlessIntegerOrIndex, AnyTensor, DenseI64Array, Index, Rank,
    TensorOf,
};
use ods_ir::{Builder, Context, Folded, Result, Type, Value, bail, counted, ensure};
use ods_macros::op;

use super::Tensor;
use crate::mixed::{self, MixedIndex, MixedIndices};
use crate::mixed::{parse_dynamic_index_list, print_dynamic_index_list};
use crate::shaped::{
    Reassociation, before_forgetting, check_groups, check_shape_operand, collapsed_shape, composed,
    retype, shape_of,
};

/// Folds a reshape of `src` to `ty`. `origin` has the same elements as `src`.
fn fold_reshape(ctx: &Context, src: Value, origin: Option<Value>, ty: Type) -> Option<Folded> {
    if let Some(same) = [src].into_iter().chain(origin).find(|value| value.ty(ctx) == ty) {
        return Some(Folded::Value(same));
    }
    let dense = src.constant(ctx)?.as_dense(ctx)?;
    ctx.dense_attr(ty, dense.bytes().into()).ok().map(Folded::Constant)
}

/// A tensor with each dimension of another split into a group of dimensions.
#[op(dialect = Tensor, name = "expand_shape", verify, fold, canonicalize,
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

    /// The size of each dimension of the result. One that its type has goes before `output_shape`.
    pub fn output_sizes(self, ctx: &Context) -> MixedIndices {
        let given = mixed::join(self.output_shape(ctx), self.static_output_shape(ctx));
        let pairs = given.into_iter().zip(shape_of(ctx, self.result(ctx)));
        pairs.map(|(given, dim)| dim.get().map_or(given, MixedIndex::Static)).collect()
    }

    fn verify(self, ctx: &Context) -> Result {
        let result = self.result(ctx);
        check_groups(ctx, result, self.src(ctx), &self.reassociation(ctx))?;
        let (values, constants) = (self.output_shape(ctx), self.static_output_shape(ctx));
        mixed::verify("output size", values, constants, shape_of(ctx, result).len())?;
        let is_negative = |size: &MixedIndex| size.dim().get().is_some_and(|size| size < 0);
        ensure!(!self.output_sizes(ctx).iter().any(is_negative), "has a negative output size");
        Ok(())
    }

    /// Two expansions are one.
    fn canonicalize(self, b: &mut Builder<'_>) -> Result<bool> {
        let Some(earlier) = self.src(b).defined_by::<Self>(b) else { return Ok(false) };
        let (src, groups) =
            (earlier.src(b), composed(&earlier.reassociation(b), &self.reassociation(b)));
        self.set_src(b, src);
        self.set_reassociation(b, groups)?;
        Ok(true)
    }

    fn fold(self, ctx: &Context) -> Option<Folded> {
        let (src, ty) = (self.src(ctx), self.result(ctx).ty(ctx));
        let origin = src.defined_by::<CollapseShapeOp>(ctx).filter(|_| ty.has_static_shape(ctx));
        fold_reshape(ctx, src, origin.map(|collapse| collapse.src(ctx)), ty)
    }
}

/// A tensor with each group of dimensions of another merged into one.
#[op(dialect = Tensor, name = "collapse_shape", verify, fold, canonicalize,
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
        fold_reshape(ctx, src, origin.map(|expand| expand.src(ctx)), ty)
    }

    /// Skips an earlier collapse, or a cast.
    fn canonicalize(self, b: &mut Builder<'_>) -> Result<bool> {
        let (src, groups) = match self.src(b).defined_by::<Self>(b) {
            Some(earlier) => {
                (earlier.src(b), composed(&self.reassociation(b), &earlier.reassociation(b)))
            }
            None => (before_forgetting(b, self.src(b)), self.reassociation(b)),
        };
        let shape = collapsed_shape(shape_of(b, src), &groups).ok();
        let Some(shape) = shape.filter(|_| src != self.src(b)) else { return Ok(false) };
        let ty = self.result(b).ty(b).with_shape(b, &shape);
        self.set_src(b, src);
        self.set_reassociation(b, groups)?;
        retype(b, *self, ty).map(|()| true)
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
        let types = [self.source(ctx), self.result(ctx)].map(|value| value.ty(ctx));
        if types.iter().all(|ty| ty.has_static_shape(ctx)) {
            let [Some(from), Some(to)] = types.map(|ty| ty.element_count(ctx)) else {
                bail!("reshapes too many elements to count");
            };
            ensure!(from == to, "cannot make {} out of {from}", counted(to, "element"));
        }
        check_shape_operand(ctx, self.shape(ctx), self.result(ctx))
    }
}
