// NO-MLIR: the view dialect is an example of ours.

func.func @f() {
  // expected-error @below {{'shape' must be one dimension}}
  %0 = view.buffer_alloc : !view.buffer<4x4xf32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'shape' must be one dimension}}
  %0 = view.buffer_alloc : !view.buffer<f32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'element' must be an integer or a float}}
  %0 = view.buffer_alloc : !view.buffer<4xindex>
  return
}

// -----

func.func @f(%r: !view.range, %b: !view.buffer<?xf32>) {
  // expected-error @below {{'shape' must be all '?'}}
  %0 = view.view %b[%r] : !view.buffer<?xf32> -> !view.view<4xf32>
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{has no parameters}}
  %0 = view.range %n:%n:%n : !view.range<index>
  return
}

// -----

func.func @f() {
  // expected-error @below {{a size exactly when the buffer is dynamic}}
  %0 = view.buffer_alloc : !view.buffer<?xf32>
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{a size exactly when the buffer is dynamic}}
  %0 = view.buffer_alloc %n : !view.buffer<4xf32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{must be a !view.buffer}}
  %0 = view.buffer_alloc : !view.view<?xf32>
  return
}

// -----

func.func @f(%v: !view.view<?xf32>) {
  // expected-error @below {{must be a !view.buffer}}
  view.buffer_dealloc %v : !view.view<?xf32>
  return
}

// -----

func.func @f(%r: !view.range) {
  // expected-error @below {{must be a !view.buffer}}
  %0 = view.buffer_size %r : !view.range
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{expected ':'}}
  %0 = view.range %n, %n, %n : !view.range
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{must be a !view.range}}
  %0 = view.range %n:%n:%n : index
  return
}

// -----

func.func @f(%k: i32) {
  // expected-error @below {{must be index}}
  %0 = "view.range"(%k, %k, %k) : (i32, i32, i32) -> !view.range
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{must be a !view.range}}
  %0 = view.range_intersect %n, %n : index
  return
}

// -----

func.func @f(%r: !view.range, %b: !view.buffer<?xf32>) {
  // expected-error @below {{a range for each dimension}}
  %0 = view.view %b[%r] : !view.buffer<?xf32> -> !view.view<?x?xf32>
  return
}

// -----

func.func @f(%r: !view.range, %b: !view.buffer<?xf32>) {
  // expected-error @below {{cannot change the type of the elements}}
  %0 = view.view %b[%r] : !view.buffer<?xf32> -> !view.view<?xi32>
  return
}

// -----

func.func @f(%r: !view.range, %m: !view.view<?x?xf32>) {
  // expected-error @below {{has 1 operand in brackets, but needs 2}}
  %0 = view.slice %m[%r] : !view.view<?x?xf32>[!view.range] -> !view.view<?xf32>
  return
}

// -----

func.func @f(%n: index, %r: !view.range, %m: !view.view<?x?xf32>) {
  // expected-error @below {{its result has a dimension for each range}}
  %0 = view.slice %m[%r, %n] : !view.view<?x?xf32>[!view.range, index] -> !view.view<?x?xf32>
  return
}

// -----

func.func @f(%k: i32, %v: !view.view<?xf32>) {
  // expected-error @below {{must be a !view.range or index}}
  %0 = view.slice %v[%k] : !view.view<?xf32>[i32] -> !view.view<f32>
  return
}

// -----

func.func @f(%n: index, %v: !view.view<?xf32>) {
  // expected-error @below {{cannot change the type of the elements}}
  %0 = view.slice %v[%n] : !view.view<?xf32>[index] -> !view.view<i32>
  return
}

// -----

func.func @f(%n: index, %m: !view.view<?x?xf32>) {
  // expected-error @below {{has 3 operands in brackets, but needs 6}}
  %0 = view.subview %m[%n, %n, %n] : !view.view<?x?xf32>
  return
}

// -----

func.func @f(%m: !view.view<?x?xf32>) {
  // expected-error @below {{the view has that dimension}}
  %0 = view.dim %m, 2 : !view.view<?x?xf32>
  return
}

// -----

func.func @f(%m: !view.view<?x?xf32>) {
  // expected-error @below {{at least 0}}
  %0 = view.dim %m, -1 : !view.view<?x?xf32>
  return
}

// -----

func.func @f(%n: index, %m: !view.view<?x?xf32>) {
  // expected-error @below {{has 1 operand in brackets, but needs 2}}
  %0 = view.load %m[%n] : !view.view<?x?xf32>
  return
}

// -----

func.func @f(%n: index, %v: !view.view<?xf32>) {
  // expected-error @below {{'value'}}
  %0 = "view.load"(%v, %n) : (!view.view<?xf32>, index) -> i32
  return
}

// -----

func.func @f(%n: index, %x: f32, %v: !view.view<?xf32>) {
  // expected-error @below {{has 2 operands in brackets, but needs 1}}
  view.store %x, %v[%n, %n] : !view.view<?xf32>
  return
}

// -----

func.func @f(%n: index, %k: i32, %v: !view.view<?xf32>) {
  // expected-error @below {{i32}}
  view.store %k, %v[%n] : !view.view<?xf32>
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{expected 'step'}}
  view.for %i = %n to %n {}
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{argument}}
  "view.for"(%n, %n, %n) ({
  ^bb0(%i: i32):
    view.end
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{view.for}}
  view.end
}

// -----

func.func @f(%k: i32, %v: !view.view<?xf32>) {
  // expected-error @below {{'value'}}
  view.fill(%k, %v) : i32, !view.view<?xf32>
  return
}

// -----

func.func @f(%x: f32, %v: !view.view<?xf32>) {
  // expected-error @below {{only yield its body's first argument}}
  "view.fill"(%x, %v) ({
  ^bb0(%new: f32, %old: f32):
    view.yield %old : f32
  }) : (f32, !view.view<?xf32>) -> ()
  return
}

// -----

func.func @f(%v: !view.view<?xf32>) {
  // expected-error @below {{argument}}
  "view.copy"(%v, %v) ({
  ^bb0(%new: f32):
    view.yield %new : f32
  }) : (!view.view<?xf32>, !view.view<?xf32>) -> ()
  return
}

// -----

func.func @f(%v: !view.view<?xf32>, %m: !view.view<?x?xf32>) {
  // expected-error @below {{type}}
  view.copy(%v, %m) : !view.view<?x?xf32>
  return
}

// -----

func.func @f(%m: !view.view<?x?xf32>) {
  // expected-error @below {{must be a permutation map}}
  view.copy(%m, %m) {input_permutation = affine_map<(i, j) -> (i, i)>} : !view.view<?x?xf32>
  return
}

// -----

func.func @f(%m: !view.view<?x?xf32>) {
  // expected-error @below {{must be a permutation map}}
  view.copy(%m, %m) {output_permutation = affine_map<(i, j) -> (i)>} : !view.view<?x?xf32>
  return
}

// -----

func.func @f(%m: !view.view<?x?xf32>) {
  // expected-error @below {{its permutations have the views' rank}}
  view.copy(%m, %m) {input_permutation = affine_map<(i) -> (i)>} : !view.view<?x?xf32>
  return
}

// -----

func.func @f(%v: !view.view<?xf32>) {
  // expected-error @below {{its permutations have the views' rank}}
  view.copy(%v, %v) {output_permutation = affine_map<(i, j) -> (j, i)>} : !view.view<?xf32>
  return
}

// -----

func.func @f(%n: index) {
  %zero = arith.constant 0 : index
  // expected-error @below {{a constant step is positive}}
  view.for %i = %n to %n step %zero {}
  return
}
