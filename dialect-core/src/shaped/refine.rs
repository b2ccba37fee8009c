//! Moving what casts and constants tell into the types of ops.

use ods_ir::{Builder, Context, Dim, Dims, InsertionPoint, Op, Result, Type, Value};

use super::shape_of;
use crate::mixed::{self, MixedIndices};
use crate::{memref, tensor};

/// The longest chain of ops that a use moves back along. A chain may have a use at each step, and
/// moving them all would take quadratic time.
const MOST_STEPS_BACK: usize = 64;

/// Whether `earlier` leads back from a value for more than [`MOST_STEPS_BACK`] steps.
pub(crate) fn ends_long_chain(value: Value, earlier: impl Fn(Value) -> Option<Value>) -> bool {
    std::iter::successors(earlier(value), |&value| earlier(value)).nth(MOST_STEPS_BACK).is_some()
}

/// The source of the `tensor.cast` or `memref.cast` that made a value.
pub(crate) fn cast_source(ctx: &Context, value: Value) -> Option<Value> {
    let is_cast = |op: &Op| op.is::<tensor::CastOp>(ctx) || op.is::<memref::CastOp>(ctx);
    value.defining_op(ctx).filter(is_cast).map(|cast| cast.operands(ctx)[0])
}

/// The source of the cast that made a value if that only forgets something, or else the value.
pub fn before_forgetting(ctx: &Context, value: Value) -> Value {
    let only_forgets =
        value.defined_by::<tensor::CastOp>(ctx).is_some_and(|op| op.only_forgets(ctx))
            || value.defined_by::<memref::CastOp>(ctx).is_some_and(|op| op.only_forgets(ctx));
    cast_source(ctx, value).filter(|_| only_forgets).unwrap_or(value)
}

/// Makes an op that takes any sizes use what operand `POSITION` was cast from, if that is ranked.
pub(crate) fn skip_cast<const POSITION: usize>(b: &mut Builder<'_>, op: Op) -> Result<bool> {
    let operand = op.operands(b)[POSITION];
    if ends_long_chain(operand, |value| cast_source(b, value)) {
        return Ok(false);
    }
    // Not every op that takes an unranked value takes one of rank 0.
    let least_rank = usize::from(operand.ty(b).rank(b).is_none());
    let source = cast_source(b, operand).filter(|source| source.ty(b).rank(b) >= Some(least_rank));
    Ok(source.map(|source| op.set_operand(b, POSITION, source)).is_some())
}

/// A tensor or memref as a value of a compatible type.
pub(crate) fn cast(b: &mut Builder<'_>, value: Value, ty: Type) -> Result<Value> {
    if value.ty(b) == ty {
        Ok(value)
    } else if ty.is_tensor(b) {
        Ok(tensor::CastOp::build(b, ty, value)?.dest(b))
    } else {
        Ok(memref::CastOp::build(b, ty, value)?.dest(b))
    }
}

/// Gives an op's result a compatible type. Its users get a cast to the old one.
pub(crate) fn retype(b: &mut Builder<'_>, op: Op, ty: Type) -> Result {
    let result = op.result(b);
    let (old, uses) = (result.ty(b), result.uses(b).collect::<Vec<_>>());
    let Some(after) = InsertionPoint::after(b, op) else { return Ok(()) };
    result.set_type(b, ty);
    let as_before = cast(&mut b.at(after), result, old)?;
    uses.into_iter().for_each(|used| used.user.set_operand(b, used.operand, as_before));
    Ok(())
}

/// Moves constant sizes into the result of an op that has a value for each `?`. `set` is given the
/// values that remain.
pub(crate) fn absorb_sizes<T: std::ops::Deref<Target = Op> + Copy>(
    b: &mut Builder<'_>,
    op: T,
    get: fn(T, &Context) -> &[Value],
    set: fn(T, &mut Context, &[Value]) -> Result,
) -> Result<bool> {
    let result = op.result(b);
    let given = mixed::join_shape(get(op, b), shape_of(b, result));
    let sizes: MixedIndices =
        given.iter().map(|size| size.folded_if(b, |size| size >= 0)).collect();
    if sizes == given {
        return Ok(false);
    }
    let (values, shape) = (mixed::split(&sizes).0, mixed::shape(&sizes));
    let ty = match result.ty(b).as_memref(b) {
        Some(old) => b.memref_type_with(&shape, old.element, old.layout, old.memory_space),
        None => result.ty(b).with_shape(b, &shape),
    };
    set(op, b, &values)?;
    retype(b, *op, ty).map(|()| true)
}

/// The shape that has each size which either knows, unless they disagree.
pub(crate) fn merged_shape(one: &[Dim], other: &[Dim]) -> Option<Dims> {
    let merge = |(&one, &other): (&Dim, _)| {
        one.is_compatible(other).then_some(if one.is_dynamic() { other } else { one })
    };
    one.iter().zip(other).map(merge).collect()
}
