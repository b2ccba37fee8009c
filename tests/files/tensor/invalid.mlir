func.func @f() {
  // expected-error @below {{needs 1 size, one for each '?' in 'tensor<?xf32>', but has 0}}
  %0 = tensor.empty() : tensor<?xf32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{needs an operand for each element of 'tensor<2xf32>', but has 1}}
  %0 = tensor.from_elements %x : tensor<2xf32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{needs 1 size, one for each '?' in 'tensor<?xf32>', but has 0}}
  %0 = tensor.splat %x : tensor<?xf32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{must yield a value of its element type, 'i32'}}
  %0 = tensor.generate {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<2xi32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{arguments of region 'body' must be (index, index), but are (index)}}
  %0 = tensor.generate {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<2x2xf32>
  return
}

// -----

func.func @f(%x: f32) {
  scf.execute_region {
    // expected-error @below {{must be directly inside 'tensor.generate' or 'tensor.pad', but is inside 'scf.execute_region'}}
    tensor.yield %x : f32
  }
  return
}

// -----

func.func @f(%t: tensor<2xf32>) {
  // expected-error @below {{joins along dimension 1, but its result has rank 1}}
  %0 = tensor.concat dim(1) %t : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%t: tensor<2xf32>) {
  // expected-error @below {{joins 4 elements in a dimension of size 5}}
  %0 = tensor.concat dim(0) %t, %t : (tensor<2xf32>, tensor<2xf32>) -> tensor<5xf32>
  return
}

// -----

func.func @f(%t: tensor<2x3xf32>) {
  // expected-error @below {{needs size 4 in dimension 1 of input 0, not 3}}
  %0 = tensor.concat dim(0) %t : (tensor<2x3xf32>) -> tensor<2x4xf32>
  return
}

// -----

func.func @f(%t: tensor<f32>, %i: index) {
  // expected-error @below {{operand 'source' must be a tensor and not of rank 0, but is tensor<f32>}}
  %0 = tensor.dim %t, %i : tensor<f32>
  return
}

// -----

func.func @f(%m: memref<f32>) {
  // expected-error @below {{operand 'tensor' must be a tensor, but is memref<f32>}}
  %0 = tensor.rank %m : memref<f32>
  return
}

// -----

func.func @f(%t: tensor<2xf32>) {
  // expected-error @below {{needs 1 index for 'tensor<2xf32>', but has 0}}
  %0 = tensor.extract %t[] : tensor<2xf32>
  return
}

// -----

func.func @f(%t: tensor<f32>, %x: f32, %i: index) {
  // expected-error @below {{needs 0 indices for 'tensor<f32>', but has 1}}
  %0 = tensor.insert %x into %t[%i] : tensor<f32>
  return
}

// -----

func.func @f(%t: tensor<2xf32>) {
  // expected-error @below {{cannot cast 'tensor<2xf32>' to 'tensor<3xf32>'}}
  %0 = tensor.cast %t : tensor<2xf32> to tensor<3xf32>
  return
}

// -----

func.func @f(%t: tensor<2xf32>) {
  // expected-error @below {{cannot cast 'tensor<2xf32>' to 'tensor<2xi16>'}}
  %0 = tensor.bitcast %t : tensor<2xf32> to tensor<2xi16>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{needs 1 offset, but has 2}}
  %0 = tensor.extract_slice %t[0, 0] [2] [1] : tensor<4xf32> to tensor<2xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{has the sizes [2], so the part cannot be a 'tensor<f32>': only sizes of 1 may be left out}}
  %0 = tensor.extract_slice %t[0] [2] [1] : tensor<4xf32> to tensor<f32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{reaches position 4 of dimension 0, whose size is 4}}
  %0 = tensor.extract_slice %t[1] [2] [3] : tensor<4xf32> to tensor<2xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{has a negative offset}}
  %0 = tensor.extract_slice %t[-1] [2] [1] : tensor<4xf32> to tensor<2xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{reaches position 4 of dimension 0, whose size is 4}}
  %0 = tensor.insert_slice %t into %t[1] [4] [1] : tensor<4xf32> into tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{must be directly inside 'scf.forall.in_parallel'}}
  tensor.parallel_insert_slice %t into %t[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<6xf32>) {
  // expected-error @below {{groups 'tensor<2x2xf32>' into the sizes [4], but the collapsed type has [6]}}
  %0 = tensor.expand_shape %t [[0, 1]] output_shape [2, 2] : tensor<6xf32> into tensor<2x2xf32>
  return
}

// -----

func.func @f(%t: tensor<6xf32>) {
  // expected-error @below {{needs 2 output sizes, but has 1}}
  %0 = tensor.expand_shape %t [[0, 1]] output_shape [2] : tensor<6xf32> into tensor<2x3xf32>
  return
}

// -----

// STRICTER: no size is negative
func.func @f(%t: tensor<?xf32>) {
  // expected-error @below {{has a negative output size}}
  %0 = tensor.expand_shape %t [[0, 1]] output_shape [-1, 2] : tensor<?xf32> into tensor<?x2xf32>
  return
}

// -----

func.func @f(%t: tensor<2x3xf32>) {
  // expected-error @below {{attribute 'reassociation' must be lists that count up from 0 and are not empty, as in [[0, 1], [2]], but is [[1, 0]]}}
  %0 = tensor.collapse_shape %t [[1, 0]] : tensor<2x3xf32> into tensor<6xf32>
  return
}

// -----

func.func @f(%t: tensor<2x3xf32>) {
  // expected-error @below {{groups 1 dimension, but the expanded type has 2}}
  %0 = tensor.collapse_shape %t [[0]] : tensor<2x3xf32> into tensor<2xf32>
  return
}

// -----

// STRICTER: two elements are not one
func.func @f(%t: tensor<2xf32>) {
  // expected-error @below {{reshapes to or from rank 0, so every size must be 1}}
  %0 = tensor.collapse_shape %t [] : tensor<2xf32> into tensor<f32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %s: tensor<1xi32>) {
  // expected-error @below {{cannot make 5 elements out of 4}}
  %0 = tensor.reshape %t(%s) : (tensor<4xf32>, tensor<1xi32>) -> tensor<5xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %s: tensor<1xi32>) {
  // expected-error @below {{needs a shape of length 2, the rank of its result, but that has length 1}}
  %0 = tensor.reshape %t(%s) : (tensor<4xf32>, tensor<1xi32>) -> tensor<2x2xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %x: f32) {
  // expected-error @below {{pads dimension 0 to size 6, but its result has 5}}
  %0 = tensor.pad %t low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<5xf32>
  return
}

// -----

// STRICTER: padding converts no elements
func.func @f(%t: tensor<4xi8>, %x: f32) {
  // expected-error @below {{'source' and 'result' must have the same element type, but are tensor<4xi8> and tensor<6xf32>}}
  %0 = tensor.pad %t low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<4xi8> to tensor<6xf32>
  return
}

// -----

func.func @f(%t: tensor<9223372036854775807x3xf32>, %s: tensor<1xi32>) {
  // expected-error @below {{reshapes too many elements to count}}
  %0 = tensor.reshape %t(%s) : (tensor<9223372036854775807x3xf32>, tensor<1xi32>) -> tensor<5xf32>
  return
}
