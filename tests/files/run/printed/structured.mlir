// FLAGS: --run=main

// The loops are longer than what is computed at once, and no multiple of it.
func.func @main() {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0 : i32
  %three = arith.constant 3 : i32
  %empty = tensor.empty() : tensor<3x70xi32>
  %a = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      outs(%empty : tensor<3x70xi32>) {
  ^bb0(%out: i32):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %difference = arith.subi %j, %i : index
    %x = arith.index_cast %difference : index to i32
    %y = arith.muli %x, %three : i32
    linalg.yield %y : i32
  } -> tensor<3x70xi32>
  %turned = tensor.empty() : tensor<70x3xi32>
  %b = linalg.transpose ins(%a : tensor<3x70xi32>) outs(%turned : tensor<70x3xi32>) permutation = [1, 0]
  %ones = arith.constant dense<1> : tensor<70x70xi32>
  %outer = linalg.matmul ins(%b, %a : tensor<70x3xi32>, tensor<3x70xi32>) outs(%ones : tensor<70x70xi32>) -> tensor<70x70xi32>

  // This reduction depends on the order of its steps.
  %start = arith.constant dense<0> : tensor<i32>
  %hash = linalg.reduce ins(%outer : tensor<70x70xi32>) outs(%start : tensor<i32>) dimensions = [0, 1]
    (%x: i32, %so_far: i32) {
      %scaled = arith.muli %so_far, %three : i32
      %next = arith.addi %scaled, %x : i32
      linalg.yield %next : i32
    }
  %result = tensor.extract %hash[] : tensor<i32>
  vector.print %result : i32
  return
}

// -----

// Points that see each other's writes run in order: through two views, and through one map.
memref.global "private" @line : memref<6xi32> = dense<[1, 2, 3, 4, 5, 6]>

func.func @main() {
  %c0 = arith.constant 0 : index
  %line = memref.get_global @line : memref<6xi32>
  %head = memref.subview %line[0] [5] [1] : memref<6xi32> to memref<5xi32, strided<[1]>>
  %tail = memref.subview %line[1] [5] [1] : memref<6xi32> to memref<5xi32, strided<[1], offset: 1>>
  linalg.add ins(%head, %tail : memref<5xi32, strided<[1]>>, memref<5xi32, strided<[1], offset: 1>>)
    outs(%tail : memref<5xi32, strided<[1], offset: 1>>)
  %sums = vector.load %line[%c0] : memref<6xi32>, vector<6xi32>
  vector.print %sums : vector<6xi32>

  %square = memref.alloca() : memref<4x3xi32>
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i + j)>],
                  iterator_types = ["parallel", "parallel"]}
      ins(%square : memref<4x3xi32>) outs(%line : memref<6xi32>) {
  ^bb0(%unused: i32, %out: i32):
    %i = linalg.index 0 : index
    %x = arith.index_cast %i : index to i32
    %twice = arith.addi %out, %out : i32
    %next = arith.addi %twice, %x : i32
    linalg.yield %next : i32
  }
  %mixed = vector.load %line[%c0] : memref<6xi32>, vector<6xi32>
  vector.print %mixed : vector<6xi32>
  return
}

// -----

// A map that divides, and a body that looks things up.
func.func @main() {
  %c0 = arith.constant 0 : index
  %none = arith.constant -1.0 : f32
  %keys = arith.constant dense<[2, 0, 1]> : tensor<3xindex>
  %table = arith.constant dense<[0.5, 1.5, 2.5]> : tensor<3xf32>
  %empty = tensor.empty() : tensor<6xf32>
  %found = linalg.generic {indexing_maps = [affine_map<(i) -> (i floordiv 2)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%keys : tensor<3xindex>) outs(%empty : tensor<6xf32>) {
  ^bb0(%key: index, %out: f32):
    %x = tensor.extract %table[%key] : tensor<3xf32>
    %i = linalg.index 0 : index
    %n = arith.index_cast %i : index to i32
    %y = arith.sitofp %n : i32 to f32
    %product = arith.mulf %x, %y : f32
    linalg.yield %product : f32
  } -> tensor<6xf32>
  %v = vector.transfer_read %found[%c0], %none : tensor<6xf32>, vector<6xf32>
  vector.print %v : vector<6xf32>
  return
}
