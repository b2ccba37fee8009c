//! Ops that are declared field by field: the model, its checks and its emitter.

mod check;
mod emit;
mod format;
mod infer;
mod model;
#[cfg(test)]
mod tests;
mod traits;

pub use emit::{emit_family, emit_op, emit_placeholder};
pub use model::{
    Arguments, Arity, AttrField, Callee, Class, Field, Fields, Handle, Hook, Kind, OpSpec,
    RegionField, Syntax, TraitUse,
};
