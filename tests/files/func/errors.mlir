// expected-error @below {{has no body, so it cannot be public}}
func.func @f()

// -----

// expected-error @below {{has no body, so it cannot be public}}
func.func public @f()

// -----

// expected-error @below {{has an empty body}}
func.func @f() {}

// -----

// expected-error @below {{has a block with no terminator}}
func.func @f(%a: i32) {}

// -----

// expected-error @below {{argument attribute 'plain' needs a dialect's prefix}}
func.func private @f(i32 {plain})

// -----

// expected-error @below {{result attribute 'plain' needs a dialect's prefix}}
func.func private @f() -> (i32 {plain})

// -----

// expected-error @below {{has attributes for 2 arguments, but its type has 1}}
func.func private @f(i32) attributes {arg_attrs = [{}, {}]}

// -----

// expected-error @below {{write the visibility before its name}}
func.func @f() attributes {sym_visibility = "private"}

// -----

// expected-error @below {{has the attribute 'sym_name' twice}}
func.func private @f() attributes {sym_name = "g"}

// -----

// expected-error @below {{expected}}
func.func private @f(%a: i32, f32)

// -----

// expected-error @below {{expected}}
func.func private @f(i32, %a: f32)

// -----

// expected-error @below {{arguments of region 'body' must be (i32), but are (f32)}}
func.func @f(i32) {
^entry(%a: f32):
  return
}

// -----

func.func @f(%a: i32) -> f32 {
  // expected-error @below {{the results of @f, must be (f32), but are (i32)}}
  return %a : i32
}

// -----

func.func @f() -> f32 {
  // expected-error @below {{the results of @f, must be (f32), but are ()}}
  return
}

// -----

func.func @f() {
  scf.execute_region {
    // expected-error @below {{must be directly inside 'func.func'}}
    func.return
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{names @missing, but there is no such function}}
  call @missing() : () -> ()
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @below {{arguments for @f must be (i32), but are ()}}
  call @f() : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{results of @f must be (), but are (i32)}}
  %0 = call @f() : () -> i32
  return
}

// -----

func.func @f() {
  // expected-error @below {{has the type () -> i32, but @f has () -> ()}}
  %0 = constant @f : () -> i32
  return
}

// -----

func.func @f() {
  // expected-error @below {{names @missing, but there is no such function}}
  %0 = constant @missing : () -> ()
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @below {{expected a function type}}
  call_indirect %a() : i32
  return
}

// -----

func.func @f(%g: (i32) -> ()) {
  // expected-error @below {{arguments for the callee must be (i32), but are ()}}
  "func.call_indirect"(%g) : ((i32) -> ()) -> ()
  return
}

// -----

func.func @f(%g: () -> i32) {
  // expected-error @below {{results must be (i32), but are ()}}
  "func.call_indirect"(%g) : (() -> i32) -> ()
  return
}
