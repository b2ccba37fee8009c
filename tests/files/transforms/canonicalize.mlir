// FLAGS: --canonicalize
// MLIR-READS-OUTPUT: MLIR has further patterns, and knows a copy and a fill by name

#same = affine_map<(i, j) -> (i, j)>
#flipped = affine_map<(i, j) -> (j, i)>

func.func @no_iterations(%a: tensor<2x0xf32>, %b: tensor<0x?xf32>, %c: tensor<2x?xf32>, %m: memref<?x0xf32>, %x: f32) -> tensor<2x?xf32> {
  linalg.fill ins(%x : f32) outs(%m : memref<?x0xf32>)
  %0 = linalg.matmul ins(%a, %b : tensor<2x0xf32>, tensor<0x?xf32>) outs(%c : tensor<2x?xf32>) -> tensor<2x?xf32>
  return %0 : tensor<2x?xf32>
}

// Only the op whose body has an effect stays.
func.func @unused(%t: tensor<4xf32>) {
  %0 = linalg.exp ins(%t : tensor<4xf32>) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  %1 = linalg.map ins(%t : tensor<4xf32>) outs(%t : tensor<4xf32>) (%x: f32, %old: f32) {
    vector.print %x : f32
    linalg.yield %x : f32
  }
  return
}

func.func @casts(%t: tensor<2x3xf32>, %m: memref<4xf32>, %vague: memref<?xf32>) -> tensor<?x?xf32> {
  %forgets = memref.cast %m : memref<4xf32> to memref<?xf32, strided<[?], offset: ?>>
  %learns = memref.cast %vague : memref<?xf32> to memref<4xf32>
  linalg.abs ins(%forgets : memref<?xf32, strided<[?], offset: ?>>) outs(%learns : memref<4xf32>)
  %0 = tensor.cast %t : tensor<2x3xf32> to tensor<?x?xf32>
  %1 = linalg.exp ins(%0 : tensor<?x?xf32>) outs(%0 : tensor<?x?xf32>) -> tensor<?x?xf32>
  %2 = linalg.log ins(%1 : tensor<?x?xf32>) outs(%1 : tensor<?x?xf32>) -> tensor<?x?xf32>
  return %2 : tensor<?x?xf32>
}

// Without its casts neither op would verify.
func.func @needed_casts(%two: memref<2xf32>, %three: memref<3xf32>, %vague: memref<?xf32>) {
  %0 = memref.cast %two : memref<2xf32> to memref<?xf32>
  %1 = memref.cast %three : memref<3xf32> to memref<?xf32>
  linalg.abs ins(%0 : memref<?xf32>) outs(%1 : memref<?xf32>)
  linalg.map { math.exp } ins(%0 : memref<?xf32>) outs(%vague : memref<?xf32>)
  return
}

func.func @reshaped_fill(%x: f32, %t: tensor<?x4xf32>, %n: index) -> tensor<?x2xf32> {
  %0 = linalg.fill ins(%x : f32) outs(%t : tensor<?x4xf32>) -> tensor<?x4xf32>
  %1 = tensor.collapse_shape %0 [[0, 1]] : tensor<?x4xf32> into tensor<?xf32>
  %2 = tensor.expand_shape %1 [[0, 1]] output_shape [%n, 2] : tensor<?xf32> into tensor<?x2xf32>
  return %2 : tensor<?x2xf32>
}

// The first two do nothing.
func.func @onto_itself(%m: memref<2x2xf32>, %other: memref<2x2xf32>) {
  %cast = memref.cast %m : memref<2x2xf32> to memref<?x?xf32>
  linalg.copy ins(%cast : memref<?x?xf32>) outs(%m : memref<2x2xf32>)
  linalg.generic {indexing_maps = [#flipped, #flipped], iterator_types = ["parallel", "parallel"]} ins(%m : memref<2x2xf32>) outs(%m : memref<2x2xf32>) {
  ^bb0(%x: f32, %old: f32):
    linalg.yield %x : f32
  }
  linalg.generic {indexing_maps = [#same, #flipped], iterator_types = ["parallel", "parallel"]} ins(%m : memref<2x2xf32>) outs(%m : memref<2x2xf32>) {
  ^bb0(%x: f32, %old: f32):
    linalg.yield %x : f32
  }
  linalg.copy ins(%m : memref<2x2xf32>) outs(%other : memref<2x2xf32>)
  return
}
