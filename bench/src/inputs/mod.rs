//! The inputs. Each is the same on every run.

pub mod ir;
pub mod macro_ops;
pub mod specs;
