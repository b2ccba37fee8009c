func.func @allocate(%n: index) {
  %0 = memref.alloc() : memref<f32>
  %1 = memref.alloc(%n) {alignment = 64} : memref<?x4xf32, 1>
  %2 = memref.alloc(%n)[%n, %n] : memref<?x4xf32, strided<[?, 1], offset: ?>>
  %3 = memref.alloca()[%n] : memref<4xi8, affine_map<(i)[s] -> (i + s)>>
  memref.dealloc %1 : memref<?x4xf32, 1>
  return
}

// -----

func.func @access(%m: memref<?x4xf32>, %scalar: memref<i8>, %u: memref<*xf32>, %i: index) {
  %0 = memref.load %m[%i, %i] : memref<?x4xf32>
  %1 = memref.load %scalar[] {alignment = 8, nontemporal = true} : memref<i8>
  memref.store %0, %m[%i, %i] {nontemporal = false} : memref<?x4xf32>
  memref.store %1, %scalar[] {alignment = 2} : memref<i8>
  memref.copy %m, %u : memref<?x4xf32> to memref<*xf32>
  return
}

// -----

func.func @metadata(%m: memref<?x4xf32, strided<[8, 2], offset: ?>, 3>, %u: memref<*xf32>, %scalar: memref<i8>, %i: index) {
  %0 = memref.dim %m, %i : memref<?x4xf32, strided<[8, 2], offset: ?>, 3>
  %1 = memref.rank %u : memref<*xf32>
  %2 = memref.extract_aligned_pointer_as_index %u : memref<*xf32> -> index
  %3:6 = memref.extract_strided_metadata %m : memref<?x4xf32, strided<[8, 2], offset: ?>, 3> -> memref<f32, 3>, index, index, index, index, index
  %4:2 = memref.extract_strided_metadata %scalar : memref<i8> -> memref<i8>, index
  %5 = arith.addi %3#3, %3#4 : index
  return
}

// -----

func.func @casts(%m: memref<2x4xf32>, %u: memref<*xf32>) {
  %0 = memref.cast %m : memref<2x4xf32> to memref<?x4xf32, strided<[?, 1], offset: ?>>
  %1 = memref.cast %m : memref<2x4xf32> to memref<*xf32>
  %2 = memref.cast %u : memref<*xf32> to memref<3xf32, strided<[2]>>
  %3 = memref.memory_space_cast %m : memref<2x4xf32> to memref<2x4xf32, 1>
  %4 = memref.memory_space_cast %u : memref<*xf32> to memref<*xf32, "shared">
  %5 = memref.assume_alignment %m, 64 : memref<2x4xf32>
  return
}

// -----

func.func @unit_strides(%m: memref<1x4xf32, strided<[8, 1]>>) {
  %0 = memref.cast %m : memref<1x4xf32, strided<[8, 1]>> to memref<1x4xf32, strided<[?, 1]>>
  return
}

// -----

memref.global @declared : memref<4xf32>
memref.global "private" @blank : memref<2xi8, 1> = uninitialized
memref.global "public" constant @table : memref<2x1xi32> = dense<[[1], [2]]> {alignment = 64}
memref.global "private" constant @weights : memref<2xf32> = dense_resource<__elided__>
func.func @globals() {
  %0 = memref.get_global @table : memref<2x1xi32>
  return
}

// -----

func.func @subviews(%m: memref<8x6xf32>, %i: index) {
  %0 = memref.subview %m[2, 1] [3, 2] [2, 3] : memref<8x6xf32> to memref<3x2xf32, strided<[12, 3], offset: 13>>
  %1 = memref.subview %m[%i, 0] [1, %i] [1, %i] : memref<8x6xf32> to memref<?xf32, strided<[?], offset: ?>>
  %2 = memref.subview %m[0, 0] [2, 6] [1, 1] : memref<8x6xf32> to memref<2x6xf32>
  %3 = memref.subview %m[1, 1] [1, 1] [1, 1] : memref<8x6xf32> to memref<1xf32, strided<[1], offset: 7>>
  %4 = memref.subview %m[0, 2] [4, 1] [1, 1] : memref<8x6xf32> to memref<4xf32, affine_map<(i) -> (i * 6 + 2)>>
  return
}

// -----

func.func @strided_subview(%m: memref<?x1x6xf32, strided<[?, 12, 2], offset: 4>>, %i: index) {
  %0 = memref.subview %m[0, 0, 1] [%i, 1, 1] [1, 1, 1] : memref<?x1x6xf32, strided<[?, 12, 2], offset: 4>> to memref<?x1xf32, strided<[?, 2], offset: 6>>
  return
}

// -----

func.func @reinterpret(%m: memref<8x6xf32>, %u: memref<*xf32>, %i: index) {
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [48], strides: [1] : memref<8x6xf32> to memref<48xf32>
  %1 = memref.reinterpret_cast %u to offset: [%i], sizes: [%i, 2], strides: [4, %i] : memref<*xf32> to memref<?x2xf32, strided<[4, ?], offset: ?>>
  return
}

// -----

func.func @views(%bytes: memref<64xi8>, %m: memref<2x?xf32>, %i: index) {
  %0 = memref.view %bytes[%i][] : memref<64xi8> to memref<4x2xf32>
  %1 = memref.view %bytes[%i][%i] : memref<64xi8> to memref<?x2xf32>
  %2 = memref.transpose %m (i, j) -> (j, i) : memref<2x?xf32> to memref<?x2xf32, strided<[1, ?]>>
  return
}

// -----

func.func @expand(%m: memref<?x6xf32>, %gaps: memref<6xf32, strided<[2], offset: 1>>, %scalar: memref<f32, strided<[], offset: 3>>, %n: index) {
  %0 = memref.expand_shape %m [[0, 1], [2]] output_shape [%n, 2, 6] : memref<?x6xf32> into memref<?x2x6xf32>
  %1 = memref.expand_shape %gaps [[0, 1]] output_shape [2, 3] : memref<6xf32, strided<[2], offset: 1>> into memref<2x3xf32, strided<[6, 2], offset: 1>>
  %2 = memref.expand_shape %scalar [] output_shape [1] : memref<f32, strided<[], offset: 3>> into memref<1xf32, strided<[1], offset: 3>>
  return
}

// -----

func.func @collapse(%m: memref<?x2x6xf32>, %gaps: memref<2x3x1xf32, strided<[6, 2, 9], offset: 1>>, %unknown: memref<2x?xf32, strided<[?, 1]>>) {
  %0 = memref.collapse_shape %m [[0], [1, 2]] : memref<?x2x6xf32> into memref<?x12xf32>
  %1 = memref.collapse_shape %gaps [[0, 1], [2]] : memref<2x3x1xf32, strided<[6, 2, 9], offset: 1>> into memref<6x1xf32, strided<[2, 9], offset: 1>>
  %2 = memref.collapse_shape %unknown [[0, 1]] : memref<2x?xf32, strided<[?, 1]>> into memref<?xf32, strided<[?]>>
  return
}

// -----

func.func @reshape(%m: memref<4x3xf32>, %pair: memref<2xi32>, %any: memref<?xindex>) {
  %0 = memref.reshape %m(%pair) : (memref<4x3xf32>, memref<2xi32>) -> memref<6x2xf32>
  %1 = memref.reshape %m(%any) : (memref<4x3xf32>, memref<?xindex>) -> memref<*xf32>
  return
}
