//! Conversions between element types.

use std::cmp::Ordering::{Greater, Less};

use dialect_core::{arith, complex};
use ods_ir::{Context, Error, OpDef, OpHandle, Result, Type};

use super::functions::Class::{self, Bool, Complex, Float, Integer};
use super::{Formula, Term};
use crate::TypeFn;

/// The one op that converts between two different types, neither of them complex.
fn conversion(ctx: &Context, function: TypeFn, from: Type, to: Type) -> Option<&'static OpDef> {
    let by_sign = |signed, unsigned| if function == TypeFn::CastSigned { signed } else { unsigned };
    if from == Type::INDEX {
        return to.is_signless_integer(ctx).then(arith::IndexCastOp::def);
    }
    let widths = from.bit_width(ctx).cmp(&to.bit_width(ctx));
    Some(match (Class::of(ctx, from)?, Class::of(ctx, to)?, widths) {
        (Integer | Bool, Integer | Bool, Less) => {
            by_sign(arith::ExtSIOp::def(), arith::ExtUIOp::def())
        }
        (Integer | Bool, Integer | Bool, Greater) => arith::TruncIOp::def(),
        (Integer | Bool, Float, _) => by_sign(arith::SIToFPOp::def(), arith::UIToFPOp::def()),
        (Float, Integer | Bool, _) => by_sign(arith::FPToSIOp::def(), arith::FPToUIOp::def()),
        (Float, Float, Less) => arith::ExtFOp::def(),
        (Float, Float, Greater) => arith::TruncFOp::def(),
        _ => return None,
    })
}

impl Formula {
    /// Converts a value to a type. Nothing is added if it has that type already.
    pub fn cast(&mut self, ctx: &Context, function: TypeFn, x: Term, to: Type) -> Result<Term> {
        let impossible = || {
            let (from, to) = (x.ty.display(ctx), to.display(ctx));
            Error::new(format!("cannot apply '{function}' to convert {from} to {to}"))
        };
        let convert = |formula: &mut Self, x: Term, to: Type| match x.ty == to {
            true => Ok(x),
            false => conversion(ctx, function, x.ty, to)
                .map(|def| formula.push(def, None, &[x], to))
                .ok_or_else(impossible),
        };
        let Some(part) = to.as_complex(ctx).filter(|part| x.ty != to && part.is_float(ctx)) else {
            return convert(self, x, to);
        };
        let Some(from_part) =
            x.ty.as_complex(ctx).filter(|_| Class::of(ctx, x.ty) == Some(Complex))
        else {
            let real = convert(self, x, part)?;
            return self.real_to_complex(ctx, real, to);
        };
        let [re, im] = [complex::ReOp::def(), complex::ImOp::def()]
            .map(|def| self.push(def, None, &[x], from_part));
        let parts = [convert(self, re, part)?, convert(self, im, part)?];
        Ok(self.push(complex::CreateOp::def(), None, &parts, to))
    }

    pub(super) fn real_to_complex(&mut self, ctx: &Context, real: Term, to: Type) -> Result<Term> {
        let zero = self.float(ctx, 0.0, real.ty)?;
        Ok(self.push(complex::CreateOp::def(), None, &[real, zero], to))
    }
}
