// FLAGS: --linalg-decompose-pad --mlir-print-local-scope
// MLIR-READS-OUTPUT: MLIR has no such flag.

func.func @constant(%a: tensor<2x3xf32>) -> tensor<5x4xf32> {
  %r = tensor.pad %a low[1, 0] high[2, 1] {
  ^bb0(%i: index, %j: index):
    %value = arith.constant 1.0 : f32
    tensor.yield %value : f32
  } : tensor<2x3xf32> to tensor<5x4xf32>
  return %r : tensor<5x4xf32>
}

func.func @dynamic(%a: tensor<?x?xf32>, %n: index, %value: f32) -> tensor<?x8xf32> {
  %r = tensor.pad %a low[%n, 1] high[2, %n] {
  ^bb0(%i: index, %j: index):
    tensor.yield %value : f32
  } : tensor<?x?xf32> to tensor<?x8xf32>
  return %r : tensor<?x8xf32>
}

func.func @nothing_inside(%a: tensor<0xf32>, %value: f32) -> tensor<2xf32> {
  %r = tensor.pad %a low[2] high[0] {
  ^bb0(%i: index):
    tensor.yield %value : f32
  } : tensor<0xf32> to tensor<2xf32>
  return %r : tensor<2xf32>
}
