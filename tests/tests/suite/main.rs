//! The tests that cross crates, in one binary so that they link once.

mod files;
mod parametric;
