//! The hooks that every structured op shares.

use ods_ir::{Builder, Context, Effect, Op, Result, TypeList, Value, bail};

use super::{Definition, INPUTS, element_of};

/// The `arguments` of the body: an element of each operand.
pub fn arguments(ctx: &Context, op: Op, _region: usize) -> Result<TypeList> {
    // On lists this short, a loop is several times cheaper than `collect`.
    let mut elements = TypeList::new();
    for &operand in op.operands(ctx) {
        elements.push(element_of(ctx, operand));
    }
    Ok(elements)
}

/// The `body` of an op whose [`Structure`](super::Structure) has a formula.
pub fn body(b: &mut Builder<'_>, op: Op, arguments: &[Value]) -> Result {
    let Some(formula) = Definition::of(b, op)?.formula.clone() else { bail!("needs a body") };
    formula.build(b, arguments)
}

/// The op's `effects`: it reads the buffers that its body uses, and writes its output buffers.
pub fn effects(ctx: &Context, op: Op, report: &mut dyn FnMut(Effect, Option<Value>)) {
    let (inputs, elements) =
        (op.operand_group(ctx, INPUTS).len(), op.regions(ctx)[0].arguments(ctx));
    for (position, &operand) in op.operands(ctx).iter().enumerate() {
        if !operand.ty(ctx).is_memref(ctx) {
            continue;
        }
        if elements.get(position).is_none_or(|element| element.is_used(ctx)) {
            report(Effect::Read, Some(operand));
        }
        if position >= inputs {
            report(Effect::Write, Some(operand));
        }
    }
}
