//! What `examples/build_ops.rs` does, with pliron.

use std::time::Instant;

use pliron::builtin::op_interfaces::{
    NOpdsInterface, OneResultInterface, SameOperandsAndResultType, SameOperandsType,
    SameResultsType, SingleBlockRegionInterface,
};
use pliron::builtin::ops::ModuleOp;
use pliron::builtin::types::{IntegerType, Signedness};
use pliron::context::Context;
use pliron::derive::pliron_op;
use pliron::op::{Op, verify_op};
use pliron::operation::Operation;
use pliron::r#type::Typed;
use pliron::value::Value;

#[pliron_op(name = "toy.source", format, interfaces = [OneResultInterface], verifier = "succ")]
struct SourceOp;

#[pliron_op(
    name = "toy.add",
    format = "$0 `, ` $1 ` : ` type($0)",
    interfaces = [
        NOpdsInterface<2>, OneResultInterface,
        SameOperandsType, SameResultsType, SameOperandsAndResultType
    ],
    verifier = "succ"
)]
struct AddOp;

impl AddOp {
    fn new(ctx: &mut Context, lhs: Value, rhs: Value) -> Self {
        let (kind, types) = (Self::get_concrete_op_info(), vec![lhs.get_type(ctx)]);
        Self { op: Operation::new(ctx, kind, types, vec![lhs, rhs], vec![], 0) }
    }
}

fn main() {
    let count: usize = std::env::args().nth(1).and_then(|n| n.parse().ok()).expect("a count");
    let ctx = &mut Context::new();
    let start = Instant::now();
    let module = ModuleOp::new(ctx, pliron::ident!("chain"));
    let block = module.get_body(ctx, 0);
    let types = vec![IntegerType::get(ctx, 32, Signedness::Signless).into()];
    let op = Operation::new(ctx, SourceOp::get_concrete_op_info(), types, vec![], vec![], 0);
    op.insert_at_back(block, ctx);
    let first = SourceOp { op }.get_result(ctx);
    let mut last = first;
    for _ in 0..count {
        let add = AddOp::new(ctx, last, first);
        add.get_operation().insert_at_back(block, ctx);
        last = add.get_result(ctx);
    }
    let built = Instant::now();
    verify_op(&module, ctx).expect("a valid module");
    let verified = Instant::now();
    println!("build: {}", (built - start).as_secs_f64());
    println!("verify: {}", (verified - built).as_secs_f64());
}
