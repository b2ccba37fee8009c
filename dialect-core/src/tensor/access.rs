//! Reading and writing single elements, and asking for sizes.

use ods_ir::constraint::{And, AnyRankedTensor, AnyTensor, AnyType, Index, NonZeroRank};
use ods_ir::{Builder, Context, Folded, Result, Value};
use ods_macros::op;

use super::{FromElementsOp, InsertSliceOp, SplatOp, Tensor};
use crate::shaped::{
    cast_source, check_indices, element_of, ends_long_chain, fold_dim, fold_rank, shape_of,
    skip_cast,
};

/// The size of one dimension of a tensor.
#[op(dialect = Tensor, name = "dim", traits(Pure, ResultNames("dim")), fold, canonicalize,
     format = "attr-dict $source `,` $index `:` type($source)")]
pub struct DimOp {
    source: Operand<And<AnyTensor, NonZeroRank>>,
    index: Operand<Index>,
    result: OpResult<Index>,
}

impl DimOp {
    fn fold(self, ctx: &Context) -> Option<Folded> {
        fold_dim(ctx, self.source(ctx), self.index(ctx))
    }

    /// Asks the tensor that the source was cast from, or that it updates.
    fn canonicalize(self, b: &mut Builder<'_>) -> Result<bool> {
        let source = self.source(b);
        let earlier = |tensor| updated(b, tensor).or_else(|| cast_source(b, tensor));
        if ends_long_chain(source, earlier) {
            return Ok(false);
        }
        let Some(dest) = updated(b, source) else { return skip_cast::<0>(b, *self) };
        self.set_source(b, dest);
        Ok(true)
    }
}

/// The tensor that an insertion made this one from.
fn updated(ctx: &Context, tensor: Value) -> Option<Value> {
    (tensor.defined_by::<InsertOp>(ctx).map(|insert| insert.dest(ctx)))
        .or_else(|| tensor.defined_by::<InsertSliceOp>(ctx).map(|insert| insert.dest(ctx)))
}

/// The number of dimensions of a tensor.
#[op(dialect = Tensor, name = "rank", traits(Pure, ResultNames("rank")), fold = fold_rank,
     format = "$tensor attr-dict `:` type($tensor)")]
pub struct RankOp {
    tensor: Operand<AnyTensor>,
    result: OpResult<Index>,
}

/// One element of a tensor.
#[op(dialect = Tensor, name = "extract", verify, fold, canonicalize = skip_cast::<0>,
     traits(Pure, ResultNames("extracted"), TypesMatch(tensor, result, element_of)),
     format = "$tensor `[` $indices `]` attr-dict `:` type($tensor)")]
pub struct ExtractOp {
    tensor: Operand<AnyRankedTensor>,
    indices: Vec<Operand<Index>>,
    result: OpResult<AnyType>,
}

impl ExtractOp {
    fn verify(self, ctx: &Context) -> Result {
        check_indices(ctx, self.tensor(ctx), self.indices(ctx))
    }

    fn fold(self, ctx: &Context) -> Option<Folded> {
        let tensor = self.tensor(ctx);
        if let Some(splat) = tensor.defined_by::<SplatOp>(ctx) {
            return Some(Folded::Value(splat.input(ctx)));
        }
        let is_same_place = |insert: &InsertOp| insert.indices(ctx) == self.indices(ctx);
        if let Some(insert) = tensor.defined_by::<InsertOp>(ctx).filter(is_same_place) {
            return Some(Folded::Value(insert.scalar(ctx)));
        }
        if let Some(list) = tensor.defined_by::<FromElementsOp>(ctx) {
            return list.elements(ctx).get(self.position(ctx)?).copied().map(Folded::Value);
        }
        let dense = tensor.constant(ctx)?.as_dense(ctx)?;
        dense
            .splat_value(ctx)
            .or_else(|| dense.value(ctx, self.position(ctx)?))
            .map(Folded::Constant)
    }

    /// The element's row-major position, if it is known and inside the tensor.
    fn position(self, ctx: &Context) -> Option<usize> {
        let mut position = 0i64;
        for (index, dim) in self.indices(ctx).iter().zip(shape_of(ctx, self.tensor(ctx))) {
            let size = dim.get()?;
            let index = index.constant_integer(ctx).filter(|index| (0..size).contains(index))?;
            position = position.checked_mul(size)?.checked_add(index)?;
        }
        position.try_into().ok()
    }
}

/// A tensor that differs from another in one element.
#[op(dialect = Tensor, name = "insert", verify,
     traits(Pure, ResultNames("inserted"), AllTypesMatch(dest, result),
            TypesMatch(dest, scalar, element_of)),
     format = "$scalar `into` $dest `[` $indices `]` attr-dict `:` type($dest)")]
pub struct InsertOp {
    scalar: Operand<AnyType>,
    dest: Operand<AnyRankedTensor>,
    indices: Vec<Operand<Index>>,
    result: OpResult<AnyRankedTensor>,
}

impl InsertOp {
    fn verify(self, ctx: &Context) -> Result {
        check_indices(ctx, self.dest(ctx), self.indices(ctx))
    }
}
