//! Sums of products.

use dialect_core::{arith, complex};
use ods_ir::{Block, Context, Op, Result, Type, Value, ensure};

use crate::structured::{Names, check_counts};
use crate::{IteratorType, LoopNest, Structured};

/// An op that adds products of its two inputs to its output, with its loops by role.
///
/// Every subscript is a different loop, alone. As in MLIR, ops of one operand, such as casts, may
/// stand anywhere in the body. A loop that fits no role, such as a broadcast, is in no list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Contraction {
    /// Parallel loops that index all three operands.
    pub batch: Vec<usize>,
    /// Parallel loops that index the first input and the output.
    pub rows: Vec<usize>,
    /// Parallel loops that index the second input and the output.
    pub columns: Vec<usize>,
    /// Reductions that index both inputs.
    pub contracted: Vec<usize>,
}

impl Contraction {
    /// The op as a contraction, or why it is none.
    pub fn of(ctx: &Context, op: &Structured) -> Result<Self> {
        let loops = Self::classify(ctx, **op, op.nest())?;
        check_body(ctx, op.body(ctx)).map(|()| loops)
    }

    pub(super) fn classify(ctx: &Context, op: Op, nest: &LoopNest) -> Result<Self> {
        check_counts(ctx, op, 2, 1)?;
        let users = super::distinct_loops(Names::new(ctx, op), nest, 0..3)?;
        ensure!(nest.iterator_types.contains(&IteratorType::Reduction), "has no loop to sum over");
        let mut loops = Self::default();
        for (counter, &kind) in nest.iterator_types.iter().enumerate() {
            let role = match (kind, [0, 1, 2].map(|operand| users[operand][counter])) {
                (IteratorType::Parallel, [true, true, true]) => &mut loops.batch,
                (IteratorType::Parallel, [true, false, true]) => &mut loops.rows,
                (IteratorType::Parallel, [false, true, true]) => &mut loops.columns,
                (IteratorType::Reduction, [true, true, _]) => &mut loops.contracted,
                _ => continue,
            };
            role.push(counter);
        }
        Ok(loops)
    }
}

pub(super) fn check_body(ctx: &Context, body: Block) -> Result {
    ensure!(
        is_sum_of_products(ctx, body).is_some(),
        "is no contraction on these types: it must add the product of its inputs to its output"
    );
    Ok(())
}

fn is_sum_of_products(ctx: &Context, body: Block) -> Option<()> {
    let &[lhs, rhs, total] = body.arguments(ctx) else { return None };
    // The count bounds the walk in a body that is not yet known to be free of cycles.
    let steps = body.ops(ctx).count();
    let source = |value: Value| {
        let earlier = |value: &Value| match value.defining_op(ctx).map(|op| (op, op.operands(ctx)))
        {
            Some((op, &[operand])) if op.is_pure(ctx) => Some(operand),
            _ => None,
        };
        std::iter::successors(Some(value), earlier).take(steps).last()
    };
    let binary = |value: Value| {
        let op = value.defining_op(ctx)?;
        let &[first, second] = op.operands(ctx) else { return None };
        Some((op, [source(first)?, source(second)?]))
    };
    let (sum, terms) = binary(source(*body.last_op(ctx)?.operands(ctx).first()?)?)?;
    let (product, factors) = binary(terms[1 - terms.iter().position(|&term| term == total)?])?;
    let is_ring = product.is::<arith::MulFOp>(ctx) && sum.is::<arith::AddFOp>(ctx)
        || product.is::<arith::MulIOp>(ctx) && sum.is::<arith::AddIOp>(ctx)
        || product.is::<complex::MulOp>(ctx) && sum.is::<complex::AddOp>(ctx)
        || product.is::<arith::AndIOp>(ctx)
            && sum.is::<arith::OrIOp>(ctx)
            && sum.result(ctx).ty(ctx) == Type::I1;
    (is_ring && (factors == [lhs, rhs] || factors == [rhs, lhs])).then_some(())
}
