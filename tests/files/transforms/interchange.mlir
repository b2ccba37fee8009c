// FLAGS: --linalg-interchange=order=2,0,1 --mlir-print-local-scope
// MLIR-READS-OUTPUT: MLIR has no such flag.

func.func @counters(%a: tensor<2x3x4xi32>, %out: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j, k) -> (i, j, k)>,
                       affine_map<(i, j, k) -> (i, j)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a : tensor<2x3x4xi32>) outs(%out : tensor<2x3xi32>) {
  ^bb0(%x: i32, %o: i32):
    %i = linalg.index 0 : index
    %k = linalg.index 2 : index
    %d = arith.subi %i, %k : index
    %n = arith.index_cast %d : index to i32
    %s = arith.addi %o, %n : i32
    linalg.yield %s : i32
  } -> tensor<2x3xi32>
  return %r : tensor<2x3xi32>
}

func.func @matmul(%a: memref<2x4xf32>, %b: memref<4x3xf32>, %out: memref<2x3xf32>) {
  linalg.matmul ins(%a, %b : memref<2x4xf32>, memref<4x3xf32>)
      outs(%out : memref<2x3xf32>)
  return
}

func.func @two_loops(%a: f32, %out: tensor<2x8xf32>) -> tensor<2x8xf32> {
  %r = linalg.fill ins(%a : f32)
      outs(%out : tensor<2x8xf32>) -> tensor<2x8xf32>
  return %r : tensor<2x8xf32>
}
