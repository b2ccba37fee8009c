// FLAGS: --linalg-fold-unit-extent-dims --mlir-print-local-scope
// MLIR-READS-OUTPUT: MLIR leaves named ops, and folds further.

func.func @reshaped(%a: tensor<1x?x1xi32>, %out: tensor<1x?xi32>) -> tensor<1x?xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (0, j, i)>,
                       affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<1x?x1xi32>) outs(%out : tensor<1x?xi32>) {
  ^bb0(%x: i32, %o: i32):
    %s = arith.addi %o, %x : i32
    linalg.yield %s : i32
  } -> tensor<1x?xi32>
  return %r : tensor<1x?xi32>
}

func.func @views(
    %a: memref<4x1xf32, strided<[?, 2], offset: ?>, 1>,
    %out: memref<4x1xf32>) {
  linalg.copy ins(%a : memref<4x1xf32, strided<[?, 2], offset: ?>, 1>)
      outs(%out : memref<4x1xf32>)
  return
}

// The signal is cut to what is read of it.
func.func @unit_window(%a: tensor<9xf32>, %b: tensor<1xf32>, %out: tensor<4xf32>) -> tensor<4xf32> {
  %r = linalg.conv_1d ins(%a, %b : tensor<9xf32>, tensor<1xf32>)
      outs(%out : tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// An encoding may hold for one rank only.
func.func @encoded(%a: f32, %out: tensor<1x4xf32, "packed">) -> tensor<1x4xf32, "packed"> {
  %r = linalg.fill ins(%a : f32)
      outs(%out : tensor<1x4xf32, "packed">) -> tensor<1x4xf32, "packed">
  return %r : tensor<1x4xf32, "packed">
}
