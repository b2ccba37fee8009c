//! The `affine` dialect's index arithmetic: `affine.apply`, `affine.min` and `affine.max`.
//!
//! The functions [`apply`], [`min`] and [`max`] build an op only where one is needed.
//!
//! ```
//! use dialect_core::affine;
//! use dialect_core::mixed::MixedIndex;
//! use ods_ir::{Builder, Context};
//!
//! let mut ctx = Context::new();
//! let tile = "(size, offset) -> (size - offset, 4)".parse()?;
//! let last = affine::min(&mut Builder::new(&mut ctx), &tile, &[10.into(), 8.into()])?;
//! assert_eq!(last, MixedIndex::Static(2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod application;
mod symbol;

use ods_ir::constraint::{AffineMapAttr, Index};
use ods_ir::{
    AffineExpr, AffineMap, Builder, Context, Folded, OpParser, OpPrinter, OperandNames, Result,
    TokenKind, Value, counted, ensure,
};
use ods_macros::{dialect, op_family};

use self::application::Application;
use crate::arith::{Arith, materialize};
use crate::mixed::MixedIndex;

/// The `affine` dialect.
#[dialect(requires(Arith), materialize = materialize)]
pub struct Affine;

op_family! {
    /// An op that computes an index from the results of an affine map.
    #[op(dialect = Affine, traits(Pure), verify, fold, canonicalize,
         format = "$map `` custom<Inputs>($inputs, ref($map)) attr-dict")]
    pub struct MapOp {
        map: Attr<AffineMapAttr>,
        /// A value for each dimension of the map, and then one for each symbol.
        inputs: Vec<Operand<Index>>,
        result: OpResult<Index>,
    }

    /// The one result of a map.
    ApplyOp = "apply",
        traits(Holds("its map has one result", |op, ctx| op.map(ctx).results().len() == 1));
    /// The least result of a map.
    MinOp = "min";
    /// The greatest result of a map.
    MaxOp = "max";
}

fn parse_inputs(p: &mut OpParser<'_>, map: ods_ir::Attr) -> Result<OperandNames> {
    p.expect(TokenKind::LParen)?;
    let mut inputs = p.operands()?;
    let dims = map.as_affine_map(p.ctx()).map_or(0, AffineMap::dim_count);
    if inputs.len() != dims {
        return Err(p.error(format!(
            "the map has {}, but is given {}",
            counted(dims, "dimension"),
            inputs.len()
        )));
    }
    p.expect(TokenKind::RParen)?;
    if p.eat(TokenKind::LSquare) {
        inputs.extend(p.operands()?);
        p.expect(TokenKind::RSquare)?;
    }
    Ok(inputs)
}

fn print_inputs(p: &mut OpPrinter<'_>, inputs: &[Value], map: &AffineMap) {
    let (dims, symbols) = inputs.split_at(map.dim_count().min(inputs.len()));
    p.str("(");
    p.values(dims);
    p.str(")");
    if !symbols.is_empty() {
        p.str("[");
        p.values(symbols);
        p.str("]");
    }
}

/// Which of a map's results an op gives.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pick {
    Only,
    Least,
    Greatest,
}

impl MapOp {
    fn pick(self, ctx: &Context) -> Pick {
        match (self.is::<MinOp>(ctx), self.is::<MaxOp>(ctx)) {
            (true, _) => Pick::Least,
            (_, true) => Pick::Greatest,
            _ => Pick::Only,
        }
    }

    fn verify(self, ctx: &Context) -> Result {
        check_inputs(self.map(ctx), self.inputs(ctx).len())
    }

    fn fold(self, ctx: &Context) -> Option<Folded> {
        Some(Application::canonical(ctx, self)?.known()?.to_folded(ctx))
    }

    fn canonicalize(self, b: &mut Builder<'_>) -> Result<bool> {
        let Some(simpler) = Application::canonical(b, self) else { return Ok(false) };
        let is_same = simpler.map == *self.map(b) && *simpler.inputs == *self.inputs(b);
        if is_same && simpler.pick == self.pick(b) {
            return Ok(false);
        }
        let value = simpler.build(b)?.to_value(b)?;
        b.replace(*self, &[value]).map(|()| true)
    }
}

fn check_inputs(map: &AffineMap, count: usize) -> Result {
    let needed = map.dim_count() + map.symbol_count();
    ensure!(count == needed, "needs {} for its map, but has {count}", counted(needed, "operand"));
    ensure!(!map.results().is_empty(), "needs a map with a result");
    Ok(())
}

/// The value of `expr`, with `dims[i]` for dimension `i`. Constants and the `affine.apply` ops
/// behind the values become part of the expression.
pub fn apply(b: &mut Builder<'_>, expr: &AffineExpr, dims: &[MixedIndex]) -> Result<MixedIndex> {
    let map = AffineMap::new(dims.len(), 0, [expr.clone()]);
    Application::new(b, Pick::Only, &map, dims)?.build(b)
}

/// The least result of `map`, given its dimensions and then its symbols. It folds as [`apply`] does.
pub fn min(b: &mut Builder<'_>, map: &AffineMap, inputs: &[MixedIndex]) -> Result<MixedIndex> {
    Application::new(b, Pick::Least, map, inputs)?.build(b)
}

/// The greatest result of `map`, as [`min`] gives the least.
pub fn max(b: &mut Builder<'_>, map: &AffineMap, inputs: &[MixedIndex]) -> Result<MixedIndex> {
    Application::new(b, Pick::Greatest, map, inputs)?.build(b)
}
