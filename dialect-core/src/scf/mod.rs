//! The `scf` dialect: loops and conditionals whose bodies are regions.
//!
//! Builders take a closure for each region, which is given the region's arguments.
//!
//! ```
//! use dialect_core::arith::AddFOp;
//! use dialect_core::func::{FuncOp, ReturnOp};
//! use dialect_core::scf::{ForOp, YieldOp};
//! use ods_ir::{Builder, Context, Type};
//!
//! let mut ctx = Context::new();
//! let inputs = [Type::INDEX, Type::INDEX, Type::INDEX, Type::F32];
//! let f = FuncOp::define(&mut Builder::new(&mut ctx), "f", &inputs, &[Type::F32], |b, given| {
//!     let doubled = ForOp::build(b, given[0], given[1], given[2], &given[3..], |b, carried| {
//!         let sum = AddFOp::build(b, carried[1], carried[1])?.result(b);
//!         YieldOp::build(b, &[sum]).map(drop)
//!     })?;
//!     ReturnOp::build(b, &[doubled.result(b)]).map(drop)
//! })?;
//! assert!(f.display(&ctx).to_string().contains("iter_args(%arg5 = %arg3) -> (f32)"));
//! # Ok::<(), ods_ir::Error>(())
//! ```

mod choice;
mod for_loop;
mod forall;
mod parallel;
mod syntax;
mod while_loop;

use ods_ir::constraint::AnyType;
use ods_ir::{
    Builder, Context, InsertionPoint, Op, OpHandle, Region, Result, Value, ValueList, bail,
};
use ods_macros::{dialect, op};

pub use choice::{ExecuteRegionOp, ExecuteRegionOpBuilder, IfOp, IfOpBuilder, IndexSwitchOp};
pub use for_loop::{ForOp, ForOpBuilder};
pub use forall::{AnyParallelUpdate, ForallOp, ForallOpBuilder, InParallelOp, ParallelUpdate};
pub use parallel::{ParallelOp, ReduceOp, ReduceReturnOp};
pub use while_loop::{ConditionOp, WhileOp};

use crate::mixed::MixedIndex;

/// The `scf` dialect.
#[dialect]
pub struct Scf;

/// Ends a region, and hands values to the op around it.
#[op(dialect = Scf, name = "yield", format = "attr-dict ($values^ `:` type($values))?",
     traits(Pure, Terminator, HasParent(ExecuteRegionOp, ForOp, IfOp, IndexSwitchOp, WhileOp)))]
pub struct YieldOp {
    /// The results of that op, or what its next iteration starts with.
    values: Vec<Operand<AnyType>>,
}

/// The op that ends a region of one block, which must be a `T`.
fn ending<T: OpHandle>(ctx: &Context, region: Region, name: &str) -> Result<T> {
    match region.entry(ctx).and_then(|block| block.last_op(ctx)?.cast(ctx)) {
        Some(end) => Ok(end),
        None => bail!("region '{name}' must end in '{}'", T::def()),
    }
}

/// Checks that each `scf.yield` that ends a block of the region gives values like `wanted`.
fn verify_yields(ctx: &Context, region: Region, wanted: &[Value], name: &str) -> Result {
    let ends =
        region.blocks(ctx).iter().filter_map(|block| block.last_op(ctx)?.cast::<YieldOp>(ctx));
    for end in ends {
        ctx.expect_types(end.values(ctx), &ctx.types_of(wanted), || {
            format!("values yielded by {name}")
        })
        .map_err(|error| {
            error.with_note(end.location(ctx).position(ctx), "they are yielded here")
        })?;
    }
    Ok(())
}

/// Replaces an op by the contents of one of its regions, which has at most one block.
fn replace_by_region(
    b: &mut Builder<'_>,
    op: Op,
    region: Region,
    arguments: &[Value],
) -> Result<bool> {
    let results = match region.entry(b) {
        Some(block) => block.inline(b, InsertionPoint::Before(op), arguments),
        None => ValueList::new(),
    };
    b.replace(op, &results).map(|()| true)
}

/// Replaces a loop that never runs by the values that it starts with.
fn replace_by_inits(
    b: &mut Builder<'_>,
    op: Op,
    inits: impl FnOnce(&Context) -> &[Value],
) -> Result<bool> {
    let inits = ValueList::from_slice(inits(b));
    b.replace(op, &inits).map(|()| true)
}

/// Whether a loop between these bounds is known never to run.
fn is_empty_range(ctx: &Context, lower: MixedIndex, upper: MixedIndex) -> bool {
    let constants = lower.constant(ctx).zip(upper.constant(ctx));
    lower == upper || constants.is_some_and(|(lower, upper)| upper <= lower)
}
