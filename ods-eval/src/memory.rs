//! Making, reading, writing and copying arrays.

use dialect_core::scalar::{Scalar, ScalarType};
use ods_ir::{Op, Result, Value, ensure};

use crate::array::{Array, element_count, for_each_index};
use crate::heap::{self, Origin};
use crate::{Datum, Machine};

impl Machine<'_> {
    /// A new array of zeros.
    pub fn allocate(&mut self, element: ScalarType, sizes: &[i64]) -> Result<Array> {
        let length = usize::try_from(element_count(sizes)? * element.bytes() as i64);
        let buffer = self.heap.allocate(length.unwrap_or(usize::MAX), Origin::Allocated)?;
        Ok(Array::row_major(buffer, element, sizes))
    }

    /// One element.
    #[inline]
    pub fn load(&self, array: &Array, index: &[i64]) -> Result<Scalar> {
        self.heap.load(array, array.address(index.iter().copied())?)
    }

    /// Changes one element of a memref, or of an array that was just allocated.
    #[inline]
    pub fn store(&mut self, array: &Array, index: &[i64], value: Scalar) -> Result {
        self.heap.store(array, array.address(index.iter().copied())?, value)
    }

    /// An array whose elements are all `value`. It takes the room of one.
    pub(crate) fn splat(
        &mut self,
        element: ScalarType,
        sizes: &[i64],
        value: Scalar,
    ) -> Result<Array> {
        element_count(sizes)?;
        let one = self.allocate(element, &[])?;
        self.store(&one, &[], value)?;
        Ok(one.broadcast(sizes))
    }

    /// A new array with what `compute` gives for each index.
    pub fn generate(
        &mut self,
        element: ScalarType,
        sizes: &[i64],
        mut compute: impl FnMut(&mut Self, &[i64]) -> Result<Scalar>,
    ) -> Result<Array> {
        let array = self.allocate(element, sizes)?;
        let (size, mut at) = (element.bytes(), 0);
        for_each_index(sizes, |index| {
            let value = compute(self, index)?;
            heap::store(self.heap.bytes_mut(&array.buffer), at, size, value);
            at += size;
            Ok(())
        })?;
        Ok(array)
    }

    /// A row-major copy.
    pub(crate) fn duplicate(&mut self, source: &Array) -> Result<Array> {
        let copy = self.allocate(source.element, &source.sizes)?;
        self.copy(source, &copy)?;
        Ok(copy)
    }

    /// The same elements in a buffer of their own.
    pub(crate) fn detached(&mut self, array: Array) -> Result<Array> {
        if !array.is_splat() {
            return self.duplicate(&array);
        }
        let value = self.load(&array.pick_dims([]), &[])?;
        self.splat(array.element, &array.sizes, value)
    }

    pub(crate) fn copy(&mut self, source: &Array, target: &Array) -> Result {
        ensure!(
            source.sizes == target.sizes,
            "copies sizes {:?} to sizes {:?}",
            source.sizes,
            target.sizes
        );
        if source.buffer == target.buffer {
            let apart = self.duplicate(source)?;
            return self.copy(&apart, target);
        }
        self.heap.check_readable(&source.buffer)?;
        self.heap.begin_write(&target.buffer)?;
        let size = source.element.bytes();
        let (from, to) = self.heap.source_and_target(&source.buffer, &target.buffer);
        // The last dimensions that are contiguous on both sides go in one piece.
        let (mut outer, mut piece) = (source.sizes.len(), size);
        while outer > 0
            && [source, target].iter().all(|side| side.strides[outer - 1] == piece as i64)
        {
            outer -= 1;
            piece *= source.sizes[outer] as usize;
        }
        if source.sizes.contains(&0) {
            return Ok(());
        } else if piece > size || outer == 0 {
            return for_each_index(&source.sizes[..outer], |index| {
                let piece = &from[source.address_inside(index)..][..piece];
                to[target.address_inside(index)..][..piece.len()].copy_from_slice(piece);
                Ok(())
            });
        }
        let (length, steps) =
            (source.sizes[outer - 1], [source, target].map(|side| side.strides[outer - 1]));
        for_each_index(&source.sizes[..outer - 1], |index| {
            let starts = [source, target].map(|side| side.address_inside(index) as i64);
            heap::copy(from, to, starts, steps, size, length);
            Ok(())
        })
    }

    /// Where `op` writes an operand: a memref itself, or else elements that no other value sees.
    pub(crate) fn destination(&mut self, op: Op, value: Value) -> Result<Array> {
        let repeats = |array: &Array| array.dims().any(|(size, stride)| size > 1 && stride == 0);
        match self.take(op, value) {
            Datum::Array(array) if value.ty(self.ctx).is_memref(self.ctx) => {
                self.heap.begin_write(&array.buffer).map(|()| array)
            }
            Datum::Array(array) if array.buffer.is_unique() && !repeats(&array) => Ok(array),
            shared => self.duplicate(shared.array()?),
        }
    }

    /// The elements of a tensor or a vector under other sizes.
    pub(crate) fn reshaped(&mut self, array: &Array, sizes: &[i64]) -> Result<Array> {
        if let Some(view) = array.reshape(sizes)? {
            return Ok(view);
        }
        Ok(Array::row_major(self.duplicate(array)?.buffer, array.element, sizes))
    }
}
