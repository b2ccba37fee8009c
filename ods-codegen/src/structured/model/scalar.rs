//! Scalar types, numbers, and bounds on element types.

use std::fmt;

/// An element type that a spec can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScalarType {
    /// A signless integer of 1 to 64 bits.
    Integer(u8),
    /// `f16`
    F16,
    /// `bf16`
    BF16,
    /// `f32`
    F32,
    /// `f64`
    F64,
    /// `index`
    Index,
}

impl ScalarType {
    /// `i1`, the type of conditions.
    pub(crate) const BOOL: Self = Self::Integer(1);
    /// `i64`, the type of an integer that nothing else gives a type to.
    pub const I64: Self = Self::Integer(64);

    /// The type that IR writes as `name`.
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "f16" => Self::F16,
            "bf16" => Self::BF16,
            "f32" => Self::F32,
            "f64" => Self::F64,
            "index" => Self::Index,
            _ => {
                let width =
                    name.strip_prefix('i').filter(|width| !width.starts_with(['0', '+']))?;
                Self::Integer(width.parse().ok().filter(|&width| width <= 64)?)
            }
        })
    }

    /// The four type variables that OpDSL reserves for fixed types.
    pub(crate) const RESERVED: [(&str, Self); 4] =
        [("I32", Self::Integer(32)), ("I64", Self::I64), ("F32", Self::F32), ("F64", Self::F64)];

    /// The type that the type variable `name` always stands for in a cast.
    pub fn reserved(name: &str) -> Option<Self> {
        Self::RESERVED.iter().find(|(reserved, _)| *reserved == name).map(|pair| pair.1)
    }

    /// Whether it is a floating-point type.
    pub fn is_float(self) -> bool {
        !matches!(self, Self::Integer(_) | Self::Index)
    }

    /// Whether `number` can be written in this type. A signless integer takes both readings.
    pub fn holds(self, number: Number) -> bool {
        let magnitude = match (self, number) {
            (Self::Integer(width), Number::Integer(value)) => {
                return (-(1_i128 << (width - 1))..1 << width).contains(&value.into());
            }
            (_, Number::Integer(value)) => (value as f64).abs(),
            (_, Number::Float(value)) if self.is_float() => value.abs(),
            (_, Number::Float(_)) => return false,
        };
        match self {
            Self::F16 => magnitude < 65520.0 || !magnitude.is_finite(),
            Self::BF16 | Self::F32 => (magnitude as f32).is_finite() || !magnitude.is_finite(),
            _ => true,
        }
    }
}

impl fmt::Display for ScalarType {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Integer(width) => write!(f, "i{width}"),
            Self::F16 => f.write_str("f16"),
            Self::BF16 => f.write_str("bf16"),
            Self::F32 => f.write_str("f32"),
            Self::F64 => f.write_str("f64"),
            Self::Index => f.write_str("index"),
        }
    }
}

/// A literal. A float may be infinite, or the positive quiet NaN.
#[derive(Clone, Copy, Debug)]
pub enum Number {
    /// Written without a point or an exponent.
    Integer(i64),
    /// Written with one.
    Float(f64),
}

/// Two floats are the same literal if they have the same bits.
impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Integer(a), Self::Integer(b)) => a == b,
            (Self::Float(a), Self::Float(b)) => a.to_bits() == b.to_bits(),
            _ => false,
        }
    }
}

impl Number {
    /// The finite number that `text` writes in decimal.
    pub fn from_decimal(text: &str) -> Option<Self> {
        if !text.contains(['.', 'e', 'E']) {
            return text.parse().ok().map(Self::Integer);
        }
        text.parse().ok().filter(|float: &f64| float.is_finite()).map(Self::Float)
    }

    /// The same number, as a float if `ty` is one.
    pub(crate) fn as_in(self, ty: ScalarType) -> Self {
        match self {
            Self::Integer(value) if ty.is_float() => Self::Float(value as f64),
            _ => self,
        }
    }

    /// The type of a literal that nothing else gives a type to.
    pub(crate) fn default_type(self) -> ScalarType {
        match self {
            Self::Integer(_) => ScalarType::I64,
            Self::Float(_) => ScalarType::F64,
        }
    }
}

/// A finite number is written so that Rust, MLIR and the comprehension language all read it.
impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let text = match self {
            Self::Integer(value) => return value.fmt(f),
            Self::Float(value) if value.is_nan() => return f.write_str("nan"),
            Self::Float(value) => format!("{value:?}"),
        };
        match text.split_once('e') {
            Some((digits, exponent)) if !digits.contains('.') => write!(f, "{digits}.0e{exponent}"),
            _ => f.write_str(&text),
        }
    }
}

/// What the verifier demands of an operand's element type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// Any floating-point type.
    Float,
    /// Any integer type.
    Integer,
    /// This type.
    Exactly(ScalarType),
}
