//! Runs the programs under `tests/programs/` with MLIR, before and after each pass.

use std::sync::LazyLock;

use ods_tests::run_main;

use super::PROGRAM;
use super::caller::Caller;
use crate::opt;

static CALLER: LazyLock<Caller> = LazyLock::new(|| Caller::of(PROGRAM));
static PRINTED: LazyLock<String> = LazyLock::new(|| opt(&["--mlir-print-local-scope"], PROGRAM));
static BEFORE: LazyLock<Option<Vec<String>>> = LazyLock::new(|| outputs(&PRINTED));

/// The elements of each tensor and buffer that the functions of a module leave.
fn outputs(module: &str) -> Option<Vec<String>> {
    // MLIR does not know the demo dialect. Linalg's own ops reach it as they are.
    let mut ctx = crate::driver().context();
    let root = ctx.parse("transformed.mlir", module).unwrap();
    for op in dialect_linalg::Structured::find_all(&ctx, *root) {
        if op.name(&ctx).starts_with("demo.") {
            dialect_linalg::transform::generalize(&mut ctx, *op).unwrap();
        }
    }
    let printed = run_main(&CALLER.added_to(&root.display(&ctx).to_string()))?;
    let data = printed.split("Unranked Memref").filter_map(|output| output.split_once("data ="));
    Some(data.map(|(_, elements)| elements.to_owned()).collect())
}

fn function<'m>(module: &'m str, name: &str) -> &'m str {
    let start = format!("{name}(");
    let found = module.split("func.func @").find(|text| text.starts_with(&start));
    found.unwrap_or_else(|| panic!("there is no @{name}"))
}

/// Checks that no result changes, and that the last pass rewrites the functions in `changed`.
#[track_caller]
fn check(flags: &[&str], changed: &str) {
    let run = |flags: &[&str]| opt(&[flags, &["--mlir-print-local-scope"]].concat(), PROGRAM);
    let (input, output) = (run(&flags[..flags.len() - 1]), run(flags));
    for name in changed.split_whitespace() {
        assert_ne!(function(&input, name), function(&output, name), "@{name} is left as it was");
    }
    let Some((before, after)) = BEFORE.as_ref().zip(outputs(&output)) else { return };
    assert_eq!([before.len(), after.len()], [CALLER.sources.len(); 2]);
    for ((before, after), name) in before.iter().zip(&after).zip(&CALLER.sources) {
        assert!(before == after, "{}\ngave{before}but gives{after}", function(&output, name));
    }
}

const BUFFERIZE: &str = "--linalg-bufferize";

#[test]
fn loops() {
    check(
        &[BUFFERIZE, "--convert-linalg-to-loops"],
        "rank_0 dynamic_matmul two_outputs nested shifted_in_place counter scores argmax",
    );
}

#[test]
fn parallel_loops() {
    check(&[BUFFERIZE, "--convert-linalg-to-parallel-loops"], "dynamic_matmul scatter_add fir");
}

#[test]
fn tiles() {
    check(
        &["--linalg-tile=tile-sizes=2,3,2,2"],
        "dynamic_matmul strided_conv random reversed upsample offset scatter_add empty_window
         in_place halves scores fir leaky_relu argmax fold_rows",
    );
    check(&["--linalg-tile=tile-sizes=0,4"], "two_outputs horner upsample argmax");
    check(&["--linalg-tile=tile-sizes=1,1,1"], "horner reversed_dynamic shifted_in_place counter");
}

#[test]
fn tiles_of_tiles() {
    let tile = ["--linalg-tile=tile-sizes=4,4,4", "--linalg-tile=tile-sizes=3,2"];
    check(&[BUFFERIZE, tile[0], tile[1]], "dynamic_matmul random in_place scores");
}

#[test]
fn interchange() {
    check(
        &["--linalg-interchange=order=2,0,1", "--linalg-interchange=order=1,0"],
        "random two_outputs upsample scatter_add in_place fir argmax",
    );
    check(&["--linalg-interchange=order=0,2,1"], "dynamic_matmul scores");
}

#[test]
fn unit_dims() {
    check(
        &["--linalg-fold-unit-extent-dims"],
        "units all_units unit_window unit_output_window dynamic_unit unit_view single_score",
    );
    check(
        &["--linalg-tile=tile-sizes=1,0,1", "--linalg-fold-unit-extent-dims"],
        "fir strided_conv",
    );
}

#[test]
fn vectorize() {
    const VECTORIZE: &str = "--linalg-vectorize";
    check(
        &[VECTORIZE],
        "static_matmul rank_0 transposed total in_place scores leaky_relu fold_rows",
    );
    check(&[BUFFERIZE, "--linalg-tile=tile-sizes=1,2", VECTORIZE], "static_matmul scores");
}

#[test]
fn bufferize() {
    check(&[BUFFERIZE], "dynamic_matmul diagonal last_of_none nested rank_0 leaky_relu argmax");
}

#[test]
fn promote() {
    check(
        &[BUFFERIZE, "--linalg-tile=tile-sizes=2,3,2", "--linalg-promote"],
        "dynamic_matmul diagonal in_place halves scores fir argmax",
    );
}

#[test]
fn decompose_pad() {
    check(&["--linalg-decompose-pad"], "pad dynamic_pad pad_of_nothing padded_fir");
}

#[test]
fn expand_ctlz() {
    check(&["--math-expand-ctlz"], "leading_zeros");
    check(&[BUFFERIZE, "--convert-linalg-to-loops", "--math-expand-ctlz"], "leading_zeros");
}

#[test]
fn cleanup_after_tiling() {
    let tile = "--linalg-tile=tile-sizes=2,3,2";
    check(&[tile, "--linalg-generalize-named-ops", "--cse", "--canonicalize"], "dynamic_matmul");
}
