//! What tensors and memrefs have in common: sizes, slices and reshapes.

mod reassociation;
mod refine;
mod rules;
mod size;
mod slice;

pub use reassociation::Reassociation;
pub(crate) use reassociation::{check_groups, check_output_shape, collapsed_shape, composed};
pub use refine::before_forgetting;
pub(crate) use refine::{
    absorb_sizes, cast, cast_source, ends_long_chain, merged_shape, retype, skip_cast,
};
pub(crate) use rules::*;
pub(crate) use size::{fold_dim, fold_rank};
pub use size::{size, sizes};
pub(crate) use slice::slice_op;
pub use slice::{DroppedDims, Slice};
