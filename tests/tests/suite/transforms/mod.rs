//! The transforms of structured ops: what they compute, what they refuse, and their options.

mod caller;
mod options;
mod own_verifier;
mod refusals;
mod results;
mod vectorize;

/// Functions that can be run, each with a case that a transform could get wrong.
const PROGRAM: &str = concat!(
    include_str!("../../../programs/tensors.mlir"),
    include_str!("../../../programs/subscripts.mlir"),
    include_str!("../../../programs/buffers.mlir"),
    include_str!("../../../programs/demo.mlir"),
    include_str!("../../../programs/ctlz.mlir"),
);
