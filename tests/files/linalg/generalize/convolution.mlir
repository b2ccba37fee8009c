// FLAGS: --linalg-generalize-named-ops --mlir-print-local-scope

func.func @conv_1d(%i: memref<4xi8>, %k: memref<3xi8>, %o: memref<2xi32>) {
  linalg.conv_1d ins(%i, %k : memref<4xi8>, memref<3xi8>) outs(%o : memref<2xi32>)
  return
}

func.func @conv_2d(%i: memref<4x8xf16>, %k: memref<3x5xf16>, %o: memref<2x4xf32>) {
  linalg.conv_2d ins(%i, %k : memref<4x8xf16>, memref<3x5xf16>) outs(%o : memref<2x4xf32>)
  return
}

func.func @conv_3d(%i: memref<4x8x12xi8>, %k: memref<3x5x7xi8>, %o: memref<2x4x6xi32>) {
  linalg.conv_3d ins(%i, %k : memref<4x8x12xi8>, memref<3x5x7xi8>) outs(%o : memref<2x4x6xi32>)
  return
}

func.func @conv_1d_nwc_wcf(%i: memref<2x14x5xf16>, %k: memref<4x5x6xf16>, %o: memref<2x3x6xf32>) {
  linalg.conv_1d_nwc_wcf {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[3]> : tensor<1xi64>}
      ins(%i, %k : memref<2x14x5xf16>, memref<4x5x6xf16>) outs(%o : memref<2x3x6xf32>)
  return
}

func.func @conv_1d_ncw_fcw(%i: memref<2x3x19xi8>, %k: memref<6x3x5xi8>, %o: memref<2x6x4xi32>) {
  linalg.conv_1d_ncw_fcw {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[3]> : tensor<1xi64>}
      ins(%i, %k : memref<2x3x19xi8>, memref<6x3x5xi8>) outs(%o : memref<2x6x4xi32>)
  return
}

func.func @conv_2d_nhwc_hwcf(%i: memref<2x14x15x7xf16>, %k: memref<4x6x7x8xf16>, %o: memref<2x3x5x8xf32>) {
  linalg.conv_2d_nhwc_hwcf {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[3, 2]> : tensor<2xi64>}
      ins(%i, %k : memref<2x14x15x7xf16>, memref<4x6x7x8xf16>) outs(%o : memref<2x3x5x8xf32>)
  return
}

func.func @conv_2d_nhwc_hwcf_q(%i: memref<2x14x15x7xi8>, %k: memref<4x6x7x8xi8>, %izp: i32, %kzp: i32, %o: memref<2x3x5x8xi32>) {
  linalg.conv_2d_nhwc_hwcf_q {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[3, 2]> : tensor<2xi64>}
      ins(%i, %k, %izp, %kzp : memref<2x14x15x7xi8>, memref<4x6x7x8xi8>, i32, i32) outs(%o : memref<2x3x5x8xi32>)
  return
}

func.func @conv_2d_nhwc_fhwc(%i: memref<2x14x15x7xf16>, %k: memref<8x4x6x7xf16>, %o: memref<2x3x5x8xf32>) {
  linalg.conv_2d_nhwc_fhwc {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[3, 2]> : tensor<2xi64>}
      ins(%i, %k : memref<2x14x15x7xf16>, memref<8x4x6x7xf16>) outs(%o : memref<2x3x5x8xf32>)
  return
}

func.func @conv_2d_nhwc_fhwc_q(%i: memref<2x14x15x7xi8>, %k: memref<8x4x6x7xi8>, %izp: i32, %kzp: i32, %o: memref<2x3x5x8xi32>) {
  linalg.conv_2d_nhwc_fhwc_q {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[3, 2]> : tensor<2xi64>}
      ins(%i, %k, %izp, %kzp : memref<2x14x15x7xi8>, memref<8x4x6x7xi8>, i32, i32) outs(%o : memref<2x3x5x8xi32>)
  return
}

func.func @conv_2d_nchw_fchw(%i: memref<2x3x19x18xf16>, %k: memref<8x3x5x7xf16>, %o: memref<2x8x4x6xf32>) {
  linalg.conv_2d_nchw_fchw {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[3, 2]> : tensor<2xi64>}
      ins(%i, %k : memref<2x3x19x18xf16>, memref<8x3x5x7xf16>) outs(%o : memref<2x8x4x6xf32>)
  return
}

func.func @conv_2d_nchw_fchw_q(%i: memref<2x3x19x18xi8>, %k: memref<8x3x5x7xi8>, %izp: i32, %kzp: i32, %o: memref<2x8x4x6xi32>) {
  linalg.conv_2d_nchw_fchw_q {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[3, 2]> : tensor<2xi64>}
      ins(%i, %k, %izp, %kzp : memref<2x3x19x18xi8>, memref<8x3x5x7xi8>, i32, i32) outs(%o : memref<2x8x4x6xi32>)
  return
}

func.func @conv_2d_ngchw_fgchw(%i: memref<2x3x4x24x21xf16>, %k: memref<9x3x4x6x8xf16>, %o: memref<2x3x9x5x7xf32>) {
  linalg.conv_2d_ngchw_fgchw {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[3, 2]> : tensor<2xi64>}
      ins(%i, %k : memref<2x3x4x24x21xf16>, memref<9x3x4x6x8xf16>) outs(%o : memref<2x3x9x5x7xf32>)
  return
}

func.func @conv_2d_ngchw_gfchw(%i: memref<2x3x4x24x21xi8>, %k: memref<3x9x4x6x8xi8>, %o: memref<2x3x9x5x7xi32>) {
  linalg.conv_2d_ngchw_gfchw {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[3, 2]> : tensor<2xi64>}
      ins(%i, %k : memref<2x3x4x24x21xi8>, memref<3x9x4x6x8xi8>) outs(%o : memref<2x3x9x5x7xi32>)
  return
}

func.func @conv_2d_ngchw_gfchw_q(%i: memref<2x3x4x24x21xi8>, %k: memref<3x9x4x6x8xi8>, %izp: i32, %kzp: i32, %o: memref<2x3x9x5x7xi32>) {
  linalg.conv_2d_ngchw_gfchw_q {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[3, 2]> : tensor<2xi64>}
      ins(%i, %k, %izp, %kzp : memref<2x3x4x24x21xi8>, memref<3x9x4x6x8xi8>, i32, i32) outs(%o : memref<2x3x9x5x7xi32>)
  return
}

func.func @conv_2d_nhwgc_gfhwc(%i: memref<2x14x15x7x8xi8>, %k: memref<7x9x4x6x8xi8>, %o: memref<2x3x5x7x9xi32>) {
  linalg.conv_2d_nhwgc_gfhwc {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[3, 2]> : tensor<2xi64>}
      ins(%i, %k : memref<2x14x15x7x8xi8>, memref<7x9x4x6x8xi8>) outs(%o : memref<2x3x5x7x9xi32>)
  return
}

func.func @conv_2d_nhwgc_gfhwc_q(%i: memref<2x14x15x7x8xi8>, %k: memref<7x9x4x6x8xi8>, %izp: i32, %kzp: i32, %o: memref<2x3x5x7x9xi32>) {
  linalg.conv_2d_nhwgc_gfhwc_q {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[3, 2]> : tensor<2xi64>}
      ins(%i, %k, %izp, %kzp : memref<2x14x15x7x8xi8>, memref<7x9x4x6x8xi8>, i32, i32) outs(%o : memref<2x3x5x7x9xi32>)
  return
}

func.func @conv_3d_ndhwc_dhwcf(%i: memref<2x14x15x26x9xi8>, %k: memref<4x6x8x9x10xi8>, %o: memref<2x3x5x7x10xi32>) {
  linalg.conv_3d_ndhwc_dhwcf {strides = dense<[2, 1, 3]> : tensor<3xi64>, dilations = dense<[3, 2, 1]> : tensor<3xi64>}
      ins(%i, %k : memref<2x14x15x26x9xi8>, memref<4x6x8x9x10xi8>) outs(%o : memref<2x3x5x7x10xi32>)
  return
}

func.func @conv_3d_ndhwc_dhwcf_q(%i: memref<2x14x15x26x9xi8>, %k: memref<4x6x8x9x10xi8>, %izp: i32, %kzp: i32, %o: memref<2x3x5x7x10xi32>) {
  linalg.conv_3d_ndhwc_dhwcf_q {strides = dense<[2, 1, 3]> : tensor<3xi64>, dilations = dense<[3, 2, 1]> : tensor<3xi64>}
      ins(%i, %k, %izp, %kzp : memref<2x14x15x26x9xi8>, memref<4x6x8x9x10xi8>, i32, i32) outs(%o : memref<2x3x5x7x10xi32>)
  return
}

func.func @conv_3d_ncdhw_fcdhw(%i: memref<2x3x19x18x30xi8>, %k: memref<10x3x5x7x9xi8>, %o: memref<2x10x4x6x8xi32>) {
  linalg.conv_3d_ncdhw_fcdhw {strides = dense<[2, 1, 3]> : tensor<3xi64>, dilations = dense<[3, 2, 1]> : tensor<3xi64>}
      ins(%i, %k : memref<2x3x19x18x30xi8>, memref<10x3x5x7x9xi8>) outs(%o : memref<2x10x4x6x8xi32>)
  return
}
