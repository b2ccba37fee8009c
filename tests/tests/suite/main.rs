//! The tests that cross crates, in one binary so that they link once.

mod files;
mod folding;
mod interfaces;
mod macro_dialect;
mod op_macro;
mod parametric;
mod structured;
mod supported_ops;
mod ui;
