func.func @f(%n: index, %i: i32) {
  // expected-error @below {{must have the same type, but are index and i32}}
  "scf.for"(%n, %i, %n) ({
^body(%j: index):
    scf.yield
  }) : (index, i32, index) -> ()
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{arguments of region 'body' must be (index), but are ()}}
  "scf.for"(%n, %n, %n) ({
    scf.yield
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{results must be (), but are (f32)}}
  %0 = "scf.for"(%n, %n, %n) ({
^body(%j: index):
    scf.yield
  }) : (index, index, index) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{operand 'lower_bound' must be}}
  scf.for %j = %x to %x step %x : f32 {}
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  // expected-error @below {{carries 1 value, but has 2 types for them}}
  %0:2 = scf.for %j = %n to %n step %n iter_args(%a = %x) -> (f32, f32) {}
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  // expected-error @below {{values yielded by its body must be (f32), but are (index)}}
  %0 = scf.for %j = %n to %n step %n iter_args(%a = %x) -> f32 {
    // expected-note @below {{they are yielded here}}
    scf.yield %j : index
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{values yielded by its body must be (), but are (index)}}
  scf.for %j = %n to %n step %n {
    // expected-note @below {{they are yielded here}}
    scf.yield %j : index
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{must have 1 block, but has 2}}
  scf.for %j = %n to %n step %n {
    cf.br ^next
^next:
    scf.yield
  }
  return
}

// -----

func.func @f(%c: i1, %x: f32) {
  // expected-error @below {{has results, so it needs an 'else' region}}
  %0 = scf.if %c -> f32 {
    scf.yield %x : f32
  }
  return
}

// -----

func.func @f(%c: i1, %i: i32, %x: f32) {
  // expected-error @below {{values yielded by its 'else' region must be (f32), but are (i32)}}
  %0 = scf.if %c -> f32 {
    scf.yield %x : f32
  } else {
    // expected-note @below {{they are yielded here}}
    scf.yield %i : i32
  }
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{region 'then_region' must have no arguments}}
  scf.if %c {
^then(%a: i32):
    scf.yield
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{must be directly inside 'scf.execute_region' or}}
  scf.yield
^next:
  return
}

// -----

func.func @f() {
  // expected-error @below {{region 'before' must end in 'scf.condition'}}
  scf.while : () -> () {
    scf.yield
  } do {
    scf.yield
  }
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{region 'after' must end in 'scf.yield'}}
  scf.while : () -> () {
    scf.condition(%c)
  } do {
    scf.condition(%c)
  }
  return
}

// -----

func.func @f(%c: i1, %x: f32) {
  // expected-error @below {{values passed on by its condition must be (i32), but are (f32)}}
  %0 = scf.while : () -> i32 {
    scf.condition(%c) %x : f32
  } do {
^after(%a: i32):
    scf.yield
  }
  return
}

// -----

func.func @f(%c: i1, %i: i32, %x: f32) {
  // expected-error @below {{arguments of region 'after' must be (i32), but are (f32)}}
  %0 = scf.while (%a = %x) : (f32) -> i32 {
    scf.condition(%c) %i : i32
  } do {
^after(%b: f32):
    scf.yield %b : f32
  }
  return
}

// -----

func.func @f(%c: i1, %i: i32, %x: f32) {
  // expected-error @below {{values yielded by region 'after' must be (f32), but are (i32)}}
  %0 = scf.while (%a = %x) : (f32) -> i32 {
    scf.condition(%c) %i : i32
  } do {
^after(%b: i32):
    // expected-note @below {{they are yielded here}}
    scf.yield %b : i32
  }
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{carries 1 value, but has 0 types for them}}
  scf.while (%a = %x) : () -> () {} do {}
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{must be directly inside 'scf.while'}}
  scf.condition(%c)
^next:
  return
}

// -----

func.func @f() {
  // expected-error @below {{region 'body' must have a block}}
  scf.execute_region {}
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{values yielded by its region must be (), but are (f32)}}
  scf.execute_region {
    cf.br ^next
^next:
    // expected-note @below {{they are yielded here}}
    scf.yield %x : f32
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{has the case 1 twice}}
  scf.index_switch %n case 1 { scf.yield } case 1 { scf.yield } default {}
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{has 1 case, but 0 regions for them}}
  "scf.index_switch"(%n) <{cases = array<i64: 1>}> ({ scf.yield }) : (index) -> ()
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  // expected-error @below {{values yielded by each case must be (f32), but are ()}}
  %0 = scf.index_switch %n -> f32 case 1 {
    // expected-note @below {{they are yielded here}}
    scf.yield
  } default {
    scf.yield %x : f32
  }
  return
}

// -----

// STRICTER: MLIR accepts arguments that nothing gives a value to.
func.func @f(%n: index) {
  // expected-error @below {{region 'case_regions' must have no arguments}}
  scf.index_switch %n case 1 {
^case(%a: i32):
    scf.yield
  } default {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{needs at least one induction variable}}
  scf.parallel () = () to () step () {}
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{has 1 lower bound, 2 upper bounds and 1 step}}
  scf.parallel (%j) = (%n) to (%n, %n) step (%n) {}
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{arguments of region 'body' must be (index), but are (index, index)}}
  scf.parallel (%j, %k) = (%n) to (%n) step (%n) {}
  return
}

// -----

func.func @f(%n: index) {
  %zero = arith.constant 0 : index
  // expected-error @below {{needs positive steps, but has 0}}
  scf.parallel (%j) = (%n) to (%n) step (%zero) {}
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  // expected-error @below {{values reduced by its body must be (f32), but are ()}}
  %0 = scf.parallel (%j) = (%n) to (%n) step (%n) init (%x) -> f32 {}
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  %0 = scf.parallel (%j) = (%n) to (%n) step (%n) init (%x) -> f32 {
    // expected-error @below {{has 1 value, but 0 regions to reduce them}}
    scf.reduce(%x : f32)
  }
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  %0 = scf.parallel (%j) = (%n) to (%n) step (%n) init (%x) -> f32 {
    // expected-error @below {{arguments of region 'reductions' must be (f32, f32), but are (f32)}}
    scf.reduce(%x : f32) {
    ^join(%a: f32):
      scf.reduce.return %a : f32
    }
  }
  return
}

// -----

func.func @f(%n: index, %i: i32, %x: f32) {
  %0 = scf.parallel (%j) = (%n) to (%n) step (%n) init (%x) -> f32 {
    // expected-error @below {{results of a reduction must be (f32), but are (i32)}}
    scf.reduce(%x : f32) {
    ^join(%a: f32, %b: f32):
      scf.reduce.return %i : i32
    }
  }
  return
}
