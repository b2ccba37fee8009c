// FLAGS: --linalg-vectorize --cse
// MLIR-READS-OUTPUT: MLIR vectorizes only through its transform dialect

func.func @fill(%x: f32, %out: memref<2x3xf32>) {
  linalg.fill ins(%x : f32) outs(%out : memref<2x3xf32>)
  return
}

func.func @rank_zero(%x: tensor<i1>, %out: tensor<f32>) -> tensor<f32> {
  %0 = linalg.copy ins(%x : tensor<i1>) outs(%out : tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// The casts stay on the inputs, and keep their signedness.
func.func @unsigned_matmul(%a: tensor<2x4xi8>, %b: tensor<4x3xi8>, %c: tensor<?x3xi32>) -> tensor<?x3xi32> {
  %0 = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%a, %b : tensor<2x4xi8>, tensor<4x3xi8>) outs(%c : tensor<?x3xi32>) -> tensor<?x3xi32>
  return %0 : tensor<?x3xi32>
}

func.func @quantized(%a: memref<2x4xi8>, %b: memref<4x3xi8>, %zero: i32, %c: memref<2x3xi32>) {
  linalg.quantized_matmul ins(%a, %b, %zero, %zero : memref<2x4xi8>, memref<4x3xi8>, i32, i32) outs(%c : memref<2x3xi32>)
  return
}

// A broadcast, a transpose, a constant subscript, a counter, a captured value and two outputs.
func.func @mixed(%row: tensor<5x3xindex>, %k: index, %flipped: tensor<3x2xindex>, %best: tensor<2xindex>) -> (tensor<3x2xindex>, tensor<2xindex>) {
  %0:2 = linalg.generic {
    indexing_maps = [affine_map<(i, j) -> (4, j)>, affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (i)>],
    iterator_types = ["parallel", "reduction"]
  } ins(%row : tensor<5x3xindex>) outs(%flipped, %best : tensor<3x2xindex>, tensor<2xindex>) {
  ^bb0(%x: index, %old: index, %total: index):
    %square = arith.muli %k, %k : index
    %i = linalg.index 0 : index
    %shifted = affine.apply affine_map<(i)[s] -> (i mod 2 + s)>(%i)[%square]
    %sum = arith.addi %x, %shifted : index
    %max = arith.maxui %sum, %total : index
    linalg.yield %sum, %max : index, index
  } -> (tensor<3x2xindex>, tensor<2xindex>)
  return %0#0, %0#1 : tensor<3x2xindex>, tensor<2xindex>
}

// One step has no order.
func.func @single_step(%x: memref<3x1xf32>, %out: memref<3xf32>) {
  linalg.reduce { arith.divf } ins(%x : memref<3x1xf32>) outs(%out : memref<3xf32>) dimensions = [1]
  return
}

func.func @one_element(%x: memref<4xf32>, %out: memref<3xf32, strided<[?]>>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (2)>], iterator_types = ["reduction"]}
      ins(%x : memref<4xf32>) outs(%out : memref<3xf32, strided<[?]>>) {
  ^bb0(%term: f32, %total: f32):
    %sum = arith.addf %total, %term : f32
    linalg.yield %sum : f32
  }
  return
}
