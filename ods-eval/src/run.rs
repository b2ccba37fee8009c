//! Calling a function from outside, with literals.

use std::thread;

use dialect_core::func::FuncOp;
use dialect_core::scalar::ScalarType;
use ods_ir::{Attr, Context, Error, Op, Result, Type, bail, ensure, suggest};

use crate::array::fits;
use crate::data::{static_sizes, type_of};
use crate::heap::{Heap, Origin};
use crate::progress::{Meter, Report};
use crate::{Datum, MAX_RUN_DEPTH, Machine, Progress};

/// The most bytes that a run may hold at once, unless [`Evaluator::set_memory_limit`] is called.
pub const DEFAULT_MEMORY_LIMIT: usize = 1 << 30;

/// A level takes less than half of this, even in a debug build. Only what is used is ever mapped.
const STACK_BYTES: usize = MAX_RUN_DEPTH * (16 << 10);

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
        let ctx = self.ctx;
        let function = find_function(ctx, module, name)?;
        self.printed.clear();
        let run = || {
            let (heap, meter) = (Heap::new(self.memory_limit), Meter::new(&mut *self.report));
            Machine::new(ctx, heap, meter, &mut self.printed).run_function(function, arguments)
        };
        // The caller's own stack may be too small for the deepest run that is allowed.
        let outcome = thread::scope(|scope| {
            let started = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, run);
            let running = started
                .map_err(|error| Error::new(format!("cannot get a stack to run on: {error}")))?;
            running.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        });
        outcome.map_err(|error| function.locate(ctx, error))
    }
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
        ensure!(wanted == given, "takes {wanted} arguments, but is given {given}");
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
        let buffer = self.allocate_memref(ty, &sizes)?;
        self.copy(&array, &buffer)?;
        self.heap.set_origin(&buffer.buffer, Origin::Allocated);
        Ok(Datum::Array(buffer))
    }
}
