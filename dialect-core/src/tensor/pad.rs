//! Padding a tensor.

use ods_ir::constraint::{AnyRankedTensor, DenseI64Array, Index};
use ods_ir::{Builder, Context, Dim, Dims, Folded, Result, Value, ensure};
use ods_macros::op;

use super::create::{check_yielded, result_indices, yielded};
use super::{Tensor, YieldOp};
use crate::mixed::{self, MixedIndex, MixedIndices};
use crate::mixed::{parse_dynamic_index_list, print_dynamic_index_list};
use crate::shaped::{before_forgetting, merged_shape, retype, shape_of};

/// A tensor with more elements before and after those of another, which a region computes.
#[op(dialect = Tensor, name = "pad", verify, verify_regions, fold, canonicalize,
     traits(Pure, ImplicitTerminator(YieldOp), ResultNames("padded"),
            AllElementTypesMatch(source, result), AllRanksMatch(source, result)),
     format = "$source (`nofold` $nofold^)?
               `low` `` custom<DynamicIndexList>($low, $static_low)
               `high` `` custom<DynamicIndexList>($high, $static_high)
               $region attr-dict `:` type($source) `to` type($result)")]
pub struct PadOp {
    source: Operand<AnyRankedTensor>,
    low: Vec<Operand<Index>>,
    high: Vec<Operand<Index>>,
    static_low: Attr<DenseI64Array>,
    static_high: Attr<DenseI64Array>,
    /// Keeps the op even if it adds nothing.
    nofold: Flag,
    result: OpResult<AnyRankedTensor>,
    #[op(blocks = 1, arguments = result_indices)]
    region: Region,
}

fn padded_shape(shape: &[Dim], low: &[i64], high: &[i64]) -> Result<Dims> {
    let amounts =
        low.iter().zip(high).map(|(&low, &high)| Dim::fixed(low).try_add(Dim::fixed(high)));
    shape.iter().zip(amounts).map(|(&size, amount)| size.try_add(amount?)).collect()
}

impl PadOp {
    /// Builds a pad with one value.
    pub fn with_value(
        b: &mut Builder<'_>,
        source: Value,
        low: &[MixedIndex],
        high: &[MixedIndex],
        value: Value,
    ) -> Result<Self> {
        let ((low, static_low), (high, static_high)) = (mixed::split(low), mixed::split(high));
        let shape = padded_shape(shape_of(b, source), &static_low, &static_high)?;
        let ty = source.ty(b).with_shape(b, &shape);
        Self::build(b, ty, source, &low, &high, &static_low, &static_high, |b, _| {
            YieldOp::build(b, value).map(drop)
        })
    }

    /// How many elements come before the source's, in each dimension.
    pub fn mixed_low(self, ctx: &Context) -> MixedIndices {
        mixed::join(self.low(ctx), self.static_low(ctx))
    }

    /// How many elements come after the source's, in each dimension.
    pub fn mixed_high(self, ctx: &Context) -> MixedIndices {
        mixed::join(self.high(ctx), self.static_high(ctx))
    }

    /// The value of every new element, if it is a constant or is defined outside the op. A constant
    /// may be inside the region.
    pub fn constant_value(self, ctx: &Context) -> Option<Value> {
        let value = yielded(ctx, self.region(ctx))?;
        (value.constant(ctx).is_some() || !value.is_inside(ctx, *self)).then_some(value)
    }

    fn verify(self, ctx: &Context) -> Result {
        let (low, high) = (self.static_low(ctx), self.static_high(ctx));
        let shape = shape_of(ctx, self.source(ctx));
        mixed::verify("low amount", self.low(ctx), low, shape.len())?;
        mixed::verify("high amount", self.high(ctx), high, shape.len())?;
        let pairs =
            padded_shape(shape, low, high)?.into_iter().zip(shape_of(ctx, self.result(ctx)));
        for (dimension, (padded, &size)) in pairs.enumerate() {
            ensure!(
                padded.is_dynamic() || padded == size,
                "pads dimension {dimension} to size {padded}, but its result has {size}"
            );
        }
        Ok(())
    }

    fn verify_regions(self, ctx: &Context) -> Result {
        check_yielded(ctx, self.region(ctx), self.result(ctx).ty(ctx))
    }

    /// Makes constant amounts static, and skips a cast of the source.
    fn canonicalize(self, b: &mut Builder<'_>) -> Result<bool> {
        let fold = |amounts: MixedIndices| {
            mixed::split(&amounts.iter().map(|amount| amount.folded(b)).collect::<MixedIndices>())
        };
        let (low, high) = (fold(self.mixed_low(b)), fold(self.mixed_high(b)));
        let (source, result) = (before_forgetting(b, self.source(b)), self.result(b));
        let Ok(padded) = padded_shape(shape_of(b, source), &low.1, &high.1) else {
            return Ok(false);
        };
        let is_same =
            source == self.source(b) && *low.0 == *self.low(b) && *high.0 == *self.high(b);
        let shape = merged_shape(&padded, shape_of(b, result)).filter(|_| !is_same);
        let ty = shape.map(|shape| result.ty(b).with_shape(b, &shape));
        // Negative amounts may leave a size that no type has.
        let Some(ty) = ty.filter(|ty| ty.check(b).is_ok()) else { return Ok(false) };
        self.set_source(b, source);
        self.set_low(b, &low.0)?;
        self.set_static_low(b, &low.1)?;
        self.set_high(b, &high.0)?;
        self.set_static_high(b, &high.1)?;
        retype(b, *self, ty).map(|()| true)
    }

    fn fold(self, ctx: &Context) -> Option<Folded> {
        let mut amounts = self.mixed_low(ctx).into_iter().chain(self.mixed_high(ctx));
        let adds_nothing = amounts.all(|amount| amount.constant(ctx) == Some(0));
        (adds_nothing && !self.nofold(ctx)).then(|| Folded::Value(self.source(ctx)))
    }
}
