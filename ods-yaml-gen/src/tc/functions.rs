//! The function names of `.tc` files.

use ods_codegen::structured::model::{Comparison, Function};

#[derive(Clone, Copy)]
pub(super) enum Meaning {
    Call(Function),
    Compare(Comparison),
    SignExtendTo32,
}

use Meaning::{Call, Compare, SignExtendTo32};

/// LLVM 12 names builders, and LLVM 13 op classes.
const NAMES: &[(&str, Meaning)] = &[
    ("std_addf std_addi AddFOp AddIOp", Call(Function::Add)),
    ("std_subf std_subi SubFOp SubIOp", Call(Function::Sub)),
    ("std_mulf std_muli MulFOp MulIOp", Call(Function::Mul)),
    ("std_divf std_divis DivFOp SignedDivIOp", Call(Function::Div)),
    ("std_diviu UnsignedDivIOp", Call(Function::DivUnsigned)),
    ("std_powf PowFOp", Call(Function::Powf)),
    ("std_select SelectOp", Call(Function::Select)),
    ("std_absf AbsFOp", Call(Function::Abs)),
    ("std_ceilf CeilFOp", Call(Function::Ceil)),
    ("std_floorf FloorFOp", Call(Function::Floor)),
    ("std_negf NegFOp", Call(Function::Negf)),
    ("std_exp ExpOp", Call(Function::Exp)),
    ("std_log LogOp", Call(Function::Log)),
    ("std_sqrt SqrtOp", Call(Function::Sqrt)),
    ("std_rsqrt RsqrtOp", Call(Function::Rsqrt)),
    ("std_tanh TanhOp", Call(Function::Tanh)),
    ("std_cmpi_sgt std_cmpf_ogt CmpIOpSGT CmpFOpOGT", Compare(Comparison::Gt)),
    ("std_cmpf_olt CmpFOpOLT", Compare(Comparison::Lt)),
    ("std_sexti32 SignExtendIOp32", SignExtendTo32),
];

pub(super) fn all<'a>() -> impl Iterator<Item = (&'a str, Meaning)> {
    NAMES.iter().flat_map(|&(names, meaning)| names.split(' ').map(move |name| (name, meaning)))
}
