//! Mistakes that only the compiler can find. Each is blamed on the tokens that made it.

use ods_ir::constraint::*;
use ods_macros::{dialect, op};

#[dialect]
struct Toy;

#[op(dialect = Toy, name = "x")]
struct NotAConstraint {
    a: Operand<String>,
}

#[op(dialect = Toy, name = "x", verify)]
struct MissingHook;
