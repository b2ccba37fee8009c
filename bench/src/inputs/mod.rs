//! The inputs. Each is the same on every run.

pub mod extremes;
pub mod ir;
pub mod kernels;
pub mod macro_ops;
pub mod specs;
