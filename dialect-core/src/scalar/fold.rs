//! Constant folding, by running an op's kernel.

use ods_ir::{Context, Folded, Op};
use smallvec::SmallVec;

use super::{Elements, Scalar, ScalarSemantics, ScalarType};

/// A `fold` hook for any op with [`ScalarSemantics`] and one result. It computes the result when
/// all operands are constants.
///
/// It leaves an op that has a [`Fault`](super::Fault), or that would make a new NaN, whose bits
/// differ between machines.
pub fn fold_constants(ctx: &Context, op: Op) -> Option<Folded> {
    let constants =
        op.operands(ctx).iter().map(|value| Elements::of(ctx, value.constant(ctx)?, value.ty(ctx)));
    let operands: SmallVec<[Elements<'_>; 3]> = constants.collect::<Option<_>>()?;
    let &[result] = op.results(ctx) else { return None };
    let kernel = op.interface::<dyn ScalarSemantics>(ctx)?.kernel(ctx).ok()?;
    let element = ScalarType::of(ctx, result.ty(ctx)).ok()?;

    let slots: SmallVec<[usize; 4]> = (0..=operands.len()).collect();
    let is_nan = |ty: ScalarType, value| ty.complex(value).is_nan();
    let compute = |position| {
        let mut registers: SmallVec<[Scalar; 4]> =
            operands.iter().map(|all| all.get(position)).collect();
        let had_nan = operands.iter().zip(&registers).any(|(all, &x)| is_nan(all.element(), x));
        registers.push(Scalar::default());
        kernel.run(&mut registers, &slots, 1).ok()?;
        registers.pop().filter(|&value| had_nan || !is_nan(element, value))
    };
    let count = operands.iter().map(Elements::stored).find(|&count| count != 1).unwrap_or(1);
    let values: SmallVec<[Scalar; 1]> = (0..count).map(compute).collect::<Option<_>>()?;
    Elements::to_attr(ctx, result.ty(ctx), values).map(Folded::Constant)
}
