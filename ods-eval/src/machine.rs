//! The state of a run, and the loop that steps through blocks.

use std::rc::Rc;

use dialect_core::scalar::Scalar;
use ods_ir::{Block, Context, Op, Region, Result, SymbolTables, ensure};
use ods_macros::interface;
use rustc_hash::FxHashMap;

use crate::frame::Frame;
use crate::heap::Heap;
use crate::plan::{Action, BlockPlan, Plans};
use crate::program::compute;
use crate::progress::Meter;
use crate::{Array, Datum, Indices, ops};

/// How deep calls and regions may nest, together, while a program runs.
pub const MAX_RUN_DEPTH: usize = 10_000;

/// An op that says how to run it. An op on numbers needs only
/// [`ScalarSemantics`](dialect_core::scalar::ScalarSemantics), and a structured op needs nothing.
#[interface]
pub trait Evaluate {
    /// Runs the op and returns a value for each result. An error needs no position.
    fn evaluate(self, ctx: &Context, machine: &mut Machine<'_>) -> Result<Vec<Datum>>;
}

/// A run, as an op that implements [`Evaluate`] sees it: the values and the memory.
pub struct Machine<'c> {
    pub(crate) ctx: &'c Context,
    pub(crate) frame: Frame,
    pub(crate) heap: Heap,
    pub(crate) plans: Plans,
    pub(crate) symbols: SymbolTables,
    pub(crate) globals: FxHashMap<Op, Array>,
    /// The registers of the program that is running, kept so that they are allocated once.
    pub(crate) lanes: Vec<Scalar>,
    /// Where the innermost structured op is, for `linalg.index`.
    pub(crate) point: Indices,
    pub(crate) depth: usize,
    pub(crate) meter: Meter<'c>,
    printed: &'c mut String,
}

impl<'c> Machine<'c> {
    pub(crate) fn new(
        ctx: &'c Context,
        heap: Heap,
        meter: Meter<'c>,
        printed: &'c mut String,
    ) -> Self {
        Self {
            ctx,
            frame: Frame::default(),
            heap,
            plans: Plans::default(),
            symbols: SymbolTables::default(),
            globals: FxHashMap::default(),
            lanes: Vec::new(),
            point: Indices::new(),
            depth: 0,
            meter,
            printed,
        }
    }

    /// Adds to what the program has [printed](crate::Evaluator::printed).
    pub fn print(&mut self, text: &str) -> Result {
        let limit = self.heap.limit;
        ensure!(
            self.printed.len() + text.len() <= limit,
            "prints more than the memory limit of {limit} bytes"
        );
        self.printed.push_str(text);
        Ok(())
    }

    /// Runs a region on arguments, and returns the operands of the terminator that leaves it.
    ///
    /// The region of an op that is isolated from above, as a function is, may be run recursively.
    pub fn run_region(&mut self, region: Region, arguments: Vec<Datum>) -> Result<Vec<Datum>> {
        let Some(entry) = region.entry(self.ctx) else { return Ok(Vec::new()) };
        let plan = self.plan(entry);
        let Some(scope) = &plan.scope else {
            return self.nested(|m| m.run_blocks(entry, arguments));
        };

        let was_running = scope.is_running.replace(true);
        let clobbered = if was_running { &*scope.numbers } else { &[] };
        let numbers: Vec<_> = clobbered.iter().map(|&value| self.scalar(value)).collect();
        let others = std::mem::take(&mut self.frame.others);
        let results = self.nested(|m| m.run_blocks(entry, arguments));
        self.frame.others = others;
        clobbered.iter().zip(numbers).for_each(|(&value, number)| self.set_scalar(value, number));
        scope.is_running.set(was_running);
        results
    }

    /// Runs what is one level further in.
    #[inline]
    pub(crate) fn nested<T>(&mut self, run: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        ensure!(
            self.depth < MAX_RUN_DEPTH,
            "nests calls and regions past the limit of {MAX_RUN_DEPTH} levels"
        );
        self.depth += 1;
        let outcome = run(self);
        self.depth -= 1;
        outcome
    }

    pub(crate) fn plan(&mut self, block: Block) -> Rc<BlockPlan> {
        self.plans.block(self.ctx, block, &mut self.frame)
    }

    fn run_blocks(&mut self, mut block: Block, mut passed: Vec<Datum>) -> Result<Vec<Datum>> {
        let ctx = self.ctx;
        loop {
            let plan = self.plan(block);
            self.define_all(block.arguments(ctx), passed)?;
            self.run_steps(&plan)?;
            let Some(end) = plan.terminator else { return Ok(Vec::new()) };
            let (next, values) =
                ops::leave_block(self, end).map_err(|error| end.locate(ctx, error))?;
            passed = self.take_all(end, values);
            let Some(next) = next else { return Ok(passed) };
            block = next;
        }
    }

    /// Runs a block, up to its terminator.
    #[inline]
    pub(crate) fn run_steps(&mut self, plan: &BlockPlan) -> Result {
        for step in &plan.steps {
            let outcome = match &step.action {
                Action::Kernel(kernel, slots) => compute(kernel, &mut self.frame.numbers, slots, 1),
                Action::Number(value, number) => {
                    self.set_scalar(*value, *number);
                    continue;
                }
                Action::Run(run) => run(self),
            };
            outcome.map_err(|error| step.op.locate(self.ctx, error))?;
            for value in &step.dying {
                self.frame.others.remove(value);
            }
        }
        if let Some(end) = plan.terminator {
            self.meter.count(end, plan.steps.len() as u64 + 1);
        }
        Ok(())
    }
}
