func.func @create(%n: index, %x: f32) {
  %0 = tensor.empty() : tensor<f32>
  %1 = tensor.empty(%n, %n) {note} : tensor<?x4x?xf32, "encoded">
  %2 = tensor.from_elements %x, %x : tensor<2x1xf32>
  %3 = tensor.from_elements : tensor<0xf32>
  %4 = tensor.splat %x : tensor<2x3xf32>
  %5 = tensor.splat %x[%n] : tensor<?x3xf32>
  %6 = tensor.generate %n {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<?x3xf32>
  %7 = tensor.generate {
    tensor.yield %n : index
  } {note} : tensor<index>
  return
}

// -----

func.func @concat(%a: tensor<2x3xf32>, %b: tensor<?x3xf32>, %c: tensor<2x?xf32>) {
  %0 = tensor.concat dim(0) %a, %a : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<4x3xf32>
  %1 = tensor.concat dim(0) %a, %b : (tensor<2x3xf32>, tensor<?x3xf32>) -> tensor<7x?xf32>
  %2 = tensor.concat dim(1) %c : (tensor<2x?xf32>) -> tensor<?x?xf32>
  return
}

// -----

func.func @access(%t: tensor<?x4xf32>, %scalar: tensor<i8>, %u: tensor<*xf32>, %i: index) {
  %0 = tensor.dim %t, %i : tensor<?x4xf32>
  %1 = tensor.dim {note} %u, %i : tensor<*xf32>
  %2 = tensor.rank %u : tensor<*xf32>
  %3 = tensor.extract %t[%i, %0] : tensor<?x4xf32>
  %4 = tensor.extract %scalar[] : tensor<i8>
  %5 = tensor.insert %3 into %t[%i, %i] : tensor<?x4xf32>
  return
}

// -----

func.func @casts(%t: tensor<?x4xf32>, %u: tensor<*xi32>) {
  %0 = tensor.cast %t : tensor<?x4xf32> to tensor<2x?xf32>
  %1 = tensor.cast %t : tensor<?x4xf32> to tensor<*xf32>
  %2 = tensor.cast %t : tensor<?x4xf32> to tensor<?x4xf32, "encoded">
  %3 = tensor.bitcast %t : tensor<?x4xf32> to tensor<3x4xui32>
  %4 = tensor.bitcast %u : tensor<*xi32> to tensor<*xf32>
  return
}

// -----

func.func @slices(%t: tensor<8x?x4xf32>, %part: tensor<?x2xf32>, %i: index) {
  %0 = tensor.extract_slice %t[0, %i, 1] [4, %i, 2] [2, 1, %i] : tensor<8x?x4xf32> to tensor<4x?x2xf32>
  %1 = tensor.extract_slice %t[7, 0, 3] [1, 1, 4] [1, 1, -1] : tensor<8x?x4xf32> to tensor<1x4xf32>
  %2 = tensor.insert_slice %part into %t[%i, 0, 0] [1, %i, 2] [1, 1, 1] {note} : tensor<?x2xf32> into tensor<8x?x4xf32>
  return
}

// -----

func.func @parallel_slices(%t: tensor<8x4xf32>, %row: tensor<4xf32>) {
  %0 = scf.forall (%i) in (8) shared_outs(%out = %t) -> (tensor<8x4xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %row into %out[%i, 0] [1, 4] [1, 1] : tensor<4xf32> into tensor<8x4xf32>
    }
  }
  return
}

// -----

func.func @expand(%t: tensor<?x6xf32>, %scalar: tensor<f32>, %n: index) {
  %0 = tensor.expand_shape %t [[0, 1], [2, 3]] output_shape [%n, 2, 3, 2] : tensor<?x6xf32> into tensor<?x2x3x2xf32>
  %1 = tensor.expand_shape %scalar [] output_shape [1, 1] : tensor<f32> into tensor<1x1xf32>
  return
}

// -----

func.func @collapse(%t: tensor<?x2x3x2xf32>, %one: tensor<1x1xf32>) {
  %0 = tensor.collapse_shape %t [[0, 1], [2, 3]] : tensor<?x2x3x2xf32> into tensor<?x6xf32>
  %1 = tensor.collapse_shape %one [] : tensor<1x1xf32> into tensor<f32>
  return
}

// -----

func.func @reshape(%t: tensor<4x3xf32>, %pair: tensor<2xi32>, %any: tensor<?xindex>) {
  %0 = tensor.reshape %t(%pair) : (tensor<4x3xf32>, tensor<2xi32>) -> tensor<6x2xf32>
  %1 = tensor.reshape %t(%any) : (tensor<4x3xf32>, tensor<?xindex>) -> tensor<*xf32>
  return
}

// -----

func.func @pad(%t: tensor<4x?xf32>, %x: f32, %n: index) {
  %0 = tensor.pad %t low[1, %n] high[2, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<4x?xf32> to tensor<7x?xf32>
  %1 = tensor.pad %t nofold low[%n, 0] high[0, 1] {
  ^bb0(%i: index, %j: index):
    %zero = arith.constant 0.0 : f32
    tensor.yield %zero : f32
  } {note} : tensor<4x?xf32> to tensor<6x9xf32>
  return
}
