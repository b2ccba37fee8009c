// FLAGS: --linalg-generalize-named-ops --mlir-print-local-scope

func.func @pooling_nwc_sum(%i: memref<2x14x5xi8>, %k: memref<4xi8>, %o: memref<2x3x5xi32>) {
  linalg.pooling_nwc_sum {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[3]> : tensor<1xi64>}
      ins(%i, %k : memref<2x14x5xi8>, memref<4xi8>) outs(%o : memref<2x3x5xi32>)
  return
}

func.func @pooling_nwc_max(%i: memref<2x14x5xf16>, %k: memref<4xf16>, %o: memref<2x3x5xf32>) {
  linalg.pooling_nwc_max {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[3]> : tensor<1xi64>}
      ins(%i, %k : memref<2x14x5xf16>, memref<4xf16>) outs(%o : memref<2x3x5xf32>)
  return
}

func.func @pooling_nwc_max_unsigned(%i: memref<2x14x5xi8>, %k: memref<4xi8>, %o: memref<2x3x5xi32>) {
  linalg.pooling_nwc_max_unsigned {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[3]> : tensor<1xi64>}
      ins(%i, %k : memref<2x14x5xi8>, memref<4xi8>) outs(%o : memref<2x3x5xi32>)
  return
}

func.func @pooling_nwc_min(%i: memref<2x14x5xf16>, %k: memref<4xf16>, %o: memref<2x3x5xf32>) {
  linalg.pooling_nwc_min {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[3]> : tensor<1xi64>}
      ins(%i, %k : memref<2x14x5xf16>, memref<4xf16>) outs(%o : memref<2x3x5xf32>)
  return
}

func.func @pooling_nwc_min_unsigned(%i: memref<2x14x5xi8>, %k: memref<4xi8>, %o: memref<2x3x5xi32>) {
  linalg.pooling_nwc_min_unsigned {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[3]> : tensor<1xi64>}
      ins(%i, %k : memref<2x14x5xi8>, memref<4xi8>) outs(%o : memref<2x3x5xi32>)
  return
}

func.func @pooling_ncw_sum(%i: memref<2x3x19xf16>, %k: memref<5xf16>, %o: memref<2x3x4xf32>) {
  linalg.pooling_ncw_sum {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[3]> : tensor<1xi64>}
      ins(%i, %k : memref<2x3x19xf16>, memref<5xf16>) outs(%o : memref<2x3x4xf32>)
  return
}

func.func @pooling_ncw_max(%i: memref<2x3x19xi8>, %k: memref<5xi8>, %o: memref<2x3x4xi32>) {
  linalg.pooling_ncw_max {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[3]> : tensor<1xi64>}
      ins(%i, %k : memref<2x3x19xi8>, memref<5xi8>) outs(%o : memref<2x3x4xi32>)
  return
}

func.func @pooling_nhwc_sum(%i: memref<2x14x15x7xf16>, %k: memref<4x6xf16>, %o: memref<2x3x5x7xf32>) {
  linalg.pooling_nhwc_sum {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[3, 2]> : tensor<2xi64>}
      ins(%i, %k : memref<2x14x15x7xf16>, memref<4x6xf16>) outs(%o : memref<2x3x5x7xf32>)
  return
}

func.func @pooling_nhwc_max(%i: memref<2x14x15x7xi8>, %k: memref<4x6xi8>, %o: memref<2x3x5x7xi32>) {
  linalg.pooling_nhwc_max {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[3, 2]> : tensor<2xi64>}
      ins(%i, %k : memref<2x14x15x7xi8>, memref<4x6xi8>) outs(%o : memref<2x3x5x7xi32>)
  return
}

func.func @pooling_nhwc_max_unsigned(%i: memref<2x14x15x7xi8>, %k: memref<4x6xi8>, %o: memref<2x3x5x7xi32>) {
  linalg.pooling_nhwc_max_unsigned {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[3, 2]> : tensor<2xi64>}
      ins(%i, %k : memref<2x14x15x7xi8>, memref<4x6xi8>) outs(%o : memref<2x3x5x7xi32>)
  return
}

func.func @pooling_nhwc_min(%i: memref<2x14x15x7xi8>, %k: memref<4x6xi8>, %o: memref<2x3x5x7xi32>) {
  linalg.pooling_nhwc_min {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[3, 2]> : tensor<2xi64>}
      ins(%i, %k : memref<2x14x15x7xi8>, memref<4x6xi8>) outs(%o : memref<2x3x5x7xi32>)
  return
}

func.func @pooling_nhwc_min_unsigned(%i: memref<2x14x15x7xi8>, %k: memref<4x6xi8>, %o: memref<2x3x5x7xi32>) {
  linalg.pooling_nhwc_min_unsigned {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[3, 2]> : tensor<2xi64>}
      ins(%i, %k : memref<2x14x15x7xi8>, memref<4x6xi8>) outs(%o : memref<2x3x5x7xi32>)
  return
}

func.func @pooling_nchw_sum(%i: memref<2x3x19x18xi8>, %k: memref<5x7xi8>, %o: memref<2x3x4x6xi32>) {
  linalg.pooling_nchw_sum {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[3, 2]> : tensor<2xi64>}
      ins(%i, %k : memref<2x3x19x18xi8>, memref<5x7xi8>) outs(%o : memref<2x3x4x6xi32>)
  return
}

func.func @pooling_nchw_max(%i: memref<2x3x19x18xf16>, %k: memref<5x7xf16>, %o: memref<2x3x4x6xf32>) {
  linalg.pooling_nchw_max {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[3, 2]> : tensor<2xi64>}
      ins(%i, %k : memref<2x3x19x18xf16>, memref<5x7xf16>) outs(%o : memref<2x3x4x6xf32>)
  return
}

func.func @pooling_ndhwc_sum(%i: memref<2x14x15x26x9xi8>, %k: memref<4x6x8xi8>, %o: memref<2x3x5x7x9xi32>) {
  linalg.pooling_ndhwc_sum {strides = dense<[2, 1, 3]> : tensor<3xi64>, dilations = dense<[3, 2, 1]> : tensor<3xi64>}
      ins(%i, %k : memref<2x14x15x26x9xi8>, memref<4x6x8xi8>) outs(%o : memref<2x3x5x7x9xi32>)
  return
}

func.func @pooling_ndhwc_max(%i: memref<2x14x15x26x9xf16>, %k: memref<4x6x8xf16>, %o: memref<2x3x5x7x9xf32>) {
  linalg.pooling_ndhwc_max {strides = dense<[2, 1, 3]> : tensor<3xi64>, dilations = dense<[3, 2, 1]> : tensor<3xi64>}
      ins(%i, %k : memref<2x14x15x26x9xf16>, memref<4x6x8xf16>) outs(%o : memref<2x3x5x7x9xf32>)
  return
}

func.func @pooling_ndhwc_min(%i: memref<2x14x15x26x9xi8>, %k: memref<4x6x8xi8>, %o: memref<2x3x5x7x9xi32>) {
  linalg.pooling_ndhwc_min {strides = dense<[2, 1, 3]> : tensor<3xi64>, dilations = dense<[3, 2, 1]> : tensor<3xi64>}
      ins(%i, %k : memref<2x14x15x26x9xi8>, memref<4x6x8xi8>) outs(%o : memref<2x3x5x7x9xi32>)
  return
}
