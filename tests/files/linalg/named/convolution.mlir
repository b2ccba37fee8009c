func.func @conv_1d(%i: tensor<4xf16>, %k: tensor<3xf16>, %o: tensor<2xf32>) {
  %0 = linalg.conv_1d ins(%i, %k : tensor<4xf16>, tensor<3xf16>) outs(%o : tensor<2xf32>) -> tensor<2xf32>
  return
}

func.func @conv_2d(%i: tensor<4x8xi8>, %k: tensor<3x5xi8>, %o: tensor<2x4xi32>) {
  %0 = linalg.conv_2d
      ins(%i, %k : tensor<4x8xi8>, tensor<3x5xi8>) outs(%o : tensor<2x4xi32>) -> tensor<2x4xi32>
  return
}

func.func @conv_3d(%i: tensor<4x8x12xf16>, %k: tensor<3x5x7xf16>, %o: tensor<2x4x6xf32>) {
  %0 = linalg.conv_3d
      ins(%i, %k : tensor<4x8x12xf16>, tensor<3x5x7xf16>) outs(%o : tensor<2x4x6xf32>) -> tensor<2x4x6xf32>
  return
}

func.func @conv_1d_nwc_wcf(%i: tensor<2x14x5xi8>, %k: tensor<4x5x6xi8>, %o: tensor<2x3x6xi32>) {
  %0 = linalg.conv_1d_nwc_wcf {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[3]> : tensor<1xi64>}
      ins(%i, %k : tensor<2x14x5xi8>, tensor<4x5x6xi8>) outs(%o : tensor<2x3x6xi32>) -> tensor<2x3x6xi32>
  return
}

func.func @conv_1d_ncw_fcw(%i: tensor<2x3x8xf16>, %k: tensor<6x3x5xf16>, %o: tensor<2x6x4xf32>) {
  %0 = linalg.conv_1d_ncw_fcw
      ins(%i, %k : tensor<2x3x8xf16>, tensor<6x3x5xf16>) outs(%o : tensor<2x6x4xf32>) -> tensor<2x6x4xf32>
  return
}

func.func @conv_2d_nhwc_hwcf(%i: tensor<2x14x15x7xi8>, %k: tensor<4x6x7x8xi8>, %o: tensor<2x3x5x8xi32>) {
  %0 = linalg.conv_2d_nhwc_hwcf {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[3, 2]> : tensor<2xi64>}
      ins(%i, %k : tensor<2x14x15x7xi8>, tensor<4x6x7x8xi8>) outs(%o : tensor<2x3x5x8xi32>) -> tensor<2x3x5x8xi32>
  return
}

func.func @conv_2d_nhwc_hwcf_q(%i: tensor<2x14x15x7xi8>, %k: tensor<4x6x7x8xi8>, %izp: i32, %kzp: i32, %o: tensor<2x3x5x8xi32>) {
  %0 = linalg.conv_2d_nhwc_hwcf_q {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[3, 2]> : tensor<2xi64>}
      ins(%i, %k, %izp, %kzp : tensor<2x14x15x7xi8>, tensor<4x6x7x8xi8>, i32, i32) outs(%o : tensor<2x3x5x8xi32>) -> tensor<2x3x5x8xi32>
  return
}

func.func @conv_2d_nhwc_fhwc(%i: tensor<2x6x10x7xi8>, %k: tensor<8x4x6x7xi8>, %o: tensor<2x3x5x8xi32>) {
  %0 = linalg.conv_2d_nhwc_fhwc
      ins(%i, %k : tensor<2x6x10x7xi8>, tensor<8x4x6x7xi8>) outs(%o : tensor<2x3x5x8xi32>) -> tensor<2x3x5x8xi32>
  return
}

func.func @conv_2d_nhwc_fhwc_q(%i: tensor<2x14x15x7xi8>, %k: tensor<8x4x6x7xi8>, %izp: i32, %kzp: i32, %o: tensor<2x3x5x8xi32>) {
  %0 = linalg.conv_2d_nhwc_fhwc_q {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[3, 2]> : tensor<2xi64>}
      ins(%i, %k, %izp, %kzp : tensor<2x14x15x7xi8>, tensor<8x4x6x7xi8>, i32, i32) outs(%o : tensor<2x3x5x8xi32>) -> tensor<2x3x5x8xi32>
  return
}

func.func @conv_2d_nchw_fchw(%i: tensor<2x3x19x18xi8>, %k: tensor<8x3x5x7xi8>, %o: tensor<2x8x4x6xi32>) {
  %0 = linalg.conv_2d_nchw_fchw {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[3, 2]> : tensor<2xi64>}
      ins(%i, %k : tensor<2x3x19x18xi8>, tensor<8x3x5x7xi8>) outs(%o : tensor<2x8x4x6xi32>) -> tensor<2x8x4x6xi32>
  return
}

func.func @conv_2d_nchw_fchw_q(%i: tensor<2x3x8x12xi8>, %k: tensor<8x3x5x7xi8>, %izp: i32, %kzp: i32, %o: tensor<2x8x4x6xi32>) {
  %0 = linalg.conv_2d_nchw_fchw_q
      ins(%i, %k, %izp, %kzp : tensor<2x3x8x12xi8>, tensor<8x3x5x7xi8>, i32, i32) outs(%o : tensor<2x8x4x6xi32>) -> tensor<2x8x4x6xi32>
  return
}

func.func @conv_2d_ngchw_fgchw(%i: tensor<2x3x4x24x21xi8>, %k: tensor<9x3x4x6x8xi8>, %o: tensor<2x3x9x5x7xi32>) {
  %0 = linalg.conv_2d_ngchw_fgchw {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[3, 2]> : tensor<2xi64>}
      ins(%i, %k : tensor<2x3x4x24x21xi8>, tensor<9x3x4x6x8xi8>) outs(%o : tensor<2x3x9x5x7xi32>) -> tensor<2x3x9x5x7xi32>
  return
}

func.func @conv_2d_ngchw_gfchw(%i: tensor<2x3x4x24x21xf16>, %k: tensor<3x9x4x6x8xf16>, %o: tensor<2x3x9x5x7xf32>) {
  %0 = linalg.conv_2d_ngchw_gfchw {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[3, 2]> : tensor<2xi64>}
      ins(%i, %k : tensor<2x3x4x24x21xf16>, tensor<3x9x4x6x8xf16>) outs(%o : tensor<2x3x9x5x7xf32>) -> tensor<2x3x9x5x7xf32>
  return
}

func.func @conv_2d_ngchw_gfchw_q(%i: tensor<2x3x4x10x14xi8>, %k: tensor<3x9x4x6x8xi8>, %izp: i32, %kzp: i32, %o: tensor<2x3x9x5x7xi32>) {
  %0 = linalg.conv_2d_ngchw_gfchw_q
      ins(%i, %k, %izp, %kzp : tensor<2x3x4x10x14xi8>, tensor<3x9x4x6x8xi8>, i32, i32) outs(%o : tensor<2x3x9x5x7xi32>) -> tensor<2x3x9x5x7xi32>
  return
}

func.func @conv_2d_nhwgc_gfhwc(%i: tensor<2x14x15x7x8xf16>, %k: tensor<7x9x4x6x8xf16>, %o: tensor<2x3x5x7x9xf32>) {
  %0 = linalg.conv_2d_nhwgc_gfhwc {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[3, 2]> : tensor<2xi64>}
      ins(%i, %k : tensor<2x14x15x7x8xf16>, tensor<7x9x4x6x8xf16>) outs(%o : tensor<2x3x5x7x9xf32>) -> tensor<2x3x5x7x9xf32>
  return
}

func.func @conv_2d_nhwgc_gfhwc_q(%i: tensor<2x14x15x7x8xi8>, %k: tensor<7x9x4x6x8xi8>, %izp: i32, %kzp: i32, %o: tensor<2x3x5x7x9xi32>) {
  %0 = linalg.conv_2d_nhwgc_gfhwc_q {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[3, 2]> : tensor<2xi64>}
      ins(%i, %k, %izp, %kzp : tensor<2x14x15x7x8xi8>, tensor<7x9x4x6x8xi8>, i32, i32) outs(%o : tensor<2x3x5x7x9xi32>) -> tensor<2x3x5x7x9xi32>
  return
}

func.func @conv_3d_ndhwc_dhwcf(%i: tensor<2x6x10x14x9xf16>, %k: tensor<4x6x8x9x10xf16>, %o: tensor<2x3x5x7x10xf32>) {
  %0 = linalg.conv_3d_ndhwc_dhwcf
      ins(%i, %k : tensor<2x6x10x14x9xf16>, tensor<4x6x8x9x10xf16>) outs(%o : tensor<2x3x5x7x10xf32>) -> tensor<2x3x5x7x10xf32>
  return
}

func.func @conv_3d_ndhwc_dhwcf_q(%i: tensor<2x14x15x26x9xi8>, %k: tensor<4x6x8x9x10xi8>, %izp: i32, %kzp: i32, %o: tensor<2x3x5x7x10xi32>) {
  %0 = linalg.conv_3d_ndhwc_dhwcf_q {strides = dense<[2, 1, 3]> : tensor<3xi64>, dilations = dense<[3, 2, 1]> : tensor<3xi64>}
      ins(%i, %k, %izp, %kzp : tensor<2x14x15x26x9xi8>, tensor<4x6x8x9x10xi8>, i32, i32) outs(%o : tensor<2x3x5x7x10xi32>) -> tensor<2x3x5x7x10xi32>
  return
}

func.func @conv_3d_ncdhw_fcdhw(%i: tensor<2x3x19x18x30xf16>, %k: tensor<10x3x5x7x9xf16>, %o: tensor<2x10x4x6x8xf32>) {
  %0 = linalg.conv_3d_ncdhw_fcdhw {strides = dense<[2, 1, 3]> : tensor<3xi64>, dilations = dense<[3, 2, 1]> : tensor<3xi64>}
      ins(%i, %k : tensor<2x3x19x18x30xf16>, tensor<10x3x5x7x9xf16>) outs(%o : tensor<2x10x4x6x8xf32>) -> tensor<2x10x4x6x8xf32>
  return
}

// -----

func.func @conv_1d(%i: memref<3xf16>, %k: memref<3xf16>, %o: memref<2xf32>) {
  // expected-error @below {{dimension 0 (W) of input 'I' has size 3, but its subscript ow + kw reaches 3}}
  linalg.conv_1d ins(%i, %k : memref<3xf16>, memref<3xf16>) outs(%o : memref<2xf32>)
  return
}

// -----

func.func @conv_2d(%i: memref<4x7xf16>, %k: memref<3x5xf16>, %o: memref<2x4xf32>) {
  // expected-error @below {{dimension 1 (W) of input 'I' has size 7, but its subscript ow + kw reaches 7}}
  linalg.conv_2d ins(%i, %k : memref<4x7xf16>, memref<3x5xf16>) outs(%o : memref<2x4xf32>)
  return
}

// -----

func.func @conv_3d(%i: memref<4x8x12x2xf16>, %k: memref<3x5x7xf16>, %o: memref<2x4x6xf32>) {
  // expected-error @below {{input 'I' must have rank 3, but is memref<4x8x12x2xf16>}}
  linalg.conv_3d ins(%i, %k : memref<4x8x12x2xf16>, memref<3x5x7xf16>) outs(%o : memref<2x4x6xf32>)
  return
}

// -----

func.func @conv_1d_nwc_wcf(%i: memref<2x6x4xf16>, %k: memref<4x5x6xf16>, %o: memref<2x3x6xf32>) {
  // expected-error @below {{dimension 1 (C) of input 'K' has size 5, but dimension 2 (C) of input 'I' has size 4, and loop 'c' runs over both}}
  linalg.conv_1d_nwc_wcf ins(%i, %k : memref<2x6x4xf16>, memref<4x5x6xf16>) outs(%o : memref<2x3x6xf32>)
  return
}

// -----

func.func @conv_1d_ncw_fcw(%i: memref<2x2x8xf16>, %k: memref<6x3x5xf16>, %o: memref<2x6x4xf32>) {
  // expected-error @below {{dimension 1 (C) of input 'K' has size 3, but dimension 1 (C) of input 'I' has size 2, and loop 'c' runs over both}}
  linalg.conv_1d_ncw_fcw ins(%i, %k : memref<2x2x8xf16>, memref<6x3x5xf16>) outs(%o : memref<2x6x4xf32>)
  return
}

// -----

func.func @conv_2d_nhwc_hwcf(%i: memref<2x6x10x7x2xf16>, %k: memref<4x6x7x8xf16>, %o: memref<2x3x5x8xf32>) {
  // expected-error @below {{input 'I' must have rank 4, but is memref<2x6x10x7x2xf16>}}
  linalg.conv_2d_nhwc_hwcf
      ins(%i, %k : memref<2x6x10x7x2xf16>, memref<4x6x7x8xf16>) outs(%o : memref<2x3x5x8xf32>)
  return
}

// -----

func.func @conv_2d_nhwc_hwcf_q(%i: memref<2x6x10x6xi8>, %k: memref<4x6x7x8xi8>, %izp: i32, %kzp: i32, %o: memref<2x3x5x8xi32>) {
  // expected-error @below {{dimension 2 (C) of input 'K' has size 7, but dimension 3 (C) of input 'I' has size 6, and loop 'c' runs over both}}
  linalg.conv_2d_nhwc_hwcf_q
      ins(%i, %k, %izp, %kzp : memref<2x6x10x6xi8>, memref<4x6x7x8xi8>, i32, i32) outs(%o : memref<2x3x5x8xi32>)
  return
}

// -----

func.func @conv_2d_nhwc_fhwc(%i: memref<2x6x9x7xf16>, %k: memref<8x4x6x7xf16>, %o: memref<2x3x5x8xf32>) {
  // expected-error @below {{dimension 2 (W) of input 'I' has size 9, but its subscript ow + kw reaches 9}}
  linalg.conv_2d_nhwc_fhwc
      ins(%i, %k : memref<2x6x9x7xf16>, memref<8x4x6x7xf16>) outs(%o : memref<2x3x5x8xf32>)
  return
}

// -----

func.func @conv_2d_nhwc_fhwc_q(%i: memref<2x6x10x7x2xi8>, %k: memref<8x4x6x7xi8>, %izp: i32, %kzp: i32, %o: memref<2x3x5x8xi32>) {
  // expected-error @below {{input 'I' must have rank 4, but is memref<2x6x10x7x2xi8>}}
  linalg.conv_2d_nhwc_fhwc_q
      ins(%i, %k, %izp, %kzp : memref<2x6x10x7x2xi8>, memref<8x4x6x7xi8>, i32, i32) outs(%o : memref<2x3x5x8xi32>)
  return
}

// -----

func.func @conv_2d_nchw_fchw(%i: memref<2x3x8x11xf16>, %k: memref<8x3x5x7xf16>, %o: memref<2x8x4x6xf32>) {
  // expected-error @below {{dimension 3 (W) of input 'I' has size 11, but its subscript ow + kw reaches 11}}
  linalg.conv_2d_nchw_fchw
      ins(%i, %k : memref<2x3x8x11xf16>, memref<8x3x5x7xf16>) outs(%o : memref<2x8x4x6xf32>)
  return
}

// -----

func.func @conv_2d_nchw_fchw_q(%i: memref<2x3x7x12xi8>, %k: memref<8x3x5x7xi8>, %izp: i32, %kzp: i32, %o: memref<2x8x4x6xi32>) {
  // expected-error @below {{dimension 2 (H) of input 'I' has size 7, but its subscript oh + kh reaches 7}}
  linalg.conv_2d_nchw_fchw_q
      ins(%i, %k, %izp, %kzp : memref<2x3x7x12xi8>, memref<8x3x5x7xi8>, i32, i32) outs(%o : memref<2x8x4x6xi32>)
  return
}

// -----

func.func @conv_2d_ngchw_fgchw(%i: memref<2x3x4x10x14x2xf16>, %k: memref<9x3x4x6x8xf16>, %o: memref<2x3x9x5x7xf32>) {
  // expected-error @below {{input 'I' must have rank 5, but is memref<2x3x4x10x14x2xf16>}}
  linalg.conv_2d_ngchw_fgchw
      ins(%i, %k : memref<2x3x4x10x14x2xf16>, memref<9x3x4x6x8xf16>) outs(%o : memref<2x3x9x5x7xf32>)
  return
}

// -----

func.func @conv_2d_ngchw_gfchw(%i: memref<2x3x4x10x13xf16>, %k: memref<3x9x4x6x8xf16>, %o: memref<2x3x9x5x7xf32>) {
  // expected-error @below {{dimension 4 (W) of input 'I' has size 13, but its subscript ow + kw reaches 13}}
  linalg.conv_2d_ngchw_gfchw
      ins(%i, %k : memref<2x3x4x10x13xf16>, memref<3x9x4x6x8xf16>) outs(%o : memref<2x3x9x5x7xf32>)
  return
}

// -----

func.func @conv_2d_ngchw_gfchw_q(%i: memref<2x3x3x10x14xi8>, %k: memref<3x9x4x6x8xi8>, %izp: i32, %kzp: i32, %o: memref<2x3x9x5x7xi32>) {
  // expected-error @below {{dimension 2 (C) of input 'K' has size 4, but dimension 2 (C) of input 'I' has size 3, and loop 'c' runs over both}}
  linalg.conv_2d_ngchw_gfchw_q
      ins(%i, %k, %izp, %kzp : memref<2x3x3x10x14xi8>, memref<3x9x4x6x8xi8>, i32, i32) outs(%o : memref<2x3x9x5x7xi32>)
  return
}

// -----

func.func @conv_2d_nhwgc_gfhwc(%i: memref<2x6x10x7x8x2xf16>, %k: memref<7x9x4x6x8xf16>, %o: memref<2x3x5x7x9xf32>) {
  // expected-error @below {{input 'I' must have rank 5, but is memref<2x6x10x7x8x2xf16>}}
  linalg.conv_2d_nhwgc_gfhwc
      ins(%i, %k : memref<2x6x10x7x8x2xf16>, memref<7x9x4x6x8xf16>) outs(%o : memref<2x3x5x7x9xf32>)
  return
}

// -----

func.func @conv_2d_nhwgc_gfhwc_q(%i: memref<2x6x10x7x7xi8>, %k: memref<7x9x4x6x8xi8>, %izp: i32, %kzp: i32, %o: memref<2x3x5x7x9xi32>) {
  // expected-error @below {{dimension 4 (C) of input 'K' has size 8, but dimension 4 (C) of input 'I' has size 7, and loop 'c' runs over both}}
  linalg.conv_2d_nhwgc_gfhwc_q
      ins(%i, %k, %izp, %kzp : memref<2x6x10x7x7xi8>, memref<7x9x4x6x8xi8>, i32, i32) outs(%o : memref<2x3x5x7x9xi32>)
  return
}

// -----

func.func @conv_3d_ndhwc_dhwcf(%i: memref<2x6x9x14x9xf16>, %k: memref<4x6x8x9x10xf16>, %o: memref<2x3x5x7x10xf32>) {
  // expected-error @below {{dimension 2 (H) of input 'I' has size 9, but its subscript oh + kh reaches 9}}
  linalg.conv_3d_ndhwc_dhwcf
      ins(%i, %k : memref<2x6x9x14x9xf16>, memref<4x6x8x9x10xf16>) outs(%o : memref<2x3x5x7x10xf32>)
  return
}

// -----

func.func @conv_3d_ndhwc_dhwcf_q(%i: memref<2x6x10x14x9x2xi8>, %k: memref<4x6x8x9x10xi8>, %izp: i32, %kzp: i32, %o: memref<2x3x5x7x10xi32>) {
  // expected-error @below {{input 'I' must have rank 5, but is memref<2x6x10x14x9x2xi8>}}
  linalg.conv_3d_ndhwc_dhwcf_q
      ins(%i, %k, %izp, %kzp : memref<2x6x10x14x9x2xi8>, memref<4x6x8x9x10xi8>, i32, i32) outs(%o : memref<2x3x5x7x10xi32>)
  return
}

// -----

func.func @conv_3d_ncdhw_fcdhw(%i: memref<2x3x8x12x15xf16>, %k: memref<10x3x5x7x9xf16>, %o: memref<2x10x4x6x8xf32>) {
  // expected-error @below {{dimension 4 (W) of input 'I' has size 15, but its subscript ow + kw reaches 15}}
  linalg.conv_3d_ncdhw_fcdhw
      ins(%i, %k : memref<2x3x8x12x15xf16>, memref<10x3x5x7x9xf16>) outs(%o : memref<2x10x4x6x8xf32>)
  return
}
