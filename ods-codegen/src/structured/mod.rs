//! Structured ops: from a declaration, through the checks, to Rust and other outputs.
//!
//! A front end fills an [`OpDecl`](decl::OpDecl), using [`syntax`] for the parts that are text.
//! [`check`] turns declarations into [`StructuredOp`](model::StructuredOp)s, which [`emit`] writes.

mod check;
pub mod decl;
mod diagnostic;
pub mod emit;
pub mod limits;
pub mod model;
pub mod syntax;

pub use check::check;
pub use diagnostic::{Diagnostic, Diagnostics, Severity, Span, Spanned, counted};
