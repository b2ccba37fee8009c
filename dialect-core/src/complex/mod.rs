//! The `complex` dialect: making complex numbers, taking them apart, and functions of them.

mod functions;
mod parts;

pub use functions::*;
pub use parts::*;

use crate::arith::Arith;

/// The `complex` dialect.
#[ods_macros::dialect(name = "complex", requires(Arith), materialize = materialize)]
pub struct Complex;

type FloatComplex = ods_ir::constraint::ComplexOf<ods_ir::constraint::AnyFloat>;
