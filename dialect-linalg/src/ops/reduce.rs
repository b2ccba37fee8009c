//! The op that combines elements along some dimensions.

use ods_affine::AffineMap;
use ods_ir::constraint::{AnyRankedTensor, DenseI64Array};
use ods_ir::{Context, Op, OpHandle, OpParser, OpPrinter, Result, Value, bail, ensure};
use ods_macros::op;

use super::payload::{Takes, name_arguments, parse_with_dimensions, print_with_dimensions};
use super::{DESTINATION, Ranked, distinct_dimensions};
use crate::structured::{self, check_identical_sizes, hooks, shape_of};
use crate::{DestinationStyle, IteratorType, Linalg, LoopNest, Structure};

/// Combines the elements of its inputs along some dimensions, starting from those of its outputs.
#[op(dialect = Linalg, name = "reduce", syntax, argument_names, verify = check_identical_sizes,
     traits(RecursiveMemoryEffects, SameVariadicOperandSize, ResultNames("reduced"),
            Check(structured::verify)),
     tables(Structure::new(loop_nest), DESTINATION),
     infer = DestinationStyle::result_types, effects = hooks::effects)]
pub struct ReduceOp {
    /// Tensors or buffers of one shape.
    inputs: Vec<Operand<Ranked>>,
    /// An output for each input. Their shape is the inputs' without the reduced dimensions.
    inits: Vec<Operand<Ranked>>,
    /// The dimensions to reduce, in increasing order.
    dimensions: Attr<DenseI64Array>,
    /// The new value of each output that is a tensor.
    result_tensors: Vec<OpResult<AnyRankedTensor>>,
    /// Takes an element of each input and of each output, and yields the outputs' new elements.
    #[op(blocks = 1, arguments = hooks::arguments)]
    combiner: Region,
}

fn loop_nest(ctx: &Context, op: Op) -> Result<LoopNest> {
    let op = ReduceOp::wrap(op);
    let inputs @ &[first, ..] = op.inputs(ctx) else { bail!("needs an input and an output") };
    let rank = shape_of(ctx, first).len();
    let reduced = distinct_dimensions("dimensions", op.dimensions(ctx), rank)?;
    ensure!(reduced.is_sorted(), "'dimensions' must be in increasing order");
    let mut iterator_types = vec![IteratorType::Parallel; rank];
    reduced.iter().for_each(|&counter| iterator_types[counter] = IteratorType::Reduction);
    let kept = (0..rank).filter(|&counter| iterator_types[counter] == IteratorType::Parallel);
    let mut indexing_maps = vec![AffineMap::identity(rank); inputs.len()];
    indexing_maps.resize(2 * inputs.len(), AffineMap::from_dims(rank, kept));
    Ok(LoopNest { indexing_maps, iterator_types })
}

impl ReduceOp {
    fn argument_names(self, ctx: &Context, name: &mut dyn FnMut(Value, &str)) {
        name_arguments(ctx, *self, "init", name);
    }

    fn parse(p: &mut OpParser<'_>, op: &mut ParsedReduceOp<'_>) -> Result {
        Takes::OutputFirst.parse(p, op, parse_with_dimensions)
    }

    fn print(self, p: &mut OpPrinter<'_>) {
        Takes::OutputFirst
            .print(p, *self, |p| print_with_dimensions(p, *self, self.dimensions(p.ctx())));
    }
}
