//! Mistakes in optional groups and `oilist`, and formats that are ambiguous.

use ods_ir::constraint::*;
use ods_macros::{dialect, op};

#[dialect]
struct Toy;

#[op(dialect = Toy, name = "x", format = "(`x` $n)? attr-dict")]
struct NoAnchor {
    n: Option<Attr<I64Attr>>,
}

#[op(dialect = Toy, name = "x", format = "(`x` $n^ `,` $o^)? attr-dict")]
struct TwoAnchors {
    n: Option<Attr<I64Attr>>,
    o: Option<Operand<I32>>,
}

#[op(dialect = Toy, name = "x", format = "(`x`^ $n)? attr-dict")]
struct LiteralAnchor {
    n: Option<Attr<I64Attr>>,
}

#[op(dialect = Toy, name = "x", format = "$n^ attr-dict")]
struct AnchorOutside {
    n: Option<Attr<I64Attr>>,
}

#[op(dialect = Toy, name = "x", format = "(`x` $a^)? attr-dict")]
struct RequiredInGroup {
    a: Operand<I32>,
}

#[op(dialect = Toy, name = "x", format = "(`x` $n^ attr-dict)?")]
struct DictionaryInGroup {
    n: Option<Attr<I64Attr>>,
}

#[op(dialect = Toy, name = "x", format = "((`y` $n^)? `x` $o^)? attr-dict")]
struct GroupStartsWithGroup {
    n: Option<Attr<I64Attr>>,
    o: Option<Operand<I32>>,
}

#[op(dialect = Toy, name = "x", format = "oilist($n) attr-dict")]
struct ClauseWithoutKeyword {
    n: Option<Attr<I64Attr>>,
}

#[op(dialect = Toy, name = "x", format = "oilist(`x` $n | `x` $o) attr-dict")]
struct SameKeyword {
    n: Option<Attr<I64Attr>>,
    o: Option<Operand<I32>>,
}

#[op(dialect = Toy, name = "x", format = "oilist(`x`) attr-dict")]
struct ClauseOfNothing;

#[op(dialect = Toy, name = "x", format = "$a (`,` $n^)? `,` $b attr-dict")]
struct GroupStartsLikeWhatFollows {
    a: Operand<I32>,
    b: Operand<I32>,
    n: Option<Attr<I64Attr>>,
}

#[op(dialect = Toy, name = "x", format = "(`,` $n^)? (`,` $o^)? attr-dict")]
struct GroupsStartAlike {
    n: Option<Attr<I64Attr>>,
    o: Option<Operand<I32>>,
}

#[op(dialect = Toy, name = "x", format = "oilist(`to` $n) `to` $a attr-dict")]
struct ClauseStartsLikeWhatFollows {
    a: Operand<I32>,
    n: Option<Attr<I64Attr>>,
}

#[op(dialect = Toy, name = "x", format = "$v attr-dict")]
struct TrailingList {
    v: Vec<Operand<I32>>,
}

#[op(dialect = Toy, name = "x", format = "attr-dict ($v^ `:` type($v))?")]
struct TrailingGroup {
    v: Vec<Operand<I32>>,
}

#[op(dialect = Toy, name = "x", format = "$v `,` $a attr-dict")]
struct ListBeforeComma {
    v: Vec<Operand<I32>>,
    a: Operand<I32>,
}

#[op(dialect = Toy, name = "x", format = "$o $a attr-dict")]
struct OptionalBeforeOperand {
    o: Option<Operand<I32>>,
    a: Operand<I32>,
}

#[op(dialect = Toy, name = "x", format = "attr-dict $body")]
struct DictionaryBeforeRegion {
    body: Region,
}

#[op(dialect = Toy, name = "x", format = "$value attr-dict `:` type($r)")]
struct AttributeBeforeColon {
    value: Attr<AnyAttr>,
    r: OpResult<AnyType>,
}

fn main() {}
