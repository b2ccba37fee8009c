//! The `arith` dialect: constants, arithmetic, comparisons and casts, on scalars and on each
//! element of vectors and tensors.

mod cast;
mod compare;
mod constant;
mod flags;
mod float;
mod integer;
mod rounding;

pub use cast::*;
pub use compare::*;
pub use constant::{ConstantOp, materialize};
pub use flags::{FastMath, Overflow, RoundingMode};
pub use float::*;
pub use integer::*;

/// The `arith` dialect.
#[ods_macros::dialect(name = "arith", materialize = materialize)]
pub struct Arith;
