//! Turns an op on tensors into the same op on buffers.

use dialect_core::bufferization::{ToBufferOp, ToTensorOp};
use dialect_core::memref::{AllocOp, CopyOp};
use dialect_core::shaped;
use dialect_core::tensor::EmptyOp;
use ods_ir::{Builder, Context, Op, Pass, Result, Type, Value, ValueList};

use super::analysis::{check_types, is_encoded, old_contents_matter};
use super::rebuild::with_operands;
use super::{Outcome, Refusal, apply_to_all};
use crate::Structured;

/// The pass that runs [`bufferize`] on every structured op.
pub const BUFFERIZE: Pass = Pass::new(
    "linalg-bufferize",
    "Turns structured ops on tensors into ops on buffers, with new outputs",
    |ctx, root| apply_to_all(ctx, root, bufferize),
);

/// Replaces an op on tensors with one on buffers, and returns that.
///
/// Inputs come through `bufferization.to_buffer`. Each output is a new `memref.alloc`, into which
/// the old tensor is copied only if the op reads it or may leave some of it. The results come
/// through `bufferization.to_tensor`. Nothing frees the buffers.
///
/// # Errors
/// Refuses an op on buffers, and one with a tensor that has no rank, has an encoding, or has
/// elements that a buffer cannot hold.
pub fn bufferize(ctx: &mut Context, op: &Structured) -> Outcome<Op> {
    Refusal::NeedsTensors.unless(op.has_tensor_semantics(ctx))?;
    check_types(ctx, op, |_, ty| {
        !ty.is_tensor(ctx)
            || ty.as_tensor(ctx).is_some()
                && !is_encoded(ctx, ty)
                && buffer_type(ctx, ty).check(ctx).is_ok()
    })?;
    let b = &mut Builder::before(ctx, **op);
    let (mut operands, inputs) = (ValueList::from_slice(op.operands(b)), op.inputs(b).len());
    for (position, operand) in operands.iter_mut().enumerate() {
        if position >= inputs {
            *operand = new_output(b, *operand, old_contents_matter(b, op, position))?;
        } else if operand.ty(b).is_tensor(b) {
            *operand = read_only_buffer(b, *operand)?;
        }
    }
    let on_buffers = with_operands(b, op, &operands)?;
    let types = b.types_of(op.results(b));
    let tensor =
        |(&buffer, ty)| Ok(ToTensorOp::builder(ty, buffer).restrict(true).build(b)?.result(b));
    let results: ValueList =
        operands[inputs..].iter().zip(types).map(tensor).collect::<Result<_>>()?;
    b.replace(**op, &results)?;
    Ok(on_buffers)
}

fn buffer_type(ctx: &Context, tensor: Type) -> Type {
    ctx.memref_type(tensor.shape(ctx).unwrap_or_default(), tensor.element_type(ctx))
}

fn read_only_buffer(b: &mut Builder<'_>, tensor: Value) -> Result<Value> {
    let ty = buffer_type(b, tensor.ty(b));
    Ok(ToBufferOp::builder(ty, tensor).read_only(true).build(b)?.buffer(b))
}

fn new_output(b: &mut Builder<'_>, tensor: Value, keeps_contents: bool) -> Result<Value> {
    let (sizes, element) = (shaped::sizes(b, tensor)?, tensor.ty(b).element_type(b));
    let buffer = AllocOp::of_sizes(b, &sizes, element)?.result(b);
    if keeps_contents && tensor.defined_by::<EmptyOp>(b).is_none() {
        let old = read_only_buffer(b, tensor)?;
        CopyOp::build(b, old, buffer)?;
    }
    Ok(buffer)
}
