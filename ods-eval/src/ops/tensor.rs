//! `tensor`, and what `memref` has in common with it.

use std::ops::{Deref, Range};

use dialect_core::scalar::{Scalar, ScalarType};
use dialect_core::shaped::{DroppedDims, Slice};
use dialect_core::tensor;
use ods_ir::{Op, Region, Result, Value, bail, ensure};

use super::{Table, table};
use crate::array::{Indices, for_each_index};
use crate::{Array, Datum, Machine};

pub(super) const OPS: Table = table! {
    tensor::DimOp => dim,
    tensor::RankOp => rank,
    tensor::InsertOp => insert,
    tensor::CastOp => forward,
    tensor::BitcastOp => bitcast,
    tensor::EmptyOp => empty,
    tensor::FromElementsOp => from_elements,
    tensor::SplatOp => splat,
    tensor::GenerateOp => generate,
    tensor::ConcatOp => concat,
    tensor::PadOp => pad,
    tensor::ExpandShapeOp => expand,
    tensor::CollapseShapeOp => collapse,
    tensor::ReshapeOp => reshape,
    tensor::ExtractSliceOp => extract_slice,
    tensor::InsertSliceOp => insert_slice
};

impl Machine<'_> {
    /// A view of a part of an array.
    pub(super) fn view(&self, whole: &Array, slice: &Slice, dropped: DroppedDims) -> Result<Array> {
        let [offsets, sizes, steps] = [&slice.offsets, &slice.sizes, &slice.strides];
        let part =
            whole.slice(&self.resolve(offsets), &self.resolve(sizes), &self.resolve(steps))?;
        Ok(part.pick_dims((0..sizes.len()).filter(|&dim| !dropped.contains(dim))))
    }

    /// The numbers in a tensor or a memref of rank one.
    pub(super) fn list(&self, value: Value) -> Result<Indices> {
        let array = self.array(value)?;
        let limit = ods_ir::limits::MAX_RANK;
        ensure!(array.sizes[0] <= limit as i64, "has more sizes than the limit of {limit}");
        let number =
            |position| Ok(array.element.bits(self.load(array, &[position])?).signed() as i64);
        (0..array.sizes[0]).map(number).collect()
    }

    /// The element type and the sizes of a result, with `dynamic` for those its type leaves open.
    pub(super) fn layout_of(
        &self,
        result: Value,
        dynamic: &[Value],
    ) -> Result<(ScalarType, Indices)> {
        let ty = result.ty(self.ctx);
        Ok((ScalarType::of(self.ctx, ty)?, self.sizes_of(ty, dynamic)?))
    }

    /// The element that a region gives for an index.
    fn element_from(&mut self, region: Region, index: &[i64]) -> Result<Scalar> {
        self.run_region(region, index.iter().copied().map(Datum::index).collect())?[0].scalar()
    }
}

/// The size of each group of dimensions.
pub(super) fn collapsed_sizes(array: &Array, groups: &[Range<usize>]) -> Indices {
    groups.iter().map(|group| array.sizes[group.clone()].iter().product()).collect()
}

/// Checks that each dimension is split into sizes whose product it is.
pub(super) fn check_expansion(array: &Array, groups: &[Range<usize>], sizes: &[i64]) -> Result {
    for (group, &size) in groups.iter().zip(&array.sizes) {
        let parts = &sizes[group.clone()];
        ensure!(
            crate::array::element_count(parts)? == size,
            "cannot split a size of {size} into {parts:?}"
        );
    }
    Ok(())
}

pub(super) fn dim(m: &mut Machine<'_>, op: impl Deref<Target = Op>) -> Result<i64> {
    let operands = op.operands(m.ctx);
    let (sizes, dim) = (&m.array(operands[0])?.sizes, m.index(operands[1]));
    match usize::try_from(dim).ok().and_then(|dim| sizes.get(dim)) {
        Some(&size) => Ok(size),
        None => bail!("asks for dimension {dim}, which is out of bounds for the sizes {sizes:?}"),
    }
}

pub(super) fn rank(m: &mut Machine<'_>, op: impl Deref<Target = Op>) -> Result<i64> {
    Ok(m.array(op.operands(m.ctx)[0])?.sizes.len() as i64)
}

/// An op whose result is its first operand.
pub(super) fn forward(m: &mut Machine<'_>, op: impl Deref<Target = Op>) -> Result<Datum> {
    let op = *op;
    Ok(m.take(op, op.operands(m.ctx)[0]))
}

fn insert(m: &mut Machine<'_>, op: tensor::InsertOp) -> Result<Array> {
    let target = m.destination(*op, op.dest(m.ctx))?;
    m.store(&target, &m.indices(op.indices(m.ctx)), m.scalar(op.scalar(m.ctx)))?;
    Ok(target)
}

fn bitcast(m: &mut Machine<'_>, op: tensor::BitcastOp) -> Result<Array> {
    let element = ScalarType::of(m.ctx, op.dest(m.ctx).ty(m.ctx))?;
    Ok(Array { element, ..m.array(op.source(m.ctx))?.clone() })
}

fn empty(m: &mut Machine<'_>, op: tensor::EmptyOp) -> Result<Array> {
    let (element, sizes) = m.layout_of(op.result(m.ctx), op.dynamic_sizes(m.ctx))?;
    m.splat(element, &sizes, Scalar::default())
}

/// An op whose operands are the elements of its result.
pub(super) fn from_elements(m: &mut Machine<'_>, op: impl Deref<Target = Op>) -> Result<Array> {
    let op = *op;
    let (element, sizes) = m.layout_of(op.results(m.ctx)[0], &[])?;
    let (operands, mut position) = (op.operands(m.ctx), 0);
    m.generate(element, &sizes, |m, _| {
        position += 1;
        Ok(m.scalar(operands[position - 1]))
    })
}

fn splat(m: &mut Machine<'_>, op: tensor::SplatOp) -> Result<Array> {
    let (element, sizes) = m.layout_of(op.result(m.ctx), op.dynamic_sizes(m.ctx))?;
    m.splat(element, &sizes, m.scalar(op.input(m.ctx)))
}

fn generate(m: &mut Machine<'_>, op: tensor::GenerateOp) -> Result<Array> {
    let (element, sizes) = m.layout_of(op.result(m.ctx), op.dynamic_sizes(m.ctx))?;
    m.generate(element, &sizes, |m, index| m.element_from(op.body(m.ctx), index))
}

fn concat(m: &mut Machine<'_>, op: tensor::ConcatOp) -> Result<Array> {
    let parts = op.inputs(m.ctx).iter().map(|&input| m.array(input).cloned());
    let (parts, dim) = (parts.collect::<Result<Vec<_>>>()?, op.dim(m.ctx) as usize);
    let mut sizes = parts[0].sizes.clone();
    sizes[dim] = parts.iter().fold(0, |total: i64, part| total.saturating_add(part.sizes[dim]));
    let whole = m.allocate(parts[0].element, &sizes)?;
    let mut offsets = Indices::from_elem(0, sizes.len());
    for part in &parts {
        sizes[dim] = part.sizes[dim];
        m.copy(part, &whole.block(&offsets, &sizes)?)?;
        offsets[dim] += sizes[dim];
    }
    Ok(whole)
}

fn pad(m: &mut Machine<'_>, op: tensor::PadOp) -> Result<Array> {
    let (ctx, source) = (m.ctx, m.array(op.source(m.ctx))?.clone());
    let (low, high) = (m.resolve(&op.mixed_low(ctx)), m.resolve(&op.mixed_high(ctx)));
    ensure!(
        low.iter().chain(&high).all(|&amount| amount >= 0),
        "has negative padding in {low:?} or {high:?}"
    );
    let padded = |dim: usize| source.sizes[dim].saturating_add(low[dim]).saturating_add(high[dim]);
    let sizes: Indices = (0..low.len()).map(padded).collect();
    let whole = m.allocate(source.element, &sizes)?;
    for_each_index(&sizes, |index| {
        if (0..low.len()).all(|dim| (0..source.sizes[dim]).contains(&(index[dim] - low[dim]))) {
            return Ok(());
        }
        let value = m.element_from(op.region(ctx), index)?;
        m.store(&whole, index, value)
    })?;
    m.copy(&source, &whole.block(&low, &source.sizes)?)?;
    Ok(whole)
}

fn expand(m: &mut Machine<'_>, op: tensor::ExpandShapeOp) -> Result<Array> {
    let (source, sizes) = (m.array(op.src(m.ctx))?.clone(), m.resolve(&op.output_sizes(m.ctx)));
    check_expansion(&source, &op.reassociation(m.ctx), &sizes)?;
    m.reshaped(&source, &sizes)
}

fn collapse(m: &mut Machine<'_>, op: tensor::CollapseShapeOp) -> Result<Array> {
    let source = m.array(op.src(m.ctx))?.clone();
    m.reshaped(&source, &collapsed_sizes(&source, &op.reassociation(m.ctx)))
}

fn reshape(m: &mut Machine<'_>, op: tensor::ReshapeOp) -> Result<Array> {
    let source = m.array(op.source(m.ctx))?.clone();
    m.reshaped(&source, &m.list(op.shape(m.ctx))?)
}

/// The slice is a copy. A view would make each `insert_slice` of a tiled loop copy the whole.
fn extract_slice(m: &mut Machine<'_>, op: tensor::ExtractSliceOp) -> Result<Array> {
    let part = m.view(m.array(op.source(m.ctx))?, &op.slice(m.ctx), op.dropped_dims(m.ctx))?;
    m.detached(part)
}

fn insert_slice(m: &mut Machine<'_>, op: tensor::InsertSliceOp) -> Result<Array> {
    let (part, whole) = (m.array(op.source(m.ctx))?.clone(), m.destination(*op, op.dest(m.ctx))?);
    m.copy(&part, &m.view(&whole, &op.slice(m.ctx), op.dropped_dims(m.ctx))?)?;
    Ok(whole)
}
