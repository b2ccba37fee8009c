//! Combining the elements of a vector along its dimensions.

use ods_ir::constraint::{AnyType, AnyVector, AnyVectorOfNonZeroRank, DenseI64Array};
use ods_ir::{Context, Op, OpHandle, OpRef, Result, Type, bail, ensure};
use ods_macros::{enum_def, op};

use super::{Axes, Vector, axes, element_type, part_of};
use crate::arith::{self, FastMath};
use crate::scalar::{Kernel, ScalarType};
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

/// The `arith` op that a kind stands for, on floats or on integers.
struct Combiner {
    kind: CombiningKind,
    takes_floats: bool,
    op: OpRef,
    kernel_on: fn(&[ScalarType]) -> Result<Kernel>,
}

macro_rules! combiners {
    ($($takes_floats:literal => $($kind:ident: $op:ident),*;)*) => {
        &[$($(Combiner {
            kind: CombiningKind::$kind,
            takes_floats: $takes_floats,
            op: arith::$op::def,
            kernel_on: arith::$op::kernel_on,
        },)*)*]
    };
}

const COMBINERS: &[Combiner] = combiners! {
    true => Add: AddFOp, Mul: MulFOp,
        Minnumf: MinNumFOp, Maxnumf: MaxNumFOp, Minimumf: MinimumFOp, Maximumf: MaximumFOp;
    false => Add: AddIOp, Mul: MulIOp, And: AndIOp, Or: OrIOp, Xor: XOrIOp,
        Minui: MinUIOp, Maxui: MaxUIOp, Minsi: MinSIOp, Maxsi: MaxSIOp;
};

impl CombiningKind {
    /// The kind that an `arith` op is. Those ops give the same in any order, float rounding aside.
    pub fn of(ctx: &Context, op: Op) -> Option<Self> {
        COMBINERS.iter().find(|row| (row.op)() == op.def(ctx)).map(|row| row.kind)
    }

    /// What it computes from two values of this type.
    pub fn kernel(self, ty: ScalarType) -> Result<Kernel> {
        let Some(combiner) = self.combiner(matches!(ty, ScalarType::Float(_))) else {
            bail!("cannot combine such numbers by '{self}'")
        };
        (combiner.kernel_on)(&[ty; 3])
    }

    fn combiner(self, takes_floats: bool) -> Option<&'static Combiner> {
        COMBINERS.iter().find(|row| (row.kind, row.takes_floats) == (self, takes_floats))
    }

    pub(super) fn check(self, ctx: &Context, element: Type) -> Result {
        let (is_integer, is_float) =
            (element.as_integer_or_index(ctx).is_some(), element.is_float(ctx));
        let (applies, wanted) = match (self.combiner(false), self.combiner(true)) {
            (Some(_), Some(_)) => (is_integer || is_float, "integers or floats"),
            (Some(_), None) => (is_integer, "integers"),
            (None, _) => (is_float, "floats"),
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
