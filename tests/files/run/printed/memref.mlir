// FLAGS: --run=main

memref.global "private" @table : memref<3x4xi32> = dense<[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]>

func.func @show() {
  %c0 = arith.constant 0 : index
  %none = arith.constant -1 : i32
  %table = memref.get_global @table : memref<3x4xi32>
  %v = vector.transfer_read %table[%c0, %c0], %none : memref<3x4xi32>, vector<3x4xi32>
  vector.print %v : vector<3x4xi32>
  return
}

// Every view writes through to its buffer.
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %mark = arith.constant 258 : i32
  %table = memref.get_global @table : memref<3x4xi32>
  %part = memref.subview %table[1, 1] [2, 2] [1, 2] : memref<3x4xi32> to memref<2x2xi32, strided<[4, 2], offset: 5>>
  %turned = memref.transpose %part (i, j) -> (j, i)
    : memref<2x2xi32, strided<[4, 2], offset: 5>> to memref<2x2xi32, strided<[2, 4], offset: 5>>
  memref.store %mark, %turned[%c1, %c0] : memref<2x2xi32, strided<[2, 4], offset: 5>>
  call @show() : () -> ()

  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %turned
    : memref<2x2xi32, strided<[2, 4], offset: 5>> -> memref<i32>, index, index, index, index, index
  %layout = vector.from_elements %offset, %sizes#0, %strides#0, %strides#1 : vector<4xindex>
  vector.print %layout : vector<4xindex>

  %diagonal = memref.reinterpret_cast %base to offset: [0], sizes: [3], strides: [5]
    : memref<i32> to memref<3xi32, strided<[5]>>
  linalg.fill ins(%mark : i32) outs(%diagonal : memref<3xi32, strided<[5]>>)
  call @show() : () -> ()

  %flat = memref.collapse_shape %table [[0, 1]] : memref<3x4xi32> into memref<12xi32>
  %cube = memref.expand_shape %flat [[0, 1, 2]] output_shape [2, 3, 2] : memref<12xi32> into memref<2x3x2xi32>
  %element = memref.load %cube[%c1, %c1, %c1] : memref<2x3x2xi32>
  vector.print %element : i32

  %bytes = memref.alloc() : memref<8xi8>
  %word = memref.view %bytes[%c4][] : memref<8xi8> to memref<i32>
  memref.store %mark, %word[] : memref<i32>
  %low = vector.load %bytes[%c4] : memref<8xi8>, vector<2xi8>
  vector.print %low : vector<2xi8>
  memref.dealloc %bytes : memref<8xi8>
  return
}
