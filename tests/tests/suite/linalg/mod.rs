//! The linalg dialect, used from Rust.

mod builders;
mod families;
mod interface;
mod rewritten_bodies;

use dialect_linalg::Structured;
use ods_ir::Context;

/// The first structured op of a function that has these arguments and this body.
fn structured(arguments: &str, body: &str) -> (Context, Structured) {
    let mut ctx = crate::driver().context();
    let text = format!("func.func @f({arguments}) {{\n{body}\nreturn\n}}");
    let module = ctx.parse("test.mlir", &text).unwrap();
    let op = Structured::find_all(&ctx, *module).remove(0);
    (ctx, op)
}

/// A generic op on buffers of `f32`, whose last operand is its output. Each operand is a shape,
/// such as `4x2x`, and its subscripts in the loops `i`, `j` and `k`. The body sees `%x0` and so on.
fn generic(operands: &[(&str, &str)], loops: &[&str], body: &str) -> (Context, Structured) {
    let list = |range: std::ops::Range<usize>, item: &dyn Fn(usize) -> String| {
        range.map(item).collect::<Vec<_>>().join(", ")
    };
    let (last, counters) = (operands.len() - 1, ["i", "j", "k"][..loops.len()].join(", "));
    let ty = |n: usize| format!("memref<{}f32>", operands[n].0);
    let maps = list(0..last + 1, &|n| format!("affine_map<({counters}) -> ({})>", operands[n].1));
    let text = format!(
        "linalg.generic {{indexing_maps = [{maps}], iterator_types = {loops:?}}}
           ins({} : {}) outs(%a{last} : {}) {{ ^bb0({}): {body} }}",
        list(0..last, &|n| format!("%a{n}")),
        list(0..last, &ty),
        ty(last),
        list(0..last + 1, &|n| format!("%x{n}: f32")),
    );
    structured(&list(0..last + 1, &|n| format!("%a{n}: {}", ty(n))), &text)
}
