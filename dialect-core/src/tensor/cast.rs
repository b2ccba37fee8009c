//! Giving a tensor another type.

use ods_ir::constraint::{AnyFloat, AnyInteger, AnyTensor, Or, TensorOf};
use ods_ir::{Builder, Context, Folded, Result, Type};
use ods_macros::op;

use super::Tensor;
use crate::shaped::{check_cast, knows_sizes_of};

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

    /// Skips an earlier cast.
    fn canonicalize(self, b: &mut Builder<'_>) -> Result<bool> {
        let earlier = self.source(b).defined_by::<Self>(b).map(|cast| cast.source(b));
        let fits = |origin: &ods_ir::Value| can_cast(b, origin.ty(b), self.dest(b).ty(b));
        let Some(origin) = earlier.filter(fits) else { return Ok(false) };
        self.set_source(b, origin);
        Ok(true)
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
