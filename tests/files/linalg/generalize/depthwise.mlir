// FLAGS: --linalg-generalize-named-ops --mlir-print-local-scope

func.func @depthwise_conv_1d_nwc_wc(%i: memref<2x14x5xi8>, %k: memref<4x5xi8>, %o: memref<2x3x5xi32>) {
  linalg.depthwise_conv_1d_nwc_wc {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[3]> : tensor<1xi64>}
      ins(%i, %k : memref<2x14x5xi8>, memref<4x5xi8>) outs(%o : memref<2x3x5xi32>)
  return
}

func.func @depthwise_conv_1d_ncw_cw(%i: memref<2x3x19xf16>, %k: memref<3x5xf16>, %o: memref<2x3x4xf32>) {
  linalg.depthwise_conv_1d_ncw_cw {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[3]> : tensor<1xi64>}
      ins(%i, %k : memref<2x3x19xf16>, memref<3x5xf16>) outs(%o : memref<2x3x4xf32>)
  return
}

func.func @depthwise_conv_1d_nwc_wcm(%i: memref<2x14x5xi8>, %k: memref<4x5x6xi8>, %o: memref<2x3x5x6xi32>) {
  linalg.depthwise_conv_1d_nwc_wcm {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[3]> : tensor<1xi64>}
      ins(%i, %k : memref<2x14x5xi8>, memref<4x5x6xi8>) outs(%o : memref<2x3x5x6xi32>)
  return
}

func.func @depthwise_conv_2d_nhwc_hwc(%i: memref<2x14x15x7xf16>, %k: memref<4x6x7xf16>, %o: memref<2x3x5x7xf32>) {
  linalg.depthwise_conv_2d_nhwc_hwc {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[3, 2]> : tensor<2xi64>}
      ins(%i, %k : memref<2x14x15x7xf16>, memref<4x6x7xf16>) outs(%o : memref<2x3x5x7xf32>)
  return
}

func.func @depthwise_conv_2d_nhwc_hwc_q(%i: memref<2x14x15x7xi8>, %k: memref<4x6x7xi8>, %izp: i32, %kzp: i32, %o: memref<2x3x5x7xi32>) {
  linalg.depthwise_conv_2d_nhwc_hwc_q {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[3, 2]> : tensor<2xi64>}
      ins(%i, %k, %izp, %kzp : memref<2x14x15x7xi8>, memref<4x6x7xi8>, i32, i32) outs(%o : memref<2x3x5x7xi32>)
  return
}

func.func @depthwise_conv_2d_nchw_chw(%i: memref<2x3x19x18xf16>, %k: memref<3x5x7xf16>, %o: memref<2x3x4x6xf32>) {
  linalg.depthwise_conv_2d_nchw_chw {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[3, 2]> : tensor<2xi64>}
      ins(%i, %k : memref<2x3x19x18xf16>, memref<3x5x7xf16>) outs(%o : memref<2x3x4x6xf32>)
  return
}

func.func @depthwise_conv_2d_nhwc_hwcm(%i: memref<2x14x15x7xi8>, %k: memref<4x6x7x8xi8>, %o: memref<2x3x5x7x8xi32>) {
  linalg.depthwise_conv_2d_nhwc_hwcm {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[3, 2]> : tensor<2xi64>}
      ins(%i, %k : memref<2x14x15x7xi8>, memref<4x6x7x8xi8>) outs(%o : memref<2x3x5x7x8xi32>)
  return
}

func.func @depthwise_conv_2d_nhwc_hwcm_q(%i: memref<2x14x15x7xi8>, %k: memref<4x6x7x8xi8>, %izp: i32, %kzp: i32, %o: memref<2x3x5x7x8xi32>) {
  linalg.depthwise_conv_2d_nhwc_hwcm_q {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[3, 2]> : tensor<2xi64>}
      ins(%i, %k, %izp, %kzp : memref<2x14x15x7xi8>, memref<4x6x7x8xi8>, i32, i32) outs(%o : memref<2x3x5x7x8xi32>)
  return
}

func.func @depthwise_conv_3d_ndhwc_dhwc(%i: memref<2x14x15x26x9xi8>, %k: memref<4x6x8x9xi8>, %o: memref<2x3x5x7x9xi32>) {
  linalg.depthwise_conv_3d_ndhwc_dhwc {strides = dense<[2, 1, 3]> : tensor<3xi64>, dilations = dense<[3, 2, 1]> : tensor<3xi64>}
      ins(%i, %k : memref<2x14x15x26x9xi8>, memref<4x6x8x9xi8>) outs(%o : memref<2x3x5x7x9xi32>)
  return
}

func.func @depthwise_conv_3d_ncdhw_cdhw(%i: memref<2x3x19x18x30xf16>, %k: memref<3x5x7x9xf16>, %o: memref<2x3x4x6x8xf32>) {
  linalg.depthwise_conv_3d_ncdhw_cdhw {strides = dense<[2, 1, 3]> : tensor<3xi64>, dilations = dense<[3, 2, 1]> : tensor<3xi64>}
      ins(%i, %k : memref<2x3x19x18x30xf16>, memref<3x5x7x9xf16>) outs(%o : memref<2x3x4x6x8xf32>)
  return
}

func.func @depthwise_conv_3d_ndhwc_dhwcm(%i: memref<2x14x15x26x9xi8>, %k: memref<4x6x8x9x10xi8>, %o: memref<2x3x5x7x9x10xi32>) {
  linalg.depthwise_conv_3d_ndhwc_dhwcm {strides = dense<[2, 1, 3]> : tensor<3xi64>, dilations = dense<[3, 2, 1]> : tensor<3xi64>}
      ins(%i, %k : memref<2x14x15x26x9xi8>, memref<4x6x8x9x10xi8>) outs(%o : memref<2x3x5x7x9x10xi32>)
  return
}
