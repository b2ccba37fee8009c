#![allow(unused)]
use ods_ir::constraint::*;
use ods_ir::*;
use ods_macros::*;

#[dialect]
struct Toy;

#[type_def(dialect = Toy, verify)]
struct NoMethod;

#[type_def(dialect = Toy, format = "`<` custom<Size>($size) `>`")]
struct NoFunctions {
    size: I64Attr,
}

#[attr_def(dialect = Toy)]
struct WrongDefault {
    #[param(default = "one")]
    size: I64Attr,
}

fn main() {}
