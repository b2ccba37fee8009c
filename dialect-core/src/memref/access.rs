//! Reading and writing buffers.

use ods_ir::constraint::{AnyMemRef, AnyRankedOrUnrankedMemRef, AnyType, BoolAttr, Index};
use ods_ir::{Builder, Context, Dim, Result, Value, ensure};
use ods_macros::op;

use super::MemRef;
use crate::shaped::{Alignment, before_forgetting, check_indices, element_of, shape_of, skip_cast};

/// Reads one element of a buffer.
#[op(dialect = MemRef, name = "load", verify, canonicalize = skip_cast::<0>,
     traits(Reads(memref), TypesMatch(memref, result, element_of)),
     format = "$memref `[` $indices `]` attr-dict `:` type($memref)")]
pub struct LoadOp {
    memref: Operand<AnyMemRef>,
    indices: Vec<Operand<Index>>,
    /// Says that the element will not be needed again soon.
    #[op(default = false)]
    nontemporal: Option<Attr<BoolAttr>>,
    alignment: Option<Attr<Alignment>>,
    result: OpResult<AnyType>,
}

impl LoadOp {
    fn verify(self, ctx: &Context) -> Result {
        check_indices(ctx, self.memref(ctx), self.indices(ctx))
    }
}

/// Writes one element of a buffer.
#[op(dialect = MemRef, name = "store", verify, canonicalize = skip_cast::<1>,
     traits(Writes(memref), TypesMatch(memref, value, element_of)),
     format = "$value `,` $memref `[` $indices `]` attr-dict `:` type($memref)")]
pub struct StoreOp {
    value: Operand<AnyType>,
    memref: Operand<AnyMemRef>,
    indices: Vec<Operand<Index>>,
    /// Says that the element will not be needed again soon.
    #[op(default = false)]
    nontemporal: Option<Attr<BoolAttr>>,
    alignment: Option<Attr<Alignment>>,
}

impl StoreOp {
    fn verify(self, ctx: &Context) -> Result {
        check_indices(ctx, self.memref(ctx), self.indices(ctx))
    }
}

/// Copies the elements of one buffer to another of the same shape.
#[op(dialect = MemRef, name = "copy", verify, canonicalize,
     traits(Reads(source), Writes(target), AllElementTypesMatch(source, target)),
     format = "$source `,` $target attr-dict `:` type($source) `to` type($target)")]
pub struct CopyOp {
    source: Operand<AnyRankedOrUnrankedMemRef>,
    target: Operand<AnyRankedOrUnrankedMemRef>,
}

impl CopyOp {
    fn verify(self, ctx: &Context) -> Result {
        let (from, to) = (self.source(ctx).ty(ctx), self.target(ctx).ty(ctx));
        ensure!(
            from.has_compatible_shape(ctx, to),
            "cannot copy '{}' to '{}', whose shape differs",
            from.display(ctx),
            to.display(ctx)
        );
        Ok(())
    }

    fn canonicalize(self, b: &mut Builder<'_>) -> Result<bool> {
        let old = [self.source(b), self.target(b)];
        let [source, target] = old.map(|buffer| before_forgetting(b, buffer));
        let is_empty = |buffer: &Value| shape_of(b, *buffer).contains(&Dim::fixed(0));
        if source == target || old.iter().any(is_empty) {
            return b.erase(*self).map(|()| true);
        }
        if [source, target] == old || !source.ty(b).has_compatible_shape(b, target.ty(b)) {
            return Ok(false);
        }
        self.set_source(b, source);
        self.set_target(b, target);
        Ok(true)
    }
}
