#![allow(unused)]
use ods_ir::constraint::*;
use ods_ir::*;
use ods_macros::*;

#[dialect]
struct Toy;

#[type_def(dialect = Toy, format = "`<` $widht `,` parms `>`")]
struct Slips {
    width: I64Attr,
}

#[type_def(dialect = Toy, format = "`<` $width `,` struct(params) `>`")]
struct Twice {
    width: I64Attr,
}

#[type_def(dialect = Toy, format = "`<` $width `>`")]
struct Forgotten {
    width: I64Attr,
    signed: BoolAttr,
}

#[type_def(dialect = Toy, format = "(`<` $width^ `>`)?")]
struct RequiredInGroup {
    width: I64Attr,
}

#[type_def(dialect = Toy, format = "(`<` $width `>`)?")]
struct NoAnchor {
    width: Option<I64Attr>,
}

#[type_def(dialect = Toy, format = "`<` $width^ `>`")]
struct StrayAnchor {
    width: Option<I64Attr>,
}

#[attr_def(dialect = Toy, format = "`<` custom<Any>(ref($width)) $width `>`")]
struct EarlyRef {
    width: I64Attr,
}

#[attr_def(dialect = Toy, format = "`<` $width attr-dict `\\n` oilist(`a`) `>`")]
struct ForOps {
    width: I64Attr,
}

fn main() {}
