//! Families of structured ops that transforms can recognize.

mod contraction;
mod convolution;
mod fill;

use ods_ir::{Block, Context, Op, Result, ensure};

use crate::LoopNest;
use crate::structured::Names;
pub use contraction::Contraction;
pub use convolution::{Convolution, Window};
pub use fill::Fill;

/// A family that a kind of op claims to be in. The verifier holds each op to the claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// See [`Contraction`].
    Contraction,
    /// See [`Convolution`].
    Convolution,
    /// See [`Fill`].
    Fill,
}

impl Family {
    /// The checks whose outcome is the same for all ops that have this nest.
    pub(crate) fn check_nest(self, ctx: &Context, op: Op, nest: &LoopNest) -> Result {
        match self {
            Self::Contraction => Contraction::classify(ctx, op, nest).map(drop),
            Self::Convolution => Convolution::classify(ctx, op, nest).map(drop),
            Self::Fill => Ok(()),
        }
    }

    /// The others.
    pub(crate) fn check_op(self, ctx: &Context, op: Op, body: Block) -> Result {
        match self {
            Self::Contraction => contraction::check_body(ctx, body),
            Self::Convolution => Ok(()),
            Self::Fill => Fill::operands(ctx, op).map(drop),
        }
    }
}

/// For each of these operands, which loops index it. Its subscripts must be distinct loops.
pub(crate) fn distinct_loops(
    names: Names<'_>,
    nest: &LoopNest,
    operands: impl IntoIterator<Item = usize>,
) -> Result<Vec<Vec<bool>>> {
    let uses = operands.into_iter().map(|operand| {
        let (map, name) = (&nest.indexing_maps[operand], names.operand(operand));
        ensure!(
            map.is_projected_permutation(),
            "each subscript of {name} must be a different loop, alone"
        );
        let mut used = vec![false; map.dim_count()];
        map.result_dims().into_iter().flatten().for_each(|counter| used[counter] = true);
        Ok(used)
    });
    uses.collect()
}
