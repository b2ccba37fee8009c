// FLAGS: --linalg-generalize-named-ops --mlir-print-local-scope
// MLIR-READS-OUTPUT: its pass also folds constants and moves them out of the body.

func.func @reciprocal(%a: memref<4xf16>, %b: memref<4xf16>) {
  linalg.reciprocal ins(%a : memref<4xf16>) outs(%b : memref<4xf16>)
  return
}

func.func @fill_rng_2d(%a: f64, %b: f64, %c: i32, %d: memref<2x3xf32>) {
  linalg.fill_rng_2d ins(%a, %b, %c : f64, f64, i32) outs(%d : memref<2x3xf32>)
  return
}

func.func @real_to_complex(%a: memref<4xi8>, %b: memref<4xcomplex<f32>>) {
  linalg.copy ins(%a : memref<4xi8>) outs(%b : memref<4xcomplex<f32>>)
  return
}
