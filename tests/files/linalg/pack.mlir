func.func @tiles(%a: tensor<8x12xf32>, %b: tensor<4x3x2x4xf32>) {
  %r = linalg.pack %a inner_dims_pos = [0, 1] inner_tiles = [2, 4]
      into %b : tensor<8x12xf32> -> tensor<4x3x2x4xf32>
  return
}

func.func @padded(%a: tensor<7x12xf32>, %b: tensor<12x4x2xf32>, %p: f32) {
  %r = linalg.pack %a padding_value(%p : f32) outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [2]
      into %b : tensor<7x12xf32> -> tensor<12x4x2xf32>
  return
}

func.func @dynamic_tile(%a: tensor<8x?xf32>, %b: tensor<?x?x?x4xf32>, %t: index) {
  %r = linalg.pack %a inner_dims_pos = [0, 1] inner_tiles = [%t, 4]
      into %b : tensor<8x?xf32> -> tensor<?x?x?x4xf32>
  return
}

func.func @empty_order(%a: tensor<8xf32>, %b: tensor<4x2xf32>) {
  %r = linalg.pack %a outer_dims_perm = [] inner_dims_pos = [0] inner_tiles = [2]
      into %b : tensor<8xf32> -> tensor<4x2xf32>
  return
}

func.func @unpack(%a: tensor<12x4x2xf32>, %b: tensor<7x12xf32>) {
  %r = linalg.unpack %a outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [2]
      into %b : tensor<12x4x2xf32> -> tensor<7x12xf32>
  return
}

func.func @unpack_dynamic(%a: tensor<?x?xf32>, %b: tensor<?xf32>, %t: index) {
  %r = linalg.unpack %a inner_dims_pos = [0] inner_tiles = [%t]
      into %b : tensor<?x?xf32> -> tensor<?xf32>
  return
}

// -----

func.func @needs_padding(%a: tensor<7xf32>, %b: tensor<4x2xf32>) {
  // expected-error @below {{needs a 'padding_value', because dimension 0 is no whole number of tiles}}
  %r = linalg.pack %a inner_dims_pos = [0] inner_tiles = [2]
      into %b : tensor<7xf32> -> tensor<4x2xf32>
  return
}

// -----

func.func @padding_type(%a: tensor<7xf32>, %b: tensor<4x2xf32>, %p: i32) {
  // expected-error @below {{'padding_value' must be f32, but is i32}}
  %r = linalg.pack %a padding_value(%p : i32) inner_dims_pos = [0] inner_tiles = [2]
      into %b : tensor<7xf32> -> tensor<4x2xf32>
  return
}

// -----

func.func @too_many_tiles(%a: tensor<8xf32>, %b: tensor<5x2xf32>, %p: f32) {
  // expected-error @below {{'dest' must have the shape of tensor<4x2xf32>, but is tensor<5x2xf32>}}
  %r = linalg.pack %a padding_value(%p : f32) inner_dims_pos = [0] inner_tiles = [2]
      into %b : tensor<8xf32> -> tensor<5x2xf32>
  return
}

// -----

func.func @zero_tile(%a: tensor<8xf32>, %b: tensor<4x0xf32>) {
  // expected-error @below {{needs a positive tile size for dimension 0}}
  %r = linalg.pack %a inner_dims_pos = [0] inner_tiles = [0]
      into %b : tensor<8xf32> -> tensor<4x0xf32>
  return
}

// -----

func.func @cut_twice(%a: tensor<8x8xf32>, %b: tensor<2x8x2x2xf32>) {
  // expected-error @below {{'inner_dims_pos' has 0 twice}}
  %r = linalg.pack %a inner_dims_pos = [0, 0] inner_tiles = [2, 2]
      into %b : tensor<8x8xf32> -> tensor<2x8x2x2xf32>
  return
}

// -----

func.func @tile_count(%a: tensor<8x8xf32>, %b: tensor<4x8x2xf32>) {
  // expected-error @below {{needs 2 tile sizes, but has 1}}
  %r = linalg.pack %a inner_dims_pos = [0, 1] inner_tiles = [2]
      into %b : tensor<8x8xf32> -> tensor<4x8x2xf32>
  return
}

// -----

func.func @order(%a: tensor<8x8xf32>, %b: tensor<4x8x2xf32>) {
  // expected-error @below {{'outer_dims_perm' must have 2 numbers, but has 1}}
  %r = linalg.pack %a outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [2]
      into %b : tensor<8x8xf32> -> tensor<4x8x2xf32>
  return
}

// -----

func.func @static_inner(%a: tensor<8xf32>, %b: tensor<?x2xf32>, %t: index) {
  // expected-error @below {{needs each inner dimension of 'dest' to be dynamic exactly if its tile size is a value}}
  %r = linalg.pack %a inner_dims_pos = [0] inner_tiles = [%t]
      into %b : tensor<8xf32> -> tensor<?x2xf32>
  return
}

// -----

// STRICTER: MLIR does not compare the element types.
func.func @elements(%a: tensor<8xf32>, %b: tensor<4x2xf16>) {
  // expected-error @below {{'source' and 'dest' must have the same element type, but are tensor<8xf32> and tensor<4x2xf16>}}
  %r = linalg.pack %a inner_dims_pos = [0] inner_tiles = [2]
      into %b : tensor<8xf32> -> tensor<4x2xf16>
  return
}

// -----

func.func @unpack_shape(%a: tensor<3x2xf32>, %b: tensor<8xf32>) {
  // expected-error @below {{'source' must have the shape of tensor<4x2xf32>, but is tensor<3x2xf32>}}
  %r = linalg.unpack %a inner_dims_pos = [0] inner_tiles = [2]
      into %b : tensor<3x2xf32> -> tensor<8xf32>
  return
}

// -----

func.func @unpack_dimension(%a: tensor<4x2xf32>, %b: tensor<8xf32>) {
  // expected-error @below {{'inner_dims_pos' has 1, which is no dimension of rank 1}}
  %r = linalg.unpack %a inner_dims_pos = [1] inner_tiles = [2]
      into %b : tensor<4x2xf32> -> tensor<8xf32>
  return
}
