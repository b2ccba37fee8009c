//! Interfaces: declared as traits, implemented or attached, found at run time and verified.

#![deny(warnings)]

use ods_ir::constraint::AnyType;
use ods_ir::{Context, ModuleOp, Op, Value, ensure};
use ods_macros::{dialect, interface, op};

#[allow(dead_code)]
struct Result;
#[allow(dead_code)]
struct Some;
#[allow(dead_code)]
struct Ok;

#[interface(verify = is_affordable)]
trait Cost {
    fn unit_cost(self) -> usize;

    fn charged(self, ctx: &Context) -> &[Value] {
        self.operands(ctx)
    }

    fn total(self, ctx: &Context, mut times: usize) -> usize {
        times *= self.unit_cost();
        times * self.charged(ctx).len()
    }

    fn label<'t>(self, _: &Context, labels: &[&'t str]) -> &'t str {
        labels[self.unit_cost() % labels.len()]
    }
}

fn is_affordable(ctx: &Context, op: AnyCost) -> ods_ir::Result {
    ensure!(op.total(ctx, 1) <= 6, "costs {}", op.total(ctx, 1));
    ods_ir::Result::Ok(())
}

#[dialect(on_load = |ctx: &mut Context| _ = ctx.attach::<dyn Cost, ModuleOp>())]
struct Shop;

#[dialect(requires(Shop))]
struct MallDialect;

#[op(dialect = Shop, name = "buy", implements(Cost), format = "$items attr-dict `:` functional-type($items, $got)")]
struct BuyOp {
    items: Vec<Operand<AnyType>>,
    got: OpResult<AnyType>,
}

impl Cost for BuyOp {
    fn unit_cost(self) -> usize {
        3
    }
}

impl Cost for ModuleOp {
    fn unit_cost(self) -> usize {
        0
    }

    fn total(self, _: &Context, _: usize) -> usize {
        1
    }
}

const SOURCE: &str = "%a = builtin.unrealized_conversion_cast to i1\n";

fn ops(ctx: &Context, module: ModuleOp) -> Vec<Op> {
    module.regions(ctx)[0].entry(ctx).unwrap().ops(ctx).collect()
}

#[test]
fn calls_reach_the_op_and_the_default_methods() {
    let mut ctx = Context::new();
    let text = format!("{SOURCE}shop.buy %a, %a : (i1, i1) -> i1");
    let module = ctx.load::<Shop>().parse("", &text).unwrap();
    let [cast, buy] = ops(&ctx, module)[..] else { panic!("there are two ops") };
    assert!(cast.interface::<dyn Cost>(&ctx).is_none());
    let cost = buy.interface::<dyn Cost>(&ctx).unwrap();
    assert_eq!((*cost, cost.total(&ctx, 10), cost.label(&ctx, &["even", "odd"])), (buy, 60, "odd"));
}

#[test]
fn the_verifier_runs_on_each_implementer() {
    let text = format!("{SOURCE}shop.buy %a, %a, %a : (i1, i1, i1) -> i1");
    let error = Context::new().load::<Shop>().parse("f", &text).unwrap_err();
    assert_eq!(error.to_string(), "f:2:1: error: 'shop.buy' op costs 9");
}

#[test]
fn another_crates_op_has_it_only_where_it_was_attached() {
    let mut ctx = Context::new();
    let module = ctx.parse("", "").unwrap();
    assert!(module.interface::<dyn Cost>(&ctx).is_none());
    ctx.load::<MallDialect>();
    assert!(ctx.dialect("mall").is_some());
    assert_eq!(module.interface::<dyn Cost>(&ctx).unwrap().total(&ctx, 5), 1);
}
