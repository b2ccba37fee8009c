//! Checking that IR is well formed.

mod accepted;
mod dominators;
mod local;
mod rules;
mod tree;

pub(crate) use accepted::Accepted;
pub(crate) use dominators::Dominators;
pub(crate) use local::{check_operands, check_parts, check_whole};
