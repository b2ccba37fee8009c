//! Arithmetic on integers. Results wrap at the type's width.

use ods_ir::OpHandle;
use ods_ir::constraint::{BoolLike, SignlessIntegerOrIndexLike as IntegerLike};

use super::{Arith, Overflow};
use crate::scalar::laws::Law::{Absorbing, Idempotent, Identity, SelfInverse, Undoes, ZeroBy};
use crate::scalar::laws::Special::{AllOnes, One, SignedMax, SignedMin, Zero};
use crate::scalar::laws::fold;
use crate::scalar::{Bits, Fault, scalar_family};

scalar_family! {
    /// An op on two integers that may promise not to wrap.
    #[op(dialect = Arith, traits(Pure, Elementwise, SameOperandsAndResultType), fold = fold,
         format = "$lhs `,` $rhs (`overflow` `` $overflow^)? attr-dict `:` type($result)")]
    pub struct WrappingOp {
        lhs: Operand<IntegerLike>,
        rhs: Operand<IntegerLike>,
        #[op(name = "overflowFlags", default = Overflow::NONE)]
        overflow: Attr<Overflow>,
        result: OpResult<IntegerLike>,
    }

    /// Adds two integers.
    AddIOp = "addi" [Commutative] {Identity(Zero), Undoes(SubIOp::def)} => u128::wrapping_add;
    /// Subtracts one integer from another.
    SubIOp = "subi" {Identity(Zero), SelfInverse, Undoes(AddIOp::def)} => u128::wrapping_sub;
    /// Multiplies two integers.
    MulIOp = "muli" [Commutative] {Identity(One), Absorbing(Zero)} => u128::wrapping_mul;
    /// Shifts left, by less than the width.
    ShLIOp = "shli" {Identity(Zero)} => |x: u128, by| shift(by).map(|by| x << by);
}

scalar_family! {
    /// An op on two integers that may promise to drop no bit that is set.
    #[op(dialect = Arith, traits(Pure, Elementwise, SameOperandsAndResultType), fold = fold,
         format = "$lhs `,` $rhs (`exact` $exact^)? attr-dict `:` type($result)")]
    pub struct DividingOp {
        lhs: Operand<IntegerLike>,
        rhs: Operand<IntegerLike>,
        #[op(name = "isExact")]
        exact: Flag,
        result: OpResult<IntegerLike>,
    }

    /// Divides signed integers, rounding toward zero.
    DivSIOp = "divsi" {Identity(One)} => |a, b| divide_signed(a, b).map(|(quotient, _)| quotient);
    /// Divides unsigned integers, rounding down.
    DivUIOp = "divui" {Identity(One)} => |a: u128, b: u128| nonzero(b).map(|b| a / b);
    /// Shifts right, by less than the width, filling with the sign.
    ShRSIOp = "shrsi" {Identity(Zero)} => |x: i128, by| shift(by).map(|by| x >> by);
    /// Shifts right, by less than the width, filling with zeros.
    ShRUIOp = "shrui" {Identity(Zero)} => |x: u128, by| shift(by).map(|by| x >> by);
}

scalar_family! {
    /// An op on two integers that has no flags.
    #[op(dialect = Arith, traits(Pure, Elementwise, SameOperandsAndResultType), fold = fold,
         format = "$lhs `,` $rhs attr-dict `:` type($result)")]
    pub struct IntegerBinaryOp {
        lhs: Operand<IntegerLike>,
        rhs: Operand<IntegerLike>,
        result: OpResult<IntegerLike>,
    }

    /// Divides signed integers, rounding up.
    CeilDivSIOp = "ceildivsi" {Identity(One)}
        => |a, b| divide_signed(a, b).map(|(quotient, lost)| quotient + lost.max(0));
    /// Divides unsigned integers, rounding up.
    CeilDivUIOp = "ceildivui" {Identity(One)} => |a: u128, b: u128| nonzero(b).map(|b| a.div_ceil(b));
    /// Divides signed integers, rounding down.
    FloorDivSIOp = "floordivsi" {Identity(One)}
        => |a, b| divide_signed(a, b).map(|(quotient, lost)| quotient + lost.min(0));
    /// The remainder of `divsi`, which has the sign of the dividend.
    RemSIOp = "remsi" {ZeroBy(One)} => |a: i128, b: i128| nonzero(b).map(|b| a.wrapping_rem(b));
    /// The remainder of `divui`.
    RemUIOp = "remui" {ZeroBy(One)} => |a: u128, b: u128| nonzero(b).map(|b| a % b);
    /// The bits that are set in both operands.
    AndIOp = "andi" [Commutative] {Identity(AllOnes), Absorbing(Zero), Idempotent}
        => |a: u128, b: u128| a & b;
    /// The bits that are set in either operand.
    OrIOp = "ori" [Commutative] {Identity(Zero), Absorbing(AllOnes), Idempotent}
        => |a: u128, b: u128| a | b;
    /// The bits that are set in exactly one operand.
    XOrIOp = "xori" [Commutative] {Identity(Zero), SelfInverse, Undoes(XOrIOp::def)}
        => |a: u128, b: u128| a ^ b;
    /// The greater of two signed integers.
    MaxSIOp = "maxsi" [Commutative] {Identity(SignedMin), Absorbing(SignedMax), Idempotent} => i128::max;
    /// The greater of two unsigned integers.
    MaxUIOp = "maxui" [Commutative] {Identity(Zero), Absorbing(AllOnes), Idempotent} => u128::max;
    /// The lesser of two signed integers.
    MinSIOp = "minsi" [Commutative] {Identity(SignedMax), Absorbing(SignedMin), Idempotent} => i128::min;
    /// The lesser of two unsigned integers.
    MinUIOp = "minui" [Commutative] {Identity(AllOnes), Absorbing(Zero), Idempotent} => u128::min;
}

scalar_family! {
    /// A product of twice the width, in two halves.
    #[op(dialect = Arith, format = "$lhs `,` $rhs attr-dict `:` type($lhs)",
         traits(Pure, Elementwise, Commutative, AllTypesMatch(lhs, rhs, low, high),
                ResultNames("low", "high")))]
    pub struct MulExtendedOp {
        lhs: Operand<IntegerLike>,
        rhs: Operand<IntegerLike>,
        low: OpResult<IntegerLike>,
        high: OpResult<IntegerLike>,
    }

    /// Multiplies signed integers, giving the low and the high half of the product.
    MulSIExtendedOp = "mulsi_extended" => multiply_signed;
    /// Multiplies unsigned integers, giving the low and the high half of the product.
    MulUIExtendedOp = "mului_extended" => multiply_unsigned;
}

scalar_family! {
    /// A sum with its carry.
    #[op(dialect = Arith, format = "$lhs `,` $rhs attr-dict `:` type($sum) `,` type($overflow)",
         traits(Pure, Elementwise, Commutative, AllTypesMatch(lhs, rhs, sum),
                ResultNames("sum", "overflow")))]
    pub struct AddExtendedOp {
        lhs: Operand<IntegerLike>,
        rhs: Operand<IntegerLike>,
        sum: OpResult<IntegerLike>,
        overflow: OpResult<BoolLike>,
    }

    /// Adds unsigned integers, and says whether the sum wrapped.
    AddUIExtendedOp = "addui_extended" => |a: Bits, b: u128| {
        let (sum, carry) = a.value.overflowing_add(b);
        (sum, carry || sum.unbounded_shr(a.width) != 0)
    };
}

fn shift(amount: Bits) -> Result<u32, Fault> {
    if amount.value < amount.width.into() { Ok(amount.value as u32) } else { Err(Fault::Poison) }
}

fn nonzero<T: Default + PartialEq>(divisor: T) -> Result<T, Fault> {
    if divisor == T::default() { Err(Fault::DivisionByZero) } else { Ok(divisor) }
}

/// The quotient rounded toward zero, and the sign of the fraction that was lost.
fn divide_signed(dividend: Bits, divisor: i128) -> Result<(i128, i128), Fault> {
    if nonzero(divisor)? == -1 && dividend.value == 1 << (dividend.width - 1) {
        return Err(Fault::DivisionOverflow);
    }
    let dividend = dividend.signed();
    Ok((dividend / divisor, (dividend % divisor).signum() * divisor.signum()))
}

fn multiply_unsigned(a: Bits, b: Bits) -> (u128, u128) {
    let (low, high) = a.value.carrying_mul(b.value, 0);
    (low, low.unbounded_shr(a.width) | high.unbounded_shl(128 - a.width))
}

fn multiply_signed(a: Bits, b: Bits) -> (u128, u128) {
    let (low, high) = multiply_unsigned(a, b);
    // Read as unsigned, a negative factor is too large by 2 ^ width.
    let excess = |negative: Bits, other: Bits| if negative.signed() < 0 { other.value } else { 0 };
    (low, high.wrapping_sub(excess(a, b)).wrapping_sub(excess(b, a)))
}
