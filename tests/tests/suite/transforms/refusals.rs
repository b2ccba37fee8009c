//! A transform that does not apply says why, and changes nothing.

use dialect_core::func::FuncOp;
use dialect_core::tensor::PadOp;
use dialect_linalg::Structured;
use dialect_linalg::transform::Refusal::*;
use dialect_linalg::transform::{self, Library, Outcome, Refusal, TransformError};
use ods_ir::{Context, Op};

const UNSUPPORTED: &str = include_str!("../../../programs/unsupported.mlir");

/// Checks a transform on each function, of the programs that run and of those that do not.
#[track_caller]
fn check_functions<T>(
    cases: &[(&str, Refusal)],
    transform: impl Fn(&mut Context, Op) -> Outcome<T>,
) {
    let mut ctx = crate::driver().context();
    let module = ctx.parse("program.mlir", &[super::PROGRAM, UNSUPPORTED].concat()).unwrap();
    let (before, functions) = (module.display(&ctx).to_string(), module.find_all::<FuncOp>(&ctx));
    for &(name, reason) in cases {
        let function = functions.iter().find(|function| function.sym_name(&ctx) == name).unwrap();
        let error = transform(&mut ctx, **function).err();
        assert_eq!(error, Some(TransformError::Refused(reason)), "@{name}");
    }
    assert_eq!(module.display(&ctx).to_string(), before);
}

#[track_caller]
fn check<T>(
    cases: &[(&str, Refusal)],
    transform: impl Fn(&mut Context, &Structured) -> Outcome<T>,
) {
    check_functions(cases, |ctx, function| {
        let op = Structured::find_all(ctx, function).remove(0);
        transform(ctx, &op)
    });
}

/// The two-loop ops whose iterations cannot run in another order.
const ORDERED: &[(&str, Refusal)] = &[
    ("horner_2d", OrderMatters { operand: 1 }),
    ("running_sum", OrderMatters { operand: 1 }),
    ("sum_and_max", OrderMatters { operand: 1 }),
    ("scatter", OrderMatters { operand: 1 }),
    ("sum_in_place", OrderMatters { operand: 2 }),
    ("transposed_in_place", Aliased { operand: 1 }),
    ("shifted_in_place", Aliased { operand: 1 }),
    ("overlapping_rows", Aliased { operand: 1 }),
    ("chosen_buffer", Aliased { operand: 1 }),
    ("carried_buffer", Aliased { operand: 1 }),
    ("returned_buffer", Aliased { operand: 1 }),
    ("one_tensor", Aliased { operand: 1 }),
    ("one_global", Aliased { operand: 1 }),
    ("counter", SideEffects),
    ("captured_output", SideEffects),
];

#[test]
fn loops() {
    let cases = [("rank_0", NeedsBuffers), ("unranked", UnsupportedType { operand: 0 })];
    check(&cases, transform::to_loops);
    check(&cases, transform::to_parallel_loops);
}

#[test]
fn tile() {
    check(ORDERED, |ctx, op| transform::tile(ctx, op, &[2, 2]));
    let cases = [
        ("rank_0", NothingToDo),
        ("no_columns", NothingToDo),
        ("reversed_dynamic", IrregularSubscript { operand: 0 }),
        ("upsample", IrregularSubscript { operand: 0 }),
        ("pair_sums", IrregularSubscript { operand: 1 }),
        ("no_strides", UnsupportedType { operand: 0 }),
    ];
    check(&cases, |ctx, op| transform::tile(ctx, op, &[3]));
    check(&[("no_columns", NoIterations)], |ctx, op| transform::tile(ctx, op, &[2]));
}

#[test]
fn interchange() {
    check(ORDERED, |ctx, op| transform::interchange(ctx, op, &[1, 0]));
    let cases = [("dynamic_matmul", OtherLoopCount { loops: 3 }), ("horner", NothingToDo)];
    check(&cases, |ctx, op| transform::interchange(ctx, op, &[0, 1]));
}

#[test]
fn unit_dims() {
    let cases = [
        ("dynamic_matmul", NothingToDo),
        ("empty_unit", NoIterations),
        ("no_strides", UnsupportedType { operand: 0 }),
    ];
    check(&cases, transform::fold_unit_dims);
}

#[test]
fn library_call() {
    let cases = [
        ("rank_0", NeedsBuffers),
        ("counter", NoLibraryFunction),
        ("no_strides", UnsupportedType { operand: 0 }),
        ("unsigned_copy", AttributeNotInName),
        ("strided_window", AttributeNotInName),
        ("other_signature", NameTaken),
        ("linalg_fill_f32_view4xf32", NameTaken),
    ];
    check(&cases, |ctx, op| transform::to_library_call(ctx, op, &mut Library::default()));
}

#[test]
fn bufferize() {
    let cases = [("in_place", NeedsTensors), ("encoded", UnsupportedType { operand: 1 })];
    check(&cases, transform::bufferize);
}

#[test]
fn promote() {
    let cases = [
        ("rank_0", NeedsBuffers),
        ("in_place", NothingToDo),
        ("shifted_in_place", Aliased { operand: 1 }),
    ];
    check(&cases, transform::promote);
}

#[test]
fn decompose_pad() {
    let cases = [("varying_pad", VaryingPadding), ("negative_pad", NegativePadding)];
    check_functions(&cases, |ctx, function| {
        let pad = function.find_all::<PadOp>(ctx)[0];
        transform::decompose_pad(ctx, pad)
    });
}

#[test]
fn a_refusal_becomes_an_error_with_its_reason() {
    let error = ods_ir::Error::from(TransformError::from(OrderMatters { operand: 2 }));
    assert_eq!(
        error.message(),
        "the transform does not apply: the value of operand 2 depends on the order of the iterations"
    );
}
