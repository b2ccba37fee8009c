// FLAGS: --convert-linalg-to-loops --mlir-print-local-scope
// MLIR-READS-OUTPUT: MLIR also folds and hoists constants.

func.func @window(%a: memref<?xf32>, %b: memref<3xf32>, %out: memref<?xf32>) {
  linalg.conv_1d ins(%a, %b : memref<?xf32>, memref<3xf32>)
      outs(%out : memref<?xf32>)
  return
}

// An output that is not read is not loaded.
func.func @rank_0(%a: f32, %out: memref<f32>) {
  linalg.fill ins(%a : f32)
      outs(%out : memref<f32>)
  return
}

func.func @tensors_stay(%a: f32, %out: tensor<4xf32>) -> tensor<4xf32> {
  %r = linalg.fill ins(%a : f32)
      outs(%out : tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}
