//! A thin IR whose text is MLIR's.

mod error;
pub mod number;

pub use error::{Error, Note, Position, Result};
