//! Mistakes in a family. One that all members share is reported once.

use ods_ir::constraint::*;
use ods_macros::{dialect, op_family};

#[dialect]
struct Toy;

op_family! {
    #[op(dialect = Toy, format = "$inptu attr-dict")]
    struct Shared { input: Operand<I32> }
    One = "one";
    Two = "two";
}

op_family! {
    #[op(dialect = Toy)]
    struct Cast<From, To> { input: Operand<From>, output: OpResult<To> }
    TooFew<I32> = "few";
    First<I32, I64> = "same";
    Second<I32, I64> = "same", trates(Pure);
}

op_family! {
    #[op(dialect = Toy)]
    struct Nameless;
    Three;
}

fn main() {}
