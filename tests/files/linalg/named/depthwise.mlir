func.func @depthwise_conv_1d_nwc_wc(%i: tensor<2x14x5xf16>, %k: tensor<4x5xf16>, %o: tensor<2x3x5xf32>) {
  %0 = linalg.depthwise_conv_1d_nwc_wc {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[3]> : tensor<1xi64>}
      ins(%i, %k : tensor<2x14x5xf16>, tensor<4x5xf16>) outs(%o : tensor<2x3x5xf32>) -> tensor<2x3x5xf32>
  return
}

func.func @depthwise_conv_1d_ncw_cw(%i: tensor<2x3x8xi8>, %k: tensor<3x5xi8>, %o: tensor<2x3x4xi32>) {
  %0 = linalg.depthwise_conv_1d_ncw_cw
      ins(%i, %k : tensor<2x3x8xi8>, tensor<3x5xi8>) outs(%o : tensor<2x3x4xi32>) -> tensor<2x3x4xi32>
  return
}

func.func @depthwise_conv_1d_nwc_wcm(%i: tensor<2x14x5xf16>, %k: tensor<4x5x6xf16>, %o: tensor<2x3x5x6xf32>) {
  %0 = linalg.depthwise_conv_1d_nwc_wcm {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[3]> : tensor<1xi64>}
      ins(%i, %k : tensor<2x14x5xf16>, tensor<4x5x6xf16>) outs(%o : tensor<2x3x5x6xf32>) -> tensor<2x3x5x6xf32>
  return
}

func.func @depthwise_conv_2d_nhwc_hwc(%i: tensor<2x14x15x7xi8>, %k: tensor<4x6x7xi8>, %o: tensor<2x3x5x7xi32>) {
  %0 = linalg.depthwise_conv_2d_nhwc_hwc {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[3, 2]> : tensor<2xi64>}
      ins(%i, %k : tensor<2x14x15x7xi8>, tensor<4x6x7xi8>) outs(%o : tensor<2x3x5x7xi32>) -> tensor<2x3x5x7xi32>
  return
}

func.func @depthwise_conv_2d_nhwc_hwc_q(%i: tensor<2x6x10x7xi8>, %k: tensor<4x6x7xi8>, %izp: i32, %kzp: i32, %o: tensor<2x3x5x7xi32>) {
  %0 = linalg.depthwise_conv_2d_nhwc_hwc_q
      ins(%i, %k, %izp, %kzp : tensor<2x6x10x7xi8>, tensor<4x6x7xi8>, i32, i32) outs(%o : tensor<2x3x5x7xi32>) -> tensor<2x3x5x7xi32>
  return
}

func.func @depthwise_conv_2d_nchw_chw(%i: tensor<2x3x19x18xi8>, %k: tensor<3x5x7xi8>, %o: tensor<2x3x4x6xi32>) {
  %0 = linalg.depthwise_conv_2d_nchw_chw {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[3, 2]> : tensor<2xi64>}
      ins(%i, %k : tensor<2x3x19x18xi8>, tensor<3x5x7xi8>) outs(%o : tensor<2x3x4x6xi32>) -> tensor<2x3x4x6xi32>
  return
}

func.func @depthwise_conv_2d_nhwc_hwcm(%i: tensor<2x14x15x7xf16>, %k: tensor<4x6x7x8xf16>, %o: tensor<2x3x5x7x8xf32>) {
  %0 = linalg.depthwise_conv_2d_nhwc_hwcm {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[3, 2]> : tensor<2xi64>}
      ins(%i, %k : tensor<2x14x15x7xf16>, tensor<4x6x7x8xf16>) outs(%o : tensor<2x3x5x7x8xf32>) -> tensor<2x3x5x7x8xf32>
  return
}

func.func @depthwise_conv_2d_nhwc_hwcm_q(%i: tensor<2x6x10x7xi8>, %k: tensor<4x6x7x8xi8>, %izp: i32, %kzp: i32, %o: tensor<2x3x5x7x8xi32>) {
  %0 = linalg.depthwise_conv_2d_nhwc_hwcm_q
      ins(%i, %k, %izp, %kzp : tensor<2x6x10x7xi8>, tensor<4x6x7x8xi8>, i32, i32) outs(%o : tensor<2x3x5x7x8xi32>) -> tensor<2x3x5x7x8xi32>
  return
}

func.func @depthwise_conv_3d_ndhwc_dhwc(%i: tensor<2x14x15x26x9xf16>, %k: tensor<4x6x8x9xf16>, %o: tensor<2x3x5x7x9xf32>) {
  %0 = linalg.depthwise_conv_3d_ndhwc_dhwc {strides = dense<[2, 1, 3]> : tensor<3xi64>, dilations = dense<[3, 2, 1]> : tensor<3xi64>}
      ins(%i, %k : tensor<2x14x15x26x9xf16>, tensor<4x6x8x9xf16>) outs(%o : tensor<2x3x5x7x9xf32>) -> tensor<2x3x5x7x9xf32>
  return
}

func.func @depthwise_conv_3d_ncdhw_cdhw(%i: tensor<2x3x19x18x30xi8>, %k: tensor<3x5x7x9xi8>, %o: tensor<2x3x4x6x8xi32>) {
  %0 = linalg.depthwise_conv_3d_ncdhw_cdhw {strides = dense<[2, 1, 3]> : tensor<3xi64>, dilations = dense<[3, 2, 1]> : tensor<3xi64>}
      ins(%i, %k : tensor<2x3x19x18x30xi8>, tensor<3x5x7x9xi8>) outs(%o : tensor<2x3x4x6x8xi32>) -> tensor<2x3x4x6x8xi32>
  return
}

func.func @depthwise_conv_3d_ndhwc_dhwcm(%i: tensor<2x6x10x14x9xf16>, %k: tensor<4x6x8x9x10xf16>, %o: tensor<2x3x5x7x9x10xf32>) {
  %0 = linalg.depthwise_conv_3d_ndhwc_dhwcm
      ins(%i, %k : tensor<2x6x10x14x9xf16>, tensor<4x6x8x9x10xf16>) outs(%o : tensor<2x3x5x7x9x10xf32>) -> tensor<2x3x5x7x9x10xf32>
  return
}

// -----

func.func @depthwise_conv_1d_nwc_wc(%i: memref<2x6x4xf16>, %k: memref<4x5xf16>, %o: memref<2x3x5xf32>) {
  // expected-error @below {{dimension 1 (C) of input 'K' has size 5, but dimension 2 (C) of input 'I' has size 4, and loop 'c' runs over both}}
  linalg.depthwise_conv_1d_nwc_wc ins(%i, %k : memref<2x6x4xf16>, memref<4x5xf16>) outs(%o : memref<2x3x5xf32>)
  return
}

// -----

func.func @depthwise_conv_1d_ncw_cw(%i: memref<2x2x8xf16>, %k: memref<3x5xf16>, %o: memref<2x3x4xf32>) {
  // expected-error @below {{dimension 0 (C) of input 'K' has size 3, but dimension 1 (C) of input 'I' has size 2, and loop 'c' runs over both}}
  linalg.depthwise_conv_1d_ncw_cw ins(%i, %k : memref<2x2x8xf16>, memref<3x5xf16>) outs(%o : memref<2x3x4xf32>)
  return
}

// -----

func.func @depthwise_conv_1d_nwc_wcm(%i: memref<2x6x5x2xf16>, %k: memref<4x5x6xf16>, %o: memref<2x3x5x6xf32>) {
  // expected-error @below {{input 'I' must have rank 3, but is memref<2x6x5x2xf16>}}
  linalg.depthwise_conv_1d_nwc_wcm
      ins(%i, %k : memref<2x6x5x2xf16>, memref<4x5x6xf16>) outs(%o : memref<2x3x5x6xf32>)
  return
}

// -----

func.func @depthwise_conv_2d_nhwc_hwc(%i: memref<2x6x10x6xf16>, %k: memref<4x6x7xf16>, %o: memref<2x3x5x7xf32>) {
  // expected-error @below {{dimension 2 (C) of input 'K' has size 7, but dimension 3 (C) of input 'I' has size 6, and loop 'c' runs over both}}
  linalg.depthwise_conv_2d_nhwc_hwc
      ins(%i, %k : memref<2x6x10x6xf16>, memref<4x6x7xf16>) outs(%o : memref<2x3x5x7xf32>)
  return
}

// -----

func.func @depthwise_conv_2d_nhwc_hwc_q(%i: memref<2x6x9x7xi8>, %k: memref<4x6x7xi8>, %izp: i32, %kzp: i32, %o: memref<2x3x5x7xi32>) {
  // expected-error @below {{dimension 2 (W) of input 'I' has size 9, but its subscript ow + kw reaches 9}}
  linalg.depthwise_conv_2d_nhwc_hwc_q
      ins(%i, %k, %izp, %kzp : memref<2x6x9x7xi8>, memref<4x6x7xi8>, i32, i32) outs(%o : memref<2x3x5x7xi32>)
  return
}

// -----

func.func @depthwise_conv_2d_nchw_chw(%i: memref<2x3x8x12x2xf16>, %k: memref<3x5x7xf16>, %o: memref<2x3x4x6xf32>) {
  // expected-error @below {{input 'I' must have rank 4, but is memref<2x3x8x12x2xf16>}}
  linalg.depthwise_conv_2d_nchw_chw
      ins(%i, %k : memref<2x3x8x12x2xf16>, memref<3x5x7xf16>) outs(%o : memref<2x3x4x6xf32>)
  return
}

// -----

func.func @depthwise_conv_2d_nhwc_hwcm(%i: memref<2x6x10x6xf16>, %k: memref<4x6x7x8xf16>, %o: memref<2x3x5x7x8xf32>) {
  // expected-error @below {{dimension 2 (C) of input 'K' has size 7, but dimension 3 (C) of input 'I' has size 6, and loop 'c' runs over both}}
  linalg.depthwise_conv_2d_nhwc_hwcm
      ins(%i, %k : memref<2x6x10x6xf16>, memref<4x6x7x8xf16>) outs(%o : memref<2x3x5x7x8xf32>)
  return
}

// -----

func.func @depthwise_conv_2d_nhwc_hwcm_q(%i: memref<2x6x9x7xi8>, %k: memref<4x6x7x8xi8>, %izp: i32, %kzp: i32, %o: memref<2x3x5x7x8xi32>) {
  // expected-error @below {{dimension 2 (W) of input 'I' has size 9, but its subscript ow + kw reaches 9}}
  linalg.depthwise_conv_2d_nhwc_hwcm_q
      ins(%i, %k, %izp, %kzp : memref<2x6x9x7xi8>, memref<4x6x7x8xi8>, i32, i32) outs(%o : memref<2x3x5x7x8xi32>)
  return
}

// -----

func.func @depthwise_conv_3d_ndhwc_dhwc(%i: memref<2x6x10x14x9x2xf16>, %k: memref<4x6x8x9xf16>, %o: memref<2x3x5x7x9xf32>) {
  // expected-error @below {{input 'I' must have rank 5, but is memref<2x6x10x14x9x2xf16>}}
  linalg.depthwise_conv_3d_ndhwc_dhwc
      ins(%i, %k : memref<2x6x10x14x9x2xf16>, memref<4x6x8x9xf16>) outs(%o : memref<2x3x5x7x9xf32>)
  return
}

// -----

func.func @depthwise_conv_3d_ncdhw_cdhw(%i: memref<2x3x8x12x15xf16>, %k: memref<3x5x7x9xf16>, %o: memref<2x3x4x6x8xf32>) {
  // expected-error @below {{dimension 4 (W) of input 'I' has size 15, but its subscript ow + kw reaches 15}}
  linalg.depthwise_conv_3d_ncdhw_cdhw
      ins(%i, %k : memref<2x3x8x12x15xf16>, memref<3x5x7x9xf16>) outs(%o : memref<2x3x4x6x8xf32>)
  return
}

// -----

func.func @depthwise_conv_3d_ndhwc_dhwcm(%i: memref<2x6x9x14x9xf16>, %k: memref<4x6x8x9x10xf16>, %o: memref<2x3x5x7x9x10xf32>) {
  // expected-error @below {{dimension 2 (H) of input 'I' has size 9, but its subscript oh + kh reaches 9}}
  linalg.depthwise_conv_3d_ndhwc_dhwcm
      ins(%i, %k : memref<2x6x9x14x9xf16>, memref<4x6x8x9x10xf16>) outs(%o : memref<2x3x5x7x9x10xf32>)
  return
}
