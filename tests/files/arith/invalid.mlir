func.func @f() {
  // expected-error @below {{needs a signless integer}}
  %0 = arith.constant 3 : si8
  return
}

// -----

func.func @f() {
  // expected-error @below {{needs an integer, a float or elements}}
  %0 = arith.constant "a" : i32
  return
}

// -----

func.func @f() {
  // expected-error @below {{one value for all elements}}
  %0 = arith.constant dense<[1, 2]> : vector<[2]xi8>
  return
}

// -----

func.func @f() {
  // expected-error @below {{type}}
  %0 = "arith.constant"() <{value = 1 : i32}> : () -> i64
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @below {{'lhs' must be}}
  %0 = arith.addi %a, %a : f32
  return
}

// -----

func.func @f(%a: ui8) {
  // expected-error @below {{'lhs' must be}}
  %0 = arith.muli %a, %a : ui8
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @below {{'lhs' must be}}
  %0 = arith.addf %a, %a : i32
  return
}

// -----

func.func @f(%a: memref<f32>) {
  // expected-error @below {{'operand' must be}}
  %0 = arith.negf %a : memref<f32>
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @below {{expected any of none}}
  %0 = arith.addf %a, %a fastmath<quick> : f32
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @below {{expected one of eq}}
  %0 = arith.cmpi olt, %a, %a : i32
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @below {{'result'}}
  %0 = "arith.cmpi"(%a, %a) <{predicate = 0}> : (i32, i32) -> i32
  return
}

// -----

func.func @f(%a: tensor<?xi32>, %b: tensor<4xi32>) {
  // expected-error @below {{type}}
  %0 = "arith.addi"(%a, %b) : (tensor<?xi32>, tensor<4xi32>) -> tensor<4xi32>
  return
}

// -----

func.func @f(%a: tensor<?xi32>, %c: tensor<4xi1>) {
  // expected-error @below {{needs a condition}}
  %0 = arith.select %c, %a, %a : tensor<4xi1>, tensor<?xi32>
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @below {{has to be wider}}
  %0 = arith.extsi %a : i32 to i32
  return
}

// -----

func.func @f(%a: index) {
  // expected-error @below {{'input' must be}}
  %0 = arith.extui %a : index to i64
  return
}

// -----

func.func @f(%a: f16) {
  // expected-error @below {{has to be wider}}
  %0 = arith.extf %a : f16 to bf16
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @below {{has to be narrower}}
  %0 = arith.trunci %a : i8 to i32
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @below {{has to be narrower}}
  %0 = arith.truncf %a : f32 to f32
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @below {{widths have to be equal}}
  %0 = arith.bitcast %a : f32 to i64
  return
}

// -----

func.func @f(%a: index) {
  // expected-error @below {{exactly one}}
  %0 = arith.index_cast %a : index to index
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @below {{exactly one}}
  %0 = arith.index_castui %a : i8 to i32
  return
}

// -----

func.func @f(%a: tensor<?xi32>) {
  // expected-error @below {{only the element type}}
  %0 = arith.sitofp %a : tensor<?xi32> to tensor<4xf32>
  return
}

// -----

func.func @f(%a: tensor<*xf32>) {
  // expected-error @below {{needs a rank}}
  %0 = arith.fptosi %a : tensor<*xf32> to tensor<*xi32>
  return
}

// -----

func.func @f(%a: tensor<4xi8, 1>) {
  // expected-error @below {{only the element type}}
  %0 = arith.extsi %a : tensor<4xi8, 1> to tensor<4xi32>
  return
}

// -----

func.func @f(%a: memref<3xi32>) {
  // expected-error @below {{shape}}
  %0 = arith.index_cast %a : memref<3xi32> to memref<4xindex>
  return
}

// -----

func.func @f(%a: f16) {
  // expected-error @below {{has to be narrower}}
  %0 = arith.scaling_truncf %a, %a : f16, f16 to f32
  return
}

// -----

func.func @keyword_without_its_attribute(%a: f32) {
  // expected-error @below {{expected '<'}}
  %0 = arith.addf %a, %a fastmath : f32
  return
}
