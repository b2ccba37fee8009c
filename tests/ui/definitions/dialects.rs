#![allow(unused)]
use ods_ir::constraint::*;
use ods_ir::*;
use ods_macros::*;

#[dialect]
struct Toy;

#[dialect(name = "a.b")]
struct Dotted;

#[dialect(name = "two words", onload = |_| {})]
struct Spaced;

#[dialect]
struct Holder(i32);

#[dialect]
enum NotAStruct {}

#[dialect]
struct Größe;

fn main() {}
