// Zero, a set top bit and the values between, in several widths.

func.func @leading_zeros(%out: tensor<7xi64>) -> (tensor<7xi64>, tensor<7xi64>, tensor<7xi64>, tensor<7xi64>, tensor<7xi64>, tensor<7xi64>) {
  %a = arith.constant dense<[0, 1, -1, 64, 2147483648, 12345, -9223372036854775808]> : tensor<7xi64>
  %r:6 = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>,
                       affine_map<(i) -> (i)>,
                       affine_map<(i) -> (i)>,
                       affine_map<(i) -> (i)>,
                       affine_map<(i) -> (i)>,
                       affine_map<(i) -> (i)>,
                       affine_map<(i) -> (i)>],
      iterator_types = ["parallel"]}
      ins(%a : tensor<7xi64>) outs(%out, %out, %out, %out, %out, %out : tensor<7xi64>, tensor<7xi64>, tensor<7xi64>, tensor<7xi64>, tensor<7xi64>, tensor<7xi64>) {
  ^bb0(%x: i64, %o0: i64, %o1: i64, %o2: i64, %o3: i64, %o4: i64, %o5: i64):
    %x1 = arith.trunci %x : i64 to i1
    %n1 = math.ctlz %x1 : i1
    %r1 = arith.extui %n1 : i1 to i64
    %x7 = arith.trunci %x : i64 to i7
    %n7 = math.ctlz %x7 : i7
    %r7 = arith.extui %n7 : i7 to i64
    %x32 = arith.trunci %x : i64 to i32
    %n32 = math.ctlz %x32 : i32
    %r32 = arith.extui %n32 : i32 to i64
    %r64 = math.ctlz %x : i64
    %x128 = arith.extsi %x : i64 to i128
    %n128 = math.ctlz %x128 : i128
    %r128 = arith.trunci %n128 : i128 to i64
    %xi = arith.index_cast %x : i64 to index
    %ni = math.ctlz %xi : index
    %ri = arith.index_cast %ni : index to i64
    linalg.yield %r1, %r7, %r32, %r64, %r128, %ri : i64, i64, i64, i64, i64, i64
  } -> (tensor<7xi64>, tensor<7xi64>, tensor<7xi64>, tensor<7xi64>, tensor<7xi64>, tensor<7xi64>)
  return %r#0, %r#1, %r#2, %r#3, %r#4, %r#5 : tensor<7xi64>, tensor<7xi64>, tensor<7xi64>, tensor<7xi64>, tensor<7xi64>, tensor<7xi64>
}
