//! Runs programs with `mlir-runner-22`.

use std::path::PathBuf;

use crate::mlir;

const RUNNER: &str = "mlir-runner-22";

const LOWERING: &str = "--pass-pipeline=builtin.module(\
    one-shot-bufferize{bufferize-function-boundaries},convert-linalg-to-loops,\
    func.func(lower-vector-mask,lower-vector-multi-reduction),convert-vector-to-scf,\
    memref-expand,expand-strided-metadata,lower-affine,convert-scf-to-cf,convert-vector-to-llvm,\
    convert-to-llvm,reconcile-unrealized-casts)";

/// What `@main` of a module prints when MLIR compiles and runs it, or `None` without MLIR's tools.
/// It may call the functions of MLIR's runtime, such as `@printMemrefF32`.
///
/// # Panics
/// If MLIR rejects the module, or the program fails.
#[track_caller]
pub fn run_main(module: &str) -> Option<String> {
    let lowered = mlir::opt(&[LOWERING], module)?;
    assert_eq!(lowered.status, 0, "MLIR cannot lower the program:\n{}", lowered.stderr);
    let folder = runtime_folder();
    let libraries = ["runner", "c_runner"]
        .map(|name| format!("--shared-libs={}/libmlir_{name}_utils.so", folder.display()));
    let arguments = ["--entry-point-result=void", &libraries[0], &libraries[1]];
    let ran = mlir::tool(RUNNER, &arguments, &lowered.stdout)?;
    assert_eq!(ran.status, 0, "the program fails:\n{}", ran.stderr);
    Some(ran.stdout)
}

/// The `lib` beside the runner's own `bin`, where `libmlir-22-dev` puts the runtime.
fn runtime_folder() -> PathBuf {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let runner =
        std::env::split_paths(&path).find_map(|folder| folder.join(RUNNER).canonicalize().ok());
    runner.unwrap_or_default().with_file_name("../lib")
}
