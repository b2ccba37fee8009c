// FLAGS: --run=main

func.func @main() {
  %zero = arith.constant 0 : i32
  // expected-error @below {{divides by zero}}
  %q = arith.divsi %zero, %zero : i32
  return
}

// -----

func.func @main() {
  %t = arith.constant dense<[1, 0]> : tensor<2xi8>
  %q = linalg.map ins(%t : tensor<2xi8>) outs(%t : tensor<2xi8>) (%x: i8, %out: i8) {
    // expected-error @below {{'arith.remui' op divides by zero}}
    %r = arith.remui %x, %x : i8
    linalg.yield %r : i8
  }
  return
}

// -----

func.func @main() {
  %least = arith.constant -128 : i8
  %minus = arith.constant -1 : i8
  // expected-error @below {{divides the least integer of its type by -1}}
  %q = arith.divsi %least, %minus : i8
  return
}

// -----

func.func @main() {
  %i = arith.constant -1 : index
  %m = memref.alloc() : memref<2xf32>
  // expected-error @below {{accesses [-1], which is out of bounds for the sizes [2]}}
  %x = memref.load %m[%i] : memref<2xf32>
  return
}

// -----

func.func @main() {
  %n = arith.constant 3 : index
  %t = tensor.empty(%n) : tensor<?xf32>
  // expected-error @below {{takes positions 1 to 3 of dimension 0, which is out of bounds for the sizes [3]}}
  %s = tensor.extract_slice %t[1] [%n] [1] : tensor<?xf32> to tensor<?xf32>
  return
}

// -----

func.func @main() {
  %n = arith.constant 3 : index
  %t = tensor.empty(%n) : tensor<?xf32>
  // expected-error @below {{operand #0: accesses positions 0 to 4 of dimension 0, which is out of bounds}}
  %r = linalg.conv_1d ins(%t, %t : tensor<?xf32>, tensor<?xf32>) outs(%t : tensor<?xf32>) -> tensor<?xf32>
  return
}

// -----

func.func @main() {
  %n = arith.constant 3 : index
  %a = tensor.empty(%n) : tensor<2x?xf32>
  %b = tensor.empty() : tensor<2x2xf32>
  // expected-error @below {{dimension 1 of operand #0 is 3, but dimension 0 of operand #1 is 2}}
  %c = linalg.matmul ins(%a, %b : tensor<2x?xf32>, tensor<2x2xf32>) outs(%b : tensor<2x2xf32>) -> tensor<2x2xf32>
  return
}

// -----

func.func @main() {
  %n = arith.constant 3 : index
  %t = tensor.empty(%n) : tensor<?xf32>
  // expected-error @below {{has sizes [3] for a value of type tensor<4xf32>}}
  %u = tensor.cast %t : tensor<?xf32> to tensor<4xf32>
  return
}

// -----

func.func @main() {
  %n = arith.constant 3 : index
  %t = tensor.empty(%n) : tensor<?xf32>
  %tiles = tensor.empty(%n) : tensor<?x2xf32>
  // expected-error @below {{has sizes that disagree: [3] in tiles is [2, 2], not [3, 2]}}
  %p = linalg.pack %t inner_dims_pos = [0] inner_tiles = [2] into %tiles : tensor<?xf32> -> tensor<?x2xf32>
  return
}

// -----

func.func @main() {
  %n = arith.constant 1 : index
  %none = arith.constant 0 : i8
  %t = tensor.empty(%n) : tensor<?xi8>
  // expected-error @below {{accesses [1], which is out of bounds}}
  %v = vector.transfer_read %t[%n], %none {in_bounds = [true]} : tensor<?xi8>, vector<2xi8>
  return
}

// -----

func.func @main() {
  %m = memref.alloc() : memref<4xf32>
  // expected-error @below {{views bytes 0 to 28, which is out of bounds for a buffer of 16}}
  %v = memref.reinterpret_cast %m to offset: [0], sizes: [4], strides: [2] : memref<4xf32> to memref<4xf32, strided<[2]>>
  return
}

// -----

func.func @main() {
  %m = memref.alloc() : memref<2xf32>
  %view = memref.cast %m : memref<2xf32> to memref<?xf32>
  memref.dealloc %m : memref<2xf32>
  // expected-error @below {{uses a buffer after its 'dealloc'}}
  linalg.exp ins(%view : memref<?xf32>) outs(%view : memref<?xf32>)
  return
}

// -----

func.func @main() {
  %m = memref.alloc() : memref<f32>
  memref.dealloc %m : memref<f32>
  // expected-error @below {{uses a buffer after its 'dealloc'}}
  memref.dealloc %m : memref<f32>
  return
}

// -----

func.func @main() {
  %m = memref.alloca() : memref<f32>
  // expected-error @below {{frees a buffer that is not from 'memref.alloc'}}
  memref.dealloc %m : memref<f32>
  return
}

// -----

memref.global constant @fixed : memref<i8> = dense<1>

func.func @main() {
  %m = memref.get_global @fixed : memref<i8>
  %x = memref.load %m[] : memref<i8>
  // expected-error @below {{writes to a constant buffer}}
  memref.store %x, %m[] : memref<i8>
  return
}

// -----

func.func @main() {
  %n = arith.constant -1 : index
  // expected-error @below {{has a negative size}}
  %m = memref.alloc(%n) : memref<?xf32>
  return
}

// -----

func.func @main() {
  // expected-error @below {{past the limit of 1073741824 that --memory-limit sets}}
  %m = memref.alloc() : memref<100000x100000xf32>
  return
}

// -----

func.func @main() {
  %n = arith.constant 4294967296 : index
  // expected-error @below {{has too many elements}}
  %m = memref.alloc(%n, %n) : memref<?x?xf32>
  return
}

// -----

func.func @main() {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %step = arith.subi %zero, %one : index
  // expected-error @below {{has a step of -1, which is not positive}}
  scf.for %i = %zero to %one step %step {
  }
  return
}

// -----

func.func @main() {
  %false = arith.constant false
  // expected-error @below {{failed: it broke}}
  cf.assert %false, "it broke"
  return
}

// -----

func.func @main() {
  // expected-error @below {{nests calls and regions past the limit of 10000 levels}}
  call @main() : () -> ()
  return
}

// -----

func.func @main() {
  %m = memref.alloca() : memref<i8>
  linalg.map outs(%m : memref<i8>) (%x: i8) {
    // expected-error @below {{nests calls and regions past the limit of 10000 levels}}
    func.call @main() : () -> ()
    linalg.yield %x : i8
  }
  return
}

// -----

func.func private @elsewhere()

func.func @main() {
  // expected-error @below {{cannot be run: '@elsewhere' has no body}}
  call @elsewhere() : () -> ()
  return
}

// -----

func.func @main() {
  // expected-error @below {{cannot be run: it is not a structured op, and implements neither}}
  %x = builtin.unrealized_conversion_cast to i32
  return
}

// -----

func.func @main() {
  // expected-error @below {{cannot compute with f128}}
  %x = arith.constant 1.0 : f128
  return
}

// -----

func.func @main() {
  // expected-error @below {{the size of vector<[4]xindex> depends on the hardware}}
  %x = vector.step : vector<[4]xindex>
  return
}

// -----

// expected-error @below {{takes 1 argument, but is given 0}}
func.func @main(%x: i8) {
  return
}

// -----

// expected-error @unknown {{there is no function named 'main'; did you mean 'mian'?}}
func.func @mian() {
  return
}
