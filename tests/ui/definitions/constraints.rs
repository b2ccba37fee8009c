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

fn main() {}
