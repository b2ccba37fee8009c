// FLAGS: --canonicalize
func.func @sizes(%t: tensor<?x4xf32>, %n: index) -> (index, index, index, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %static = tensor.dim %t, %c1 : tensor<?x4xf32>
  %empty = tensor.empty(%n) : tensor<4x?xf32>
  %given = tensor.dim %empty, %c1 : tensor<4x?xf32>
  %slice = tensor.extract_slice %t[0, 0] [%n, 1] [1, 1] : tensor<?x4xf32> to tensor<?x1xf32>
  %sliced = tensor.dim %slice, %c0 : tensor<?x1xf32>
  %unranked = tensor.cast %t : tensor<?x4xf32> to tensor<*xf32>
  %cast = tensor.dim %unranked, %c0 : tensor<*xf32>
  %rank = tensor.rank %t : tensor<?x4xf32>
  return %static, %given, %sliced, %cast, %rank : index, index, index, index, index
}

// -----

func.func @size_of_update(%t: tensor<?xf32>, %x: f32, %i: index) -> index {
  %0 = tensor.insert %x into %t[%i] : tensor<?xf32>
  %1 = tensor.dim %0, %i : tensor<?xf32>
  return %1 : index
}

// -----

func.func @casts(%t: tensor<2x?xf32>) -> (tensor<2x?xf32>, tensor<2x3xf32>, tensor<?x?xf32>) {
  %0 = tensor.cast %t : tensor<2x?xf32> to tensor<*xf32>
  %back = tensor.cast %0 : tensor<*xf32> to tensor<2x?xf32>
  %direct = tensor.cast %0 : tensor<*xf32> to tensor<2x3xf32>
  %checks = tensor.cast %t : tensor<2x?xf32> to tensor<2x5xf32>
  %kept = tensor.cast %checks : tensor<2x5xf32> to tensor<?x?xf32>
  return %back, %direct, %kept : tensor<2x?xf32>, tensor<2x3xf32>, tensor<?x?xf32>
}

// -----

func.func @empty(%n: index) -> (tensor<?x?xf32>, tensor<3x?xf32>, tensor<?xf32>) {
  %c2 = arith.constant 2 : index
  %negative = arith.constant -1 : index
  %0 = tensor.empty(%c2, %n) : tensor<?x?xf32>
  %1 = tensor.empty(%n, %n) : tensor<?x?xf32>
  %2 = tensor.cast %1 : tensor<?x?xf32> to tensor<3x?xf32>
  %3 = tensor.empty(%negative) : tensor<?xf32>
  return %0, %2, %3 : tensor<?x?xf32>, tensor<3x?xf32>, tensor<?xf32>
}

// -----

func.func @generate(%x: f32) -> tensor<?xf32> {
  %c2 = arith.constant 2 : index
  %0 = tensor.generate %c2 {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

func.func @elements(%t: tensor<2xi8>, %x: i8, %y: i8, %i: index) -> (i8, i8, i8) {
  %c1 = arith.constant 1 : index
  %table = arith.constant dense<[5, 6]> : tensor<2xi8>
  %0 = tensor.extract %table[%c1] : tensor<2xi8>
  %pair = tensor.from_elements %x, %y : tensor<2xi8>
  %1 = tensor.extract %pair[%c1] : tensor<2xi8>
  %cast = tensor.cast %t : tensor<2xi8> to tensor<?xi8>
  %2 = tensor.extract %cast[%i] : tensor<?xi8>
  return %0, %1, %2 : i8, i8, i8
}

// -----

func.func @constant_elements() -> tensor<2x1xi8> {
  %one = arith.constant 1 : i8
  %two = arith.constant 2 : i8
  %0 = tensor.from_elements %one, %two : tensor<2xi8>
  %1 = tensor.expand_shape %0 [[0, 1]] output_shape [2, 1] : tensor<2xi8> into tensor<2x1xi8>
  return %1 : tensor<2x1xi8>
}

// -----

func.func @constant_splat() -> tensor<2xf32> {
  %half = arith.constant 0.5 : f32
  %0 = tensor.splat %half : tensor<8xf32>
  %1 = tensor.extract_slice %0[1] [2] [1] : tensor<8xf32> to tensor<2xf32>
  %2 = tensor.concat dim(0) %1 : (tensor<2xf32>) -> tensor<2xf32>
  return %2 : tensor<2xf32>
}

// -----

func.func @needless_slices(%t: tensor<4xf32>, %u: tensor<4xf32>, %part: tensor<2xf32>, %i: index)
    -> (tensor<4xf32>, tensor<4xf32>, tensor<2xf32>, tensor<4xf32>) {
  %0 = tensor.extract_slice %t[0] [4] [1] : tensor<4xf32> to tensor<4xf32>
  %1 = tensor.insert_slice %u into %t[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
  %2 = tensor.insert_slice %part into %t[%i] [2] [1] : tensor<2xf32> into tensor<4xf32>
  %3 = tensor.extract_slice %2[%i] [2] [1] : tensor<4xf32> to tensor<2xf32>
  %4 = tensor.extract_slice %t[%i] [2] [1] : tensor<4xf32> to tensor<2xf32>
  %5 = tensor.insert_slice %4 into %t[%i] [2] [1] : tensor<2xf32> into tensor<4xf32>
  return %0, %1, %3, %5 : tensor<4xf32>, tensor<4xf32>, tensor<2xf32>, tensor<4xf32>
}

// -----

func.func @static_extract(%t: tensor<8x8xf32>, %i: index) -> (tensor<?xf32>, tensor<?xf32>) {
  %c2 = arith.constant 2 : index
  %c9 = arith.constant 9 : index
  %cast = tensor.cast %t : tensor<8x8xf32> to tensor<?x?xf32>
  %0 = tensor.extract_slice %cast[%i, %c2] [1, %c2] [1, %c2] : tensor<?x?xf32> to tensor<?xf32>
  %outside = tensor.extract_slice %t[0, 0] [1, %c9] [1, 1] : tensor<8x8xf32> to tensor<?xf32>
  return %0, %outside : tensor<?xf32>, tensor<?xf32>
}

// -----

func.func @static_insert(%t: tensor<8xf32>, %any: tensor<?xf32>, %two: tensor<2xf32>, %n: index)
    -> (tensor<8xf32>, tensor<?xf32>) {
  %c3 = arith.constant 3 : index
  %0 = tensor.insert_slice %any into %t[%c3] [%c3] [1] : tensor<?xf32> into tensor<8xf32>
  %part = tensor.cast %two : tensor<2xf32> to tensor<?xf32>
  %whole = tensor.cast %t : tensor<8xf32> to tensor<?xf32>
  %1 = tensor.insert_slice %part into %whole[1] [%n] [1] : tensor<?xf32> into tensor<?xf32>
  return %0, %1 : tensor<8xf32>, tensor<?xf32>
}

// -----

func.func @static_parallel_insert(%t: tensor<8xf32>, %any: tensor<?xf32>) -> tensor<8xf32> {
  %c1 = arith.constant 1 : index
  %0 = scf.forall (%i) in (8) shared_outs(%out = %t) -> (tensor<8xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %any into %out[%i] [%c1] [%c1] : tensor<?xf32> into tensor<8xf32>
    }
  }
  return %0 : tensor<8xf32>
}

// -----

func.func @pads(%t: tensor<4xf32>, %x: f32) -> (tensor<4xf32>, tensor<4xf32>, tensor<?xf32>) {
  %c2 = arith.constant 2 : index
  %0 = tensor.pad %t low[0] high[0] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<4xf32>
  %1 = tensor.pad %t nofold low[0] high[0] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<4xf32>
  %cast = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %2 = tensor.pad %cast low[%c2] high[1] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<?xf32>
  return %0, %1, %2 : tensor<4xf32>, tensor<4xf32>, tensor<?xf32>
}

// -----

func.func @reshapes(%t: tensor<2x3x4xf32>, %flat: tensor<24xf32>)
    -> (tensor<24xf32>, tensor<2x3x4xf32>, tensor<2x3x4xf32>, tensor<24xf32>, tensor<?x4xf32>) {
  %0 = tensor.collapse_shape %t [[0, 1], [2]] : tensor<2x3x4xf32> into tensor<6x4xf32>
  %1 = tensor.collapse_shape %0 [[0, 1]] : tensor<6x4xf32> into tensor<24xf32>
  %2 = tensor.expand_shape %0 [[0, 1], [2]] output_shape [2, 3, 4] : tensor<6x4xf32> into tensor<2x3x4xf32>
  %3 = tensor.expand_shape %flat [[0, 1]] output_shape [2, 12] : tensor<24xf32> into tensor<2x12xf32>
  %4 = tensor.expand_shape %3 [[0], [1, 2]] output_shape [2, 3, 4] : tensor<2x12xf32> into tensor<2x3x4xf32>
  %5 = tensor.collapse_shape %3 [[0, 1]] : tensor<2x12xf32> into tensor<24xf32>
  %cast = tensor.cast %t : tensor<2x3x4xf32> to tensor<?x3x4xf32>
  %6 = tensor.collapse_shape %cast [[0, 1], [2]] : tensor<?x3x4xf32> into tensor<?x4xf32>
  return %1, %2, %4, %5, %6 : tensor<24xf32>, tensor<2x3x4xf32>, tensor<2x3x4xf32>, tensor<24xf32>, tensor<?x4xf32>
}
