//! Asking a buffer for its sizes, layout and address.

use ods_ir::constraint::{
    And, AnyMemRef, AnyRankedOrUnrankedMemRef, AnyStridedMemRef, Index, NonZeroRank,
};
use ods_ir::{Context, Folded, Result, Type, TypeList, Value};
use ods_macros::op;

use super::MemRef;
use crate::shaped::{fold_dim, fold_rank, shape_of, skip_cast};

/// The size of one dimension of a buffer.
#[op(dialect = MemRef, name = "dim", traits(Pure, ResultNames("dim")), fold,
     canonicalize = skip_cast::<0>,
     format = "attr-dict $source `,` $index `:` type($source)")]
pub struct DimOp {
    source: Operand<And<AnyRankedOrUnrankedMemRef, NonZeroRank>>,
    index: Operand<Index>,
    result: OpResult<Index>,
}

impl DimOp {
    fn fold(self, ctx: &Context) -> Option<Folded> {
        fold_dim(ctx, self.source(ctx), self.index(ctx))
    }
}

/// The number of dimensions of a buffer.
#[op(dialect = MemRef, name = "rank", traits(Pure), fold = fold_rank,
     format = "$memref attr-dict `:` type($memref)")]
pub struct RankOp {
    memref: Operand<AnyRankedOrUnrankedMemRef>,
    result: OpResult<Index>,
}

/// The address of the memory behind a buffer.
#[op(dialect = MemRef, name = "extract_aligned_pointer_as_index",
     traits(Pure, ResultNames("intptr")),
     format = "$source `:` type($source) `->` type(results) attr-dict")]
pub struct ExtractAlignedPointerAsIndexOp {
    source: Operand<AnyRankedOrUnrankedMemRef>,
    aligned_pointer: OpResult<Index>,
}

/// The memory behind a buffer, with the offset, sizes and strides that view it.
#[op(dialect = MemRef, name = "extract_strided_metadata", infer, result_names,
     traits(Pure, SameVariadicResultSize),
     format = "$source `:` type($source) `->` type(results) attr-dict")]
pub struct ExtractStridedMetadataOp {
    source: Operand<AnyStridedMemRef>,
    base_buffer: OpResult<AnyMemRef>,
    offset: OpResult<Index>,
    sizes: Vec<OpResult<Index>>,
    strides: Vec<OpResult<Index>>,
}

impl ExtractStridedMetadataOp {
    fn infer(self, ctx: &Context) -> Result<TypeList> {
        let source = self.source(ctx);
        let mut types = TypeList::from_elem(Type::INDEX, 2 + 2 * shape_of(ctx, source).len());
        types[0] = source.ty(ctx).with_shape(ctx, &[]);
        Ok(types)
    }

    fn result_names(self, ctx: &Context, name: &mut dyn FnMut(Value, &str)) {
        name(self.base_buffer(ctx), "base_buffer");
        name(self.offset(ctx), "offset");
        if let Some((&size, &stride)) = self.sizes(ctx).first().zip(self.strides(ctx).first()) {
            name(size, "sizes");
            name(stride, "strides");
        }
    }
}
