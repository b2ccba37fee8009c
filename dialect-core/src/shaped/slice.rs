//! Offsets, sizes and strides that pick a part of a tensor or memref.

use ods_ir::{Builder, Context, Dim, Op, OpDef, OpState, Result, Type, Value, bail, ensure};

use crate::mixed::{self, MixedIndex, MixedIndices};

/// A part of a tensor or memref: for each dimension, where it starts, how many elements it has and
/// how far apart they are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Slice {
    /// The first position in each dimension.
    pub offsets: MixedIndices,
    /// The number of elements in each dimension.
    pub sizes: MixedIndices,
    /// The step in each dimension.
    pub strides: MixedIndices,
}

/// The dimensions of size one that a slice has and its type leaves out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DroppedDims(u64);

const _: () = assert!(ods_ir::limits::MAX_RANK <= u64::BITS as usize);

impl DroppedDims {
    /// Pairs the dimensions of a slice with the `kept_rank` of its type, each with the first that
    /// it can be. `None` if that leaves one of the type's, or one whose size is not one.
    pub(crate) fn find(
        sizes: &[Dim],
        kept_rank: usize,
        can_be: impl Fn(usize, usize) -> bool,
    ) -> Option<Self> {
        let (mut dropped, mut kept) = (0, 0);
        for (dimension, size) in sizes.iter().enumerate() {
            if kept < kept_rank && can_be(dimension, kept) {
                kept += 1;
            } else if size.get() == Some(1) {
                dropped |= 1u64.checked_shl(dimension as u32)?;
            } else {
                return None;
            }
        }
        (kept == kept_rank).then_some(Self(dropped))
    }

    /// Whether the type leaves this dimension of the slice out.
    pub fn contains(self, dimension: usize) -> bool {
        dimension < u64::BITS as usize && self.0 >> dimension & 1 == 1
    }

    /// Of an item for each dimension of the slice, those for the dimensions that the type has.
    pub fn kept<T: Copy>(self, items: &[T]) -> impl Iterator<Item = T> {
        let numbered = items.iter().enumerate();
        numbered.filter(move |(dimension, _)| !self.contains(*dimension)).map(|(_, item)| *item)
    }
}

impl Slice {
    /// The slice with these offsets and sizes, and strides of one.
    pub fn contiguous(offsets: &[MixedIndex], sizes: &[MixedIndex]) -> Self {
        let strides = MixedIndices::from_elem(1.into(), sizes.len());
        Self { offsets: offsets.into(), sizes: sizes.into(), strides }
    }

    /// The slice with these sizes that starts at the first element, with strides of one.
    pub fn at_origin(sizes: &[MixedIndex]) -> Self {
        Self::contiguous(&MixedIndices::from_elem(0.into(), sizes.len()), sizes)
    }

    /// Whether it is all of something with this shape, whatever happens at run time.
    pub fn covers(&self, ctx: &Context, shape: &[Dim]) -> bool {
        let is_full = |(size, dim): (&MixedIndex, &Dim)| {
            dim.get().is_some_and(|dim| size.constant(ctx) == Some(dim))
        };
        self.offsets.iter().all(|offset| offset.constant(ctx) == Some(0))
            && self.strides.iter().all(|stride| stride.constant(ctx) == Some(1))
            && self.sizes.iter().zip(shape).all(is_full)
    }

    /// The same slice of something with this shape, with its constants static. `None` if they
    /// show that it is out of bounds, which is an error only when it runs.
    pub(crate) fn folded(&self, ctx: &Context, shape: &[Dim]) -> Option<Self> {
        let fold = |list: &[MixedIndex], is_allowed| {
            list.iter().map(|index| index.folded_if(ctx, is_allowed)).collect()
        };
        let folded = Self {
            offsets: fold(&self.offsets, |offset| offset >= 0),
            sizes: fold(&self.sizes, |size| size >= 0),
            strides: fold(&self.strides, |stride| stride != 0),
        };
        folded.check_bounds(shape).is_ok().then_some(folded)
    }

    /// Builds an op that `slice_op!` declared.
    pub(crate) fn build_op(
        &self,
        b: &mut Builder<'_>,
        def: &'static OpDef,
        leading: &[Value],
        result: Option<Type>,
    ) -> Result<Op> {
        let mut state = OpState::new(def);
        for &operand in leading {
            state.operand(operand);
        }
        for (slot, list) in [&self.offsets, &self.sizes, &self.strides].into_iter().enumerate() {
            let (values, constants) = mixed::split(list);
            state.operands(&values).attr(slot, Some(b.i64_array_attr(&constants)));
        }
        if let Some(ty) = result {
            state.result(ty);
        }
        b.create(&mut state)
    }

    /// Checks that the elements are inside `shape`, as far as the static numbers tell.
    pub(crate) fn check_bounds(&self, shape: &[Dim]) -> Result {
        for (dimension, extent) in shape.iter().enumerate() {
            let [offset, size, stride] = [&self.offsets, &self.sizes, &self.strides]
                .map(|list| list[dimension].dim().get().map(i128::from));
            let Some((offset, extent)) = offset.zip(extent.get()) else { continue };
            let last = size.zip(stride).map(|(size, stride)| offset + (size - 1) * stride);
            let position = last.map_or(offset, |last| last.max(offset));
            if position >= extent.into() {
                bail!(
                    "reaches position {position} of dimension {dimension}, whose size is {extent}"
                );
            }
        }
        Ok(())
    }

    /// Checks that no offset or size is negative.
    pub(crate) fn check_signs(&self) -> Result {
        for (what, list) in [("offset", &self.offsets), ("size", &self.sizes)] {
            let mut numbers = list.iter().filter_map(|index| index.dim().get());
            ensure!(numbers.all(|number| number >= 0), "has a negative {what}");
        }
        Ok(())
    }
}

/// Declares an op whose field `..slice` stands for the offsets, sizes and strides, each as a
/// [mixed list](crate::mixed), with the methods that read and set them as a [`Slice`].
macro_rules! slice_op {
    (
        $(#[$meta:meta])*
        pub struct $op:ident {
            $($leading:ident: Operand<$constraint:ty>,)*
            ..slice,
            $($result:tt)*
        }
    ) => {
        $(#[$meta])*
        pub struct $op {
            $($leading: Operand<$constraint>,)*
            offsets: Vec<Operand<Index>>,
            sizes: Vec<Operand<Index>>,
            strides: Vec<Operand<Index>>,
            static_offsets: Attr<DenseI64Array>,
            static_sizes: Attr<DenseI64Array>,
            static_strides: Attr<DenseI64Array>,
            $($result)*
        }

        impl $op {
            /// The offsets, sizes and strides.
            pub fn slice(self, ctx: &ods_ir::Context) -> $crate::shaped::Slice {
                use $crate::mixed::join;
                $crate::shaped::Slice {
                    offsets: join(self.offsets(ctx), self.static_offsets(ctx)),
                    sizes: join(self.sizes(ctx), self.static_sizes(ctx)),
                    strides: join(self.strides(ctx), self.static_strides(ctx)),
                }
            }

            /// Changes the offsets, sizes and strides, and no type.
            pub fn set_slice(self, ctx: &mut ods_ir::Context, slice: &$crate::shaped::Slice) -> ods_ir::Result {
                let lists = [&slice.offsets, &slice.sizes, &slice.strides];
                let [offsets, sizes, strides] = lists.map(|list| $crate::mixed::split(list));
                self.set_offsets(ctx, &offsets.0)?;
                self.set_static_offsets(ctx, &offsets.1)?;
                self.set_sizes(ctx, &sizes.0)?;
                self.set_static_sizes(ctx, &sizes.1)?;
                self.set_strides(ctx, &strides.0)?;
                self.set_static_strides(ctx, &strides.1)
            }

            /// The slice, if it has `offsets` offsets, and `rank` sizes and strides.
            fn checked_slice(
                self,
                ctx: &ods_ir::Context,
                offsets: usize,
                rank: usize,
            ) -> ods_ir::Result<$crate::shaped::Slice> {
                use $crate::mixed::verify;
                verify("offset", self.offsets(ctx), self.static_offsets(ctx), offsets)?;
                verify("size", self.sizes(ctx), self.static_sizes(ctx), rank)?;
                verify("stride", self.strides(ctx), self.static_strides(ctx), rank)?;
                let slice = self.slice(ctx);
                slice.check_signs().map(|()| slice)
            }
        }
    };
}

pub(crate) use slice_op;
