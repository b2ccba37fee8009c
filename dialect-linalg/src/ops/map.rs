//! The op that runs a body on each element.

use ods_affine::AffineMap;
use ods_ir::constraint::{AnyMemRef, AnyRankedTensor, Or};
use ods_ir::{Context, Op, OpHandle, OpParser, OpPrinter, Result, Value};
use ods_macros::op;

use super::DESTINATION;
use super::payload::{Takes, name_arguments};
use crate::structured::{self, check_identical_sizes, hooks, shape_of, syntax};
use crate::{DestinationStyle, Linalg, LoopNest, Structure};

/// A ranked tensor or buffer.
pub type Ranked = Or<AnyRankedTensor, AnyMemRef>;

/// Computes each element of its output from the elements at the same place in its inputs.
#[op(dialect = Linalg, name = "map", syntax, argument_names, verify = check_identical_sizes,
     traits(RecursiveMemoryEffects, ResultNames("mapped"), Check(structured::verify)),
     tables(Structure::new(loop_nest), DESTINATION),
     infer = DestinationStyle::result_types, effects = hooks::effects)]
pub struct MapOp {
    /// Tensors or buffers that have the output's shape.
    inputs: Vec<Operand<Ranked>>,
    /// The output.
    init: Operand<Ranked>,
    /// The new value of the output, if that is a tensor.
    result_tensors: Vec<OpResult<AnyRankedTensor>>,
    /// Takes an element of each input and of the output, and yields the output's new element.
    #[op(blocks = 1, arguments = hooks::arguments)]
    mapper: Region,
}

fn loop_nest(ctx: &Context, op: Op) -> Result<LoopNest> {
    let rank = shape_of(ctx, MapOp::wrap(op).init(ctx)).len();
    Ok(LoopNest::parallel(rank, vec![AffineMap::identity(rank); op.operands(ctx).len()]))
}

impl MapOp {
    fn argument_names(self, ctx: &Context, name: &mut dyn FnMut(Value, &str)) {
        name_arguments(ctx, *self, "init", name);
    }

    fn parse(p: &mut OpParser<'_>, op: &mut ParsedMapOp<'_>) -> Result {
        Takes::Inputs
            .parse(p, op, |p, op| syntax::parse_operands(p, op).and_then(|()| p.attr_dict(op)))
    }

    fn print(self, p: &mut OpPrinter<'_>) {
        Takes::Inputs.print(p, *self, |p| {
            syntax::print_operands(p, *self);
            p.attr_dict(*self, &[]);
        });
    }
}
