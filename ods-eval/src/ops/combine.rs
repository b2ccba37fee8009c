//! The ops of `vector` that compute: each is a small loop nest over the kernels of `arith`.

use dialect_core::scalar::{Kernel, ScalarType};
use dialect_core::vector::{self, CombiningKind};
use dialect_core::{arith, math};
use ods_ir::{Context, Op, Result, Value, bail};

use super::numbers::to_each_element;
use super::{Results, Table, table};
use crate::data::static_sizes;
use crate::plan::Run;
use crate::program::{Program, Register};
use crate::structured::LinearMap;
use crate::{Array, Datum, Indices, Machine};

pub(super) const OPS: Table = table! {;
    vector::FmaOp => fma,
    vector::ReductionOp => reduction,
    vector::MultiReductionOp => multi_reduction,
    vector::ContractOp => contract,
    vector::OuterProductOp => outer_product
};

fn element_type(ctx: &Context, value: Value) -> Result<ScalarType> {
    ScalarType::of(ctx, value.ty(ctx))
}

/// Combines its first operand into its second.
fn accumulation(ctx: &Context, op: Op, kind: CombiningKind) -> Result<Program> {
    let (mut program, [part, total]) = Program::new();
    let total = program.push(op, kind.kernel(element_type(ctx, op.result(ctx))?)?, &[total, part]);
    Ok(program.yielding(&[total]))
}

/// Multiplies the op's first two operands in the type of its result. The product is combined into
/// a third, or stored there if there is no `kind`.
fn product(ctx: &Context, op: Op, kind: Option<CombiningKind>) -> Result<Program> {
    let (mut program, [lhs, rhs, total]) = Program::new();
    let wide = element_type(ctx, op.result(ctx))?;
    let mut widened = |position: usize, register| -> Result<Register> {
        let types = [element_type(ctx, op.operands(ctx)[position])?, wide];
        let kernel = match types[0] {
            narrow if narrow == wide => return Ok(register),
            ScalarType::Integer(_) => arith::ExtSIOp::kernel_on(&types),
            _ => Kernel::on(&types, |exact: f64| exact),
        };
        Ok(program.push(op, kernel?, &[register]))
    };
    let factors = [widened(0, lhs)?, widened(1, rhs)?];
    let mut result = program.push(op, CombiningKind::Mul.kernel(wide)?, &factors);
    if let Some(kind) = kind {
        result = program.push(op, kind.kernel(wide)?, &[total, result]);
    }
    Ok(program.yielding(&[result]))
}

impl Machine<'_> {
    /// The operand that a reduction starts from, where it can be updated.
    fn accumulator(&mut self, op: Op, value: Value) -> Result<Array> {
        if value.ty(self.ctx).is_shaped(self.ctx) {
            self.destination(op, value)
        } else {
            self.as_array(value)
        }
    }

    fn accumulate(&mut self, op: Op, program: &Program, source: Array, total: Array) -> Result {
        self.run_nest(
            op,
            program,
            &source.sizes.clone(),
            &[Datum::Array(source), Datum::Array(total)],
        )
    }
}

fn fma(ctx: &Context, op: vector::FmaOp) -> Result<Run> {
    to_each_element(ctx, *op, math::FmaOp::kernel_on(&Kernel::types_of(ctx, *op)?)?)
}

fn reduction(ctx: &Context, op: vector::ReductionOp) -> Result<Run> {
    let program = accumulation(ctx, *op, op.kind(ctx))?;
    Ok(Box::new(move |m| {
        let all = m.array(op.vector(m.ctx))?.clone();
        let count = all.sizes.iter().product();
        let all = m.reshaped(&all, &[count])?;
        let (total, rest) = match op.acc(m.ctx) {
            Some(start) => (m.accumulator(*op, start)?, all),
            None => (m.duplicate(&all.pick_dims([]))?, all.block(&[1], &[count - 1])?),
        };
        let repeated = total.broadcast(&rest.sizes);
        m.accumulate(*op, &program, rest, repeated)?;
        total.define(m, *op)
    }))
}

fn multi_reduction(ctx: &Context, op: vector::MultiReductionOp) -> Result<Run> {
    let program = accumulation(ctx, *op, op.kind(ctx))?;
    Ok(Box::new(move |m| {
        let (source, total) =
            (m.array(op.source(m.ctx))?.clone(), m.accumulator(*op, op.acc(m.ctx))?);
        let reduced = op.reduction_dims(m.ctx);
        let repeated = total.repeated(&source.sizes, |dim| reduced.contains(&(dim as i64)));
        m.accumulate(*op, &program, source, repeated)?;
        total.define(m, *op)
    }))
}

fn contract(ctx: &Context, op: vector::ContractOp) -> Result<Run> {
    let program = product(ctx, *op, Some(op.kind(ctx)))?;
    let ranges: Indices = op.extents(ctx)?.iter().map(|extent| extent.raw()).collect();
    let [Some(lhs), Some(rhs), Some(acc)] = op.maps(ctx).map(LinearMap::of) else {
        bail!("has a map that is no projected permutation")
    };
    Ok(Box::new(move |m| {
        let factors = [
            lhs.view(m.array(op.lhs(m.ctx))?, &ranges)?,
            rhs.view(m.array(op.rhs(m.ctx))?, &ranges)?,
        ];
        let total = m.accumulator(*op, op.acc(m.ctx))?;
        let [lhs, rhs] = factors;
        m.run_nest(
            *op,
            &program,
            &ranges,
            &[lhs, rhs, acc.view(&total, &ranges)?].map(Datum::Array),
        )?;
        total.define(m, *op)
    }))
}

fn outer_product(ctx: &Context, op: vector::OuterProductOp) -> Result<Run> {
    let program = product(ctx, *op, op.acc(ctx).map(|_| op.kind(ctx)))?;
    let sizes = static_sizes(ctx, op.result(ctx).ty(ctx));
    Ok(Box::new(move |m| {
        let lhs = m.array(op.lhs(m.ctx))?.repeated(&sizes, |dim| dim > 0);
        let rhs = m.as_array(op.rhs(m.ctx))?.broadcast(&sizes);
        let total = match op.acc(m.ctx) {
            Some(start) => m.destination(*op, start)?,
            None => m.allocate(lhs.element, &sizes)?,
        };
        m.run_nest(*op, &program, &sizes, &[lhs, rhs, total.clone()].map(Datum::Array))?;
        total.define(m, *op)
    }))
}
