//! A map with its inputs, in its simplest form.

use ods_ir::{AffineExpr, AffineMap, Builder, Context, Result, Value, ValueList, ensure};

use super::{ApplyOp, MapOp, MaxOp, MinOp, Pick, check_inputs, symbol};
use crate::mixed::{self, MixedIndex, MixedIndices};

/// The most operators that composing may give a result. A chain of ops can double them at each step.
const MOST_COMPOSED: usize = 64;
/// The most inputs and results, together, of an op that is simplified. The work is quadratic in them.
const MOST_SIMPLIFIED: usize = 256;

/// A map whose inputs are distinct, used, no constants, and if possible no results of `affine.apply`.
pub(super) struct Application {
    pub(super) pick: Pick,
    pub(super) map: AffineMap,
    pub(super) inputs: ValueList,
}

/// Numbers the values that a map's dimensions and symbols stand for.
#[derive(Default)]
struct Inputs {
    /// Whether a value becomes a symbol wherever it may be one.
    prefers_symbols: bool,
    dims: ValueList,
    symbols: ValueList,
}

impl Inputs {
    fn leaf(&mut self, value: Value, is_symbol: bool) -> AffineExpr {
        let list = if is_symbol { &mut self.symbols } else { &mut self.dims };
        let position = list.iter().position(|&known| known == value).unwrap_or_else(|| {
            list.push(value);
            list.len() - 1
        });
        if is_symbol { AffineExpr::Symbol(position) } else { AffineExpr::Dim(position) }
    }

    fn takes_as_symbol(&self, ctx: &Context, value: Value) -> bool {
        self.prefers_symbols && symbol::is_symbol(ctx, value)
    }

    /// The results of `map` in terms of these inputs, which grow as needed. `look_through` puts
    /// the map of an `affine.apply` for its result.
    fn express(
        &mut self,
        ctx: &Context,
        map: &AffineMap,
        inputs: &mut dyn Iterator<Item = MixedIndex>,
        all_are_symbols: bool,
        look_through: bool,
    ) -> Result<AffineMap> {
        let mut exprs = Vec::new();
        for (position, input) in inputs.enumerate() {
            let is_symbol = all_are_symbols || position >= map.dim_count();
            exprs.push(match input.folded(ctx) {
                MixedIndex::Static(number) => number.into(),
                MixedIndex::Dynamic(value) => match value.defined_by::<ApplyOp>(ctx) {
                    Some(inner) if look_through => {
                        let inputs = &mut inner.inputs(ctx).iter().map(|&input| input.into());
                        let inner = self.express(ctx, inner.map(ctx), inputs, is_symbol, false)?;
                        inner.results()[0].clone()
                    }
                    _ => self.leaf(value, is_symbol || self.takes_as_symbol(ctx, value)),
                },
            });
        }
        let (dims, symbols) = exprs.split_at(map.dim_count());
        Ok(map.substitute(dims, symbols, self.dims.len(), self.symbols.len())?)
    }

    /// The map and its inputs, without those that no result uses.
    fn used_by(self, map: &AffineMap) -> Result<(AffineMap, ValueList)> {
        let mut kept = Self::default();
        let mut renumber = |values: &[Value], is_symbol: bool| -> Vec<AffineExpr> {
            let is_used = |at| if is_symbol { map.uses_symbol(at) } else { map.uses_dim(at) };
            let leaf =
                |(at, &value)| if is_used(at) { kept.leaf(value, is_symbol) } else { 0.into() };
            values.iter().enumerate().map(leaf).collect()
        };
        let (dims, symbols) = (renumber(&self.dims, false), renumber(&self.symbols, true));
        let map = map.substitute(&dims, &symbols, kept.dims.len(), kept.symbols.len())?;
        Ok((map, kept.dims.into_iter().chain(kept.symbols).collect()))
    }
}

impl Application {
    pub(super) fn new(
        ctx: &Context,
        pick: Pick,
        map: &AffineMap,
        inputs: &[MixedIndex],
    ) -> Result<Self> {
        Self::in_form(ctx, pick, map, inputs, false)
    }

    /// The form that `--canonicalize` gives: with symbols for dimensions where that is allowed, and
    /// with the results in order.
    pub(super) fn canonical(ctx: &Context, op: MapOp) -> Option<Self> {
        if op.inputs(ctx).len() + op.map(ctx).results().len() > MOST_SIMPLIFIED {
            return None;
        }
        let inputs: MixedIndices = op.inputs(ctx).iter().map(|&input| input.into()).collect();
        let simple = Self::in_form(ctx, op.pick(ctx), op.map(ctx), &inputs, true).ok()?;
        Some(Self { map: sorted(&simple.map).unwrap_or(simple.map), ..simple })
    }

    fn in_form(
        ctx: &Context,
        pick: Pick,
        map: &AffineMap,
        inputs: &[MixedIndex],
        prefers_symbols: bool,
    ) -> Result<Self> {
        check_inputs(map, inputs.len())?;
        let attempt = |look_through| -> Result<_> {
            let mut values = Inputs { prefers_symbols, ..Inputs::default() };
            // The symbols that there are come before the new ones.
            values.symbols = mixed::split(&inputs[map.dim_count()..]).0;
            let map = values.express(ctx, map, &mut inputs.iter().copied(), false, look_through)?;
            let is_small = map.results().iter().all(|expr| expr.operator_count() <= MOST_COMPOSED);
            ensure!(is_small || !look_through, "the composed map is too large");
            let results = deciding_results(pick, map.simplified().results());
            values.used_by(&AffineMap::new(map.dim_count(), map.symbol_count(), results))
        };
        let (map, inputs) = attempt(true).or_else(|_| attempt(false))?;
        let pick = if map.results().len() == 1 { Pick::Only } else { pick };
        Ok(Self { pick, map, inputs })
    }

    /// The index, if it needs no op.
    pub(super) fn known(&self) -> Option<MixedIndex> {
        match self.map.results() {
            &[AffineExpr::Constant(number)] => Some(number.into()),
            [AffineExpr::Dim(_) | AffineExpr::Symbol(_)] => Some(self.inputs[0].into()),
            _ => None,
        }
    }

    pub(super) fn build(&self, b: &mut Builder<'_>) -> Result<MixedIndex> {
        if let Some(known) = self.known() {
            return Ok(known);
        }
        let op = match self.pick {
            Pick::Only => *ApplyOp::build(b, &self.map, &self.inputs)?,
            Pick::Least => *MinOp::build(b, &self.map, &self.inputs)?,
            Pick::Greatest => *MaxOp::build(b, &self.map, &self.inputs)?,
        };
        Ok(op.result(b).into())
    }
}

/// The results without repeats, and of the numbers only the one that can be picked.
fn deciding_results(pick: Pick, results: &[AffineExpr]) -> Vec<AffineExpr> {
    let numbers = results.iter().filter_map(AffineExpr::as_constant);
    let best = if pick == Pick::Greatest { numbers.max() } else { numbers.min() };
    let mut kept = Vec::new();
    for result in results {
        if result.as_constant().is_none_or(|number| Some(number) == best) && !kept.contains(result)
        {
            kept.push(result.clone());
        }
    }
    kept
}

/// The map with its results in the order of their coefficients, if all are linear.
fn sorted(map: &AffineMap) -> Option<AffineMap> {
    let keys = map.linear_forms().map(|form| form.map(|form| (form.coefficients, form.constant)));
    let keyed = keys.zip(map.results()).map(|(key, result)| Some((key?, result.clone())));
    let mut results: Vec<_> = keyed.collect::<Option<_>>()?;
    results.sort_by(|(one, _), (other, _)| one.cmp(other));
    let results = results.into_iter().map(|(_, result)| result);
    Some(AffineMap::new(map.dim_count(), map.symbol_count(), results))
}
