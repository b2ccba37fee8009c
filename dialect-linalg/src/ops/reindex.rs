//! Copies that reorder or add dimensions.

use ods_affine::AffineMap;
use ods_ir::constraint::{AnyRankedTensor, DenseI64Array};
use ods_ir::{Context, Op, OpHandle, OpParser, OpPrinter, Result, ensure};
use ods_macros::op;

use super::payload::{parse_with_dimensions, print_with_dimensions};
use super::{DESTINATION, Ranked, distinct_dimensions, permutation};
use crate::structured::{self, check_identical_sizes, hooks, shape_of};
use crate::{DestinationStyle, Formula, Linalg, LoopNest, Structure};

/// Copies its input with the dimensions in another order.
#[op(dialect = Linalg, name = "transpose", syntax, verify = check_identical_sizes,
     traits(SealedRegions, ResultNames("transposed"), Check(structured::verify)),
     tables(copying(transpose_nest), DESTINATION),
     infer = DestinationStyle::result_types, effects = hooks::effects)]
pub struct TransposeOp {
    /// What is copied.
    input: Operand<Ranked>,
    /// The output.
    init: Operand<Ranked>,
    /// For each dimension of the output, the dimension of the input that it is.
    permutation: Attr<DenseI64Array>,
    /// The new value of the output, if that is a tensor.
    result_tensors: Vec<OpResult<AnyRankedTensor>>,
    #[op(blocks = 1, arguments = hooks::arguments, body = hooks::body)]
    body: Region,
}

/// Copies its input to every position along some added dimensions.
#[op(dialect = Linalg, name = "broadcast", syntax, verify = check_identical_sizes,
     traits(SealedRegions, ResultNames("broadcasted"), Check(structured::verify)),
     tables(copying(broadcast_nest), DESTINATION),
     infer = DestinationStyle::result_types, effects = hooks::effects)]
pub struct BroadcastOp {
    /// What is copied.
    input: Operand<Ranked>,
    /// The output.
    init: Operand<Ranked>,
    /// The dimensions of the output that the input lacks.
    dimensions: Attr<DenseI64Array>,
    /// The new value of the output, if that is a tensor.
    result_tensors: Vec<OpResult<AnyRankedTensor>>,
    #[op(blocks = 1, arguments = hooks::arguments, body = hooks::body)]
    body: Region,
}

const fn copying(loop_nest: fn(&Context, Op) -> Result<LoopNest>) -> Structure {
    fn copy(_: &Context, _: Op, body: &mut Formula) -> Result {
        body.store(body.argument(0));
        Ok(())
    }
    Structure { formula: Some(copy), ..Structure::new(loop_nest) }
}

/// A loop for each dimension of the output, of which `input_loops` index the input.
fn copy_nest(rank: usize, input_loops: impl IntoIterator<Item = usize>) -> LoopNest {
    LoopNest::parallel(
        rank,
        vec![AffineMap::from_dims(rank, input_loops), AffineMap::identity(rank)],
    )
}

fn transpose_nest(ctx: &Context, op: Op) -> Result<LoopNest> {
    let op = TransposeOp::wrap(op);
    let rank = shape_of(ctx, op.input(ctx)).len();
    ensure!(rank > 0, "needs an input with at least one dimension");
    let sources = permutation("permutation", op.permutation(ctx), rank)?;
    let mut input_loops: Vec<usize> = (0..rank).collect();
    input_loops.sort_by_key(|&counter| sources[counter]);
    Ok(copy_nest(rank, input_loops))
}

fn broadcast_nest(ctx: &Context, op: Op) -> Result<LoopNest> {
    let op = BroadcastOp::wrap(op);
    let rank = shape_of(ctx, op.init(ctx)).len();
    let added = distinct_dimensions("dimensions", op.dimensions(ctx), rank)?;
    Ok(copy_nest(rank, (0..rank).filter(|counter| !added.contains(counter))))
}

impl TransposeOp {
    fn parse(p: &mut OpParser<'_>, op: &mut ParsedTransposeOp<'_>) -> Result {
        parse_with_dimensions(p, op)
    }

    fn print(self, p: &mut OpPrinter<'_>) {
        print_with_dimensions(p, *self, self.permutation(p.ctx()));
    }
}

impl BroadcastOp {
    fn parse(p: &mut OpParser<'_>, op: &mut ParsedBroadcastOp<'_>) -> Result {
        parse_with_dimensions(p, op)
    }

    fn print(self, p: &mut OpPrinter<'_>) {
        print_with_dimensions(p, *self, self.dimensions(p.ctx()));
    }
}
