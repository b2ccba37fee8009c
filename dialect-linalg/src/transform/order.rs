//! Which of an op's iterations must keep their order.
//!
//! The op means what its loop nest does when run in order. Iterator types are not trusted: the
//! maps say which iterations meet in one element, and the body whether their order shows.

use dialect_core::memref::Allocation;
use dialect_core::vector::CombiningKind;
use dialect_core::{arith, complex, math};
use ods_affine::{AffineExpr, AffineMap};
use ods_ir::{Context, Dim, Effect, Op, Value};
use smallvec::SmallVec;

use super::alias::{Overlap, may_repeat_elements, overlap};
use super::{Outcome, Refusal};
use crate::Structured;

type Loops = SmallVec<[usize; 8]>;

/// Iterations that differ only in these loops may touch the same memory.
struct Dependence {
    /// Outermost first.
    loops: Loops,
    /// Why they must run in order, unless any order will do.
    reason: Option<Refusal>,
}

pub(super) struct Order(SmallVec<[Dependence; 2]>);

impl Order {
    pub(super) fn of(ctx: &Context, op: &Structured) -> Self {
        let extents = op.static_loop_ranges(ctx);
        if let Err(reason) = check_independent_operands(ctx, op) {
            let loops = (0..extents.len()).filter(|&counter| repeats(extents[counter])).collect();
            return Self(SmallVec::from_iter([Dependence { loops, reason: Some(reason) }]));
        }
        let outputs = op.inputs(ctx).len()..op.operands(ctx).len();
        let dependence = |operand: usize| {
            let loops = revisiting_loops(&op.indexing_maps()[operand], &extents);
            let is_free = loops.is_empty() || takes_any_order(ctx, op, operand, &loops);
            Dependence { loops, reason: (!is_free).then_some(Refusal::OrderMatters { operand }) }
        };
        Self(outputs.map(dependence).collect())
    }

    /// Whether the iterations of a loop can run at the same time.
    pub(super) fn is_parallel(&self, counter: usize) -> bool {
        self.0.iter().all(|dependence| !dependence.loops.contains(&counter))
    }

    /// Refuses unless a transform keeps the order of each set of loops whose order shows.
    pub(super) fn check(&self, keeps_order: impl Fn(&[usize]) -> bool) -> Outcome {
        self.0.iter().try_for_each(|Dependence { loops, reason }| {
            reason.map_or(Ok(()), |reason| reason.unless(keeps_order(loops)))
        })
    }
}

fn repeats(extent: Dim) -> bool {
    extent.get().is_none_or(|extent| extent > 1)
}

/// Checks that an element of an output is reached only through that output's map.
pub(super) fn check_independent_operands(ctx: &Context, op: &Structured) -> Result<(), Refusal> {
    let is_apart_from_outputs = |read: Option<Value>| {
        let is_apart =
            |&output: &Value| read.is_some_and(|read| overlap(ctx, read, output) == Overlap::None);
        !op.has_buffer_semantics(ctx) || op.outputs(ctx).iter().all(is_apart)
    };
    let is_harmless = |effect, target: Option<Value>| match effect {
        Effect::Read => is_apart_from_outputs(target),
        _ => target.is_some_and(|target| is_scratch(ctx, target, **op)),
    };
    if !op.body(ctx).ops(ctx).all(|inner| inner.only_effects(ctx, is_harmless)) {
        return Err(Refusal::SideEffects);
    }
    let (operands, maps, inputs) = (op.operands(ctx), op.indexing_maps(), op.inputs(ctx).len());
    for output in (inputs..operands.len()).filter(|&output| operands[output].ty(ctx).is_memref(ctx))
    {
        let collides = |other: usize| match overlap(ctx, operands[other], operands[output]) {
            Overlap::None => false,
            Overlap::Exact => other >= inputs || maps[other] != maps[output],
            Overlap::Unknown => true,
        };
        let is_touched = |&other: &usize| {
            operands[other].ty(ctx).is_memref(ctx) && (other >= inputs || op.body_uses(ctx, other))
        };
        if may_repeat_elements(ctx, operands[output])
            || (0..output).filter(is_touched).any(collides)
        {
            return Err(Refusal::Aliased { operand: output });
        }
    }
    Ok(())
}

/// Whether each iteration allocates this buffer for itself.
fn is_scratch(ctx: &Context, buffer: Value, op: Op) -> bool {
    let allocates = |maker: Op| Allocation::of(ctx, maker).is_some();
    buffer.is_inside(ctx, op) && buffer.defining_op(ctx).is_some_and(allocates)
}

/// The loops whose counters an element's subscripts do not tell.
fn revisiting_loops(map: &AffineMap, extents: &[Dim]) -> Loops {
    let mut open: Loops = (0..extents.len()).filter(|&counter| repeats(extents[counter])).collect();
    let told_by = |subscript: &AffineExpr, open: &Loops| {
        if let Some(counter) = subscript.as_dim() {
            return open.iter().position(|&other| other == counter);
        }
        let form = subscript.linear_form(extents.len())?;
        let mut varying = (0..open.len()).filter(|&at| form.coefficients[open[at]] != 0);
        varying.next().filter(|_| varying.next().is_none())
    };
    while let Some(at) = map.results().iter().find_map(|subscript| told_by(subscript, &open)) {
        open.remove(at);
    }
    open
}

/// Whether an output ends the same however the loops that revisit its elements are nested or tiled.
fn takes_any_order(ctx: &Context, op: &Structured, operand: usize, loops: &[usize]) -> bool {
    let (operands, inputs) = (op.operands(ctx), op.inputs(ctx).len());
    let is_read_as_input = (0..inputs).any(|input| {
        operands[input].ty(ctx).is_memref(ctx)
            && op.body_uses(ctx, input)
            && overlap(ctx, operands[input], operands[operand]) != Overlap::None
    });
    if is_read_as_input {
        return false;
    }
    if !op.body_uses(ctx, operand) {
        // The last store stays: the one at the end of every such loop, if none moves the element.
        return !loops.iter().any(|&counter| op.indexing_maps()[operand].uses_dim(counter));
    }
    accumulates(ctx, op, operand)
}

/// Whether the old element goes, unseen by anything else, through steps of one commutative and
/// associative operation into the new one.
fn accumulates(ctx: &Context, op: &Structured, operand: usize) -> bool {
    let body = op.body(ctx);
    let (mut value, mut operation) = (body.arguments(ctx)[operand], None);
    loop {
        let Some(user) = value.users(ctx).next().filter(|_| value.has_one_use(ctx)) else {
            return false;
        };
        if Some(user) == body.terminator(ctx) {
            return op.yielded(ctx)[operand - op.inputs(ctx).len()] == value;
        }
        let step = accumulation(ctx, user, value).filter(|_| user.block(ctx) == Some(body));
        if step.is_none() || *operation.get_or_insert(step) != step {
            return false;
        }
        value = user.result(ctx);
    }
}

/// The commutative and associative operation that `step` amounts to for `total`: `total - x` is a sum.
fn accumulation(ctx: &Context, step: Op, total: Value) -> Option<CombiningKind> {
    let is_operand = |position: usize| step.operands(ctx)[position] == total;
    let subtracts = step.is::<arith::SubFOp>(ctx)
        || step.is::<arith::SubIOp>(ctx)
        || step.is::<complex::SubOp>(ctx);
    let is_sum = step.is::<complex::AddOp>(ctx)
        || subtracts && is_operand(0)
        || step.is::<math::FmaOp>(ctx) && is_operand(2);
    if is_sum {
        Some(CombiningKind::Add)
    } else if step.is::<complex::MulOp>(ctx) {
        Some(CombiningKind::Mul)
    } else {
        CombiningKind::of(ctx, step)
    }
}
