func.func @tensors(%a: tensor<2x?xf32>, %b: tensor<2x8xf32>) {
  %r = linalg.softmax dimension(1) ins(%a : tensor<2x?xf32>) outs(%b : tensor<2x8xf32>) -> tensor<2x8xf32>
  return
}

func.func @buffers(%a: memref<4xf32>, %b: memref<4xf32>) {
  linalg.softmax {note} dimension(0) ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
  return
}

// -----

func.func @dimension(%a: tensor<4xf32>, %b: tensor<4xf32>) {
  // expected-error @below {{'dimension' has 1, which is no dimension of rank 1}}
  %r = linalg.softmax dimension(1) ins(%a : tensor<4xf32>) outs(%b : tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @shape(%a: tensor<4xf32>, %b: tensor<5xf32>) {
  // expected-error @below {{'output' must have the shape of tensor<4xf32>, but is tensor<5xf32>}}
  %r = linalg.softmax dimension(0) ins(%a : tensor<4xf32>) outs(%b : tensor<5xf32>) -> tensor<5xf32>
  return
}

// -----

func.func @elements(%a: tensor<4xf32>, %b: tensor<4xf16>) {
  // expected-error @below {{'input' and 'output' must have the same element type, but are tensor<4xf32> and tensor<4xf16>}}
  %r = linalg.softmax dimension(0) ins(%a : tensor<4xf32>) outs(%b : tensor<4xf16>) -> tensor<4xf16>
  return
}

// -----

func.func @no_result(%a: tensor<4xf32>, %b: tensor<4xf32>) {
  // expected-error @below {{needs a result of type tensor<4xf32>, the new value of output #0}}
  linalg.softmax dimension(0) ins(%a : tensor<4xf32>) outs(%b : tensor<4xf32>)
  return
}
