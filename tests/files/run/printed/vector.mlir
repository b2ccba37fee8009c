// FLAGS: --run=main

func.func @main() {
  %c1 = arith.constant 1 : index
  %m = arith.constant dense<[[1, -2, 3], [4, 5, -6]]> : vector<2x3xi32>
  %ten = arith.constant 10 : i32
  %turned = vector.transpose %m, [1, 0] : vector<2x3xi32> to vector<3x2xi32>
  %flat = vector.shape_cast %turned : vector<3x2xi32> to vector<6xi32>
  vector.print %flat : vector<6xi32>
  %row = vector.extract %turned[2] : vector<2xi32> from vector<3x2xi32>
  %rows = vector.broadcast %row : vector<2xi32> to vector<3x2xi32>
  %changed = vector.insert %ten, %rows[1, %c1] : i32 into vector<3x2xi32>
  vector.print %changed : vector<3x2xi32>
  %steps = vector.step : vector<3xindex>
  vector.print %steps : vector<3xindex>

  %least = vector.reduction <minsi>, %flat : vector<6xi32> into i32
  %product = vector.reduction <mul>, %flat, %ten : vector<6xi32> into i32
  %most = vector.multi_reduction <maxui>, %m, %ten [0, 1] : vector<2x3xi32> to i32
  %three = vector.from_elements %least, %product, %most : vector<3xi32>
  vector.print %three : vector<3xi32>
  %sums = vector.multi_reduction <add>, %m, %row [1] : vector<2x3xi32> to vector<2xi32>
  vector.print %sums : vector<2xi32>

  %outer = vector.outerproduct %three, %row, %rows {kind = #vector.kind<maxsi>} : vector<3xi32>, vector<2xi32>
  vector.print %outer : vector<3x2xi32>
  %start = arith.constant dense<100> : vector<3x3xi32>
  %gram = vector.contract {
      indexing_maps = [affine_map<(i, j, k) -> (k, i)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
    %m, %m, %start : vector<2x3xi32>, vector<2x3xi32> into vector<3x3xi32>
  vector.print %gram : vector<3x3xi32>
  %x = arith.sitofp %row : vector<2xi32> to vector<2xf32>
  %fused = vector.fma %x, %x, %x : vector<2xf32>
  vector.print %fused : vector<2xf32>
  return
}

// -----

// Transfers that turn, repeat, run past the end and are masked.
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %none = arith.constant -1 : i32
  %t = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %turned = vector.transfer_read %t[%c0, %c1], %none {permutation_map = affine_map<(i, j) -> (j, i)>}
    : tensor<2x3xi32>, vector<3x2xi32>
  vector.print %turned : vector<3x2xi32>
  %repeated = vector.transfer_read %t[%c0, %c2], %none {in_bounds = [true, true], permutation_map = affine_map<(i, j) -> (i, 0)>}
    : tensor<2x3xi32>, vector<2x3xi32>
  vector.print %repeated : vector<2x3xi32>
  %mask = vector.create_mask %c1, %c2 : vector<2x3xi1>
  %masked = vector.transfer_read %t[%c0, %c0], %none, %mask {permutation_map = affine_map<(i, j) -> (j, i)>}
    : tensor<2x3xi32>, vector<3x2xi32>
  vector.print %masked : vector<3x2xi32>
  %first = vector.constant_mask [2, 1] : vector<2x3xi1>
  %written = vector.transfer_write %repeated, %t[%c1, %c1], %first : vector<2x3xi32>, tensor<2x3xi32>
  %all = vector.transfer_read %written[%c0, %c0], %none : tensor<2x3xi32>, vector<2x3xi32>
  vector.print %all : vector<2x3xi32>
  return
}
