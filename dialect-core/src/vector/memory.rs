//! Loads and stores of vectors whose rows are contiguous in a buffer.

use ods_ir::constraint::{AnyMemRef, AnyVector, BoolAttr, Index};
use ods_ir::{Context, Dim, Result, Value, ensure};
use ods_macros::op;

use super::{Axis, Vector, axes, element_type};
use crate::shaped::{Alignment, check_indices};

/// Reads a vector from the last dimensions of a buffer.
#[op(dialect = Vector, name = "load", traits(Reads(base)), verify,
     format = "$base `[` $indices `]` attr-dict `:` type($base) `,` type($result)")]
pub struct LoadOp {
    base: Operand<AnyMemRef>,
    indices: Vec<Operand<Index>>,
    /// Says that the elements will not be needed again soon.
    #[op(default = false)]
    nontemporal: Option<Attr<BoolAttr>>,
    alignment: Option<Attr<Alignment>>,
    result: OpResult<AnyVector>,
}

impl LoadOp {
    fn verify(self, ctx: &Context) -> Result {
        check_access(ctx, self.base(ctx), self.indices(ctx), self.result(ctx))
    }
}

/// Writes a vector to the last dimensions of a buffer.
#[op(dialect = Vector, name = "store", traits(Writes(base)), verify,
     format = "$value `,` $base `[` $indices `]` attr-dict `:` type($base) `,` type($value)")]
pub struct StoreOp {
    value: Operand<AnyVector>,
    base: Operand<AnyMemRef>,
    indices: Vec<Operand<Index>>,
    /// As for [`LoadOp::nontemporal`].
    #[op(default = false)]
    nontemporal: Option<Attr<BoolAttr>>,
    alignment: Option<Attr<Alignment>>,
}

impl StoreOp {
    fn verify(self, ctx: &Context) -> Result {
        check_access(ctx, self.base(ctx), self.indices(ctx), self.value(ctx))
    }
}

fn check_access(ctx: &Context, base: Value, indices: &[Value], vector: Value) -> Result {
    check_indices(ctx, base, indices)?;
    let (buffer, axes) = (base.ty(ctx), axes(ctx, vector));
    let (shown, vector_shown) = (buffer.display(ctx), vector.ty(ctx).display(ctx));
    let layout = buffer.as_memref(ctx).and_then(|memref| memref.strided_layout(ctx));
    ensure!(
        axes.iter().all(|&axis| axis == Axis::UNIT)
            || layout.is_some_and(|it| it.strides.last().is_none_or(|&last| last == Dim::fixed(1))),
        "needs a stride of 1 in the last dimension of '{shown}'"
    );
    ensure!(
        axes.len() <= indices.len(),
        "has more dimensions in '{vector_shown}' than in '{shown}'"
    );
    ensure!(
        [vector.ty(ctx), element_type(ctx, vector)].contains(&buffer.element_type(ctx)),
        "needs a buffer of '{vector_shown}' or of its elements, not '{shown}'"
    );
    Ok(())
}
