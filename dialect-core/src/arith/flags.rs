//! The attributes that refine what an op may assume or how it rounds.

use ods_macros::enum_def;

use super::Arith;

/// The liberties that a compiler may take with a float op. Folding and running take none.
#[enum_def(dialect = Arith, name = "fastmath", bits, separator = ",")]
pub enum FastMath {
    /// None of them.
    None = 0,
    /// Regroup operations.
    Reassoc = 1,
    /// Assume that no value is NaN.
    Nnan = 2,
    /// Assume that no value is infinite.
    Ninf = 4,
    /// Ignore the sign of zero.
    Nsz = 8,
    /// Multiply by a reciprocal in place of dividing.
    Arcp = 16,
    /// Fuse operations.
    Contract = 32,
    /// Approximate functions.
    Afn = 64,
    /// All of them.
    Fast = 127,
}

/// The ways in which an integer op promises not to wrap.
#[enum_def(dialect = Arith, name = "overflow", bits, separator = ", ")]
pub enum Overflow {
    /// It may wrap.
    None = 0,
    /// Not as a signed number.
    Nsw = 1,
    /// Not as an unsigned number.
    Nuw = 2,
}

/// Which neighbour stands for a value that a float type lacks.
#[enum_def(width = 32)]
pub enum RoundingMode {
    /// The nearer, or in a tie the even one.
    ToNearestEven = 0,
    /// The lesser.
    Downward,
    /// The greater.
    Upward,
    /// The one nearer to zero.
    TowardZero,
    /// The nearer, or in a tie the one farther from zero.
    ToNearestAway,
}
