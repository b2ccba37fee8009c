//! Numeric literals.

use super::cursor::Cursor;
use crate::structured::decl::{Expr, ExprKind};
use crate::structured::model::{Number, ScalarType};
use crate::structured::{Diagnostics, Spanned};

/// Reads a constant as MLIR writes it: `3`, `0.5 : f32`, `0xFF800000 : f32` or `true`.
pub fn mlir_constant(text: Spanned<&str>, diagnostics: &mut Diagnostics) -> Option<Expr> {
    let (digits, ty) = match text.value.split_once(':') {
        Some((digits, ty)) => (digits.trim(), Some(ty.trim())),
        None => (text.value.trim(), None),
    };
    let constant = match (digits, ty.map(ScalarType::named)) {
        (_, Some(None)) => None,
        ("true" | "false", None) => word_as_number(digits),
        (_, ty) => mlir_number(digits, ty.flatten())
            .map(|number| (number, ty.flatten().or(Some(number.default_type())))),
    };
    if constant.is_none() {
        diagnostics.error(text.span, format!("`{}` is not a constant", text.value)).help(
            "write a number and its type, as in `3 : i32` or `0.5 : f64`; \
             the types are `i1` to `i64`, `f16`, `bf16`, `f32`, `f64` and `index`",
        );
    }
    constant.map(|(number, ty)| text.span.with(ExprKind::Number(number, ty)))
}

fn mlir_number(digits: &str, ty: Option<ScalarType>) -> Option<Number> {
    let Some(hex) = digits.strip_prefix("0x") else {
        return Number::from_decimal(digits);
    };
    let bits = u64::from_str_radix(hex, 16).ok()?;
    let float = match (ty, bits) {
        (Some(ScalarType::F64), _) => f64::from_bits(bits),
        (Some(ScalarType::F32), _) => f32::from_bits(bits.try_into().ok()?).into(),
        (Some(ScalarType::BF16), 0..=0xFFFF) => f32::from_bits((bits as u32) << 16).into(),
        (Some(ScalarType::F16), 0x7C00) => f64::INFINITY,
        (Some(ScalarType::F16), 0xFC00) => f64::NEG_INFINITY,
        (Some(ScalarType::F16), 0x7E00) => f64::NAN,
        (Some(ScalarType::F16 | ScalarType::BF16), _) => return None,
        _ => return Some(Number::Integer(bits.cast_signed())),
    };
    // Another NaN would not keep its bits.
    Some(Number::Float(float))
        .filter(|&number| !float.is_nan() || number == Number::Float(f64::NAN))
}

/// The literals that are spelled as words, with their type if they have one.
pub(crate) fn word_as_number(word: &str) -> Option<(Number, Option<ScalarType>)> {
    match word {
        "true" | "false" => {
            Some((Number::Integer((word == "true").into()), Some(ScalarType::BOOL)))
        }
        _ => {
            let (name, suffix) =
                word.split_once('_').map_or((word, None), |(name, ty)| (name, Some(ty)));
            let value = match name {
                "inf" => f64::INFINITY,
                "-inf" => f64::NEG_INFINITY,
                "nan" => f64::NAN,
                _ => return None,
            };
            let ty = match suffix {
                Some(suffix) => Some(ScalarType::named(suffix).filter(|ty| ty.is_float())?),
                None => None,
            };
            Some((Number::Float(value), ty))
        }
    }
}

impl Cursor<'_> {
    /// `3`, `0.5`, `1e-6` or `7i32`. A minus sign, if there is one, was taken from `start` on.
    pub(super) fn number(&mut self, start: usize, negative: bool) -> Option<Expr> {
        let rest = self.rest();
        let mut length = 0;
        while let Some(&byte) = rest.as_bytes().get(length) {
            let is_sign = matches!(byte, b'+' | b'-') && rest[..length].ends_with(['e', 'E']);
            if !(byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.') || is_sign) {
                break;
            }
            length += 1;
        }
        self.advance(length);
        let (literal, span) = (&rest[..length], self.since(start));
        let (digits, suffix) = literal.split_at(literal.find(['i', 'f', 'b']).unwrap_or(length));
        let sign = if negative { "-" } else { "" };
        let ty = ScalarType::named(suffix);
        let number = Number::from_decimal(&format!("{sign}{}", digits.replace('_', "")))
            .filter(|_| suffix.is_empty() || ty.is_some());
        if number.is_none() {
            self.diagnostics.error(span, format!("`{literal}` is not a 64-bit number")).help(
                "write it in decimal, with a type if it needs one: `3`, `0.5`, `1e-6`, `7i32`",
            );
        }
        number.map(|number| span.with(ExprKind::Number(number, ty)))
    }
}
