//! Counting leading zeros with a loop.

use ods_ir::{Builder, Context, Op, Pass, Result, Type, Value, bail};

use super::CountLeadingZerosOp;
use crate::arith::{CmpIOp, CmpIPredicate, ConstantOp, ShRUIOp, SubIOp, XOrIOp};
use crate::scf::{ConditionOp, WhileOp, YieldOp};

/// `--math-expand-ctlz`: [`expand_ctlz`] on each `math.ctlz` of one integer.
pub const EXPAND_CTLZ: Pass =
    Pass::new("math-expand-ctlz", "Turns math.ctlz into a loop", expand_all);

fn expand_all(ctx: &mut Context, module: Op) -> Result {
    let scalar = |op: &CountLeadingZerosOp| !op.result(ctx).ty(ctx).is_shaped(ctx);
    let ops: Vec<_> =
        module.walk_unsealed(ctx).filter_map(|op| op.cast(ctx)).filter(scalar).collect();
    ops.into_iter().try_for_each(|op| expand_ctlz(ctx, op).map(drop))
}

/// Replaces a `math.ctlz` with an `scf.while` that shifts the operand right until it is zero, and
/// returns the count.
///
/// # Errors
/// If the operand is a vector or a tensor. The op is then left as it is.
pub fn expand_ctlz(ctx: &mut Context, op: CountLeadingZerosOp) -> Result<Value> {
    let (input, ty) = (op.operand(ctx), op.result(ctx).ty(ctx));
    if ty.is_shaped(ctx) {
        bail!(
            "'math.ctlz' of {} is not expanded: each element needs a loop of its own",
            ty.display(ctx)
        );
    }
    let b = &mut Builder::before(ctx, *op);
    let count = match ty.bit_width(b).filter(|_| ty != Type::INDEX) {
        Some(0) => input,
        // One bit cannot be shifted by one.
        Some(1) => {
            let one = ConstantOp::integer(b, ty, 1)?;
            XOrIOp::build(b, input, one)?.result(b)
        }
        Some(width) => {
            let width = ConstantOp::integer(b, ty, width.into())?;
            subtract_length(b, width, input)?
        }
        // The width of `index` is the target's. It is the length of all ones.
        None => {
            let (zero, all_ones) = (ConstantOp::index(b, 0)?, ConstantOp::index(b, -1)?);
            let minus_width = subtract_length(b, zero, all_ones)?;
            let width = SubIOp::build(b, zero, minus_width)?.result(b);
            subtract_length(b, width, input)?
        }
    };
    b.replace(*op, &[count])?;
    Ok(count)
}

/// `start`, less the number of bits in `value` up to the highest that is set.
fn subtract_length(b: &mut Builder<'_>, start: Value, value: Value) -> Result<Value> {
    let ty = value.ty(b);
    let (zero, one) = (ConstantOp::integer(b, ty, 0)?, ConstantOp::integer(b, ty, 1)?);
    let repeat = WhileOp::build(
        b,
        &[ty, ty],
        &[value, start],
        |b, carried| {
            let has_bits = CmpIOp::build(b, CmpIPredicate::Ne, carried[0], zero)?.result(b);
            ConditionOp::build(b, has_bits, carried).map(drop)
        },
        |b, carried| {
            let rest = ShRUIOp::build(b, carried[0], one)?.result(b);
            let count = SubIOp::build(b, carried[1], one)?.result(b);
            YieldOp::build(b, &[rest, count]).map(drop)
        },
    )?;
    Ok(repeat.results(b)[1])
}
