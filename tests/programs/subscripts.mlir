// Subscripts that are not a loop's counter alone.

func.func @reversed(%a: tensor<6x7xi32>, %out: tensor<6x7xi32>) -> tensor<6x7xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (5 - i, j)>,
                       affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<6x7xi32>) outs(%out : tensor<6x7xi32>) {
  ^bb0(%x: i32, %o: i32):
    linalg.yield %x : i32
  } -> tensor<6x7xi32>
  return %r : tensor<6x7xi32>
}

func.func @reversed_dynamic(%a: tensor<5xi32>, %out: tensor<?xi32>) -> tensor<?xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i) -> (4 - i)>,
                       affine_map<(i) -> (i)>],
      iterator_types = ["parallel"]}
      ins(%a : tensor<5xi32>) outs(%out : tensor<?xi32>) {
  ^bb0(%x: i32, %o: i32):
    linalg.yield %x : i32
  } -> tensor<?xi32>
  return %r : tensor<?xi32>
}

// A convolution whose window is mirrored.
func.func @mirrored(%a: tensor<17xi32>, %b: tensor<6xi32>, %out: tensor<5xi32>) -> tensor<5xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i - j * 2 + 11)>,
                       affine_map<(i, j) -> (j)>,
                       affine_map<(i, j) -> (i)>],
      iterator_types = ["parallel", "reduction"]}
      ins(%a, %b : tensor<17xi32>, tensor<6xi32>) outs(%out : tensor<5xi32>) {
  ^bb0(%x: i32, %y: i32, %o: i32):
    %p = arith.muli %x, %y : i32
    %s = arith.addi %o, %p : i32
    linalg.yield %s : i32
  } -> tensor<5xi32>
  return %r : tensor<5xi32>
}

func.func @upsample(%a: tensor<4x9xi32>, %out: tensor<7x9xi32>) -> tensor<7x9xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i floordiv 2, j)>,
                       affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<4x9xi32>) outs(%out : tensor<7x9xi32>) {
  ^bb0(%x: i32, %o: i32):
    linalg.yield %x : i32
  } -> tensor<7x9xi32>
  return %r : tensor<7x9xi32>
}

func.func @stripes(%a: tensor<2x8xi32>, %out: tensor<7x9xi32>) -> tensor<7x9xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> ((i + 1) mod 2, (i + j) ceildiv 2)>,
                       affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<2x8xi32>) outs(%out : tensor<7x9xi32>) {
  ^bb0(%x: i32, %o: i32):
    linalg.yield %x : i32
  } -> tensor<7x9xi32>
  return %r : tensor<7x9xi32>
}

func.func @offset(%a: tensor<13x2x8xi32>, %out: tensor<5x7xi32>) -> tensor<5x7xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i * 2 + 3, 1, j + 1)>,
                       affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<13x2x8xi32>) outs(%out : tensor<5x7xi32>) {
  ^bb0(%x: i32, %o: i32):
    linalg.yield %x : i32
  } -> tensor<5x7xi32>
  return %r : tensor<5x7xi32>
}

func.func @diagonal(%a: tensor<5xi32>, %out: tensor<5x5xi32>) -> tensor<5x5xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>,
                       affine_map<(i) -> (i, i)>],
      iterator_types = ["parallel"]}
      ins(%a : tensor<5xi32>) outs(%out : tensor<5x5xi32>) {
  ^bb0(%x: i32, %o: i32):
    linalg.yield %x : i32
  } -> tensor<5x5xi32>
  return %r : tensor<5x5xi32>
}

func.func @spread(%a: tensor<5xi32>, %out: tensor<11xi32>) -> tensor<11xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>,
                       affine_map<(i) -> (i * 2 + 1)>],
      iterator_types = ["parallel"]}
      ins(%a : tensor<5xi32>) outs(%out : tensor<11xi32>) {
  ^bb0(%x: i32, %o: i32):
    linalg.yield %x : i32
  } -> tensor<11xi32>
  return %r : tensor<11xi32>
}

// Iterations meet in the output, although the loops are called parallel.
func.func @scatter_add(%a: tensor<5x7xi32>, %out: tensor<11xi32>) -> tensor<11xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>,
                       affine_map<(i, j) -> (i + j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<5x7xi32>) outs(%out : tensor<11xi32>) {
  ^bb0(%x: i32, %o: i32):
    %s = arith.addi %o, %x : i32
    linalg.yield %s : i32
  } -> tensor<11xi32>
  return %r : tensor<11xi32>
}

// The last of the iterations that meet decides.
func.func @scatter(%a: tensor<5x7xi32>, %out: tensor<11xi32>) -> tensor<11xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>,
                       affine_map<(i, j) -> (i + j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<5x7xi32>) outs(%out : tensor<11xi32>) {
  ^bb0(%x: i32, %o: i32):
    linalg.yield %x : i32
  } -> tensor<11xi32>
  return %r : tensor<11xi32>
}

func.func @pair_sums(%a: tensor<7xi32>, %out: tensor<4xi32>) -> tensor<4xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>,
                       affine_map<(i) -> (i floordiv 2)>],
      iterator_types = ["parallel"]}
      ins(%a : tensor<7xi32>) outs(%out : tensor<4xi32>) {
  ^bb0(%x: i32, %o: i32):
    %s = arith.addi %o, %x : i32
    linalg.yield %s : i32
  } -> tensor<4xi32>
  return %r : tensor<4xi32>
}

func.func @unit_output_window(%a: tensor<1x4xi32>, %out: tensor<6xi32>) -> tensor<6xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>,
                       affine_map<(i, j) -> (i + j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<1x4xi32>) outs(%out : tensor<6xi32>) {
  ^bb0(%x: i32, %o: i32):
    linalg.yield %x : i32
  } -> tensor<6xi32>
  return %r : tensor<6xi32>
}
