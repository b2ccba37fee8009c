// Ops on buffers, which may share memory.

func.func @buffer_matmul(%a: memref<?x3xi32>, %b: memref<3x?xi32>, %out: memref<?x?xi32>) {
  linalg.matmul ins(%a, %b : memref<?x3xi32>, memref<3x?xi32>)
      outs(%out : memref<?x?xi32>)
  return
}

func.func @buffer_fill(%value: i32, %out: memref<3x1x5xi32>) {
  linalg.fill ins(%value : i32)
      outs(%out : memref<3x1x5xi32>)
  return
}

func.func @in_place(%a: memref<5x7xi32>) {
  linalg.mul ins(%a, %a : memref<5x7xi32>, memref<5x7xi32>)
      outs(%a : memref<5x7xi32>)
  return
}

func.func @transposed_in_place(%a: memref<7x7xi32>) {
  linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (j, i)>,
                       affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : memref<7x7xi32>) outs(%a : memref<7x7xi32>) {
  ^bb0(%x: i32, %o: i32):
    %s = arith.addi %o, %x : i32
    linalg.yield %s : i32
  }
  return
}

// The input is the running sum.
func.func @sum_in_place(%a: memref<5x7xi32>, %out: memref<i32>) {
  linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>,
                       affine_map<(i, j) -> ()>,
                       affine_map<(i, j) -> ()>],
      iterator_types = ["reduction", "reduction"]}
      ins(%a, %out : memref<5x7xi32>, memref<i32>) outs(%out : memref<i32>) {
  ^bb0(%x: i32, %y: i32, %o: i32):
    %d = arith.xori %x, %y : i32
    %s = arith.addi %o, %d : i32
    linalg.yield %s : i32
  }
  return
}

func.func @shifted_in_place(%a: memref<8x8xi32>) {
  %from = memref.subview %a[0, 1] [7, 7] [1, 1] : memref<8x8xi32> to memref<7x7xi32, strided<[8, 1], offset: 1>>
  %to = memref.subview %a[1, 0] [7, 7] [1, 1] : memref<8x8xi32> to memref<7x7xi32, strided<[8, 1], offset: 8>>
  linalg.copy ins(%from : memref<7x7xi32, strided<[8, 1], offset: 1>>)
      outs(%to : memref<7x7xi32, strided<[8, 1], offset: 8>>)
  return
}

// The views have no element in common.
func.func @halves(%a: memref<8x8xi32>) {
  %from = memref.subview %a[0, 0] [4, 4] [1, 2] : memref<8x8xi32> to memref<4x4xi32, strided<[8, 2]>>
  %to = memref.subview %a[4, 1] [4, 4] [1, 1] : memref<8x8xi32> to memref<4x4xi32, strided<[8, 1], offset: 33>>
  linalg.copy ins(%from : memref<4x4xi32, strided<[8, 2]>>)
      outs(%to : memref<4x4xi32, strided<[8, 1], offset: 33>>)
  return
}

func.func @unit_view(%a: memref<8x8xi32>, %out: memref<4x1xi32>) {
  %column = memref.subview %a[0, 3] [4, 1] [2, 1] : memref<8x8xi32> to memref<4x1xi32, strided<[16, 1], offset: 3>>
  linalg.copy ins(%column : memref<4x1xi32, strided<[16, 1], offset: 3>>)
      outs(%out : memref<4x1xi32>)
  return
}

// The rows of the output overlap.
func.func @overlapping_rows(%a: memref<5x7xi32>, %out: memref<11xi32>) {
  %rows = memref.reinterpret_cast %out to offset: [0], sizes: [5, 7], strides: [1, 1]
      : memref<11xi32> to memref<5x7xi32, strided<[1, 1]>>
  linalg.copy ins(%a : memref<5x7xi32>)
      outs(%rows : memref<5x7xi32, strided<[1, 1]>>)
  return
}

// The body numbers the iterations.
func.func @counter(%out: memref<5x7xi32>, %count: memref<i32>) {
  linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      outs(%out : memref<5x7xi32>) {
  ^bb0(%o: i32):
    %n = memref.load %count[] : memref<i32>
    %one = arith.constant 1 : i32
    %next = arith.addi %n, %one : i32
    memref.store %next, %count[] : memref<i32>
    linalg.yield %n : i32
  }
  return
}

// The body reads the output behind the op's back.
func.func @captured_output(%out: memref<7x7xi32>) {
  linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      outs(%out : memref<7x7xi32>) {
  ^bb0(%o: i32):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %x = memref.load %out[%j, %i] : memref<7x7xi32>
    %s = arith.addi %o, %x : i32
    linalg.yield %s : i32
  }
  return
}
