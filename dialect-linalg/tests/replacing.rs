//! An op that joins the dialect does so for its whole program, so this test is a program of its own.

use dialect_linalg::Linalg;
use ods_ir::{Context, OpHandle};

#[ods_macros::structured_op(dialect = Linalg)]
fn square<T>(x: In<T, AnyRank>, y: Out<T, AnyRank>) {
    y = x * x;
}

#[test]
fn another_crates_op_is_read_in_place_of_the_stock_one() {
    let mut ctx = Context::new();
    ctx.load::<Linalg>();
    assert!(SquareOp::def() != dialect_linalg::SquareOp::def());
    assert!(ctx.op_def("linalg.square") == Some(SquareOp::def()));
    assert!(ctx.op_def("linalg.copy") == Some(dialect_linalg::CopyOp::def()));
}
