//! The bit layouts of MLIR's float types, and rounding into them.

use std::ops::Range;

/// Which bit patterns are not numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Specials {
    /// The greatest exponent holds the infinities and the NaNs.
    Ieee,
    /// There is no infinity, and all ones is NaN.
    NanIsAllOnes,
    /// There is no infinity, and the pattern of negative zero is NaN.
    NanIsNegativeZero,
    /// Every pattern is a number.
    FiniteOnly,
}

struct Layout {
    name: &'static str,
    width: u32,
    exponent_bits: u32,
    fraction_bits: u32,
    bias: i32,
    specials: Specials,
}

macro_rules! formats {
    ($($variant:ident $name:literal $width:literal $exponent:literal $fraction:literal $bias:literal $specials:ident,)*) => {
        /// A float type. Values are held as their bits, in the low end of a `u128`.
        ///
        /// ```
        /// use ods_ir::number::FloatFormat;
        ///
        /// let bits = FloatFormat::F16.from_f64(0.1);
        /// assert_eq!((bits, FloatFormat::F16.to_f64(bits)), (0x2E66, 0.0999755859375));
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum FloatFormat {
            $(#[doc = concat!("`", $name, "`")] $variant,)*
        }

        impl FloatFormat {
            /// Every format, in the order of the variants.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The format with this name in MLIR.
            pub fn from_name(name: &str) -> Option<Self> {
                match name {
                    $($name => Some(Self::$variant),)*
                    _ => None,
                }
            }

            #[inline]
            const fn layout(self) -> &'static Layout {
                match self {
                    $(Self::$variant => &Layout {
                        name: $name,
                        width: $width,
                        exponent_bits: $exponent,
                        fraction_bits: $fraction,
                        bias: $bias,
                        specials: Specials::$specials,
                    },)*
                }
            }
        }
    };
}

formats! {
    //                            width exponent fraction bias
    F16           "f16"           16    5        10       15    Ieee,
    BF16          "bf16"          16    8        7        127   Ieee,
    F32           "f32"           32    8        23       127   Ieee,
    F64           "f64"           64    11       52       1023  Ieee,
    F80           "f80"           80    15       63       16383 Ieee,
    F128          "f128"          128   15       112      16383 Ieee,
    TF32          "tf32"          19    8        10       127   Ieee,
    F8E5M2        "f8E5M2"        8     5        2        15    Ieee,
    F8E4M3        "f8E4M3"        8     4        3        7     Ieee,
    F8E3M4        "f8E3M4"        8     3        4        3     Ieee,
    F8E4M3FN      "f8E4M3FN"      8     4        3        7     NanIsAllOnes,
    F8E5M2FNUZ    "f8E5M2FNUZ"    8     5        2        16    NanIsNegativeZero,
    F8E4M3FNUZ    "f8E4M3FNUZ"    8     4        3        8     NanIsNegativeZero,
    F8E4M3B11FNUZ "f8E4M3B11FNUZ" 8     4        3        11    NanIsNegativeZero,
    F8E8M0FNU     "f8E8M0FNU"     8     8        0        127   NanIsAllOnes,
    F6E2M3FN      "f6E2M3FN"      6     2        3        1     FiniteOnly,
    F6E3M2FN      "f6E3M2FN"      6     3        2        3     FiniteOnly,
    F4E2M1FN      "f4E2M1FN"      4     2        1        1     FiniteOnly,
}

/// A float without its sign, apart from any layout.
#[derive(Clone, Copy)]
pub(super) enum Magnitude {
    /// `significand * 2 ^ exponent`
    Finite {
        significand: u128,
        exponent: i32,
    },
    Infinite,
    /// The fraction bits, at the top end.
    Nan {
        payload: u128,
    },
}

const fn ones(count: u32) -> u128 {
    (1 << count) - 1
}

impl FloatFormat {
    /// The type's name in MLIR.
    pub const fn name(self) -> &'static str {
        self.layout().name
    }

    /// The number of bits in a value.
    #[inline]
    pub const fn width(self) -> u32 {
        self.layout().width
    }

    /// The number of significant bits, the leading one included.
    pub const fn precision(self) -> u32 {
        self.layout().fraction_bits + 1
    }

    /// The bits of a decimal literal. As in MLIR, it is read as an `f64` and then rounded.
    /// A text that is no number gives NaN.
    pub(crate) fn parse_decimal(self, negative: bool, digits: &str) -> u128 {
        let value = digits.parse().unwrap_or(f64::NAN);
        self.from_f64(if negative { -value } else { value })
    }

    /// The bits of the nearest value, ties to even. What is too large becomes infinity, or else
    /// NaN, or else the greatest value, whichever the format has.
    #[inline]
    pub fn from_f64(self, value: f64) -> u128 {
        match self {
            Self::F64 => value.to_bits().into(),
            Self::F32 => (value as f32).to_bits().into(),
            _ => self.narrow(value.to_bits()),
        }
    }

    /// The bits of the value nearest to an integer.
    pub fn from_integer(self, negative: bool, magnitude: u128) -> u128 {
        self.encode(negative, Magnitude::Finite { significand: magnitude, exponent: 0 })
    }

    /// The value of these bits, which is exact for every format but `f80` and `f128`.
    #[inline]
    pub fn to_f64(self, bits: u128) -> f64 {
        match self {
            Self::F64 => f64::from_bits(bits as u64),
            Self::F32 => f32::from_bits(bits as u32).into(),
            _ => f64::from_bits(self.widen(bits)),
        }
    }

    /// Whether the value is finite, and neither zero nor subnormal.
    pub fn is_normal(self, bits: u128) -> bool {
        let leading_one = 1 << self.layout().fraction_bits;
        matches!(self.decode(bits).1, Magnitude::Finite { significand, .. } if significand >= leading_one)
    }

    /// For an IEEE format that is narrower than `f64`: how many fraction bits it lacks, what `f64`
    /// adds to its exponent field, and its normal magnitudes. Those convert by a shift.
    #[inline]
    fn within_f64(self) -> Option<(u32, u64, Range<u64>)> {
        let &Layout { width, exponent_bits, fraction_bits, bias, specials, .. } = self.layout();
        (specials == Specials::Ieee && width < 64).then(|| {
            let normal = 1 << fraction_bits..((1 << exponent_bits) - 1) << fraction_bits;
            (52 - fraction_bits, ((1023 - bias) as u64) << 52, normal)
        })
    }

    fn narrow(self, bits: u64) -> u128 {
        if let Some((lacking, rebias, normal)) = self.within_f64() {
            let magnitude = bits & u64::MAX >> 1;
            let exact = magnitude.saturating_sub(rebias);
            let rounded = (exact + (exact >> lacking & 1) + (1 << (lacking - 1)) - 1) >> lacking;
            if magnitude == 0 || (exact >> lacking >= normal.start && rounded < normal.end) {
                return (bits >> 63 << (self.width() - 1) | rounded).into();
            }
        }
        Self::F64.convert(bits.into(), self)
    }

    fn widen(self, bits: u128) -> u64 {
        if let Some((lacking, rebias, normal)) = self.within_f64() {
            let sign = (bits as u64) >> (self.width() - 1) << 63;
            match bits as u64 & ((1 << (self.width() - 1)) - 1) {
                0 => return sign,
                magnitude if normal.contains(&magnitude) => {
                    return sign | ((magnitude << lacking) + rebias);
                }
                _ => {}
            }
        }
        self.convert(bits, Self::F64) as u64
    }

    pub(super) fn convert(self, bits: u128, target: Self) -> u128 {
        let (negative, magnitude) = self.decode(bits);
        target.encode(negative, magnitude)
    }

    /// `f8E8M0FNU` is a bare exponent: it has no sign, no zero and no subnormal values.
    fn is_bare_exponent(self) -> bool {
        self == Self::F8E8M0FNU
    }

    /// The sign, and the rest of the value.
    pub(super) fn decode(self, bits: u128) -> (bool, Magnitude) {
        let &Layout { width, exponent_bits, fraction_bits, bias, specials, .. } = self.layout();
        let negative = !self.is_bare_exponent() && bits >> (width - 1) & 1 == 1;
        let fraction = bits & ones(fraction_bits);
        let biased = bits >> (fraction_bits + u32::from(self == Self::F80)) & ones(exponent_bits);
        let at_top = biased == ones(exponent_bits);
        let has_leading_one = match self {
            Self::F80 => bits >> fraction_bits & 1 == 1,
            _ => biased != 0 || self.is_bare_exponent(),
        };
        let nan = Magnitude::Nan { payload: fraction << (127 - fraction_bits) << 1 };
        let magnitude = match specials {
            _ if biased != 0 && !has_leading_one => nan,
            Specials::Ieee if at_top && fraction == 0 => Magnitude::Infinite,
            Specials::Ieee if at_top => nan,
            Specials::NanIsAllOnes if at_top && fraction == ones(fraction_bits) => nan,
            Specials::NanIsNegativeZero if negative && biased == 0 && fraction == 0 => nan,
            _ => Magnitude::Finite {
                significand: u128::from(has_leading_one) << fraction_bits | fraction,
                exponent: (biased as i32).max(self.least_biased()) - bias - fraction_bits as i32,
            },
        };
        (negative, magnitude)
    }

    /// The exponent field of the least normal value.
    fn least_biased(self) -> i32 {
        i32::from(!self.is_bare_exponent())
    }

    pub(super) fn encode(self, negative: bool, magnitude: Magnitude) -> u128 {
        let &Layout { width, exponent_bits, fraction_bits, specials, .. } = self.layout();
        let all_ones = ones(exponent_bits + fraction_bits);
        let infinity = all_ones - ones(fraction_bits);
        let (unsigned, is_nan) = match magnitude {
            Magnitude::Finite { significand, exponent } => {
                (self.round(significand, exponent), false)
            }
            Magnitude::Infinite => (u128::MAX, false),
            Magnitude::Nan { payload } => {
                ((payload | 1 << 127) >> 1 >> (127 - fraction_bits), true)
            }
        };
        let sign_bit = 1 << (width - 1);
        let mut bits = match specials {
            Specials::Ieee if is_nan => infinity | unsigned,
            Specials::Ieee => unsigned.min(infinity),
            Specials::NanIsNegativeZero if is_nan || unsigned > all_ones => return sign_bit,
            Specials::NanIsNegativeZero if unsigned == 0 => return 0,
            _ if is_nan || (negative && self.is_bare_exponent() && unsigned != 0) => all_ones,
            _ => unsigned.min(all_ones),
        };
        if self == Self::F80 {
            let biased = bits >> fraction_bits;
            bits = (biased << 1 | u128::from(biased != 0)) << fraction_bits
                | bits & ones(fraction_bits);
        }
        if negative && !self.is_bare_exponent() { bits | sign_bit } else { bits }
    }

    /// The exponent and fraction fields of the nearest value, as if the exponent had no upper limit.
    fn round(self, significand: u128, exponent: i32) -> u128 {
        let &Layout { exponent_bits, fraction_bits, bias, .. } = self.layout();
        let Some(top) = significand.checked_ilog2() else { return 0 };
        let biased = (exponent + top as i32 + bias).max(self.least_biased());
        if biased >= 1 << exponent_bits {
            return u128::MAX;
        }
        let kept = match biased - bias - fraction_bits as i32 - exponent {
            excess @ ..=0 => significand << -excess,
            excess @ 1..128 => {
                let (kept, lost) = (significand >> excess, significand & ones(excess as u32));
                kept + u128::from(lost + (kept & 1) > 1 << (excess - 1))
            }
            _ => 0,
        };
        // The leading one adds to the exponent field, so a carry out of the fraction does too.
        (((biased as u128) << fraction_bits) + kept).saturating_sub(1 << fraction_bits)
    }
}
