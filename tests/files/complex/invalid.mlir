func.func @f() {
  // expected-error @below {{needs two numbers}}
  %0 = complex.constant [1.0, 2.0] : complex<f32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{needs two numbers}}
  %0 = complex.constant [1.0] : complex<f64>
  return
}

// -----

func.func @f(%a: complex<i32>) {
  // expected-error @below {{'lhs' must be}}
  %0 = complex.add %a, %a : complex<i32>
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @below {{'real' must be f64}}
  %0 = "complex.create"(%a, %a) : (f32, f32) -> complex<f64>
  return
}

// -----

func.func @f(%a: complex<f32>) {
  // expected-error @below {{'result' must be f32}}
  %0 = "complex.re"(%a) : (complex<f32>) -> f64
  return
}

// -----

func.func @f(%a: complex<f32>) {
  // expected-error @below {{same width}}
  %0 = complex.bitcast %a : complex<f32> to i32
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @below {{one has to be complex}}
  %0 = complex.bitcast %a : f32 to i32
  return
}
