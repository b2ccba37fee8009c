//! The two ops of the `bufferization` dialect that stand between tensors and buffers.

use ods_ir::constraint::{AnyRankedOrUnrankedMemRef, AnyTensor};
use ods_ir::{Context, Folded, Result, Value, ensure};
use ods_macros::{dialect, op};

/// The `bufferization` dialect.
#[dialect]
pub struct Bufferization;

/// A buffer with the elements of a tensor.
#[op(dialect = Bufferization, name = "to_buffer", verify, fold,
     traits(Pure, AllElementTypesMatch(tensor, buffer)),
     format = "$tensor (`read_only` $read_only^)? attr-dict `:` type($tensor) `to` type($buffer)")]
pub struct ToBufferOp {
    tensor: Operand<AnyTensor>,
    /// Promises that nothing writes to the buffer.
    read_only: Flag,
    buffer: OpResult<AnyRankedOrUnrankedMemRef>,
}

impl ToBufferOp {
    fn verify(self, ctx: &Context) -> Result {
        check_shapes(ctx, self.tensor(ctx), self.buffer(ctx))
    }

    fn fold(self, ctx: &Context) -> Option<Folded> {
        Some(Folded::Value(self.tensor(ctx).defined_by::<ToTensorOp>(ctx)?.buffer(ctx)))
    }
}

/// A tensor with the elements that a buffer has now.
#[op(dialect = Bufferization, name = "to_tensor", verify,
     traits(Reads(buffer), AllElementTypesMatch(buffer, result)),
     format = "$buffer (`restrict` $restrict^)? (`writable` $writable^)? attr-dict
               `:` type($buffer) `to` type($result)")]
pub struct ToTensorOp {
    buffer: Operand<AnyRankedOrUnrankedMemRef>,
    /// Promises that no other tensor is made of the same memory.
    restrict: Flag,
    /// Lets a bufferized user of the tensor write to the buffer.
    writable: Flag,
    result: OpResult<AnyTensor>,
}

impl ToTensorOp {
    fn verify(self, ctx: &Context) -> Result {
        check_shapes(ctx, self.result(ctx), self.buffer(ctx))
    }
}

fn check_shapes(ctx: &Context, tensor: Value, buffer: Value) -> Result {
    let (tensor, buffer) = (tensor.ty(ctx), buffer.ty(ctx));
    ensure!(
        tensor.shape(ctx) == buffer.shape(ctx),
        "needs one shape for '{}' and '{}'",
        tensor.display(ctx),
        buffer.display(ctx)
    );
    Ok(())
}
