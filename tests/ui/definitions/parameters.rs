#![allow(unused)]
use ods_ir::constraint::*;
use ods_ir::*;
use ods_macros::*;

#[dialect]
struct Toy;

#[type_def]
struct NoDialect;

#[type_def(dialect = Toy)]
struct Unnamed(I64Attr);

#[type_def(dialect = Toy, format = "`<` struct(params) `>`")]
struct Reserved {
    new: BoolAttr,
    #[param(default = 1)]
    both: Option<I64Attr>,
    #[param(defualt = 1)]
    slip: I64Attr,
}

#[attr_def(dialect = Toy)]
struct Ambiguous {
    low: Option<I64Attr>,
    high: I64Attr,
}

#[attr_def(dialect = Toy)]
struct Generic<T> {
    size: I64Attr,
}

fn main() {}
