//! Making, reading, writing and copying arrays.

use dialect_core::scalar::{Kernel, Scalar, ScalarType};
use ods_ir::{Op, Result, bail, ensure};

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
        self.heap.check_readable(&array.buffer)?;
        Ok(heap::load(self.heap.bytes(&array.buffer), array.address(index)?, array.element.bytes()))
    }

    /// Changes one element of a memref, or of an array that was just allocated.
    #[inline]
    pub fn store(&mut self, array: &Array, index: &[i64], value: Scalar) -> Result {
        self.heap.begin_write(&array.buffer)?;
        let bytes = self.heap.bytes_mut(&array.buffer);
        heap::store(bytes, array.address(index)?, array.element.bytes(), value);
        Ok(())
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
    pub(crate) fn generate(
        &mut self,
        element: ScalarType,
        sizes: &[i64],
        mut compute: impl FnMut(&mut Self, &[i64]) -> Result<Scalar>,
    ) -> Result<Array> {
        let array = self.allocate(element, sizes)?;
        for_each_index(sizes, |index| {
            let value = compute(self, index)?;
            self.store(&array, index, value)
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
        if piece == 0 {
            return Ok(());
        }
        for_each_index(&source.sizes[..outer], |index| {
            to[target.address_inside(index)..][..piece]
                .copy_from_slice(&from[source.address_inside(index)..][..piece]);
            Ok(())
        })
    }

    /// The elements of a tensor or a vector, where writing them changes no other value.
    pub(crate) fn writable(&mut self, datum: Datum) -> Result<Array> {
        let repeats = |array: &Array| array.dims().any(|(size, stride)| size > 1 && stride == 0);
        match datum {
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

    /// Runs an op on each element. An operand that is a number goes with every element.
    pub(crate) fn map_elements(&mut self, op: Op, kernel: &Kernel) -> Result<Vec<Datum>> {
        let ctx = self.ctx;
        ensure!(
            op.results(ctx).iter().all(|result| !result.ty(ctx).is_memref(ctx)),
            "cannot be run on memrefs"
        );
        let operands = self.take_all(op, op.operands(ctx))?;
        let mut arrays = operands.iter().filter_map(|operand| operand.array().ok());
        let Some(Array { sizes, .. }) = arrays.next() else {
            bail!("has no operand to take its sizes from")
        };
        if let Some(other) = arrays.find(|other| other.sizes != *sizes) {
            bail!("has operands of sizes {sizes:?} and {:?}", other.sizes);
        }
        let results = op
            .results(ctx)
            .iter()
            .map(|result| self.allocate(ScalarType::of(ctx, result.ty(ctx))?, sizes));
        let results = results.collect::<Result<Vec<_>>>()?;

        let slots: Vec<usize> = (0..operands.len() + results.len()).collect();
        let mut registers = vec![Scalar::default(); slots.len()];
        for_each_index(sizes, |index| {
            self.count(op, 1, || None);
            for (register, operand) in registers.iter_mut().zip(&operands) {
                *register = self.element(operand, index)?;
            }
            crate::program::compute(kernel, &mut registers, &slots)?;
            let mut computed = results.iter().zip(&registers[operands.len()..]);
            computed.try_for_each(|(result, &value)| self.store(result, index, value))
        })?;
        Ok(results.into_iter().map(Datum::Array).collect())
    }

    /// An element of an array, or a number itself.
    pub(crate) fn element(&self, datum: &Datum, index: &[i64]) -> Result<Scalar> {
        if let Datum::Array(array) = datum { self.load(array, index) } else { datum.scalar() }
    }
}
