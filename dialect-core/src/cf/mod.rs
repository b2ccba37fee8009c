//! The `cf` dialect: branches between the blocks of a region.

mod switch;

use ods_ir::constraint::{AnyType, DenseI32Array, I1, StrAttr};
use ods_ir::{Block, Builder, Context, Op, Result, Value, ValueList, ensure};
use ods_macros::{dialect, op};

pub use switch::{SwitchOp, SwitchOpBuilder};

/// The `cf` dialect.
#[dialect]
pub struct Cf;

/// A block to go to, and the values for its arguments.
pub type Target<'a> = (Block, &'a [Value]);

fn verify_target(
    ctx: &Context,
    (block, values): Target<'_>,
    name: impl std::fmt::Display,
) -> Result {
    let wanted = ctx.types_of(block.arguments(ctx));
    ctx.expect_types(values, &wanted, || format!("arguments for the {name}"))
}

/// Replaces a branch by one that always goes to the target that `choose` gives, if it gives one.
fn settle(
    b: &mut Builder<'_>,
    op: Op,
    choose: impl FnOnce(&Context) -> Option<Target<'_>>,
) -> Result<bool> {
    let Some((block, values)) = choose(b) else { return Ok(false) };
    let values = ValueList::from_slice(values);
    BranchOp::build(b, block, &values)?;
    b.erase(op).map(|()| true)
}

/// Goes to a block.
#[op(dialect = Cf, name = "br", traits(Pure, Terminator), verify,
     format = "$dest (`(` $dest_operands^ `:` type($dest_operands) `)`)? attr-dict")]
pub struct BranchOp {
    /// The block.
    dest: Successor,
    /// The values for its arguments.
    dest_operands: Vec<Operand<AnyType>>,
}

impl BranchOp {
    /// Where it goes.
    pub fn target(self, ctx: &Context) -> Target<'_> {
        (self.dest(ctx), self.dest_operands(ctx))
    }

    fn verify(self, ctx: &Context) -> Result {
        verify_target(ctx, self.target(ctx), "destination")
    }
}

/// Goes to one of two blocks.
#[op(dialect = Cf, name = "cond_br", traits(Pure, Terminator), verify, canonicalize,
     format = "$condition (`weights` `(` $branch_weights^ `)`)? `,`
               $true_dest (`(` $true_operands^ `:` type($true_operands) `)`)? `,`
               $false_dest (`(` $false_operands^ `:` type($false_operands) `)`)? attr-dict")]
pub struct CondBranchOp {
    /// What decides.
    condition: Operand<I1>,
    /// The block for when it is true.
    true_dest: Successor,
    /// The values for that block's arguments.
    true_operands: Vec<Operand<AnyType>>,
    /// The block for when it is false.
    false_dest: Successor,
    /// The values for that block's arguments.
    false_operands: Vec<Operand<AnyType>>,
    /// How often each of the two is taken, in proportion.
    branch_weights: Option<Attr<DenseI32Array>>,
}

impl CondBranchOp {
    /// Where it goes when its condition has this value.
    pub fn target(self, ctx: &Context, condition: bool) -> Target<'_> {
        match condition {
            true => (self.true_dest(ctx), self.true_operands(ctx)),
            false => (self.false_dest(ctx), self.false_operands(ctx)),
        }
    }

    fn verify(self, ctx: &Context) -> Result {
        if let Some(weights @ [_, ..]) = self.branch_weights(ctx) {
            ensure!(
                weights.len() == 2,
                "needs a weight for each of 2 destinations, but has {}",
                weights.len()
            );
            ensure!(weights != [0, 0], "needs a weight that is not zero");
        }
        verify_target(ctx, self.target(ctx, true), "true destination")?;
        verify_target(ctx, self.target(ctx, false), "false destination")
    }

    fn canonicalize(self, b: &mut Builder<'_>) -> Result<bool> {
        settle(b, *self, |ctx| {
            let either = (self.target(ctx, true) == self.target(ctx, false)).then_some(true);
            let condition = either.or_else(|| self.condition(ctx).constant(ctx)?.as_bool())?;
            Some(self.target(ctx, condition))
        })
    }
}

/// Stops the program with a message unless a condition holds.
#[op(dialect = Cf, name = "assert", traits(Writes), canonicalize,
     format = "$condition `,` $message attr-dict")]
pub struct AssertOp {
    /// What must be true.
    condition: Operand<I1>,
    /// What is shown if it is not.
    #[op(name = "msg")]
    message: Attr<StrAttr>,
}

impl AssertOp {
    fn canonicalize(self, b: &mut Builder<'_>) -> Result<bool> {
        if self.condition(b).constant(b) != Some(ods_ir::Attr::TRUE) {
            return Ok(false);
        }
        b.erase(*self).map(|()| true)
    }
}
