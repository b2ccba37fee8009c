//! The `math` dialect: functions of floats and integers beyond arithmetic.

mod expand_ctlz;
mod float;
mod integer;

pub use expand_ctlz::{EXPAND_CTLZ, expand_ctlz};
pub use float::*;
pub use integer::*;

use crate::arith::{Arith, materialize};

/// The `math` dialect.
#[ods_macros::dialect(name = "math", requires(Arith), materialize = materialize)]
pub struct Math;
