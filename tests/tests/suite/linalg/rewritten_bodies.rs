//! MLIR's passes rewrite inside named ops. What they leave must still count as the definition.

use ods_tests::mlir;

use crate::opt;

#[test]
fn bodies_that_mlir_has_canonicalized_are_read() {
    let ops = ["2x3xf32", "1x3xf64", "2x1xi8", "1x1xcomplex<f32>"].map(|ty| {
        let fill = format!(
            "linalg.fill_rng_2d ins(%x, %x, %seed : f64, f64, i32) outs(%o : memref<{ty}>)"
        );
        format!("func.func @\"{ty}\"(%x: f64, %seed: i32, %o: memref<{ty}>) {{ {fill} return }}\n")
    });
    let text = ops.concat();
    let flags = ["--canonicalize", "--cse", "--mlir-print-op-generic"];
    let Some(rewritten) = mlir::opt(&flags, &text) else { return };
    assert_eq!(rewritten.status, 0, "{}", rewritten.stderr);
    assert_eq!(opt(&[], &rewritten.stdout).matches("linalg.fill_rng_2d").count(), ops.len());
}
