//! A number of any supported type, and how to read it.

use num_complex::Complex64;
use ods_ir::number::FloatFormat;
use ods_ir::{Context, Result, Type, TypeKind, bail};

/// The bits of one number, as they lie in little-endian memory. A [`ScalarType`] gives them a
/// meaning. Bits past the type's width are zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scalar(pub u128);

/// A type whose values fit in a [`Scalar`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScalarType {
    /// An integer of this many bits, at most 128. `index` has 64.
    Integer(u8),
    /// A float of at most 64 bits.
    Float(FloatFormat),
    /// Two such floats, the real part first.
    Complex(FloatFormat),
}

/// An integer or a float as its bits, for ops that depend on the width.
#[derive(Clone, Copy, Debug)]
pub struct Bits {
    /// The bits, zero-extended.
    pub value: u128,
    /// How many there are.
    pub width: u32,
}

impl Bits {
    /// The value with the top bit as a sign.
    #[inline]
    pub fn signed(self) -> i128 {
        let spare = 128 - self.width;
        self.value.unbounded_shl(spare).cast_signed().unbounded_shr(spare)
    }
}

impl ScalarType {
    /// `index`
    pub const INDEX: Self = Self::Integer(64);

    /// The type itself, or the type of its elements.
    pub fn of(ctx: &Context, ty: Type) -> Result<Self> {
        let float = |ty: Type| ty.as_float(ctx).filter(|format| format.width() <= 64);
        let element = ty.element_type(ctx);
        let found = match *element.kind(ctx) {
            TypeKind::Index => Some(Self::INDEX),
            TypeKind::Integer { width: width @ ..=128, .. } => Some(Self::Integer(width as u8)),
            TypeKind::Complex(part) => float(part).map(Self::Complex),
            _ => float(element).map(Self::Float),
        };
        let Some(found) = found else {
            bail!(
                "cannot compute with {}: only integers of up to 128 bits, floats of up to 64 and \
                 complex numbers of those floats have values",
                element.display(ctx)
            )
        };
        Ok(found)
    }

    /// The number of bits that have a meaning.
    #[inline]
    pub fn width(self) -> u32 {
        match self {
            Self::Integer(width) => width.into(),
            Self::Float(format) => format.width(),
            Self::Complex(format) => 2 * storage_bits(format.width()),
        }
    }

    /// The bytes that a value takes in memory: 1, 2, 4, 8 or 16.
    #[inline]
    pub fn bytes(self) -> usize {
        storage_bits(self.width()) as usize / 8
    }

    /// Whether every bit of those bytes has a meaning, so that dense elements hold the same bytes.
    pub fn fills_its_bytes(self) -> bool {
        match self {
            Self::Complex(format) => Self::Float(format).fills_its_bytes(),
            _ => self.width() == storage_bits(self.width()),
        }
    }

    /// The value of these bits, cut to the width.
    #[inline]
    pub fn wrap(self, bits: u128) -> Scalar {
        Scalar(bits & u128::MAX.unbounded_shr(128 - self.width()))
    }

    /// A value's bits with their width.
    #[inline]
    pub fn bits(self, value: Scalar) -> Bits {
        Bits { value: value.0, width: self.width() }
    }

    /// A value as a real number. Integers are signed, and an imaginary part is dropped.
    #[inline]
    pub fn real(self, value: Scalar) -> f64 {
        match self {
            Self::Float(format) => format.to_f64(value.0),
            _ => self.complex(value).re,
        }
    }

    /// The nearest value to a real number.
    #[inline]
    pub fn nearest(self, value: f64) -> Scalar {
        match self {
            Self::Float(format) => Scalar(format.from_f64(value)),
            _ => self.nearest_complex(value.into()),
        }
    }

    /// A value as a complex number.
    pub fn complex(self, value: Scalar) -> Complex64 {
        match self {
            Self::Integer(_) => (self.bits(value).signed() as f64).into(),
            Self::Float(format) => format.to_f64(value.0).into(),
            Self::Complex(format) => {
                let [re, im] = value.parts(format).map(|part| format.to_f64(part.0));
                Complex64 { re, im }
            }
        }
    }

    /// The nearest value to a complex number.
    pub fn nearest_complex(self, value: Complex64) -> Scalar {
        match self {
            Self::Integer(_) => self.wrap((value.re.round_ties_even() as i128).cast_unsigned()),
            Self::Float(format) => Scalar(format.from_f64(value.re)),
            Self::Complex(format) => {
                Scalar::from_parts(format, [value.re, value.im].map(|x| Scalar(format.from_f64(x))))
            }
        }
    }
}

impl Scalar {
    /// The real and the imaginary part of a complex number.
    pub fn parts(self, format: FloatFormat) -> [Self; 2] {
        [ScalarType::Float(format).wrap(self.0), Self(self.0 >> storage_bits(format.width()))]
    }

    /// The complex number with this real and imaginary part.
    pub fn from_parts(format: FloatFormat, [re, im]: [Self; 2]) -> Self {
        Self(re.0 | im.0 << storage_bits(format.width()))
    }
}

#[inline]
fn storage_bits(width: u32) -> u32 {
    width.next_power_of_two().max(8)
}
