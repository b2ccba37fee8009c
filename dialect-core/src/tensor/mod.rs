//! The `tensor` dialect: making, reading, slicing and reshaping tensors.

mod access;
mod cast;
mod create;
mod pad;
mod reshape;
mod slice;

pub use access::*;
pub use cast::*;
pub use create::*;
pub use pad::*;
pub use reshape::*;
pub use slice::*;

use crate::arith::{Arith, materialize};

/// The `tensor` dialect.
#[ods_macros::dialect(name = "tensor", requires(Arith), materialize = materialize)]
pub struct Tensor;
