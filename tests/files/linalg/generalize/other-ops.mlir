// FLAGS: --linalg-generalize-named-ops --mlir-print-local-scope

func.func @already_generic(%a: memref<4xf32>, %b: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : memref<4xf32>) outs(%b : memref<4xf32>) attrs = {note} {
  ^bb0(%x0: f32, %x1: f32):
    linalg.yield %x0 : f32
  }
  return
}

func.func @default_maps(%a: memref<3x5xf32>, %b: memref<5x4xf32>, %c: memref<3x4xf32>) {
  linalg.matmul
      indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]
      ins(%a, %b : memref<3x5xf32>, memref<5x4xf32>) outs(%c : memref<3x4xf32>)
  return
}

func.func @transposed(%a: memref<5x3xi8>, %b: memref<4x5xi8>, %c: memref<3x4xi32>) {
  linalg.matmul
      indexing_maps = [affine_map<(m, n, k) -> (k, m)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>] {cast = #linalg.type_fn<cast_unsigned>}
      ins(%a, %b : memref<5x3xi8>, memref<4x5xi8>) outs(%c : memref<3x4xi32>)
  return
}

func.func @broadcast(%a: memref<5xf32>, %b: memref<5x4xf32>, %c: memref<3x4xf32>) {
  linalg.matmul
      indexing_maps = [affine_map<(m, n, k) -> (k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]
      ins(%a, %b : memref<5xf32>, memref<5x4xf32>) outs(%c : memref<3x4xf32>)
  return
}

func.func @shared_matrix(%a: memref<2x5x3xi8>, %b: memref<5x4xi8>, %c: memref<2x3x4xi32>) {
  linalg.batch_matmul
      indexing_maps = [affine_map<(b, m, n, k) -> (b, k, m)>, affine_map<(b, m, n, k) -> (k, n)>, affine_map<(b, m, n, k) -> (b, m, n)>] {cast = #linalg.type_fn<cast_unsigned>}
      ins(%a, %b : memref<2x5x3xi8>, memref<5x4xi8>) outs(%c : memref<2x3x4xi32>)
  return
}

func.func @batch_reduce(%a: memref<2x5xf32>, %b: memref<2x4x5xf32>, %c: memref<3x4xf32>) {
  linalg.batch_reduce_matmul
      indexing_maps = [affine_map<(b, m, n, k) -> (b, k)>, affine_map<(b, m, n, k) -> (b, n, k)>, affine_map<(b, m, n, k) -> (m, n)>]
      ins(%a, %b : memref<2x5xf32>, memref<2x4x5xf32>) outs(%c : memref<3x4xf32>)
  return
}

func.func @contract(%a: memref<2x5x3xi8>, %b: memref<5x4xi8>, %c: memref<4x2x3xi32>) {
  linalg.contract
      indexing_maps = [affine_map<(b, m, n, k) -> (b, k, m)>, affine_map<(b, m, n, k) -> (k, n)>, affine_map<(b, m, n, k) -> (n, b, m)>] {cast = #linalg.type_fn<cast_unsigned>}
      ins(%a, %b : memref<2x5x3xi8>, memref<5x4xi8>) outs(%c : memref<4x2x3xi32>)
  return
}

func.func @contract_to_scalar(%a: memref<3x5xf32>, %b: memref<5x3xf32>, %c: memref<f32>) {
  linalg.contract
      indexing_maps = [affine_map<(m, k) -> (m, k)>, affine_map<(m, k) -> (k, m)>, affine_map<(m, k) -> ()>] {note}
      ins(%a, %b : memref<3x5xf32>, memref<5x3xf32>) outs(%c : memref<f32>)
  return
}

func.func @other_maps(%a: memref<3x2xf32>, %b: memref<3xf32>, %c: memref<2x3xf32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<sub>
      indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i, j)>] {note}
      ins(%a, %b : memref<3x2xf32>, memref<3xf32>) outs(%c : memref<2x3xf32>)
  return
}

func.func @exp(%a: memref<4xf32>, %b: memref<4xf32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
  return
}

func.func @log(%a: memref<4xf32>, %b: memref<4xf32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<log> ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
  return
}

func.func @abs(%a: memref<4xf32>, %b: memref<4xf32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<abs> ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
  return
}

func.func @ceil(%a: memref<4xf32>, %b: memref<4xf32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<ceil> ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
  return
}

func.func @floor(%a: memref<4xf32>, %b: memref<4xf32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<floor> ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
  return
}

func.func @negf(%a: memref<4xf32>, %b: memref<4xf32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<negf> ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
  return
}

func.func @round(%a: memref<4xf32>, %b: memref<4xf32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<round> ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
  return
}

func.func @sqrt(%a: memref<4xf32>, %b: memref<4xf32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<sqrt> ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
  return
}

func.func @rsqrt(%a: memref<4xf32>, %b: memref<4xf32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<rsqrt> ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
  return
}

func.func @square(%a: memref<4xf32>, %b: memref<4xf32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<square> ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
  return
}

func.func @tanh(%a: memref<4xf32>, %b: memref<4xf32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<tanh> ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
  return
}

func.func @erf(%a: memref<4xf32>, %b: memref<4xf32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<erf> ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
  return
}

func.func @add(%a: memref<4xf32>, %b: memref<4xf32>, %c: memref<4xf32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<add> ins(%a, %b : memref<4xf32>, memref<4xf32>) outs(%c : memref<4xf32>)
  return
}

func.func @sub(%a: memref<4xf32>, %b: memref<4xf32>, %c: memref<4xf32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<sub> ins(%a, %b : memref<4xf32>, memref<4xf32>) outs(%c : memref<4xf32>)
  return
}

func.func @mul(%a: memref<4xf32>, %b: memref<4xf32>, %c: memref<4xf32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<mul> ins(%a, %b : memref<4xf32>, memref<4xf32>) outs(%c : memref<4xf32>)
  return
}

func.func @div(%a: memref<4xf32>, %b: memref<4xf32>, %c: memref<4xf32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<div> ins(%a, %b : memref<4xf32>, memref<4xf32>) outs(%c : memref<4xf32>)
  return
}

func.func @div_unsigned(%a: memref<4xi32>, %b: memref<4xi32>, %c: memref<4xi32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<div_unsigned> ins(%a, %b : memref<4xi32>, memref<4xi32>) outs(%c : memref<4xi32>)
  return
}

func.func @max_signed(%a: memref<4xf32>, %b: memref<4xf32>, %c: memref<4xf32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<max_signed> ins(%a, %b : memref<4xf32>, memref<4xf32>) outs(%c : memref<4xf32>)
  return
}

func.func @min_signed(%a: memref<4xf32>, %b: memref<4xf32>, %c: memref<4xf32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<min_signed> ins(%a, %b : memref<4xf32>, memref<4xf32>) outs(%c : memref<4xf32>)
  return
}

func.func @max_unsigned(%a: memref<4xi32>, %b: memref<4xi32>, %c: memref<4xi32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<max_unsigned> ins(%a, %b : memref<4xi32>, memref<4xi32>) outs(%c : memref<4xi32>)
  return
}

func.func @min_unsigned(%a: memref<4xi32>, %b: memref<4xi32>, %c: memref<4xi32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<min_unsigned> ins(%a, %b : memref<4xi32>, memref<4xi32>) outs(%c : memref<4xi32>)
  return
}

func.func @powf(%a: memref<4xf32>, %b: memref<4xf32>, %c: memref<4xf32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<powf> ins(%a, %b : memref<4xf32>, memref<4xf32>) outs(%c : memref<4xf32>)
  return
}

func.func @select(%a: memref<4xi1>, %b: memref<4xf32>, %c: memref<4xf32>, %d: memref<4xf32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<select> ins(%a, %b, %c : memref<4xi1>, memref<4xf32>, memref<4xf32>) outs(%d : memref<4xf32>)
  return
}

func.func @map_short(%a: memref<4xf32>, %b: memref<4xf32>, %c: memref<4xf32>) {
  linalg.map { arith.addf } ins(%a, %b : memref<4xf32>, memref<4xf32>) outs(%c : memref<4xf32>)
  return
}

func.func @map_with_flags(%a: memref<4xf32>, %b: memref<4xf32>, %c: memref<4xf32>) {
  linalg.map { arith.mulf {fastmath = #arith.fastmath<fast>} } ins(%a, %b : memref<4xf32>, memref<4xf32>) outs(%c : memref<4xf32>) {note}
  return
}

func.func @map_of_integers(%a: memref<4xi8>, %b: memref<4xi8>, %c: memref<4xi8>) {
  linalg.map { arith.addi } ins(%a, %b : memref<4xi8>, memref<4xi8>) outs(%c : memref<4xi8>)
  return
}

func.func @map_to_other_type(%a: memref<4xf32>, %b: memref<4xf32>, %c: memref<4xi1>) {
  linalg.map { arith.cmpf {predicate = 1} } ins(%a, %b : memref<4xf32>, memref<4xf32>) outs(%c : memref<4xi1>)
  return
}

func.func @map_becomes_short(%a: memref<4xf32>, %b: memref<4xf32>) {
  linalg.map ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
      (%x: f32, %o: f32) {
    %y = math.exp %x : f32
    linalg.yield %y : f32
  }
  return
}

func.func @map_stays_long(%a: memref<4xf32>, %b: memref<4xf32>, %c: memref<4xf32>) {
  linalg.map ins(%a, %b : memref<4xf32>, memref<4xf32>) outs(%c : memref<4xf32>)
      (%x: f32, %y: f32, %o: f32) {
    %z = arith.subf %y, %x : f32
    linalg.yield %z : f32
  }
  return
}

func.func @map_without_inputs(%a: memref<4xf32>, %v: f32) {
  linalg.map outs(%a : memref<4xf32>)
      (%o: f32) {
    linalg.yield %v : f32
  }
  return
}

func.func @reduce_short(%a: memref<4x8xf32>, %b: memref<4xf32>) {
  linalg.reduce { arith.addf } ins(%a : memref<4x8xf32>) outs(%b : memref<4xf32>) dimensions = [1] {note}
  return
}

func.func @reduce_stays_long(%a: memref<4x8xf32>, %b: memref<f32>) {
  linalg.reduce ins(%a : memref<4x8xf32>) outs(%b : memref<f32>) dimensions = [0, 1]
      (%x: f32, %s: f32) {
    %y = arith.subf %x, %s : f32
    linalg.yield %y : f32
  }
  return
}

func.func @reduce_two(%a: memref<4x8xf32>, %b: memref<4x8xf32>, %c: memref<4xf32>, %d: memref<4xf32>) {
  linalg.reduce ins(%a, %b : memref<4x8xf32>, memref<4x8xf32>) outs(%c, %d : memref<4xf32>, memref<4xf32>) dimensions = [1]
      (%x: f32, %y: f32, %s: f32, %t: f32) {
    %p = arith.addf %x, %s : f32
    %q = arith.mulf %y, %t : f32
    linalg.yield %p, %q : f32, f32
  }
  return
}

func.func @transpose(%a: memref<2x?x4xf32>, %b: memref<?x4x2xf32>) {
  linalg.transpose ins(%a : memref<2x?x4xf32>) outs(%b : memref<?x4x2xf32>) permutation = [1, 2, 0] {note}
  return
}

func.func @broadcast_twice(%a: memref<4xf32>, %b: memref<2x4x?xf32>) {
  linalg.broadcast ins(%a : memref<4xf32>) outs(%b : memref<2x4x?xf32>) dimensions = [2, 0]
  return
}
