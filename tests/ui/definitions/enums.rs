#![allow(unused)]
use ods_ir::constraint::*;
use ods_ir::*;
use ods_macros::*;

#[dialect]
struct Toy;

#[enum_def]
enum Repeats {
    A = 1,
    B = 1,
    #[keyword = "a"]
    C = 2,
}

#[enum_def]
enum Malformed {
    Data(i32),
    Negative = -1,
    #[keyword = "two words"]
    Spaced = 3,
}

#[enum_def(bits)]
enum Unnumbered {
    A = 1,
    B,
}

#[enum_def(bits, width = 32)]
enum Bits {
    A = 1,
    Group = 3,
    Wide = 0x1_0000_0000,
}

#[enum_def(bits, separator = ";", width = 8, name = "odd")]
enum Options {
    A = 1,
}

#[enum_def(dialect = Toy)]
enum Empty {}

fn main() {}
