//! `affine`.

use dialect_core::affine;
use ods_ir::{AffineExpr, AffineMap, Error, Result, Value};

use super::{Handlers, handlers};
use crate::{Indices, Machine};

pub(super) const HANDLERS: Handlers = handlers! {
    affine::ApplyOp => |m, op: affine::ApplyOp| pick(m, op, affine::ApplyOp::map, i64::min),
    affine::MinOp => |m, op: affine::MinOp| pick(m, op, affine::MinOp::map, i64::min),
    affine::MaxOp => |m, op: affine::MaxOp| pick(m, op, affine::MaxOp::map, i64::max),
};

/// The values of affine expressions.
pub(crate) fn apply(exprs: &[AffineExpr], dims: &[i64], symbols: &[i64]) -> Result<Indices> {
    let undefined = |expr| Error::new(format!("overflows or divides by zero in '{expr}'"));
    exprs.iter().map(|expr| expr.evaluate(dims, symbols).ok_or_else(|| undefined(expr))).collect()
}

/// One of the results of the op's map.
fn pick<T: Copy + std::ops::Deref<Target = ods_ir::Op>>(
    m: &mut Machine<'_>,
    op: T,
    map: fn(T, &ods_ir::Context) -> &AffineMap,
    choose: fn(i64, i64) -> i64,
) -> Result<i64> {
    let (map, inputs): (_, &[Value]) = (map(op, m.ctx), op.operands(m.ctx));
    let inputs = m.indices(inputs)?;
    let (dims, symbols) = inputs.split_at(map.dim_count());
    apply(map.results(), dims, symbols)?
        .into_iter()
        .reduce(choose)
        .ok_or_else(|| Error::new("has no result"))
}
