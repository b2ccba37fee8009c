//! Arithmetic on complex numbers, and functions of them.

use ods_ir::constraint::{AnySignlessInteger, I1};
use ods_ir::{Context, OpHandle, Result};
use ods_macros::op;

use super::{Complex, FloatComplex};
use crate::arith::FastMath;
use crate::scalar::laws::Law::{Identity, Undoes};
use crate::scalar::laws::Special::{Real, Zero};
use crate::scalar::laws::fold;
use crate::scalar::{Complex64 as C, Kernel, ScalarSemantics, scalar_family};

scalar_family! {
    /// A function of one complex number.
    #[op(dialect = Complex, traits(Pure, SameOperandsAndResultType), fold = fold,
         format = "$complex (`fastmath` `` $fastmath^)? attr-dict `:` type($complex)")]
    pub struct UnaryOp {
        complex: Operand<FloatComplex>,
        #[op(default = FastMath::NONE)]
        fastmath: Attr<FastMath>,
        result: OpResult<FloatComplex>,
    }

    /// Changes the sign of the imaginary part.
    ConjOp = "conj" {Undoes(ConjOp::def)} => |z: C| z.conj();
    /// The cosine.
    CosOp = "cos" => C::cos;
    /// `e` to a power.
    ExpOp = "exp" {Undoes(LogOp::def)} => C::exp;
    /// `exp(z) - 1`, accurate near zero.
    Expm1Op = "expm1" => |z: C| {
        let cos_minus_one = -2.0 * (z.im / 2.0).sin().powi(2);
        C::new(z.re.exp_m1() * z.im.cos() + cos_minus_one, z.exp().im)
    };
    /// The natural logarithm.
    LogOp = "log" => C::ln;
    /// `log(1 + z)`, accurate near zero.
    Log1pOp = "log1p" => |z: C| {
        let direct = (z + 1.0).ln();
        if z.norm() < 0.5 { C::new((2.0 * z.re + z.norm_sqr()).ln_1p() / 2.0, direct.im) } else { direct }
    };
    /// Changes the sign of both parts.
    NegOp = "neg" {Undoes(NegOp::def)} => |z: C| -z;
    /// `1 / sqrt(z)`.
    RsqrtOp = "rsqrt" => |z: C| divide(C::ONE, z.sqrt());
    /// `z / abs(z)`, or zero for zero.
    SignOp = "sign" => |z: C| if z == C::ZERO { z } else { z / z.norm() };
    /// The sine.
    SinOp = "sin" => C::sin;
    /// The square root whose real part is not negative.
    SqrtOp = "sqrt" => C::sqrt;
    /// The tangent.
    TanOp = "tan" => |z: C| -C::I * tanh(C::I * z);
    /// The hyperbolic tangent.
    TanhOp = "tanh" => tanh;
}

scalar_family! {
    /// A function of two complex numbers.
    #[op(dialect = Complex, traits(Pure, SameOperandsAndResultType), fold = fold,
         format = "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)")]
    pub struct BinaryOp {
        lhs: Operand<FloatComplex>,
        rhs: Operand<FloatComplex>,
        #[op(default = FastMath::NONE)]
        fastmath: Attr<FastMath>,
        result: OpResult<FloatComplex>,
    }

    /// Adds two complex numbers.
    AddOp = "add" {Identity(Zero)} => |a: C, b: C| a + b;
    /// Subtracts one complex number from another.
    SubOp = "sub" {Identity(Zero)} => |a: C, b: C| a - b;
    /// Multiplies two complex numbers.
    MulOp = "mul" {Identity(Real(1.0))} => |a: C, b: C| a * b;
    /// Divides one complex number by another.
    DivOp = "div" {Identity(Real(1.0))} => divide;
    /// A complex number to the power of another.
    PowOp = "pow" => C::powc;
    /// The inverse tangent of `lhs / rhs`, continued from real numbers.
    Atan2Op = "atan2" => |y: C, x: C| -C::I * divide(x + C::I * y, (x * x + y * y).sqrt()).ln();
}

scalar_family! {
    /// A comparison of two complex numbers.
    #[op(dialect = Complex, traits(Pure, AllTypesMatch(lhs, rhs)), fold = fold,
         format = "$lhs `,` $rhs attr-dict `:` type($lhs)")]
    pub struct CompareOp {
        lhs: Operand<FloatComplex>,
        rhs: Operand<FloatComplex>,
        result: OpResult<I1>,
    }

    /// Whether both parts are equal.
    EqualOp = "eq" => |a: C, b: C| a == b;
    /// Whether either part differs or is NaN.
    NotEqualOp = "neq" => |a: C, b: C| a != b;
}

/// A complex number to the power of a signed integer.
#[op(dialect = Complex, name = "powi", implements(ScalarSemantics), fold = fold,
     traits(Pure, AllTypesMatch(lhs, result)),
     format = "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result) `,` type($rhs)")]
pub struct PowiOp {
    lhs: Operand<FloatComplex>,
    rhs: Operand<AnySignlessInteger>,
    fastmath: Option<Attr<FastMath>>,
    result: OpResult<FloatComplex>,
}

impl ScalarSemantics for PowiOp {
    fn kernel(self, ctx: &Context) -> Result<Kernel> {
        Kernel::new(ctx, *self, |base: C, exponent: i128| match i32::try_from(exponent) {
            Ok(small) => base.powi(small),
            Err(_) => base.powf(exponent as f64),
        })
    }
}

/// Scales both operands first, so that the divisor's square neither overflows nor vanishes.
fn divide(a: C, b: C) -> C {
    match b.re.abs().max(b.im.abs()) {
        0.0 => a / b.re,
        f64::INFINITY if a.is_finite() => C::ZERO,
        size => {
            let scale = size.log2().floor().exp2();
            (a / scale) / (b / scale)
        }
    }
}

fn tanh(z: C) -> C {
    // Far from the imaginary axis the usual quotient is infinity over infinity.
    if z.re.abs() > 300.0 { z.re.signum().into() } else { z.tanh() }
}
