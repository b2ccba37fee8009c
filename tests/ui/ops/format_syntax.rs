//! Formats that cannot be read.

use ods_ir::constraint::*;
use ods_macros::{dialect, op};

#[dialect]
struct Toy;

#[op(dialect = Toy, name = "x", format = "$a, $b attr-dict")]
struct BarePunctuation {
    a: Operand<I32>,
    b: Operand<I32>,
}

#[op(dialect = Toy, name = "x", format = "$a to $b attr-dict")]
struct BareKeyword {
    a: Operand<I32>,
    b: Operand<I32>,
}

#[op(dialect = Toy, name = "x", format = "a attr-dict")]
struct NoDollar {
    a: Operand<I32>,
}

#[op(dialect = Toy, name = "x", format = "`x attr-dict")]
struct OpenQuote;

#[op(dialect = Toy, name = "x", format = "`a b` attr-dict")]
struct TwoWords;

#[op(dialect = Toy, name = "x", format = "(`x` $n^) attr-dict")]
struct NoQuestionMark {
    n: Option<Attr<I64Attr>>,
}

#[op(dialect = Toy, name = "x", format = "attr-dict (`x` $n^")]
struct OpenGroup {
    n: Option<Attr<I64Attr>>,
}

#[op(dialect = Toy, name = "x", format = "atr-dict")]
struct MisspelledDirective;

#[op(dialect = Toy, name = "x", format = "$a $b attr-dict type($a, $b)")]
struct TypeOfTwo {
    a: Operand<I32>,
    b: Operand<I32>,
}

#[op(dialect = Toy, name = "x", format = "custom<>($a) attr-dict")]
struct NamelessCustom {
    a: Operand<I32>,
}

#[op(dialect = Toy, name = "x", format = "custom<X>(\"1 +\") attr-dict")]
struct BadRust;

#[op(dialect = Toy, name = "x", format = "(((((((((((((((((((((((((((((((((")]
struct TooDeep;

fn main() {}
