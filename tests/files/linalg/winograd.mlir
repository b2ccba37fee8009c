func.func @filter(%a: tensor<2x3x3x5xf32>, %b: tensor<6x6x5x2xf32>) {
  %r = linalg.winograd_filter_transform fmr(F_4_3)
      ins(%a : tensor<2x3x3x5xf32>) outs(%b : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
  return
}

func.func @filter_of_one_row(%a: tensor<?x1x5x5xf32>, %b: tensor<1x6x5x?xf32>) {
  %r = linalg.winograd_filter_transform fmr(F_2_5)
      ins(%a : tensor<?x1x5x5xf32>) outs(%b : tensor<1x6x5x?xf32>) -> tensor<1x6x5x?xf32>
  return
}

func.func @input(%a: tensor<2x10x6x5xf32>, %b: tensor<6x6x2x1x2x5xf32>) {
  %r = linalg.winograd_input_transform fmr(F_4_3)
      ins(%a : tensor<2x10x6x5xf32>) outs(%b : tensor<6x6x2x1x2x5xf32>) -> tensor<6x6x2x1x2x5xf32>
  return
}

func.func @input_dynamic(%a: tensor<2x?x?x5xf32>, %b: tensor<4x4x?x?x2x5xf32>) {
  %r = linalg.winograd_input_transform fmr(F_2_3)
      ins(%a : tensor<2x?x?x5xf32>) outs(%b : tensor<4x4x?x?x2x5xf32>) -> tensor<4x4x?x?x2x5xf32>
  return
}

func.func @output(%a: tensor<6x6x2x1x2x5xf32>, %b: tensor<2x8x4x5xf32>) {
  %r = linalg.winograd_output_transform fmr(F_4_3)
      ins(%a : tensor<6x6x2x1x2x5xf32>) outs(%b : tensor<2x8x4x5xf32>) -> tensor<2x8x4x5xf32>
  return
}

func.func @output_of_one_row(%a: tensor<1x4x1x3x2x5xf32>, %b: tensor<2x1x6x5xf32>) {
  %r = linalg.winograd_output_transform fmr(F_2_3)
      ins(%a : tensor<1x4x1x3x2x5xf32>) outs(%b : tensor<2x1x6x5xf32>) -> tensor<2x1x6x5xf32>
  return
}

// -----

func.func @filter_taps(%a: tensor<2x4x4x5xf32>, %b: tensor<6x6x5x2xf32>) {
  // expected-error @below {{needs a filter whose height and width are 3 or 1}}
  %r = linalg.winograd_filter_transform fmr(F_4_3)
      ins(%a : tensor<2x4x4x5xf32>) outs(%b : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
  return
}

// -----

func.func @filter_of_one(%a: tensor<2x1x1x5xf32>, %b: tensor<1x1x5x2xf32>) {
  // expected-error @below {{needs a filter whose height or width is 3}}
  %r = linalg.winograd_filter_transform fmr(F_4_3)
      ins(%a : tensor<2x1x1x5xf32>) outs(%b : tensor<1x1x5x2xf32>) -> tensor<1x1x5x2xf32>
  return
}

// -----

func.func @filter_shape(%a: tensor<2x3x3x5xf32>, %b: tensor<6x6x2x5xf32>) {
  // expected-error @below {{'output' must have the shape of tensor<6x6x5x2xf32>, but is tensor<6x6x2x5xf32>}}
  %r = linalg.winograd_filter_transform fmr(F_4_3)
      ins(%a : tensor<2x3x3x5xf32>) outs(%b : tensor<6x6x2x5xf32>) -> tensor<6x6x2x5xf32>
  return
}

// -----

func.func @input_tiles(%a: tensor<2x10x6x5xf32>, %b: tensor<6x6x2x2x2x5xf32>) {
  // expected-error @below {{'output' must have the shape of tensor<6x6x2x1x2x5xf32>, but is tensor<6x6x2x2x2x5xf32>}}
  %r = linalg.winograd_input_transform fmr(F_4_3)
      ins(%a : tensor<2x10x6x5xf32>) outs(%b : tensor<6x6x2x2x2x5xf32>) -> tensor<6x6x2x2x2x5xf32>
  return
}

// -----

// STRICTER: MLIR counts a negative number of tiles.
func.func @input_too_small(%a: tensor<2x0x8x5xf32>, %b: tensor<4x4x?x3x2x5xf32>) {
  // expected-error @below {{has an input of size 0, which is less than its filter}}
  %r = linalg.winograd_input_transform fmr(F_2_3)
      ins(%a : tensor<2x0x8x5xf32>) outs(%b : tensor<4x4x?x3x2x5xf32>) -> tensor<4x4x?x3x2x5xf32>
  return
}

// -----

func.func @output_tile(%a: tensor<5x6x2x1x2x5xf32>, %b: tensor<2x8x4x5xf32>) {
  // expected-error @below {{needs tiles of size 6 or 1, but has 5}}
  %r = linalg.winograd_output_transform fmr(F_4_3)
      ins(%a : tensor<5x6x2x1x2x5xf32>) outs(%b : tensor<2x8x4x5xf32>) -> tensor<2x8x4x5xf32>
  return
}

// -----

func.func @output_shape(%a: tensor<6x6x2x1x2x5xf32>, %b: tensor<2x8x8x5xf32>) {
  // expected-error @below {{'output' must have the shape of tensor<2x8x4x5xf32>, but is tensor<2x8x8x5xf32>}}
  %r = linalg.winograd_output_transform fmr(F_4_3)
      ins(%a : tensor<6x6x2x1x2x5xf32>) outs(%b : tensor<2x8x8x5xf32>) -> tensor<2x8x8x5xf32>
  return
}
