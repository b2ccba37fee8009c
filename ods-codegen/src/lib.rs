//! The op models of ods, with their checks and emitters.
//!
//! Front ends (`ods-macros`, `ods-yaml-gen`) only read. This crate knows no files, cargo or YAML.

pub mod naming;
pub mod suggest;
#[cfg(any(feature = "macros", feature = "structured"))]
mod summary;

#[cfg(feature = "structured")]
pub mod structured;

#[cfg(feature = "macros")]
mod attr_constraint;
#[cfg(feature = "macros")]
pub mod errors;
#[cfg(feature = "macros")]
mod format;
#[cfg(feature = "macros")]
pub mod tokens;

#[cfg(feature = "macros")]
pub mod dialect;
#[cfg(feature = "macros")]
pub mod interface;
#[cfg(feature = "macros")]
pub mod op;
#[cfg(feature = "macros")]
pub mod parametric;
