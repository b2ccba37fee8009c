//! Views of a part of a buffer, or of its memory in another layout.

use ods_ir::constraint::{
    And, AnyMemRef, AnyRankedOrUnrankedMemRef, AnyStridedMemRef, DenseI64Array, I8, Index,
    MemRefOf, PermutationMap, Rank,
};
use ods_ir::{
    AffineMap, Attr, Builder, Context, Dim, Dims, Folded, OpHandle, OpParser, OpPrinter, Result,
    StridedLayout, Type, Value, counted, ensure,
};
use ods_macros::op;

use super::cast::can_cast;
use super::{MemRef, check_same_space, has_identity_layout, layout_of, require_layout, view_type};
use crate::mixed::{self, parse_dynamic_index_list, print_dynamic_index_list};
use crate::shaped::{
    DroppedDims, Slice, absorb_sizes, before_forgetting, cast, check_dynamic_sizes, retype,
    shape_of, slice_op,
};

slice_op! {
    /// A view of a part of a buffer. Its type may leave out dimensions of size one.
    #[op(dialect = MemRef, name = "subview", verify, fold, canonicalize,
         traits(Pure, ResultNames("subview"), AllElementTypesMatch(source, result)),
         format = "$source `` custom<DynamicIndexList>($offsets, $static_offsets)
                   custom<DynamicIndexList>($sizes, $static_sizes)
                   custom<DynamicIndexList>($strides, $static_strides)
                   attr-dict `:` type($source) `to` type($result)")]
    pub struct SubViewOp {
        source: Operand<AnyStridedMemRef>,
        ..slice,
        result: OpResult<AnyStridedMemRef>,
    }
}

/// The layout of a slice of something that has `layout`, with no dimension left out.
fn sliced_layout(layout: &StridedLayout, slice: &Slice) -> Result<StridedLayout> {
    let scaled = |list: &[mixed::MixedIndex]| -> Result<Dims> {
        list.iter()
            .zip(&layout.strides)
            .map(|(index, &stride)| index.dim().try_mul(stride))
            .collect()
    };
    let offset = scaled(&slice.offsets)?.into_iter().try_fold(layout.offset, Dim::try_add)?;
    Ok(StridedLayout { strides: scaled(&slice.strides)?, offset })
}

impl SubViewOp {
    /// Builds the op with a result of the source's rank.
    pub fn of_slice(b: &mut Builder<'_>, source: Value, slice: &Slice) -> Result<Self> {
        let ty = Self::full_type(b, source, slice)?;
        Self::with_type(b, ty, source, slice)
    }

    /// Builds the op with a result that may leave out dimensions of size one.
    pub fn with_type(b: &mut Builder<'_>, ty: Type, source: Value, slice: &Slice) -> Result<Self> {
        slice.build_op(b, Self::def(), &[source], Some(ty)).map(Self::wrap)
    }

    /// The dimensions of the slice that the result's type leaves out.
    pub fn dropped_dims(self, ctx: &Context) -> DroppedDims {
        self.match_result(ctx, &self.slice(ctx)).unwrap_or_default()
    }

    fn full_type(ctx: &Context, source: Value, slice: &Slice) -> Result<Type> {
        let layout = sliced_layout(&require_layout(ctx, source.ty(ctx))?, slice)?;
        Ok(view_type(ctx, source.ty(ctx), &mixed::shape(&slice.sizes), layout))
    }

    fn match_result(self, ctx: &Context, slice: &Slice) -> Option<DroppedDims> {
        let source = require_layout(ctx, self.source(ctx).ty(ctx)).ok()?;
        let full = sliced_layout(&source, slice).ok()?;
        let (sizes, result) = (mixed::shape(&slice.sizes), self.result(ctx));
        let layout =
            layout_of(ctx, result.ty(ctx)).filter(|layout| layout.offset == full.offset)?;
        let shape = shape_of(ctx, result);
        DroppedDims::find(&sizes, shape.len(), |dimension, kept| {
            sizes[dimension] == shape[kept] && full.strides[dimension] == layout.strides[kept]
        })
    }

    fn verify(self, ctx: &Context) -> Result {
        let (source, result) = (self.source(ctx), self.result(ctx));
        let shape = shape_of(ctx, source);
        let slice = self.checked_slice(ctx, shape.len(), shape.len())?;
        check_same_space(ctx, source, result)?;
        ensure!(
            self.match_result(ctx, &slice).is_some(),
            "must give '{}', or that without some sizes of 1, but gives '{}'",
            Self::full_type(ctx, source, &slice)?.display(ctx),
            result.ty(ctx).display(ctx)
        );
        slice.check_bounds(shape)
    }

    fn fold(self, ctx: &Context) -> Option<Folded> {
        let source = self.source(ctx);
        self.slice(ctx).covers(ctx, shape_of(ctx, source)).then_some(Folded::Value(source))
    }

    /// Makes constants static, and skips a cast of the source.
    fn canonicalize(self, b: &mut Builder<'_>) -> Result<bool> {
        let (source, old) = (before_forgetting(b, self.source(b)), self.slice(b));
        let Some(slice) = old.folded(b, shape_of(b, source)) else { return Ok(false) };
        let (dropped, result) = (self.dropped_dims(b), self.result(b).ty(b));
        if slice == old && source == self.source(b) {
            let is_whole =
                slice.covers(b, shape_of(b, source)) && can_cast(b, source.ty(b), result);
            if is_whole {
                let whole = cast(b, source, result)?;
                b.replace(*self, &[whole])?;
            }
            return Ok(is_whole);
        }
        let full = require_layout(b, source.ty(b)).and_then(|whole| sliced_layout(&whole, &slice));
        let Ok(full) = full else { return Ok(false) };
        let layout = StridedLayout { strides: dropped.kept(&full.strides).collect(), ..full };
        let shape: Dims = dropped.kept(&slice.sizes).map(mixed::MixedIndex::dim).collect();
        let ty = view_type(b, source.ty(b), &shape, layout);
        if !can_cast(b, ty, result) {
            return Ok(false);
        }
        self.set_source(b, source);
        self.set_slice(b, &slice)?;
        retype(b, *self, ty).map(|()| true)
    }
}

slice_op! {
    /// A view of the memory behind a buffer, with a new offset, sizes and strides.
    #[op(dialect = MemRef, name = "reinterpret_cast", verify,
         traits(Pure, ResultNames("reinterpret_cast"), AllElementTypesMatch(source, result)),
         format = "$source `to` `offset` `` `:` custom<DynamicIndexList>($offsets, $static_offsets)
                   `` `,` `sizes` `` `:` custom<DynamicIndexList>($sizes, $static_sizes)
                   `` `,` `strides` `` `:` custom<DynamicIndexList>($strides, $static_strides)
                   attr-dict `:` type($source) `to` type($result)")]
    pub struct ReinterpretCastOp {
        source: Operand<AnyRankedOrUnrankedMemRef>,
        ..slice,
        result: OpResult<AnyStridedMemRef>,
    }
}

impl ReinterpretCastOp {
    fn verify(self, ctx: &Context) -> Result {
        let result = self.result(ctx);
        let (shape, layout) = (shape_of(ctx, result), require_layout(ctx, result.ty(ctx))?);
        let slice = self.checked_slice(ctx, 1, shape.len())?;
        let lists: [(_, _, &[Dim]); 3] = [
            ("offset", slice.offsets, &[layout.offset]),
            ("size", slice.sizes, shape),
            ("stride", slice.strides, &layout.strides),
        ];
        for (what, given, typed) in lists {
            for (given, &typed) in given.iter().map(|index| index.dim()).zip(typed) {
                ensure!(
                    typed.is_dynamic() || typed == given,
                    "has the {what} {given} where the type of its result has {typed}"
                );
            }
        }
        check_same_space(ctx, self.source(ctx), result)
    }
}

/// A row-major view of a buffer of bytes, from `byte_shift` on.
#[op(dialect = MemRef, name = "view", verify, canonicalize, traits(Pure, ResultNames("view")),
     format = "$source `[` $byte_shift `]` `` `[` $sizes `]` attr-dict
               `:` type($source) `to` type($result)")]
pub struct ViewOp {
    source: Operand<And<MemRefOf<I8>, Rank<1>>>,
    byte_shift: Operand<Index>,
    sizes: Vec<Operand<Index>>,
    result: OpResult<AnyMemRef>,
}

impl ViewOp {
    fn verify(self, ctx: &Context) -> Result {
        let (source, result) = (self.source(ctx), self.result(ctx));
        ensure!(
            has_identity_layout(ctx, source) && has_identity_layout(ctx, result),
            "needs a source and a result without layouts"
        );
        check_same_space(ctx, source, result)?;
        check_dynamic_sizes(ctx, result, self.sizes(ctx))
    }

    fn canonicalize(self, b: &mut Builder<'_>) -> Result<bool> {
        absorb_sizes(b, self, Self::sizes, Self::set_sizes)
    }
}

/// A view of a buffer with its dimensions in another order.
#[op(dialect = MemRef, name = "transpose", verify,
     traits(Pure, ResultNames("transpose"), AllElementTypesMatch(source, result)),
     format = "$source custom<BareMap>($permutation) attr-dict `:` type($source) `to` type($result)")]
pub struct TransposeOp {
    source: Operand<AnyStridedMemRef>,
    /// Result `i` is the dimension of the source that becomes dimension `i`.
    permutation: Attr<PermutationMap>,
    result: OpResult<AnyStridedMemRef>,
}

fn parse_bare_map(p: &mut OpParser<'_>) -> Result<Attr> {
    p.affine_map().map(|map| p.ctx().affine_map_attr(&map))
}

fn print_bare_map(p: &mut OpPrinter<'_>, map: &AffineMap) {
    p.display(map);
}

impl TransposeOp {
    fn verify(self, ctx: &Context) -> Result {
        let (source, result) = (self.source(ctx), self.result(ctx));
        let (sizes, layout) = (shape_of(ctx, source), require_layout(ctx, source.ty(ctx))?);
        let order = self.permutation(ctx).result_dims().unwrap_or_default();
        ensure!(
            order.len() == sizes.len(),
            "needs a permutation of {}",
            counted(sizes.len(), "dimension")
        );
        let permuted = |list: &[Dim]| order.iter().map(|&from| list[from]).collect::<Dims>();
        let (shape, strides) = (permuted(sizes), permuted(&layout.strides));
        let layout = StridedLayout { strides, offset: layout.offset };
        ensure!(
            *shape == *shape_of(ctx, result) && layout == require_layout(ctx, result.ty(ctx))?,
            "must give '{}', but gives '{}'",
            view_type(ctx, source.ty(ctx), &shape, layout).display(ctx),
            result.ty(ctx).display(ctx)
        );
        check_same_space(ctx, source, result)
    }
}
