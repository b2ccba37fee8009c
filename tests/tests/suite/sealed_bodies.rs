//! No general rewrite enters the body of a named op.

use crate::opt;

/// The body repeats its constants, and its first counter is always zero.
const NOISE: &str = "
    func.func @f(%x: f64, %seed: i32, %out: memref<1x4xf32>) {
      linalg.fill_rng_2d ins(%x, %x, %seed : f64, f64, i32) outs(%out : memref<1x4xf32>)
      return
    }";

#[test]
fn only_a_generic_op_is_simplified_inside() {
    let changes = |first: &[&str], pass: &str| {
        let flags = [&["--mlir-print-op-generic"], first].concat();
        opt(&flags, NOISE) != opt(&[&flags[..], &[pass]].concat(), NOISE)
    };
    for pass in ["--canonicalize", "--cse"] {
        assert!(changes(&["--linalg-generalize-named-ops"], pass));
        assert!(!changes(&[], pass));
    }
}
