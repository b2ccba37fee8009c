// FLAGS: --linalg-tile=tile-sizes=4 --linalg-promote --mlir-print-local-scope
// MLIR-READS-OUTPUT: MLIR has no such flag.

// The last tile is partial. The taps are no subview.
func.func @partial(%a: memref<12xf32>, %b: memref<3xf32>, %out: memref<10xf32>) {
  linalg.conv_1d ins(%a, %b : memref<12xf32>, memref<3xf32>)
      outs(%out : memref<10xf32>)
  return
}

// Nothing is filled, and the output is not copied in.
func.func @full(%a: memref<8xf32>, %out: memref<8xf32>) {
  linalg.exp ins(%a : memref<8xf32>)
      outs(%out : memref<8xf32>)
  return
}

func.func @in_place(%a: memref<8xf32>) {
  linalg.exp ins(%a : memref<8xf32>)
      outs(%a : memref<8xf32>)
  return
}

// These elements have no zero constant.
func.func @signed(%a: memref<6xsi8>, %out: memref<6xsi8>) {
  linalg.copy ins(%a : memref<6xsi8>)
      outs(%out : memref<6xsi8>)
  return
}

func.func @vectors(%a: memref<6xvector<2xf32>>, %out: memref<6xvector<2xf32>>) {
  linalg.copy ins(%a : memref<6xvector<2xf32>>)
      outs(%out : memref<6xvector<2xf32>>)
  return
}

// The size is at most 2 * 4 + 1, so the buffer has 9 columns.
func.func @symbols(%x: f32, %n: index, %out: memref<2x?xf32>) {
  %rest = affine.min affine_map<()[n] -> (n, 4)>()[%n]
  %size = affine.apply affine_map<()[rest] -> (rest * 2 + 1)>()[%rest]
  %view = memref.subview %out[0, 0] [2, %size] [1, 1]
      : memref<2x?xf32> to memref<2x?xf32, strided<[?, 1]>>
  linalg.fill ins(%x : f32) outs(%view : memref<2x?xf32, strided<[?, 1]>>)
  return
}
