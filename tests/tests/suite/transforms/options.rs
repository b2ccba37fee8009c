//! Bad options, in the driver and in the library.

use dialect_linalg::Structured;
use dialect_linalg::transform::{self, TransformError};
use ods_ir::limits::MAX_REGION_DEPTH;

use crate::driver;

#[test]
fn a_bad_option_is_a_bad_call() {
    for (flag, message) in [
        ("--linalg-tile", "the option 'tile-sizes' is needed"),
        ("--linalg-tile=tile-sizes=2,-1", "a tile size cannot be negative, but one is -1"),
        ("--linalg-tile=tile-sizes=2,x", "'x' is no value for 'tile-sizes'"),
        ("--linalg-tile=tile-sizes=2,,3", "'' is no value for 'tile-sizes'"),
        ("--linalg-tile=tile-sizes=9223372036854775808", "number too large"),
        ("--linalg-tile=2,2", "has no option '2,2'; it takes 'tile-sizes=...'"),
        ("--linalg-tile=tile-size=2", "has no option 'tile-size'"),
        ("--linalg-interchange", "the option 'order' is needed"),
        ("--linalg-interchange=order=0,0", "the order [0, 0] is no permutation"),
        ("--linalg-interchange=order=1,2", "must have each number from 0 to 1 once"),
        ("--linalg-interchange=order=-1,0", "'-1' is no value for 'order'"),
    ] {
        let outcome = driver().run(&[flag], "");
        assert_eq!((outcome.status, &*outcome.stdout), (2, ""), "{flag}");
        assert!(outcome.stderr.contains(message), "{flag}: {}", outcome.stderr);
    }
}

#[test]
fn a_bad_argument_is_a_failure_and_no_refusal() {
    let mut ctx = driver().context();
    let module = ctx.parse("program.mlir", super::PROGRAM).unwrap();
    let op = Structured::find_all(&ctx, *module).remove(0);
    let failed = |error| matches!(error, TransformError::Failed(_));
    assert!(transform::tile(&mut ctx, &op, &[2, -2]).is_err_and(failed));
    assert!(transform::interchange(&mut ctx, &op, &[0, 1, 3]).is_err_and(failed));
}

#[test]
fn the_greatest_tile_size_overflows_nothing() {
    let tile = format!("--linalg-tile=tile-sizes={0},{0}", i64::MAX);
    let output = crate::opt(&["--linalg-bufferize", &tile, "--linalg-promote"], super::PROGRAM);
    assert!(output.contains("step %c9223372036854775807"));
    assert!(!output.contains("memref<9223372036854775807"));
}

#[test]
fn loops_past_the_depth_limit_are_an_error() {
    let depth = MAX_REGION_DEPTH - 6;
    let (open, close) = ("scf.if %c {\n".repeat(depth), "}\n".repeat(depth));
    let ty = "memref<2x2x2x2x2x2x2x2xf32>";
    let input = format!(
        "func.func @f(%c: i1, %x: f32, %m: {ty}) {{
         {open}linalg.fill ins(%x : f32) outs(%m : {ty})\n{close}return\n}}"
    );
    let outcome = driver().run(&["--convert-linalg-to-loops"], &input);
    assert_eq!((outcome.status, &*outcome.stdout), (1, ""));
    for part in [format!("<stdin>:{}:1", depth + 2), format!("of {MAX_REGION_DEPTH} levels")] {
        assert!(outcome.stderr.contains(&part), "{}", outcome.stderr);
    }
}
