//! Lowers an op on buffers to `scf` loops.

use dialect_core::affine;
use dialect_core::memref::{LoadOp, StoreOp};
use dialect_core::mixed::{MixedIndex, MixedIndices};
use ods_affine::AffineExpr;
use ods_ir::{Builder, Context, InsertionPoint, Pass, Result, Value, ValueList};
use smallvec::SmallVec;

use super::analysis::{check_types, extents};
use super::counted::Bounds;
use super::order::Order;
use super::rebuild::replace_counters;
use super::{Outcome, Refusal, apply_to_all};
use crate::{IteratorType, Structured};

/// The pass that runs [`to_loops`] on every structured op.
pub const TO_LOOPS: Pass = Pass::new(
    "convert-linalg-to-loops",
    "Turns structured ops on buffers into scf.for loops",
    |ctx, root| apply_to_all(ctx, root, to_loops),
);

/// The pass that runs [`to_parallel_loops`] on every structured op.
pub const TO_PARALLEL_LOOPS: Pass = Pass::new(
    "convert-linalg-to-parallel-loops",
    "Turns structured ops on buffers into scf.parallel and scf.for loops",
    |ctx, root| apply_to_all(ctx, root, to_parallel_loops),
);

/// Replaces an op on buffers with an `scf.for` for each loop, around loads, its body and stores.
///
/// # Errors
/// Refuses an op on tensors, and one with an output that has no rank.
pub fn to_loops(ctx: &mut Context, op: &Structured) -> Outcome {
    lower(ctx, op, &vec![false; op.loop_count()])
}

/// As [`to_loops`], but each run of parallel loops is one `scf.parallel`. A loop stays an `scf.for`
/// if its iterations may write the same memory, whatever its iterator type says.
pub fn to_parallel_loops(ctx: &mut Context, op: &Structured) -> Outcome {
    Refusal::NeedsBuffers.unless(op.has_buffer_semantics(ctx))?;
    let (order, kinds) = (Order::of(ctx, op), op.iterator_types().iter().enumerate());
    let is_parallel =
        kinds.map(|(counter, &kind)| kind == IteratorType::Parallel && order.is_parallel(counter));
    lower(ctx, op, &is_parallel.collect::<Vec<_>>())
}

fn lower(ctx: &mut Context, op: &Structured, is_parallel: &[bool]) -> Outcome {
    Refusal::NeedsBuffers.unless(op.has_buffer_semantics(ctx))?;
    let inputs = op.inputs(ctx).len();
    check_types(ctx, op, |operand, ty| operand < inputs || ty.as_memref(ctx).is_some())?;

    let b = &mut Builder::before(ctx, **op);
    let mut point =
        Point { counters: open_loops(b, op, is_parallel)?, subscripts: SmallVec::new() };
    let (operands, maps) = (ValueList::from_slice(op.operands(b)), op.indexing_maps());
    let mut elements = operands.clone();
    for (position, element) in elements.iter_mut().enumerate() {
        if element.ty(b).as_memref(b).is_some() && op.body_uses(b, position) {
            let indices = point.indices(b, maps[position].results())?;
            *element = LoadOp::build(b, *element, &indices)?.result(b);
        }
    }
    replace_counters(b, **op, |_, counter| Ok(Some(point.counters[counter])))?;
    let place = b.point().unwrap_or(InsertionPoint::Before(**op));
    let yielded = op.body(b).inline(b, place, &elements);
    for (position, value) in (inputs..).zip(yielded) {
        let indices = point.indices(b, maps[position].results())?;
        StoreOp::build(b, value, operands[position], &indices)?;
    }
    Ok(b.erase(**op)?)
}

/// Leaves the builder in the innermost loop, and gives the counters.
fn open_loops(b: &mut Builder<'_>, op: &Structured, is_parallel: &[bool]) -> Result<MixedIndices> {
    let mut counters = MixedIndices::new();
    if is_parallel.is_empty() {
        return Ok(counters);
    }
    let ends = extents(b, op)?;
    let bounds = Bounds::new(b, ends.into_iter().map(|end| (end, 1)))?;
    for run in is_parallel.chunk_by(|&outer, &inner| outer && inner) {
        let first = counters.len();
        let body = match run[0] {
            true => bounds.open_parallel(b, first..first + run.len())?.body(b),
            false => bounds.open_for(b, first, &[])?.body(b),
        };
        counters.extend(body.arguments(b).iter().map(|&counter| counter.into()));
    }
    Ok(counters)
}

/// One iteration, with the subscripts that have been computed for it.
struct Point<'m> {
    counters: MixedIndices,
    subscripts: SmallVec<[(&'m AffineExpr, Value); 4]>,
}

impl<'m> Point<'m> {
    fn indices(&mut self, b: &mut Builder<'_>, subscripts: &'m [AffineExpr]) -> Result<ValueList> {
        subscripts.iter().map(|subscript| self.index(b, subscript)).collect()
    }

    fn index(&mut self, b: &mut Builder<'_>, subscript: &'m AffineExpr) -> Result<Value> {
        if let Some(MixedIndex::Dynamic(counter)) = subscript.as_dim().map(|at| self.counters[at]) {
            return Ok(counter);
        }
        if let Some(&(_, value)) = self.subscripts.iter().find(|known| known.0 == subscript) {
            return Ok(value);
        }
        let value = affine::apply(b, subscript, &self.counters)?.to_value(b)?;
        self.subscripts.push((subscript, value));
        Ok(value)
    }
}
