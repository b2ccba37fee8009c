#![allow(unused)]
use ods_ir::constraint::*;
use ods_ir::*;
use ods_macros::*;

#[dialect]
struct Toy;

#[interface(verfy = check)]
trait Shapes<T>: Copy {
    const RANK: usize;
    fn by_reference(&self);
    fn without_receiver();
    fn generic<U>(self, value: U);
}

#[interface]
trait Cost {
    fn cost(self) -> usize;
}

#[op(dialect = Toy, name = "free", implements(Cost))]
struct UnimplementedOp {}

fn main() {}
