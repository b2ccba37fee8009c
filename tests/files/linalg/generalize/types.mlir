// FLAGS: --linalg-generalize-named-ops --mlir-print-local-scope

func.func @i8_to_i32(%a: memref<4xi8>, %b: memref<4xi32>) {
  linalg.copy ins(%a : memref<4xi8>) outs(%b : memref<4xi32>)
  return
}

func.func @i8_to_i32_unsigned(%a: memref<4xi8>, %b: memref<4xi32>) {
  linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%a : memref<4xi8>) outs(%b : memref<4xi32>)
  return
}

func.func @i1_to_i8(%a: memref<4xi1>, %b: memref<4xi8>) {
  linalg.copy ins(%a : memref<4xi1>) outs(%b : memref<4xi8>)
  return
}

func.func @i64_to_i16(%a: memref<4xi64>, %b: memref<4xi16>) {
  linalg.copy ins(%a : memref<4xi64>) outs(%b : memref<4xi16>)
  return
}

func.func @i8_to_f32(%a: memref<4xi8>, %b: memref<4xf32>) {
  linalg.copy ins(%a : memref<4xi8>) outs(%b : memref<4xf32>)
  return
}

func.func @i8_to_f32_unsigned(%a: memref<4xi8>, %b: memref<4xf32>) {
  linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%a : memref<4xi8>) outs(%b : memref<4xf32>)
  return
}

func.func @f32_to_i8(%a: memref<4xf32>, %b: memref<4xi8>) {
  linalg.copy ins(%a : memref<4xf32>) outs(%b : memref<4xi8>)
  return
}

func.func @f32_to_i8_unsigned(%a: memref<4xf32>, %b: memref<4xi8>) {
  linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%a : memref<4xf32>) outs(%b : memref<4xi8>)
  return
}

func.func @f8E4M3FN_to_bf16(%a: memref<4xf8E4M3FN>, %b: memref<4xbf16>) {
  linalg.copy ins(%a : memref<4xf8E4M3FN>) outs(%b : memref<4xbf16>)
  return
}

func.func @f64_to_f16(%a: memref<4xf64>, %b: memref<4xf16>) {
  linalg.copy ins(%a : memref<4xf64>) outs(%b : memref<4xf16>)
  return
}

func.func @index_to_i32(%a: memref<4xindex>, %b: memref<4xi32>) {
  linalg.copy ins(%a : memref<4xindex>) outs(%b : memref<4xi32>)
  return
}

func.func @ui8_to_ui8(%a: memref<4xui8>, %b: memref<4xui8>) {
  linalg.copy ins(%a : memref<4xui8>) outs(%b : memref<4xui8>)
  return
}

func.func @complex_f32__to_complex_f64(%a: memref<4xcomplex<f32>>, %b: memref<4xcomplex<f64>>) {
  linalg.copy ins(%a : memref<4xcomplex<f32>>) outs(%b : memref<4xcomplex<f64>>)
  return
}

func.func @add_i1(%a: memref<4xi1>, %b: memref<4xi1>, %c: memref<4xi1>) {
  linalg.add ins(%a, %b : memref<4xi1>, memref<4xi1>) outs(%c : memref<4xi1>)
  return
}

func.func @mul_i1(%a: memref<4xi1>, %b: memref<4xi1>, %c: memref<4xi1>) {
  linalg.mul ins(%a, %b : memref<4xi1>, memref<4xi1>) outs(%c : memref<4xi1>)
  return
}

func.func @max_i1(%a: memref<4xi1>, %b: memref<4xi1>, %c: memref<4xi1>) {
  linalg.max ins(%a, %b : memref<4xi1>, memref<4xi1>) outs(%c : memref<4xi1>)
  return
}

func.func @div_i8(%a: memref<4xi8>, %b: memref<4xi8>, %c: memref<4xi8>) {
  linalg.div ins(%a, %b : memref<4xi8>, memref<4xi8>) outs(%c : memref<4xi8>)
  return
}

func.func @min_i8(%a: memref<4xi8>, %b: memref<4xi8>, %c: memref<4xi8>) {
  linalg.min ins(%a, %b : memref<4xi8>, memref<4xi8>) outs(%c : memref<4xi8>)
  return
}

func.func @add_complex_f32(%a: memref<4xcomplex<f32>>, %b: memref<4xcomplex<f32>>, %c: memref<4xcomplex<f32>>) {
  linalg.add ins(%a, %b : memref<4xcomplex<f32>>, memref<4xcomplex<f32>>) outs(%c : memref<4xcomplex<f32>>)
  return
}

func.func @sub_complex_f32(%a: memref<4xcomplex<f32>>, %b: memref<4xcomplex<f32>>, %c: memref<4xcomplex<f32>>) {
  linalg.sub ins(%a, %b : memref<4xcomplex<f32>>, memref<4xcomplex<f32>>) outs(%c : memref<4xcomplex<f32>>)
  return
}

func.func @mul_complex_f32(%a: memref<4xcomplex<f32>>, %b: memref<4xcomplex<f32>>, %c: memref<4xcomplex<f32>>) {
  linalg.mul ins(%a, %b : memref<4xcomplex<f32>>, memref<4xcomplex<f32>>) outs(%c : memref<4xcomplex<f32>>)
  return
}

func.func @div_complex_f32(%a: memref<4xcomplex<f32>>, %b: memref<4xcomplex<f32>>, %c: memref<4xcomplex<f32>>) {
  linalg.div ins(%a, %b : memref<4xcomplex<f32>>, memref<4xcomplex<f32>>) outs(%c : memref<4xcomplex<f32>>)
  return
}

func.func @select_by_lane(%a: memref<4xvector<2xi1>>, %b: memref<4xvector<2xf32>>, %c: memref<4xvector<2xf32>>, %d: memref<4xvector<2xf32>>) {
  linalg.select ins(%a, %b, %c : memref<4xvector<2xi1>>, memref<4xvector<2xf32>>, memref<4xvector<2xf32>>) outs(%d : memref<4xvector<2xf32>>)
  return
}

func.func @scalar_and_rank_zero(%a: f32, %b: memref<f32>, %c: memref<4xf32>) {
  linalg.add ins(%a, %b : f32, memref<f32>) outs(%c : memref<4xf32>)
  return
}

func.func @paths(%a: memref<2x2xi1>, %b: memref<2x2xi1>, %c: memref<2x2xi1>) {
  linalg.matmul ins(%a, %b : memref<2x2xi1>, memref<2x2xi1>) outs(%c : memref<2x2xi1>)
  return
}
