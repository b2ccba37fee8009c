//! The runtime through its public API, with no dialect but `builtin`.

mod dominance;
mod editing;
mod rewriting;

use ods_ir::{Context, ModuleOp};

fn parse(text: &str) -> (Context, ModuleOp) {
    let mut ctx = Context::new();
    ctx.allow_unregistered(true);
    let module = ctx.parse("test.mlir", text).unwrap();
    (ctx, module)
}
