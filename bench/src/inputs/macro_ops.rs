//! Libraries of ops with two operands, a format, a builder and a check that their types agree.

use crate::user_crate::Framework;

pub fn library(framework: Framework, count: usize) -> String {
    let (head, op) = match framework {
        Framework::Ods => (ODS_HEAD, ODS_OP),
        Framework::Pliron => (PLIRON_HEAD, PLIRON_OP),
    };
    (0..count).fold(head.into(), |source, n| source + &op.replace('@', &n.to_string()))
}

const ODS_HEAD: &str = "\
use ods_ir::constraint::AnyType;
use ods_macros::{dialect, op};

#[dialect]
pub struct Toy;
";

const ODS_OP: &str = r#"
#[op(dialect = Toy, name = "binary@", traits(SameOperandsAndResultType),
     format = "$lhs `,` $rhs attr-dict `:` type($output)")]
pub struct Binary@Op {
    lhs: Operand<AnyType>,
    rhs: Operand<AnyType>,
    output: OpResult<AnyType>,
}
"#;

const PLIRON_HEAD: &str = "\
use pliron::builtin::op_interfaces::{
    NOpdsInterface, OneResultInterface, SameOperandsAndResultType, SameOperandsType,
    SameResultsType,
};
use pliron::{context::Context, derive::pliron_op, op::Op, operation::Operation};
use pliron::{r#type::Typed, value::Value};
";

const PLIRON_OP: &str = r#"
#[pliron_op(
    name = "toy.binary@",
    format = "$0 `, ` $1 ` : ` type($0)",
    interfaces = [
        NOpdsInterface<2>, OneResultInterface,
        SameOperandsType, SameResultsType, SameOperandsAndResultType
    ],
    verifier = "succ"
)]
pub struct Binary@Op;

impl Binary@Op {
    pub fn new(ctx: &mut Context, lhs: Value, rhs: Value) -> Self {
        let (kind, types) = (Self::get_concrete_op_info(), vec![lhs.get_type(ctx)]);
        Self { op: Operation::new(ctx, kind, types, vec![lhs, rhs], vec![], 0) }
    }
}
"#;
