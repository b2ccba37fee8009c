//! `memref`, and the ops that go between memrefs and tensors.

use dialect_core::scalar::ScalarType;
use dialect_core::{bufferization, memref};
use ods_ir::{Attr, Error, Result, Type, Value, bail, ensure};

use super::tensor::{check_expansion, collapsed_sizes, dim, forward, rank};
use super::{Table, table};
use crate::array::{Indices, element_count};
use crate::heap::Origin;
use crate::{Array, Datum, Machine};

pub(super) const OPS: Table = table! {
    memref::AllocOp => alloc,
    memref::AllocaOp => alloca,
    memref::DeallocOp => dealloc,
    memref::GetGlobalOp => get_global,
    memref::CopyOp => copy,
    memref::DimOp => dim,
    memref::RankOp => rank,
    memref::CastOp => cast,
    memref::MemorySpaceCastOp => forward,
    memref::AssumeAlignmentOp => forward,
    memref::ExtractStridedMetadataOp => metadata,
    memref::ExpandShapeOp => expand,
    memref::CollapseShapeOp => collapse,
    memref::ReshapeOp => reshape,
    memref::SubViewOp => subview,
    memref::ReinterpretCastOp => reinterpret,
    memref::ViewOp => view,
    memref::TransposeOp => transpose,
    bufferization::ToBufferOp => to_buffer,
    bufferization::ToTensorOp => to_tensor
};

impl Machine<'_> {
    /// A new memref of zeros. It has the offset and the strides that its type states, so that views
    /// of it and casts see the layout that compiled code would.
    pub(crate) fn allocate_memref(&mut self, ty: Type, sizes: &[i64]) -> Result<Array> {
        let element = ScalarType::of(self.ctx, ty)?;
        let layout = ty.as_memref(self.ctx).and_then(|memref| memref.strided_layout(self.ctx));
        let is_empty = element_count(sizes)? == 0;
        let Some(layout) = layout.filter(|_| !is_empty) else {
            return self.allocate(element, sizes);
        };
        let too_wide = || Error::new("has strides that are too large");
        // A stride that the type leaves open steps over all that the later dimensions span.
        let (mut strides, mut span, mut below) = (Indices::from_elem(0, sizes.len()), 1i64, 0);
        for (dim, stride) in layout.strides.iter().enumerate().rev() {
            strides[dim] = stride.get().unwrap_or(span);
            let reach = strides[dim].abs().checked_mul(sizes[dim] - 1).ok_or_else(too_wide)?;
            span = span.checked_add(reach).ok_or_else(too_wide)?;
            below += if strides[dim] < 0 { reach } else { 0 };
        }
        let offset = layout.offset.get().unwrap_or(below);
        let buffer = self.allocate(element, &[offset.saturating_add(span - below)])?;
        self.strided(&buffer, offset, sizes, &strides)
    }

    /// A new memref that holds a copy of some elements, and counts as not yet written.
    pub(crate) fn memref_of(
        &mut self,
        ty: Type,
        elements: &Array,
        origin: Origin,
    ) -> Result<Array> {
        let memref = self.allocate_memref(ty, &elements.sizes)?;
        self.copy(elements, &memref)?;
        self.heap.set_origin(&memref.buffer, origin);
        Ok(memref)
    }

    /// Another view of the buffer of `base`. The offset and the strides count elements.
    fn strided(&self, base: &Array, offset: i64, sizes: &[i64], strides: &[i64]) -> Result<Array> {
        let size = base.element.bytes() as i64;
        let strides = strides.iter().map(|stride| stride.saturating_mul(size)).collect();
        let offset = offset.saturating_mul(size);
        self.inside_buffer(Array { sizes: sizes.into(), strides, offset, ..base.clone() })
    }

    fn inside_buffer(&self, view: Array) -> Result<Array> {
        self.heap.check_readable(&view.buffer)?;
        if element_count(&view.sizes)? == 0 {
            let strides = Indices::from_elem(0, view.sizes.len());
            return Ok(Array { strides, offset: 0, ..view });
        }
        let reaches =
            || view.dims().map(|(size, stride)| i128::from(size - 1) * i128::from(stride));
        let first = i128::from(view.offset) + reaches().map(|reach| reach.min(0)).sum::<i128>();
        let last = i128::from(view.offset) + reaches().map(|reach| reach.max(0)).sum::<i128>();
        let (end, length) =
            (last + view.element.bytes() as i128, self.heap.bytes(&view.buffer).len());
        ensure!(
            first >= 0 && end <= length as i128,
            "views bytes {first} to {end}, which is out of bounds for a buffer of {length}"
        );
        Ok(view)
    }
}

fn allocate(
    m: &mut Machine<'_>,
    result: Value,
    dynamic: &[Value],
    origin: Origin,
) -> Result<Array> {
    let ty = result.ty(m.ctx);
    let array = m.allocate_memref(ty, &m.sizes_of(ty, dynamic)?)?;
    m.heap.set_origin(&array.buffer, origin);
    Ok(array)
}

fn alloc(m: &mut Machine<'_>, op: memref::AllocOp) -> Result<Array> {
    allocate(m, op.memref(m.ctx), op.dynamic_sizes(m.ctx), Origin::Allocated)
}

fn alloca(m: &mut Machine<'_>, op: memref::AllocaOp) -> Result<Array> {
    allocate(m, op.memref(m.ctx), op.dynamic_sizes(m.ctx), Origin::Fixed)
}

fn dealloc(m: &mut Machine<'_>, op: memref::DeallocOp) -> Result {
    let buffer = m.array(op.memref(m.ctx))?.buffer.clone();
    m.heap.deallocate(&buffer)
}

fn get_global(m: &mut Machine<'_>, op: memref::GetGlobalOp) -> Result<Array> {
    let (ctx, name) = (m.ctx, op.global(m.ctx));
    let found = m.symbols.lookup(ctx, *op, name).and_then(|op| op.cast::<memref::GlobalOp>(ctx));
    let Some(global) = found else { bail!("names '@{name}', which is no global") };
    if let Some(array) = m.globals.get(&*global) {
        return Ok(array.clone());
    }
    let Some(value) = global.initial_value(ctx) else {
        bail!("cannot be run: '@{name}' is defined elsewhere")
    };
    let origin = if global.constant(ctx) { Origin::Constant } else { Origin::Fixed };
    let array = if value == Attr::UNIT {
        allocate(m, op.result(ctx), &[], origin)?
    } else {
        let initial = m.import(value)?;
        m.memref_of(op.result(ctx).ty(ctx), initial.array()?, origin)?
    };
    m.globals.insert(*global, array.clone());
    Ok(array)
}

fn copy(m: &mut Machine<'_>, op: memref::CopyOp) -> Result {
    let (source, target) = (m.array(op.source(m.ctx))?.clone(), m.array(op.target(m.ctx))?.clone());
    m.copy(&source, &target)
}

/// The offset, then the strides, in elements.
fn layout(array: &Array) -> impl Iterator<Item = i64> {
    let bytes = std::iter::once(&array.offset).chain(&array.strides);
    bytes.map(|bytes| bytes / array.element.bytes() as i64)
}

fn cast(m: &mut Machine<'_>, op: memref::CastOp) -> Result<Array> {
    let (ctx, ty, array) = (m.ctx, op.dest(m.ctx).ty(m.ctx), m.array(op.source(m.ctx))?);
    array.check_fits(ctx, ty)?;
    let stated = ty.as_memref(ctx).and_then(|memref| memref.strided_layout(ctx));
    let stated = stated.iter().flat_map(|layout| layout.strides.iter().zip(&array.sizes));
    let mut pairs = stated.zip(layout(array).skip(1));
    ensure!(
        array.sizes.contains(&0)
            || pairs.all(|((stated, &size), stride)| size == 1
                || stated.get().is_none_or(|stated| stated == stride)),
        "has strides {:?} for a value of type {}",
        layout(array).skip(1).collect::<Vec<_>>(),
        ty.display(ctx)
    );
    Ok(array.clone())
}

fn metadata(m: &mut Machine<'_>, op: memref::ExtractStridedMetadataOp) -> Result<Vec<Datum>> {
    let array = m.array(op.source(m.ctx))?.clone();
    // The base has one element, for which the buffer of an empty memref has no room.
    let base = match m.heap.bytes(&array.buffer).len() < array.element.bytes() {
        true if array.sizes.contains(&0) => m.allocate(array.element, &[])?,
        _ => Array { offset: 0, ..array.pick_dims([]) },
    };
    let mut layout = layout(&array);
    let numbers = layout.next().into_iter().chain(array.sizes.iter().copied()).chain(layout);
    Ok(std::iter::once(Datum::Array(base)).chain(numbers.map(Datum::index)).collect())
}

fn viewed_as(array: &Array, sizes: &[i64]) -> Result<Array> {
    let scattered = || {
        format!("cannot view sizes {:?} as {sizes:?}: the elements are not contiguous", array.sizes)
    };
    array.reshape(sizes)?.ok_or_else(|| Error::new(scattered()))
}

fn expand(m: &mut Machine<'_>, op: memref::ExpandShapeOp) -> Result<Array> {
    let (source, sizes) = (m.array(op.src(m.ctx))?, m.resolve(&op.output_sizes(m.ctx)));
    check_expansion(source, &op.reassociation(m.ctx), &sizes)?;
    viewed_as(source, &sizes)
}

fn collapse(m: &mut Machine<'_>, op: memref::CollapseShapeOp) -> Result<Array> {
    let source = m.array(op.src(m.ctx))?;
    viewed_as(source, &collapsed_sizes(source, &op.reassociation(m.ctx)))
}

fn reshape(m: &mut Machine<'_>, op: memref::ReshapeOp) -> Result<Array> {
    viewed_as(m.array(op.source(m.ctx))?, &m.list(op.shape(m.ctx))?)
}

fn subview(m: &mut Machine<'_>, op: memref::SubViewOp) -> Result<Array> {
    m.view(m.array(op.source(m.ctx))?, &op.slice(m.ctx), op.dropped_dims(m.ctx))
}

fn reinterpret(m: &mut Machine<'_>, op: memref::ReinterpretCastOp) -> Result<Array> {
    let (base, slice) = (m.array(op.source(m.ctx))?, op.slice(m.ctx));
    m.strided(
        base,
        m.resolve(&slice.offsets)[0],
        &m.resolve(&slice.sizes),
        &m.resolve(&slice.strides),
    )
}

fn view(m: &mut Machine<'_>, op: memref::ViewOp) -> Result<Array> {
    let (element, sizes) = m.layout_of(op.result(m.ctx), op.sizes(m.ctx))?;
    let bytes = m.array(op.source(m.ctx))?;
    element_count(&sizes)?;
    let offset = bytes.offset.saturating_add(m.index(op.byte_shift(m.ctx)));
    m.inside_buffer(Array { offset, ..Array::row_major(bytes.buffer.clone(), element, &sizes) })
}

fn transpose(m: &mut Machine<'_>, op: memref::TransposeOp) -> Result<Array> {
    let dims = op.permutation(m.ctx).result_dims().unwrap_or_default();
    Ok(m.array(op.source(m.ctx))?.pick_dims(dims))
}

fn to_buffer(m: &mut Machine<'_>, op: bufferization::ToBufferOp) -> Result<Array> {
    let origin = if op.read_only(m.ctx) { Origin::Constant } else { Origin::Fixed };
    let tensor = m.array(op.tensor(m.ctx))?.clone();
    m.memref_of(op.buffer(m.ctx).ty(m.ctx), &tensor, origin)
}

fn to_tensor(m: &mut Machine<'_>, op: bufferization::ToTensorOp) -> Result<Array> {
    let buffer = m.array(op.buffer(m.ctx))?.clone();
    m.duplicate(&buffer)
}
