//! A strided view of a buffer: the value of a tensor, a vector or a memref.

use dialect_core::scalar::ScalarType;
use ods_ir::{Context, Error, Result, Type, ensure};
use smallvec::SmallVec;

use crate::heap::Buffer;

/// One number for each dimension.
pub type Indices = SmallVec<[i64; 4]>;

/// The value of a tensor, a vector or a memref. Cloning it does not copy the elements.
///
/// Every index within the sizes lies inside the buffer.
#[derive(Clone, Debug)]
pub struct Array {
    pub(crate) buffer: Buffer,
    pub(crate) element: ScalarType,
    pub(crate) sizes: Indices,
    /// In bytes. A stride of zero repeats an element, so a splat takes no room.
    pub(crate) strides: Indices,
    /// The byte at which the first element starts.
    pub(crate) offset: i64,
}

/// The number of elements in a shape.
pub(crate) fn element_count(sizes: &[i64]) -> Result<i64> {
    ensure!(sizes.iter().all(|&size| size >= 0), "has a negative size in {sizes:?}");
    let mut nonzero = sizes.iter().filter(|&&size| size != 0);
    // With room to spare for the bytes of the widest element.
    let count =
        nonzero.try_fold(1i64, |count, &size| count.checked_mul(size).filter(|n| n >> 58 == 0));
    let count = count.ok_or_else(|| Error::new(format!("has too many elements: {sizes:?}")))?;
    Ok(if sizes.contains(&0) { 0 } else { count })
}

/// Calls `visit` with each index within `sizes`, last dimension fastest.
pub(crate) fn for_each_index(sizes: &[i64], mut visit: impl FnMut(&[i64]) -> Result) -> Result {
    let mut index = Indices::from_elem(0, sizes.len());
    let mut more = sizes.iter().all(|&size| size > 0);
    while more {
        visit(&index)?;
        more = index.iter_mut().zip(sizes).rev().any(|(position, &size)| {
            *position = if *position + 1 < size { *position + 1 } else { 0 };
            *position != 0
        });
    }
    Ok(())
}

/// Whether `sizes` agree with the rank and the static sizes of a type.
pub(crate) fn fits(ctx: &Context, sizes: &[i64], ty: Type) -> bool {
    ty.shape(ctx).is_none_or(|shape| {
        let mut dims = shape.iter().zip(sizes);
        shape.len() == sizes.len()
            && dims.all(|(dim, &size)| dim.get().is_none_or(|fixed| fixed == size))
    })
}

fn row_major_strides(element: ScalarType, sizes: &[i64]) -> Indices {
    let mut strides = Indices::from_elem(element.bytes() as i64, sizes.len());
    for dim in (1..sizes.len()).rev() {
        strides[dim - 1] = strides[dim] * sizes[dim];
    }
    strides
}

impl Array {
    /// The elements of a buffer in row-major order. The sizes have passed [`element_count`].
    pub(crate) fn row_major(buffer: Buffer, element: ScalarType, sizes: &[i64]) -> Self {
        let strides = row_major_strides(element, sizes);
        Self { buffer, element, sizes: sizes.into(), strides, offset: 0 }
    }

    /// The size of each dimension.
    pub fn sizes(&self) -> &[i64] {
        &self.sizes
    }

    /// The type of the elements.
    pub fn element(&self) -> ScalarType {
        self.element
    }

    /// Checks the sizes against those that a type states.
    pub(crate) fn check_fits(&self, ctx: &Context, ty: Type) -> Result {
        ensure!(
            fits(ctx, &self.sizes, ty),
            "has sizes {:?} for a value of type {}",
            self.sizes,
            ty.display(ctx)
        );
        Ok(())
    }

    pub(crate) fn is_row_major(&self) -> bool {
        let expected = row_major_strides(self.element, &self.sizes);
        (0..self.sizes.len()).all(|dim| self.sizes[dim] <= 1 || self.strides[dim] == expected[dim])
    }

    /// Whether all elements are in one place.
    pub(crate) fn is_splat(&self) -> bool {
        !self.sizes.contains(&0) && self.dims().all(|(size, stride)| size == 1 || stride == 0)
    }

    /// The size and the stride of each dimension.
    pub(crate) fn dims(&self) -> impl DoubleEndedIterator<Item = (i64, i64)> {
        self.sizes.iter().copied().zip(self.strides.iter().copied())
    }

    /// Whether an index gives the same bytes in both arrays, were they in one buffer.
    pub(crate) fn is_laid_out_as(&self, other: &Self) -> bool {
        (self.offset, self.element, &self.strides) == (other.offset, other.element, &other.strides)
    }

    /// Whether two elements may share a place, other than along dimensions of stride zero.
    pub(crate) fn overlaps_itself(&self) -> bool {
        let moving = self.dims().filter(|&(size, stride)| size > 1 && stride != 0);
        let mut dims: SmallVec<[_; 8]> =
            moving.map(|(size, stride)| (stride.abs(), size)).collect();
        dims.sort_unstable();
        let mut span = self.element.bytes() as i64;
        dims.into_iter().any(|(stride, size)| {
            let overlaps = stride < span;
            span += stride * (size - 1);
            overlaps
        })
    }

    /// The byte at which an element starts.
    #[inline]
    pub(crate) fn address(
        &self,
        index: impl ExactSizeIterator<Item = i64> + Clone,
    ) -> Result<usize> {
        let (mut at, mut is_inside) = (self.offset, index.len() == self.sizes.len());
        for (position, (size, stride)) in index.clone().zip(self.dims()) {
            is_inside &= position.cast_unsigned() < size.cast_unsigned();
            at = at.wrapping_add(position.wrapping_mul(stride));
        }
        if is_inside {
            Ok(at as usize)
        } else {
            Err(self.out_of_bounds(&index.collect::<Indices>()))
        }
    }

    #[cold]
    fn out_of_bounds(&self, index: &[i64]) -> Error {
        Error::new(format!(
            "accesses {index:?}, which is out of bounds for the sizes {:?}",
            self.sizes
        ))
    }

    /// As [`address`](Self::address), for an index that is known to be in bounds.
    #[inline]
    pub(crate) fn address_inside(&self, index: &[i64]) -> usize {
        let steps = index.iter().zip(&self.strides).map(|(position, stride)| position * stride);
        (self.offset + steps.sum::<i64>()) as usize
    }

    /// Every `steps[d]`th element from `offsets[d]` on, `sizes[d]` of them.
    pub(crate) fn slice(&self, offsets: &[i64], sizes: &[i64], steps: &[i64]) -> Result<Self> {
        let mut slice = Self { sizes: sizes.into(), ..self.clone() };
        let is_empty = element_count(sizes)? == 0;
        for (dim, (extent, stride)) in self.dims().enumerate() {
            let (first, size, step) = (offsets[dim], sizes[dim], steps[dim]);
            let last = i128::from(first) + i128::from(size - 1) * i128::from(step);
            ensure!(
                size == 0
                    || [first.into(), last].iter().all(|end| (0..extent.into()).contains(end)),
                "takes positions {first} to {last} of dimension {dim}, which is out of bounds for \
                 the sizes {:?}",
                self.sizes
            );
            if !is_empty {
                slice.offset += first * stride;
                slice.strides[dim] = stride.saturating_mul(step);
            }
        }
        Ok(slice)
    }

    /// The `sizes[d]` elements from `offsets[d]` on.
    pub(crate) fn block(&self, offsets: &[i64], sizes: &[i64]) -> Result<Self> {
        self.slice(offsets, sizes, &Indices::from_elem(1, sizes.len()))
    }

    /// The same elements with dimension `d` taken from dimension `dims[d]`.
    pub(crate) fn pick_dims(&self, dims: impl IntoIterator<Item = usize>) -> Self {
        let (sizes, strides) =
            dims.into_iter().map(|dim| (self.sizes[dim], self.strides[dim])).unzip();
        Self { sizes, strides, buffer: self.buffer.clone(), ..*self }
    }

    /// The elements under `sizes`, where dimension `d` runs along dimension `dims[d]` or repeats.
    pub(crate) fn spread(
        &self,
        sizes: &[i64],
        dims: impl IntoIterator<Item = Option<usize>>,
    ) -> Self {
        let strides = dims.into_iter().map(|dim| dim.map_or(0, |dim| self.strides[dim])).collect();
        Self { sizes: sizes.into(), strides, buffer: self.buffer.clone(), ..*self }
    }

    /// The elements under `sizes`, repeated along the dimensions that this array lacks.
    pub(crate) fn repeated(&self, sizes: &[i64], lacks: impl Fn(usize) -> bool) -> Self {
        let mut own = 0..;
        self.spread(sizes, (0..sizes.len()).map(|dim| if lacks(dim) { None } else { own.next() }))
    }

    /// The elements repeated along new leading dimensions, and along those of size one.
    pub(crate) fn broadcast(&self, sizes: &[i64]) -> Self {
        let mut strides = Indices::from_elem(0, sizes.len());
        for (target, (size, stride)) in strides.iter_mut().rev().zip(self.dims().rev()) {
            *target = if size == 1 { 0 } else { stride };
        }
        Self { sizes: sizes.into(), strides, buffer: self.buffer.clone(), ..*self }
    }

    /// The same elements in the same order under other sizes. `None` if no strides can say that.
    pub(crate) fn reshape(&self, sizes: &[i64]) -> Result<Option<Self>> {
        let count = element_count(sizes)?;
        ensure!(
            count == element_count(&self.sizes)?,
            "cannot reshape {:?} to {sizes:?}",
            self.sizes
        );
        let mut reshaped = Self::row_major(self.buffer.clone(), self.element, sizes);
        reshaped.offset = self.offset;
        if count == 0 {
            return Ok(Some(reshaped));
        }
        // From the innermost dimension out, `run` elements that are `stride` apart are yet to be used.
        let mut old = self.dims().rev().filter(|&(size, _)| size != 1);
        let (mut run, mut stride) = (1, self.element.bytes() as i64);
        for (&size, target) in sizes.iter().zip(&mut reshaped.strides).rev() {
            while run % size != 0 {
                match old.next() {
                    Some(next) if run == 1 => (run, stride) = next,
                    Some((outer, outer_stride)) if outer_stride == run * stride => run *= outer,
                    _ => return Ok(None),
                }
            }
            *target = stride;
            (run, stride) = (run / size, stride * size);
        }
        Ok(Some(reshaped))
    }
}
