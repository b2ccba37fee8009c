//! Constraints and checks that ops on tensors, memrefs and vectors share.

use ods_ir::constraint::I64Attr;
use ods_ir::{Context, Dim, Result, Type, Value, attr_constraint, counted, ensure};

attr_constraint!(pub Alignment: I64Attr = "a power of two", |_, bytes| is_alignment(bytes));

pub(crate) fn is_alignment(bytes: i64) -> bool {
    u64::try_from(bytes).is_ok_and(u64::is_power_of_two)
}

/// For `TypesMatch`: the element type of a shaped type.
pub(crate) fn element_of(ctx: &Context, ty: Type) -> Option<Type> {
    ty.is_shaped(ctx).then(|| ty.element_type(ctx))
}

/// The shape of a value whose constraint says that it has one.
pub(crate) fn shape_of(ctx: &Context, value: Value) -> &[Dim] {
    value.ty(ctx).shape(ctx).unwrap_or_default()
}

pub(crate) fn check_indices(ctx: &Context, indexed: Value, indices: &[Value]) -> Result {
    let (rank, count, ty) = (shape_of(ctx, indexed).len(), indices.len(), indexed.ty(ctx));
    ensure!(
        rank == count,
        "needs {} for '{}', but has {count}",
        counted(rank, "index"),
        ty.display(ctx)
    );
    Ok(())
}

/// Checks that there is a value for each `?` in the shape of `result`.
pub(crate) fn check_dynamic_sizes(ctx: &Context, result: Value, sizes: &[Value]) -> Result {
    let needed = shape_of(ctx, result).iter().filter(|dim| dim.is_dynamic()).count();
    let (ty, count) = (result.ty(ctx).display(ctx), sizes.len());
    ensure!(
        needed == count,
        "needs {}, one for each '?' in '{ty}', but has {count}",
        counted(needed, "size")
    );
    Ok(())
}

/// Checks that a type is the one that follows from the rest of the op.
pub(crate) fn check_result(ctx: &Context, actual: Type, expected: Type) -> Result {
    ensure!(
        actual == expected,
        "must give '{}', but gives '{}'",
        expected.display(ctx),
        actual.display(ctx)
    );
    Ok(())
}

/// Checks that `is_allowed`, for a cast from one value to another.
pub(crate) fn check_cast(ctx: &Context, is_allowed: bool, from: Value, to: Value) -> Result {
    let (from, to) = (from.ty(ctx).display(ctx), to.ty(ctx).display(ctx));
    ensure!(is_allowed, "cannot cast '{from}' to '{to}'");
    Ok(())
}

/// Checks that the one-dimensional `shape` has an entry for each dimension of a ranked `result`.
pub(crate) fn check_shape_operand(ctx: &Context, shape: Value, result: Value) -> Result {
    let Some(rank) = result.ty(ctx).rank(ctx) else { return Ok(()) };
    let length = shape_of(ctx, shape)[0];
    ensure!(
        length.get() == Some(rank as i64),
        "needs a shape of length {rank}, the rank of its result, but that has length {length}"
    );
    Ok(())
}

/// Checks that an op has an operand for each element of its result.
pub(crate) fn check_element_count(ctx: &Context, elements: &[Value], result: Value) -> Result {
    let (ty, count) = (result.ty(ctx), elements.len());
    ensure!(
        ty.element_count(ctx) == Some(count as i64),
        "needs an operand for each element of '{}', but has {count}",
        ty.display(ctx)
    );
    Ok(())
}

/// Whether `before` says all that `after` does about the sizes.
pub(crate) fn knows_sizes_of(ctx: &Context, before: Type, after: Type) -> bool {
    let Some((before, after)) = before.shape(ctx).zip(after.shape(ctx)) else { return false };
    before.iter().zip(after).all(|(before, after)| after.is_dynamic() || before == after)
}
