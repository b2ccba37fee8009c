//! Identities of ops on numbers, as data, and the fold that applies them.

use ods_ir::{Context, Folded, Op, OpRef, Trait, Value};

use super::{Elements, Scalar, ScalarType, fold_constants};

/// An op's identities.
pub(crate) struct Laws(pub &'static [Law]);

/// Each holds with the operands swapped too, if the op is commutative.
pub(crate) enum Law {
    /// `x op n` is `x`.
    Identity(Special),
    /// `x op n` is `n`.
    Absorbing(Special),
    /// `x op n` is zero.
    ZeroBy(Special),
    /// `x op x` is `x`.
    Idempotent,
    /// `x op x` is zero.
    SelfInverse,
    /// `op(other(x))` is `x`, and so is `(x other y) op y`.
    Undoes(OpRef),
}

/// A number that many types have.
#[derive(Clone, Copy)]
pub(crate) enum Special {
    Zero,
    One,
    AllOnes,
    SignedMin,
    SignedMax,
    Real(f64),
}

impl Special {
    fn is(self, ty: ScalarType, value: Scalar) -> bool {
        let all_ones = ty.wrap(u128::MAX).0;
        match self {
            Self::Zero => value.0 == 0,
            Self::One => value.0 == 1,
            Self::AllOnes => value.0 == all_ones,
            Self::SignedMin => value.0 == all_ones - all_ones / 2,
            Self::SignedMax => value.0 == all_ones / 2,
            Self::Real(number) if number.is_nan() => ty.real(value).is_nan(),
            Self::Real(number) => {
                let value = ty.complex(value);
                value.re.to_bits() == number.to_bits() && value.im == 0.0
            }
        }
    }

    /// Whether `value` is a constant whose elements are all this number.
    pub fn fills(self, ctx: &Context, value: Value) -> bool {
        let constant = value.constant(ctx).and_then(|attr| Elements::of(ctx, attr, value.ty(ctx)));
        constant.is_some_and(|all| all.splat().is_some_and(|splat| self.is(all.element(), splat)))
    }
}

/// The `fold` hook of an op with scalar semantics and perhaps [`Laws`].
pub(crate) fn fold(ctx: &Context, op: Op) -> Option<Folded> {
    fold_constants(ctx, op).or_else(|| {
        let Laws(laws) = op.table(ctx)?;
        laws.iter().find_map(|law| match *op.operands(ctx) {
            [operand] => law.on_one(ctx, op, operand),
            [lhs, rhs] => law
                .on_two(ctx, lhs, rhs)
                .or_else(|| op.has(ctx, Trait::Commutative).then(|| law.on_two(ctx, rhs, lhs))?),
            _ => None,
        })
    })
}

impl Law {
    /// The op that defines `value`, if this law undoes it.
    fn undone(&self, ctx: &Context, value: Value) -> Option<Op> {
        let Self::Undoes(other) = self else { return None };
        value.defining_op(ctx).filter(|inner| inner.def(ctx) == other())
    }

    fn on_one(&self, ctx: &Context, op: Op, operand: Value) -> Option<Folded> {
        let source = self.undone(ctx, operand)?.operands(ctx)[0];
        let types = [source, operand].map(|value| ScalarType::of(ctx, value.ty(ctx)).ok());
        let lossless = match (types[0]?, types[1]?) {
            // A wider float may have less range, but not from `f32` on.
            (from, ScalarType::Float(to)) if to.width() > from.width() => to.width() >= 32,
            (from, to) => to.width() >= from.width(),
        };
        (lossless && source.ty(ctx) == op.result(ctx).ty(ctx)).then_some(Folded::Value(source))
    }

    fn on_two(&self, ctx: &Context, lhs: Value, rhs: Value) -> Option<Folded> {
        let zero = || Elements::to_attr(ctx, lhs.ty(ctx), [Scalar(0)]).map(Folded::Constant);
        match *self {
            Self::Identity(number) => number.fills(ctx, rhs).then_some(Folded::Value(lhs)),
            Self::Absorbing(number) => number.fills(ctx, rhs).then_some(Folded::Value(rhs)),
            Self::ZeroBy(number) => number.fills(ctx, rhs).then(zero)?,
            Self::Idempotent => (lhs == rhs).then_some(Folded::Value(lhs)),
            Self::SelfInverse => (lhs == rhs).then(zero)?,
            Self::Undoes(_) => {
                let inner = self.undone(ctx, lhs)?;
                match *inner.operands(ctx) {
                    [x, y] if y == rhs => Some(Folded::Value(x)),
                    [y, x] if y == rhs && inner.has(ctx, Trait::Commutative) => {
                        Some(Folded::Value(x))
                    }
                    _ => None,
                }
            }
        }
    }
}
