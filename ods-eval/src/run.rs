//! Calling a function from outside, with literals.

use std::thread;

use dialect_core::func::FuncOp;
use dialect_core::scalar::ScalarType;
use ods_ir::{
    Attr, Block, Context, Error, Op, Result, Type, Value, bail, counted, ensure, suggest,
};
use rustc_hash::FxHashSet;

use crate::array::fits;
use crate::data::{static_sizes, type_of};
use crate::heap::{Heap, Origin};
use crate::plan::BlockPlan;
use crate::progress::{Meter, Report};
use crate::{Datum, MAX_RUN_DEPTH, Machine, Progress};

/// The most bytes that a run may hold at once, unless [`Evaluator::set_memory_limit`] is called.
pub const DEFAULT_MEMORY_LIMIT: usize = 1 << 30;

/// A level takes about half of its share in a debug build. Only what is used is ever mapped.
const STACK_BYTES: usize = MAX_RUN_DEPTH * (8 << 10);

/// What a function gave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Its results.
    pub results: Vec<Attr>,
    /// The position and the final contents of each memref argument that it wrote to.
    pub written: Vec<(usize, Attr)>,
}

impl Outcome {
    /// The results, then the buffers that were written.
    pub fn values(&self) -> impl Iterator<Item = Attr> {
        self.results.iter().copied().chain(self.written.iter().map(|&(_, contents)| contents))
    }
}

/// Runs the functions of a verified module.
pub struct Evaluator<'c> {
    ctx: &'c Context,
    memory_limit: usize,
    report: Box<Report<'c>>,
    printed: String,
}

impl<'c> Evaluator<'c> {
    /// An evaluator with the [default limit](DEFAULT_MEMORY_LIMIT) on memory.
    pub fn new(ctx: &'c Context) -> Self {
        let report = Box::new(|_| ());
        Self { ctx, memory_limit: DEFAULT_MEMORY_LIMIT, report, printed: String::new() }
    }

    /// Sets the most bytes that tensors, vectors and memrefs may hold at once.
    pub fn set_memory_limit(&mut self, bytes: usize) -> &mut Self {
        self.memory_limit = bytes;
        self
    }

    /// Sets what to call, many times a second, during a long run.
    pub fn on_progress(&mut self, report: impl FnMut(Progress) + Send + 'c) -> &mut Self {
        self.report = Box::new(report);
        self
    }

    /// What the last run wrote with `vector.print`, also if it then failed.
    pub fn printed(&self) -> &str {
        &self.printed
    }

    /// Runs the function called `name`. Each run starts afresh.
    ///
    /// An argument is a number, `[re, im]`, or dense elements. Its element type needs only the
    /// parameter's width and format, and any shaped type serves for a tensor, a vector or a
    /// memref. A memref comes back as a tensor.
    pub fn run(&mut self, module: Op, name: &str, arguments: &[Attr]) -> Result<Outcome> {
        let function = find_function(self.ctx, module, name)?;
        let outcome = self.start(|m| m.run_function(function, arguments));
        outcome.map_err(|error| function.locate(self.ctx, error))
    }

    /// Computes a value by running the ops that it is made from, which need be in no function.
    /// None of those may use a block's argument or a memref from outside itself.
    ///
    /// ```
    /// use dialect_core::arith::{ConstantOp, MulIOp};
    ///
    /// let mut ctx = ods_ir::Context::new();
    /// dialect_core::load(&mut ctx);
    /// let b = &mut ods_ir::Builder::new(&mut ctx);
    /// let x = ConstantOp::literal(b, "dense<[2, 3]> : tensor<2xi32>")?;
    /// let square = MulIOp::build(b, x, x)?.result(b);
    ///
    /// let value = ods_eval::Evaluator::new(b).value_of(square)?;
    /// assert_eq!(ods_eval::literal(b, value), "dense<[4, 9]> : tensor<2xi32>");
    /// # Ok::<(), ods_ir::Error>(())
    /// ```
    pub fn value_of(&mut self, value: Value) -> Result<Attr> {
        let ops = sources(self.ctx, value)?;
        self.start(|m| {
            let plan = BlockPlan::sequence(m.ctx, &ops, &mut m.frame);
            m.run_steps(&plan)?;
            m.export(&m.get(value), value.ty(m.ctx))
        })
    }

    fn start<T: Send>(
        &mut self,
        job: impl FnOnce(&mut Machine<'_>) -> Result<T> + Send,
    ) -> Result<T> {
        self.printed.clear();
        let run = || {
            let (heap, meter) = (Heap::new(self.memory_limit), Meter::new(&mut *self.report));
            job(&mut Machine::new(self.ctx, heap, meter, &mut self.printed))
        };
        // The caller's own stack may be too small for the deepest run that is allowed.
        thread::scope(|scope| {
            let started = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, run);
            let running = started
                .map_err(|error| Error::new(format!("cannot get a stack to run on: {error}")))?;
            running.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    }
}

/// The ops that a value is made from, each after those whose results it uses.
fn sources(ctx: &Context, value: Value) -> Result<Vec<Op>> {
    let source = |value: Value| {
        ensure!(!value.ty(ctx).is_memref(ctx), "the value depends on what a memref holds");
        value.defining_op(ctx).ok_or_else(|| Error::new("the value depends on a block's argument"))
    };
    let (mut order, mut seen) = (Vec::new(), FxHashSet::default());
    // An op is on the stack twice: to find its sources, and then to follow them.
    let mut stack = vec![(source(value)?, false)];
    while let Some((op, is_ready)) = stack.pop() {
        if is_ready {
            order.push(op);
        } else if seen.insert(op) {
            stack.push((op, true));
            let inside: FxHashSet<Block> = op.walk(ctx).flat_map(|op| op.blocks(ctx)).collect();
            let used = op.walk(ctx).flat_map(|op| op.operands(ctx));
            for &used in
                used.filter(|used| used.block(ctx).is_none_or(|block| !inside.contains(&block)))
            {
                stack.push((
                    source(used)
                        .map_err(|error| op.locate(ctx, error.prefixed("cannot be run: ")))?,
                    false,
                ));
            }
        }
    }
    Ok(order)
}

fn find_function(ctx: &Context, module: Op, name: &str) -> Result<FuncOp> {
    let functions = module.find_all::<FuncOp>(ctx);
    let named = functions.iter().filter(|function| function.sym_name(ctx) == name);
    let Some(&function) = named.min_by_key(|function| function.ancestors(ctx).count()) else {
        let names: Vec<_> = functions.iter().map(|function| function.sym_name(ctx)).collect();
        bail!("there is no function named '{name}'{}", suggest(name, &names));
    };
    Ok(function)
}

impl Machine<'_> {
    fn run_function(&mut self, function: FuncOp, arguments: &[Attr]) -> Result<Outcome> {
        let signature = function.signature(self.ctx);
        let (wanted, given) = (signature.inputs.len(), arguments.len());
        ensure!(wanted == given, "takes {}, but is given {given}", counted(wanted, "argument"));
        let (mut data, mut buffers) = (Vec::new(), Vec::new());
        for (position, (&literal, &ty)) in arguments.iter().zip(&signature.inputs).enumerate() {
            let datum = self
                .argument(literal, ty)
                .map_err(|error| error.prefixed(&format!("argument #{position}: ")))?;
            buffers.extend(ty.is_memref(self.ctx).then(|| (position, datum.clone())));
            data.push(datum);
        }

        let results = self.call(function, data)?;
        let results =
            results.iter().zip(&signature.results).map(|(datum, &ty)| self.export(datum, ty));
        let mut outcome = Outcome { results: results.collect::<Result<_>>()?, written: Vec::new() };
        for (position, datum) in buffers {
            if self.heap.was_written(&datum.array()?.buffer) {
                outcome.written.push((position, self.export(&datum, signature.inputs[position])?));
            }
        }
        Ok(outcome)
    }

    fn argument(&mut self, literal: Attr, ty: Type) -> Result<Datum> {
        let (ctx, given) = (self.ctx, type_of(self.ctx, literal)?);
        let (element, sizes) = (ScalarType::of(ctx, given)?, static_sizes(ctx, given));
        ensure!(
            element == ScalarType::of(ctx, ty)?
                && fits(ctx, &sizes, ty)
                && (ty.is_shaped(ctx) || sizes.is_empty()),
            "{} does not fit {}",
            given.display(ctx),
            ty.display(ctx)
        );
        let array = match self.import(literal)? {
            Datum::Array(array) => array,
            number => self.splat(element, &[], number.scalar()?)?,
        };
        if !ty.is_shaped(ctx) {
            return self.load(&array, &[]).map(Datum::Scalar);
        } else if !ty.is_memref(ctx) {
            return Ok(Datum::Array(array));
        }
        self.memref_of(ty, &array, Origin::Allocated).map(Datum::Array)
    }
}
