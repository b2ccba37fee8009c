// Ops on tensors. The caller gives a `?` the size 5, unless the argument has a `test.shape`.

func.func @dynamic_matmul(
    %a: tensor<?x?xf32> {test.shape = [5, 7]},
    %b: tensor<7x?xf32>,
    %out: tensor<?x5xf32>) -> tensor<?x5xf32> {
  %r = linalg.matmul ins(%a, %b : tensor<?x?xf32>, tensor<7x?xf32>)
      outs(%out : tensor<?x5xf32>) -> tensor<?x5xf32>
  return %r : tensor<?x5xf32>
}

func.func @static_matmul(%a: tensor<4x3xf32>, %b: tensor<3x6xf32>, %out: tensor<4x6xf32>) -> tensor<4x6xf32> {
  %r = linalg.matmul ins(%a, %b : tensor<4x3xf32>, tensor<3x6xf32>)
      outs(%out : tensor<4x6xf32>) -> tensor<4x6xf32>
  return %r : tensor<4x6xf32>
}

func.func @no_rows(
    %a: tensor<?xi32> {test.shape = [0]},
    %b: tensor<?x3xi32> {test.shape = [0, 3]},
    %out: tensor<3xi32>) -> tensor<3xi32> {
  %r = linalg.vecmat ins(%a, %b : tensor<?xi32>, tensor<?x3xi32>)
      outs(%out : tensor<3xi32>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}

func.func @no_columns(%a: tensor<3x0xi32>, %b: tensor<0xi32>, %out: tensor<3xi32>) -> tensor<3xi32> {
  %r = linalg.matvec ins(%a, %b : tensor<3x0xi32>, tensor<0xi32>)
      outs(%out : tensor<3xi32>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}

func.func @rank_0(%a: tensor<i32>, %b: tensor<i32>, %out: tensor<i32>) -> tensor<i32> {
  %r = linalg.add ins(%a, %b : tensor<i32>, tensor<i32>)
      outs(%out : tensor<i32>) -> tensor<i32>
  return %r : tensor<i32>
}

// The image is larger than what is read of it.
func.func @strided_conv(%a: tensor<1x18x3xi32>, %b: tensor<3x3x4xi32>, %out: tensor<1x5x4xi32>) -> tensor<1x5x4xi32> {
  %r = linalg.conv_1d_nwc_wcf {strides = dense<2> : tensor<1xi64>, dilations = dense<3> : tensor<1xi64>}
      ins(%a, %b : tensor<1x18x3xi32>, tensor<3x3x4xi32>)
      outs(%out : tensor<1x5x4xi32>) -> tensor<1x5x4xi32>
  return %r : tensor<1x5x4xi32>
}

func.func @pool(
    %a: tensor<3x?x3xi32> {test.shape = [3, 7, 3]},
    %b: tensor<3xi32>,
    %out: tensor<3x?x3xi32>) -> tensor<3x?x3xi32> {
  %r = linalg.pooling_nwc_max ins(%a, %b : tensor<3x?x3xi32>, tensor<3xi32>)
      outs(%out : tensor<3x?x3xi32>) -> tensor<3x?x3xi32>
  return %r : tensor<3x?x3xi32>
}

func.func @empty_window(
    %a: tensor<?xi32> {test.shape = [4]},
    %b: tensor<?xi32> {test.shape = [0]},
    %out: tensor<?xi32>) -> tensor<?xi32> {
  %r = linalg.conv_1d ins(%a, %b : tensor<?xi32>, tensor<?xi32>)
      outs(%out : tensor<?xi32>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}

func.func @random(%min: f64, %max: f64, %seed: i32, %out: tensor<5x7xf32>) -> tensor<5x7xf32> {
  %r = linalg.fill_rng_2d ins(%min, %max, %seed : f64, f64, i32)
      outs(%out : tensor<5x7xf32>) -> tensor<5x7xf32>
  return %r : tensor<5x7xf32>
}

func.func @transposed(%a: tensor<3x5x4xi32>, %out: tensor<4x3x5xi32>) -> tensor<4x3x5xi32> {
  %r = linalg.transpose ins(%a : tensor<3x5x4xi32>) outs(%out : tensor<4x3x5xi32>) permutation = [2, 0, 1]
  return %r : tensor<4x3x5xi32>
}

func.func @total(%a: tensor<5x7xi32>, %out: tensor<i32>) -> tensor<i32> {
  %r = linalg.reduce { arith.addi } ins(%a : tensor<5x7xi32>) outs(%out : tensor<i32>) dimensions = [0, 1]
  return %r : tensor<i32>
}

// Counters, a scalar operand, a captured value, and an output that sees another's running sum.
func.func @two_outputs(
    %a: tensor<5x7xi32>,
    %scale: i32,
    %out: tensor<7x5xi32>,
    %sums: tensor<5xi32>,
    %captured: i32) -> (tensor<7x5xi32>, tensor<5xi32>) {
  %r:2 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>,
                       affine_map<(i, j) -> ()>,
                       affine_map<(i, j) -> (j, i)>,
                       affine_map<(i, j) -> (i)>],
      iterator_types = ["parallel", "reduction"]}
      ins(%a, %scale : tensor<5x7xi32>, i32) outs(%out, %sums : tensor<7x5xi32>, tensor<5xi32>) {
  ^bb0(%x: i32, %y: i32, %o: i32, %sum: i32):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %n = arith.index_cast %i : index to i32
    %m = arith.index_cast %j : index to i32
    %p = arith.muli %n, %y : i32
    %q = arith.muli %m, %captured : i32
    %s = arith.addi %sum, %x : i32
    %t = arith.addi %p, %q : i32
    %u = arith.addi %t, %sum : i32
    linalg.yield %u, %s : i32, i32
  } -> (tensor<7x5xi32>, tensor<5xi32>)
  return %r#0, %r#1 : tensor<7x5xi32>, tensor<5xi32>
}

// The order of both loops shows in the result.
func.func @horner_2d(%a: tensor<?x7xi32>, %out: tensor<i32>) -> tensor<i32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>,
                       affine_map<(i, j) -> ()>],
      iterator_types = ["reduction", "reduction"]}
      ins(%a : tensor<?x7xi32>) outs(%out : tensor<i32>) {
  ^bb0(%x: i32, %o: i32):
    %h = arith.addi %o, %o : i32
    %s = arith.subi %x, %h : i32
    linalg.yield %s : i32
  } -> tensor<i32>
  return %r : tensor<i32>
}

// The order of the inner loop shows in the result.
func.func @horner(%a: tensor<3x7xi32>, %out: tensor<3xi32>) -> tensor<3xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>,
                       affine_map<(i, j) -> (i)>],
      iterator_types = ["parallel", "reduction"]}
      ins(%a : tensor<3x7xi32>) outs(%out : tensor<3xi32>) {
  ^bb0(%x: i32, %o: i32):
    %h = arith.addi %o, %o : i32
    %s = arith.subi %x, %h : i32
    linalg.yield %s : i32
  } -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// A sum that is read on its way is no reduction.
func.func @running_sum(%a: tensor<5x7xi32>, %sum: tensor<i32>, %out: tensor<5x7xi32>) -> (tensor<i32>, tensor<5x7xi32>) {
  %r:2 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>,
                       affine_map<(i, j) -> ()>,
                       affine_map<(i, j) -> (i, j)>],
      iterator_types = ["reduction", "reduction"]}
      ins(%a : tensor<5x7xi32>) outs(%sum, %out : tensor<i32>, tensor<5x7xi32>) {
  ^bb0(%x: i32, %o: i32, %unused: i32):
    %s = arith.addi %o, %x : i32
    linalg.yield %s, %s : i32, i32
  } -> (tensor<i32>, tensor<5x7xi32>)
  return %r#0, %r#1 : tensor<i32>, tensor<5x7xi32>
}

// Each operation can be reordered, but not the two together.
func.func @sum_and_max(%a: tensor<5x7xi32>, %out: tensor<i32>) -> tensor<i32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>,
                       affine_map<(i, j) -> ()>],
      iterator_types = ["reduction", "reduction"]}
      ins(%a : tensor<5x7xi32>) outs(%out : tensor<i32>) {
  ^bb0(%x: i32, %o: i32):
    %s = arith.addi %o, %x : i32
    %m = arith.maxsi %s, %x : i32
    linalg.yield %m : i32
  } -> tensor<i32>
  return %r : tensor<i32>
}

func.func @last(%a: tensor<3x5x4xi32>, %out: tensor<3xi32>) -> tensor<3xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j, k) -> (i, j, k)>,
                       affine_map<(i, j, k) -> (i)>],
      iterator_types = ["parallel", "reduction", "reduction"]}
      ins(%a : tensor<3x5x4xi32>) outs(%out : tensor<3xi32>) {
  ^bb0(%x: i32, %o: i32):
    linalg.yield %x : i32
  } -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// The output is never read, but stays because the inner loop is empty.
func.func @last_of_none(%a: tensor<3x?xi32> {test.shape = [3, 0]}, %out: tensor<3xi32>) -> tensor<3xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>,
                       affine_map<(i, j) -> (i)>],
      iterator_types = ["parallel", "reduction"]}
      ins(%a : tensor<3x?xi32>) outs(%out : tensor<3xi32>) {
  ^bb0(%x: i32, %o: i32):
    linalg.yield %x : i32
  } -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// A structured op and a branch in a body.
func.func @nested(%a: tensor<3x5xi32>, %out: tensor<3x5xi32>, %b: tensor<4xi32>) -> tensor<3x5xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>,
                       affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<3x5xi32>) outs(%out : tensor<3x5xi32>) {
  ^bb0(%x: i32, %o: i32):
    %j = linalg.index 1 : index
    %start = tensor.from_elements %x : tensor<i32>
    %dot = linalg.generic {
        indexing_maps = [affine_map<(i) -> (i)>,
                         affine_map<(i) -> ()>],
        iterator_types = ["reduction"]}
        ins(%b : tensor<4xi32>) outs(%start : tensor<i32>) {
    ^bb0(%y: i32, %sum: i32):
      %k = linalg.index 0 : index
      %both = arith.addi %k, %j : index
      %w = arith.index_cast %both : index to i32
      %p = arith.muli %y, %w : i32
      %s = arith.addi %sum, %p : i32
      linalg.yield %s : i32
    } -> tensor<i32>
    %less = arith.cmpi slt, %x, %o : i32
    %v = scf.if %less -> i32 {
      %e = tensor.extract %dot[] : tensor<i32>
      scf.yield %e : i32
    } else {
      scf.yield %o : i32
    }
    linalg.yield %v : i32
  } -> tensor<3x5xi32>
  return %r : tensor<3x5xi32>
}

func.func @units(%a: tensor<1x?x1x3xi32>, %out: tensor<3x1x?xi32>) -> tensor<3x1x?xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j, k) -> (i, j, 0, k)>,
                       affine_map<(i, j, k) -> (k, i, j)>],
      iterator_types = ["parallel", "parallel", "parallel"]}
      ins(%a : tensor<1x?x1x3xi32>) outs(%out : tensor<3x1x?xi32>) {
  ^bb0(%x: i32, %o: i32):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %n = arith.index_cast %i : index to i32
    %m = arith.index_cast %j : index to i32
    %s = arith.addi %n, %m : i32
    %t = arith.addi %s, %x : i32
    linalg.yield %t : i32
  } -> tensor<3x1x?xi32>
  return %r : tensor<3x1x?xi32>
}

func.func @all_units(%a: tensor<1x1xi32>, %b: tensor<1x1xi32>, %out: tensor<1x1xi32>) -> tensor<1x1xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<1x1xi32>, tensor<1x1xi32>)
      outs(%out : tensor<1x1xi32>) -> tensor<1x1xi32>
  return %r : tensor<1x1xi32>
}

// Only one operand's type shows that the outer loop runs once.
func.func @dynamic_unit(%a: tensor<1x4xi32>, %out: tensor<?x4xi32> {test.shape = [1, 4]}) -> tensor<?x4xi32> {
  %r = linalg.copy ins(%a : tensor<1x4xi32>)
      outs(%out : tensor<?x4xi32>) -> tensor<?x4xi32>
  return %r : tensor<?x4xi32>
}

// Without its window the convolution reads only a part of the signal.
func.func @unit_window(
    %a: tensor<?xi32> {test.shape = [7]},
    %b: tensor<1xi32>,
    %out: tensor<?xi32>) -> tensor<?xi32> {
  %r = linalg.conv_1d ins(%a, %b : tensor<?xi32>, tensor<1xi32>)
      outs(%out : tensor<?xi32>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}

func.func @pad(%a: tensor<2x3xi32>) -> tensor<5x4xi32> {
  %r = tensor.pad %a low[1, 0] high[2, 1] {
  ^bb0(%i: index, %j: index):
    %value = arith.constant 42 : i32
    tensor.yield %value : i32
  } : tensor<2x3xi32> to tensor<5x4xi32>
  return %r : tensor<5x4xi32>
}

func.func @dynamic_pad(%a: tensor<?x3xi32>, %value: i32) -> tensor<?x6xi32> {
  %two = arith.constant 2 : index
  %r = tensor.pad %a low[%two, 1] high[1, %two] {
  ^bb0(%i: index, %j: index):
    tensor.yield %value : i32
  } : tensor<?x3xi32> to tensor<?x6xi32>
  return %r : tensor<?x6xi32>
}

func.func @pad_of_nothing(%a: tensor<?xi32> {test.shape = [0]}, %value: i32) -> tensor<2xi32> {
  %r = tensor.pad %a low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %value : i32
  } : tensor<?xi32> to tensor<2xi32>
  return %r : tensor<2xi32>
}

func.func @varying_pad(%a: tensor<2xi32>) -> tensor<5xi32> {
  %r = tensor.pad %a low[2] high[1] {
  ^bb0(%i: index):
    %value = arith.index_cast %i : index to i32
    tensor.yield %value : i32
  } : tensor<2xi32> to tensor<5xi32>
  return %r : tensor<5xi32>
}
