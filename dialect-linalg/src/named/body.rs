//! The body of a named op, for the element types of its operands.

use ods_ir::{Context, Enum, Op, Result, Type, ensure};

use super::{Bound, Callee, Element, NamedOp, Scalar, Step, function};
use crate::structured::{Names, shape_of};
use crate::{Formula, Term};

impl Element {
    fn resolve(self, ctx: &Context, formula: &Formula) -> Type {
        match self {
            Self::Of(operand) => formula.argument(operand).ty(),
            Self::Integer(width) => ctx.integer_type(width),
            Self::Fixed(ty) => ty,
        }
    }
}

impl<F: Enum> Callee<F> {
    fn resolve(self, ctx: &Context, op: Op) -> F {
        match self {
            Self::Fixed(fixed) => fixed,
            Self::Chosen(slot) => function(ctx, op, slot),
        }
    }
}

impl Scalar {
    fn resolve(self, formula: &Formula, results: &[Term]) -> Term {
        match self {
            Self::Arg(operand) => formula.argument(operand),
            Self::Step(step) => results[step],
        }
    }
}

impl NamedOp {
    pub(super) fn write_body(&self, ctx: &Context, op: Op, formula: &mut Formula) -> Result {
        self.check_bounds(ctx, op, formula)?;
        let mut results = Vec::with_capacity(self.steps.len());
        for &step in self.steps {
            results.push(self.write_step(ctx, op, step, formula, &results)?);
        }
        for value in self.yields {
            formula.store(value.resolve(formula, &results));
        }
        Ok(())
    }

    fn write_step(
        &self,
        ctx: &Context,
        op: Op,
        step: Step,
        formula: &mut Formula,
        results: &[Term],
    ) -> Result<Term> {
        let term = |value: Scalar| value.resolve(formula, results);
        let ty = |element: Element| element.resolve(ctx, formula);
        match step {
            Step::Integer(value, of) => formula.integer(ctx, value, ty(of)),
            Step::Float(value, of) => formula.float(ctx, value, ty(of)),
            Step::Index(counter) => {
                let rank = shape_of(ctx, op.operands(ctx)[self.input_count()]).len();
                ensure!(
                    !self.any_rank || counter < rank,
                    "reads loop {counter}, but its output has rank {rank}"
                );
                Ok(formula.index(ctx, counter))
            }
            Step::Unary(f, x) => formula.unary(ctx, f.resolve(ctx, op), term(x)),
            Step::Binary(f, a, b) => formula.binary(ctx, f.resolve(ctx, op), term(a), term(b)),
            Step::Ternary(f, c, a, b) => {
                formula.ternary(ctx, f.resolve(ctx, op), [c, a, b].map(term))
            }
            Step::Cast(f, to, x) => formula.cast(ctx, f.resolve(ctx, op), term(x), ty(to)),
            Step::Compare(how, a, b) => formula.compare(ctx, how, term(a), term(b)),
        }
    }

    fn check_bounds(&self, ctx: &Context, op: Op, formula: &Formula) -> Result {
        for (position, operand) in self.operands.iter().enumerate() {
            let ty = formula.argument(position).ty();
            let (holds, wanted) = match operand.bound {
                None => continue,
                Some(Bound::Float) => (ty.is_float(ctx), "floats".to_owned()),
                Some(Bound::Integer) => (ty.is_integer(ctx), "integers".to_owned()),
                Some(Bound::Exactly(element)) => {
                    let wanted = element.resolve(ctx, formula);
                    (ty == wanted, wanted.display(ctx).to_string())
                }
            };
            let name = Names::new(ctx, op).operand(position);
            ensure!(holds, "{name} must hold {wanted}, but holds {}", ty.display(ctx));
        }
        Ok(())
    }
}
