func.func @pooling_nwc_sum(%i: tensor<2x14x5xf16>, %k: tensor<4xf16>, %o: tensor<2x3x5xf32>) {
  %0 = linalg.pooling_nwc_sum {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[3]> : tensor<1xi64>}
      ins(%i, %k : tensor<2x14x5xf16>, tensor<4xf16>) outs(%o : tensor<2x3x5xf32>) -> tensor<2x3x5xf32>
  return
}

func.func @pooling_nwc_max(%i: tensor<2x6x5xi8>, %k: tensor<4xi8>, %o: tensor<2x3x5xi32>) {
  %0 = linalg.pooling_nwc_max
      ins(%i, %k : tensor<2x6x5xi8>, tensor<4xi8>) outs(%o : tensor<2x3x5xi32>) -> tensor<2x3x5xi32>
  return
}

func.func @pooling_nwc_max_unsigned(%i: tensor<2x14x5xi8>, %k: tensor<4xi8>, %o: tensor<2x3x5xi32>) {
  %0 = linalg.pooling_nwc_max_unsigned {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[3]> : tensor<1xi64>}
      ins(%i, %k : tensor<2x14x5xi8>, tensor<4xi8>) outs(%o : tensor<2x3x5xi32>) -> tensor<2x3x5xi32>
  return
}

func.func @pooling_nwc_min(%i: tensor<2x14x5xi8>, %k: tensor<4xi8>, %o: tensor<2x3x5xi32>) {
  %0 = linalg.pooling_nwc_min {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[3]> : tensor<1xi64>}
      ins(%i, %k : tensor<2x14x5xi8>, tensor<4xi8>) outs(%o : tensor<2x3x5xi32>) -> tensor<2x3x5xi32>
  return
}

func.func @pooling_nwc_min_unsigned(%i: tensor<2x6x5xi8>, %k: tensor<4xi8>, %o: tensor<2x3x5xi32>) {
  %0 = linalg.pooling_nwc_min_unsigned
      ins(%i, %k : tensor<2x6x5xi8>, tensor<4xi8>) outs(%o : tensor<2x3x5xi32>) -> tensor<2x3x5xi32>
  return
}

func.func @pooling_ncw_sum(%i: tensor<2x3x19xi8>, %k: tensor<5xi8>, %o: tensor<2x3x4xi32>) {
  %0 = linalg.pooling_ncw_sum {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[3]> : tensor<1xi64>}
      ins(%i, %k : tensor<2x3x19xi8>, tensor<5xi8>) outs(%o : tensor<2x3x4xi32>) -> tensor<2x3x4xi32>
  return
}

func.func @pooling_ncw_max(%i: tensor<2x3x19xf16>, %k: tensor<5xf16>, %o: tensor<2x3x4xf32>) {
  %0 = linalg.pooling_ncw_max {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[3]> : tensor<1xi64>}
      ins(%i, %k : tensor<2x3x19xf16>, tensor<5xf16>) outs(%o : tensor<2x3x4xf32>) -> tensor<2x3x4xf32>
  return
}

func.func @pooling_nhwc_sum(%i: tensor<2x6x10x7xi8>, %k: tensor<4x6xi8>, %o: tensor<2x3x5x7xi32>) {
  %0 = linalg.pooling_nhwc_sum
      ins(%i, %k : tensor<2x6x10x7xi8>, tensor<4x6xi8>) outs(%o : tensor<2x3x5x7xi32>) -> tensor<2x3x5x7xi32>
  return
}

func.func @pooling_nhwc_max(%i: tensor<2x14x15x7xf16>, %k: tensor<4x6xf16>, %o: tensor<2x3x5x7xf32>) {
  %0 = linalg.pooling_nhwc_max {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[3, 2]> : tensor<2xi64>}
      ins(%i, %k : tensor<2x14x15x7xf16>, tensor<4x6xf16>) outs(%o : tensor<2x3x5x7xf32>) -> tensor<2x3x5x7xf32>
  return
}

func.func @pooling_nhwc_max_unsigned(%i: tensor<2x14x15x7xi8>, %k: tensor<4x6xi8>, %o: tensor<2x3x5x7xi32>) {
  %0 = linalg.pooling_nhwc_max_unsigned {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[3, 2]> : tensor<2xi64>}
      ins(%i, %k : tensor<2x14x15x7xi8>, tensor<4x6xi8>) outs(%o : tensor<2x3x5x7xi32>) -> tensor<2x3x5x7xi32>
  return
}

func.func @pooling_nhwc_min(%i: tensor<2x6x10x7xf16>, %k: tensor<4x6xf16>, %o: tensor<2x3x5x7xf32>) {
  %0 = linalg.pooling_nhwc_min
      ins(%i, %k : tensor<2x6x10x7xf16>, tensor<4x6xf16>) outs(%o : tensor<2x3x5x7xf32>) -> tensor<2x3x5x7xf32>
  return
}

func.func @pooling_nhwc_min_unsigned(%i: tensor<2x14x15x7xi8>, %k: tensor<4x6xi8>, %o: tensor<2x3x5x7xi32>) {
  %0 = linalg.pooling_nhwc_min_unsigned {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[3, 2]> : tensor<2xi64>}
      ins(%i, %k : tensor<2x14x15x7xi8>, tensor<4x6xi8>) outs(%o : tensor<2x3x5x7xi32>) -> tensor<2x3x5x7xi32>
  return
}

func.func @pooling_nchw_sum(%i: tensor<2x3x19x18xf16>, %k: tensor<5x7xf16>, %o: tensor<2x3x4x6xf32>) {
  %0 = linalg.pooling_nchw_sum {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[3, 2]> : tensor<2xi64>}
      ins(%i, %k : tensor<2x3x19x18xf16>, tensor<5x7xf16>) outs(%o : tensor<2x3x4x6xf32>) -> tensor<2x3x4x6xf32>
  return
}

func.func @pooling_nchw_max(%i: tensor<2x3x8x12xi8>, %k: tensor<5x7xi8>, %o: tensor<2x3x4x6xi32>) {
  %0 = linalg.pooling_nchw_max
      ins(%i, %k : tensor<2x3x8x12xi8>, tensor<5x7xi8>) outs(%o : tensor<2x3x4x6xi32>) -> tensor<2x3x4x6xi32>
  return
}

func.func @pooling_ndhwc_sum(%i: tensor<2x14x15x26x9xf16>, %k: tensor<4x6x8xf16>, %o: tensor<2x3x5x7x9xf32>) {
  %0 = linalg.pooling_ndhwc_sum {strides = dense<[2, 1, 3]> : tensor<3xi64>, dilations = dense<[3, 2, 1]> : tensor<3xi64>}
      ins(%i, %k : tensor<2x14x15x26x9xf16>, tensor<4x6x8xf16>) outs(%o : tensor<2x3x5x7x9xf32>) -> tensor<2x3x5x7x9xf32>
  return
}

func.func @pooling_ndhwc_max(%i: tensor<2x14x15x26x9xi8>, %k: tensor<4x6x8xi8>, %o: tensor<2x3x5x7x9xi32>) {
  %0 = linalg.pooling_ndhwc_max {strides = dense<[2, 1, 3]> : tensor<3xi64>, dilations = dense<[3, 2, 1]> : tensor<3xi64>}
      ins(%i, %k : tensor<2x14x15x26x9xi8>, tensor<4x6x8xi8>) outs(%o : tensor<2x3x5x7x9xi32>) -> tensor<2x3x5x7x9xi32>
  return
}

func.func @pooling_ndhwc_min(%i: tensor<2x6x10x14x9xf16>, %k: tensor<4x6x8xf16>, %o: tensor<2x3x5x7x9xf32>) {
  %0 = linalg.pooling_ndhwc_min
      ins(%i, %k : tensor<2x6x10x14x9xf16>, tensor<4x6x8xf16>) outs(%o : tensor<2x3x5x7x9xf32>) -> tensor<2x3x5x7x9xf32>
  return
}

// -----

func.func @pooling_nwc_sum(%i: memref<2x6x4xf16>, %k: memref<4xf16>, %o: memref<2x3x5xf32>) {
  // expected-error @below {{dimension 2 (C) of output 'O' has size 5, but dimension 2 (C) of input 'I' has size 4, and loop 'c' runs over both}}
  linalg.pooling_nwc_sum ins(%i, %k : memref<2x6x4xf16>, memref<4xf16>) outs(%o : memref<2x3x5xf32>)
  return
}

// -----

func.func @pooling_nwc_max(%i: memref<2x5x5xf16>, %k: memref<4xf16>, %o: memref<2x3x5xf32>) {
  // expected-error @below {{dimension 1 (W) of input 'I' has size 5, but its subscript ow + kw reaches 5}}
  linalg.pooling_nwc_max ins(%i, %k : memref<2x5x5xf16>, memref<4xf16>) outs(%o : memref<2x3x5xf32>)
  return
}

// -----

func.func @pooling_nwc_max_unsigned(%i: memref<2x6x5x2xi8>, %k: memref<4xi8>, %o: memref<2x3x5xi32>) {
  // expected-error @below {{input 'I' must have rank 3, but is memref<2x6x5x2xi8>}}
  linalg.pooling_nwc_max_unsigned ins(%i, %k : memref<2x6x5x2xi8>, memref<4xi8>) outs(%o : memref<2x3x5xi32>)
  return
}

// -----

func.func @pooling_nwc_min(%i: memref<2x6x4xf16>, %k: memref<4xf16>, %o: memref<2x3x5xf32>) {
  // expected-error @below {{dimension 2 (C) of output 'O' has size 5, but dimension 2 (C) of input 'I' has size 4, and loop 'c' runs over both}}
  linalg.pooling_nwc_min ins(%i, %k : memref<2x6x4xf16>, memref<4xf16>) outs(%o : memref<2x3x5xf32>)
  return
}

// -----

func.func @pooling_nwc_min_unsigned(%i: memref<2x5x5xi8>, %k: memref<4xi8>, %o: memref<2x3x5xi32>) {
  // expected-error @below {{dimension 1 (W) of input 'I' has size 5, but its subscript ow + kw reaches 5}}
  linalg.pooling_nwc_min_unsigned ins(%i, %k : memref<2x5x5xi8>, memref<4xi8>) outs(%o : memref<2x3x5xi32>)
  return
}

// -----

func.func @pooling_ncw_sum(%i: memref<2x3x8x2xf16>, %k: memref<5xf16>, %o: memref<2x3x4xf32>) {
  // expected-error @below {{input 'I' must have rank 3, but is memref<2x3x8x2xf16>}}
  linalg.pooling_ncw_sum ins(%i, %k : memref<2x3x8x2xf16>, memref<5xf16>) outs(%o : memref<2x3x4xf32>)
  return
}

// -----

func.func @pooling_ncw_max(%i: memref<2x3x7xf16>, %k: memref<5xf16>, %o: memref<2x3x4xf32>) {
  // expected-error @below {{dimension 2 (W) of input 'I' has size 7, but its subscript ow + kw reaches 7}}
  linalg.pooling_ncw_max ins(%i, %k : memref<2x3x7xf16>, memref<5xf16>) outs(%o : memref<2x3x4xf32>)
  return
}

// -----

func.func @pooling_nhwc_sum(%i: memref<2x6x9x7xf16>, %k: memref<4x6xf16>, %o: memref<2x3x5x7xf32>) {
  // expected-error @below {{dimension 2 (W) of input 'I' has size 9, but its subscript ow + kw reaches 9}}
  linalg.pooling_nhwc_sum ins(%i, %k : memref<2x6x9x7xf16>, memref<4x6xf16>) outs(%o : memref<2x3x5x7xf32>)
  return
}

// -----

func.func @pooling_nhwc_max(%i: memref<2x6x10x7x2xf16>, %k: memref<4x6xf16>, %o: memref<2x3x5x7xf32>) {
  // expected-error @below {{input 'I' must have rank 4, but is memref<2x6x10x7x2xf16>}}
  linalg.pooling_nhwc_max ins(%i, %k : memref<2x6x10x7x2xf16>, memref<4x6xf16>) outs(%o : memref<2x3x5x7xf32>)
  return
}

// -----

func.func @pooling_nhwc_max_unsigned(%i: memref<2x6x10x6xi8>, %k: memref<4x6xi8>, %o: memref<2x3x5x7xi32>) {
  // expected-error @below {{dimension 3 (C) of output 'O' has size 7, but dimension 3 (C) of input 'I' has size 6, and loop 'c' runs over both}}
  linalg.pooling_nhwc_max_unsigned
      ins(%i, %k : memref<2x6x10x6xi8>, memref<4x6xi8>) outs(%o : memref<2x3x5x7xi32>)
  return
}

// -----

func.func @pooling_nhwc_min(%i: memref<2x6x9x7xf16>, %k: memref<4x6xf16>, %o: memref<2x3x5x7xf32>) {
  // expected-error @below {{dimension 2 (W) of input 'I' has size 9, but its subscript ow + kw reaches 9}}
  linalg.pooling_nhwc_min ins(%i, %k : memref<2x6x9x7xf16>, memref<4x6xf16>) outs(%o : memref<2x3x5x7xf32>)
  return
}

// -----

func.func @pooling_nhwc_min_unsigned(%i: memref<2x6x10x7x2xi8>, %k: memref<4x6xi8>, %o: memref<2x3x5x7xi32>) {
  // expected-error @below {{input 'I' must have rank 4, but is memref<2x6x10x7x2xi8>}}
  linalg.pooling_nhwc_min_unsigned
      ins(%i, %k : memref<2x6x10x7x2xi8>, memref<4x6xi8>) outs(%o : memref<2x3x5x7xi32>)
  return
}

// -----

func.func @pooling_nchw_sum(%i: memref<2x3x8x11xf16>, %k: memref<5x7xf16>, %o: memref<2x3x4x6xf32>) {
  // expected-error @below {{dimension 3 (W) of input 'I' has size 11, but its subscript ow + kw reaches 11}}
  linalg.pooling_nchw_sum ins(%i, %k : memref<2x3x8x11xf16>, memref<5x7xf16>) outs(%o : memref<2x3x4x6xf32>)
  return
}

// -----

func.func @pooling_nchw_max(%i: memref<2x3x7x12xf16>, %k: memref<5x7xf16>, %o: memref<2x3x4x6xf32>) {
  // expected-error @below {{dimension 2 (H) of input 'I' has size 7, but its subscript oh + kh reaches 7}}
  linalg.pooling_nchw_max ins(%i, %k : memref<2x3x7x12xf16>, memref<5x7xf16>) outs(%o : memref<2x3x4x6xf32>)
  return
}

// -----

func.func @pooling_ndhwc_sum(%i: memref<2x6x10x14x9x2xf16>, %k: memref<4x6x8xf16>, %o: memref<2x3x5x7x9xf32>) {
  // expected-error @below {{input 'I' must have rank 5, but is memref<2x6x10x14x9x2xf16>}}
  linalg.pooling_ndhwc_sum
      ins(%i, %k : memref<2x6x10x14x9x2xf16>, memref<4x6x8xf16>) outs(%o : memref<2x3x5x7x9xf32>)
  return
}

// -----

func.func @pooling_ndhwc_max(%i: memref<2x6x10x14x8xf16>, %k: memref<4x6x8xf16>, %o: memref<2x3x5x7x9xf32>) {
  // expected-error @below {{dimension 4 (C) of output 'O' has size 9, but dimension 4 (C) of input 'I' has size 8, and loop 'c' runs over both}}
  linalg.pooling_ndhwc_max
      ins(%i, %k : memref<2x6x10x14x8xf16>, memref<4x6x8xf16>) outs(%o : memref<2x3x5x7x9xf32>)
  return
}

// -----

func.func @pooling_ndhwc_min(%i: memref<2x6x9x14x9xf16>, %k: memref<4x6x8xf16>, %o: memref<2x3x5x7x9xf32>) {
  // expected-error @below {{dimension 2 (H) of input 'I' has size 9, but its subscript oh + kh reaches 9}}
  linalg.pooling_ndhwc_min
      ins(%i, %k : memref<2x6x9x14x9xf16>, memref<4x6x8xf16>) outs(%o : memref<2x3x5x7x9xf32>)
  return
}
