// A static size, stride or offset that overflows is an error. It neither wraps nor turns dynamic.

func.func @pad(%source: tensor<4xf32>, %zero: f32) {
  // expected-error @below {{that is too large}}
  %0 = tensor.pad %source low[9223372036854775807] high[9223372036854775807] {
  ^bb0(%i: index):
    tensor.yield %zero : f32
  } : tensor<4xf32> to tensor<8xf32>
  return
}

// -----

func.func @concat(%half: tensor<9223372036854775807xf32>) {
  // expected-error @below {{that is too large}}
  %0 = tensor.concat dim(0) %half, %half
    : (tensor<9223372036854775807xf32>, tensor<9223372036854775807xf32>) -> tensor<8xf32>
  return
}

// -----

func.func @collapse(%source: tensor<4294967296x4294967296xf32>) {
  // expected-error @below {{that is too large}}
  %0 = tensor.collapse_shape %source [[0, 1]] : tensor<4294967296x4294967296xf32> into tensor<8xf32>
  return
}

// -----

func.func @strides(%source: memref<2x4294967296x4294967296xf32>, %i: index) {
  // expected-error @below {{that is too large}}
  %0 = memref.subview %source[%i, 0, 0] [1, 1, 2] [1, 1, 1]
    : memref<2x4294967296x4294967296xf32> to memref<2xf32, strided<[1], offset: ?>>
  return
}

// -----

func.func @offset(%source: memref<?x4xf32>) {
  // expected-error @below {{that is too large}}
  %0 = memref.subview %source[4611686018427387904, 0] [1, 4] [1, 1]
    : memref<?x4xf32> to memref<4xf32, strided<[1], offset: ?>>
  return
}

// -----

func.func @expand(%source: memref<8xf32, strided<[4611686018427387904]>>) {
  // expected-error @below {{that is too large}}
  %0 = memref.expand_shape %source [[0, 1]] output_shape [2, 4]
    : memref<8xf32, strided<[4611686018427387904]>> into memref<2x4xf32, strided<[?, 4611686018427387904]>>
  return
}
