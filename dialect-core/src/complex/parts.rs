//! Between complex numbers and their parts.

use ods_ir::constraint::{AnyComplex, AnyFloat, AnyType, ArrayAttr};
use ods_ir::{Attr, Builder, Context, Folded, Op, Result, Type, Value, ensure};
use ods_macros::op;

use super::{Complex, FloatComplex};
use crate::arith::{self, FastMath};
use crate::scalar::{Complex64 as C, Kernel, ScalarSemantics, fold_constants, scalar_family};

fn part_type(ctx: &Context, ty: Type) -> Option<Type> {
    ty.as_complex(ctx)
}

/// A complex number, given as its real and its imaginary part.
#[op(dialect = Complex, name = "constant", format = "$value attr-dict `:` type($result)", verify,
     traits(Pure, ConstantLike, ResultNames("cst")))]
pub struct ConstantOp {
    value: Attr<ArrayAttr>,
    result: OpResult<AnyComplex>,
}

impl ConstantOp {
    fn verify(self, ctx: &Context) -> Result {
        let ty = self.result(ctx).ty(ctx);
        let is_part = |part: &Attr| {
            (part.as_f64(ctx).is_some() || part.as_wide_integer(ctx).is_some())
                && part.ty(ctx) == part_type(ctx, ty)
        };
        let parts = self.value(ctx);
        ensure!(
            parts.len() == 2 && parts.iter().all(is_part),
            "needs two numbers of the element type of {}",
            ty.display(ctx)
        );
        Ok(())
    }
}

pub(crate) fn materialize(b: &mut Builder<'_>, value: Attr, ty: Type) -> Result<Value> {
    let Some(&[re, im]) = value.as_array(b) else { return arith::materialize(b, value, ty) };
    Ok(ConstantOp::build(b, ty, &[re, im])?.result(b))
}

/// The complex number that has these parts.
#[op(dialect = Complex, name = "create", implements(ScalarSemantics), fold,
     traits(Pure, AllTypesMatch(real, imaginary), TypesMatch(result, real, part_type),
            TypesMatch(real, result, complex_of)),
     format = "$real `,` $imaginary attr-dict `:` type($result)")]
pub struct CreateOp {
    real: Operand<AnyFloat>,
    imaginary: Operand<AnyFloat>,
    result: OpResult<FloatComplex>,
}

fn complex_of(ctx: &Context, part: Type) -> Option<Type> {
    part.as_float(ctx).map(|_| ctx.complex_type(part))
}

impl CreateOp {
    fn fold(self, ctx: &Context) -> Option<Folded> {
        let re = self.real(ctx).defined_by::<ReOp>(ctx).map(|re| re.complex(ctx));
        let im = self.imaginary(ctx).defined_by::<ImOp>(ctx).map(|im| im.complex(ctx));
        re.filter(|_| re == im).map(Folded::Value).or_else(|| fold_constants(ctx, *self))
    }
}

impl ScalarSemantics for CreateOp {
    fn kernel(self, ctx: &Context) -> Result<Kernel> {
        Kernel::new(ctx, *self, C::new)
    }
}

scalar_family! {
    /// A real number from a complex one.
    #[op(dialect = Complex, traits(Pure, TypesMatch(complex, result, part_type)), fold = fold_part,
         format = "$complex (`fastmath` `` $fastmath^)? attr-dict `:` type($complex)")]
    pub struct ToRealOp {
        complex: Operand<FloatComplex>,
        #[op(default = FastMath::NONE)]
        fastmath: Attr<FastMath>,
        result: OpResult<AnyFloat>,
    }

    /// The real part.
    ReOp = "re" => |z: C| z.re;
    /// The imaginary part.
    ImOp = "im" => |z: C| z.im;
    /// The distance from zero.
    AbsOp = "abs" => C::norm;
    /// The angle with the positive real axis.
    AngleOp = "angle" => C::arg;
}

fn fold_part(ctx: &Context, op: Op) -> Option<Folded> {
    match op.operands(ctx)[0].defined_by::<CreateOp>(ctx) {
        Some(create) if op.is::<ReOp>(ctx) => Some(Folded::Value(create.real(ctx))),
        Some(create) if op.is::<ImOp>(ctx) => Some(Folded::Value(create.imaginary(ctx))),
        _ => fold_constants(ctx, op),
    }
}

/// Reads the bits of a complex number as an integer or a float, or the other way round.
#[op(dialect = Complex, name = "bitcast", traits(Pure), implements(ScalarSemantics), verify, fold,
     format = "$operand attr-dict `:` type($operand) `to` type($result)")]
pub struct BitcastOp {
    operand: Operand<AnyType>,
    result: OpResult<AnyType>,
}

impl BitcastOp {
    fn verify(self, ctx: &Context) -> Result {
        let (from, to) = (self.operand(ctx).ty(ctx), self.result(ctx).ty(ctx));
        let holds_pair = |pair: Type, whole: Type| {
            let part_width = part_type(ctx, pair).and_then(|part| part.bit_width(ctx));
            part_width.is_some_and(|width| whole.bit_width(ctx) == Some(2 * width))
        };
        ensure!(
            from == to || holds_pair(from, to) || holds_pair(to, from),
            "cannot cast {} to {}: one has to be complex, and the other an integer or a float of \
             the same width",
            from.display(ctx),
            to.display(ctx)
        );
        Ok(())
    }

    fn fold(self, ctx: &Context) -> Option<Folded> {
        let operand = self.operand(ctx);
        (operand.ty(ctx) == self.result(ctx).ty(ctx)).then_some(Folded::Value(operand))
    }
}

impl ScalarSemantics for BitcastOp {
    fn kernel(self, ctx: &Context) -> Result<Kernel> {
        Kernel::new(ctx, *self, |bits: u128| bits)
    }
}
