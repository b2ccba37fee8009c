//! Gives an op local copies of the subviews that it works on.

use dialect_core::affine::{ApplyOp, MaxOp, MinOp};
use dialect_core::arith::ConstantOp;
use dialect_core::memref::{AllocOp, DeallocOp, SubViewOp};
use dialect_core::mixed::{MixedIndex, MixedIndices};
use dialect_core::shaped::{self, Slice};
use ods_affine::{AffineMap, LinearForm};
use ods_ir::{Builder, Context, Op, Pass, Result, Value, ValueList};

use super::alias::{Overlap, overlap};
use super::analysis::{is_empty, old_contents_matter};
use super::order::check_independent_operands;
use super::rebuild::{take_slice, with_operands};
use super::{Outcome, Refusal, apply_to_all};
use crate::{CopyOp, FillOp, Structured};

/// The pass that runs [`promote`] on every structured op.
pub const PROMOTE: Pass = Pass::new(
    "linalg-promote",
    "Copies the subviews that structured ops work on to local buffers",
    |ctx, root| apply_to_all(ctx, root, promote),
);

/// The most elements that a buffer gets for a tile that may be partial. A tile size can be far
/// above any real extent.
const MAX_PADDED_ELEMENTS: i64 = 1 << 24;

/// How many `affine` ops are followed to find the size of a full tile.
const MAX_BOUND_DEPTH: usize = 4;

/// Replaces each operand that is a `memref.subview` with a new buffer, and returns the new op.
///
/// A buffer has the size of a full tile, where `affine.min` ops tell that, and is then filled with
/// zeros first. What the op reads is copied in, outputs are copied back, and the buffers are freed.
///
/// # Errors
/// Refuses an op that touches no subview, and one whose outputs may be reached in another way
/// while it runs.
pub fn promote(ctx: &mut Context, op: &Structured) -> Outcome<Op> {
    Refusal::NeedsBuffers.unless(op.has_buffer_semantics(ctx))?;
    let (views, inputs) = (ValueList::from_slice(op.operands(ctx)), op.inputs(ctx).len());
    let is_promoted = |&operand: &usize| {
        views[operand].defined_by::<SubViewOp>(ctx).is_some()
            && (operand >= inputs || op.body_uses(ctx, operand))
    };
    let promoted: Vec<usize> = (0..views.len()).filter(is_promoted).collect();
    Refusal::NothingToDo.unless(!promoted.is_empty())?;
    Refusal::NoIterations.unless(!is_empty(ctx, op))?;
    check_independent_operands(ctx, op)?;

    let b = &mut Builder::before(ctx, **op);
    let (mut operands, mut buffers) = (views.clone(), ValueList::new());
    for (done, &operand) in promoted.iter().enumerate() {
        // An op that works in place must go on seeing what it stores.
        let is_twin =
            |&&earlier: &&usize| overlap(b, views[earlier], views[operand]) == Overlap::Exact;
        if let Some(&twin) = promoted[..done].iter().find(is_twin) {
            operands[operand] = operands[twin];
            continue;
        }
        let (buffer, local) = allocate(b, views[operand])?;
        if operand < inputs || old_contents_matter(b, op, operand) {
            CopyOp::build(b, views[operand], local)?;
        }
        operands[operand] = local;
        buffers.push(buffer);
    }
    let local_op = with_operands(b, op, &operands)?;
    for &output in promoted.iter().filter(|&&operand| operand >= inputs) {
        CopyOp::build(b, operands[output], views[output])?;
    }
    for buffer in buffers {
        DeallocOp::build(b, buffer)?;
    }
    b.erase(**op)?;
    Ok(local_op)
}

/// A new buffer, and the part of it that has the view's sizes.
fn allocate(b: &mut Builder<'_>, view: Value) -> Result<(Value, Value)> {
    let (sizes, element) = (shaped::sizes(b, view)?, view.ty(b).element_type(b));
    let bound =
        |&size: &MixedIndex| upper_bound(b, size, MAX_BOUND_DEPTH).filter(|&bound| bound > 0);
    let full: MixedIndices =
        sizes.iter().map(|size| bound(size).map_or(*size, MixedIndex::Static)).collect();
    let count = sizes.iter().filter_map(bound).fold(1, i64::saturating_mul);
    let is_padded = full != sizes && count <= MAX_PADDED_ELEMENTS && !element.is_shaped(b);
    // Not every type of element has a zero.
    let Some(zero) = is_padded.then(|| ConstantOp::zero(b, element).ok()).flatten() else {
        let buffer = AllocOp::of_sizes(b, &sizes, element)?.result(b);
        return Ok((buffer, buffer));
    };
    let buffer = AllocOp::of_sizes(b, &full, element)?.result(b);
    FillOp::build(b, zero, buffer)?;
    Ok((buffer, take_slice(b, buffer, &Slice::at_origin(&sizes))?))
}

/// A number that an index never exceeds.
fn upper_bound(ctx: &Context, index: MixedIndex, depth: usize) -> Option<i64> {
    let (MixedIndex::Dynamic(value), None) = (index, index.constant(ctx)) else {
        return index.constant(ctx);
    };
    let (op, depth) = (value.defining_op(ctx)?, depth.checked_sub(1)?);
    let bounds = |map: &AffineMap| -> Vec<Option<i64>> {
        let bound = |form: LinearForm| {
            let mut terms =
                form.coefficients.iter().zip(op.operands(ctx)).filter(|term| *term.0 != 0);
            terms.try_fold(form.constant, |sum, (&factor, &input)| {
                let input = upper_bound(ctx, input.into(), depth).filter(|_| factor > 0)?;
                sum.checked_add(factor.checked_mul(input)?)
            })
        };
        map.linear_forms().map(|form| bound(form?)).collect()
    };
    if let Some(min) = op.cast::<MinOp>(ctx) {
        bounds(min.map(ctx)).into_iter().flatten().min()
    } else if let Some(max) = op.cast::<MaxOp>(ctx) {
        bounds(max.map(ctx))
            .into_iter()
            .try_fold(i64::MIN, |greatest, bound| Some(greatest.max(bound?)))
    } else {
        bounds(op.cast::<ApplyOp>(ctx)?.map(ctx))[0]
    }
}
