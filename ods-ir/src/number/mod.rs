//! Numbers that Rust has no type for: MLIR's float formats, and integers of any width.

mod decimal;
mod float;
mod natural;
#[cfg(test)]
mod tests;
mod wide;

pub use float::FloatFormat;
pub use wide::{Signedness, WideInt};
