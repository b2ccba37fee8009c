//! The ops of `vector` that read and write tensors and buffers.

use dialect_core::vector::{self, Transfer};
use ods_ir::{Attr, Result, Value, ensure};
use smallvec::SmallVec;

use super::{Table, table};
use crate::array::for_each_index;
use crate::{Array, Indices, Machine};

pub(super) const OPS: Table = table! {
    vector::TransferReadOp => read,
    vector::TransferWriteOp => write,
    vector::LoadOp => load,
    vector::StoreOp => store
};

/// The part of a tensor or a buffer that goes with a vector.
struct Window {
    sizes: Indices,
    start: Indices,
    /// For each dimension of the vector, the one of the base that it runs along.
    along: SmallVec<[Option<usize>; 4]>,
    /// The dimensions of the base whose end the vector may run past.
    may_overrun: SmallVec<[usize; 4]>,
    /// It has the vector's sizes.
    mask: Option<Array>,
}

impl Window {
    fn of(m: &Machine<'_>, transfer: &Transfer<'_>) -> Result<Self> {
        let sizes = m.sizes_of(transfer.vector.ty(m.ctx), &[])?;
        let along: SmallVec<[_; 4]> =
            transfer.map.results().iter().map(|result| result.as_dim()).collect();
        let unchecked = along.iter().zip(transfer.in_bounds).filter(|pair| *pair.1 != Attr::TRUE);
        let may_overrun = unchecked.filter_map(|pair| *pair.0).collect();
        // A mask's dimensions are in the order of the base.
        let place = |dim| along.iter().flatten().filter(|&&other| other < dim).count();
        let mask = transfer.mask.map(|mask| m.array(mask)).transpose()?;
        let mask = mask.map(|mask| mask.spread(&sizes, along.iter().map(|dim| dim.map(place))));
        Ok(Self { sizes, start: m.indices(transfer.indices), along, may_overrun, mask })
    }

    /// A vector in the last dimensions, all of which has to be there.
    fn trailing(m: &Machine<'_>, vector: Value, indices: &[Value]) -> Result<Self> {
        let (sizes, rank) = (m.sizes_of(vector.ty(m.ctx), &[])?, indices.len());
        let along: SmallVec<[_; 4]> =
            (0..sizes.len()).map(|dim| (rank + dim).checked_sub(sizes.len())).collect();
        ensure!(
            along.iter().zip(&sizes).all(|(dim, &size)| dim.is_some() || size == 1),
            "cannot be run: the vector has more dimensions than the buffer"
        );
        Ok(Self {
            sizes,
            start: m.indices(indices),
            along,
            may_overrun: SmallVec::new(),
            mask: None,
        })
    }

    /// A view with the vector's sizes, if every element takes part.
    fn whole(&self, base: &Array) -> Option<Array> {
        let mut extents = Indices::from_elem(1, self.start.len());
        for (dim, &size) in self.along.iter().copied().zip(&self.sizes) {
            dim.into_iter().for_each(|dim| extents[dim] = size);
        }
        let block = self.mask.is_none().then(|| base.block(&self.start, &extents).ok())??;
        Some(block.spread(&self.sizes, self.along.iter().copied()))
    }

    /// The index in the base of an element of the vector, if that takes part.
    fn locate(&self, m: &Machine<'_>, base: &Array, index: &[i64]) -> Result<Option<Indices>> {
        let mut place = self.start.clone();
        for (&dim, &position) in self.along.iter().zip(index) {
            dim.into_iter().for_each(|dim| place[dim] = place[dim].saturating_add(position));
        }
        let is_masked = self
            .mask
            .as_ref()
            .map_or(Ok(false), |mask| m.load(mask, index).map(|bit| bit.0 == 0))?;
        let is_past_end = self.may_overrun.iter().any(|&dim| place[dim] >= base.sizes[dim]);
        Ok((!is_masked && !is_past_end).then_some(place))
    }

    fn read(&self, m: &mut Machine<'_>, base: Value, padding: Option<Value>) -> Result<Array> {
        let base = m.array(base)?.clone();
        if let Some(view) = self.whole(&base) {
            return m.duplicate(&view);
        }
        let padding = padding.map(|padding| m.scalar(padding)).unwrap_or_default();
        m.generate(base.element, &self.sizes, |m, index| {
            self.locate(m, &base, index)?.map_or(Ok(padding), |place| m.load(&base, &place))
        })
    }

    fn write(&self, m: &mut Machine<'_>, vector: &Array, base: &Array) -> Result {
        if let Some(view) = self.whole(base) {
            return m.copy(vector, &view);
        }
        for_each_index(&self.sizes, |index| match self.locate(m, base, index)? {
            Some(place) => m.store(base, &place, m.load(vector, index)?),
            None => Ok(()),
        })
    }
}

fn read(m: &mut Machine<'_>, op: vector::TransferReadOp) -> Result<Array> {
    Window::of(m, &op.transfer(m.ctx))?.read(m, op.base(m.ctx), Some(op.padding(m.ctx)))
}

fn write(m: &mut Machine<'_>, op: vector::TransferWriteOp) -> Result<Array> {
    let (window, vector) = (Window::of(m, &op.transfer(m.ctx))?, m.array(op.value(m.ctx))?.clone());
    let base = m.destination(*op, op.base(m.ctx))?;
    window.write(m, &vector, &base).map(|()| base)
}

fn load(m: &mut Machine<'_>, op: vector::LoadOp) -> Result<Array> {
    Window::trailing(m, op.result(m.ctx), op.indices(m.ctx))?.read(m, op.base(m.ctx), None)
}

fn store(m: &mut Machine<'_>, op: vector::StoreOp) -> Result {
    let (vector, base) = (m.array(op.value(m.ctx))?.clone(), m.array(op.base(m.ctx))?.clone());
    Window::trailing(m, op.value(m.ctx), op.indices(m.ctx))?.write(m, &vector, &base)
}
