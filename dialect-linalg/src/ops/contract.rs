//! The contraction that has any maps.

use ods_ir::constraint::{AnyRankedTensor, AnyShaped, AnyType};
use ods_ir::{Context, Op, OpHandle, OpParser, OpPrinter, Result, bail, ensure};
use ods_macros::op;

use super::DESTINATION;
use crate::structured::syntax::{self, INDEXING_MAPS};
use crate::structured::{self, Names, check_counts, hooks};
use crate::{
    BinaryFn, DestinationStyle, Family, Formula, IndexingMaps, IteratorType, Linalg, LoopNest,
    Structure, TypeFn,
};

/// Adds products of two inputs to an output. Each loop that does not index the output is summed
/// over.
#[op(dialect = Linalg, name = "contract", syntax, tables(STRUCTURE, DESTINATION),
     traits(SealedRegions, IgnoresAttr("linalg.memoized_indexing_maps"), Check(structured::verify)),
     infer = DestinationStyle::result_types, effects = hooks::effects)]
pub struct ContractOp {
    /// The two factors.
    inputs: Vec<Operand<AnyType>>,
    /// The one sum.
    outputs: Vec<Operand<AnyShaped>>,
    /// For each operand, the loops that index it.
    indexing_maps: Attr<IndexingMaps>,
    /// How the factors are converted to the output's element type: as signed, if it is not given.
    cast: Option<Attr<TypeFn>>,
    /// The new value of the output, if that is a tensor.
    result_tensors: Vec<OpResult<AnyRankedTensor>>,
    #[op(blocks = 1, arguments = hooks::arguments, body = hooks::body)]
    body: Region,
}

const STRUCTURE: Structure = Structure {
    formula: Some(formula),
    families: |_, _| &[Family::Contraction],
    ..Structure::new(loop_nest)
};

fn loop_nest(ctx: &Context, op: Op) -> Result<LoopNest> {
    check_counts(ctx, op, 2, 1)?;
    let maps = ContractOp::wrap(op).indexing_maps(ctx);
    let [lhs, rhs, output] = maps else { bail!("needs 3 indexing maps, but has {}", maps.len()) };
    let kinds = (0..output.dim_count()).map(|counter| {
        if output.uses_dim(counter) {
            return Ok(IteratorType::Parallel);
        }
        ensure!(
            lhs.uses_dim(counter) && rhs.uses_dim(counter),
            "must use {} in its output's map or in those of both inputs",
            Names::new(ctx, op).counter(counter)
        );
        Ok(IteratorType::Reduction)
    });
    Ok(LoopNest { iterator_types: kinds.collect::<Result<_>>()?, indexing_maps: maps.to_vec() })
}

fn formula(ctx: &Context, op: Op, body: &mut Formula) -> Result {
    let cast = ContractOp::wrap(op).cast(ctx).unwrap_or(TypeFn::CastSigned);
    let [lhs, rhs, total] = [0, 1, 2].map(|operand| body.argument(operand));
    let (lhs, rhs) =
        (body.cast(ctx, cast, lhs, total.ty())?, body.cast(ctx, cast, rhs, total.ty())?);
    let product = body.binary(ctx, BinaryFn::Mul, lhs, rhs)?;
    body.binary(ctx, BinaryFn::Add, total, product).map(|sum| body.store(sum))
}

impl ContractOp {
    fn parse(p: &mut OpParser<'_>, op: &mut ParsedContractOp<'_>) -> Result {
        let Some(maps) = syntax::parse_maps(p)? else {
            return Err(p.error("expected 'indexing_maps'"));
        };
        op.set_indexing_maps(maps)?;
        syntax::parse_named(p, op)
    }

    fn print(self, p: &mut OpPrinter<'_>) {
        if let Some(maps) = self.attr_named(p.ctx(), INDEXING_MAPS) {
            syntax::print_maps(p, maps);
        }
        syntax::print_named(p, *self, &[INDEXING_MAPS]);
    }
}
