//! Taking a part out of a tensor, and putting one in.

use ods_ir::constraint::{AnyRankedTensor, DenseI64Array, Index};
use ods_ir::{Builder, Context, Folded, OpHandle, Result, Value, ensure};
use ods_macros::op;

use super::Tensor;
use crate::mixed::{self, parse_dynamic_index_list, print_dynamic_index_list};
use crate::scf::ParallelUpdate;
use crate::shaped::{DroppedDims, Slice, shape_of, slice_accessors};

/// A part of a tensor. Its type may leave out dimensions of size one.
#[op(dialect = Tensor, name = "extract_slice", verify, fold,
     traits(Pure, ResultNames("extracted_slice"), AllElementTypesMatch(source, result)),
     format = "$source `` custom<DynamicIndexList>($offsets, $static_offsets)
               custom<DynamicIndexList>($sizes, $static_sizes)
               custom<DynamicIndexList>($strides, $static_strides)
               attr-dict `:` type($source) `to` type($result)")]
pub struct ExtractSliceOp {
    source: Operand<AnyRankedTensor>,
    offsets: Vec<Operand<Index>>,
    sizes: Vec<Operand<Index>>,
    strides: Vec<Operand<Index>>,
    static_offsets: Attr<DenseI64Array>,
    static_sizes: Attr<DenseI64Array>,
    static_strides: Attr<DenseI64Array>,
    result: OpResult<AnyRankedTensor>,
}

/// A tensor that has `source` in a part and is `dest` elsewhere.
#[op(dialect = Tensor, name = "insert_slice", verify, fold,
     traits(Pure, ResultNames("inserted_slice"), AllTypesMatch(dest, result),
            AllElementTypesMatch(source, dest)),
     format = "$source `into` $dest `` custom<DynamicIndexList>($offsets, $static_offsets)
               custom<DynamicIndexList>($sizes, $static_sizes)
               custom<DynamicIndexList>($strides, $static_strides)
               attr-dict `:` type($source) `into` type($dest)")]
pub struct InsertSliceOp {
    source: Operand<AnyRankedTensor>,
    dest: Operand<AnyRankedTensor>,
    offsets: Vec<Operand<Index>>,
    sizes: Vec<Operand<Index>>,
    strides: Vec<Operand<Index>>,
    static_offsets: Attr<DenseI64Array>,
    static_sizes: Attr<DenseI64Array>,
    static_strides: Attr<DenseI64Array>,
    result: OpResult<AnyRankedTensor>,
}

/// Puts one iteration's part into a result of the `scf.forall` around it.
#[op(dialect = Tensor, name = "parallel_insert_slice", verify,
     implements(ParallelUpdate), traits(AllElementTypesMatch(source, dest)),
     format = "$source `into` $dest `` custom<DynamicIndexList>($offsets, $static_offsets)
               custom<DynamicIndexList>($sizes, $static_sizes)
               custom<DynamicIndexList>($strides, $static_strides)
               attr-dict `:` type($source) `into` type($dest)")]
pub struct ParallelInsertSliceOp {
    source: Operand<AnyRankedTensor>,
    dest: Operand<AnyRankedTensor>,
    offsets: Vec<Operand<Index>>,
    sizes: Vec<Operand<Index>>,
    strides: Vec<Operand<Index>>,
    static_offsets: Attr<DenseI64Array>,
    static_sizes: Attr<DenseI64Array>,
    static_strides: Attr<DenseI64Array>,
}

slice_accessors!(ExtractSliceOp, InsertSliceOp, ParallelInsertSliceOp);

fn dropped_dims(ctx: &Context, slice: &Slice, part: Value) -> Option<DroppedDims> {
    let (sizes, shape) = (mixed::shape(&slice.sizes), shape_of(ctx, part));
    DroppedDims::find(&sizes, shape.len(), |dimension, kept| sizes[dimension] == shape[kept])
}

/// Gives an op the methods that follow from which of its values are the part and the whole.
macro_rules! part_of_whole {
    ($($op:ty: $part:ident of $whole:ident;)*) => {$(
        impl $op {
            /// The dimensions of the slice that the part's type leaves out.
            pub fn dropped_dims(self, ctx: &Context) -> DroppedDims {
                dropped_dims(ctx, &self.slice(ctx), self.$part(ctx)).unwrap_or_default()
            }

            fn verify(self, ctx: &Context) -> Result {
                let shape = shape_of(ctx, self.$whole(ctx));
                let slice = self.checked_slice(ctx, shape.len(), shape.len())?;
                check_part(ctx, &slice, self.$part(ctx))?;
                slice.check_bounds(shape)
            }
        }
    )*};
}

part_of_whole! {
    ExtractSliceOp: result of source;
    InsertSliceOp: source of dest;
    ParallelInsertSliceOp: source of dest;
}

fn check_part(ctx: &Context, slice: &Slice, part: Value) -> Result {
    ensure!(
        dropped_dims(ctx, slice, part).is_some(),
        "has the sizes {:?}, so the part cannot be a '{}': only sizes of 1 may be left out",
        mixed::shape(&slice.sizes),
        part.ty(ctx).display(ctx)
    );
    Ok(())
}

impl ExtractSliceOp {
    /// Builds the op with a result of the source's rank.
    pub fn of_slice(b: &mut Builder<'_>, source: Value, slice: &Slice) -> Result<Self> {
        let ty = source.ty(b).with_shape(b, &mixed::shape(&slice.sizes));
        Self::with_type(b, ty, source, slice)
    }

    /// Builds the op with a result that may leave out dimensions of size one.
    pub fn with_type(
        b: &mut Builder<'_>,
        ty: ods_ir::Type,
        source: Value,
        slice: &Slice,
    ) -> Result<Self> {
        slice.build_op(b, Self::def(), &[source], Some(ty)).map(Self::wrap)
    }

    fn fold(self, ctx: &Context) -> Option<Folded> {
        let (source, slice) = (self.source(ctx), self.slice(ctx));
        if slice.covers(ctx, shape_of(ctx, source)) {
            return Some(Folded::Value(source));
        }
        let insert = source.defined_by::<InsertSliceOp>(ctx)?;
        (insert.slice(ctx) == slice).then(|| Folded::Value(insert.source(ctx)))
    }
}

impl InsertSliceOp {
    /// Builds the op from a slice.
    pub fn of_slice(
        b: &mut Builder<'_>,
        source: Value,
        dest: Value,
        slice: &Slice,
    ) -> Result<Self> {
        slice.build_op(b, Self::def(), &[source, dest], Some(dest.ty(b))).map(Self::wrap)
    }

    fn fold(self, ctx: &Context) -> Option<Folded> {
        let (source, dest, slice) = (self.source(ctx), self.dest(ctx), self.slice(ctx));
        if slice.covers(ctx, shape_of(ctx, dest)) {
            return Some(Folded::Value(source));
        }
        let extract = source.defined_by::<ExtractSliceOp>(ctx)?;
        (extract.source(ctx) == dest && extract.slice(ctx) == slice).then_some(Folded::Value(dest))
    }
}

impl ParallelInsertSliceOp {
    /// Builds the op from a slice.
    pub fn of_slice(
        b: &mut Builder<'_>,
        source: Value,
        dest: Value,
        slice: &Slice,
    ) -> Result<Self> {
        slice.build_op(b, Self::def(), &[source, dest], None).map(Self::wrap)
    }
}

impl ParallelUpdate for ParallelInsertSliceOp {
    fn updated(self, ctx: &Context) -> Value {
        self.dest(ctx)
    }
}
