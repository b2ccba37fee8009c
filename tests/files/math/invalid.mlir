func.func @f(%a: i32) {
  // expected-error @below {{'operand' must be}}
  %0 = math.exp %a : i32
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @below {{'operand' must be}}
  %0 = math.ctlz %a : f32
  return
}

// -----

func.func @f(%a: vector<4xf32>, %b: i32) {
  // expected-error @below {{shape}}
  %0 = math.fpowi %a, %b : vector<4xf32>, i32
  return
}
