// FLAGS: --linalg-tile=tile-sizes=2,0,4 --mlir-print-local-scope
// MLIR-READS-OUTPUT: MLIR has no such flag.

// The rows divide evenly and the reduction does not.
func.func @matmul(%a: tensor<4x6xf32>, %b: tensor<6x?xf32>, %out: tensor<4x?xf32>) -> tensor<4x?xf32> {
  %r = linalg.matmul {my.note} ins(%a, %b : tensor<4x6xf32>, tensor<6x?xf32>)
      outs(%out : tensor<4x?xf32>) -> tensor<4x?xf32>
  return %r : tensor<4x?xf32>
}

func.func @window(%a: memref<?xf32>, %b: memref<3xf32>, %out: memref<?xf32>) {
  linalg.conv_1d ins(%a, %b : memref<?xf32>, memref<3xf32>)
      outs(%out : memref<?xf32>)
  return
}

// The op reads its counters, so it becomes generic.
func.func @random(%min: f64, %max: f64, %seed: i32, %out: memref<4x3xf32>) {
  linalg.fill_rng_2d ins(%min, %max, %seed : f64, f64, i32)
      outs(%out : memref<4x3xf32>)
  return
}

func.func @backwards(%a: memref<6xi32>, %out: memref<6xi32>) {
  linalg.generic {
      indexing_maps = [affine_map<(i) -> (5 - i)>,
                       affine_map<(i) -> (i)>],
      iterator_types = ["parallel"]}
      ins(%a : memref<6xi32>) outs(%out : memref<6xi32>) {
  ^bb0(%x: i32, %o: i32):
    linalg.yield %x : i32
  }
  return
}

func.func @repeated(%a: memref<3xi32>, %out: memref<6xi32>) {
  linalg.generic {
      indexing_maps = [affine_map<(i) -> (i floordiv 2)>,
                       affine_map<(i) -> (i)>],
      iterator_types = ["parallel"]}
      ins(%a : memref<3xi32>) outs(%out : memref<6xi32>) {
  ^bb0(%x: i32, %o: i32):
    linalg.yield %x : i32
  }
  return
}

func.func @encoded(%a: f32, %out: tensor<4xf32, "packed">) -> tensor<4xf32, "packed"> {
  %r = linalg.fill ins(%a : f32)
      outs(%out : tensor<4xf32, "packed">) -> tensor<4xf32, "packed">
  return %r : tensor<4xf32, "packed">
}

func.func @one_tile(%a: f32, %out: tensor<2x8xf32>) -> tensor<2x8xf32> {
  %r = linalg.fill ins(%a : f32)
      outs(%out : tensor<2x8xf32>) -> tensor<2x8xf32>
  return %r : tensor<2x8xf32>
}
