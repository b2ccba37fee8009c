// The ops of examples/yaml-dialect, which has no code for any transform.

func.func @scores(%a: tensor<5x7xi8>, %b: tensor<4x7xi8>, %out: tensor<5x4xi32>) -> tensor<5x4xi32> {
  %r = demo.scores ins(%a, %b : tensor<5x7xi8>, tensor<4x7xi8>)
      outs(%out : tensor<5x4xi32>) -> tensor<5x4xi32>
  return %r : tensor<5x4xi32>
}

func.func @single_score(%a: memref<1x7xi32>, %b: memref<1x7xi32>, %out: memref<1x1xi32>) {
  demo.scores ins(%a, %b : memref<1x7xi32>, memref<1x7xi32>)
      outs(%out : memref<1x1xi32>)
  return
}

func.func @fir(
    %a: tensor<?xf32> {test.shape = [12]},
    %b: tensor<4xf32>,
    %out: tensor<?xf32>) -> tensor<?xf32> {
  %r = demo.fir {hop = dense<2> : tensor<1xi64>} ins(%a, %b : tensor<?xf32>, tensor<4xf32>)
      outs(%out : tensor<?xf32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

func.func @padded_fir(%a: tensor<5xf32>, %b: tensor<3xf32>, %out: tensor<5xf32>, %value: f32) -> tensor<5xf32> {
  %padded = tensor.pad %a low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %value : f32
  } : tensor<5xf32> to tensor<7xf32>
  %r = demo.fir ins(%padded, %b : tensor<7xf32>, tensor<3xf32>)
      outs(%out : tensor<5xf32>) -> tensor<5xf32>
  return %r : tensor<5xf32>
}

func.func @leaky_relu(%a: tensor<3x5xf32>, %slope: f32, %out: tensor<3x5xf32>) -> tensor<3x5xf32> {
  %r = demo.leaky_relu ins(%a, %slope : tensor<3x5xf32>, f32)
      outs(%out : tensor<3x5xf32>) -> tensor<3x5xf32>
  return %r : tensor<3x5xf32>
}

func.func @argmax(%a: tensor<5x17xf32>, %best: tensor<5xf32>, %column: tensor<5xi32>) -> (tensor<5xf32>, tensor<5xi32>) {
  %r:2 = demo.argmax ins(%a : tensor<5x17xf32>)
      outs(%best, %column : tensor<5xf32>, tensor<5xi32>) -> (tensor<5xf32>, tensor<5xi32>)
  return %r#0, %r#1 : tensor<5xf32>, tensor<5xi32>
}

func.func @fold_rows(%a: tensor<5x7xi32>, %out: tensor<5xi32>) -> tensor<5xi32> {
  %r = demo.fold_rows {fun = #linalg.binary_fn<max_signed>} ins(%a : tensor<5x7xi32>)
      outs(%out : tensor<5xi32>) -> tensor<5xi32>
  return %r : tensor<5xi32>
}
