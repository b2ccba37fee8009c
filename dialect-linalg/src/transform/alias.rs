//! Whether two buffers share memory, as far as the IR shows.

use dialect_core::bufferization::ToBufferOp;
use dialect_core::memref::{GetGlobalOp, LoadOp, SubViewOp};
use dialect_core::shaped::Slice;
use ods_ir::{Context, Op, Trait, UnrealizedConversionCastOp, Value, ValueList, ValueOwner};

/// How many views are followed to where a buffer comes from, so that a query takes constant time.
const MAX_VIEWS: usize = 32;

/// How the elements of two buffers are related.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Overlap {
    /// They have none in common.
    None,
    /// The same subscripts give the same element.
    Exact,
    /// Any may be any.
    Unknown,
}

/// Different arguments of a function are taken to be different memory, as MLIR takes them.
pub(super) fn overlap(ctx: &Context, mut first: Value, mut second: Value) -> Overlap {
    let mut is_exact = true;
    for _ in 0..MAX_VIEWS {
        if is_same_buffer(ctx, first, second) {
            return if is_exact { Overlap::Exact } else { Overlap::Unknown };
        }
        let views = first.defined_by::<SubViewOp>(ctx).zip(second.defined_by::<SubViewOp>(ctx));
        let Some((a, b)) = views else { break };
        let (sources, slices) = ((a.source(ctx), b.source(ctx)), (a.slice(ctx), b.slice(ctx)));
        if is_same_buffer(ctx, sources.0, sources.1)
            && are_apart(ctx, &slices.0, &slices.1)
            && !may_repeat_elements(ctx, sources.0)
        {
            return Overlap::None;
        }
        is_exact &= slices.0 == slices.1 && first.ty(ctx) == second.ty(ctx);
        (first, second) = sources;
    }
    let are_distinct = |(first, second): (ValueList, ValueList)| {
        first.iter().all(|&a| second.iter().all(|&b| !is_same_buffer(ctx, a, b)))
    };
    let origins = origins(ctx, first).zip(origins(ctx, second));
    if origins.is_some_and(are_distinct) { Overlap::None } else { Overlap::Unknown }
}

/// Whether a buffer's layout may put two of its elements in one place. A dynamic stride is taken
/// not to.
pub(super) fn may_repeat_elements(ctx: &Context, buffer: Value) -> bool {
    let memref = buffer.ty(ctx).as_memref(ctx).filter(|memref| memref.layout.is_some());
    let Some(memref) = memref else { return false };
    let Some(layout) = memref.strided_layout(ctx) else { return true };
    // A dimension of unknown size counts as the smallest one that has a step.
    let steps = layout.strides.iter().zip(&memref.shape).filter_map(|(stride, size)| {
        let count = size.get().unwrap_or(2).saturating_sub(1);
        (count > 0).then_some((stride.get()?.unsigned_abs(), count.unsigned_abs()))
    });
    let mut steps: Vec<_> = steps.collect();
    steps.sort_unstable();
    let mut reach = 0u64;
    steps.into_iter().any(|(stride, count)| {
        let falls_within = stride <= reach;
        reach = reach.saturating_add(stride.saturating_mul(count));
        falls_within
    })
}

fn is_same_buffer(ctx: &Context, first: Value, second: Value) -> bool {
    let global = |buffer: Value| Some(buffer.defined_by::<GetGlobalOp>(ctx)?.global(ctx));
    first == second || global(first).is_some_and(|name| global(second) == Some(name))
}

/// Whether, in some dimension, one slice is known to end before the other starts.
fn are_apart(ctx: &Context, first: &Slice, second: &Slice) -> bool {
    let span = |slice: &Slice, dimension: usize| {
        let [offset, size, stride] = [&slice.offsets, &slice.sizes, &slice.strides]
            .map(|list| list[dimension].constant(ctx).map(i128::from));
        let (start, end) = (offset?, offset? + (size? - 1) * stride?);
        Some((start.min(end), start.max(end)))
    };
    (0..first.offsets.len()).any(|dimension| {
        let spans = span(first, dimension).zip(span(second, dimension));
        spans.is_some_and(|(first, second)| first.1 < second.0 || second.1 < first.0)
    })
}

/// The arguments, allocations and globals that a buffer may be a view of. `None` if control flow,
/// a call or a load hides them.
fn origins(ctx: &Context, buffer: Value) -> Option<ValueList> {
    let (mut pending, mut found) = (ValueList::from_slice(&[buffer]), ValueList::new());
    for _ in 0..MAX_VIEWS {
        let Some(value) = pending.pop() else { return Some(found) };
        let waiting = pending.len();
        match value.owner(ctx)? {
            // Nothing writes to this buffer, so it shares no memory with an output.
            ValueOwner::Result(op, _) if is_read_only(ctx, op) => {}
            ValueOwner::Result(op, _) if shows_its_sources(ctx, op) => {
                let is_source = |operand: &&Value| operand.ty(ctx).is_shaped(ctx);
                pending.extend(op.operands(ctx).iter().filter(is_source).copied());
            }
            ValueOwner::Argument(block, _)
                if block.parent_op(ctx)?.has(ctx, Trait::IsolatedFromAbove)
                    && block.region(ctx)?.entry(ctx) == Some(block) => {}
            _ => return None,
        }
        if pending.len() == waiting {
            found.push(value);
        }
    }
    None
}

fn is_read_only(ctx: &Context, op: Op) -> bool {
    op.cast::<ToBufferOp>(ctx).is_some_and(|op| op.read_only(ctx))
}

/// Whether the op's result is either new memory, or memory of one of its operands.
fn shows_its_sources(ctx: &Context, op: Op) -> bool {
    op.regions(ctx).is_empty()
        && op.only_effects(ctx, |_, _| true)
        && !op.is::<LoadOp>(ctx)
        && !op.is::<UnrealizedConversionCastOp>(ctx)
}
