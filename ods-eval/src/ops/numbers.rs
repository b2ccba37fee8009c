//! Constants, and ops that apply a kernel to numbers or to each element of arrays.

use std::cell::OnceCell;

use dialect_core::arith::SelectOp;
use dialect_core::scalar::{Elements, Kernel, ScalarType};
use ods_ir::{Context, Op, Result, Type, bail, ensure};

use crate::frame::{is_array, is_number};
use crate::plan::{Action, Run};
use crate::program::Program;
use crate::{Array, Datum};

pub(super) fn constant(ctx: &Context, op: Op) -> Result<Action> {
    let &[result] = op.results(ctx) else { bail!("is a constant without one result") };
    let Some(value) = result.constant(ctx) else { bail!("has no value") };
    let number = Elements::of(ctx, value, result.ty(ctx)).and_then(|elements| elements.splat());
    if let Some(number) = number.filter(|_| is_number(ctx, result)) {
        return Ok(Action::Number(result, number));
    }
    // The claim that is kept here makes an op that would change the elements copy them first.
    let imported = OnceCell::new();
    Ok(Action::Run(Box::new(move |m| {
        let datum = imported.get_or_init(|| m.import(value)).clone()?;
        m.define(result, datum)
    })))
}

/// A `select` that chooses between two values as wholes, unless they are numbers.
pub(super) fn select_whole(ctx: &Context, op: Op) -> Option<Run> {
    let select = op.cast::<SelectOp>(ctx)?;
    let (condition, result) = (select.condition(ctx), select.result(ctx));
    let choices = [select.false_value(ctx), select.true_value(ctx)];
    if condition.ty(ctx) != Type::I1 || is_number(ctx, result) {
        return None;
    }
    Some(Box::new(move |m| {
        let chosen = m.take(op, choices[usize::from(m.is_true(condition))]);
        m.define(result, chosen)
    }))
}

pub(super) fn apply(ctx: &Context, op: Op, kernel: Kernel) -> Result<Action> {
    let values = || op.operands(ctx).iter().chain(op.results(ctx));
    if values().any(|&value| is_array(ctx, value)) {
        return to_each_element(ctx, op, kernel).map(Action::Run);
    }
    Ok(Action::Kernel(kernel, values().map(|value| value.index()).collect()))
}

/// An operand that is a number goes with every element.
pub(super) fn to_each_element(ctx: &Context, op: Op, kernel: Kernel) -> Result<Run> {
    let (count, results) = (op.operands(ctx).len(), op.results(ctx));
    ensure!(
        results.iter().all(|result| !result.ty(ctx).is_memref(ctx)),
        "cannot be run on memrefs"
    );
    let elements = results.iter().map(|result| ScalarType::of(ctx, result.ty(ctx)));
    let elements: Vec<_> = elements.collect::<Result<_>>()?;
    let program = Program::of_kernel(op, kernel, count, results.len());
    Ok(Box::new(move |m| {
        let mut operands = m.take_all(op, op.operands(m.ctx));
        let mut arrays = operands.iter().filter_map(|operand| operand.array().ok());
        let Some(Array { sizes, .. }) = arrays.next().cloned() else {
            bail!("has no operand to take its sizes from")
        };
        if let Some(other) = arrays.find(|other| other.sizes != sizes) {
            bail!("has operands of sizes {sizes:?} and {:?}", other.sizes);
        }
        for &element in &elements {
            operands.push(Datum::Array(m.allocate(element, &sizes)?));
        }
        m.run_nest(op, &program, &sizes, &operands)?;
        m.define_all(op.results(m.ctx), operands.split_off(count))
    }))
}
