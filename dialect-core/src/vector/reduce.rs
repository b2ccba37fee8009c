//! Combining the elements of a vector along its dimensions.

use ods_ir::constraint::{AnyType, AnyVector, AnyVectorOfNonZeroRank, DenseI64Array};
use ods_ir::{Context, Result, Type, ensure};
use ods_macros::{enum_def, op};

use super::{Axes, Vector, axes, element_type, part_of};
use crate::arith::FastMath;
use crate::shaped::{check_result, element_of};

/// How a reduction makes one value of two. Each is the `arith` op of a like name.
#[enum_def(dialect = Vector, name = "kind", width = 32)]
pub enum CombiningKind {
    /// The sum.
    Add = 0,
    /// The product.
    Mul,
    /// The lesser unsigned integer.
    Minui,
    /// The lesser signed integer.
    Minsi,
    /// The lesser float, passing over a NaN.
    Minnumf,
    /// The greater unsigned integer.
    Maxui,
    /// The greater signed integer.
    Maxsi,
    /// The greater float, passing over a NaN.
    Maxnumf,
    /// The bits that both have.
    And,
    /// The bits that either has.
    Or,
    /// The bits that just one has.
    Xor,
    /// The lesser float, or a NaN if either is one.
    Minimumf,
    /// The greater float, or a NaN if either is one.
    Maximumf,
}

impl CombiningKind {
    pub(super) fn check(self, ctx: &Context, element: Type) -> Result {
        let (is_integer, is_float) =
            (element.as_integer_or_index(ctx).is_some(), element.is_float(ctx));
        let (applies, wanted) = match self {
            Self::Add | Self::Mul => (is_integer || is_float, "integers or floats"),
            Self::Minnumf | Self::Maxnumf | Self::Minimumf | Self::Maximumf => (is_float, "floats"),
            _ => (is_integer, "integers"),
        };
        ensure!(applies, "has a kind that combines {wanted}, not '{}'", element.display(ctx));
        Ok(())
    }
}

/// Combines all elements of a vector of at most one dimension.
#[op(dialect = Vector, name = "reduction", verify,
     traits(Pure, TypesMatch(vector, result, element_of), TypesMatch(vector, acc, element_of)),
     format = "$kind `,` $vector (`,` $acc^)? (`fastmath` `` $fastmath^)? attr-dict `:` type($vector)
               `into` type($result)")]
pub struct ReductionOp {
    kind: Attr<CombiningKind>,
    vector: Operand<AnyVector>,
    /// A value to start from.
    acc: Option<Operand<AnyType>>,
    #[op(default = FastMath::NONE)]
    fastmath: Attr<FastMath>,
    result: OpResult<AnyType>,
}

impl ReductionOp {
    fn verify(self, ctx: &Context) -> Result {
        let (rank, element) =
            (axes(ctx, self.vector(ctx)).len(), element_type(ctx, self.vector(ctx)));
        ensure!(rank <= 1, "needs a vector of at most one dimension, but has {rank}");
        self.kind(ctx).check(ctx, element)
    }
}

/// Combines the elements of a vector along some of its dimensions, and then with an accumulator.
#[op(dialect = Vector, name = "multi_reduction", traits(Pure, AllTypesMatch(acc, result)), verify,
     format = "$kind `,` $source `,` $acc attr-dict $reduction_dims `:` type($source) `to` type($result)")]
pub struct MultiReductionOp {
    kind: Attr<CombiningKind>,
    source: Operand<AnyVectorOfNonZeroRank>,
    /// It has the dimensions that remain, and is a scalar if none does.
    acc: Operand<AnyType>,
    reduction_dims: Attr<DenseI64Array>,
    result: OpResult<AnyType>,
}

impl MultiReductionOp {
    fn verify(self, ctx: &Context) -> Result {
        let source = self.source(ctx);
        let mut left: Vec<_> = axes(ctx, source).into_iter().map(Some).collect();
        for &dim in self.reduction_dims(ctx) {
            let axis = usize::try_from(dim).ok().and_then(|dim| left.get_mut(dim));
            ensure!(axis.is_some(), "reduces dimension {dim}, which its source lacks");
            ensure!(axis.and_then(Option::take).is_some(), "reduces dimension {dim} twice");
        }
        let expected = part_of(ctx, source, &left.into_iter().flatten().collect::<Axes>());
        check_result(ctx, self.result(ctx).ty(ctx), expected)?;
        self.kind(ctx).check(ctx, element_type(ctx, source))
    }
}
