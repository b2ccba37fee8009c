// FLAGS: --linalg-bufferize --mlir-print-local-scope
// MLIR-READS-OUTPUT: MLIR has no such flag.

// The output is read, so it is copied in.
func.func @accumulated(%a: tensor<?x4xf32>, %b: tensor<4xf32>, %out: tensor<?xf32>) -> tensor<?xf32> {
  %r = linalg.matvec ins(%a, %b : tensor<?x4xf32>, tensor<4xf32>)
      outs(%out : tensor<?xf32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

func.func @overwritten(%a: f32, %out: tensor<?x4xf32>) -> tensor<?x4xf32> {
  %r = linalg.fill ins(%a : f32)
      outs(%out : tensor<?x4xf32>) -> tensor<?x4xf32>
  return %r : tensor<?x4xf32>
}

// Most of the output stays, so it is copied in.
func.func @diagonal(%a: tensor<3xi32>, %out: tensor<3x3xi32>) -> tensor<3x3xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>,
                       affine_map<(i) -> (i, i)>],
      iterator_types = ["parallel"]}
      ins(%a : tensor<3xi32>) outs(%out : tensor<3x3xi32>) {
  ^bb0(%x: i32, %o: i32):
    linalg.yield %x : i32
  } -> tensor<3x3xi32>
  return %r : tensor<3x3xi32>
}

func.func @no_contents(%a: tensor<4xf32>) -> tensor<f32> {
  %out = tensor.empty() : tensor<f32>
  %r = linalg.dot ins(%a, %a : tensor<4xf32>, tensor<4xf32>)
      outs(%out : tensor<f32>) -> tensor<f32>
  return %r : tensor<f32>
}
