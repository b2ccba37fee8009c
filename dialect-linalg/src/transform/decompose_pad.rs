//! Writes a `tensor.pad` as a fill and an insertion.

use dialect_core::affine;
use dialect_core::mixed::MixedIndex;
use dialect_core::shaped::{self, Slice};
use dialect_core::tensor::{EmptyOp, InsertSliceOp, PadOp};
use ods_affine::AffineExpr;
use ods_ir::{Builder, Context, Dim, Mapping, Op, Pass, Result, Value, ValueList};

use super::{Outcome, Refusal, unless_refused};
use crate::FillOp;

/// The pass that runs [`decompose_pad`] on every `tensor.pad`.
pub const DECOMPOSE_PAD: Pass = Pass::new(
    "linalg-decompose-pad",
    "Turns tensor.pad with one value into linalg.fill and tensor.insert_slice",
    decompose_all,
);

fn decompose_all(ctx: &mut Context, root: Op) -> Result {
    // Backwards, because a pad takes the pads in its region with it.
    let mut pads = root.find_all::<PadOp>(ctx).into_iter().rev();
    pads.try_for_each(|pad| unless_refused(decompose_pad(ctx, pad)))
}

/// Replaces a pad with a `linalg.fill` of a new tensor, into which the source is inserted, and
/// returns the result.
///
/// # Errors
/// Refuses a pad whose region computes its value, one that is known to remove elements, and one
/// whose elements `linalg.fill` does not take.
pub fn decompose_pad(ctx: &mut Context, pad: PadOp) -> Outcome<Value> {
    let value = pad.constant_value(ctx).ok_or(Refusal::VaryingPadding)?;
    let (source, low, high) = (pad.source(ctx), pad.mixed_low(ctx), pad.mixed_high(ctx));
    let ty = pad.result(ctx).ty(ctx);
    Refusal::UnsupportedType { operand: 0 }.unless(!ty.element_type(ctx).is_shaped(ctx))?;
    let [inner, outer] = [source.ty(ctx), ty].map(|ty| ty.shape(ctx).unwrap_or_default().to_vec());
    // How many elements of each dimension are left for the source, and how many it has at least.
    let room = |at: usize| Some(outer[at].get()? - low[at].constant(ctx).unwrap_or(0));
    let is_negative = |amount: &MixedIndex| amount.constant(ctx).is_some_and(|amount| amount < 0);
    let overflows = |at: usize| room(at).is_some_and(|room| room < inner[at].get().unwrap_or(0));
    Refusal::NegativePadding
        .unless(!low.iter().chain(&high).any(is_negative) && !(0..low.len()).any(overflows))?;
    let is_empty = inner.contains(&Dim::fixed(0)) || (0..low.len()).any(|at| room(at) == Some(0));

    let b = &mut Builder::before(ctx, *pad);
    let value = match value.defining_op(b).filter(|_| value.is_inside(b, *pad)) {
        Some(constant) => b.clone_op(constant, &mut Mapping::new()).result(b),
        None => value,
    };
    let sizes = shaped::sizes(b, source)?;
    let mut dynamic_sizes = ValueList::new();
    for at in (0..outer.len()).filter(|&at| outer[at].is_dynamic()) {
        dynamic_sizes.push(sum(b, [sizes[at], low[at], high[at]])?);
    }
    let empty = EmptyOp::build(b, ty, &dynamic_sizes)?.result(b);
    let mut padded = FillOp::build(b, value, empty)?.result(b);
    if !is_empty {
        padded =
            InsertSliceOp::of_slice(b, source, padded, &Slice::contiguous(&low, &sizes))?.result(b);
    }
    b.replace(*pad, &[padded])?;
    Ok(padded)
}

fn sum(b: &mut Builder<'_>, terms: [MixedIndex; 3]) -> Result<Value> {
    let [first, second, third] = [0, 1, 2].map(AffineExpr::Dim);
    affine::apply(b, &((first + second)? + third)?, &terms)?.to_value(b)
}
