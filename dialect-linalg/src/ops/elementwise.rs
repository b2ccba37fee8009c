//! The op that applies a function of its user's choice to each element.

use ods_affine::AffineMap;
use ods_ir::constraint::{AnyRankedTensor, AnyShaped, AnyType};
use ods_ir::{
    Attr, AttrConstraint, Builder, Context, Enum, Op, OpHandle, OpParser, OpPrinter, Result,
    TokenKind, Type, Value, ensure,
};
use ods_macros::{enum_def, op};

use super::DESTINATION;
use crate::structured::syntax::{self, INDEXING_MAPS};
use crate::structured::{self, INPUTS, OUTPUTS, check_counts, hooks, shape_of, split_type};
use crate::{
    BinaryFn, DestinationStyle, Formula, IndexingMaps, Linalg, LoopNest, Structure, TernaryFn,
    UnaryFn,
};

/// The function of an [`ElementwiseOp`]: any [`UnaryFn`], [`BinaryFn`] or [`TernaryFn`].
#[enum_def(dialect = Linalg, name = "elementwise_kind", width = 32)]
pub enum ElementwiseKind {
    Exp = 0,
    Log,
    Abs,
    Ceil,
    Floor,
    Negf,
    Reciprocal,
    Round,
    Sqrt,
    Rsqrt,
    Square,
    Tanh,
    Erf,
    Add,
    Sub,
    Mul,
    Div,
    DivUnsigned,
    MaxSigned,
    MinSigned,
    MaxUnsigned,
    MinUnsigned,
    Powf,
    Select,
}

#[derive(Clone, Copy)]
enum Function {
    Unary(UnaryFn),
    Binary(BinaryFn),
    Select,
}

impl ElementwiseKind {
    /// MLIR numbers the kinds as the unary functions, then the binary ones, then `select`.
    fn function(self) -> Function {
        let binary = || BinaryFn::from_bits(self.bits() - Self::Add.bits()).map(Function::Binary);
        UnaryFn::from_bits(self.bits())
            .map(Function::Unary)
            .or_else(binary)
            .unwrap_or(Function::Select)
    }

    /// The number of inputs that the function takes.
    pub fn arity(self) -> usize {
        match self.function() {
            Function::Unary(_) => 1,
            Function::Binary(_) => 2,
            Function::Select => 3,
        }
    }
}

/// Applies a function to each element, with one parallel loop for each dimension of the output.
/// Its maps can transpose and broadcast the inputs.
#[op(dialect = Linalg, name = "elementwise", syntax, tables(STRUCTURE, DESTINATION),
     traits(SealedRegions, IgnoresAttr("linalg.memoized_indexing_maps"), Check(structured::verify)),
     infer = DestinationStyle::result_types, effects = hooks::effects)]
pub struct ElementwiseOp {
    /// The function's arguments.
    inputs: Vec<Operand<AnyType>>,
    /// The one tensor or buffer that gets its results.
    outputs: Vec<Operand<AnyShaped>>,
    /// The function.
    kind: Attr<ElementwiseKind>,
    /// For each operand, the map from loop counters to subscripts.
    indexing_maps: Attr<IndexingMaps>,
    /// The new value of the output, if that is a tensor.
    result_tensors: Vec<OpResult<AnyRankedTensor>>,
    #[op(blocks = 1, arguments = hooks::arguments, body = hooks::body)]
    body: Region,
}

const STRUCTURE: Structure = Structure {
    formula: Some(formula),
    library_call: structured::mangled_name,
    ..Structure::new(loop_nest)
};

fn loop_nest(ctx: &Context, op: Op) -> Result<LoopNest> {
    let op = ElementwiseOp::wrap(op);
    check_counts(ctx, *op, op.kind(ctx).arity(), 1)?;
    Ok(LoopNest::parallel(shape_of(ctx, op.outputs(ctx)[0]).len(), op.indexing_maps(ctx).to_vec()))
}

fn formula(ctx: &Context, op: Op, body: &mut Formula) -> Result {
    let first = body.argument(0);
    let result = match ElementwiseOp::wrap(op).kind(ctx).function() {
        Function::Unary(function) => body.unary(ctx, function, first),
        Function::Binary(function) => body.binary(ctx, function, first, body.argument(1)),
        Function::Select => {
            body.ternary(ctx, TernaryFn::Select, [0, 1, 2].map(|n| body.argument(n)))
        }
    };
    result.map(|result| body.store(result))
}

/// The maps that the custom form leaves out: the identity for each input and for the output.
fn identities(ctx: &Context, inputs: usize, output: Type) -> Attr {
    let identity = ctx.affine_map_attr(&AffineMap::identity(split_type(ctx, output).0.len()));
    ctx.array_attr(&vec![identity; inputs + 1])
}

impl ElementwiseOp {
    /// Builds the op for operands of one shape.
    pub fn apply(
        b: &mut Builder<'_>,
        kind: ElementwiseKind,
        inputs: &[Value],
        output: Value,
    ) -> Result<Self> {
        let maps = IndexingMaps::get(b, identities(b, inputs.len(), output.ty(b))).to_vec();
        Self::build(b, inputs, &[output], kind, &maps)
    }

    fn parse(p: &mut OpParser<'_>, op: &mut ParsedElementwiseOp<'_>) -> Result {
        p.expect_keyword("kind")?;
        p.expect(TokenKind::Equal)?;
        op.set_kind(p.attr()?)?;
        let maps = syntax::parse_maps(p)?;
        syntax::parse_named(p, op)?;
        let (inputs, outputs) = (op.operands(INPUTS).len(), op.operand_types(OUTPUTS));
        ensure!(!outputs.is_empty(), "takes 1 output, but has 0");
        let maps = maps.unwrap_or_else(|| identities(p.ctx(), inputs, outputs[0]));
        op.set_indexing_maps(maps)
    }

    fn print(self, p: &mut OpPrinter<'_>) {
        let ctx = p.ctx();
        p.str(" kind=");
        p.attr(ElementwiseKind::make(ctx, self.kind(ctx)));
        let usual = identities(ctx, self.inputs(ctx).len(), self.outputs(ctx)[0].ty(ctx));
        if let Some(maps) = self.attr_named(ctx, INDEXING_MAPS).filter(|&maps| maps != usual) {
            syntax::print_maps(p, maps);
        }
        syntax::print_named(p, *self, &[INDEXING_MAPS, "kind"]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_is_the_function_of_its_name() {
        let functions = [UnaryFn::DEF, BinaryFn::DEF, TernaryFn::DEF].map(|def| def.cases).concat();
        assert_eq!(functions.len(), ElementwiseKind::DEF.cases.len());
        for (keyword, _) in functions {
            let found = match ElementwiseKind::from_keyword(keyword).unwrap().function() {
                Function::Unary(function) => function.to_string(),
                Function::Binary(function) => function.to_string(),
                Function::Select => TernaryFn::Select.to_string(),
            };
            assert_eq!(found, keyword);
        }
    }
}
