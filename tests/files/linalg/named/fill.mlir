func.func @fill(%value: f32, %o: tensor<2x3xf32>) {
  %0 = linalg.fill ins(%value : f32) outs(%o : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

func.func @fill_rng_2d(%min: f64, %max: f64, %seed: i32, %o: tensor<2x3xi32>) {
  %0 = linalg.fill_rng_2d ins(%min, %max, %seed : f64, f64, i32) outs(%o : tensor<2x3xi32>) -> tensor<2x3xi32>
  return
}

// -----

func.func @fill(%value: f32, %o: memref<2x3x2xi8>) {
  // expected-error @below {{computes f32 for output 'O', whose elements are i8}}
  linalg.fill ins(%value : f32) outs(%o : memref<2x3x2xi8>)
  return
}

// -----

func.func @fill_rng_2d(%min: f64, %max: f64, %seed: i32, %o: memref<2x3x2xi8>) {
  // expected-error @below {{output 'O' must have rank 2, but is memref<2x3x2xi8>}}
  linalg.fill_rng_2d ins(%min, %max, %seed : f64, f64, i32) outs(%o : memref<2x3x2xi8>)
  return
}
