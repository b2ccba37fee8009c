func.func @map_short(%a: tensor<4xf32>, %b: tensor<4xf32>, %c: tensor<4xf32>) {
  %r = linalg.map { arith.addf } ins(%a, %b : tensor<4xf32>, tensor<4xf32>) outs(%c : tensor<4xf32>)
  return
}

func.func @map_with_flags(%a: tensor<4xf32>, %b: tensor<4xf32>, %c: tensor<4xf32>) {
  %r = linalg.map { arith.mulf {fastmath = #arith.fastmath<fast>} } ins(%a, %b : tensor<4xf32>, tensor<4xf32>) outs(%c : tensor<4xf32>) {note}
  return
}

func.func @map_of_integers(%a: tensor<4xi8>, %b: tensor<4xi8>, %c: tensor<4xi8>) {
  %r = linalg.map { arith.addi } ins(%a, %b : tensor<4xi8>, tensor<4xi8>) outs(%c : tensor<4xi8>)
  return
}

func.func @map_to_other_type(%a: tensor<4xf32>, %b: tensor<4xf32>, %c: tensor<4xi1>) {
  %r = linalg.map { arith.cmpf {predicate = 1} } ins(%a, %b : tensor<4xf32>, tensor<4xf32>) outs(%c : tensor<4xi1>)
  return
}

func.func @map_becomes_short(%a: tensor<4xf32>, %b: tensor<4xf32>) {
  %r = linalg.map ins(%a : tensor<4xf32>) outs(%b : tensor<4xf32>)
      (%x: f32, %o: f32) {
    %y = math.exp %x : f32
    linalg.yield %y : f32
  }
  return
}

func.func @map_stays_long(%a: tensor<4xf32>, %b: tensor<4xf32>, %c: tensor<4xf32>) {
  %r = linalg.map ins(%a, %b : tensor<4xf32>, tensor<4xf32>) outs(%c : tensor<4xf32>)
      (%x: f32, %y: f32, %o: f32) {
    %z = arith.subf %y, %x : f32
    linalg.yield %z : f32
  }
  return
}

func.func @map_without_inputs(%a: tensor<4xf32>, %v: f32) {
  %r = linalg.map outs(%a : tensor<4xf32>)
      (%o: f32) {
    linalg.yield %v : f32
  }
  return
}

func.func @reduce_short(%a: tensor<4x8xf32>, %b: tensor<4xf32>) {
  %r = linalg.reduce { arith.addf } ins(%a : tensor<4x8xf32>) outs(%b : tensor<4xf32>) dimensions = [1] {note}
  return
}

func.func @reduce_stays_long(%a: tensor<4x8xf32>, %b: tensor<f32>) {
  %r = linalg.reduce ins(%a : tensor<4x8xf32>) outs(%b : tensor<f32>) dimensions = [0, 1]
      (%x: f32, %s: f32) {
    %y = arith.subf %x, %s : f32
    linalg.yield %y : f32
  }
  return
}

func.func @reduce_two(%a: tensor<4x8xf32>, %b: tensor<4x8xf32>, %c: tensor<4xf32>, %d: tensor<4xf32>) {
  %r:2 = linalg.reduce ins(%a, %b : tensor<4x8xf32>, tensor<4x8xf32>) outs(%c, %d : tensor<4xf32>, tensor<4xf32>) dimensions = [1]
      (%x: f32, %y: f32, %s: f32, %t: f32) {
    %p = arith.addf %x, %s : f32
    %q = arith.mulf %y, %t : f32
    linalg.yield %p, %q : f32, f32
  }
  return
}

func.func @transpose(%a: tensor<2x?x4xf32>, %b: tensor<?x4x2xf32>) {
  %r = linalg.transpose ins(%a : tensor<2x?x4xf32>) outs(%b : tensor<?x4x2xf32>) permutation = [1, 2, 0] {note}
  return
}

func.func @broadcast_twice(%a: tensor<4xf32>, %b: tensor<2x4x?xf32>) {
  %r = linalg.broadcast ins(%a : tensor<4xf32>) outs(%b : tensor<2x4x?xf32>) dimensions = [2, 0]
  return
}

// -----

func.func @map_shape(%a: memref<?xf32>, %b: memref<4xf32>) {
  // expected-error @below {{dimension 0 of input #0 has size ?, but dimension 0 of output #0 has size 4, and loop 'd0' runs over both}}
  linalg.map { math.exp } ins(%a : memref<?xf32>) outs(%b : memref<4xf32>)
  return
}

// -----

func.func @map_arity(%a: memref<4xf32>, %b: memref<4xf32>) {
  linalg.map { arith.addf } ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
  // expected-error @below {{takes 2 operands, but has 1}}
  return
}

// -----

func.func @map_of_unknown_op(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @below {{unknown op 'math.expp'; did you mean 'math.exp'?}}
  linalg.map { math.expp } ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
  return
}

// -----

func.func @map_without_arguments(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @below {{expected '(', but found '{'}}
  linalg.map ins(%a : memref<4xf32>) outs(%b : memref<4xf32>) {note} {
  ^bb0(%x: f32, %o: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @map_lacks_argument(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @below {{arguments of region 'mapper' must be (f32, f32), but are (f32)}}
  linalg.map ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
      (%x: f32) {
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @reduce_order(%a: memref<4x8xf32>, %b: memref<f32>) {
  // expected-error @below {{'dimensions' must be in increasing order}}
  linalg.reduce { arith.addf } ins(%a : memref<4x8xf32>) outs(%b : memref<f32>) dimensions = [1, 0]
  return
}

// -----

func.func @reduce_past_rank(%a: memref<4x8xf32>, %b: memref<4xf32>) {
  // expected-error @below {{'dimensions' has 2, which is no dimension of rank 2}}
  linalg.reduce { arith.addf } ins(%a : memref<4x8xf32>) outs(%b : memref<4xf32>) dimensions = [2]
  return
}

// -----

func.func @reduce_shape(%a: memref<4x8xf32>, %b: memref<4xf32>) {
  // expected-error @below {{dimension 0 of output #0 has size 4, but dimension 1 of input #0 has size 8, and loop 'd1' runs over both}}
  linalg.reduce { arith.addf } ins(%a : memref<4x8xf32>) outs(%b : memref<4xf32>) dimensions = [0]
  return
}

// -----

func.func @no_permutation(%a: memref<4x4xf32>, %b: memref<4x4xf32>) {
  // expected-error @below {{'permutation' has 0 twice}}
  linalg.transpose ins(%a : memref<4x4xf32>) outs(%b : memref<4x4xf32>) permutation = [0, 0]
  return
}

// -----

func.func @transpose_shape(%a: memref<4x8xf32>, %b: memref<4x8xf32>) {
  // expected-error @below {{dimension 0 of output #0 has size 4, but dimension 1 of input #0 has size 8, and loop 'd0' runs over both}}
  linalg.transpose ins(%a : memref<4x8xf32>) outs(%b : memref<4x8xf32>) permutation = [1, 0]
  return
}

// -----

func.func @transpose_elements(%a: memref<4xf16>, %b: memref<4xf32>) {
  // expected-error @below {{computes f16 for output #0, whose elements are f32}}
  linalg.transpose ins(%a : memref<4xf16>) outs(%b : memref<4xf32>) permutation = [0]
  return
}

// -----

func.func @broadcast_rank(%a: memref<4xf32>, %b: memref<4x2x2xf32>) {
  // expected-error @below {{input #0 must have rank 2, but is memref<4xf32>}}
  linalg.broadcast ins(%a : memref<4xf32>) outs(%b : memref<4x2x2xf32>) dimensions = [1]
  return
}

// -----

func.func @broadcast_size(%a: memref<4xf32>, %b: memref<4x8xf32>) {
  // expected-error @below {{dimension 1 of output #0 has size 8, but dimension 0 of input #0 has size 4, and loop 'd1' runs over both}}
  linalg.broadcast ins(%a : memref<4xf32>) outs(%b : memref<4x8xf32>) dimensions = [0]
  return
}

// -----

// STRICTER: MLIR crashes.
func.func @broadcast_nothing() {
  // expected-error @below {{takes 2 operands, but has 0}}
  linalg.broadcast dimensions = [0]
  return
}
