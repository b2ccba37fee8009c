// FLAGS: --canonicalize

func.func @integer_identities(%x: i8, %y: i8) -> i8 {
  %zero = arith.constant 0 : i8
  %one = arith.constant 1 : i8
  %ones = arith.constant -1 : i8
  %least = arith.constant -128 : i8
  %0 = arith.addi %zero, %x : i8
  %1 = arith.muli %0, %one : i8
  %2 = arith.andi %1, %ones : i8
  %3 = arith.maxsi %2, %least : i8
  %4 = arith.minui %3, %3 : i8
  %5 = arith.addi %y, %4 : i8
  %6 = arith.subi %5, %y : i8
  %7 = arith.xori %6, %y : i8
  %8 = arith.xori %y, %7 : i8
  %9 = arith.floordivsi %8, %one : i8
  %10 = arith.extsi %9 : i8 to i32
  %11 = arith.trunci %10 : i32 to i8
  return %11 : i8
}

func.func @zero(%x: vector<4xi32>) -> vector<4xi32> {
  %0 = arith.subi %x, %x : vector<4xi32>
  %1 = arith.muli %x, %0 : vector<4xi32>
  return %1 : vector<4xi32>
}

// Adding 0.0 changes -0.0, so it stays.
func.func @float_identities(%x: f32) -> f32 {
  %zero = arith.constant 0.0 : f32
  %minus_zero = arith.constant -0.0 : f32
  %one = arith.constant 1.0 : f32
  %0 = arith.addf %x, %minus_zero : f32
  %1 = arith.mulf %one, %0 : f32
  %2 = arith.negf %1 : f32
  %3 = arith.negf %2 : f32
  %4 = arith.addf %3, %zero : f32
  return %4 : f32
}

func.func @selects(%i: i32, %x: tensor<?xf32>, %y: tensor<?xf32>) -> tensor<?xf32> {
  %0 = arith.cmpi slt, %i, %i : i32
  %1 = arith.select %0, %x, %y : tensor<?xf32>
  return %1 : tensor<?xf32>
}

func.func @wraps() -> i8 {
  %0 = arith.constant 100 : i8
  %1 = arith.addi %0, %0 : i8
  return %1 : i8
}

func.func @elements() -> tensor<3xf16> {
  %0 = arith.constant dense<[1.0, 2.0, 65504.0]> : tensor<3xf16>
  %1 = arith.constant dense<[0.1, 0.2, 16.0]> : tensor<3xf16>
  %2 = arith.addf %0, %1 : tensor<3xf16>
  return %2 : tensor<3xf16>
}

func.func @division_by_zero_stays() -> i32 {
  %0 = arith.constant 0 : i32
  %1 = arith.divsi %0, %0 : i32
  return %1 : i32
}

func.func @long_shift_stays() -> i8 {
  %0 = arith.constant 8 : i8
  %1 = arith.shli %0, %0 : i8
  return %1 : i8
}
