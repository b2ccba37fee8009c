//! Constraints that are to give a type, but admit several.

use ods_ir::constraint::*;
use ods_macros::{dialect, op};

#[dialect]
struct Toy;

#[op(dialect = Toy, name = "x", format = "$a attr-dict")]
struct InFormat {
    a: Operand<AnyFloat>,
}

#[op(dialect = Toy, name = "x")]
struct InBuilder {
    #[op(infer)]
    r: OpResult<AnyFloat>,
}

fn main() {}
