//! Reads a number into the bits of its type.

use super::{Parser, Token, TokenKind, lexer};
use crate::attrs::Scalar;
use crate::limits::{LITERAL_EXPANSION_PER_BYTE, MAX_ALIAS_EXPANSION};
use crate::number::{FloatFormat, Signedness, WideInt};
use crate::{Error, Result, Type};

/// A number whose type may not have been read yet.
#[derive(Clone, Copy)]
pub(super) struct Literal {
    pub(super) start: usize,
    negative: bool,
    pub(super) digits: Token,
}

impl Parser<'_> {
    #[inline]
    pub(super) fn number_literal(&mut self) -> Result<Literal> {
        let start = self.token.start;
        let negative = self.eat(TokenKind::Minus);
        if !self.at(TokenKind::Integer) && !self.at(TokenKind::Float) {
            return Err(self.expected("a number"));
        }
        Ok(Literal { start, negative, digits: self.bump() })
    }

    /// Reads a number or a boolean of type `ty`, and stores its bytes.
    pub(super) fn store_number(&mut self, scalar: Scalar, ty: Type, out: &mut Vec<u8>) -> Result {
        if scalar.width() == 1 && (self.at_keyword("true") || self.at_keyword("false")) {
            out.push(self.at_keyword("true").into());
            self.bump();
            return Ok(());
        }
        let literal = self.number_literal()?;
        if scalar.width() <= u128::BITS {
            scalar.store(self.number_bits(literal, scalar, ty)?, out);
            return Ok(());
        }
        out.extend(self.wide_number(literal, ty)?.le_bytes());
        self.wide_bytes += scalar.size();
        let limit = MAX_ALIAS_EXPANSION + LITERAL_EXPANSION_PER_BYTE * self.source.len();
        if self.wide_bytes > limit {
            let message =
                format!("wide integers take more than this file's limit of {limit} bytes");
            return Err(self.error_at(literal.start, message));
        }
        Ok(())
    }

    /// As [`store_number`](Self::store_number) for as long as numbers have `, ` after them, but
    /// without a token for each sign and comma. Gives how many there were.
    pub(super) fn store_plain_numbers(
        &mut self,
        scalar: Scalar,
        ty: Type,
        out: &mut Vec<u8>,
    ) -> Result<i64> {
        let (text, mut start, mut count) = (self.source.as_bytes(), self.token.start, 0);
        while scalar.width() <= u128::BITS {
            let negative = text.get(start) == Some(&b'-');
            let first = start + usize::from(negative);
            let (kind, end) = lexer::number(text, first);
            if !text.get(first).is_some_and(u8::is_ascii_digit) || !text[end..].starts_with(b", ") {
                break;
            }
            let literal = Literal { start, negative, digits: Token { kind, start: first, end } };
            scalar.store(self.number_bits(literal, scalar, ty)?, out);
            (start, count) = (end + ", ".len(), count + 1);
        }
        if count > 0 {
            self.resume_at(start);
        }
        Ok(count)
    }

    /// The bits of a number of up to 128 bits. Those above its width mean nothing.
    #[inline]
    pub(super) fn number_bits(&self, literal: Literal, scalar: Scalar, ty: Type) -> Result<u128> {
        match scalar {
            Scalar::Float(format) => self.float_bits(literal, format, ty),
            Scalar::Integer { width, signedness } => {
                let signedness = if ty == Type::INDEX { Signedness::Signed } else { signedness };
                let magnitude = self.magnitude(literal);
                let fits = |&magnitude: &u128| fits(literal.negative, magnitude, width, signedness);
                let magnitude = magnitude.filter(fits).ok_or_else(|| self.misfit(literal, ty))?;
                Ok(if literal.negative { magnitude.wrapping_neg() } else { magnitude })
            }
        }
    }

    /// The bits of an integer of any width.
    pub(super) fn wide_number(&self, literal: Literal, ty: Type) -> Result<WideInt> {
        let digits = self.text(literal.digits);
        let parse = |(width, sign)| WideInt::parse(literal.negative, digits, width, sign);
        ty.as_integer(self.ctx).and_then(parse).ok_or_else(|| self.misfit(literal, ty))
    }

    #[inline]
    fn magnitude(&self, literal: Literal) -> Option<u128> {
        let digits = self.text(literal.digits);
        if let Ok(small) = digits.parse::<u64>() {
            return Some(small.into());
        }
        let hex = digits.strip_prefix("0x");
        hex.map_or_else(|| digits.parse(), |hex| u128::from_str_radix(hex, 16)).ok()
    }

    fn float_bits(&self, literal: Literal, format: FloatFormat, ty: Type) -> Result<u128> {
        let digits = self.text(literal.digits);
        if literal.digits.kind == TokenKind::Float {
            return Ok(format.parse_decimal(literal.negative, digits));
        }
        if !digits.starts_with("0x") {
            let message = format!("a float needs a decimal point, as in '{digits}.0'");
            return Err(self.error_at(literal.start, message));
        }
        let fits =
            |&bits: &u128| fits(literal.negative, bits, format.width(), Signedness::Unsigned);
        self.magnitude(literal).filter(fits).ok_or_else(|| self.misfit(literal, ty))
    }

    #[cold]
    fn misfit(&self, literal: Literal, ty: Type) -> Error {
        let text: String =
            self.source[literal.start..literal.digits.end].chars().take(60).collect();
        self.error_at(literal.start, format!("'{}' has no value {text}", ty.display(self.ctx)))
    }
}

/// Whether an integer type has the value. A signless one has both the signed and the unsigned
/// range. As in MLIR, none has `-0`.
#[inline]
fn fits(negative: bool, magnitude: u128, width: u32, signedness: Signedness) -> bool {
    let length = |value: u128| u128::BITS - value.leading_zeros();
    match (negative, signedness) {
        (true, Signedness::Unsigned) => false,
        (true, _) => magnitude != 0 && length(magnitude - 1) < width,
        (false, Signedness::Signed) => length(magnitude) < width.max(1),
        (false, _) => length(magnitude) <= width,
    }
}
