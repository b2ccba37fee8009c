func.func @f(%m: memref<4x4xf32>, %i: index, %s: f32) {
  // expected-error @below {{needs 2 indices}}
  %0 = vector.transfer_read %m[%i], %s : memref<4x4xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>, %i: index, %s: f32) {
  // expected-error @below {{needs a 'permutation_map', as its vector has more dimensions}}
  %0 = vector.transfer_read %m[%i, %i], %s : memref<4x4xf32>, vector<2x2x2xf32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>, %i: index, %s: f32) {
  // expected-error @below {{needs a ranked tensor or memref and a vector}}
  %0 = vector.transfer_read %m[%i, %i], %s : memref<4x4xf32>, f32
  return
}

// -----

func.func @f(%m: memref<4x4xf32>, %i: index, %s: f32) {
  // expected-error @below {{from 2 to 1 dimension}}
  %0 = vector.transfer_read %m[%i, %i], %s {permutation_map = affine_map<(a) -> (a)>} : memref<4x4xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>, %i: index, %s: f32) {
  // expected-error @below {{to distinct dimensions or 0}}
  %0 = vector.transfer_read %m[%i, %i], %s {permutation_map = affine_map<(a, b) -> (a + b)>} : memref<4x4xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>, %i: index, %s: f32) {
  // expected-error @below {{to distinct dimensions or 0}}
  %0 = vector.transfer_read %m[%i, %i], %s {permutation_map = affine_map<(a, b) -> (a, a)>} : memref<4x4xf32>, vector<4x4xf32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>, %i: index, %s: f32) {
  // expected-error @below {{needs 1 entry in 'in_bounds', but has 2}}
  %0 = vector.transfer_read %m[%i, %i], %s {in_bounds = [true, true]} : memref<4x4xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>, %i: index, %s: f32) {
  // expected-error @below {{to be a whole number of 'f32'}}
  %0 = vector.transfer_read %m[%i, %i], %s : memref<4x4xf32>, vector<3xf16>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>, %i: index) {
  // expected-error @below {{needs padding of type 'f32', not 'index'}}
  %0 = "vector.transfer_read"(%m, %i, %i, %i) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 2, 1, 0>, permutation_map = affine_map<(a, b) -> (b)>}> : (memref<4x4xf32>, index, index, index) -> vector<4xf32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>, %i: index, %s: f32, %k: vector<3xi1>) {
  // expected-error @below {{needs a mask of type 'vector<4xi1>'}}
  %0 = "vector.transfer_read"(%m, %i, %i, %s, %k) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 2, 1, 1>, permutation_map = affine_map<(a, b) -> (b)>}> : (memref<4x4xf32>, index, index, f32, vector<3xi1>) -> vector<4xf32>
  return
}

// -----

func.func @f(%m: memref<4xvector<2xf32>>, %i: index, %s: vector<2xf32>, %k: vector<4xi1>) {
  // expected-error @below {{takes no mask if the elements are vectors}}
  %0 = vector.transfer_read %m[%i], %s, %k : memref<4xvector<2xf32>>, vector<4x2xf32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>, %i: index, %x: vector<4xf32>) {
  // expected-error @below {{cannot broadcast}}
  vector.transfer_write %x, %m[%i, %i] {permutation_map = affine_map<(a, b) -> (0)>} : vector<4xf32>, memref<4x4xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32, strided<[2]>>, %i: index) {
  // expected-error @below {{needs a stride of 1}}
  %0 = vector.load %m[%i] : memref<4xf32, strided<[2]>>, vector<2xf32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>, %i: index) {
  // expected-error @below {{has more dimensions}}
  %0 = vector.load %m[%i, %i] : memref<4x4xf32>, vector<2x2x2xf32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>, %i: index, %x: vector<4xi32>) {
  // expected-error @below {{or of its elements}}
  vector.store %x, %m[%i, %i] : memref<4x4xf32>, vector<4xi32>
  return
}

// -----

func.func @f(%v: vector<2x3xf32>, %x: vector<3xf32>) {
  // expected-error @below {{has 3 steps in d1, but 'rhs' has 2}}
  %0 = vector.contract {indexing_maps = [affine_map<(a, b) -> (a, b)>, affine_map<(a, b) -> (b, a)>, affine_map<(a, b) -> (b)>], iterator_types = ["reduction", "parallel"]} %v, %v, %x : vector<2x3xf32>, vector<2x3xf32> into vector<3xf32>
  return
}

// -----

func.func @f(%v: vector<2x3xf32>, %x: vector<3xf32>) {
  // expected-error @below {{has 2 steps in d0, but 'acc' has 3}}
  %0 = vector.contract {indexing_maps = [affine_map<(a, b) -> (a, b)>, affine_map<(a, b) -> (a, b)>, affine_map<(a, b) -> (a)>], iterator_types = ["parallel", "reduction"]} %v, %v, %x : vector<2x3xf32>, vector<2x3xf32> into vector<3xf32>
  return
}

// -----

func.func @f(%v: vector<2x3xf32>, %x: vector<3xf32>) {
  // expected-error @below {{to 2 dimensions for 'rhs'}}
  %0 = vector.contract {indexing_maps = [affine_map<(a, b) -> (a, b)>, affine_map<(a, b) -> (a)>, affine_map<(a, b) -> (b)>], iterator_types = ["reduction", "parallel"]} %v, %v, %x : vector<2x3xf32>, vector<2x3xf32> into vector<3xf32>
  return
}

// -----

func.func @f(%v: vector<2x3xf32>, %x: vector<3xf32>) {
  // expected-error @below {{are distinct loops for 'rhs'}}
  %0 = vector.contract {indexing_maps = [affine_map<(a, b) -> (a, b)>, affine_map<(a, b) -> (a, 0)>, affine_map<(a, b) -> (b)>], iterator_types = ["reduction", "parallel"]} %v, %v, %x : vector<2x3xf32>, vector<2x3xf32> into vector<3xf32>
  return
}

// -----

func.func @f(%v: vector<2x3xf32>, %x: vector<3xf32>) {
  // expected-error @below {{of length 3}}
  %0 = vector.contract {indexing_maps = [affine_map<(a, b) -> (a, b)>, affine_map<(a, b) -> (a, b)>], iterator_types = ["reduction", "parallel"]} %v, %v, %x : vector<2x3xf32>, vector<2x3xf32> into vector<3xf32>
  return
}

// -----

func.func @f(%v: vector<2x3xf32>, %x: vector<3xf32>) {
  // expected-error @below {{needs a reduction loop that both factors use}}
  %0 = vector.contract {indexing_maps = [affine_map<(a, b) -> (a, b)>, affine_map<(a, b) -> (a, b)>, affine_map<(a, b) -> (b)>], iterator_types = ["parallel", "parallel"]} %v, %v, %x : vector<2x3xf32>, vector<2x3xf32> into vector<3xf32>
  return
}

// -----

func.func @f(%v: vector<2x3xf32>, %x: vector<3xf32>) {
  // expected-error @below {{'iterator_types' must be}}
  %0 = vector.contract {indexing_maps = [affine_map<(a, b) -> (a, b)>, affine_map<(a, b) -> (a, b)>, affine_map<(a, b) -> (b)>], iterator_types = ["reduction", "window"]} %v, %v, %x : vector<2x3xf32>, vector<2x3xf32> into vector<3xf32>
  return
}

// -----

func.func @f(%x: vector<3xf32>) {
  // expected-error @below {{has d1 in neither factor}}
  %0 = vector.contract {indexing_maps = [affine_map<(a, b) -> (a)>, affine_map<(a, b) -> (a)>, affine_map<(a, b) -> (b)>], iterator_types = ["reduction", "parallel"]} %x, %x, %x : vector<3xf32>, vector<3xf32> into vector<3xf32>
  return
}

// -----

func.func @f(%v: vector<2x3xf32>, %s: f32) {
  // expected-error @below {{needs a vector as its accumulator}}
  %0 = vector.contract {indexing_maps = [affine_map<(a, b) -> (a, b)>, affine_map<(a, b) -> (a, b)>, affine_map<(a, b) -> ()>], iterator_types = ["reduction", "parallel"]} %v, %v, %s : vector<2x3xf32>, vector<2x3xf32> into f32
  return
}

// -----

func.func @f(%v: vector<2x3xf32>, %x: vector<3xf32>) {
  // expected-error @below {{combines integers, not 'f32'}}
  %0 = vector.contract {indexing_maps = [affine_map<(a, b) -> (a, b)>, affine_map<(a, b) -> (a, b)>, affine_map<(a, b) -> (b)>], iterator_types = ["reduction", "parallel"], kind = #vector.kind<xor>} %v, %v, %x : vector<2x3xf32>, vector<2x3xf32> into vector<3xf32>
  return
}

// -----

func.func @f(%v: vector<2x3xf32>, %x: vector<3xf32>) {
  // expected-error @below {{needs a vector of one dimension}}
  %0 = vector.outerproduct %v, %x : vector<2x3xf32>, vector<3xf32>
  return
}

// -----

func.func @f(%x: vector<3xf32>, %y: vector<[3]xf32>) {
  // expected-error @below {{needs a scalable 'rhs'}}
  %0 = vector.outerproduct %y, %x : vector<[3]xf32>, vector<3xf32>
  return
}

// -----

func.func @f(%v: vector<2x3xf32>) {
  // expected-error @below {{at most one dimension}}
  %0 = vector.reduction <add>, %v : vector<2x3xf32> into f32
  return
}

// -----

func.func @f(%x: vector<3xf32>) {
  // expected-error @below {{combines integers}}
  %0 = vector.reduction <maxsi>, %x : vector<3xf32> into f32
  return
}

// -----

func.func @f(%v: vector<2x3xf32>, %x: vector<3xf32>) {
  // expected-error @below {{must give 'vector<2xf32>'}}
  %0 = vector.multi_reduction <add>, %v, %x [1] : vector<2x3xf32> to vector<3xf32>
  return
}

// -----

// STRICTER: MLIR passes over the dimension
func.func @f(%v: vector<2x3xf32>, %x: vector<3xf32>) {
  // expected-error @below {{reduces dimension 2, which its source lacks}}
  %0 = vector.multi_reduction <add>, %v, %x [0, 2] : vector<2x3xf32> to vector<3xf32>
  return
}

// -----

// STRICTER: MLIR passes over the repeat
func.func @f(%v: vector<2x3xf32>, %x: vector<3xf32>) {
  // expected-error @below {{reduces dimension 0 twice}}
  %0 = vector.multi_reduction <add>, %v, %x [0, 0] : vector<2x3xf32> to vector<3xf32>
  return
}

// -----

// STRICTER: MLIR fails only when it lowers the op
func.func @f(%v: vector<2x3xf32>, %x: vector<3xf32>) {
  // expected-error @below {{combines integers}}
  %0 = vector.multi_reduction <or>, %v, %x [0] : vector<2x3xf32> to vector<3xf32>
  return
}

// -----

func.func @f(%x: vector<3xf32>) {
  // expected-error @below {{cannot broadcast}}
  %0 = vector.broadcast %x : vector<3xf32> to vector<3x2xf32>
  return
}

// -----

func.func @f(%x: vector<3xf32>) {
  // expected-error @below {{cannot broadcast}}
  %0 = vector.broadcast %x : vector<3xf32> to vector<[3]xf32>
  return
}

// -----

func.func @f(%s: f32) {
  // expected-error @below {{cannot broadcast}}
  %0 = vector.broadcast %s : f32 to vector<3xf16>
  return
}

// -----

func.func @f(%v: vector<2x3xf32>) {
  // expected-error @below {{cannot cast}}
  %0 = vector.shape_cast %v : vector<2x3xf32> to vector<5xf32>
  return
}

// -----

func.func @f(%v: vector<2x3xf32>) {
  // expected-error @below {{cannot cast}}
  %0 = vector.shape_cast %v : vector<2x3xf32> to vector<[6]xf32>
  return
}

// -----

func.func @f(%v: vector<2x3xf32>) {
  // expected-error @below {{needs a permutation of 2 dimensions}}
  %0 = vector.transpose %v, [1, 1] : vector<2x3xf32> to vector<3x3xf32>
  return
}

// -----

func.func @f(%v: vector<2x3xf32>) {
  // expected-error @below {{vector<3x2xf32>}}
  %0 = vector.transpose %v, [1, 0] : vector<2x3xf32> to vector<2x3xf32>
  return
}

// -----

func.func @f(%v: vector<2x3xf32>) {
  // expected-error @below {{has the position 2 in a dimension of size 2}}
  %0 = vector.extract %v[2] : vector<3xf32> from vector<2x3xf32>
  return
}

// -----

func.func @f(%x: vector<3xf32>) {
  // expected-error @below {{has 2 positions for 1 dimension}}
  %0 = vector.extract %x[0, 0] : f32 from vector<3xf32>
  return
}

// -----

func.func @f(%x: vector<3xf32>) {
  // expected-error @below {{must give 'f32'}}
  %0 = vector.extract %x[0] : vector<f32> from vector<3xf32>
  return
}

// -----

func.func @f(%v: vector<2x3xf32>, %s: f32) {
  // expected-error @below {{has room for 'vector<3xf32>'}}
  %0 = vector.insert %s, %v[0] : f32 into vector<2x3xf32>
  return
}

// -----

// STRICTER: MLIR compares only the ranks
func.func @f(%v: vector<2x3xf32>, %y: vector<4xf32>) {
  // expected-error @below {{has room for 'vector<3xf32>'}}
  %0 = vector.insert %y, %v[0] : vector<4xf32> into vector<2x3xf32>
  return
}

// -----

func.func @f(%s: f32) {
  // expected-error @below {{needs an operand for each element}}
  %0 = vector.from_elements %s : vector<2xf32>
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{needs 2 bounds, but has 1}}
  %0 = vector.create_mask %i : vector<2x2xi1>
  return
}

// -----

func.func @f() {
  // expected-error @below {{needs a bound from 0 to 2}}
  %0 = vector.constant_mask [3] : vector<2xi1>
  return
}

// -----

func.func @f() {
  // expected-error @below {{for a scalable dimension}}
  %0 = vector.constant_mask [1] : vector<[2]xi1>
  return
}

// -----

func.func @f() {
  // expected-error @below {{needs every bound to be 0}}
  %0 = vector.constant_mask [0, 1] : vector<2x2xi1>
  return
}

// -----

func.func @f() {
  // expected-error @below {{takes no value or punctuation with a string}}
  vector.print str "a" punctuation <comma>
  return
}

// -----

// STRICTER: MLIR does not compare which dimensions are scalable
func.func @f(%v: vector<2x[3]xf32>) {
  // expected-error @below {{vector<[3]x2xf32>}}
  %0 = vector.transpose %v, [1, 0] : vector<2x[3]xf32> to vector<3x2xf32>
  return
}
