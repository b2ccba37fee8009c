//! Outputs whose elements are written by several iterations.

use dialect_core::vector::{CombiningKind, ContractOp, IteratorType, MultiReductionOp};
use ods_affine::AffineMap;
use ods_ir::{Builder, Context, Op, Result, Type, Value};

use super::body::Body;
use super::lanes::{Lanes, Loops, Space, positions};
use crate::Structured;
use crate::transform::{Outcome, Refusal};

/// An output that the body updates as `total = combiner(total, term)`, and uses in no other way.
pub(super) struct Reduction {
    pub(super) combiner: Op,
    kind: CombiningKind,
    total: Value,
    term: Value,
    /// The loops that the output's subscripts leave out, whatever their iterator types claim.
    loops: Loops,
}

impl Reduction {
    /// The reduction into the operand at this position, or `None` if it needs none.
    pub(super) fn find(
        ctx: &Context,
        op: &Structured,
        space: &Space,
        output: usize,
    ) -> Outcome<Option<Self>> {
        let map = &op.indexing_maps()[output];
        let loops: Loops = (0..op.loop_count()).filter(|&counter| !map.uses_dim(counter)).collect();
        if loops.is_empty() {
            return Ok(None);
        }
        let writes_once = loops.iter().all(|&counter| space.is_unit(counter));
        let total = op.body(ctx).arguments(ctx)[output];
        let found = Self::of(ctx, total, op.yielded(ctx)[output - op.inputs(ctx).len()], loops);
        Refusal::NoCombiner { operand: output }.unless(found.is_some() || writes_once)?;
        Ok(found)
    }

    fn of(ctx: &Context, total: Value, updated: Value, loops: Loops) -> Option<Self> {
        let combiner = updated.defining_op(ctx)?;
        let (kind, operands) = (CombiningKind::of(ctx, combiner)?, combiner.operands(ctx));
        let term = operands[1 - operands.iter().position(|&operand| operand == total)?];
        // Any other use would see a partial result.
        let is_private = total.has_one_use(ctx) && updated.has_one_use(ctx);
        is_private.then_some(Self { combiner, kind, total, term, loops })
    }

    /// Builds the output's final value.
    pub(super) fn build(&self, b: &mut Builder<'_>, space: &Space, body: &Body) -> Result<Lanes> {
        let total = body.get(self.total);
        let value = match self.factors(b, body, &total) {
            Some(factors) => self.contract(b, &factors, &total)?,
            None => {
                let term = body.get(self.term);
                let kept = term.loops.iter().filter(|counter| !self.loops.contains(counter));
                let all: Loops = total.loops.iter().chain(&self.loops).copied().collect();
                let fits = term.loops.len() == all.len() && kept.eq(&total.loops);
                let order = if fits { &term.loops } else { &all };
                let source = space.arrange(b, &term, order)?;
                let mut dims = positions(&self.loops, order);
                dims.sort_unstable();
                MultiReductionOp::build(b, self.kind, source, total.value, &dims)?.result(b)
            }
        };
        Ok(Lanes { value, ..total })
    }

    /// The two sides of the product that is summed, if a `vector.contract` can take them.
    fn factors(&self, ctx: &Context, body: &Body, total: &Lanes) -> Option<[Lanes; 2]> {
        let product = self.term.defining_op(ctx)?;
        // MLIR cannot lower a contraction of indices.
        let is_sum_of_products = self.kind == CombiningKind::Add
            && CombiningKind::of(ctx, product) == Some(CombiningKind::Mul)
            && self.term.ty(ctx) != Type::INDEX;
        if !is_sum_of_products {
            return None;
        }
        let factors = [0, 1].map(|side| body.get(product.operands(ctx)[side]));
        let users = |counter| factors.iter().filter(|it| it.loops.contains(counter)).count();
        let fits = self.loops.iter().all(|counter| users(counter) == 2)
            && total.loops.iter().all(|counter| users(counter) > 0);
        fits.then_some(factors)
    }

    fn contract(
        &self,
        b: &mut Builder<'_>,
        [lhs, rhs]: &[Lanes; 2],
        total: &Lanes,
    ) -> Result<Value> {
        let (count, operands) = (total.loops.len() + self.loops.len(), [lhs, rhs, total]);
        let maps = operands.map(|lanes| AffineMap::from_dims(count, lanes.loops.iter().copied()));
        let iterator = |counter| match self.loops.contains(&counter) {
            true => IteratorType::Reduction,
            false => IteratorType::Parallel,
        };
        let iterators: Vec<_> = (0..count).map(iterator).collect();
        let values = operands.map(|lanes| lanes.value);
        Ok(ContractOp::define(b, values, maps.each_ref(), &iterators, self.kind)?.result(b))
    }
}
