//! Structured ops: from a declaration, through the checks, to Rust and other outputs.

pub mod model;
