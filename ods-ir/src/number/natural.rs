//! The little arithmetic on unbounded natural numbers that decimal text needs.

use smallvec::SmallVec;

/// Base-2^64 digits, least significant first, with no zero at the top.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Natural(SmallVec<[u64; 4]>);

impl Natural {
    pub fn from_limbs(limbs: impl IntoIterator<Item = u64>) -> Self {
        let mut number = Self(limbs.into_iter().collect());
        number.trim();
        number
    }

    pub fn from_u128(value: u128) -> Self {
        Self::from_limbs([value as u64, (value >> 64) as u64])
    }

    fn trim(&mut self) {
        while self.0.last() == Some(&0) {
            self.0.pop();
        }
    }

    pub fn limb(&self, index: usize) -> u64 {
        self.0.get(index).copied().unwrap_or(0)
    }

    pub fn low_u128(&self) -> u128 {
        u128::from(self.limb(1)) << 64 | u128::from(self.limb(0))
    }

    pub fn bit_length(&self) -> u32 {
        self.0.last().map_or(0, |top| self.0.len() as u32 * 64 - top.leading_zeros())
    }

    /// `self = self * factor + addend`
    pub fn multiply_add(&mut self, factor: u64, addend: u64) {
        let mut carry = addend;
        for limb in &mut self.0 {
            (*limb, carry) = limb.carrying_mul(factor, carry);
        }
        if carry != 0 {
            self.0.push(carry);
        }
    }

    /// Divides in place and returns the remainder.
    fn divide(&mut self, divisor: u64) -> u64 {
        let mut remainder = 0;
        for limb in self.0.iter_mut().rev() {
            let dividend = u128::from(remainder) << 64 | u128::from(*limb);
            let quotient = (dividend / u128::from(divisor)) as u64;
            remainder = limb.wrapping_sub(quotient.wrapping_mul(divisor));
            *limb = quotient;
        }
        self.trim();
        remainder
    }

    /// Multiplies by `base ^ exponent`, rounding down. Returns whether anything was lost.
    pub fn scale(&mut self, base: u64, exponent: i32) -> bool {
        let most_at_once = 63 / base.next_power_of_two().ilog2();
        let (mut left, mut inexact) = (exponent.unsigned_abs(), false);
        while left > 0 {
            let step = left.min(most_at_once);
            if exponent > 0 {
                self.multiply_add(base.pow(step), 0);
            } else {
                inexact |= self.divide(base.pow(step)) != 0;
            }
            left -= step;
        }
        inexact
    }

    pub fn write_decimal(mut self, out: &mut String) {
        const GROUP: usize = 19;
        let mut groups = SmallVec::<[u64; 4]>::new();
        while self.0.len() > 1 {
            groups.push(self.divide(10u64.pow(GROUP as u32)));
        }
        let mut buffer = itoa::Buffer::new();
        out.push_str(buffer.format(self.limb(0)));
        for &group in groups.iter().rev() {
            let digits = buffer.format(group);
            out.extend(std::iter::repeat_n('0', GROUP - digits.len()));
            out.push_str(digits);
        }
    }
}
