//! Formats that do not read each part of the op exactly once.

use ods_ir::constraint::*;
use ods_macros::{dialect, op};

#[dialect]
struct Toy;

#[op(dialect = Toy, name = "x", format = "$lsh `,` $rsh attr-dict")]
struct UnknownVariables {
    lhs: Operand<I32>,
    rhs: Operand<I32>,
}

#[op(dialect = Toy, name = "x", format = "attr-dict")]
struct Missing {
    a: Operand<I32>,
    body: Region,
    next: Successor,
}

#[op(dialect = Toy, name = "x", format = "$a `,` $a attr-dict")]
struct Twice {
    a: Operand<I32>,
}

#[op(dialect = Toy, name = "x", format = "operands `and` $a attr-dict")]
struct AlsoInOperands {
    a: Operand<I32>,
}

#[op(dialect = Toy, name = "x", format = "attr-dict type($r) type(results)")]
struct TypeTwice {
    r: OpResult<AnyType>,
}

#[op(dialect = Toy, name = "x", format = "$a")]
struct NoDictionary {
    a: Operand<I32>,
}

#[op(dialect = Toy, name = "x", format = "attr-dict attr-dict-with-keyword")]
struct TwoDictionaries;

#[op(dialect = Toy, name = "x", format = "$r attr-dict")]
struct ResultAsValue {
    r: OpResult<AnyType>,
}

#[op(dialect = Toy, name = "x", format = "type($n) attr-dict")]
struct TypeOfAttribute {
    n: Option<Attr<I64Attr>>,
}

#[op(dialect = Toy, name = "x", format = "$a attr-dict")]
struct TypeNotGiven {
    a: Operand<AnyType>,
    r: OpResult<AnyType>,
}

#[op(dialect = Toy, name = "x", format = "attr-dict")]
struct ResultCountNotGiven {
    r: Vec<OpResult<I32>>,
}

#[op(dialect = Toy, name = "x", format = "qualified($a) attr-dict")]
struct QualifiedOperand {
    a: Operand<I32>,
}

#[op(dialect = Toy, name = "x", format = "custom<X>(ref(type($a))) $a `:` type($a) attr-dict")]
struct RefTooEarly {
    a: Operand<I32>,
}

#[op(dialect = Toy, name = "x", format = "$a ref($a) attr-dict")]
struct RefOutsideCustom {
    a: Operand<I32>,
}

#[op(dialect = Toy, name = "x", format = "custom<X>(`,`) attr-dict")]
struct LiteralInCustom;

fn main() {}
