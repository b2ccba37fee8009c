//! MLIR's spelling of floats.

use std::fmt::Write;

use super::float::{FloatFormat, Magnitude};
use super::natural::Natural;

/// The digits of the short form. It is padded with a zero to seven.
const SHORT_DIGITS: u32 = 6;

/// The most zeros that the long form writes between the point and the digits, or after them.
const MAX_PADDING: i32 = 3;

/// How many decimal digits that many bits hold, by the fraction for log10(2) that MLIR uses.
fn digits_in(bits: u32) -> u32 {
    bits * 59 / 196
}

impl FloatFormat {
    /// Appends a value as MLIR prints it: `1.500000e+00` if that reads back as the same bits,
    /// else with all its digits if they have a point, else as the bits in hexadecimal.
    /// Returns whether it took the last way, which cannot be read without the type.
    pub fn write(self, bits: u128, out: &mut String) -> bool {
        let wrote_decimal = self.write_finite(bits, out, false);
        if !wrote_decimal {
            let digits = self.width().div_ceil(4) as usize;
            _ = write!(out, "0x{bits:0digits$X}");
        }
        !wrote_decimal
    }

    /// As [`write`](Self::write), but only infinities and NaNs are written in hexadecimal.
    pub fn write_decimal(self, bits: u128, out: &mut String) {
        if !self.write_finite(bits, out, true) {
            self.write(bits, out);
        }
    }

    fn write_finite(self, bits: u128, out: &mut String, add_point: bool) -> bool {
        let (negative, Magnitude::Finite { significand, exponent }) = self.decode(bits) else {
            return false;
        };
        let sign = if negative { "-" } else { "" };
        let exact = Exact::new(significand, exponent);
        let short = exact.rounded(SHORT_DIGITS);
        let mut buffer = itoa::Buffer::new();
        if self.encode(negative, short.magnitude()) == bits {
            let digits = buffer.format(short.digits);
            let (first, rest) = digits.split_at(1);
            let power = short.exponent + rest.len() as i32;
            _ = write!(out, "{sign}{first}.{rest:0<6}e{power:+03}");
            return true;
        }

        let precision = 2 + digits_in(self.precision());
        let Decimal { digits, exponent } = exact.rounded(precision);
        let digits = buffer.format(digits);
        let whole = exponent + digits.len() as i32;
        if exponent > MAX_PADDING || whole > precision as i32 || whole <= -MAX_PADDING {
            let (first, rest) = digits.split_at(1);
            _ = write!(out, "{sign}{first}.{rest:0<1}E{:+}", whole - 1);
        } else if whole <= 0 {
            _ = write!(out, "{sign}0.{digits:0>0$}", -exponent as usize);
        } else if exponent < 0 {
            let (whole, fraction) = digits.split_at(whole as usize);
            out.extend([sign, whole, ".", fraction]);
        } else if add_point {
            _ = write!(out, "{sign}{digits:0<0$}.0", whole as usize);
        } else {
            return false;
        }
        true
    }
}

/// `digits * 10 ^ exponent`, with every digit of a binary float.
struct Exact {
    digits: Natural,
    exponent: i32,
}

/// `digits * 10 ^ exponent`, with no zero at the end of the digits.
struct Decimal {
    digits: u128,
    exponent: i32,
}

impl Exact {
    fn new(significand: u128, binary_exponent: i32) -> Self {
        if significand == 0 {
            return Self { digits: Natural::default(), exponent: 0 };
        }
        let zeros = significand.trailing_zeros();
        let power = binary_exponent + zeros as i32;
        let mut digits = Natural::from_u128(significand >> zeros);
        digits.scale(if power < 0 { 5 } else { 2 }, power.abs());
        Self { digits, exponent: power.min(0) }
    }

    /// At most `precision` digits. MLIR first cuts off the digits that an estimate from the bit
    /// length shows to be spare, and rounds only what is left. That is why `0.7 : f32` has no
    /// short form.
    fn rounded(&self, precision: u32) -> Decimal {
        let needed_bits = (precision * 196).div_ceil(59);
        let spare = digits_in(self.digits.bit_length().saturating_sub(needed_bits)) as i32;
        let mut cut = self.digits.clone();
        cut.scale(10, -spare);

        let mut decimal = Decimal { digits: cut.low_u128(), exponent: self.exponent + spare };
        let length = decimal.digits.checked_ilog10().map_or(0, |log| log + 1);
        if length > precision {
            let unit = 10u128.pow(length - precision);
            decimal.digits = (decimal.digits + unit / 2) / unit;
            decimal.exponent += (length - precision) as i32;
        }
        while decimal.digits != 0 && decimal.digits.is_multiple_of(10) {
            decimal.digits /= 10;
            decimal.exponent += 1;
        }
        decimal
    }
}

impl Decimal {
    /// Enough leading bits for any format, with the lowest set if any further bit is.
    fn magnitude(&self) -> Magnitude {
        const KEPT_BITS: i32 = 120;
        let mut number = Natural::from_u128(self.digits);
        // Dividing by five costs less than three bits.
        let headroom = if self.exponent < 0 { KEPT_BITS - 3 * self.exponent } else { 0 };
        number.scale(2, headroom);
        let mut inexact = number.scale(5, self.exponent);
        let excess = (number.bit_length() as i32 - KEPT_BITS).max(0);
        inexact |= number.scale(2, -excess);
        Magnitude::Finite {
            significand: number.low_u128() | u128::from(inexact),
            exponent: self.exponent - headroom + excess,
        }
    }
}
