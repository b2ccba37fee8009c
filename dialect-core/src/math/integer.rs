//! Functions of integers.

use ods_ir::constraint::SignlessIntegerOrIndexLike as IntegerLike;

use super::Math;
use crate::scalar::{Bits, Fault, fold_constants, scalar_family};

scalar_family! {
    /// A function of one integer.
    #[op(dialect = Math, traits(Pure, Elementwise, SameOperandsAndResultType), fold = fold_constants,
         format = "$operand attr-dict `:` type($result)")]
    pub struct IntegerUnaryOp {
        operand: Operand<IntegerLike>,
        result: OpResult<IntegerLike>,
    }

    /// The magnitude of a signed integer.
    AbsIOp = "absi" => i128::unsigned_abs;
    /// The number of zero bits above the highest one, or the width for zero.
    CountLeadingZerosOp = "ctlz" => |x: Bits| u128::from(x.value.leading_zeros() + x.width - 128);
    /// The number of zero bits below the lowest one, or the width for zero.
    CountTrailingZerosOp = "cttz" => |x: Bits| u128::from(x.value.trailing_zeros().min(x.width));
    /// The number of bits that are set.
    CtPopOp = "ctpop" => |x: u128| u128::from(x.count_ones());
}

scalar_family! {
    /// A function of two integers.
    #[op(dialect = Math, traits(Pure, Elementwise, SameOperandsAndResultType), fold = fold_constants,
         format = "$lhs `,` $rhs attr-dict `:` type($result)")]
    pub struct IntegerBinaryOp {
        lhs: Operand<IntegerLike>,
        rhs: Operand<IntegerLike>,
        result: OpResult<IntegerLike>,
    }

    /// A signed integer to a signed power, rounded toward zero.
    IPowIOp = "ipowi" => power;
}

fn power(base: i128, exponent: i128) -> Result<i128, Fault> {
    match (base, exponent) {
        (0, ..0) => Err(Fault::DivisionByZero),
        (..=-2 | 2.., ..0) => Ok(0),
        _ => Ok((0..128).rev().fold(1i128, |power, bit| {
            let factor = if exponent >> bit & 1 == 1 { base } else { 1 };
            power.wrapping_mul(power).wrapping_mul(factor)
        })),
    }
}
