//! Vectors that are made from scalars, or from nothing.

use ods_ir::constraint::{And, AnyFixedVector, AnyType, DenseI64Array, I1, Index, Rank, VectorOf};
use ods_ir::{Context, Result, Value, counted, ensure};
use ods_macros::op;

use super::{Axes, Axis, Vector, axes};
use crate::shaped::{check_element_count, element_of};

/// The indices 0, 1, 2 and so on.
#[op(dialect = Vector, name = "step", traits(Pure), format = "attr-dict `:` type($result)")]
pub struct StepOp {
    result: OpResult<And<VectorOf<Index>, Rank<1>>>,
}

/// A vector of the given scalars, in row-major order.
#[op(dialect = Vector, name = "from_elements", verify,
     traits(Pure, TypesMatch(result, elements, element_of)),
     format = "$elements attr-dict `:` type($result)")]
pub struct FromElementsOp {
    elements: Vec<Operand<AnyType>>,
    result: OpResult<AnyFixedVector>,
}

impl FromElementsOp {
    fn verify(self, ctx: &Context) -> Result {
        check_element_count(ctx, self.elements(ctx), self.result(ctx))
    }
}

/// A mask that is true where every index is below its bound.
#[op(dialect = Vector, name = "create_mask", traits(Pure), verify,
     format = "$bounds attr-dict `:` type($result)")]
pub struct CreateMaskOp {
    /// One for each dimension, or one if there is none.
    bounds: Vec<Operand<Index>>,
    result: OpResult<VectorOf<I1>>,
}

impl CreateMaskOp {
    fn verify(self, ctx: &Context) -> Result {
        bounded_axes(ctx, self.result(ctx), self.bounds(ctx).len()).map(drop)
    }
}

/// A mask that is true where every index is below its constant bound.
#[op(dialect = Vector, name = "constant_mask", traits(Pure), verify,
     format = "$bounds attr-dict `:` type($result)")]
pub struct ConstantMaskOp {
    /// One for each dimension, or one if there is none.
    #[op(name = "mask_dim_sizes")]
    bounds: Attr<DenseI64Array>,
    result: OpResult<VectorOf<I1>>,
}

impl ConstantMaskOp {
    fn verify(self, ctx: &Context) -> Result {
        let bounds = self.bounds(ctx);
        for (axis, &bound) in bounded_axes(ctx, self.result(ctx), bounds.len())?.iter().zip(bounds)
        {
            let size = axis.size.raw();
            ensure!((0..=size).contains(&bound), "needs a bound from 0 to {size}, not {bound}");
            ensure!(
                !axis.is_scalable || bound == 0 || bound == size,
                "needs the bound 0 or {size} for a scalable dimension, not {bound}"
            );
        }
        ensure!(
            !bounds.contains(&0) || bounds.iter().all(|&bound| bound == 0),
            "needs every bound to be 0 if one is"
        );
        Ok(())
    }
}

/// The dimensions that the bounds of a mask apply to.
fn bounded_axes(ctx: &Context, mask: Value, count: usize) -> Result<Axes> {
    let mut axes = axes(ctx, mask);
    if axes.is_empty() {
        axes.push(Axis::UNIT);
    }
    ensure!(axes.len() == count, "needs {}, but has {count}", counted(axes.len(), "bound"));
    Ok(axes)
}
