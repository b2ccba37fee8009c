//! Transforms of structured ops. Each is a function on one op, and a pass over all of them.
//!
//! They see an op only as a [`Structured`], so they serve the ops of every dialect. They expect
//! verified IR. One that does not apply changes nothing, and returns a [`Refusal`].

mod generalize;
mod refusal;

use ods_ir::{Context, Op, Pass, Result};

use crate::Structured;
pub use generalize::{GENERALIZE, generalize};
pub use refusal::{Outcome, Refusal, TransformError};

/// Every pass of this module, for a driver to offer.
pub const PASSES: &[&Pass] = &[
    // In the order of the driver's help.
    &GENERALIZE,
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
        while let Some(op) = waiting.pop_if(|op| !next.is_some_and(|next| holds(ctx, **op, next))) {
            if let Err(TransformError::Failed(error)) = transform(ctx, &op) {
                return Err(error);
            }
        }
    }
    Ok(())
}

fn holds(ctx: &Context, outer: Op, inner: Op) -> bool {
    inner.ancestors(ctx).any(|ancestor| ancestor == outer)
}
