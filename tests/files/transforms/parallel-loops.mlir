// FLAGS: --convert-linalg-to-parallel-loops --mlir-print-local-scope
// MLIR-READS-OUTPUT: MLIR trusts iterator types, and folds.

func.func @matmul(%a: memref<2x4xf32>, %b: memref<4x3xf32>, %out: memref<2x3xf32>) {
  linalg.matmul ins(%a, %b : memref<2x4xf32>, memref<4x3xf32>)
      outs(%out : memref<2x3xf32>)
  return
}

func.func @reduction_between(%a: memref<2x3x4xi32>, %out: memref<2x4xi32>) {
  linalg.generic {
      indexing_maps = [affine_map<(i, j, k) -> (i, j, k)>,
                       affine_map<(i, j, k) -> (i, k)>],
      iterator_types = ["parallel", "reduction", "parallel"]}
      ins(%a : memref<2x3x4xi32>) outs(%out : memref<2x4xi32>) {
  ^bb0(%x: i32, %o: i32):
    %s = arith.addi %o, %x : i32
    linalg.yield %s : i32
  }
  return
}

// The inner loop writes one element many times, so it stays sequential.
func.func @racing(%a: memref<2x3xi32>, %out: memref<2xi32>) {
  linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>,
                       affine_map<(i, j) -> (i)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : memref<2x3xi32>) outs(%out : memref<2xi32>) {
  ^bb0(%x: i32, %o: i32):
    %s = arith.addi %o, %x : i32
    linalg.yield %s : i32
  }
  return
}

func.func @in_place(%a: memref<4xf32>) {
  linalg.exp ins(%a : memref<4xf32>)
      outs(%a : memref<4xf32>)
  return
}
