//! The loop whose iterations may run in any order, and its reductions.

use ods_ir::constraint::{AnyType, Index};
use ods_ir::{
    Argument, Builder, Context, OpParser, OpPrinter, OperandNames, Result, TokenKind, TypeList,
    Value, counted, ensure,
};
use ods_macros::op;

use super::syntax::{
    index_types, parse_arrow_types, parse_indices, print_arrow_types, print_body, print_values,
};
use super::{Scf, ending, is_empty_range, replace_by_inits};

/// Runs its body for each point of a grid, in any order, and may reduce values over all of them.
#[op(dialect = Scf, name = "parallel", syntax, infer, verify, verify_regions, canonicalize,
     traits(AutomaticAllocationScope, RecursiveMemoryEffects, ImplicitTerminator(ReduceOp)))]
pub struct ParallelOp {
    /// Each induction variable's first value.
    lower_bounds: Vec<Operand<Index>>,
    /// The value that each stays below.
    upper_bounds: Vec<Operand<Index>>,
    /// The distance between the values of each.
    steps: Vec<Operand<Index>>,
    /// What each reduction starts with.
    inits: Vec<Operand<AnyType>>,
    /// What each reduction gives.
    results: Vec<OpResult<AnyType>>,
    /// One iteration. Its arguments are the induction variables.
    #[op(blocks = 1, arguments(steps))]
    body: Region,
}

impl ParallelOp {
    fn infer(self, ctx: &Context) -> Result<TypeList> {
        Ok(ctx.types_of(self.inits(ctx)))
    }

    fn verify(self, ctx: &Context) -> Result {
        let [lower, upper, steps] = self.bounds(ctx).map(<[Value]>::len);
        ensure!(
            lower == steps && upper == steps,
            "has {}, {} and {}, but needs as many of each",
            counted(lower, "lower bound"),
            counted(upper, "upper bound"),
            counted(steps, "step")
        );
        ensure!(steps > 0, "needs at least one induction variable");
        for step in self.steps(ctx).iter().filter_map(|step| step.constant_integer(ctx)) {
            ensure!(step > 0, "needs positive steps, but has {step}");
        }
        Ok(())
    }

    fn verify_regions(self, ctx: &Context) -> Result {
        let reduce: ReduceOp = ending(ctx, self.body(ctx), "body")?;
        let wanted = ctx.types_of(self.results(ctx));
        ctx.expect_types(reduce.values(ctx), &wanted, || "values reduced by its body".to_owned())
    }

    fn bounds(self, ctx: &Context) -> [&[Value]; 3] {
        [self.lower_bounds(ctx), self.upper_bounds(ctx), self.steps(ctx)]
    }

    fn canonicalize(self, b: &mut Builder<'_>) -> Result<bool> {
        let is_empty =
            |(&lower, &upper): (&Value, &Value)| is_empty_range(b, lower.into(), upper.into());
        if !self.lower_bounds(b).iter().zip(self.upper_bounds(b)).any(is_empty) {
            return Ok(false);
        }
        replace_by_inits(b, *self, |ctx| self.inits(ctx))
    }

    fn parse(p: &mut OpParser<'_>, op: &mut ParsedParallelOp<'_>) -> Result {
        let indices = Self::parse_header(p, op)?;
        op.set_body(p.region(&indices)?);
        p.attr_dict(op)
    }

    fn parse_header(p: &mut OpParser<'_>, op: &mut ParsedParallelOp<'_>) -> Result<Vec<Argument>> {
        let indices = parse_indices(p)?;
        p.expect(TokenKind::Equal)?;
        let lower = parse_operands(p)?;
        p.expect_keyword("to")?;
        let upper = parse_operands(p)?;
        p.expect_keyword("step")?;
        let steps = parse_operands(p)?;
        op.set_lower_bounds(&lower);
        op.set_lower_bounds_types(&index_types(lower.len()));
        op.set_upper_bounds(&upper);
        op.set_upper_bounds_types(&index_types(upper.len()));
        op.set_steps(&steps);
        op.set_steps_types(&index_types(steps.len()));
        if p.eat_keyword("init") {
            op.set_inits(&parse_operands(p)?);
        }
        let types = parse_arrow_types(p)?;
        op.set_inits_types(&types);
        op.set_results_types(&types);
        Ok(indices)
    }

    fn print(self, p: &mut OpPrinter<'_>) {
        let ctx = p.ctx();
        print_values(p, " ", self.body(ctx).arguments(ctx));
        for (prefix, values) in [" = ", " to ", " step "].into_iter().zip(self.bounds(ctx)) {
            print_values(p, prefix, values);
        }
        if !self.inits(ctx).is_empty() {
            print_values(p, " init ", self.inits(ctx));
        }
        print_arrow_types(p, self.results(ctx));
        print_body(p, self.body(ctx), true);
        p.attr_dict(*self, &[]);
    }
}

fn parse_operands(p: &mut OpParser<'_>) -> Result<OperandNames> {
    let mut names = OperandNames::new();
    p.parenthesized(|p| p.operand().map(|name| names.push(name)))?;
    Ok(names)
}

/// Ends the body of a [`ParallelOp`], with this iteration's share of each reduction.
#[op(dialect = Scf, name = "reduce", verify, verify_regions,
     traits(RecursiveMemoryEffects, Terminator, HasParent(ParallelOp)),
     format = "(`(` $values^ `:` type($values) `)`)? $reductions attr-dict")]
pub struct ReduceOp {
    /// The shares.
    values: Vec<Operand<AnyType>>,
    /// For each share, a region that joins two values of its type.
    #[op(blocks = 1, arguments)]
    reductions: Vec<Region>,
}

impl ReduceOp {
    fn reductions_arguments(self, ctx: &Context, region: usize) -> Result<TypeList> {
        self.verify(ctx)?;
        Ok(TypeList::from_elem(self.values(ctx)[region].ty(ctx), 2))
    }

    fn verify(self, ctx: &Context) -> Result {
        let (values, regions) = (self.values(ctx).len(), self.reductions(ctx).len());
        ensure!(
            values == regions,
            "has {}, but {} to reduce them",
            counted(values, "value"),
            counted(regions, "region")
        );
        Ok(())
    }

    fn verify_regions(self, ctx: &Context) -> Result {
        for (&region, value) in self.reductions(ctx).iter().zip(self.values(ctx)) {
            let end: ReduceReturnOp = ending(ctx, region, "reductions")?;
            ctx.expect_types(&[end.value(ctx)], &[value.ty(ctx)], || {
                "results of a reduction".to_owned()
            })?;
        }
        Ok(())
    }
}

/// Ends a region of a [`ReduceOp`].
#[op(dialect = Scf, name = "reduce.return", traits(Pure, Terminator, HasParent(ReduceOp)),
     format = "$value attr-dict `:` type($value)")]
pub struct ReduceReturnOp {
    /// What the region's two arguments join to.
    value: Operand<AnyType>,
}
