//! The ops that belong in a structured op's body.

use ods_ir::constraint::{AnyType, I64Attr, Index, NonNegative};
use ods_ir::{Context, Folded, Op, Result, counted, ensure};
use ods_macros::op;

use crate::{Linalg, Structure, Structured};

/// Ends the body of a structured op, with a value for each of its outputs.
#[op(dialect = Linalg, name = "yield", traits(Pure, Terminator, Check(check_parent)),
     format = "($values^)? attr-dict (`:` type($values)^)?")]
pub struct YieldOp {
    values: Vec<Operand<AnyType>>,
}

/// The counter of one loop of the structured op whose body it is in.
#[op(dialect = Linalg, name = "index", traits(Pure, Check(check_parent)), verify, fold,
     format = "$dim attr-dict `:` type($result)")]
pub struct IndexOp {
    /// The loop's position, from the outermost.
    dim: Attr<NonNegative<I64Attr>>,
    result: OpResult<Index>,
}

impl IndexOp {
    fn owner(self, ctx: &Context) -> Option<Structured> {
        Structured::of(ctx, self.parent(ctx)?)
    }

    fn verify(self, ctx: &Context) -> Result {
        let Some(loops) = self.owner(ctx).map(|owner| owner.loop_count()) else { return Ok(()) };
        let dim = self.dim(ctx);
        ensure!(
            dim < loops as i64,
            "reads loop {dim}, but the op around it has {}",
            counted(loops, "loop")
        );
        Ok(())
    }

    fn fold(self, ctx: &Context) -> Option<Folded> {
        let extent = *self.owner(ctx)?.static_loop_ranges(ctx).get(self.dim(ctx) as usize)?;
        (extent.get() == Some(1)).then(|| Folded::Constant(ctx.index_attr(0)))
    }
}

/// A body may be built before the op that gets it.
fn check_parent(ctx: &Context, op: Op) -> Result {
    ensure!(
        op.parent(ctx).is_none_or(|parent| parent.table::<Structure>(ctx).is_some()),
        "must stand directly inside a structured op"
    );
    Ok(())
}
