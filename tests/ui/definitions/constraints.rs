#![allow(unused)]
use ods_ir::constraint::*;
use ods_ir::*;
use ods_macros::*;

#[dialect]
struct Toy;

#[type_def(dialect = Toy)]
struct TypeInPlaceOfAttribute {
    element: AnyFloat,
}

#[op(dialect = Toy, name = "swapped")]
struct SwappedOp {
    input: Operand<I64Attr>,
    required: Attr<AnyFloat>,
    optional: Option<Attr<AnyTensor>>,
}

fn main() {}
