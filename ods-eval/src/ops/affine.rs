//! `affine`.

use dialect_core::affine::{ApplyOp, MaxOp, MinOp};
use ods_ir::{AffineExpr, AffineMap, Context, Error, Op, Result, ValueList};

use super::{Table, table};
use crate::Indices;
use crate::datum::index_bits;
use crate::plan::Run;

pub(super) const OPS: Table = table! {;
    ApplyOp => |ctx, op: ApplyOp| pick(ctx, *op, op.map(ctx), i64::min),
    MinOp => |ctx, op: MinOp| pick(ctx, *op, op.map(ctx), i64::min),
    MaxOp => |ctx, op: MaxOp| pick(ctx, *op, op.map(ctx), i64::max)
};

fn evaluate(expr: &AffineExpr, dims: &[i64], symbols: &[i64]) -> Result<i64> {
    let undefined = || Error::new(format!("overflows or divides by zero in '{expr}'"));
    expr.evaluate(dims, symbols).ok_or_else(undefined)
}

/// The values of affine expressions.
pub(crate) fn apply(exprs: &[AffineExpr], dims: &[i64], symbols: &[i64]) -> Result<Indices> {
    exprs.iter().map(|expr| evaluate(expr, dims, symbols)).collect()
}

/// An op that gives one of the results of its map.
fn pick(ctx: &Context, op: Op, map: &AffineMap, choose: fn(i64, i64) -> i64) -> Result<Run> {
    let (map, inputs, result) =
        (map.clone(), ValueList::from_slice(op.operands(ctx)), op.result(ctx));
    Ok(Box::new(move |m| {
        let inputs = m.indices(&inputs);
        let ((dims, symbols), exprs) = (inputs.split_at(map.dim_count()), map.results());
        let mut chosen = evaluate(&exprs[0], dims, symbols)?;
        for expr in &exprs[1..] {
            chosen = choose(chosen, evaluate(expr, dims, symbols)?);
        }
        m.set_scalar(result, index_bits(chosen));
        Ok(())
    }))
}
