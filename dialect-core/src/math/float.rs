//! Functions of floats. They are computed in `f64` and rounded to the result's type.

use ods_ir::constraint::{BoolLike, FloatLike, SignlessIntegerOrIndexLike as IntegerLike};
use ods_ir::{Context, Result};
use ods_macros::op;

use super::Math;
use crate::arith::{FastMath, bool_like, maximum};
use crate::scalar::{
    Argument, Kernel, Scalar, ScalarSemantics, ScalarType, fold_constants, scalar_family,
};

scalar_family! {
    /// A function of one float.
    #[op(dialect = Math, traits(Pure, Elementwise, SameOperandsAndResultType), fold = fold_constants,
         format = "$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($result)")]
    pub struct FloatUnaryOp {
        operand: Operand<FloatLike>,
        #[op(default = FastMath::NONE)]
        fastmath: Attr<FastMath>,
        result: OpResult<FloatLike>,
    }

    /// The magnitude of a float.
    AbsFOp = "absf" => f64::abs;
    /// The inverse cosine.
    AcosOp = "acos" => f64::acos;
    /// The inverse hyperbolic cosine.
    AcoshOp = "acosh" => libm::acosh;
    /// The inverse sine.
    AsinOp = "asin" => f64::asin;
    /// The inverse hyperbolic sine.
    AsinhOp = "asinh" => libm::asinh;
    /// The inverse tangent.
    AtanOp = "atan" => f64::atan;
    /// The inverse hyperbolic tangent.
    AtanhOp = "atanh" => libm::atanh;
    /// The cube root.
    CbrtOp = "cbrt" => f64::cbrt;
    /// Rounds up to a whole number.
    CeilOp = "ceil" => f64::ceil;
    /// The cosine.
    CosOp = "cos" => f64::cos;
    /// The hyperbolic cosine.
    CoshOp = "cosh" => f64::cosh;
    /// The error function.
    ErfOp = "erf" => libm::erf;
    /// `1 - erf(x)`, accurate for large `x`.
    ErfcOp = "erfc" => libm::erfc;
    /// `e` to a power.
    ExpOp = "exp" => f64::exp;
    /// 2 to a power.
    Exp2Op = "exp2" => f64::exp2;
    /// `exp(x) - 1`, accurate near zero.
    ExpM1Op = "expm1" => f64::exp_m1;
    /// Rounds down to a whole number.
    FloorOp = "floor" => f64::floor;
    /// The natural logarithm.
    LogOp = "log" => f64::ln;
    /// The logarithm to base 10.
    Log10Op = "log10" => f64::log10;
    /// `log(1 + x)`, accurate near zero.
    Log1pOp = "log1p" => f64::ln_1p;
    /// The logarithm to base 2.
    Log2Op = "log2" => f64::log2;
    /// Rounds to the nearest whole number, and halves away from zero.
    RoundOp = "round" => f64::round;
    /// Rounds to the nearest whole number, and halves to an even one.
    RoundEvenOp = "roundeven" => f64::round_ties_even;
    /// `1 / sqrt(x)`.
    RsqrtOp = "rsqrt" => |x: f64| x.sqrt().recip();
    /// The sine.
    SinOp = "sin" => f64::sin;
    /// The hyperbolic sine.
    SinhOp = "sinh" => f64::sinh;
    /// The square root.
    SqrtOp = "sqrt" => f64::sqrt;
    /// The tangent.
    TanOp = "tan" => f64::tan;
    /// The hyperbolic tangent.
    TanhOp = "tanh" => f64::tanh;
    /// Rounds toward zero to a whole number.
    TruncOp = "trunc" => f64::trunc;
}

scalar_family! {
    /// A function of two floats.
    #[op(dialect = Math, traits(Pure, Elementwise, SameOperandsAndResultType), fold = fold_constants,
         format = "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)")]
    pub struct FloatBinaryOp {
        lhs: Operand<FloatLike>,
        rhs: Operand<FloatLike>,
        #[op(default = FastMath::NONE)]
        fastmath: Attr<FastMath>,
        result: OpResult<FloatLike>,
    }

    /// The angle of the point whose `y` is `lhs` and whose `x` is `rhs`.
    Atan2Op = "atan2" => f64::atan2;
    /// The magnitude of `lhs` with the sign of `rhs`.
    CopySignOp = "copysign" => f64::copysign;
    /// A float to the power of another.
    PowFOp = "powf" => f64::powf;
}

scalar_family! {
    /// A question about what kind of value a float is.
    #[op(dialect = Math, traits(Pure, Elementwise, TypesMatch(operand, result, bool_like)),
         fold = fold_constants, format = "$operand attr-dict `:` type($operand)")]
    pub struct ClassifyOp {
        operand: Operand<FloatLike>,
        #[op(default = FastMath::NONE)]
        fastmath: Attr<FastMath>,
        result: OpResult<BoolLike>,
    }

    /// Whether a float is neither infinite nor NaN.
    IsFiniteOp = "isfinite" => f64::is_finite;
    /// Whether a float is infinite.
    IsInfOp = "isinf" => f64::is_infinite;
    /// Whether a float is NaN.
    IsNaNOp = "isnan" => f64::is_nan;
    /// Whether a float is finite, and neither zero nor subnormal.
    IsNormalOp = "isnormal" => |Normal(is_normal)| is_normal;
}

/// Whether an operand is normal in its own format.
struct Normal(bool);

impl Argument for Normal {
    fn read(ty: ScalarType, value: Scalar) -> Self {
        Self(matches!(ty, ScalarType::Float(format) if format.is_normal(value.0)))
    }
}

/// The nearest value to `value` between `min` and `max`.
#[op(dialect = Math, name = "clampf", implements(ScalarSemantics), fold = fold_constants,
     traits(Pure, Elementwise, SameOperandsAndResultType),
     format = "$value `to` ` ` `[` $min `,` $max `]` (`fastmath` `` $fastmath^)? attr-dict `:` type($result)")]
pub struct ClampFOp {
    value: Operand<FloatLike>,
    min: Operand<FloatLike>,
    max: Operand<FloatLike>,
    #[op(default = FastMath::NONE)]
    fastmath: Attr<FastMath>,
    result: OpResult<FloatLike>,
}

impl ScalarSemantics for ClampFOp {
    fn kernel(self, ctx: &Context) -> Result<Kernel> {
        Kernel::new(ctx, *self, |x: f64, min: f64, max: f64| -maximum(-maximum(x, min), -max))
    }
}

/// `a * b + c`, rounded once.
#[op(dialect = Math, name = "fma", implements(ScalarSemantics), fold = fold_constants,
     traits(Pure, Elementwise, SameOperandsAndResultType),
     format = "$a `,` $b `,` $c (`fastmath` `` $fastmath^)? attr-dict `:` type($result)")]
pub struct FmaOp {
    a: Operand<FloatLike>,
    b: Operand<FloatLike>,
    c: Operand<FloatLike>,
    #[op(default = FastMath::NONE)]
    fastmath: Attr<FastMath>,
    result: OpResult<FloatLike>,
}

impl ScalarSemantics for FmaOp {
    fn kernel(self, ctx: &Context) -> Result<Kernel> {
        Self::kernel_on(&Kernel::types_of(ctx, *self)?)
    }
}

impl FmaOp {
    /// What such an op computes, given the type of each operand and then of the result.
    pub fn kernel_on(types: &[ScalarType]) -> Result<Kernel> {
        if types.iter().any(|ty| ty.width() == 64) {
            return Kernel::on(types, f64::mul_add);
        }
        // The product of narrower floats is exact.
        Kernel::on(types, |a: f64, b: f64, c: f64| sum_rounded_to_odd(a * b, c))
    }
}

/// A sum whose last bit is set if it is inexact, so that rounding it again is like rounding once.
fn sum_rounded_to_odd(a: f64, b: f64) -> f64 {
    let sum = a + b;
    let (large, small) = if a.abs() > b.abs() { (a, b) } else { (b, a) };
    match small - (sum - large) {
        _ if sum.to_bits() & 1 == 1 => sum,
        error if error > 0.0 => sum.next_up(),
        error if error < 0.0 => sum.next_down(),
        _ => sum,
    }
}

/// A float to the power of a signed integer.
#[op(dialect = Math, name = "fpowi", implements(ScalarSemantics), fold = fold_constants,
     traits(Pure, Elementwise, SameOperandsAndResultShape, AllTypesMatch(lhs, result)),
     format = "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($lhs) `,` type($rhs)")]
pub struct FPowIOp {
    lhs: Operand<FloatLike>,
    rhs: Operand<IntegerLike>,
    #[op(default = FastMath::NONE)]
    fastmath: Attr<FastMath>,
    result: OpResult<FloatLike>,
}

impl ScalarSemantics for FPowIOp {
    fn kernel(self, ctx: &Context) -> Result<Kernel> {
        Kernel::new(ctx, *self, |base: f64, exponent: i128| {
            // A large exponent loses its parity as a float.
            let sign = if exponent & 1 == 1 { base } else { 1.0 };
            base.abs().powf(exponent as f64).copysign(sign)
        })
    }
}

/// The sine and the cosine.
#[op(dialect = Math, name = "sincos", implements(ScalarSemantics),
     traits(Pure, Elementwise, AllTypesMatch(operand, sin, cos), ResultNames("sin", "cos")),
     format = "$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($operand)")]
pub struct SinCosOp {
    operand: Operand<FloatLike>,
    #[op(default = FastMath::NONE)]
    fastmath: Attr<FastMath>,
    sin: OpResult<FloatLike>,
    cos: OpResult<FloatLike>,
}

impl ScalarSemantics for SinCosOp {
    fn kernel(self, ctx: &Context) -> Result<Kernel> {
        Kernel::new(ctx, *self, f64::sin_cos)
    }
}
