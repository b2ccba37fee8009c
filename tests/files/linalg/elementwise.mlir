func.func @reciprocal(%a: tensor<?xf32>, %b: tensor<4xf32>) {
  %r = linalg.elementwise kind=#linalg.elementwise_kind<reciprocal> ins(%a : tensor<?xf32>) outs(%b : tensor<4xf32>) -> tensor<4xf32>
  return
}

func.func @other_maps(%a: memref<3x2xf32>, %b: memref<3xf32>, %c: memref<2x3xf32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<sub>
      indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i, j)>] {note}
      ins(%a, %b : memref<3x2xf32>, memref<3xf32>) outs(%c : memref<2x3xf32>)
  return
}

func.func @identity_maps(%a: memref<4xf32>, %b: memref<4xf32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<exp>
      indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>]
      ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
  return
}

// -----

func.func @arity(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @below {{takes 2 inputs, but has 1}}
  linalg.elementwise kind=#linalg.elementwise_kind<add> ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
  return
}

// -----

// STRICTER: MLIR crashes.
func.func @exp_of_integer(%a: memref<4xi16>, %b: memref<4xi16>) {
  // expected-error @below {{cannot apply 'exp' to i16: it takes floats}}
  linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(%a : memref<4xi16>) outs(%b : memref<4xi16>)
  return
}

// -----

func.func @scalar_without_map(%a: f32, %b: memref<4xf32>) {
  // expected-error @below {{input #0 must have rank 1, but is f32}}
  linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(%a : f32) outs(%b : memref<4xf32>)
  return
}

// -----

func.func @no_output(%a: memref<4xf32>) {
  // expected-error @below {{takes 1 output, but has 0}}
  linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(%a : memref<4xf32>)
  return
}
