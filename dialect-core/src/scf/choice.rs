//! Ops that run one of their regions, once.

use std::collections::HashSet;

use ods_ir::constraint::{AnyType, DenseI64Array, I1, Index};
use ods_ir::{Attr, Builder, Context, OpParser, OpPrinter, Region, Result, counted, ensure};
use ods_macros::op;

use super::syntax::{parse_arrow_types, print_arrow_list, print_arrow_types, print_body};
use super::{Scf, YieldOp, replace_by_region, verify_yields};

/// Runs one region if a condition is true, and otherwise another or none.
#[op(dialect = Scf, name = "if", syntax, verify_regions, canonicalize,
     traits(RecursiveMemoryEffects, ImplicitTerminator(YieldOp), NoRegionArguments))]
pub struct IfOp {
    /// What decides.
    condition: Operand<I1>,
    /// What the region that ran yields.
    results: Vec<OpResult<AnyType>>,
    /// What runs if the condition is true.
    #[op(blocks = 1)]
    then_region: Region,
    /// What runs if it is false. An op with results must have this.
    else_region: Option<Region>,
}

impl IfOp {
    /// The region that runs when its condition has this value. It may have no block.
    pub fn region_for(self, ctx: &Context, condition: bool) -> Region {
        if condition { self.then_region(ctx) } else { self.else_region(ctx) }
    }

    fn verify_regions(self, ctx: &Context) -> Result {
        let (results, otherwise) = (self.results(ctx), self.else_region(ctx));
        ensure!(
            results.is_empty() || otherwise.entry(ctx).is_some(),
            "has results, so it needs an 'else' region"
        );
        verify_yields(ctx, self.then_region(ctx), results, "its first region")?;
        verify_yields(ctx, otherwise, results, "its 'else' region")
    }

    fn canonicalize(self, b: &mut Builder<'_>) -> Result<bool> {
        match self.condition(b).constant(b).and_then(Attr::as_bool) {
            Some(condition) => replace_by_region(b, *self, self.region_for(b, condition), &[]),
            None => Ok(false),
        }
    }

    fn parse(p: &mut OpParser<'_>, op: &mut ParsedIfOp<'_>) -> Result {
        op.set_condition(p.operand()?);
        op.set_condition_type(ods_ir::Type::I1);
        op.set_results_types(&parse_arrow_types(p)?);
        op.set_then_region(p.region(&[])?);
        if p.eat_keyword("else") {
            op.set_else_region(Some(p.region(&[])?));
        }
        p.attr_dict(op)
    }

    fn print(self, p: &mut OpPrinter<'_>) {
        let (ctx, results) = (p.ctx(), self.results(p.ctx()));
        p.str(" ");
        p.value(self.condition(ctx));
        print_arrow_list(p, results);
        print_body(p, self.then_region(ctx), !results.is_empty());
        if self.else_region(ctx).entry(ctx).is_some() {
            p.str(" else");
            print_body(p, self.else_region(ctx), !results.is_empty());
        }
        p.attr_dict(*self, &[]);
    }
}

/// Runs the region of the case that equals an index, or else a default region.
#[op(dialect = Scf, name = "index_switch", verify, verify_regions, canonicalize,
     traits(RecursiveMemoryEffects, ImplicitTerminator(YieldOp), NoRegionArguments),
     format = "$index attr-dict (`->` type($results)^)? custom<Cases>($cases, $case_regions)
               `\n` `` `default` $default_region")]
pub struct IndexSwitchOp {
    /// What decides.
    index: Operand<Index>,
    /// The number of each case.
    cases: Attr<DenseI64Array>,
    /// What the region that ran yields.
    results: Vec<OpResult<AnyType>>,
    /// What runs if no case equals the index.
    #[op(blocks = 1)]
    default_region: Region,
    /// What runs in each case.
    #[op(blocks = 1)]
    case_regions: Vec<Region>,
}

fn parse_cases(p: &mut OpParser<'_>) -> Result<(Attr, Vec<Region>)> {
    let (mut cases, mut regions) = (Vec::new(), Vec::new());
    while p.eat_keyword("case") {
        cases.push(p.integer()?);
        regions.push(p.region(&[])?);
    }
    Ok((p.ctx().i64_array_attr(&cases), regions))
}

fn print_cases(p: &mut OpPrinter<'_>, cases: &[i64], regions: &[Region]) {
    for (&case, &region) in cases.iter().zip(regions) {
        p.newline();
        p.str("case ");
        p.integer(case);
        print_body(p, region, true);
    }
}

impl IndexSwitchOp {
    /// The region that runs when its index has this value.
    pub fn region_for(self, ctx: &Context, index: i64) -> Region {
        let case = self.cases(ctx).iter().position(|&case| case == index);
        case.map_or(self.default_region(ctx), |case| self.case_regions(ctx)[case])
    }

    fn verify(self, ctx: &Context) -> Result {
        let (cases, regions) = (self.cases(ctx), self.case_regions(ctx).len());
        ensure!(
            cases.len() == regions,
            "has {}, but {} for them",
            counted(cases.len(), "case"),
            counted(regions, "region")
        );
        let mut seen = HashSet::new();
        for case in cases {
            ensure!(seen.insert(case), "has the case {case} twice");
        }
        Ok(())
    }

    fn verify_regions(self, ctx: &Context) -> Result {
        let mut regions = self.regions(ctx).iter();
        regions.try_for_each(|&region| verify_yields(ctx, region, self.results(ctx), "each case"))
    }

    fn canonicalize(self, b: &mut Builder<'_>) -> Result<bool> {
        match self.index(b).constant_integer(b) {
            Some(index) => replace_by_region(b, *self, self.region_for(b, index), &[]),
            None => Ok(false),
        }
    }
}

/// Runs a region, which may have several blocks, where only one block is allowed.
#[op(dialect = Scf, name = "execute_region", syntax, verify_regions, canonicalize,
     traits(RecursiveMemoryEffects, NoRegionArguments))]
pub struct ExecuteRegionOp {
    /// Whether it must stay an op of its own.
    no_inline: Flag,
    /// What the region yields.
    results: Vec<OpResult<AnyType>>,
    /// What runs.
    body: Region,
}

impl ExecuteRegionOp {
    fn verify_regions(self, ctx: &Context) -> Result {
        ensure!(self.body(ctx).entry(ctx).is_some(), "region 'body' must have a block");
        verify_yields(ctx, self.body(ctx), self.results(ctx), "its region")
    }

    fn canonicalize(self, b: &mut Builder<'_>) -> Result<bool> {
        let &[block] = self.body(b).blocks(b) else { return Ok(false) };
        if self.no_inline(b) || !block.last_op(b).is_some_and(|end| end.is::<YieldOp>(b)) {
            return Ok(false);
        }
        replace_by_region(b, *self, self.body(b), &[])
    }

    fn parse(p: &mut OpParser<'_>, op: &mut ParsedExecuteRegionOp<'_>) -> Result {
        op.set_results_types(&parse_arrow_types(p)?);
        op.set_no_inline(p.eat_keyword("no_inline"))?;
        op.set_body(p.region(&[])?);
        p.attr_dict(op)
    }

    fn print(self, p: &mut OpPrinter<'_>) {
        let ctx = p.ctx();
        print_arrow_types(p, self.results(ctx));
        if self.no_inline(ctx) {
            p.str(" no_inline");
        }
        print_body(p, self.body(ctx), true);
        p.attr_dict(*self, &["no_inline"]);
    }
}
