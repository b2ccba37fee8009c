//! A thin IR whose text is MLIR's.

mod error;

pub use error::{Error, Note, Position, Result};
