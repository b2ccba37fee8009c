//! Mistakes in the traits of an op.

use ods_ir::constraint::*;
use ods_macros::{dialect, op};

#[dialect]
struct Toy;

#[op(dialect = Toy, name = "x", traits(Comutative))]
struct Misspelled {
    a: Operand<I32>,
}

#[op(dialect = Toy, name = "x", traits(AttrSizedOperandSegments, NoMemoryEffect))]
struct FromOds;

#[op(dialect = Toy, name = "x", traits(Pure, Pure))]
struct Repeated;

#[op(dialect = Toy, name = "x", traits(HasParent<Repeated>))]
struct AngleBrackets;

#[op(dialect = Toy, name = "x", traits(Pure(a)))]
struct NeedsNoArguments {
    a: Operand<I32>,
}

#[op(dialect = Toy, name = "x", traits(AllTypesMatch(a)))]
struct NeedsTwoFields {
    a: Operand<I32>,
}

#[op(dialect = Toy, name = "x", traits(AllTypesMatch(lsh, rsh)))]
struct UnknownFields {
    lhs: Operand<I32>,
    rhs: Operand<I32>,
}

#[op(dialect = Toy, name = "x", traits(AllTypesMatch("a", b)))]
struct FieldsInQuotes {
    a: Operand<I32>,
    b: Operand<I32>,
}

#[op(dialect = Toy, name = "x", traits(AllTypesMatch(a, body)))]
struct RegionHasNoType {
    a: Operand<I32>,
    body: Region,
}

#[op(dialect = Toy, name = "x", traits(TypesMatch(a, b)))]
struct NoFunction {
    a: Operand<I32>,
    b: Operand<I32>,
}

#[op(dialect = Toy, name = "x", traits(Reads(n)))]
struct EffectOnAttribute {
    n: Option<Attr<I64Attr>>,
}

#[op(dialect = Toy, name = "x", traits(Pure, Writes(a)))]
struct PureWithEffects {
    a: Operand<I32>,
}

#[op(dialect = Toy, name = "x", traits(SingleBlock))]
struct NoRegion;

#[op(dialect = Toy, name = "x", traits(Symbol))]
struct SymbolWithoutName;

fn main() {}
