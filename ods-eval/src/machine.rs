//! The state of a run, and the loop that steps through blocks.

use std::rc::Rc;

use dialect_core::func::FuncOp;
use dialect_core::scalar::{Kernel, Scalar};
use ods_ir::{Attr, Block, Context, Op, Region, Result, SymbolTables, Value, bail, ensure};
use ods_macros::interface;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::array::{Array, Indices};
use crate::heap::Heap;
use crate::ops;
use crate::plan::{Action, Plans, Step};

/// The most bytes that a run may hold at once, unless [`Machine::set_memory_limit`] is called.
pub const DEFAULT_MEMORY_LIMIT: usize = 1 << 30;

/// How deep calls and regions may nest, together, while a program runs.
pub const MAX_RUN_DEPTH: usize = 400;

/// How many steps there are between two reports of progress.
const REPORT_INTERVAL: u64 = 1 << 18;

/// An op that says how to run it. An op on numbers needs only
/// [`ScalarSemantics`](dialect_core::scalar::ScalarSemantics), and a structured op needs nothing.
#[interface]
pub trait Evaluate {
    /// Runs the op and returns a value for each result. An error needs no position.
    fn evaluate(self, ctx: &Context, machine: &mut Machine<'_>) -> Result<Vec<Datum>>;
}

/// What an SSA value holds during a run.
#[derive(Clone, Debug)]
pub enum Datum {
    /// An integer, an index, a float or a complex number.
    Scalar(Scalar),
    /// A tensor, a vector or a memref.
    Array(Array),
    /// A `func.func`.
    Function(FuncOp),
    /// A value of a dialect's own type, as any number of other values.
    Record(Rc<[Datum]>),
}

impl Datum {
    /// An `index`.
    pub fn index(value: i64) -> Self {
        Self::Scalar(Scalar(value.cast_unsigned().into()))
    }

    /// The number, or an error.
    #[inline]
    pub fn scalar(&self) -> Result<Scalar> {
        let Self::Scalar(scalar) = self else { bail!("needs a number where there is none") };
        Ok(*scalar)
    }

    /// The array, or an error.
    #[inline]
    pub fn array(&self) -> Result<&Array> {
        let Self::Array(array) = self else {
            bail!("needs a tensor, vector or memref where there is none")
        };
        Ok(array)
    }
}

/// How far a run has come.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    /// The ops, and the points of structured ops, that have been run.
    pub steps: u64,
    /// The op that is running.
    pub op: Op,
    /// How much of that op is done, from 0 to 1, if that is known.
    pub fraction: Option<f64>,
}

/// Runs the functions of a verified module. See [`Machine::run`].
pub struct Machine<'c> {
    pub(crate) ctx: &'c Context,
    pub(crate) heap: Heap,
    pub(crate) plans: Plans,
    pub(crate) symbols: SymbolTables,
    pub(crate) globals: FxHashMap<Op, Array>,
    pub(crate) constants: FxHashMap<Attr, Datum>,
    /// The values of the function that is running.
    pub(crate) frame: FxHashMap<Value, Datum>,
    /// Where the innermost structured op is, for `linalg.index`.
    pub(crate) point: Indices,
    depth: usize,
    steps: u64,
    next_report: u64,
    report: Box<dyn FnMut(Progress) + 'c>,
}

impl<'c> Machine<'c> {
    /// A machine with no memory in use.
    pub fn new(ctx: &'c Context) -> Self {
        Self {
            ctx,
            heap: Heap::new(DEFAULT_MEMORY_LIMIT),
            plans: Plans::default(),
            symbols: SymbolTables::default(),
            globals: FxHashMap::default(),
            constants: FxHashMap::default(),
            frame: FxHashMap::default(),
            point: Indices::new(),
            depth: 0,
            steps: 0,
            next_report: REPORT_INTERVAL,
            report: Box::new(|_| ()),
        }
    }

    /// Sets the most bytes that tensors, vectors and memrefs may hold at once.
    pub fn set_memory_limit(&mut self, bytes: usize) -> &mut Self {
        self.heap.limit = bytes;
        self
    }

    /// Sets what to call, many times a second, during a long run.
    pub fn on_progress(&mut self, report: impl FnMut(Progress) + 'c) -> &mut Self {
        self.report = Box::new(report);
        self
    }

    /// What a value holds.
    #[inline]
    pub fn get(&self, value: Value) -> Result<&Datum> {
        let Some(datum) = self.frame.get(&value) else {
            bail!("uses a value that was not computed")
        };
        Ok(datum)
    }

    /// What a value of an integer, float or complex type holds.
    #[inline]
    pub fn scalar(&self, value: Value) -> Result<Scalar> {
        self.get(value)?.scalar()
    }

    /// What a value of type `index` holds.
    #[inline]
    pub fn index(&self, value: Value) -> Result<i64> {
        Ok(self.get(value)?.scalar()?.0 as i64)
    }

    /// What values of type `index` hold.
    pub fn indices(&self, values: &[Value]) -> Result<Indices> {
        values.iter().map(|&value| self.index(value)).collect()
    }

    /// What a tensor, a vector or a memref holds.
    #[inline]
    pub fn array(&self, value: Value) -> Result<&Array> {
        self.get(value)?.array()
    }

    /// What an operand of `op` holds. If nothing else will read it, the machine lets go of it, so
    /// that a tensor can be updated in place.
    pub(crate) fn take(&mut self, op: Op, value: Value) -> Result<Datum> {
        let moved = self.plans.is_last_use(op, value).then(|| self.frame.remove(&value)).flatten();
        moved.map_or_else(|| self.get(value).cloned(), Ok)
    }

    pub(crate) fn take_all(&mut self, op: Op, values: &[Value]) -> Result<Vec<Datum>> {
        values.iter().map(|&value| self.take(op, value)).collect()
    }

    /// Runs a region on arguments, and returns the operands of the terminator that leaves it.
    pub fn run_region(&mut self, region: Region, arguments: Vec<Datum>) -> Result<Vec<Datum>> {
        ensure!(
            self.depth < MAX_RUN_DEPTH,
            "nests calls and regions past the limit of {MAX_RUN_DEPTH} levels"
        );
        let Some(entry) = region.entry(self.ctx) else { return Ok(Vec::new()) };
        self.depth += 1;
        let mut exit = Ok((Some(entry), arguments));
        while let Ok((Some(block), arguments)) = exit {
            exit = self.run_block(block, arguments);
        }
        self.depth -= 1;
        exit.map(|(_, yielded)| yielded)
    }

    /// Returns the next block, if there is one, and the values that are passed on.
    fn run_block(
        &mut self,
        block: Block,
        arguments: Vec<Datum>,
    ) -> Result<(Option<Block>, Vec<Datum>)> {
        let (ctx, plan) = (self.ctx, self.plans.block(self.ctx, block));
        self.define(block.arguments(ctx), arguments)?;
        for step in &plan.steps {
            self.run_step(step).map_err(|error| step.op.locate(ctx, error))?;
        }
        let Some(end) = plan.terminator else { return Ok((None, Vec::new())) };
        self.count(end, 1, || None);
        ops::leave_block(self, end).map_err(|error| end.locate(ctx, error))
    }

    fn run_step(&mut self, step: &Step) -> Result {
        let (ctx, op) = (self.ctx, step.op);
        self.count(op, 1, || None);
        let results = match &step.action {
            Action::Scalars(kernel) => return self.run_kernel(op, kernel),
            Action::Elements(kernel) => self.map_elements(op, kernel),
            Action::Handler(handler) => handler(self, op),
            Action::Own(own) => own.evaluate(ctx, self),
            Action::Refuse(error) => Err(error.clone()),
        };
        self.define(op.results(ctx), results?)?;
        for value in &step.dying {
            self.frame.remove(value);
        }
        Ok(())
    }

    fn run_kernel(&mut self, op: Op, kernel: &Kernel) -> Result {
        let (operands, results) = (op.operands(self.ctx), op.results(self.ctx));
        let mut registers = SmallVec::<[Scalar; 4]>::new();
        for &operand in operands {
            registers.push(self.get(operand)?.scalar()?);
        }
        registers.resize(operands.len() + results.len(), Scalar::default());
        let slots: SmallVec<[usize; 4]> = (0..registers.len()).collect();
        crate::program::compute(kernel, &mut registers, &slots)?;
        for (&result, &scalar) in results.iter().zip(&registers[operands.len()..]) {
            self.frame.insert(result, Datum::Scalar(scalar));
        }
        Ok(())
    }

    /// Gives values what they hold. This is where a static size meets the size at run time.
    fn define(&mut self, values: &[Value], data: Vec<Datum>) -> Result {
        ensure!(values.len() == data.len(), "gives {} values for {}", data.len(), values.len());
        for (&value, datum) in values.iter().zip(data) {
            if let Datum::Array(array) = &datum {
                array.check_fits(self.ctx, value.ty(self.ctx))?;
            }
            self.frame.insert(value, datum);
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn count(&mut self, op: Op, steps: u64, fraction: impl FnOnce() -> Option<f64>) {
        self.steps += steps;
        if self.steps >= self.next_report {
            self.next_report = self.steps + REPORT_INTERVAL;
            (self.report)(Progress { steps: self.steps, op, fraction: fraction() });
        }
    }
}
