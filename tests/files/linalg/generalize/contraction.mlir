// FLAGS: --linalg-generalize-named-ops --mlir-print-local-scope

func.func @matmul(%a: memref<2x3xi8>, %b: memref<3x4xi8>, %c: memref<2x4xi32>) {
  linalg.matmul {cast = #linalg.type_fn<cast_unsigned>}
      ins(%a, %b : memref<2x3xi8>, memref<3x4xi8>) outs(%c : memref<2x4xi32>)
  return
}

func.func @batch_matmul(%a: memref<2x3x4xf16>, %b: memref<2x4x5xf16>, %c: memref<2x3x5xf32>) {
  linalg.batch_matmul {cast = #linalg.type_fn<cast_unsigned>}
      ins(%a, %b : memref<2x3x4xf16>, memref<2x4x5xf16>) outs(%c : memref<2x3x5xf32>)
  return
}

func.func @batch_reduce_matmul(%a: memref<2x3x4xi8>, %b: memref<2x4x5xi8>, %c: memref<3x5xi32>) {
  linalg.batch_reduce_matmul {cast = #linalg.type_fn<cast_unsigned>}
      ins(%a, %b : memref<2x3x4xi8>, memref<2x4x5xi8>) outs(%c : memref<3x5xi32>)
  return
}

func.func @quantized_matmul(%a: memref<2x3xi8>, %b: memref<3x4xi8>, %azp: i32, %bzp: i32, %c: memref<2x4xi32>) {
  linalg.quantized_matmul
      ins(%a, %b, %azp, %bzp : memref<2x3xi8>, memref<3x4xi8>, i32, i32) outs(%c : memref<2x4xi32>)
  return
}

func.func @quantized_batch_matmul(%a: memref<2x3x4xi8>, %b: memref<2x4x5xi8>, %azp: i32, %bzp: i32, %c: memref<2x3x5xi32>) {
  linalg.quantized_batch_matmul
      ins(%a, %b, %azp, %bzp : memref<2x3x4xi8>, memref<2x4x5xi8>, i32, i32) outs(%c : memref<2x3x5xi32>)
  return
}

func.func @mmt4d(%lhs: memref<2x3x4x5xf16>, %rhs: memref<6x3x7x5xf16>, %accum: memref<2x6x4x7xf32>) {
  linalg.mmt4d ins(%lhs, %rhs : memref<2x3x4x5xf16>, memref<6x3x7x5xf16>) outs(%accum : memref<2x6x4x7xf32>)
  return
}

func.func @batch_mmt4d(%lhs: memref<2x3x4x5x6xi8>, %rhs: memref<2x7x4x8x6xi8>, %accum: memref<2x3x7x5x8xi32>) {
  linalg.batch_mmt4d
      ins(%lhs, %rhs : memref<2x3x4x5x6xi8>, memref<2x7x4x8x6xi8>) outs(%accum : memref<2x3x7x5x8xi32>)
  return
}

func.func @matvec(%a: memref<2x3xf16>, %y: memref<3xf16>, %x: memref<2xf32>) {
  linalg.matvec ins(%a, %y : memref<2x3xf16>, memref<3xf16>) outs(%x : memref<2xf32>)
  return
}

func.func @vecmat(%y: memref<2xi8>, %a: memref<2x3xi8>, %x: memref<3xi32>) {
  linalg.vecmat ins(%y, %a : memref<2xi8>, memref<2x3xi8>) outs(%x : memref<3xi32>)
  return
}

func.func @batch_matvec(%a: memref<2x3x4xf16>, %b: memref<2x4xf16>, %c: memref<2x3xf32>) {
  linalg.batch_matvec ins(%a, %b : memref<2x3x4xf16>, memref<2x4xf16>) outs(%c : memref<2x3xf32>)
  return
}

func.func @batch_vecmat(%a: memref<2x3xi8>, %b: memref<2x3x4xi8>, %c: memref<2x4xi32>) {
  linalg.batch_vecmat ins(%a, %b : memref<2x3xi8>, memref<2x3x4xi8>) outs(%c : memref<2x4xi32>)
  return
}

func.func @dot(%a: memref<2xf16>, %b: memref<2xf16>, %c: memref<f32>) {
  linalg.dot ins(%a, %b : memref<2xf16>, memref<2xf16>) outs(%c : memref<f32>)
  return
}
