//! The parallel loop whose iterations each write their part of shared tensors.

use ods_ir::constraint::{AnyRankedTensor, AnyType, ArrayAttr, DenseI64Array, Index};
use ods_ir::{
    Argument, Attr, Builder, Context, OpParser, OpPrinter, OperandNames, Result, TokenKind,
    TypeList, Value, attr_constraint, bail, counted, ensure,
};
use ods_macros::{interface, op};

use super::syntax::{
    Assignments, index_types, parse_indices, print_arrow_list, print_assignments, print_body,
    print_values,
};
use super::{Scf, is_empty_range, replace_by_inits};
use crate::mixed::{self, MixedIndex, MixedIndices};

attr_constraint!(DeviceMapping: ArrayAttr = "an array of the gpu dialect's processors", |ctx, all| {
    all.iter().all(|one| one.display(ctx).to_string().starts_with("#gpu."))
});

/// Runs its body for each point of a grid, all at once. Its [`InParallelOp`] says which part of
/// each shared tensor an iteration gives.
///
/// Each bound is a [mixed list](crate::mixed) of constants and values.
#[op(dialect = Scf, name = "forall", syntax, infer, verify, canonicalize,
     traits(AutomaticAllocationScope, RecursiveMemoryEffects, ImplicitTerminator(InParallelOp)))]
pub struct ForallOp {
    dynamic_lower_bounds: Vec<Operand<Index>>,
    dynamic_upper_bounds: Vec<Operand<Index>>,
    dynamic_steps: Vec<Operand<Index>>,
    #[op(name = "staticLowerBound")]
    static_lower_bounds: Attr<DenseI64Array>,
    #[op(name = "staticUpperBound")]
    static_upper_bounds: Attr<DenseI64Array>,
    #[op(name = "staticStep")]
    static_steps: Attr<DenseI64Array>,
    /// What the shared tensors start as.
    outputs: Vec<Operand<AnyRankedTensor>>,
    /// The processors that each dimension is spread over.
    mapping: Option<Attr<DeviceMapping>>,
    /// What the shared tensors end as.
    results: Vec<OpResult<AnyType>>,
    /// One iteration. Its arguments are the induction variables and then the shared tensors.
    #[op(blocks = 1, arguments)]
    body: Region,
}

impl ForallOp {
    /// Builds a loop from its lower bounds, upper bounds and steps.
    pub fn over(
        b: &mut Builder<'_>,
        bounds: [&[MixedIndex]; 3],
        outputs: &[Value],
        body: impl FnOnce(&mut Builder<'_>, &[Value]) -> Result,
    ) -> Result<Self> {
        let [lower, upper, steps] = bounds.map(mixed::split);
        Self::build(b, &lower.0, &upper.0, &steps.0, &lower.1, &upper.1, &steps.1, outputs, body)
    }

    /// Its lower bounds, upper bounds and steps.
    pub fn bounds(self, ctx: &Context) -> [MixedIndices; 3] {
        self.stored_bounds(ctx).map(|(values, constants)| mixed::join(values, constants))
    }

    /// The body's first arguments.
    pub fn induction_variables(self, ctx: &Context) -> &[Value] {
        &self.body(ctx).arguments(ctx)[..self.rank(ctx)]
    }

    /// The body's other arguments.
    pub fn shared(self, ctx: &Context) -> &[Value] {
        &self.body(ctx).arguments(ctx)[self.rank(ctx)..]
    }

    fn rank(self, ctx: &Context) -> usize {
        self.static_upper_bounds(ctx).len()
    }

    fn stored_bounds(self, ctx: &Context) -> [(&[Value], &[i64]); 3] {
        [
            (self.dynamic_lower_bounds(ctx), self.static_lower_bounds(ctx)),
            (self.dynamic_upper_bounds(ctx), self.static_upper_bounds(ctx)),
            (self.dynamic_steps(ctx), self.static_steps(ctx)),
        ]
    }

    fn infer(self, ctx: &Context) -> Result<TypeList> {
        Ok(ctx.types_of(self.outputs(ctx)))
    }

    fn body_arguments(self, ctx: &Context) -> Result<TypeList> {
        Ok(index_types(self.rank(ctx)).into_iter().chain(self.infer(ctx)?).collect())
    }

    fn verify(self, ctx: &Context) -> Result {
        let (names, rank) = (["lower bound", "upper bound", "step"], self.rank(ctx));
        for (what, (values, constants)) in names.into_iter().zip(self.stored_bounds(ctx)) {
            mixed::verify(what, values, constants, rank)?;
        }
        let mapped = self.mapping(ctx).map_or(0, <[Attr]>::len);
        ensure!(
            mapped == 0 || mapped == rank,
            "has {}, but a mapping for {mapped}",
            counted(rank, "dimension")
        );
        Ok(())
    }

    fn canonicalize(self, b: &mut Builder<'_>) -> Result<bool> {
        let [lower, upper, _] = self.bounds(b);
        if !lower.into_iter().zip(upper).any(|(lower, upper)| is_empty_range(b, lower, upper)) {
            return Ok(false);
        }
        replace_by_inits(b, *self, |ctx| self.outputs(ctx))
    }

    fn parse(p: &mut OpParser<'_>, op: &mut ParsedForallOp<'_>) -> Result {
        let arguments = Self::parse_header(p, op)?;
        op.set_body(p.region(&arguments)?);
        p.attr_dict(op)
    }

    fn parse_header(p: &mut OpParser<'_>, op: &mut ParsedForallOp<'_>) -> Result<Vec<Argument>> {
        let mut arguments = parse_indices(p)?;
        let [lower, upper, steps] = parse_bounds(p, arguments.len())?;
        op.set_dynamic_lower_bounds(&lower.0);
        op.set_dynamic_lower_bounds_types(&index_types(lower.0.len()));
        op.set_static_lower_bounds(lower.1)?;
        op.set_dynamic_upper_bounds(&upper.0);
        op.set_dynamic_upper_bounds_types(&index_types(upper.0.len()));
        op.set_static_upper_bounds(upper.1)?;
        op.set_dynamic_steps(&steps.0);
        op.set_dynamic_steps_types(&index_types(steps.0.len()));
        op.set_static_steps(steps.1)?;
        let (shared, types) = Assignments::parse_carried(p, "shared_outs")?;
        op.set_outputs(&shared.operands);
        op.set_outputs_types(&types);
        op.set_results_types(&types);
        arguments.extend(shared.arguments(&types)?);
        Ok(arguments)
    }

    fn print(self, p: &mut OpPrinter<'_>) {
        let ctx = p.ctx();
        print_values(p, " ", self.induction_variables(ctx));
        print_bounds(p, &self.bounds(ctx));
        print_assignments(p, " shared_outs", self.shared(ctx), self.outputs(ctx));
        print_arrow_list(p, self.results(ctx));
        print_body(p, self.body(ctx), !self.results(ctx).is_empty());
        p.attr_dict(*self, &["staticLowerBound", "staticUpperBound", "staticStep"]);
    }
}

/// Reads `= (lower) to (upper) step (steps)`, or `in (upper)` for a loop from zero by one.
fn parse_bounds(p: &mut OpParser<'_>, rank: usize) -> Result<[(OperandNames, Attr); 3]> {
    let list = |p: &mut OpParser<'_>| mixed::parse_between(p, TokenKind::LParen, TokenKind::RParen);
    if p.eat_keyword("in") {
        let (upper, ctx) = (list(p)?, p.ctx());
        let all = |value| (OperandNames::new(), ctx.i64_array_attr(&vec![value; rank]));
        return Ok([all(0), upper, all(1)]);
    }
    p.expect(TokenKind::Equal)?;
    let lower = list(p)?;
    p.expect_keyword("to")?;
    let upper = list(p)?;
    p.expect_keyword("step")?;
    Ok([lower, upper, list(p)?])
}

fn print_bounds(p: &mut OpPrinter<'_>, [lower, upper, steps]: &[MixedIndices; 3]) {
    let ctx = p.ctx();
    let all_are =
        |list: &[MixedIndex], value| list.iter().all(|one| one.constant(ctx) == Some(value));
    let lists: &[_] = match all_are(lower, 0) && all_are(steps, 1) {
        true => &[(" in (", upper)],
        false => &[(" = (", lower), (" to (", upper), (" step (", steps)],
    };
    for (before, list) in lists {
        p.str(before);
        mixed::print_indices(p, list);
        p.str(")");
    }
}

/// An op that stands in an [`InParallelOp`] and gives a part of a shared tensor.
#[interface(verify = verify_update)]
pub trait ParallelUpdate {
    /// The shared tensor.
    fn updated(self, ctx: &Context) -> Value;
}

fn verify_update(ctx: &Context, update: AnyParallelUpdate) -> Result {
    let Some(end) = update.parent(ctx) else { return Ok(()) };
    ensure!(end.is::<InParallelOp>(ctx), "must be directly inside 'scf.forall.in_parallel'");
    let forall = end.parent(ctx).and_then(|parent| parent.cast::<ForallOp>(ctx));
    ensure!(
        forall.is_none_or(|forall| forall.shared(ctx).contains(&update.updated(ctx))),
        "must update one of the 'shared_outs' of the loop around it"
    );
    Ok(())
}

/// Ends the body of a [`ForallOp`], with this iteration's updates to the shared tensors.
#[op(dialect = Scf, name = "forall.in_parallel", format = "$body attr-dict", verify,
     traits(Pure, Terminator, HasParent(ForallOp), SingleBlock, NoTerminator, GraphRegions))]
pub struct InParallelOp {
    /// The updates, each of which is a [`ParallelUpdate`].
    #[op(blocks = 1)]
    body: Region,
}

impl InParallelOp {
    fn verify(self, ctx: &Context) -> Result {
        let mut ops = self.blocks(ctx).flat_map(|block| block.ops(ctx));
        match ops.find(|op| op.interface::<dyn ParallelUpdate>(ctx).is_none()) {
            Some(other) => bail!(
                "may hold only ops that update a shared tensor, but holds '{}'",
                other.name(ctx)
            ),
            None => Ok(()),
        }
    }
}
