//! The counted loop.

use ods_ir::constraint::{AnySignlessIntegerOrIndex, AnyType};
use ods_ir::{
    Builder, Context, OpParser, OpPrinter, Result, TokenKind, Type, TypeList, Value, ValueList,
};
use ods_macros::op;

use super::syntax::{Assignments, argument, print_arrow_list, print_assignments, print_body};
use super::{Scf, YieldOp, replace_by_inits, replace_by_region, verify_yields};

/// Runs its body for each step from a lower bound to below an upper bound, and may carry values
/// from one iteration to the next.
#[op(dialect = Scf, name = "for", syntax, infer, verify_regions, canonicalize,
     traits(AutomaticAllocationScope, RecursiveMemoryEffects, ImplicitTerminator(YieldOp),
            AllTypesMatch(lower_bound, upper_bound, step)))]
pub struct ForOp {
    /// The induction variable's first value.
    lower_bound: Operand<AnySignlessIntegerOrIndex>,
    /// The value that it stays below.
    upper_bound: Operand<AnySignlessIntegerOrIndex>,
    /// What each iteration adds to it.
    step: Operand<AnySignlessIntegerOrIndex>,
    /// What the carried values start as.
    inits: Vec<Operand<AnyType>>,
    /// Whether the bounds are compared as unsigned numbers.
    #[op(name = "unsignedCmp")]
    unsigned_cmp: Flag,
    /// What the carried values end as.
    results: Vec<OpResult<AnyType>>,
    /// One iteration. Its arguments are the induction variable and then the carried values.
    #[op(blocks = 1, arguments(lower_bound, inits))]
    body: Region,
}

impl ForOp {
    /// The body's first argument.
    pub fn induction_variable(self, ctx: &Context) -> Value {
        self.body(ctx).arguments(ctx)[0]
    }

    /// The body's other arguments.
    pub fn carried(self, ctx: &Context) -> &[Value] {
        &self.body(ctx).arguments(ctx)[1..]
    }

    fn infer(self, ctx: &Context) -> Result<TypeList> {
        Ok(ctx.types_of(self.inits(ctx)))
    }

    fn verify_regions(self, ctx: &Context) -> Result {
        verify_yields(ctx, self.body(ctx), self.results(ctx), "its body")
    }

    fn known_trip_count(self, ctx: &Context) -> Option<u64> {
        let (lower, upper) = (self.lower_bound(ctx), self.upper_bound(ctx));
        // Constants are read as signed numbers, apart from those of `i1`.
        let is_read_right = |value: &i64| {
            if self.unsigned_cmp(ctx) { *value >= 0 } else { lower.ty(ctx) != Type::I1 }
        };
        let constant = |bound: Value| bound.constant_integer(ctx).filter(is_read_right);
        if lower == upper {
            return Some(0);
        }
        let (lower, upper) = (constant(lower)?, constant(upper)?);
        if upper <= lower {
            return Some(0);
        }
        let step = constant(self.step(ctx)).filter(|&step| step > 0)?;
        Some(upper.abs_diff(lower).div_ceil(step.unsigned_abs()))
    }

    fn canonicalize(self, b: &mut Builder<'_>) -> Result<bool> {
        match self.known_trip_count(b) {
            Some(0) => replace_by_inits(b, *self, |ctx| self.inits(ctx)),
            Some(1) => {
                let mut arguments = ValueList::from_slice(self.inits(b));
                arguments.insert(0, self.lower_bound(b));
                replace_by_region(b, *self, self.body(b), &arguments)
            }
            _ => Ok(false),
        }
    }

    fn parse(p: &mut OpParser<'_>, op: &mut ParsedForOp<'_>) -> Result {
        let arguments = Self::parse_header(p, op)?;
        op.set_body(p.region(&arguments)?);
        p.attr_dict(op)
    }

    fn parse_header(
        p: &mut OpParser<'_>,
        op: &mut ParsedForOp<'_>,
    ) -> Result<Vec<ods_ir::Argument>> {
        op.set_unsigned_cmp(p.eat_keyword("unsigned"))?;
        let variable = p.argument_name()?;
        p.expect(TokenKind::Equal)?;
        op.set_lower_bound(p.operand()?);
        p.expect_keyword("to")?;
        op.set_upper_bound(p.operand()?);
        p.expect_keyword("step")?;
        op.set_step(p.operand()?);
        let (carried, types) = Assignments::parse_carried(p, "iter_args")?;
        op.set_inits(&carried.operands);
        op.set_inits_types(&types);
        op.set_results_types(&types);
        let ty = if p.eat(TokenKind::Colon) { p.ty()? } else { Type::INDEX };
        op.set_lower_bound_type(ty);
        op.set_upper_bound_type(ty);
        op.set_step_type(ty);
        let mut arguments = carried.arguments(&types)?;
        arguments.insert(0, argument(variable, ty));
        Ok(arguments)
    }

    fn print(self, p: &mut OpPrinter<'_>) {
        let (ctx, variable) = (p.ctx(), self.induction_variable(p.ctx()));
        for (before, value) in [
            (if self.unsigned_cmp(ctx) { " unsigned " } else { " " }, variable),
            (" = ", self.lower_bound(ctx)),
            (" to ", self.upper_bound(ctx)),
            (" step ", self.step(ctx)),
        ] {
            p.str(before);
            p.value(value);
        }
        print_assignments(p, " iter_args", self.carried(ctx), self.inits(ctx));
        print_arrow_list(p, self.results(ctx));
        if variable.ty(ctx) != Type::INDEX {
            p.str("  : ");
            p.ty(variable.ty(ctx));
        }
        print_body(p, self.body(ctx), !self.results(ctx).is_empty());
        p.attr_dict(*self, &["unsignedCmp"]);
    }
}
