//! Taking a part out of a tensor, and putting one in.

use ods_ir::constraint::{AnyRankedTensor, DenseI64Array, Index};
use ods_ir::{
    Builder, Context, Dims, Folded, InsertionPoint, OpHandle, Result, Type, Value, ensure,
};
use ods_macros::op;

use super::Tensor;
use crate::mixed::{self, MixedIndex, parse_dynamic_index_list, print_dynamic_index_list};
use crate::scf::ParallelUpdate;
use crate::shaped::{DroppedDims, Slice, before_forgetting, cast, retype, shape_of, slice_op};

slice_op! {
    /// A part of a tensor. Its type may leave out dimensions of size one.
    #[op(dialect = Tensor, name = "extract_slice", verify, fold, canonicalize,
         traits(Pure, ResultNames("extracted_slice"), AllElementTypesMatch(source, result)),
         format = "$source `` custom<DynamicIndexList>($offsets, $static_offsets)
                   custom<DynamicIndexList>($sizes, $static_sizes)
                   custom<DynamicIndexList>($strides, $static_strides)
                   attr-dict `:` type($source) `to` type($result)")]
    pub struct ExtractSliceOp {
        source: Operand<AnyRankedTensor>,
        ..slice,
        result: OpResult<AnyRankedTensor>,
    }
}

slice_op! {
    /// A tensor that has `source` in a part and is `dest` elsewhere.
    #[op(dialect = Tensor, name = "insert_slice", verify, fold, canonicalize,
         traits(Pure, ResultNames("inserted_slice"), AllTypesMatch(dest, result),
                AllElementTypesMatch(source, dest)),
         format = "$source `into` $dest `` custom<DynamicIndexList>($offsets, $static_offsets)
                   custom<DynamicIndexList>($sizes, $static_sizes)
                   custom<DynamicIndexList>($strides, $static_strides)
                   attr-dict `:` type($source) `into` type($dest)")]
    pub struct InsertSliceOp {
        source: Operand<AnyRankedTensor>,
        dest: Operand<AnyRankedTensor>,
        ..slice,
        result: OpResult<AnyRankedTensor>,
    }
}

slice_op! {
    /// Puts one iteration's part into a result of the `scf.forall` around it.
    #[op(dialect = Tensor, name = "parallel_insert_slice", verify, canonicalize,
         implements(ParallelUpdate), traits(AllElementTypesMatch(source, dest)),
         format = "$source `into` $dest `` custom<DynamicIndexList>($offsets, $static_offsets)
                   custom<DynamicIndexList>($sizes, $static_sizes)
                   custom<DynamicIndexList>($strides, $static_strides)
                   attr-dict `:` type($source) `into` type($dest)")]
    pub struct ParallelInsertSliceOp {
        source: Operand<AnyRankedTensor>,
        dest: Operand<AnyRankedTensor>,
        ..slice,
    }
}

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

/// The type of `part` with the sizes of a slice.
fn part_type(ctx: &Context, part: Value, slice: &Slice, dropped: DroppedDims) -> Type {
    let shape: Dims = dropped.kept(&slice.sizes).map(MixedIndex::dim).collect();
    part.ty(ctx).with_shape(ctx, &shape)
}

/// The source and the slice of an insertion, with all that constants and a cast of the source tell.
/// `None` if that is out of bounds.
fn refine_insertion(
    b: &mut Builder<'_>,
    source: Value,
    dest: Value,
    slice: &Slice,
    dropped: DroppedDims,
) -> Result<Option<(Value, Slice)>> {
    let (source, mut slice) = (before_forgetting(b, source), slice.clone());
    let kept = slice.sizes.iter_mut().enumerate().filter(|(at, _)| !dropped.contains(*at));
    for ((_, size), dim) in kept.zip(shape_of(b, source)) {
        *size = dim.get().map_or(*size, MixedIndex::Static);
    }
    let Some(slice) = slice.folded(b, shape_of(b, dest)) else { return Ok(None) };
    let ty = part_type(b, source, &slice, dropped);
    Ok(Some((cast(b, source, ty)?, slice)))
}

impl ExtractSliceOp {
    /// Builds the op with a result of the source's rank.
    pub fn of_slice(b: &mut Builder<'_>, source: Value, slice: &Slice) -> Result<Self> {
        let ty = source.ty(b).with_shape(b, &mixed::shape(&slice.sizes));
        Self::with_type(b, ty, source, slice)
    }

    /// Builds the op with a result that may leave out dimensions of size one.
    pub fn with_type(b: &mut Builder<'_>, ty: Type, source: Value, slice: &Slice) -> Result<Self> {
        slice.build_op(b, Self::def(), &[source], Some(ty)).map(Self::wrap)
    }

    fn fold(self, ctx: &Context) -> Option<Folded> {
        let (source, slice) = (self.source(ctx), self.slice(ctx));
        if slice.covers(ctx, shape_of(ctx, source)) {
            return Some(Folded::Value(source));
        }
        if let Some(splat) =
            source.constant(ctx).and_then(|all| all.as_dense(ctx)?.splat_value(ctx))
        {
            return ctx
                .dense_attr_of(self.result(ctx).ty(ctx), &[splat])
                .ok()
                .map(Folded::Constant);
        }
        let insert = source.defined_by::<InsertSliceOp>(ctx)?;
        (insert.slice(ctx) == slice).then(|| Folded::Value(insert.source(ctx)))
    }

    /// Makes constants static, and skips a cast of the source.
    fn canonicalize(self, b: &mut Builder<'_>) -> Result<bool> {
        let (source, old) = (before_forgetting(b, self.source(b)), self.slice(b));
        let is_new = |slice: &Slice| *slice != old || source != self.source(b);
        let Some(slice) = old.folded(b, shape_of(b, source)).filter(is_new) else {
            return Ok(false);
        };
        let ty = part_type(b, self.result(b), &slice, self.dropped_dims(b));
        self.set_source(b, source);
        self.set_slice(b, &slice)?;
        retype(b, *self, ty).map(|()| true)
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
        if slice.sizes.contains(&MixedIndex::Static(0)) {
            return Some(Folded::Value(dest));
        }
        let extract = source.defined_by::<ExtractSliceOp>(ctx)?;
        (extract.source(ctx) == dest && extract.slice(ctx) == slice).then_some(Folded::Value(dest))
    }

    /// Makes constants static, and skips casts of the source and the destination.
    fn canonicalize(self, b: &mut Builder<'_>) -> Result<bool> {
        let (dest, old) = (before_forgetting(b, self.dest(b)), self.slice(b));
        let refined = refine_insertion(b, self.source(b), dest, &old, self.dropped_dims(b))?;
        let is_new = |(source, slice): &(Value, Slice)| {
            (*source, dest, slice) != (self.source(b), self.dest(b), &old)
        };
        let Some((source, slice)) = refined.filter(is_new) else { return Ok(false) };
        self.set_source(b, source);
        self.set_dest(b, dest);
        self.set_slice(b, &slice)?;
        retype(b, *self, dest.ty(b)).map(|()| true)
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

    fn canonicalize(self, b: &mut Builder<'_>) -> Result<bool> {
        let (source, dest, old) = (self.source(b), self.dest(b), self.slice(b));
        let (Some(end), dropped) = (self.parent(b), self.dropped_dims(b)) else { return Ok(false) };
        let mut before_end = b.at(InsertionPoint::Before(end));
        let refined = refine_insertion(&mut before_end, source, dest, &old, dropped)?;
        let Some((source, slice)) = refined.filter(|new| (new.0, &new.1) != (source, &old)) else {
            return Ok(false);
        };
        self.set_source(b, source);
        self.set_slice(b, &slice)?;
        Ok(true)
    }
}

impl ParallelUpdate for ParallelInsertSliceOp {
    fn updated(self, ctx: &Context) -> Value {
        self.dest(ctx)
    }
}
