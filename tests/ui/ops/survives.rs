//! An op with mistakes keeps its struct and its methods, so its users add no errors.

use ods_ir::constraint::*;
use ods_macros::{dialect, op};

#[dialect]
struct Toy;

#[op(dialect = Toy, name = "x", traits(Pur), format = "$a $c attr-dict")]
struct Broken {
    a: Operand<I32>,
}

fn user(b: &mut ods_ir::Builder<'_>, value: ods_ir::Value) -> ods_ir::Result<ods_ir::Value> {
    Ok(Broken::build(b, value)?.a(b))
}

fn main() {}
