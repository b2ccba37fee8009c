//! The loop that decides for itself when to end.

use ods_ir::constraint::{AnyType, I1};
use ods_ir::{Argument, Context, OpParser, OpPrinter, RegionStyle, Result, TokenKind};
use ods_macros::op;

use super::syntax::{Assignments, print_assignments, print_body};
use super::{Scf, YieldOp, ending, verify_yields};

/// Runs two regions in turn, until the first one's condition is false.
///
/// The first region takes the operands' types, and its [`ConditionOp`] passes on values of the
/// results' types: to the second region, or out of the loop. The second yields the operands' types.
#[op(dialect = Scf, name = "while", traits(RecursiveMemoryEffects), syntax, verify_regions)]
pub struct WhileOp {
    /// The first region's first arguments.
    inits: Vec<Operand<AnyType>>,
    /// What the condition passed on when it was false.
    results: Vec<OpResult<AnyType>>,
    /// Decides whether to go on.
    #[op(blocks = 1, arguments(inits))]
    before: Region,
    /// Prepares the next decision.
    #[op(blocks = 1, arguments(results))]
    after: Region,
}

impl WhileOp {
    fn verify_regions(self, ctx: &Context) -> Result {
        let condition: ConditionOp = ending(ctx, self.before(ctx), "before")?;
        let _: YieldOp = ending(ctx, self.after(ctx), "after")?;
        ctx.expect_types(condition.values(ctx), &ctx.types_of(self.results(ctx)), || {
            "values passed on by its condition".to_owned()
        })?;
        verify_yields(ctx, self.after(ctx), self.inits(ctx), "region 'after'")
    }

    fn parse(p: &mut OpParser<'_>, op: &mut ParsedWhileOp<'_>) -> Result {
        let arguments = Self::parse_header(p, op)?;
        op.set_before(p.region(&arguments)?);
        p.expect_keyword("do")?;
        op.set_after(p.region(&[])?);
        p.attr_dict_with_keyword(op)
    }

    fn parse_header(p: &mut OpParser<'_>, op: &mut ParsedWhileOp<'_>) -> Result<Vec<Argument>> {
        let carried =
            if p.at(TokenKind::LParen) { Assignments::parse(p)? } else { Assignments::default() };
        p.expect(TokenKind::Colon)?;
        let inputs = p.parenthesized_types()?;
        p.expect(TokenKind::Arrow)?;
        op.set_inits(&carried.operands);
        op.set_inits_types(&inputs);
        op.set_results_types(&p.result_types()?);
        carried.arguments(&inputs)
    }

    fn print(self, p: &mut OpPrinter<'_>) {
        let ctx = p.ctx();
        print_assignments(p, " ", self.before(ctx).arguments(ctx), self.inits(ctx));
        p.str(" : ");
        p.functional_type(self.inits(ctx), self.results(ctx));
        print_body(p, self.before(ctx), true);
        p.str(" do ");
        p.region(self.after(ctx), RegionStyle::default());
        p.attr_dict_with_keyword(*self, &[]);
    }
}

/// Ends the first region of a [`WhileOp`].
#[op(dialect = Scf, name = "condition", traits(Pure, Terminator, HasParent(WhileOp)),
     format = "`(` $condition `)` attr-dict ($values^ `:` type($values))?")]
pub struct ConditionOp {
    /// Whether the loop goes on.
    condition: Operand<I1>,
    /// The second region's arguments if it does, and the loop's results if not.
    values: Vec<Operand<AnyType>>,
}
