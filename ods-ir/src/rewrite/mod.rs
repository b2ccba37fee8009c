//! Changing IR: patterns, folding, common subexpressions and passes.

mod constants;
mod cse;
mod driver;
mod equivalence;
mod fold;
mod pass;

pub use cse::{CSE, cse};
pub use driver::{CANONICALIZE, Canonicalization, Patterns, canonicalize};
pub use pass::{Pass, PassOption, PassOptions, PassRun};
