func.func @f(%i: i32) {
  // expected-error @below {{arguments for the destination must be (f32), but are (i32)}}
  cf.br ^next(%i : i32)
^next(%a: f32):
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{arguments for the destination must be (), but are (i32)}}
  cf.br ^next(%i : i32)
^next:
  return
}

// -----

func.func @f(%c: i1, %i: i32) {
  // expected-error @below {{arguments for the true destination must be (i32), but are ()}}
  cf.cond_br %c, ^next, ^next(%i : i32)
^next(%a: i32):
  return
}

// -----

func.func @f(%c: i1, %i: i32) {
  // expected-error @below {{arguments for the false destination must be (i32), but are ()}}
  cf.cond_br %c, ^next(%i : i32), ^next
^next(%a: i32):
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{operand 'condition' must be i1, but is i32}}
  "cf.cond_br"(%i)[^next, ^next] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{needs a weight for each of 2 destinations, but has 1}}
  cf.cond_br %c weights([1]), ^next, ^next
^next:
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{needs a weight that is not zero}}
  cf.cond_br %c weights([0, 0]), ^next, ^next
^next:
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{arguments for the default destination must be (), but are (i32)}}
  cf.switch %i : i32, [default: ^next(%i : i32)]
^next:
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{arguments for the destination of case #1 must be (), but are (i32)}}
  cf.switch %i : i32, [default: ^next, 1: ^next, 2: ^next(%i : i32)]
^next:
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{operand 'flag' must be an integer, but is f32}}
  cf.switch %x : f32, [default: ^next]
^next:
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{expected a case's integer}}
  cf.switch %i : i32, [default: ^next, 1.5: ^next]
^next:
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{expected 'default'}}
  cf.switch %i : i32, [1: ^next]
^next:
  return
}

// -----

// STRICTER: MLIR cuts the number down to the flag's width.
func.func @f(%i: i32) {
  // expected-error @below {{i32}}
  cf.switch %i : i32, [default: ^next, 99999999999: ^next]
^next:
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{gives a block 2 values, but 1 type}}
  cf.switch %i : i32, [default: ^next(%i, %i : i32)]
^next(%a: i32):
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{has cases of type i64, but a flag of type i32}}
  "cf.switch"(%i)[^next, ^next] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<1xi64>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{has 2 case values, but 1 case destinations}}
  "cf.switch"(%i)[^next, ^next] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<2xi32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{must share its case operands out among its 1 case}}
  "cf.switch"(%i)[^next, ^next] <{case_operand_segments = array<i32: 2>, case_values = dense<1> : vector<1xi32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{expected a string}}
  cf.assert %c, 3
  return
}
