func.func @all_dynamic(%a: memref<?x?x?xf32>, %b: memref<?x?x?xf32>, %c: memref<?x?x?xf32>) {
  linalg.conv_1d_nwc_wcf ins(%a, %b : memref<?x?x?xf32>, memref<?x?x?xf32>) outs(%c : memref<?x?x?xf32>)
  return
}

func.func @longer_input(%a: memref<?x20x2xf32>, %b: memref<3x2x4xf32>, %c: memref<?x8x4xf32>) {
  linalg.conv_1d_nwc_wcf ins(%a, %b : memref<?x20x2xf32>, memref<3x2x4xf32>) outs(%c : memref<?x8x4xf32>)
  return
}

func.func @window_just_fits(%a: memref<1x3x2xf32>, %b: memref<3x2x4xf32>, %c: memref<1x?x4xf32>) {
  linalg.conv_1d_nwc_wcf ins(%a, %b : memref<1x3x2xf32>, memref<3x2x4xf32>) outs(%c : memref<1x?x4xf32>)
  return
}

func.func @compatible(%a: memref<2x?xf32>, %b: memref<3x4xf32>, %c: memref<?x4xf32>) {
  linalg.matmul ins(%a, %b : memref<2x?xf32>, memref<3x4xf32>) outs(%c : memref<?x4xf32>)
  return
}

// -----

func.func @static_extents(%a: memref<5xf32>, %b: memref<4xf32>) {
  // expected-error @below {{dimension 0 of output #0 has size 4, but dimension 0 of input #0 has size 5, and loop 'd0' runs over both}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : memref<5xf32>) outs(%b : memref<4xf32>) {
  ^bb0(%x0: f32, %x1: f32):
    linalg.yield %x0 : f32
  }
  return
}

// -----

func.func @static_reach(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @below {{dimension 0 of input #0 has size 4, but its subscript d0 + 1 reaches 4}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i + 1)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : memref<4xf32>) outs(%b : memref<4xf32>) {
  ^bb0(%x0: f32, %x1: f32):
    linalg.yield %x0 : f32
  }
  return
}

// -----

func.func @static_below_zero(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @below {{the subscript d0 - 1 in dimension 0 of input #0 reaches -1, which is below zero}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i - 1)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : memref<4xf32>) outs(%b : memref<4xf32>) {
  ^bb0(%x0: f32, %x1: f32):
    linalg.yield %x0 : f32
  }
  return
}

// -----

// STRICTER: MLIR checks no size once one is dynamic.
func.func @extents(%a: memref<?x3xf32>, %b: memref<5x4xf32>, %c: memref<?x4xf32>) {
  // expected-error @below {{dimension 0 (K) of input 'B' has size 5, but dimension 1 (K) of input 'A' has size 3, and loop 'k' runs over both}}
  linalg.matmul ins(%a, %b : memref<?x3xf32>, memref<5x4xf32>) outs(%c : memref<?x4xf32>)
  return
}

// -----

// STRICTER: MLIR checks no size once one is dynamic.
func.func @short_input(%a: memref<?x9x2xf32>, %b: memref<3x2x4xf32>, %c: memref<?x8x4xf32>) {
  // expected-error @below {{dimension 1 (W) of input 'I' has size 9, but its subscript ow + kw reaches 9}}
  linalg.conv_1d_nwc_wcf ins(%a, %b : memref<?x9x2xf32>, memref<3x2x4xf32>) outs(%c : memref<?x8x4xf32>)
  return
}

// -----

// STRICTER: MLIR checks no size once one is dynamic.
func.func @window_past_input(%a: memref<1x2x2xf32>, %b: memref<3x2x4xf32>, %c: memref<1x?x4xf32>) {
  // expected-error @below {{dimension 1 (W) of input 'I' has size 2, but its subscript ow + kw reaches 2}}
  linalg.conv_1d_nwc_wcf ins(%a, %b : memref<1x2x2xf32>, memref<3x2x4xf32>) outs(%c : memref<1x?x4xf32>)
  return
}

// -----

// STRICTER: MLIR checks no size once one is dynamic.
func.func @below_zero(%a: memref<?xf32>, %b: memref<?xf32>) {
  // expected-error @below {{the subscript d0 - 1 in dimension 0 of input #0 reaches -1, which is below zero}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i - 1)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : memref<?xf32>) outs(%b : memref<?xf32>) {
  ^bb0(%x0: f32, %x1: f32):
    linalg.yield %x0 : f32
  }
  return
}

// -----

// STRICTER: MLIR tries only the first and the last iteration.
func.func @other_corner(%a: memref<4xf32>, %b: memref<3x3xf32>) {
  // expected-error @below {{the subscript d0 - d1 in dimension 0 of input #0 reaches -2, which is below zero}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i - j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      ins(%a : memref<4xf32>) outs(%b : memref<3x3xf32>) {
  ^bb0(%x0: f32, %x1: f32):
    linalg.yield %x0 : f32
  }
  return
}

// -----

// STRICTER: MLIR tries only the first and the last iteration.
func.func @inner_peak(%a: memref<3xf32>, %b: memref<5xf32>) {
  // expected-error @below {{dimension 0 of input #0 has size 3, but its subscript d0 mod 4 reaches 3}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i mod 4)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : memref<3xf32>) outs(%b : memref<5xf32>) {
  ^bb0(%x0: f32, %x1: f32):
    linalg.yield %x0 : f32
  }
  return
}

// -----

// STRICTER: MLIR passes over a dimension of size zero.
func.func @into_nothing(%a: memref<0xf32>, %b: memref<4xf32>) {
  // expected-error @below {{dimension 0 of input #0 has size 0, but its subscript d0 floordiv 2 reaches 1}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i floordiv 2)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : memref<0xf32>) outs(%b : memref<4xf32>) {
  ^bb0(%x0: f32, %x1: f32):
    linalg.yield %x0 : f32
  }
  return
}

// -----

// STRICTER: MLIR checks no size once one is dynamic.
func.func @division_by_zero(%a: memref<4xf32>, %b: memref<?xf32>) {
  // expected-error @below {{the subscript d0 floordiv 0 in dimension 0 of input #0 overflows or divides by zero}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i floordiv 0)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : memref<4xf32>) outs(%b : memref<?xf32>) {
  ^bb0(%x0: f32, %x1: f32):
    linalg.yield %x0 : f32
  }
  return
}

// -----

func.func @zero_stride(%a: memref<1x9x2xf32>, %b: memref<3x2x4xf32>, %c: memref<1x7x4xf32>) {
  // expected-error @below {{attribute 'strides' must be positive, but has 0}}
  linalg.conv_1d_nwc_wcf {strides = dense<0> : tensor<1xi64>} ins(%a, %b : memref<1x9x2xf32>, memref<3x2x4xf32>) outs(%c : memref<1x7x4xf32>)
  return
}

// -----

// STRICTER: MLIR checks no size once one is dynamic.
func.func @negative_dilation(%a: memref<?x9x2xf32>, %b: memref<3x2x4xf32>, %c: memref<?x7x4xf32>) {
  // expected-error @below {{attribute 'dilations' must be positive, but has -1}}
  linalg.conv_1d_nwc_wcf {dilations = dense<-1> : tensor<1xi64>} ins(%a, %b : memref<?x9x2xf32>, memref<3x2x4xf32>) outs(%c : memref<?x7x4xf32>)
  return
}

// -----

// STRICTER: MLIR lets the subscript wrap.
func.func @huge_stride(%a: memref<1x9x2xf32>, %b: memref<3x2x4xf32>, %c: memref<1x7x4xf32>) {
  // expected-error @below {{the subscript ow * 9223372036854775807 + kw in dimension 1 (W) of input 'I' overflows or divides by zero}}
  linalg.conv_1d_nwc_wcf {strides = dense<9223372036854775807> : tensor<1xi64>} ins(%a, %b : memref<1x9x2xf32>, memref<3x2x4xf32>) outs(%c : memref<1x7x4xf32>)
  return
}

// -----

func.func @stride_count(%a: memref<1x9x2xf32>, %b: memref<3x2x4xf32>, %c: memref<1x7x4xf32>) {
  // expected-error @below {{attribute 'strides' must be a dense tensor<1xi64>, but is dense<1> : tensor<2xi64>}}
  linalg.conv_1d_nwc_wcf {strides = dense<1> : tensor<2xi64>} ins(%a, %b : memref<1x9x2xf32>, memref<3x2x4xf32>) outs(%c : memref<1x7x4xf32>)
  return
}

// -----

func.func @stride_type(%a: memref<1x9x2xf32>, %b: memref<3x2x4xf32>, %c: memref<1x7x4xf32>) {
  // expected-error @below {{attribute 'strides' must be a dense tensor<1xi64>, but is dense<1> : tensor<1xi32>}}
  linalg.conv_1d_nwc_wcf {strides = dense<1> : tensor<1xi32>} ins(%a, %b : memref<1x9x2xf32>, memref<3x2x4xf32>) outs(%c : memref<1x7x4xf32>)
  return
}
