func.func @default_maps(%a: tensor<3x5xf32>, %b: tensor<5x4xf32>, %c: tensor<3x4xf32>) {
  %r = linalg.matmul
      indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]
      ins(%a, %b : tensor<3x5xf32>, tensor<5x4xf32>) outs(%c : tensor<3x4xf32>) -> tensor<3x4xf32>
  return
}

func.func @transposed(%a: tensor<5x3xi8>, %b: tensor<4x5xi8>, %c: tensor<3x4xi32>) {
  %r = linalg.matmul
      indexing_maps = [affine_map<(m, n, k) -> (k, m)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>] {cast = #linalg.type_fn<cast_unsigned>}
      ins(%a, %b : tensor<5x3xi8>, tensor<4x5xi8>) outs(%c : tensor<3x4xi32>) -> tensor<3x4xi32>
  return
}

func.func @broadcast(%a: tensor<5xf32>, %b: tensor<5x4xf32>, %c: tensor<3x4xf32>) {
  %r = linalg.matmul
      indexing_maps = [affine_map<(m, n, k) -> (k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]
      ins(%a, %b : tensor<5xf32>, tensor<5x4xf32>) outs(%c : tensor<3x4xf32>) -> tensor<3x4xf32>
  return
}

func.func @shared_matrix(%a: tensor<2x5x3xi8>, %b: tensor<5x4xi8>, %c: tensor<2x3x4xi32>) {
  %r = linalg.batch_matmul
      indexing_maps = [affine_map<(b, m, n, k) -> (b, k, m)>, affine_map<(b, m, n, k) -> (k, n)>, affine_map<(b, m, n, k) -> (b, m, n)>] {cast = #linalg.type_fn<cast_unsigned>}
      ins(%a, %b : tensor<2x5x3xi8>, tensor<5x4xi8>) outs(%c : tensor<2x3x4xi32>) -> tensor<2x3x4xi32>
  return
}

func.func @batch_reduce(%a: tensor<2x5xf32>, %b: tensor<2x4x5xf32>, %c: tensor<3x4xf32>) {
  %r = linalg.batch_reduce_matmul
      indexing_maps = [affine_map<(b, m, n, k) -> (b, k)>, affine_map<(b, m, n, k) -> (b, n, k)>, affine_map<(b, m, n, k) -> (m, n)>]
      ins(%a, %b : tensor<2x5xf32>, tensor<2x4x5xf32>) outs(%c : tensor<3x4xf32>) -> tensor<3x4xf32>
  return
}

func.func @contract(%a: tensor<2x5x3xi8>, %b: tensor<5x4xi8>, %c: tensor<4x2x3xi32>) {
  %r = linalg.contract
      indexing_maps = [affine_map<(b, m, n, k) -> (b, k, m)>, affine_map<(b, m, n, k) -> (k, n)>, affine_map<(b, m, n, k) -> (n, b, m)>] {cast = #linalg.type_fn<cast_unsigned>}
      ins(%a, %b : tensor<2x5x3xi8>, tensor<5x4xi8>) outs(%c : tensor<4x2x3xi32>) -> tensor<4x2x3xi32>
  return
}

func.func @contract_to_scalar(%a: tensor<3x5xf32>, %b: tensor<5x3xf32>, %c: tensor<f32>) {
  %r = linalg.contract
      indexing_maps = [affine_map<(m, k) -> (m, k)>, affine_map<(m, k) -> (k, m)>, affine_map<(m, k) -> ()>] {note}
      ins(%a, %b : tensor<3x5xf32>, tensor<5x3xf32>) outs(%c : tensor<f32>) -> tensor<f32>
  return
}

// -----

func.func @wrong_loop(%a: memref<4x5xf32>, %b: memref<5x4xf32>, %c: memref<3x4xf32>) {
  // expected-error @below {{cannot index input 'A' by loop 'n'}}
  linalg.matmul
      indexing_maps = [affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]
      ins(%a, %b : memref<4x5xf32>, memref<5x4xf32>) outs(%c : memref<3x4xf32>)
  return
}

// -----

func.func @no_reduction(%a: memref<3xf32>, %b: memref<5x4xf32>, %c: memref<3x4xf32>) {
  // expected-error @below {{must index input 'A' by a reduction loop}}
  linalg.matmul
      indexing_maps = [affine_map<(m, n, k) -> (m)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]
      ins(%a, %b : memref<3xf32>, memref<5x4xf32>) outs(%c : memref<3x4xf32>)
  return
}

// -----

func.func @constant_subscript(%a: memref<1x5xf32>, %b: memref<5x4xf32>, %c: memref<3x4xf32>) {
  // expected-error @below {{needs a map for input 'A' that has 3 dimensions and distinct ones as its results}}
  linalg.matmul
      indexing_maps = [affine_map<(m, n, k) -> (0, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]
      ins(%a, %b : memref<1x5xf32>, memref<5x4xf32>) outs(%c : memref<3x4xf32>)
  return
}

// -----

func.func @batch_last(%a: memref<3x5x2xf32>, %b: memref<2x5x4xf32>, %c: memref<2x3x4xf32>) {
  // expected-error @below {{cannot index input 'A' by (d0, d1, d2, d3) -> (d1, d3, d0); 'linalg.contract' takes any order}}
  linalg.batch_matmul
      indexing_maps = [affine_map<(b, m, n, k) -> (m, k, b)>, affine_map<(b, m, n, k) -> (b, k, n)>, affine_map<(b, m, n, k) -> (b, m, n)>]
      ins(%a, %b : memref<3x5x2xf32>, memref<2x5x4xf32>) outs(%c : memref<2x3x4xf32>)
  return
}

// -----

func.func @transposed_sum(%a: memref<2x3x5xf32>, %b: memref<2x5x4xf32>, %c: memref<4x3xf32>) {
  // expected-error @below {{cannot index output 'C' by (d0, d1, d2, d3) -> (d2, d1); 'linalg.contract' takes any order}}
  linalg.batch_reduce_matmul
      indexing_maps = [affine_map<(b, m, n, k) -> (b, m, k)>, affine_map<(b, m, n, k) -> (b, k, n)>, affine_map<(b, m, n, k) -> (n, m)>]
      ins(%a, %b : memref<2x3x5xf32>, memref<2x5x4xf32>) outs(%c : memref<4x3xf32>)
  return
}

// -----

func.func @maps_as_attribute(%a: memref<2x2xf32>, %b: memref<2x2xf32>, %c: memref<2x2xf32>) {
  // expected-error @below {{takes its maps after its name, as `indexing_maps = [...]`}}
  linalg.matmul {indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]}
      ins(%a, %b : memref<2x2xf32>, memref<2x2xf32>) outs(%c : memref<2x2xf32>)
  return
}

// -----

// STRICTER: MLIR does not look at the map of the output.
func.func @output_lacks_loop(%a: memref<3x5xf32>, %b: memref<5x4xf32>, %c: memref<3xf32>) {
  // expected-error @below {{cannot broadcast output 'C'}}
  linalg.matmul
      indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m)>]
      ins(%a, %b : memref<3x5xf32>, memref<5x4xf32>) outs(%c : memref<3xf32>)
  return
}

// -----

// STRICTER: MLIR does not look at the map of the output.
func.func @output_has_reduction(%a: memref<3x5xf32>, %b: memref<5x4xf32>, %c: memref<3x5xf32>) {
  // expected-error @below {{cannot index output 'C' by loop 'k'}}
  linalg.matmul
      indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, k)>]
      ins(%a, %b : memref<3x5xf32>, memref<5x4xf32>) outs(%c : memref<3x5xf32>)
  return
}

// -----

func.func @contract_without_maps(%a: memref<4xf32>, %b: memref<4xf32>, %c: memref<f32>) {
  // expected-error @below {{expected 'indexing_maps'}}
  linalg.contract ins(%a, %b : memref<4xf32>, memref<4xf32>) outs(%c : memref<f32>)
  return
}

// -----

func.func @nothing_contracted(%a: memref<3xf32>, %b: memref<4xf32>, %c: memref<3x4xf32>) {
  // expected-error @below {{has no loop to sum over}}
  linalg.contract
      indexing_maps = [affine_map<(m, n) -> (m)>, affine_map<(m, n) -> (n)>, affine_map<(m, n) -> (m, n)>]
      ins(%a, %b : memref<3xf32>, memref<4xf32>) outs(%c : memref<3x4xf32>)
  return
}

// -----

func.func @loop_in_one_input(%a: memref<3x4x5xf32>, %b: memref<5xf32>, %c: memref<3xf32>) {
  // expected-error @below {{must use loop 'd1' in its output's map or in those of both inputs}}
  linalg.contract
      indexing_maps = [affine_map<(m, n, k) -> (m, n, k)>, affine_map<(m, n, k) -> (k)>, affine_map<(m, n, k) -> (m)>]
      ins(%a, %b : memref<3x4x5xf32>, memref<5xf32>) outs(%c : memref<3xf32>)
  return
}

// -----

func.func @repeated_loop(%a: memref<5x5xf32>, %b: memref<5x4xf32>, %c: memref<4xf32>) {
  // expected-error @below {{each subscript of input #0 must be a different loop, alone}}
  linalg.contract
      indexing_maps = [affine_map<(n, k) -> (k, k)>, affine_map<(n, k) -> (k, n)>, affine_map<(n, k) -> (n)>]
      ins(%a, %b : memref<5x5xf32>, memref<5x4xf32>) outs(%c : memref<4xf32>)
  return
}
