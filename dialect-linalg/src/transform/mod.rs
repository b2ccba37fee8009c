//! Transforms of structured ops. Each is a function on one op, and a pass over all of them.
//!
//! They see an op only as a [`Structured`], so they serve the ops of every dialect. They expect
//! verified IR. One that does not apply changes nothing, and returns a [`Refusal`].

mod alias;
mod analysis;
mod bufferize;
mod canonicalize;
mod counted;
mod decompose_pad;
mod generalize;
mod interchange;
mod library_call;
mod loops;
mod order;
mod promote;
mod rebuild;
mod refusal;
mod tile;
mod unit_dims;
mod vectorize;

use ods_ir::{Context, Op, Pass, Result};

use crate::Structured;
pub use bufferize::{BUFFERIZE, bufferize};
pub use decompose_pad::{DECOMPOSE_PAD, decompose_pad};
pub use generalize::{GENERALIZE, generalize};
pub use interchange::{INTERCHANGE, interchange};
pub use library_call::{Library, TO_LIBRARY_CALLS, to_library_call};
pub use loops::{TO_LOOPS, TO_PARALLEL_LOOPS, to_loops, to_parallel_loops};
pub use promote::{PROMOTE, promote};
pub use refusal::{Outcome, Refusal, TransformError};
pub use tile::{TILE, Tiled, tile};
pub use unit_dims::{FOLD_UNIT_DIMS, fold_unit_dims};
pub use vectorize::{VECTORIZE, vectorize};

/// Every pass of this module, for a driver to offer.
pub const PASSES: &[&Pass] = &[
    &GENERALIZE,
    &TO_LOOPS,
    &TO_PARALLEL_LOOPS,
    &TILE,
    &INTERCHANGE,
    &FOLD_UNIT_DIMS,
    &VECTORIZE,
    &TO_LIBRARY_CALLS,
    &BUFFERIZE,
    &PROMOTE,
    &DECOMPOSE_PAD,
];

/// Runs a transform on every structured op that is inside `root` now, and passes over those that
/// it refuses. An op comes after the ops in its body, so the transform may copy or erase a body.
pub fn apply_to_all<T>(
    ctx: &mut Context,
    root: Op,
    mut transform: impl FnMut(&mut Context, &Structured) -> Outcome<T>,
) -> Result {
    let mut ops = Structured::find_all(ctx, root).into_iter().peekable();
    let mut waiting = Vec::new();
    while let Some(op) = ops.next() {
        waiting.push(op);
        let next = ops.peek().map(|next| **next);
        while let Some(op) = waiting.pop_if(|op| !next.is_some_and(|next| op.contains(ctx, next))) {
            unless_refused(transform(ctx, &op))?;
        }
    }
    Ok(())
}

/// The error that stops a pass, if the outcome is one.
fn unless_refused<T>(outcome: Outcome<T>) -> Result {
    if let Err(TransformError::Failed(error)) = outcome { Err(error) } else { Ok(()) }
}
