//! Affine expressions, maps and integer sets that parse, simplify and print as in MLIR.
//!
//! Operators simplify as they build. They return a [`Result`], because an expression may not
//! outgrow [`MAX_DEPTH`] or [`MAX_NODES`]. Constants that would overflow are left unfolded.
//!
//! ```
//! use ods_affine::{AffineExpr, AffineMap};
//!
//! let window = ((AffineExpr::Dim(0) * AffineExpr::Symbol(0))? + AffineExpr::Dim(1))?;
//! let map = AffineMap::new(2, 1, [window]);
//! assert_eq!(map, "(i, k)[stride] -> (i * stride + k)".parse()?);
//!
//! let bound = map.bind_symbols(&[2])?;
//! assert_eq!(bound.to_string(), "(d0, d1) -> (d0 * 2 + d1)");
//! assert_eq!(bound.results()[0].evaluate(&[3, 1], &[]), Some(7));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod expr;
mod flatten;
mod fold;
mod map;
mod parse;
mod print;
mod range;
mod set;

pub use expr::{AffineExpr, Binary, BinaryOp, MAX_DEPTH, MAX_NODES, Result, TooComplex};
pub use flatten::LinearForm;
pub use map::AffineMap;
pub use parse::{Lookup, ParseError};
pub use range::ValueRange;
pub use set::{Constraint, IntegerSet};
