//! The tests that cross crates, in one binary so that they link once.

mod equivalence;
mod files;
mod folding;
mod interfaces;
mod limits;
mod linalg;
mod macro_dialect;
mod mutation;
mod op_macro;
mod parametric;
mod random_text;
mod running;
mod structured;
mod supported_ops;
mod tutorial;
mod transforms;
mod ui;
mod vectorize;
