//! The outcomes of casts, which round in their own ways.

use super::RoundingMode;
use crate::scalar::{Fault, Number, Scalar, ScalarType};

/// An integer that becomes a float. Going through `f64` would round twice.
pub(super) struct Whole {
    pub negative: bool,
    pub magnitude: u128,
}

impl Number for Whole {
    fn to_scalar(self, ty: ScalarType) -> Result<Scalar, Fault> {
        let ScalarType::Float(format) = ty else { return Err(Fault::Poison) };
        Ok(Scalar(format.from_integer(self.negative, self.magnitude)))
    }
}

/// A float that becomes an integer.
pub(super) struct Truncated {
    pub value: f64,
    pub signed: bool,
}

impl Number for Truncated {
    fn to_scalar(self, ty: ScalarType) -> Result<Scalar, Fault> {
        let (whole, count) = (self.value.trunc(), 2f64.powi(ty.width() as i32));
        let least = if self.signed { -count / 2.0 } else { 0.0 };
        let bits = if self.signed { (whole as i128).cast_unsigned() } else { whole as u128 };
        if (least..least + count).contains(&whole) { Ok(ty.wrap(bits)) } else { Err(Fault::Poison) }
    }
}

/// A float that becomes a narrower one.
pub(super) struct Rounded {
    pub value: f64,
    pub mode: Option<RoundingMode>,
}

impl Number for Rounded {
    fn to_scalar(self, ty: ScalarType) -> Result<Scalar, Fault> {
        let Self { value, mode } = self;
        let exact = value.abs();
        let nearest = ty.nearest(exact);
        let mode = mode.filter(|_| value.is_finite() && ty.real(nearest) != exact);
        let (None | Some(RoundingMode::ToNearestEven)) = mode else {
            // The bits of positive floats count up with their values.
            let is_below = ty.real(nearest) < exact;
            let below = Scalar(nearest.0.saturating_sub((!is_below).into()));
            let [below, above] = [below, ty.wrap(below.0 + 1)].map(|bits| ty.real(bits));
            let above = if above > below { above } else { f64::INFINITY };
            let grows = match mode {
                Some(RoundingMode::Upward) => value > 0.0,
                Some(RoundingMode::Downward) => value < 0.0,
                Some(RoundingMode::ToNearestAway) => !is_below || exact - below == above - exact,
                _ => false,
            };
            return Ok(ty.nearest(if grows { above } else { below }.copysign(value)));
        };
        Ok(ty.nearest(value))
    }
}
