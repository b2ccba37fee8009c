//! Giving a tensor another type.

use ods_ir::constraint::{AnyFloat, AnyInteger, AnyTensor, Or, TensorOf};
use ods_ir::{Builder, Context, Folded, Result, Type, Value};
use ods_macros::op;

use super::{EmptyOp, Tensor};
use crate::mixed::{self, MixedIndices};
use crate::shaped::{cast_source, check_cast, knows_sizes_of, shape_of};

/// The same tensor, with a type that says more or less about its shape.
#[op(dialect = Tensor, name = "cast", traits(Pure, ResultNames("cast")), verify, fold, canonicalize,
     format = "$source attr-dict `:` type($source) `to` type($dest)")]
pub struct CastOp {
    source: Operand<AnyTensor>,
    dest: OpResult<AnyTensor>,
}

fn can_cast(ctx: &Context, from: Type, to: Type) -> bool {
    from.element_type(ctx) == to.element_type(ctx) && from.has_compatible_shape(ctx, to)
}

impl CastOp {
    /// Whether both types are ranked and the source's says all that the result's does, so that a
    /// user can take the source instead.
    pub fn only_forgets(self, ctx: &Context) -> bool {
        let (from, to) = (self.source(ctx).ty(ctx), self.dest(ctx).ty(ctx));
        let encoding = |ty: Type| ty.as_tensor(ctx).map(|tensor| tensor.encoding);
        knows_sizes_of(ctx, from, to) && encoding(from) == encoding(to)
    }

    fn verify(self, ctx: &Context) -> Result {
        let (source, dest) = (self.source(ctx), self.dest(ctx));
        check_cast(ctx, can_cast(ctx, source.ty(ctx), dest.ty(ctx)), source, dest)
    }

    fn fold(self, ctx: &Context) -> Option<Folded> {
        let source = self.source(ctx);
        (source.ty(ctx) == self.dest(ctx).ty(ctx)).then_some(Folded::Value(source))
    }

    fn canonicalize(self, b: &mut Builder<'_>) -> Result<bool> {
        Ok(self.skip_earlier_cast(b) || self.replace_by_empty(b)?)
    }

    /// An earlier cast stays if it checks a size that neither end of the two knows.
    fn skip_earlier_cast(self, ctx: &mut Context) -> bool {
        let (middle, to) = (self.source(ctx), self.dest(ctx).ty(ctx));
        let is_known = |ty: Type, dimension: usize| {
            ty.shape(ctx).and_then(|shape| shape.get(dimension)?.get()).is_some()
        };
        let fits = |origin: &Value| {
            let from = origin.ty(ctx);
            let mut checked =
                (0..shape_of(ctx, middle).len()).filter(|&at| is_known(middle.ty(ctx), at));
            can_cast(ctx, from, to) && checked.all(|at| is_known(from, at) || is_known(to, at))
        };
        let origin = cast_source(ctx, middle).filter(fits);
        origin.map(|origin| self.set_source(ctx, origin)).is_some()
    }

    /// An empty tensor can be made with the sizes that the cast learns.
    fn replace_by_empty(self, b: &mut Builder<'_>) -> Result<bool> {
        let (source, to) = (self.source(b), self.dest(b).ty(b));
        let empty = source.defined_by::<EmptyOp>(b).filter(|_| knows_sizes_of(b, to, source.ty(b)));
        let Some(empty) = empty else { return Ok(false) };
        let sizes = mixed::join_shape(empty.dynamic_sizes(b), shape_of(b, source));
        let unknown =
            sizes.iter().zip(shape_of(b, self.dest(b))).filter(|(_, dim)| dim.is_dynamic());
        let (values, _) = mixed::split(&unknown.map(|(&size, _)| size).collect::<MixedIndices>());
        let refined = EmptyOp::build(b, to, &values)?;
        b.replace_with_op(*self, *refined).map(|()| true)
    }
}

/// A tensor with the same bits in elements of another type.
#[op(dialect = Tensor, name = "bitcast", traits(Pure), verify,
     format = "$source attr-dict `:` type($source) `to` type($dest)")]
pub struct BitcastOp {
    source: Operand<TensorOf<Or<AnyInteger, AnyFloat>>>,
    dest: OpResult<TensorOf<Or<AnyInteger, AnyFloat>>>,
}

impl BitcastOp {
    fn verify(self, ctx: &Context) -> Result {
        let (from, to) = (self.source(ctx).ty(ctx), self.dest(ctx).ty(ctx));
        let width = |ty: Type| ty.element_type(ctx).bit_width(ctx);
        let is_allowed = width(from) == width(to) && from.has_compatible_shape(ctx, to);
        check_cast(ctx, is_allowed, self.source(ctx), self.dest(ctx))
    }
}
