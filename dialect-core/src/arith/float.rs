//! Arithmetic on floats.
//!
//! Computing in `f64` and rounding again gives the correctly rounded result for every narrower
//! format, since `f64` has more than twice their precision.

use ods_ir::OpHandle;
use ods_ir::constraint::FloatLike;

use super::{Arith, FastMath};
use crate::scalar::laws::Law::{Idempotent, Identity, Undoes};
use crate::scalar::laws::Special::Real;
use crate::scalar::laws::fold;
use crate::scalar::scalar_family;

scalar_family! {
    /// An op on two floats.
    #[op(dialect = Arith, traits(Pure, Elementwise, SameOperandsAndResultType), fold = fold,
         format = "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)")]
    pub struct FloatBinaryOp {
        lhs: Operand<FloatLike>,
        rhs: Operand<FloatLike>,
        #[op(default = FastMath::NONE)]
        fastmath: Attr<FastMath>,
        result: OpResult<FloatLike>,
    }

    /// Adds two floats.
    AddFOp = "addf" [Commutative] {Identity(Real(-0.0))} => |a: f64, b: f64| a + b;
    /// Subtracts one float from another.
    SubFOp = "subf" {Identity(Real(0.0))} => |a: f64, b: f64| a - b;
    /// Multiplies two floats.
    MulFOp = "mulf" [Commutative] {Identity(Real(1.0))} => |a: f64, b: f64| a * b;
    /// Divides one float by another.
    DivFOp = "divf" {Identity(Real(1.0))} => |a: f64, b: f64| a / b;
    /// The remainder of a division, with the sign of the dividend.
    RemFOp = "remf" => |a: f64, b: f64| a % b;
    /// The greater of two floats, or NaN if either is. `-0.0` is less than `0.0`.
    MaximumFOp = "maximumf" [Commutative] {Identity(Real(f64::NEG_INFINITY)), Idempotent} => maximum;
    /// The lesser of two floats, or NaN if either is. `-0.0` is less than `0.0`.
    MinimumFOp = "minimumf" [Commutative] {Identity(Real(f64::INFINITY)), Idempotent}
        => |a: f64, b: f64| -maximum(-a, -b);
    /// The greater of two floats. If one is NaN, the other.
    MaxNumFOp = "maxnumf" [Commutative] {Identity(Real(f64::NAN)), Idempotent} => f64::max;
    /// The lesser of two floats. If one is NaN, the other.
    MinNumFOp = "minnumf" [Commutative] {Identity(Real(f64::NAN)), Idempotent} => f64::min;
}

scalar_family! {
    /// An op on one float.
    #[op(dialect = Arith, traits(Pure, Elementwise, SameOperandsAndResultType), fold = fold,
         format = "$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($result)")]
    pub struct FloatUnaryOp {
        operand: Operand<FloatLike>,
        #[op(default = FastMath::NONE)]
        fastmath: Attr<FastMath>,
        result: OpResult<FloatLike>,
    }

    /// Changes the sign of a float.
    NegFOp = "negf" {Undoes(NegFOp::def)} => |x: f64| -x;
}

pub(crate) fn maximum(a: f64, b: f64) -> f64 {
    if a.is_nan() || (!b.is_nan() && a.total_cmp(&b).is_ge()) { a } else { b }
}
