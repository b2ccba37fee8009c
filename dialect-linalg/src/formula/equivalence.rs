//! Whether a body that was written out is the one that its op defines.
//!
//! MLIR's passes rewrite inside named ops: they share values, hoist and fold constants, and turn
//! the counter of a loop that runs once into zero. Such a body is still the same expression.

use dialect_core::arith;
use ods_ir::{Attr, Block, Context, Dim, Error, Op, OpDef, OpHandle, Result, Trait, Type, Value};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Formula, Term};
use crate::{IndexOp, Structured, YieldOp};

impl Formula {
    /// Checks the body of `op`, which ends in a yield.
    pub(crate) fn check_body(&self, ctx: &Context, op: Op, body: Block) -> Result {
        if self.is_verbatim(ctx, body) {
            return Ok(());
        }
        let extents =
            Structured::of(ctx, op).map(|op| op.static_loop_ranges(ctx)).unwrap_or_default();
        let mut expressions = Expressions { ctx, extents: &extents, numbers: FxHashMap::default() };
        if expressions.of_block(body) == Some(expressions.of_formula(self)) {
            return Ok(());
        }
        let mut ops: Vec<String> =
            self.instructions.iter().map(|step| step.def.to_string()).collect();
        ops.push("linalg.yield".to_owned());
        Err(Error::new(format!(
            "has a body that is not its definition, which on these types is: {}",
            ops.join(", ")
        )))
    }

    /// Whether the block is just what [`build`](Self::build) makes, as nearly all are.
    pub(crate) fn is_verbatim(&self, ctx: &Context, body: Block) -> bool {
        let mut values = SmallVec::<[Value; 16]>::from_slice(body.arguments(ctx));
        if !values.iter().map(|value| value.ty(ctx)).eq(self.arguments.iter().copied()) {
            return false;
        }
        let mut ops = body.ops(ctx);
        let reads = |op: Op, terms: &[Term], values: &[Value]| {
            op.operands(ctx).iter().map(Some).eq(terms.iter().map(|term| values.get(term.position)))
        };
        for step in &self.instructions {
            let Some(op) = ops.next().filter(|op| op.def(ctx) == step.def) else { return false };
            let same_attr = |slot| op.given_attr(ctx, slot) == step.given_attr(slot);
            if !(reads(op, &step.operands, &values)
                && op.result(ctx).ty(ctx) == step.ty
                && (0..step.def.attrs.len()).all(same_attr))
            {
                return false;
            }
            values.push(op.result(ctx));
        }
        let end = ops.next().filter(|end| end.is::<YieldOp>(ctx) && end.next(ctx).is_none());
        end.is_some_and(|end| reads(end, &self.yields, &values))
    }
}

/// An expression. Equal ones have equal numbers, so comparing takes no walk.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Expression {
    Argument(usize),
    Constant(Attr),
    Applied(usize),
}

#[derive(PartialEq, Eq, Hash)]
struct Application {
    def: &'static OpDef,
    attrs: Vec<Option<Attr>>,
    operands: Vec<Expression>,
    ty: Type,
}

struct Expressions<'c> {
    ctx: &'c Context,
    extents: &'c [Dim],
    numbers: FxHashMap<Application, usize>,
}

impl Expressions<'_> {
    fn of_formula(&mut self, formula: &Formula) -> Vec<Expression> {
        let mut terms: Vec<_> = (0..formula.arguments.len()).map(Expression::Argument).collect();
        for step in &formula.instructions {
            let attrs = step.def.attrs.iter().enumerate();
            let attrs = attrs
                .map(|(slot, attr)| step.given_attr(slot).or_else(|| attr.default(self.ctx)))
                .collect();
            let operands = step.operands.iter().map(|term| terms[term.position]).collect();
            terms.push(self.number(Application { def: step.def, attrs, operands, ty: step.ty }));
        }
        formula.yields.iter().map(|term| terms[term.position]).collect()
    }

    /// What the block yields. `None` if it does more than compute, or reads what is not its own.
    fn of_block(&mut self, body: Block) -> Option<Vec<Expression>> {
        let ctx = self.ctx;
        let arguments = body.arguments(ctx).iter().enumerate();
        let mut known: FxHashMap<_, _> =
            arguments.map(|(n, &value)| (value, Expression::Argument(n))).collect();
        let operands = |op: Op, known: &FxHashMap<Value, Expression>| -> Option<Vec<_>> {
            let find = |value: &Value| {
                known.get(value).copied().or(value.constant(ctx).map(Expression::Constant))
            };
            op.operands(ctx).iter().map(find).collect()
        };
        for op in body.ops_without_terminator(ctx) {
            let (def, &[result]) = (op.def(ctx), op.results(ctx)) else { return None };
            if !op.is_pure(ctx) || !op.regions(ctx).is_empty() {
                return None;
            }
            let attrs = (0..def.attrs.len()).map(|slot| op.attr(ctx, slot)).collect();
            let application =
                Application { def, attrs, operands: operands(op, &known)?, ty: result.ty(ctx) };
            known.insert(result, self.number(application));
        }
        operands(body.last_op(ctx)?, &known)
    }

    fn number(&mut self, mut application: Application) -> Expression {
        if let Some(simpler) = self.fold(&application) {
            return simpler;
        }
        if application.def.has(Trait::Commutative) && !self.numbers.contains_key(&application) {
            application.operands.reverse();
        }
        let next = self.numbers.len();
        Expression::Applied(*self.numbers.entry(application).or_insert(next))
    }

    fn fold(&self, Application { def, attrs, operands, ty }: &Application) -> Option<Expression> {
        let (ctx, def) = (self.ctx, *def);
        let is_zero = |x| matches!(x, Expression::Constant(attr) if attr.as_i64(ctx) == Some(0));
        match operands[..] {
            [] if def == arith::ConstantOp::def() => attrs[0].map(Expression::Constant),
            [] if def == IndexOp::def() => {
                let extent = self.extents.get(usize::try_from(attrs[0]?.as_i64(ctx)?).ok()?)?;
                (extent.get() == Some(1)).then(|| Expression::Constant(ctx.index_attr(0)))
            }
            [Expression::Constant(value)] => {
                fold_cast(ctx, def, value, *ty).map(Expression::Constant)
            }
            [zero, x] | [x, zero] if def == arith::AddIOp::def() && is_zero(zero) => Some(x),
            _ => None,
        }
    }
}

fn fold_cast(ctx: &Context, def: &OpDef, value: Attr, to: Type) -> Option<Attr> {
    let is_any = |defs: &[&OpDef]| defs.contains(&def);
    if to.is_float(ctx) && is_any(&[arith::ExtFOp::def(), arith::TruncFOp::def()]) {
        return Some(ctx.float_attr(to, value.as_f64(ctx)?));
    }
    // These casts read `true` as -1.
    let integer = value.as_wide_integer(ctx)?.to_i64(true)?;
    if to.is_float(ctx) && def == arith::SIToFPOp::def() {
        return Some(ctx.float_attr(to, integer as f64));
    }
    let keeps_value =
        is_any(&[arith::ExtSIOp::def(), arith::TruncIOp::def(), arith::IndexCastOp::def()]);
    (keeps_value && to.is_integer(ctx)).then(|| ctx.integer_attr(to, integer))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn signed_casts_read_true_as_minus_one() {
        let ctx = Context::new();
        let widened = fold_cast(&ctx, arith::ExtSIOp::def(), Attr::TRUE, Type::I8);
        assert_eq!(widened, Some(ctx.integer_attr(Type::I8, -1)));
    }
}
