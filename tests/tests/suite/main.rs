//! The tests that cross crates, in one binary so that they link once.

mod equivalence;
mod files;
mod folding;
mod interfaces;
mod limits;
mod linalg;
mod macro_dialect;
mod mutation;
mod op_macro;
mod parametric;
mod random_text;
mod running;
mod sealed_bodies;
mod structured;
mod supported_ops;
mod transforms;
mod tutorial;
mod ui;

/// A driver with every dialect of the project, the examples' too.
fn driver() -> ods_opt::Driver {
    ods_opt::Driver::new("ods-opt")
        .dialect::<::macro_dialect::View>()
        .dialect::<yaml_dialect::Demo>()
}

/// What [`driver`] prints for `input`.
///
/// # Panics
/// If it fails.
#[track_caller]
fn opt(flags: &[&str], input: &str) -> String {
    let outcome = driver().run(flags, input);
    assert_eq!(outcome.status, 0, "{}", outcome.stderr);
    outcome.stdout
}

/// Checks that MLIR, if it is installed, prints `input` as we do and has nothing to say about it.
#[track_caller]
fn assert_mlir_agrees(input: &str) {
    if let Some(theirs) = ods_tests::mlir::opt(&[], input) {
        assert_eq!((theirs.stdout, &*theirs.stderr), (opt(&[], input), ""));
    }
}
