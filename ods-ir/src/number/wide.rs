//! Integers of any width.

use super::natural::Natural;

/// How the bits of an integer type are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Signedness {
    /// `i32`: each op decides. Values print as signed.
    Signless,
    /// `si32`
    Signed,
    /// `ui32`
    Unsigned,
}

/// The bits of an integer of any width, in two's complement. Up to 256 bits do not allocate.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct WideInt {
    width: u32,
    bits: Natural,
}

impl WideInt {
    /// The low `width` bits of the number with these base-2^64 digits.
    fn truncated(width: u32, limb: impl Fn(usize) -> u64) -> Self {
        let limbs = (0..width.div_ceil(64)).map(|index| {
            limb(index as usize) & (u64::MAX >> 64u32.saturating_sub(width - index * 64))
        });
        Self { width, bits: Natural::from_limbs(limbs) }
    }

    /// `value`, sign-extended or cut to `width` bits.
    pub fn from_i64(value: i64, width: u32) -> Self {
        Self::truncated(width, |index| if index == 0 { value } else { value >> 63 } as u64)
    }

    /// The low `width` bits of little-endian bytes.
    pub fn from_le_bytes(bytes: &[u8], width: u32) -> Self {
        Self::truncated(width, |index| {
            let chunk = bytes.chunks(8).nth(index).unwrap_or_default();
            chunk.iter().rfold(0, |limb, &byte| limb << 8 | u64::from(byte))
        })
    }

    /// Reads decimal or `0x` digits. `None` if the type has no such value. A signless type takes
    /// both the signed and the unsigned range. As in MLIR, no type takes `-0`.
    pub fn parse(negative: bool, literal: &str, width: u32, sign: Signedness) -> Option<Self> {
        let (digits, radix) = literal.strip_prefix("0x").map_or((literal, 10), |hex| (hex, 16));
        let mut bits = Natural::default();
        for digit in digits.chars() {
            bits.multiply_add(radix.into(), digit.to_digit(radix)?.into());
            if bits.bit_length() > width {
                return None;
            }
        }
        let magnitude = Self { width, bits };
        let value = if negative { magnitude.negated() } else { magnitude };
        let fits = match sign {
            Signedness::Signless => !negative || value.top_bit(),
            Signedness::Signed => negative == value.top_bit(),
            Signedness::Unsigned => !negative,
        };
        fits.then_some(value)
    }

    /// The bits as little-endian bytes, as few as hold the width.
    pub fn le_bytes(&self) -> impl Iterator<Item = u8> {
        let bytes = (0..).flat_map(|index| self.bits.limb(index).to_le_bytes());
        bytes.take(self.width.div_ceil(8) as usize)
    }

    /// The value, if it fits. `signed` says whether the top bit is a sign.
    pub fn to_i64(&self, signed: bool) -> Option<i64> {
        let (negative, magnitude) = self.sign_and_magnitude(signed);
        let magnitude = (magnitude.bit_length() <= 64).then(|| i128::from(magnitude.limb(0)))?;
        i64::try_from(if negative { -magnitude } else { magnitude }).ok()
    }

    /// Appends the value in decimal. `signed` says whether the top bit is a sign.
    pub fn write(&self, signed: bool, out: &mut String) {
        let (negative, magnitude) = self.sign_and_magnitude(signed);
        if negative {
            out.push('-');
        }
        magnitude.write_decimal(out);
    }

    fn sign_and_magnitude(&self, signed: bool) -> (bool, Natural) {
        let negative = signed && self.top_bit();
        (negative, if negative { self.negated().bits } else { self.bits.clone() })
    }

    fn top_bit(&self) -> bool {
        self.width > 0 && self.bits.bit_length() == self.width
    }

    fn negated(&self) -> Self {
        let mut inverted = Self::truncated(self.width, |index| !self.bits.limb(index)).bits;
        inverted.multiply_add(1, 1);
        Self::truncated(self.width, |index| inverted.limb(index))
    }
}
