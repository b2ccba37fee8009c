// FLAGS: --canonicalize
func.func @sizes(%m: memref<?x4xf32>, %n: index) -> (index, index, index, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %static = memref.dim %m, %c1 : memref<?x4xf32>
  %buffer = memref.alloc(%n) : memref<4x?xf32>
  %given = memref.dim %buffer, %c1 : memref<4x?xf32>
  %row = memref.subview %m[0, 0] [1, %n] [1, 1] : memref<?x4xf32> to memref<?xf32>
  %viewed = memref.dim %row, %c0 : memref<?xf32>
  %vague = memref.cast %m : memref<?x4xf32> to memref<?x?xf32>
  %cast = memref.dim %vague, %c0 : memref<?x?xf32>
  %rank = memref.rank %m : memref<?x4xf32>
  return %static, %given, %viewed, %cast, %rank : index, index, index, index, index
}

// -----

func.func @users_skip_casts(%m: memref<4xf32>, %other: memref<4xf32>, %i: index) -> memref<4xf32> {
  %cast = memref.cast %m : memref<4xf32> to memref<?xf32>
  %x = memref.load %cast[%i] : memref<?xf32>
  memref.store %x, %cast[%i] : memref<?xf32>
  memref.copy %cast, %other : memref<?xf32> to memref<4xf32>
  memref.dealloc %cast : memref<?xf32>
  %back = memref.cast %cast : memref<?xf32> to memref<4xf32>
  return %back : memref<4xf32>
}

// -----

func.func @needless(%m: memref<4xf32>, %none: memref<0xf32>, %any: memref<?xf32>, %x: f32, %i: index) {
  memref.copy %m, %m : memref<4xf32> to memref<4xf32>
  memref.copy %none, %any : memref<0xf32> to memref<?xf32>
  %unread = memref.alloc() : memref<4xf32>
  memref.store %x, %unread[%i] : memref<4xf32>
  memref.dealloc %unread : memref<4xf32>
  return
}

// -----

func.func @stored_buffer_stays(%slot: memref<memref<4xf32>>) {
  %0 = memref.alloc() : memref<4xf32>
  memref.store %0, %slot[] : memref<memref<4xf32>>
  return
}

// -----

func.func @static_sizes(%bytes: memref<64xi8>, %n: index) -> (memref<?x?xf32>, memref<?xf32>) {
  %c2 = arith.constant 2 : index
  %0 = memref.alloc(%c2, %n) {alignment = 64} : memref<?x?xf32>
  %1 = memref.view %bytes[%n][%c2] : memref<64xi8> to memref<?xf32>
  return %0, %1 : memref<?x?xf32>, memref<?xf32>
}

// -----

func.func @subviews(%m: memref<8x8xf32>)
    -> (memref<?xf32, strided<[?], offset: ?>>, memref<8x8xf32, strided<[8, 1]>>) {
  %c2 = arith.constant 2 : index
  %cast = memref.cast %m : memref<8x8xf32> to memref<?x?xf32>
  %0 = memref.subview %cast[%c2, 1] [%c2, 1] [%c2, 1] : memref<?x?xf32> to memref<?xf32, strided<[?], offset: ?>>
  %1 = memref.subview %m[0, 0] [8, 8] [1, 1] : memref<8x8xf32> to memref<8x8xf32, strided<[8, 1]>>
  return %0, %1 : memref<?xf32, strided<[?], offset: ?>>, memref<8x8xf32, strided<[8, 1]>>
}

// -----

func.func @reshapes(%m: memref<2x3xf32>, %flat: memref<6xf32>) -> (memref<2x3xf32>, memref<6xf32>) {
  %0 = memref.collapse_shape %m [[0, 1]] : memref<2x3xf32> into memref<6xf32>
  %1 = memref.expand_shape %0 [[0, 1]] output_shape [2, 3] : memref<6xf32> into memref<2x3xf32>
  %2 = memref.expand_shape %flat [[0, 1]] output_shape [3, 2] : memref<6xf32> into memref<3x2xf32>
  %3 = memref.collapse_shape %2 [[0, 1]] : memref<3x2xf32> into memref<6xf32>
  return %1, %3 : memref<2x3xf32>, memref<6xf32>
}
