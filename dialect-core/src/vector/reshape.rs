//! Ops that repeat or rearrange the elements of a vector.

use ods_ir::constraint::{AnyType, AnyVector, DenseI64Array};
use ods_ir::{Context, Folded, Result, TypeList, Value, bail, counted, ensure};
use ods_macros::op;

use super::{Axes, Axis, Vector, axes, element_type, vector_of};
use crate::shaped::check_cast;

/// Repeats a scalar, or a vector along new leading dimensions and along those of size one.
#[op(dialect = Vector, name = "broadcast", traits(Pure), verify, fold,
     format = "$source attr-dict `:` type($source) `to` type($result)")]
pub struct BroadcastOp {
    source: Operand<AnyType>,
    result: OpResult<AnyVector>,
}

impl BroadcastOp {
    fn verify(self, ctx: &Context) -> Result {
        let (source, result) = (self.source(ctx), self.result(ctx));
        let (from, to) = (axes(ctx, source), axes(ctx, result));
        let ty = source.ty(ctx);
        let element = ty.as_vector(ctx).map_or(ty, |vector| vector.element);
        let mut pairs = from.iter().rev().zip(to.iter().rev());
        ensure!(
            element == element_type(ctx, result)
                && from.len() <= to.len()
                && pairs.all(|(from, to)| from == to || *from == Axis::UNIT),
            "cannot broadcast '{}' to '{}'",
            ty.display(ctx),
            result.ty(ctx).display(ctx)
        );
        Ok(())
    }

    fn fold(self, ctx: &Context) -> Option<Folded> {
        if_same_type(ctx, self.source(ctx), self.result(ctx))
    }
}

/// The same elements, in row-major order, in another shape.
#[op(dialect = Vector, name = "shape_cast", verify, fold,
     traits(Pure, AllElementTypesMatch(source, result)),
     format = "$source attr-dict `:` type($source) `to` type($result)")]
pub struct ShapeCastOp {
    source: Operand<AnyVector>,
    result: OpResult<AnyVector>,
}

impl ShapeCastOp {
    fn verify(self, ctx: &Context) -> Result {
        let (source, result) = (self.source(ctx), self.result(ctx));
        let [from, to] = [source, result].map(|value| {
            let scalable = axes(ctx, value).iter().filter(|axis| axis.is_scalable).count();
            (value.ty(ctx).element_count(ctx), scalable)
        });
        check_cast(ctx, from == to && from.0.is_some(), source, result)
    }

    fn fold(self, ctx: &Context) -> Option<Folded> {
        if_same_type(ctx, self.source(ctx), self.result(ctx))
    }
}

fn if_same_type(ctx: &Context, source: Value, result: Value) -> Option<Folded> {
    (source.ty(ctx) == result.ty(ctx)).then_some(Folded::Value(source))
}

/// Reorders the dimensions of a vector.
#[op(dialect = Vector, name = "transpose", traits(Pure), infer, fold,
     format = "$source `,` $permutation attr-dict `:` type($source) `to` type($result)")]
pub struct TransposeOp {
    source: Operand<AnyVector>,
    /// For each dimension of the result, the dimension of the source that it is.
    permutation: Attr<DenseI64Array>,
    result: OpResult<AnyVector>,
}

impl TransposeOp {
    fn infer(self, ctx: &Context) -> Result<TypeList> {
        let (source, order) = (self.source(ctx), self.permutation(ctx));
        let mut unused: Vec<_> = axes(ctx, source).into_iter().map(Some).collect();
        let rank = unused.len();
        let take = |&dim: &i64| unused.get_mut(usize::try_from(dim).ok()?)?.take();
        match order.iter().map(take).collect::<Option<Axes>>() {
            Some(axes) if axes.len() == rank => {
                Ok(TypeList::from_slice(&[vector_of(ctx, &axes, element_type(ctx, source))]))
            }
            _ => bail!("needs a permutation of {}, not {order:?}", counted(rank, "dimension")),
        }
    }

    fn fold(self, ctx: &Context) -> Option<Folded> {
        self.permutation(ctx).is_sorted().then_some(Folded::Value(self.source(ctx)))
    }
}
