func.func @forall(%n: index, %t: tensor<?xf32>) {
  scf.forall () in () {} {mapping = []}
  scf.forall (%i, %j) in (%n, 4) {} {note}
  scf.forall (%i) = (0) to (%n) step (1) {
    scf.forall.in_parallel {}
  }
  %0 = scf.forall (%i) in (2) shared_outs(%a = %t) -> tensor<?xf32> {}
  %1:2 = scf.forall (%i, %j) = (1, %n) to (%n, 8) step (2, %n) shared_outs(%a = %t, %b = %0)
      -> (tensor<?xf32>, tensor<?xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %t into %b[%i] [%n] [1] : tensor<?xf32> into tensor<?xf32>
    } {note}
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{needs 1 lower bound, but has 2}}
  scf.forall (%j, %k) in (4) {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{arguments of region 'body' must be (index), but are (index, index)}}
  scf.forall (%j, %k) = (0) to (4) step (1) {}
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{has 0 dynamic upper bounds, but 1 operand}}
  "scf.forall"(%n) <{operandSegmentSizes = array<i32: 0, 1, 0, 0>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 4>}> ({
^body(%j: index):
    scf.forall.in_parallel {}
  }) : (index) -> ()
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{operand 'outputs' #0 must be a ranked tensor}}
  %0 = scf.forall (%j) in (4) shared_outs(%o = %x) -> f32 {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{attribute 'mapping' must be}}
  scf.forall (%j) in (4) {} {mapping = [1]}
  return
}

// -----

func.func @f() {
  scf.forall (%j) in (4) {
    // expected-error @below {{may hold only ops that update a shared tensor}}
    scf.forall.in_parallel {
      %0 = func.constant @f : () -> ()
    }
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{must be directly inside 'scf.forall'}}
  scf.forall.in_parallel {}
^next:
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  %0 = scf.forall (%j) in (4) shared_outs(%o = %t) -> tensor<4xf32> {
    scf.forall.in_parallel {
      // expected-error @below {{must update one of the 'shared_outs'}}
      tensor.parallel_insert_slice %t into %t[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
    }
  }
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{must be directly inside 'scf.forall.in_parallel'}}
  tensor.parallel_insert_slice %t into %t[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
  return
}
