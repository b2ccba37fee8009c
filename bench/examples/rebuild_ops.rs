//! Builds, edits and erases a module as often as its argument says, in one context.

use ods_ir::{Builder, Context, ModuleOp, Result, Type, UnrealizedConversionCastOp};

fn main() -> Result {
    let rounds: usize = std::env::args().nth(1).and_then(|n| n.parse().ok()).expect("a count");
    let mut ctx = Context::new();
    for round in 0..rounds {
        let module = ModuleOp::build(&mut Builder::new(&mut ctx), |b| {
            (0..100).try_for_each(|_| ModuleOp::build(b, |b| fill(b, round)).map(drop))
        })?;
        module.erase(&mut ctx)?;
    }
    Ok(())
}

/// Ops whose lists differ in length from round to round, each of which replaces another.
fn fill(b: &mut Builder<'_>, round: usize) -> Result {
    let mut values = Vec::new();
    for position in 0..10 {
        let types = &[Type::I32; 8][..1 + (round + position) % 8];
        let first = UnrealizedConversionCastOp::build(b, types, &values)?;
        let second = UnrealizedConversionCastOp::build(b, types, &values)?;
        b.replace_with_op(*first, *second)?;
        values = second.results(b).to_vec();
    }
    Ok(())
}
