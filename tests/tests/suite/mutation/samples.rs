//! Cuts valid IR into small samples, so that a mutant is cheap and has one thing wrong.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use ods_ir::{
    Builder, Context, Mapping, Op, PrintOptions, UnrealizedConversionCastOp as CastOp, Value,
};
use ods_opt::Driver;

/// A sample of more lines than this is left to the samples of its ops.
const MAX_LINES: usize = 24;

/// A driver with only the dialects that MLIR has too.
pub(super) fn driver() -> Driver {
    Driver::new("ods-opt")
}

pub(super) fn context() -> Context {
    let mut ctx = driver().context();
    ctx.allow_unregistered(true);
    ctx
}

pub(super) fn text_of(ctx: &Context, op: Op, generic: bool) -> String {
    op.print(ctx, PrintOptions { generic, local_scope: true, debug_info: false }).into_string()
}

/// Each short valid part of the files under `folder`, and each op that is valid by itself.
pub(super) fn under(folder: &Path) -> BTreeSet<String> {
    let mut samples = BTreeSet::new();
    for path in crate::files::under(folder) {
        let file = fs::read_to_string(path).unwrap();
        for part in file.split("// -----").filter(|_| !file.contains("// NO-MLIR")) {
            let mut ctx = context();
            let Ok(module) = ctx.parse("sample.mlir", part) else { continue };
            let ops: Vec<Op> = module.walk_unsealed(&ctx).collect();
            samples.insert(text_of(&ctx, *module, false));
            samples.extend(ops.into_iter().filter_map(|op| isolated(&mut ctx, op)));
        }
    }
    samples.retain(|sample| sample.lines().count() <= MAX_LINES && is_valid(sample));
    samples
}

/// A function with a copy of `op`, and before it a stand-in for each value that it uses.
fn isolated(ctx: &mut Context, op: Op) -> Option<String> {
    if op.has(ctx, ods_ir::Trait::IsolatedFromAbove) || !op.successors(ctx).is_empty() {
        return Some(text_of(ctx, op, false));
    }
    let module = ctx.parse("frame.mlir", "func.func @f() { return }").unwrap();
    let function = module.body(ctx).first_op(ctx)?;
    let end = function.regions(ctx)[0].entry(ctx)?.last_op(ctx)?;
    let mut used: Vec<Value> = op.walk(ctx).flat_map(|op| op.operands(ctx)).copied().collect();
    used.retain(|value| !value.is_inside(ctx, op));
    let (mut b, mut mapping) = (Builder::before(ctx, end), Mapping::new());
    for value in used {
        if mapping.get(value) != value {
            continue;
        }
        let stand_in = match value.constant(&b).and(value.defining_op(&b)) {
            Some(constant) => b.clone_op(constant, &mut mapping),
            None => {
                let ty = value.ty(&b);
                *CastOp::build(&mut b, &[ty], &[]).unwrap()
            }
        };
        mapping.insert(value, stand_in.result(&b));
    }
    b.clone_op(op, &mut mapping);
    module.verify(ctx).is_ok().then(|| text_of(ctx, function, false))
}

pub(super) fn is_valid(text: &str) -> bool {
    context().parse("sample.mlir", text).is_ok()
}
