func.func @matmul(%a: tensor<2x3xf16>, %b: tensor<3x4xf16>, %c: tensor<2x4xf32>) {
  %0 = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>}
      ins(%a, %b : tensor<2x3xf16>, tensor<3x4xf16>) outs(%c : tensor<2x4xf32>) -> tensor<2x4xf32>
  return
}

func.func @batch_matmul(%a: tensor<2x3x4xi8>, %b: tensor<2x4x5xi8>, %c: tensor<2x3x5xi32>) {
  %0 = linalg.batch_matmul
      ins(%a, %b : tensor<2x3x4xi8>, tensor<2x4x5xi8>) outs(%c : tensor<2x3x5xi32>) -> tensor<2x3x5xi32>
  return
}

func.func @batch_reduce_matmul(%a: tensor<2x3x4xf16>, %b: tensor<2x4x5xf16>, %c: tensor<3x5xf32>) {
  %0 = linalg.batch_reduce_matmul {cast = #linalg.type_fn<cast_unsigned>}
      ins(%a, %b : tensor<2x3x4xf16>, tensor<2x4x5xf16>) outs(%c : tensor<3x5xf32>) -> tensor<3x5xf32>
  return
}

func.func @quantized_matmul(%a: tensor<2x3xi8>, %b: tensor<3x4xi8>, %azp: i32, %bzp: i32, %c: tensor<2x4xi32>) {
  %0 = linalg.quantized_matmul
      ins(%a, %b, %azp, %bzp : tensor<2x3xi8>, tensor<3x4xi8>, i32, i32) outs(%c : tensor<2x4xi32>) -> tensor<2x4xi32>
  return
}

func.func @quantized_batch_matmul(%a: tensor<2x3x4xi8>, %b: tensor<2x4x5xi8>, %azp: i32, %bzp: i32, %c: tensor<2x3x5xi32>) {
  %0 = linalg.quantized_batch_matmul
      ins(%a, %b, %azp, %bzp : tensor<2x3x4xi8>, tensor<2x4x5xi8>, i32, i32) outs(%c : tensor<2x3x5xi32>) -> tensor<2x3x5xi32>
  return
}

func.func @mmt4d(%lhs: tensor<2x3x4x5xi8>, %rhs: tensor<6x3x7x5xi8>, %accum: tensor<2x6x4x7xi32>) {
  %0 = linalg.mmt4d
      ins(%lhs, %rhs : tensor<2x3x4x5xi8>, tensor<6x3x7x5xi8>) outs(%accum : tensor<2x6x4x7xi32>) -> tensor<2x6x4x7xi32>
  return
}

func.func @batch_mmt4d(%lhs: tensor<2x3x4x5x6xf16>, %rhs: tensor<2x7x4x8x6xf16>, %accum: tensor<2x3x7x5x8xf32>) {
  %0 = linalg.batch_mmt4d
      ins(%lhs, %rhs : tensor<2x3x4x5x6xf16>, tensor<2x7x4x8x6xf16>) outs(%accum : tensor<2x3x7x5x8xf32>) -> tensor<2x3x7x5x8xf32>
  return
}

func.func @matvec(%a: tensor<2x3xi8>, %y: tensor<3xi8>, %x: tensor<2xi32>) {
  %0 = linalg.matvec ins(%a, %y : tensor<2x3xi8>, tensor<3xi8>) outs(%x : tensor<2xi32>) -> tensor<2xi32>
  return
}

func.func @vecmat(%y: tensor<2xf16>, %a: tensor<2x3xf16>, %x: tensor<3xf32>) {
  %0 = linalg.vecmat ins(%y, %a : tensor<2xf16>, tensor<2x3xf16>) outs(%x : tensor<3xf32>) -> tensor<3xf32>
  return
}

func.func @batch_matvec(%a: tensor<2x3x4xi8>, %b: tensor<2x4xi8>, %c: tensor<2x3xi32>) {
  %0 = linalg.batch_matvec
      ins(%a, %b : tensor<2x3x4xi8>, tensor<2x4xi8>) outs(%c : tensor<2x3xi32>) -> tensor<2x3xi32>
  return
}

func.func @batch_vecmat(%a: tensor<2x3xf16>, %b: tensor<2x3x4xf16>, %c: tensor<2x4xf32>) {
  %0 = linalg.batch_vecmat
      ins(%a, %b : tensor<2x3xf16>, tensor<2x3x4xf16>) outs(%c : tensor<2x4xf32>) -> tensor<2x4xf32>
  return
}

func.func @dot(%a: tensor<2xi8>, %b: tensor<2xi8>, %c: tensor<i32>) {
  %0 = linalg.dot ins(%a, %b : tensor<2xi8>, tensor<2xi8>) outs(%c : tensor<i32>) -> tensor<i32>
  return
}

// -----

func.func @matmul(%a: memref<2x2xf16>, %b: memref<3x4xf16>, %c: memref<2x4xf32>) {
  // expected-error @below {{dimension 0 (K) of input 'B' has size 3, but dimension 1 (K) of input 'A' has size 2, and loop 'k' runs over both}}
  linalg.matmul ins(%a, %b : memref<2x2xf16>, memref<3x4xf16>) outs(%c : memref<2x4xf32>)
  return
}

// -----

func.func @batch_matmul(%a: memref<2x2x4xf16>, %b: memref<2x4x5xf16>, %c: memref<2x3x5xf32>) {
  // expected-error @below {{dimension 1 (M) of output 'C' has size 3, but dimension 1 (M) of input 'A' has size 2, and loop 'm' runs over both}}
  linalg.batch_matmul ins(%a, %b : memref<2x2x4xf16>, memref<2x4x5xf16>) outs(%c : memref<2x3x5xf32>)
  return
}

// -----

func.func @batch_reduce_matmul(%a: memref<2x3x4x2xf16>, %b: memref<2x4x5xf16>, %c: memref<3x5xf32>) {
  // expected-error @below {{input 'A' must have rank 3, but is memref<2x3x4x2xf16>}}
  linalg.batch_reduce_matmul ins(%a, %b : memref<2x3x4x2xf16>, memref<2x4x5xf16>) outs(%c : memref<3x5xf32>)
  return
}

// -----

func.func @quantized_matmul(%a: memref<2x2xi8>, %b: memref<3x4xi8>, %azp: i32, %bzp: i32, %c: memref<2x4xi32>) {
  // expected-error @below {{dimension 0 (K) of input 'B' has size 3, but dimension 1 (K) of input 'A' has size 2, and loop 'k' runs over both}}
  linalg.quantized_matmul
      ins(%a, %b, %azp, %bzp : memref<2x2xi8>, memref<3x4xi8>, i32, i32) outs(%c : memref<2x4xi32>)
  return
}

// -----

func.func @quantized_batch_matmul(%a: memref<2x2x4xi8>, %b: memref<2x4x5xi8>, %azp: i32, %bzp: i32, %c: memref<2x3x5xi32>) {
  // expected-error @below {{dimension 1 (M) of output 'C' has size 3, but dimension 1 (M) of input 'A' has size 2, and loop 'm' runs over both}}
  linalg.quantized_batch_matmul
      ins(%a, %b, %azp, %bzp : memref<2x2x4xi8>, memref<2x4x5xi8>, i32, i32) outs(%c : memref<2x3x5xi32>)
  return
}

// -----

func.func @mmt4d(%lhs: memref<2x3x4x5x2xf16>, %rhs: memref<6x3x7x5xf16>, %accum: memref<2x6x4x7xf32>) {
  // expected-error @below {{input 'lhs' must have rank 4, but is memref<2x3x4x5x2xf16>}}
  linalg.mmt4d ins(%lhs, %rhs : memref<2x3x4x5x2xf16>, memref<6x3x7x5xf16>) outs(%accum : memref<2x6x4x7xf32>)
  return
}

// -----

func.func @batch_mmt4d(%lhs: memref<2x3x4x5x5xf16>, %rhs: memref<2x7x4x8x6xf16>, %accum: memref<2x3x7x5x8xf32>) {
  // expected-error @below {{dimension 4 (K0) of input 'rhs' has size 6, but dimension 4 (K0) of input 'lhs' has size 5, and loop 'k0' runs over both}}
  linalg.batch_mmt4d
      ins(%lhs, %rhs : memref<2x3x4x5x5xf16>, memref<2x7x4x8x6xf16>) outs(%accum : memref<2x3x7x5x8xf32>)
  return
}

// -----

func.func @matvec(%a: memref<2x2xf16>, %y: memref<3xf16>, %x: memref<2xf32>) {
  // expected-error @below {{dimension 0 (N) of input 'y' has size 3, but dimension 1 (N) of input 'A' has size 2, and loop 'n' runs over both}}
  linalg.matvec ins(%a, %y : memref<2x2xf16>, memref<3xf16>) outs(%x : memref<2xf32>)
  return
}

// -----

func.func @vecmat(%y: memref<2x2xf16>, %a: memref<2x3xf16>, %x: memref<3xf32>) {
  // expected-error @below {{input 'y' must have rank 1, but is memref<2x2xf16>}}
  linalg.vecmat ins(%y, %a : memref<2x2xf16>, memref<2x3xf16>) outs(%x : memref<3xf32>)
  return
}

// -----

func.func @batch_matvec(%a: memref<2x3x3xf16>, %b: memref<2x4xf16>, %c: memref<2x3xf32>) {
  // expected-error @below {{dimension 1 (K) of input 'B' has size 4, but dimension 2 (K) of input 'A' has size 3, and loop 'k' runs over both}}
  linalg.batch_matvec ins(%a, %b : memref<2x3x3xf16>, memref<2x4xf16>) outs(%c : memref<2x3xf32>)
  return
}

// -----

func.func @batch_vecmat(%a: memref<2x2xf16>, %b: memref<2x3x4xf16>, %c: memref<2x4xf32>) {
  // expected-error @below {{dimension 1 (K) of input 'B' has size 3, but dimension 1 (K) of input 'A' has size 2, and loop 'k' runs over both}}
  linalg.batch_vecmat ins(%a, %b : memref<2x2xf16>, memref<2x3x4xf16>) outs(%c : memref<2x4xf32>)
  return
}

// -----

func.func @dot(%a: memref<2x2xf16>, %b: memref<2xf16>, %c: memref<f32>) {
  // expected-error @below {{input 'A' must have rank 1, but is memref<2x2xf16>}}
  linalg.dot ins(%a, %b : memref<2x2xf16>, memref<2xf16>) outs(%c : memref<f32>)
  return
}
