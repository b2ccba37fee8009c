func.func @copy(%i: tensor<2x3xf16>, %o: tensor<2x3xf32>) {
  %0 = linalg.copy {cast = #linalg.type_fn<cast_unsigned>}
      ins(%i : tensor<2x3xf16>) outs(%o : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

func.func @exp(%i: tensor<2x3xf32>, %o: tensor<2x3xf32>) {
  %0 = linalg.exp ins(%i : tensor<2x3xf32>) outs(%o : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

func.func @log(%i: tensor<2x3xf32>, %o: tensor<2x3xf32>) {
  %0 = linalg.log ins(%i : tensor<2x3xf32>) outs(%o : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

func.func @abs(%i: tensor<2x3xf32>, %o: tensor<2x3xf32>) {
  %0 = linalg.abs ins(%i : tensor<2x3xf32>) outs(%o : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

func.func @ceil(%i: tensor<2x3xf32>, %o: tensor<2x3xf32>) {
  %0 = linalg.ceil ins(%i : tensor<2x3xf32>) outs(%o : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

func.func @floor(%i: tensor<2x3xf32>, %o: tensor<2x3xf32>) {
  %0 = linalg.floor ins(%i : tensor<2x3xf32>) outs(%o : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

func.func @negf(%i: tensor<2x3xf32>, %o: tensor<2x3xf32>) {
  %0 = linalg.negf ins(%i : tensor<2x3xf32>) outs(%o : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

func.func @reciprocal(%i: tensor<2x3xf32>, %o: tensor<2x3xf32>) {
  %0 = linalg.reciprocal ins(%i : tensor<2x3xf32>) outs(%o : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

func.func @round(%i: tensor<2x3xf32>, %o: tensor<2x3xf32>) {
  %0 = linalg.round ins(%i : tensor<2x3xf32>) outs(%o : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

func.func @sqrt(%i: tensor<2x3xf32>, %o: tensor<2x3xf32>) {
  %0 = linalg.sqrt ins(%i : tensor<2x3xf32>) outs(%o : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

func.func @rsqrt(%i: tensor<2x3xf32>, %o: tensor<2x3xf32>) {
  %0 = linalg.rsqrt ins(%i : tensor<2x3xf32>) outs(%o : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

func.func @square(%i: tensor<2x3xf32>, %o: tensor<2x3xf32>) {
  %0 = linalg.square ins(%i : tensor<2x3xf32>) outs(%o : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

func.func @tanh(%i: tensor<2x3xf32>, %o: tensor<2x3xf32>) {
  %0 = linalg.tanh ins(%i : tensor<2x3xf32>) outs(%o : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

func.func @erf(%i: tensor<2x3xf32>, %o: tensor<2x3xf32>) {
  %0 = linalg.erf ins(%i : tensor<2x3xf32>) outs(%o : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

func.func @add(%lhs: tensor<2x3xf32>, %rhs: tensor<2x3xf32>, %o: tensor<2x3xf32>) {
  %0 = linalg.add
      ins(%lhs, %rhs : tensor<2x3xf32>, tensor<2x3xf32>) outs(%o : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

func.func @sub(%lhs: tensor<2x3xi32>, %rhs: tensor<2x3xi32>, %o: tensor<2x3xi32>) {
  %0 = linalg.sub
      ins(%lhs, %rhs : tensor<2x3xi32>, tensor<2x3xi32>) outs(%o : tensor<2x3xi32>) -> tensor<2x3xi32>
  return
}

func.func @mul(%lhs: tensor<2x3xf32>, %rhs: tensor<2x3xf32>, %o: tensor<2x3xf32>) {
  %0 = linalg.mul
      ins(%lhs, %rhs : tensor<2x3xf32>, tensor<2x3xf32>) outs(%o : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

func.func @div(%lhs: tensor<2x3xf32>, %rhs: tensor<2x3xf32>, %o: tensor<2x3xf32>) {
  %0 = linalg.div
      ins(%lhs, %rhs : tensor<2x3xf32>, tensor<2x3xf32>) outs(%o : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

func.func @div_unsigned(%lhs: tensor<2x3xi32>, %rhs: tensor<2x3xi32>, %o: tensor<2x3xi32>) {
  %0 = linalg.div_unsigned
      ins(%lhs, %rhs : tensor<2x3xi32>, tensor<2x3xi32>) outs(%o : tensor<2x3xi32>) -> tensor<2x3xi32>
  return
}

func.func @max(%lhs: tensor<2x3xi32>, %rhs: tensor<2x3xi32>, %o: tensor<2x3xi32>) {
  %0 = linalg.max
      ins(%lhs, %rhs : tensor<2x3xi32>, tensor<2x3xi32>) outs(%o : tensor<2x3xi32>) -> tensor<2x3xi32>
  return
}

func.func @min(%lhs: tensor<2x3xf32>, %rhs: tensor<2x3xf32>, %o: tensor<2x3xf32>) {
  %0 = linalg.min
      ins(%lhs, %rhs : tensor<2x3xf32>, tensor<2x3xf32>) outs(%o : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

func.func @powf(%lhs: tensor<2x3xf32>, %rhs: tensor<2x3xf32>, %o: tensor<2x3xf32>) {
  %0 = linalg.powf
      ins(%lhs, %rhs : tensor<2x3xf32>, tensor<2x3xf32>) outs(%o : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

func.func @select(%cond: tensor<2x3xi1>, %lhs: tensor<2x3xf32>, %rhs: tensor<2x3xf32>, %o: tensor<2x3xf32>) {
  %0 = linalg.select
      ins(%cond, %lhs, %rhs : tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>) outs(%o : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @copy(%i: memref<2x2xf16>, %o: memref<2x3xf32>) {
  // expected-error @below {{dimension 1 of output 'O' has size 3, but dimension 1 of input 'I' has size 2, and loop 'd1' runs over both}}
  linalg.copy ins(%i : memref<2x2xf16>) outs(%o : memref<2x3xf32>)
  return
}

// -----

func.func @exp(%i: memref<2x2xf32>, %o: memref<2x3xf32>) {
  // expected-error @below {{dimension 1 of output 'O' has size 3, but dimension 1 of input 'I' has size 2, and loop 'd1' runs over both}}
  linalg.exp ins(%i : memref<2x2xf32>) outs(%o : memref<2x3xf32>)
  return
}

// -----

func.func @log(%i: memref<2x3x2xf32>, %o: memref<2x3xf32>) {
  // expected-error @below {{input 'I' must have rank 2, but is memref<2x3x2xf32>}}
  linalg.log ins(%i : memref<2x3x2xf32>) outs(%o : memref<2x3xf32>)
  return
}

// -----

func.func @abs(%i: memref<2x2xf32>, %o: memref<2x3xf32>) {
  // expected-error @below {{dimension 1 of output 'O' has size 3, but dimension 1 of input 'I' has size 2, and loop 'd1' runs over both}}
  linalg.abs ins(%i : memref<2x2xf32>) outs(%o : memref<2x3xf32>)
  return
}

// -----

func.func @ceil(%i: memref<2x2xf32>, %o: memref<2x3xf32>) {
  // expected-error @below {{dimension 1 of output 'O' has size 3, but dimension 1 of input 'I' has size 2, and loop 'd1' runs over both}}
  linalg.ceil ins(%i : memref<2x2xf32>) outs(%o : memref<2x3xf32>)
  return
}

// -----

func.func @floor(%i: memref<2x3x2xf32>, %o: memref<2x3xf32>) {
  // expected-error @below {{input 'I' must have rank 2, but is memref<2x3x2xf32>}}
  linalg.floor ins(%i : memref<2x3x2xf32>) outs(%o : memref<2x3xf32>)
  return
}

// -----

func.func @negf(%i: memref<2x2xf32>, %o: memref<2x3xf32>) {
  // expected-error @below {{dimension 1 of output 'O' has size 3, but dimension 1 of input 'I' has size 2, and loop 'd1' runs over both}}
  linalg.negf ins(%i : memref<2x2xf32>) outs(%o : memref<2x3xf32>)
  return
}

// -----

func.func @reciprocal(%i: memref<2x2xf32>, %o: memref<2x3xf32>) {
  // expected-error @below {{dimension 1 of output 'O' has size 3, but dimension 1 of input 'I' has size 2, and loop 'd1' runs over both}}
  linalg.reciprocal ins(%i : memref<2x2xf32>) outs(%o : memref<2x3xf32>)
  return
}

// -----

func.func @round(%i: memref<2x3x2xf32>, %o: memref<2x3xf32>) {
  // expected-error @below {{input 'I' must have rank 2, but is memref<2x3x2xf32>}}
  linalg.round ins(%i : memref<2x3x2xf32>) outs(%o : memref<2x3xf32>)
  return
}

// -----

func.func @sqrt(%i: memref<2x2xf32>, %o: memref<2x3xf32>) {
  // expected-error @below {{dimension 1 of output 'O' has size 3, but dimension 1 of input 'I' has size 2, and loop 'd1' runs over both}}
  linalg.sqrt ins(%i : memref<2x2xf32>) outs(%o : memref<2x3xf32>)
  return
}

// -----

func.func @rsqrt(%i: memref<2x2xf32>, %o: memref<2x3xf32>) {
  // expected-error @below {{dimension 1 of output 'O' has size 3, but dimension 1 of input 'I' has size 2, and loop 'd1' runs over both}}
  linalg.rsqrt ins(%i : memref<2x2xf32>) outs(%o : memref<2x3xf32>)
  return
}

// -----

func.func @square(%i: memref<2x3x2xf32>, %o: memref<2x3xf32>) {
  // expected-error @below {{input 'I' must have rank 2, but is memref<2x3x2xf32>}}
  linalg.square ins(%i : memref<2x3x2xf32>) outs(%o : memref<2x3xf32>)
  return
}

// -----

func.func @tanh(%i: memref<2x2xf32>, %o: memref<2x3xf32>) {
  // expected-error @below {{dimension 1 of output 'O' has size 3, but dimension 1 of input 'I' has size 2, and loop 'd1' runs over both}}
  linalg.tanh ins(%i : memref<2x2xf32>) outs(%o : memref<2x3xf32>)
  return
}

// -----

func.func @erf(%i: memref<2x2xf32>, %o: memref<2x3xf32>) {
  // expected-error @below {{dimension 1 of output 'O' has size 3, but dimension 1 of input 'I' has size 2, and loop 'd1' runs over both}}
  linalg.erf ins(%i : memref<2x2xf32>) outs(%o : memref<2x3xf32>)
  return
}

// -----

func.func @add(%lhs: memref<2x3x2xf32>, %rhs: memref<2x3xf32>, %o: memref<2x3xf32>) {
  // expected-error @below {{input 'lhs' must have rank 2, but is memref<2x3x2xf32>}}
  linalg.add ins(%lhs, %rhs : memref<2x3x2xf32>, memref<2x3xf32>) outs(%o : memref<2x3xf32>)
  return
}

// -----

func.func @sub(%lhs: memref<2x2xf32>, %rhs: memref<2x3xf32>, %o: memref<2x3xf32>) {
  // expected-error @below {{dimension 1 of input 'rhs' has size 3, but dimension 1 of input 'lhs' has size 2, and loop 'd1' runs over both}}
  linalg.sub ins(%lhs, %rhs : memref<2x2xf32>, memref<2x3xf32>) outs(%o : memref<2x3xf32>)
  return
}

// -----

func.func @mul(%lhs: memref<2x2xf32>, %rhs: memref<2x3xf32>, %o: memref<2x3xf32>) {
  // expected-error @below {{dimension 1 of input 'rhs' has size 3, but dimension 1 of input 'lhs' has size 2, and loop 'd1' runs over both}}
  linalg.mul ins(%lhs, %rhs : memref<2x2xf32>, memref<2x3xf32>) outs(%o : memref<2x3xf32>)
  return
}

// -----

func.func @div(%lhs: memref<2x3x2xf32>, %rhs: memref<2x3xf32>, %o: memref<2x3xf32>) {
  // expected-error @below {{input 'lhs' must have rank 2, but is memref<2x3x2xf32>}}
  linalg.div ins(%lhs, %rhs : memref<2x3x2xf32>, memref<2x3xf32>) outs(%o : memref<2x3xf32>)
  return
}

// -----

func.func @div_unsigned(%lhs: memref<2x2xi32>, %rhs: memref<2x3xi32>, %o: memref<2x3xi32>) {
  // expected-error @below {{dimension 1 of input 'rhs' has size 3, but dimension 1 of input 'lhs' has size 2, and loop 'd1' runs over both}}
  linalg.div_unsigned ins(%lhs, %rhs : memref<2x2xi32>, memref<2x3xi32>) outs(%o : memref<2x3xi32>)
  return
}

// -----

func.func @max(%lhs: memref<2x2xf32>, %rhs: memref<2x3xf32>, %o: memref<2x3xf32>) {
  // expected-error @below {{dimension 1 of input 'rhs' has size 3, but dimension 1 of input 'lhs' has size 2, and loop 'd1' runs over both}}
  linalg.max ins(%lhs, %rhs : memref<2x2xf32>, memref<2x3xf32>) outs(%o : memref<2x3xf32>)
  return
}

// -----

func.func @min(%lhs: memref<2x3x2xf32>, %rhs: memref<2x3xf32>, %o: memref<2x3xf32>) {
  // expected-error @below {{input 'lhs' must have rank 2, but is memref<2x3x2xf32>}}
  linalg.min ins(%lhs, %rhs : memref<2x3x2xf32>, memref<2x3xf32>) outs(%o : memref<2x3xf32>)
  return
}

// -----

func.func @powf(%lhs: memref<2x2xf32>, %rhs: memref<2x3xf32>, %o: memref<2x3xf32>) {
  // expected-error @below {{dimension 1 of input 'rhs' has size 3, but dimension 1 of input 'lhs' has size 2, and loop 'd1' runs over both}}
  linalg.powf ins(%lhs, %rhs : memref<2x2xf32>, memref<2x3xf32>) outs(%o : memref<2x3xf32>)
  return
}

// -----

func.func @select(%cond: memref<2x2xi1>, %lhs: memref<2x3xf32>, %rhs: memref<2x3xf32>, %o: memref<2x3xf32>) {
  // expected-error @below {{dimension 1 of input 'lhs' has size 3, but dimension 1 of input 'cond' has size 2, and loop 'd1' runs over both}}
  linalg.select
      ins(%cond, %lhs, %rhs : memref<2x2xi1>, memref<2x3xf32>, memref<2x3xf32>) outs(%o : memref<2x3xf32>)
  return
}
