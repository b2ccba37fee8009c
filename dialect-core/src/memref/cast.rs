//! Giving a buffer another type.

use ods_ir::constraint::{AnyMemRef, AnyRankedOrUnrankedMemRef, I32Attr};
use ods_ir::{Builder, Context, Dim, Folded, Result, StridedLayout, Type, Value, attr_constraint};
use ods_macros::op;

use super::{MemRef, layout_of};
use crate::shaped::{check_cast, is_alignment, knows_sizes_of};

/// The same buffer, with a type that says more or less about its shape and layout.
#[op(dialect = MemRef, name = "cast", traits(Pure, ResultNames("cast")), verify, fold, canonicalize,
     format = "$source attr-dict `:` type($source) `to` type($dest)")]
pub struct CastOp {
    source: Operand<AnyRankedOrUnrankedMemRef>,
    dest: OpResult<AnyRankedOrUnrankedMemRef>,
}

/// Whether two ranked types have one layout, or strided ones whose numbers all pass `agree`.
fn layouts_agree(ctx: &Context, from: Type, to: Type, agree: fn(Dim, Dim) -> bool) -> bool {
    let numbers = |layout: StridedLayout| layout.strides.into_iter().chain([layout.offset]);
    let layout = |ty: Type| ty.as_memref(ctx).map(|memref| memref.layout);
    let all_agree = |(from, to)| numbers(from).zip(numbers(to)).all(|(from, to)| agree(from, to));
    layout(from) == layout(to)
        || layout_of(ctx, from).zip(layout_of(ctx, to)).is_some_and(all_agree)
}

pub(super) fn can_cast(ctx: &Context, from: Type, to: Type) -> bool {
    let fits = match (from.rank(ctx), to.rank(ctx)) {
        (Some(_), Some(_)) => layouts_agree(ctx, from, to, Dim::is_compatible),
        (from, to) => from != to,
    };
    fits && from.has_compatible_shape(ctx, to)
        && from.element_type(ctx) == to.element_type(ctx)
        && from.memory_space(ctx) == to.memory_space(ctx)
}

impl CastOp {
    /// Whether both types are ranked and the source's says all that the result's does, so that a
    /// user can take the source instead.
    pub fn only_forgets(self, ctx: &Context) -> bool {
        let (from, to) = (self.source(ctx).ty(ctx), self.dest(ctx).ty(ctx));
        knows_sizes_of(ctx, from, to)
            && layouts_agree(ctx, from, to, |from, to| to.is_dynamic() || from == to)
    }

    fn verify(self, ctx: &Context) -> Result {
        let (source, dest) = (self.source(ctx), self.dest(ctx));
        check_cast(ctx, can_cast(ctx, source.ty(ctx), dest.ty(ctx)), source, dest)
    }

    fn origin(self, ctx: &Context) -> Option<Value> {
        self.source(ctx).defined_by::<Self>(ctx).map(|cast| cast.source(ctx))
    }

    fn fold(self, ctx: &Context) -> Option<Folded> {
        let mut candidates = [self.source(ctx)].into_iter().chain(self.origin(ctx));
        candidates.find(|value| value.ty(ctx) == self.dest(ctx).ty(ctx)).map(Folded::Value)
    }

    /// Skips an earlier cast.
    fn canonicalize(self, b: &mut Builder<'_>) -> Result<bool> {
        let fits = |origin: &Value| can_cast(b, origin.ty(b), self.dest(b).ty(b));
        let Some(origin) = self.origin(b).filter(fits) else { return Ok(false) };
        self.set_source(b, origin);
        Ok(true)
    }
}

/// The same buffer, seen from another memory space.
#[op(dialect = MemRef, name = "memory_space_cast", verify, traits(Pure, ResultNames("memspacecast")),
     format = "$source attr-dict `:` type($source) `to` type($dest)")]
pub struct MemorySpaceCastOp {
    source: Operand<AnyRankedOrUnrankedMemRef>,
    dest: OpResult<AnyRankedOrUnrankedMemRef>,
}

impl MemorySpaceCastOp {
    fn verify(self, ctx: &Context) -> Result {
        let rest = |value: Value| {
            let ty = value.ty(ctx);
            (ty.element_type(ctx), ty.as_memref(ctx).map(|memref| (&memref.shape, memref.layout)))
        };
        let (source, dest) = (self.source(ctx), self.dest(ctx));
        check_cast(ctx, rest(source) == rest(dest), source, dest)
    }
}

attr_constraint!(pub AssumedAlignment: I32Attr = "a power of two", |_, bytes| is_alignment(bytes.into()));

/// The same buffer, with a promise that its address is a multiple of `alignment`.
#[op(dialect = MemRef, name = "assume_alignment",
     traits(Pure, SameOperandsAndResultType, ResultNames("assume_align")),
     format = "$memref `,` $alignment attr-dict `:` type($memref)")]
pub struct AssumeAlignmentOp {
    memref: Operand<AnyMemRef>,
    alignment: Attr<AssumedAlignment>,
    result: OpResult<AnyMemRef>,
}
