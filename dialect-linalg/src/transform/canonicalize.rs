//! What `--canonicalize` does to the structured ops of every dialect.

use dialect_core::shaped::before_forgetting;
use dialect_core::tensor;
use ods_ir::{Builder, Context, Mapping, Op, Patterns, Result, Value, ValueList};

use super::analysis::is_empty;
use crate::{Fill, FillOp, Structured};

ods_ir::register_canonicalization!(add_patterns);

fn add_patterns(patterns: &mut Patterns<'_>) {
    patterns
        .add_any(simplify)
        .add(|b, op: tensor::CollapseShapeOp| fill_reshaped(b, *op))
        .add(|b, op: tensor::ExpandShapeOp| fill_reshaped(b, *op))
        .add(|b, op: tensor::ReshapeOp| fill_reshaped(b, *op));
}

/// An op whose results are unused needs no pattern: its effects tell the driver that it is dead.
fn simplify(b: &mut Builder<'_>, op: Op) -> Result<bool> {
    if op.regions(b).is_empty() {
        return Ok(false);
    }
    let Some(op) = Structured::of(b, op) else { return Ok(false) };
    if !is_empty(b, &op) && !stores_what_is_there(b, &op) {
        return absorb_casts(b, &op);
    }
    let outputs = ValueList::from_slice(&op.outputs(b)[..op.results(b).len()]);
    b.replace(*op, &outputs).map(|()| true)
}

/// Whether each output is given the very element that it has, as in a copy onto itself.
fn stores_what_is_there(ctx: &Context, op: &Structured) -> bool {
    let (body, operands, maps) = (op.body(ctx), op.operands(ctx), op.indexing_maps());
    let is_unchanged = |(output, value): (usize, &Value)| {
        let source = body.arguments(ctx).iter().position(|element| element == value);
        source.is_some_and(|it| operands[it] == operands[output] && maps[it] == maps[output])
    };
    (op.inputs(ctx).len()..).zip(op.yielded(ctx)).all(is_unchanged)
        && body.ops(ctx).all(|inner| inner.is_pure(ctx))
}

fn absorb_casts(b: &mut Builder<'_>, op: &Structured) -> Result<bool> {
    if op.operands(b).iter().all(|&operand| before_forgetting(b, operand) == operand) {
        return Ok(false);
    }
    let mut state = op.to_state(b);
    for operand in state.operands_mut() {
        *operand = before_forgetting(b, *operand);
    }
    let outputs = &state.operands_mut()[op.inputs(b).len()..];
    let types = b.types_of(&outputs[..op.results(b).len()]);
    let body = b.create_region();
    op.regions(b)[0].clone_into(b, body, &mut Mapping::new());
    // Sizes that the casts hid may disagree, and some ops want their shapes spelled alike.
    let Ok(precise) = b.create(state.results(&types).region(body)) else { return Ok(false) };
    let mut results = ValueList::from_slice(precise.results(b));
    for (result, ty) in results.iter_mut().zip(b.types_of(op.results(b))) {
        if result.ty(b) != ty {
            *result = tensor::CastOp::build(b, ty, *result)?.dest(b);
        }
    }
    b.replace(**op, &results).map(|()| true)
}

/// Turns a reshape of a fill into a fill of the reshaped output.
fn fill_reshaped(b: &mut Builder<'_>, reshape: Op) -> Result<bool> {
    let filled = reshape.operands(b)[0];
    let producer = filled.defining_op(b).and_then(|op| Structured::of(b, op));
    let fill = producer.and_then(|op| Fill::of(b, &op).ok());
    let Some(Fill { value, output }) = fill.filter(|_| reshape.result(b).ty(b).rank(b).is_some())
    else {
        return Ok(false);
    };
    let copy = b.clone_op(reshape, &mut Mapping::new());
    copy.set_operand(b, 0, output);
    let fill = FillOp::build(b, value, copy.result(b))?;
    b.replace_with_op(reshape, *fill).map(|()| true)
}
