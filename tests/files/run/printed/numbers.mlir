// FLAGS: --run=main

// Integers wrap at their width, and an op decides whether they have a sign.
func.func @main() {
  %a = arith.constant -100 : i8
  %b = arith.constant 7 : i8
  %product = arith.muli %a, %b : i8
  %signed = arith.divsi %a, %b : i8
  %unsigned = arith.divui %a, %b : i8
  %floor = arith.floordivsi %a, %b : i8
  %shifted = arith.shrui %a, %b : i8
  %low, %high = arith.mulsi_extended %a, %b : i8
  %all = vector.from_elements %product, %signed, %unsigned, %floor, %shifted, %low, %high : vector<7xi8>
  vector.print %all : vector<7xi8>
  %odd = arith.trunci %a : i8 to i5
  %twice = arith.addi %odd, %odd : i5
  %back = arith.extsi %twice : i5 to i32
  vector.print %back : i32
  %less = arith.cmpi ult, %a, %b : i8
  vector.print %less : i1
  %count = arith.index_cast %a : i8 to index
  vector.print %count : index
  return
}

// -----

// Each op rounds to its own format.
func.func @main() {
  %large = arith.constant dense<[2048.0, 2050.0]> : vector<2xf16>
  %one = arith.constant dense<1.0> : vector<2xf16>
  %half = arith.addf %large, %one : vector<2xf16>
  %wide = arith.extf %half : vector<2xf16> to vector<2xf32>
  vector.print %wide : vector<2xf32>
  %x = arith.constant dense<[257.0, 259.0, 1.0e-7, 1234567.0]> : vector<4xf32>
  %brain = arith.truncf %x : vector<4xf32> to vector<4xbf16>
  %y = arith.extf %brain : vector<4xbf16> to vector<4xf64>
  vector.print %y : vector<4xf64>
  %root = math.sqrt %x : vector<4xf32>
  vector.print %root : vector<4xf32>
  %z = complex.constant [3.0 : f32, 4.0 : f32] : complex<f32>
  %square = complex.mul %z, %z : complex<f32>
  %re = complex.re %square : complex<f32>
  vector.print %re : f32
  return
}
