//! Turns a structured op of static sizes into ops on whole vectors.

mod body;
mod lanes;
mod operands;
mod reduction;

use dialect_core::vector::Vector;
use ods_ir::{Builder, Context, Dims, Op, Pass, ValueList};

use super::analysis::is_empty;
use super::order::Order;
use super::{Outcome, Refusal, apply_to_all};
use crate::Structured;
use body::Body;
use lanes::Space;
use operands::Access;
use reduction::Reduction;

/// The pass that [vectorizes](vectorize) every structured op that allows it.
pub const VECTORIZE: Pass = Pass::new(
    "linalg-vectorize",
    "Turns structured ops of static sizes into ops on vectors",
    |ctx, root| apply_to_all(ctx, root, vectorize),
);

/// Replaces a structured op with transfers of whole operands, and its body on vectors. A sum of
/// products becomes a `vector.contract`, and any other reduction a `vector.multi_reduction`. Gives
/// the values that stand for the op's results.
///
/// ```
/// use dialect_linalg::transform::{Refusal, vectorize};
/// use dialect_linalg::{Linalg, Structured};
///
/// let mut ctx = ods_ir::Context::new();
/// dialect_core::load(&mut ctx);
/// let module = ctx.load::<Linalg>().parse("dot.mlir", "
///     func.func @f(%x: memref<8xf32>, %y: memref<?xf32>, %sum: memref<f32>) {
///       linalg.dot ins(%x, %x : memref<8xf32>, memref<8xf32>) outs(%sum : memref<f32>)
///       linalg.dot ins(%y, %y : memref<?xf32>, memref<?xf32>) outs(%sum : memref<f32>)
///       return
///     }")?;
/// let ops = Structured::find_all(&ctx, *module);
/// vectorize(&mut ctx, &ops[0])?;
/// assert!(module.display(&ctx).to_string().contains("vector.contract"));
/// assert_eq!(vectorize(&mut ctx, &ops[1]), Err(Refusal::DynamicLoop { counter: 0 }.into()));
/// # Ok::<(), ods_ir::Error>(())
/// ```
///
/// # Errors
/// A refusal if a loop's extent is unknown or zero, a subscript is neither a loop of its own nor a
/// constant, the elements or an op of the body have no vector form, or the result could depend on
/// the order of the iterations.
pub fn vectorize(ctx: &mut Context, op: &Structured) -> Outcome<ValueList> {
    let space = Space::new(static_extents(ctx, op)?);
    let accesses = operands::accesses(ctx, op, &space)?;
    Order::of(ctx, op).check(<[usize]>::is_empty)?;
    let first_output = op.inputs(ctx).len();
    let reductions = (first_output..accesses.len())
        .map(|output| Reduction::find(ctx, op, &space, output))
        .collect::<Outcome<Vec<_>>>()?;

    ctx.load::<Vector>();
    let last_old = op.previous(ctx);
    let newest = |ctx: &Context, from: Op| from.previous(ctx).filter(|&new| Some(new) != last_old);
    let results = build(&mut Builder::before(ctx, **op), op, &space, &accesses, &reductions);
    let mut next = newest(ctx, **op);
    if let Ok(results) = &results {
        op.replace(ctx, results)?;
    }
    // Only building tells whether an op takes vectors, so a late refusal takes back what was built.
    // Success leaves over the products that a contraction has absorbed.
    while let Some(new) = next {
        next = newest(ctx, new);
        let is_result =
            |results: &ValueList| new.results(ctx).iter().any(|it| results.contains(it));
        if results.as_ref().ok().is_none_or(|results| new.is_dead(ctx) && !is_result(results)) {
            new.erase(ctx)?;
        }
    }
    results
}

fn static_extents(ctx: &Context, op: &Structured) -> Outcome<Dims> {
    Refusal::NoIterations.unless(!is_empty(ctx, op))?;
    let extents = op.static_loop_ranges(ctx);
    for (counter, extent) in extents.iter().enumerate() {
        Refusal::DynamicLoop { counter }.unless(!extent.is_dynamic())?;
    }
    Ok(Dims::from_slice(&extents))
}

/// Builds all reads, then the body, then all writes.
fn build(
    b: &mut Builder<'_>,
    op: &Structured,
    space: &Space,
    accesses: &[Option<Access>],
    reductions: &[Option<Reduction>],
) -> Outcome<ValueList> {
    let mut body = Body::new(space);
    for (position, access) in accesses.iter().enumerate() {
        let (element, operand) = (op.body(b).arguments(b)[position], op.operands(b)[position]);
        match access {
            Some(access) if element.is_used(b) => body.define(element, access.read(b, space)?),
            Some(_) => {}
            None => body.define(element, operand.into()),
        }
    }
    let mut next = op.body(b).first_op(b);
    while let Some(inner) = next.filter(|inner| inner.next(b).is_some()) {
        if !reductions.iter().flatten().any(|reduction| reduction.combiner == inner) {
            body.add(b, inner)?;
        }
        next = inner.next(b);
    }
    let outputs = accesses[op.inputs(b).len()..].iter().flatten();
    let mut results = ValueList::new();
    for (position, (access, reduction)) in outputs.zip(reductions).enumerate() {
        let value = match reduction {
            Some(reduction) => reduction.build(b, space, &body)?,
            None => body.get(op.yielded(b)[position]),
        };
        results.extend(access.write(b, space, &value)?);
    }
    Ok(results)
}
