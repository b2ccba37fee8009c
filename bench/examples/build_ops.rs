//! Builds a chain of as many additions as its argument says, verifies it, and prints the seconds
//! that each took. `peers/build_ops.rs` does the same with pliron.

use std::time::Instant;

use ods_ir::constraint::AnyType;
use ods_ir::{Builder, Context, ModuleOp, Result, Type, UnrealizedConversionCastOp};
use ods_macros::{dialect, op};

#[dialect]
struct Toy;

#[op(dialect = Toy, name = "add", traits(SameOperandsAndResultType),
     format = "$lhs `,` $rhs attr-dict `:` type($sum)")]
struct AddOp {
    lhs: Operand<AnyType>,
    rhs: Operand<AnyType>,
    sum: OpResult<AnyType>,
}

fn main() -> Result {
    let count: usize = std::env::args().nth(1).and_then(|n| n.parse().ok()).expect("a count");
    let mut ctx = Context::new();
    let start = Instant::now();
    let module = ModuleOp::build(&mut Builder::new(&mut ctx), |b| {
        let first = UnrealizedConversionCastOp::build(b, &[Type::I32], &[])?.result(b);
        let mut last = first;
        for _ in 0..count {
            last = AddOp::build(b, last, first)?.sum(b);
        }
        Ok(())
    })?;
    let built = Instant::now();
    module.verify(&ctx)?;
    let verified = Instant::now();
    println!("build: {}", (built - start).as_secs_f64());
    println!("verify: {}", (verified - built).as_secs_f64());
    Ok(())
}
