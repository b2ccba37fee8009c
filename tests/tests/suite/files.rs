//! The `.mlir` files under `files/`.

#[test]
fn mlir_files() {
    ods_tests::check_files(concat!(env!("CARGO_MANIFEST_DIR"), "/files").as_ref());
}
