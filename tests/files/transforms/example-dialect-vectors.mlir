// FLAGS: --canonicalize --linalg-vectorize --cse
// NO-MLIR: the ops of the example dialect

func.func @scores(%q: tensor<2x4xf16>, %k: tensor<3x4xf16>, %out: tensor<2x3xf32>) -> tensor<?x?xf32> {
  %queries = tensor.cast %q : tensor<2x4xf16> to tensor<?x?xf16>
  %keys = tensor.cast %k : tensor<3x4xf16> to tensor<?x?xf16>
  %init = tensor.cast %out : tensor<2x3xf32> to tensor<?x?xf32>
  %0 = demo.scores ins(%queries, %keys : tensor<?x?xf16>, tensor<?x?xf16>) outs(%init : tensor<?x?xf32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

func.func @leaky_relu(%x: memref<8xf32>, %none: memref<0xf32>, %slope: f32) {
  demo.leaky_relu ins(%none, %slope : memref<0xf32>, f32) outs(%none : memref<0xf32>)
  demo.leaky_relu ins(%x, %slope : memref<8xf32>, f32) outs(%x : memref<8xf32>)
  return
}
