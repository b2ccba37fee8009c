//! Ops that write into operands.

use ods_ir::{Context, Op, Result, TypeList, Value, counted, ensure};

/// The interface of an op that writes into some of its operands: into a buffer in place, and into
/// a tensor by giving a result of the tensor's type.
///
/// An op declares it with `tables(DestinationStyle::in_group(1))` and
/// `traits(Check(DestinationStyle::verify))`.
pub struct DestinationStyle {
    group: usize,
}

impl DestinationStyle {
    /// The interface of an op whose outputs are the operand group at this position.
    pub const fn in_group(group: usize) -> Self {
        Self { group }
    }

    /// The operands that an op writes into: none unless it has this interface.
    pub fn outputs(ctx: &Context, op: Op) -> &[Value] {
        op.table::<Self>(ctx).map_or(&[], |style| op.operand_group(ctx, style.group))
    }

    /// The types of the op's results, for its `infer` hook.
    pub fn result_types(ctx: &Context, op: Op) -> Result<TypeList> {
        let (types, mut tensors) =
            (Self::outputs(ctx, op).iter().map(|x| x.ty(ctx)), TypeList::new());
        types.filter(|ty| ty.is_tensor(ctx)).for_each(|ty| tensors.push(ty));
        Ok(tensors)
    }

    /// Checks that the outputs are tensors or buffers, and that each tensor has its result.
    pub fn verify(ctx: &Context, op: Op) -> Result {
        Self::check_results(ctx, op, Self::outputs(ctx, op))
    }

    pub(crate) fn check_results(ctx: &Context, op: Op, outputs: &[Value]) -> Result {
        let (results, mut tensors) = (op.results(ctx), 0);
        for (position, output) in outputs.iter().enumerate() {
            let ty = output.ty(ctx);
            if ty.is_memref(ctx) {
                continue;
            }
            let shown = ty.display(ctx);
            ensure!(
                ty.is_tensor(ctx),
                "output #{position} must be a tensor or a memref, but is {shown}"
            );
            ensure!(
                results.get(tensors).is_some_and(|result| result.ty(ctx) == ty),
                "needs a result of type {shown}, the new value of output #{position}"
            );
            tensors += 1;
        }
        let count = results.len();
        ensure!(
            count == tensors,
            "has {}, but writes into {}",
            counted(count, "result"),
            counted(tensors, "tensor")
        );
        Ok(())
    }
}
