//! Drops the loops that run once, and the dimensions that they index.

use std::ops::Range;

use dialect_core::mixed::{self, MixedIndices};
use dialect_core::shaped::{self, Slice};
use dialect_core::{memref, tensor};
use ods_affine::{AffineExpr, AffineMap};
use ods_ir::{Builder, Context, Dim, Op, Pass, Result, Type, Value, ValueList};

use super::analysis::{check_types, extent, is_empty, is_encoded, is_viewable};
use super::rebuild::{as_generic, read_counter};
use super::{Outcome, Refusal, apply_to_all};
use crate::{LoopNest, Structured};

/// The pass that runs [`fold_unit_dims`] on every structured op.
pub const FOLD_UNIT_DIMS: Pass = Pass::new(
    "linalg-fold-unit-extent-dims",
    "Drops loops of extent one, and the dimensions that they index",
    |ctx, root| apply_to_all(ctx, root, fold_unit_dims),
);

/// Replaces an op with a generic op that has no loop of static extent one, on operands without the
/// dimensions of size one. An operand with an encoding, or a layout without strides, keeps its rank.
///
/// # Errors
/// Refuses an op that has nothing to drop or no iterations, and one that would need a view of a
/// buffer without strides.
pub fn fold_unit_dims(ctx: &mut Context, op: &Structured) -> Outcome<Op> {
    let extents = op.static_loop_ranges(ctx);
    let kept: Vec<usize> = (0..extents.len()).filter(|&at| extents[at].get() != Some(1)).collect();
    let position = |counter: usize| kept.binary_search(&counter).ok();
    let counters: Vec<_> = (0..extents.len())
        .map(|counter| position(counter).map_or(0.into(), AffineExpr::Dim))
        .collect();
    let operands = 0..op.operands(ctx).len();
    let plans = operands.map(|operand| Narrowing::plan(ctx, op, operand, &counters, &kept));
    let (indexing_maps, plans): (Vec<_>, Vec<_>) = plans.collect::<Result<_>>()?;
    Refusal::NothingToDo
        .unless(kept.len() < extents.len() || plans.iter().any(Narrowing::is_needed))?;
    Refusal::NoIterations.unless(!is_empty(ctx, op))?;
    check_types(ctx, op, |operand, ty| !plans[operand].is_needed() || is_viewable(ctx, ty))?;

    let b = &mut Builder::before(ctx, **op);
    let wholes = ValueList::from_slice(op.operands(b));
    let (mut parts, mut ways_back) = (ValueList::new(), Vec::new());
    for (plan, &whole) in plans.iter().zip(&wholes) {
        let (part, way_back) = plan.build(b, op, whole)?;
        parts.push(part);
        ways_back.push(way_back);
    }
    let iterator_types = kept.iter().map(|&counter| op.iterator_types()[counter]).collect();
    let generic =
        as_generic(b, op, &parts, &LoopNest { indexing_maps, iterator_types }, |b, counter| {
            position(counter).map_or(Ok(0.into()), |position| read_counter(b, position)).map(Some)
        })?;
    let mut results = ValueList::from_slice(generic.results(b));
    for (operand, result) in (op.inputs(b).len()..).zip(&mut results) {
        *result = ways_back[operand].build(b, *result, wholes[operand])?;
    }
    b.replace(**op, &results)?;
    Ok(generic)
}

/// What becomes of one dimension of an operand.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    Kept,
    Dropped,
    /// Its subscript is now this loop's counter alone, so its size must be that loop's extent: the
    /// input of a convolution may be larger than what is read of it.
    CutTo(usize),
}

/// The fate of each dimension of an operand.
struct Narrowing(Vec<Fate>);

/// How a narrowed tensor gets its old type again.
enum WayBack {
    Same,
    Expand(Vec<Range<usize>>),
    Insert(Box<Slice>),
}

impl Narrowing {
    /// Also gives the operand's new map. `counters` stand for the old loops, of which `kept` stay.
    fn plan(
        ctx: &Context,
        op: &Structured,
        operand: usize,
        counters: &[AffineExpr],
        kept: &[usize],
    ) -> Result<(AffineMap, Self)> {
        let ty = op.operands(ctx)[operand].ty(ctx);
        let can_lose_rank = is_viewable(ctx, ty) && !is_encoded(ctx, ty);
        let (mut subscripts, mut fates) = (Vec::new(), Vec::new());
        for (old, &size) in op.indexing_maps()[operand].results().iter().zip(op.shape(ctx, operand))
        {
            let new = old.substitute(counters, &[])?.simplified();
            let is_unit =
                new.as_constant() == Some(0) && (size.get() == Some(1) || old.as_dim().is_some());
            let is_exact = |counter: usize| {
                old.as_dim().is_some()
                    || !size.is_dynamic() && size == op.static_loop_ranges(ctx)[counter]
            };
            let fate = match new.as_dim().map(|position| kept[position]) {
                Some(counter) if !is_exact(counter) => Fate::CutTo(counter),
                _ if is_unit && can_lose_rank => Fate::Dropped,
                _ => Fate::Kept,
            };
            subscripts.extend((fate != Fate::Dropped).then_some(new));
            fates.push(fate);
        }
        Ok((AffineMap::new(kept.len(), 0, subscripts), Self(fates)))
    }

    fn is_needed(&self) -> bool {
        self.0.iter().any(|&fate| fate != Fate::Kept)
    }

    /// Of an item for each dimension, those for the dimensions that stay.
    fn remaining<T: Copy, List: FromIterator<T>>(&self, items: &[T]) -> List {
        items
            .iter()
            .zip(&self.0)
            .filter(|(_, fate)| **fate != Fate::Dropped)
            .map(|(item, _)| *item)
            .collect()
    }

    fn build(
        &self,
        b: &mut Builder<'_>,
        op: &Structured,
        whole: Value,
    ) -> Result<(Value, WayBack)> {
        if !self.is_needed() {
            return Ok((whole, WayBack::Same));
        }
        let ty = whole.ty(b);
        if self.is_reshape(b, ty) {
            let groups = self.groups();
            let part = match ty.is_tensor(b) {
                true => tensor::CollapseShapeOp::of_groups(b, whole, &groups)?.result(b),
                false => memref::CollapseShapeOp::of_groups(b, whole, &groups)?.result(b),
            };
            return Ok((part, WayBack::Expand(groups)));
        }
        let size = |(dimension, &fate): (usize, &Fate)| match fate {
            Fate::Kept => shaped::size(b, whole, dimension),
            Fate::Dropped => Ok(1.into()),
            Fate::CutTo(counter) => extent(b, op, counter),
        };
        let sizes: MixedIndices = self.0.iter().enumerate().map(size).collect::<Result<_>>()?;
        let slice = Slice::at_origin(&sizes);
        let narrow = self.sliced_type(b, ty, &mixed::shape(&sizes));
        let part = match ty.is_tensor(b) {
            true => tensor::ExtractSliceOp::with_type(b, narrow, whole, &slice)?.result(b),
            false => memref::SubViewOp::with_type(b, narrow, whole, &slice)?.result(b),
        };
        Ok((part, WayBack::Insert(Box::new(slice))))
    }

    /// Whether all elements stay, in a type whose reshapes lose nothing that it knows.
    fn is_reshape(&self, ctx: &Context, ty: Type) -> bool {
        let keeps_elements = |(&fate, size): (&Fate, &Dim)| {
            fate == Fate::Kept || fate == Fate::Dropped && size.get() == Some(1)
        };
        ty.as_memref(ctx).is_none_or(|memref| memref.layout.is_none())
            && self.0.iter().zip(ty.shape(ctx).unwrap_or_default()).all(keeps_elements)
    }

    /// Each dimension that stays, with the dropped ones after it. The first has those before it too.
    fn groups(&self) -> Vec<Range<usize>> {
        let mut starts: Vec<usize> = self.remaining(&Vec::from_iter(0..self.0.len()));
        starts.iter_mut().take(1).for_each(|first| *first = 0);
        let ends = starts.iter().copied().skip(1).chain([self.0.len()]);
        starts.iter().zip(ends).map(|(&start, end)| start..end).collect()
    }

    /// The type of a slice that has `sizes` and starts at the origin.
    fn sliced_type(&self, ctx: &Context, ty: Type, sizes: &[Dim]) -> Type {
        let shape: Vec<Dim> = self.remaining(sizes);
        let Some(mut layout) = ty.as_memref(ctx).and_then(|memref| memref.strided_layout(ctx))
        else {
            return ty.with_shape(ctx, &shape);
        };
        layout.strides = self.remaining(&layout.strides);
        let layout = Some(ctx.strided_attr(layout));
        ctx.memref_type_with(&shape, ty.element_type(ctx), layout, ty.memory_space(ctx))
    }
}

impl WayBack {
    fn build(&self, b: &mut Builder<'_>, part: Value, whole: Value) -> Result<Value> {
        Ok(match self {
            Self::Same => part,
            Self::Expand(groups) => {
                let sizes = shaped::sizes(b, whole)?;
                tensor::ExpandShapeOp::to_sizes(b, part, groups, &sizes)?.result(b)
            }
            Self::Insert(slice) => {
                tensor::InsertSliceOp::of_slice(b, part, whole, slice)?.result(b)
            }
        })
    }
}
