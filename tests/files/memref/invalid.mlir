func.func @f() {
  // expected-error @below {{needs 1 size, one for each '?' in 'memref<?xf32>', but has 0}}
  %0 = memref.alloc() : memref<?xf32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{needs 1 symbol for its layout, but has 0}}
  %0 = memref.alloc() : memref<2xf32, strided<[?]>>
  return
}

// -----

func.func @f() {
  // expected-error @below {{attribute 'alignment' must be a power of two, but is 3 : i64}}
  %0 = memref.alloc() {alignment = 3} : memref<f32>
  return
}

// -----

// expected-error @below {{must be inside a function or a loop}}
%0 = memref.alloca() : memref<f32>

// -----

func.func @f(%t: tensor<f32>) {
  // expected-error @below {{operand 'memref' must be a memref, but is tensor<f32>}}
  memref.dealloc %t : tensor<f32>
  return
}

// -----

func.func @f(%m: memref<2xf32>) {
  // expected-error @below {{needs 1 index for 'memref<2xf32>', but has 0}}
  %0 = memref.load %m[] : memref<2xf32>
  return
}

// -----

func.func @f(%m: memref<f32>, %x: f32, %i: index) {
  // expected-error @below {{needs 0 indices for 'memref<f32>', but has 1}}
  memref.store %x, %m[%i] : memref<f32>
  return
}

// -----

func.func @f(%a: memref<2xf32>, %b: memref<3xf32>) {
  // expected-error @below {{cannot copy 'memref<2xf32>' to 'memref<3xf32>', whose shape differs}}
  memref.copy %a, %b : memref<2xf32> to memref<3xf32>
  return
}

// -----

func.func @f(%m: memref<f32>, %i: index) {
  // expected-error @below {{operand 'source' must be a memref and not of rank 0, but is memref<f32>}}
  %0 = memref.dim %m, %i : memref<f32>
  return
}

// -----

func.func @f(%t: tensor<f32>) {
  // expected-error @below {{operand 'memref' must be a memref, but is tensor<f32>}}
  %0 = memref.rank %t : tensor<f32>
  return
}

// -----

func.func @f(%t: tensor<f32>) {
  // expected-error @below {{operand 'source' must be a memref, but is tensor<f32>}}
  %0 = memref.extract_aligned_pointer_as_index %t : tensor<f32> -> index
  return
}

// -----

func.func @f(%m: memref<2xf32>) {
  // expected-error @below {{results must be (memref<f32>, index, index, index), but are (memref<f32>, index)}}
  %0:2 = memref.extract_strided_metadata %m : memref<2xf32> -> memref<f32>, index
  return
}

// -----

func.func @f(%m: memref<2xf32>) {
  // expected-error @below {{cannot cast 'memref<2xf32>' to 'memref<2xf32, strided<[2]>>'}}
  %0 = memref.cast %m : memref<2xf32> to memref<2xf32, strided<[2]>>
  return
}

// -----

func.func @f(%m: memref<*xf32>) {
  // expected-error @below {{cannot cast 'memref<*xf32>' to 'memref<*xf32>'}}
  %0 = memref.cast %m : memref<*xf32> to memref<*xf32>
  return
}

// -----

func.func @f(%m: memref<2xf32>) {
  // expected-error @below {{cannot cast 'memref<2xf32>' to 'memref<?xf32, 1>'}}
  %0 = memref.memory_space_cast %m : memref<2xf32> to memref<?xf32, 1>
  return
}

// -----

func.func @f(%m: memref<2xf32>) {
  // expected-error @below {{attribute 'alignment' must be a power of two, but is 12 : i32}}
  %0 = memref.assume_alignment %m, 12 : memref<2xf32>
  return
}

// -----

// expected-error @below {{attribute 'type' must be a ranked memref and of static shape, but is memref<?xf32>}}
memref.global @g : memref<?xf32>

// -----

// expected-error @below {{must start as the elements of a 'tensor<f32>'}}
memref.global @g : memref<f32> = "text"

// -----

func.func @f() {
  // expected-error @below {{names '@f', which is not a 'memref.global'}}
  %0 = memref.get_global @f : memref<f32>
  return
}

// -----

memref.global @g : memref<f32>
// expected-error @below {{must give 'memref<f32>', but gives 'memref<i32>'}}
%0 = memref.get_global @g : memref<i32>

// -----

func.func @f(%m: memref<8xf32>) {
  // expected-error @below {{must give 'memref<2xf32, strided<[1], offset: 2>>', or that without some sizes of 1, but gives 'memref<2xf32>'}}
  %0 = memref.subview %m[2] [2] [1] : memref<8xf32> to memref<2xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  // expected-error @below {{reaches position 8 of dimension 0, whose size is 8}}
  %0 = memref.subview %m[0] [9] [1] : memref<8xf32> to memref<9xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  // expected-error @below {{must stay in the memory space of its source}}
  %0 = memref.subview %m[0] [2] [1] : memref<8xf32> to memref<2xf32, 1>
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  // expected-error @below {{has the offset 1 where the type of its result has 0}}
  %0 = memref.reinterpret_cast %m to offset: [1], sizes: [2], strides: [1] : memref<8xf32> to memref<2xf32>
  return
}

// -----

func.func @f(%m: memref<8xi8>, %i: index) {
  // expected-error @below {{needs a source and a result without layouts}}
  %0 = memref.view %m[%i][] : memref<8xi8> to memref<1xf32, strided<[2]>>
  return
}

// -----

func.func @f(%m: memref<2x3xf32>) {
  // expected-error @below {{must give 'memref<3x2xf32, strided<[1, 3]>>', but gives 'memref<3x2xf32>'}}
  %0 = memref.transpose %m (i, j) -> (j, i) : memref<2x3xf32> to memref<3x2xf32>
  return
}

// -----

func.func @f(%m: memref<6xf32>) {
  // expected-error @below {{has the output size 3 for dimension 0, where its result has 2}}
  %0 = memref.expand_shape %m [[0, 1]] output_shape [3, 2] : memref<6xf32> into memref<2x3xf32>
  return
}

// -----

func.func @f(%m: memref<2x3xf32, strided<[4, 1]>>) {
  // expected-error @below {{cannot merge dimensions that have gaps in 'memref<2x3xf32, strided<[4, 1]>>'}}
  %0 = memref.collapse_shape %m [[0, 1]] : memref<2x3xf32, strided<[4, 1]>> into memref<6xf32, strided<[1]>>
  return
}

// -----

func.func @f(%m: memref<4xf32, strided<[2]>>, %s: memref<1xi32>) {
  // expected-error @below {{needs a source and a result without layouts}}
  %0 = memref.reshape %m(%s) : (memref<4xf32, strided<[2]>>, memref<1xi32>) -> memref<4xf32>
  return
}
