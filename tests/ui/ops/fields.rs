//! Mistakes in the fields of an op.

use ods_ir::constraint::*;
use ods_macros::{dialect, op};

#[dialect]
struct Toy;

#[op(dialect = Toy, name = "x")]
struct MisspelledKind {
    a: Operant<I32>,
}

#[op(dialect = Toy, name = "x")]
struct PlainType {
    a: &str,
}

#[op(dialect = Toy, name = "x")]
struct NoConstraint {
    a: Operand,
}

#[op(dialect = Toy, name = "x")]
struct TwoConstraints {
    a: Operand<I32, F32>,
}

#[op(dialect = Toy, name = "x")]
struct RegionWithConstraint {
    a: Region<I32>,
}

#[op(dialect = Toy, name = "x")]
struct OdsWrappers {
    a: Variadic<I32>,
    b: Optional<I32>,
}

#[op(dialect = Toy, name = "x")]
struct NestedLists {
    a: Vec<Vec<Operand<I32>>>,
}

#[op(dialect = Toy, name = "x")]
struct OptionalFlag {
    a: Option<Flag>,
}

#[op(dialect = Toy, name = "x")]
struct ListOfAttributes {
    a: Vec<Attr<I64Attr>>,
}

#[op(dialect = Toy, name = "x")]
struct TwoRegionLists {
    a: Vec<Region>,
    b: Vec<Region>,
}

#[op(dialect = Toy, name = "x")]
struct SameNameInIr {
    a: Operand<I32>,
    #[op(name = "a")]
    b: Flag,
}

#[op(dialect = Toy, name = "x")]
struct ClashesWithSetter {
    a: Operand<I32>,
    set_a: Flag,
}

#[op(dialect = Toy, name = "x")]
struct ClashesWithBuild {
    build: Flag,
}

#[op(dialect = Toy, name = "x")]
struct SegmentSizes {
    #[op(name = "operandSegmentSizes")]
    sizes: Attr<DenseI32Array>,
}

#[op(dialect = Toy, name = "x")]
struct DefaultOnOperand {
    #[op(default = 1)]
    a: Operand<I32>,
}

#[op(dialect = Toy, name = "x")]
struct ForeignAttribute {
    #[inline]
    a: Flag,
}

#[op(dialect = Toy, name = "x")]
struct InferredList {
    #[op(infer)]
    r: Vec<OpResult<I32>>,
}

#[op(dialect = Toy, name = "x")]
struct ArgumentsOfNothing {
    init: Operand<I32>,
    flag: Flag,
    #[op(arguments(inti, flag))]
    body: Region,
}

fn main() {}
