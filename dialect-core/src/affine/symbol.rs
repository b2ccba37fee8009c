//! Which values may stand for a symbol of a map.

use ods_ir::{Context, Op, Trait, Type, Value};

use crate::{memref, tensor};

/// How many values are looked at for one answer. It keeps long chains of ops linear.
const MOST_STEPS: usize = 64;

/// Whether a value is defined directly in a function or a module.
fn is_outermost(ctx: &Context, value: Value) -> bool {
    let around = value.block(ctx).and_then(|block| block.parent_op(ctx));
    around.is_some_and(|op| op.has(ctx, Trait::IsolatedFromAbove))
}

/// Whether a value is known to be outermost, or a size of something outermost, or what pure ops
/// compute from those.
pub(super) fn is_symbol(ctx: &Context, value: Value) -> bool {
    let mut pending = vec![value];
    for _ in 0..MOST_STEPS {
        let Some(value) = pending.pop() else { return true };
        let is_plain = |op: &Op| op.regions(ctx).is_empty() && op.is_pure(ctx);
        match value.defining_op(ctx).filter(is_plain) {
            _ if value.ty(ctx) != Type::INDEX => return false,
            _ if is_outermost(ctx, value) => {}
            Some(op) if is_outermost_size(ctx, op) => {}
            Some(op) => pending.extend(op.operands(ctx)),
            None => return false,
        }
    }
    false
}

fn is_outermost_size(ctx: &Context, op: Op) -> bool {
    (op.is::<tensor::DimOp>(ctx) || op.is::<memref::DimOp>(ctx))
        && op.operands(ctx).first().is_some_and(|&source| is_outermost(ctx, source))
}
