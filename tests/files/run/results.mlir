// FLAGS: --run=main

// Results are decimal literals, however many elements they have.
func.func @main() -> (i1, index, f16, complex<f64>, tensor<0x2xf32>, vector<2xbf16>, tensor<101xi8>, memref<2xi128>) {
  %true = arith.constant true
  %index = arith.constant -1 : index
  %half = arith.constant 0.1 : f16
  %z = complex.constant [1.0, -2.0] : complex<f64>
  %none = tensor.empty() : tensor<0x2xf32>
  %v = arith.constant dense<[1.5, -0.0]> : vector<2xbf16>
  %long = tensor.generate {
  ^bb0(%i: index):
    %x = arith.index_cast %i : index to i8
    tensor.yield %x : i8
  } : tensor<101xi8>
  %zeros = memref.alloc() : memref<2xi128>
  return %true, %index, %half, %z, %none, %v, %long, %zeros
    : i1, index, f16, complex<f64>, tensor<0x2xf32>, vector<2xbf16>, tensor<101xi8>, memref<2xi128>
}

// -----

// Large scores do not overflow.
func.func @main() -> tensor<2x2xf32> {
  %scores = arith.constant dense<[[1000.0, -1.0], [1000.0, 1.0]]> : tensor<2x2xf32>
  %weights = linalg.softmax dimension(0) ins(%scores : tensor<2x2xf32>) outs(%scores : tensor<2x2xf32>) -> tensor<2x2xf32>
  return %weights : tensor<2x2xf32>
}

// -----

func.func @main() -> (tensor<2x2x2x2xi32>, tensor<3x3xi32>) {
  %whole = arith.constant dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>
  %none = arith.constant -1 : i32
  %tiles = tensor.empty() : tensor<2x2x2x2xi32>
  %packed = linalg.pack %whole padding_value(%none : i32) outer_dims_perm = [1, 0] inner_dims_pos = [0, 1]
    inner_tiles = [2, 2] into %tiles : tensor<3x3xi32> -> tensor<2x2x2x2xi32>
  %square = tensor.empty() : tensor<3x3xi32>
  %turned = linalg.unpack %packed inner_dims_pos = [1, 0] inner_tiles = [2, 2] into %square
    : tensor<2x2x2x2xi32> -> tensor<3x3xi32>
  return %packed, %turned : tensor<2x2x2x2xi32>, tensor<3x3xi32>
}

// -----

// Both conversions copy.
func.func @main() -> (tensor<2xi32>, tensor<2xi32>, memref<2xi32>) {
  %t = arith.constant dense<[1, 2]> : tensor<2xi32>
  %buffer = bufferization.to_buffer %t : tensor<2xi32> to memref<2xi32>
  linalg.add ins(%buffer, %buffer : memref<2xi32>, memref<2xi32>) outs(%buffer : memref<2xi32>)
  %doubled = bufferization.to_tensor %buffer : memref<2xi32> to tensor<2xi32>
  linalg.add ins(%buffer, %buffer : memref<2xi32>, memref<2xi32>) outs(%buffer : memref<2xi32>)
  return %t, %doubled, %buffer : tensor<2xi32>, tensor<2xi32>, memref<2xi32>
}

// -----

// What cannot be run does no harm unless it is reached, and a value that may be anything is zero.
func.func private @elsewhere()

func.func @main() -> i8 {
  %false = arith.constant false
  scf.if %false {
    func.call @elsewhere() : () -> ()
  }
  %far = arith.constant 9 : i8
  %any = arith.shli %far, %far : i8
  return %any : i8
}

// -----

// Narrow factors are widened, with their sign, before they are multiplied.
func.func @main() -> i32 {
  %a = arith.constant dense<[100, -100]> : vector<2xi8>
  %b = arith.constant dense<[100, 3]> : vector<2xi8>
  %start = arith.constant 1 : i32
  %dot = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>],
                          iterator_types = ["reduction"]} %a, %b, %start : vector<2xi8>, vector<2xi8> into i32
  return %dot : i32
}

// -----

// Even an empty memref has a base that can be read.
func.func @main() -> f64 {
  %none = memref.alloc() : memref<0xf64>
  %base, %offset, %size, %stride = memref.extract_strided_metadata %none : memref<0xf64> -> memref<f64>, index, index, index
  %x = memref.load %base[] : memref<f64>
  return %x : f64
}
