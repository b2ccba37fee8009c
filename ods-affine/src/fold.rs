//! The local rules that apply when an operator is built.
//!
//! They decide how a map prints, so they are the same rules as MLIR's, no more and no fewer.

use crate::BinaryOp::{Add, CeilDiv, FloorDiv, Mod, Mul};
use crate::{AffineExpr, BinaryOp, Result};

/// A simpler expression, if a rule applies.
type Folded = Result<Option<AffineExpr>>;

pub(crate) fn binary(op: BinaryOp, lhs: &AffineExpr, rhs: &AffineExpr) -> Folded {
    match (op, lhs.as_constant(), rhs.as_constant()) {
        (_, Some(a), Some(b)) => Ok(op.apply(a, b).map(AffineExpr::Constant)),
        (Add | Mul, Some(_), None) => AffineExpr::binary(op, rhs, lhs).map(Some),
        (Add | Mul, ..) if !lhs.has_dims() && rhs.has_dims() => {
            AffineExpr::binary(op, rhs, lhs).map(Some)
        }
        (Add, _, Some(0)) | (Mul | FloorDiv | CeilDiv, _, Some(1)) => Ok(Some(lhs.clone())),
        (Mul, _, Some(0)) => Ok(Some(rhs.clone())),
        (Add, ..) => sum(lhs, rhs),
        (Mul, ..) if !rhs.has_dims() => constant_last(Mul, lhs, rhs),
        (FloorDiv | CeilDiv, _, Some(divisor)) if divisor != 0 => quotient(op, lhs, divisor),
        (Mod, _, Some(modulus)) if modulus > 0 => remainder(lhs, modulus),
        _ => Ok(None),
    }
}

/// `(x op c) op y` is `(x op y) op c`, and two numbers merge.
fn constant_last(op: BinaryOp, lhs: &AffineExpr, rhs: &AffineExpr) -> Folded {
    let Some((inner, constant)) = lhs.by_constant(op) else { return Ok(None) };
    match rhs.as_constant() {
        Some(other) => op
            .apply(constant, other)
            .map(|merged| AffineExpr::binary(op, inner, &merged.into()))
            .transpose(),
        // Two numbers that overflowed together would trade places for ever.
        None if inner.as_constant().is_some() => Ok(None),
        None => {
            let variable = AffineExpr::binary(op, inner, rhs)?;
            AffineExpr::binary(op, &variable, &constant.into()).map(Some)
        }
    }
}

fn sum(lhs: &AffineExpr, rhs: &AffineExpr) -> Folded {
    let (left, left_factor) = lhs.by_constant(Mul).unwrap_or((lhs, 1));
    let (right, right_factor) = rhs.by_constant(Mul).unwrap_or((rhs, 1));
    if left == right
        && let Some(factor) = left_factor.checked_add(right_factor)
    {
        return (left * factor).map(Some);
    }
    if lhs.by_constant(Add).is_some() {
        return constant_last(Add, lhs, rhs);
    }

    // `x - (x floordiv q) * q` is `x mod q`, for a symbolic `q` and then for a number.
    if right_factor == -1
        && let Some((quotient, multiplier)) = right.operands_of(Mul)
    {
        let spells_remainder = quotient.operands_of(FloorDiv) == Some((lhs, multiplier));
        return spells_remainder.then(|| lhs % multiplier).transpose();
    }
    let Some((dividend, divisor)) = rhs.operands_of(Mul).and_then(|(q, _)| q.operands_of(FloorDiv))
    else {
        return Ok(None);
    };
    if dividend == lhs && divisor.as_constant().is_some_and(|c| c > 0 && -c == right_factor) {
        return (lhs % divisor).map(Some);
    }
    // The `x` may be the last term of a longer sum.
    let Some((rest, last)) = lhs.operands_of(Add) else { return Ok(None) };
    binary(Add, last, rhs)?.map(|tail| rest + tail).transpose()
}

fn quotient(op: BinaryOp, lhs: &AffineExpr, divisor: i64) -> Folded {
    if let Some((inner, factor)) = lhs.by_constant(Mul)
        && factor.checked_rem(divisor) == Some(0)
    {
        return (inner * (factor / divisor)).map(Some);
    }
    match lhs.operands_of(Add) {
        Some((a, b)) if op == FloorDiv && (divides(divisor, a) || divides(divisor, b)) => {
            (a.floor_div(divisor)? + b.floor_div(divisor)?).map(Some)
        }
        _ => Ok(None),
    }
}

fn remainder(lhs: &AffineExpr, modulus: i64) -> Folded {
    if divides(modulus, lhs) {
        return Ok(Some(0.into()));
    }
    let same_remainder = match (lhs.operands_of(Add), lhs.by_constant(Mod)) {
        (Some((a, b)), _) if divides(modulus, a) => b,
        (Some((a, b)), _) if divides(modulus, b) => a,
        (_, Some((inner, wider))) if wider > 0 && wider % modulus == 0 => inner,
        _ => return Ok(None),
    };
    (same_remainder % modulus).map(Some)
}

fn divides(divisor: i64, expr: &AffineExpr) -> bool {
    expr.known_divisor().is_multiple_of(divisor.unsigned_abs())
}

/// A number that divides every value of `lhs op rhs`.
pub(crate) fn known_divisor(op: BinaryOp, lhs: &AffineExpr, rhs: &AffineExpr) -> u64 {
    let (left, right) = (lhs.known_divisor(), rhs.known_divisor());
    match (op, rhs.as_constant()) {
        (Add | Mod, _) => gcd(left, right),
        (Mul, _) => left.checked_mul(right).unwrap_or(left),
        (_, Some(divisor)) if divisor != 0 && left.is_multiple_of(right) => left / right,
        _ => 1,
    }
}

pub(crate) fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
