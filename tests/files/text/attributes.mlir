// FLAGS: --allow-unregistered-dialect
"t.integers"() {
  a = 255 : i8,
  b = 255 : ui8,
  c = -128 : si8,
  d = 1 : i1,
  e = 1 : ui1,
  f = -1 : si1,
  g = -0x10,
  h = 007,
  i = 18446744073709551615,
  j = 18446744073709551615 : ui64,
  k = -5 : i200,
  l = 340282366920938463463374607431768211455 : ui128
} : () -> ()
"t.floats"() {
  a = 1.,
  b = 1.0E-3,
  c = -0.0,
  d = 1.0e400,
  e = 1.0e-400,
  f = 0.1 : f32,
  g = 0.7 : f32,
  h = 3.14159265358979 : f32,
  i = 123456789.0,
  j = 1234567.0 : f32,
  k = 1.0e22,
  l = 0x7FC00000 : f32,
  m = 0x3F800000 : f32,
  n = 0x1 : bf16
} : () -> ()
"t.other_floats"() {
  a = 0.1 : f80,
  b = 0.1 : f128,
  c = 0.1 : tf32,
  d = 1000.0 : f8E4M3FN,
  e = 1000.0 : f4E2M1FN,
  f = 3.0 : f8E8M0FNU,
  g = -0.0 : f8E5M2FNUZ
} : () -> ()
"t.strings"() {
  a = "",
  b = "a\"b\\c\n\t\00\ff é",
  c = "x" : i32,
  d = "x" : !t.s,
  e = @a::@b::@"c d",
  f = @"plain",
  g = @"1"
} : () -> ()
"t.containers"() {
  a = [1, 1 : i32, 1.0, 0x7FF0000000000000 : f64, true, unit, i32, [], {}],
  b = {z = unit, "a b" = 1, a.b$c = 3}
} : () -> ()
"t.arrays"() {
  a = array<i1>,
  b = array<i1: true, false>,
  c = array<i8: -1, 255>,
  d = array<i64: 1>,
  e = array<f32: 1.0, 0x7FC00000>,
  f = array<i128: -1>
} : () -> ()
"t.affine"() {
  a = affine_map<() -> ()>,
  b = affine_map<(i, j)[s] -> (2 + i, j + i, i + i, s * i, -i, 2 - i, i - -2)>,
  c = affine_map<(i)[s] -> ((i * 4) floordiv 2, (i * 4 + s) mod 2, i - (i floordiv 3) * 3, i ceildiv s)>,
  d = affine_set<(i)[s] : (i >= 3, i <= s, i == 0)>,
  e = affine_set<() : ()>,
  f = strided<[?, 1], offset: ?>
} : () -> ()
"t.distinct"() {
  a = distinct[7]<1>,
  b = distinct[5]<>,
  c = distinct[7]<1>,
  d = [distinct[8]<[distinct[9]<"x">]>]
} : () -> ()
"t.dialects"() {
  a = #t.a,
  b = #t<"a">,
  c = #t.a<b> : i32,
  d = #t.a : none,
  e = #arith.fastmath<nnan, ninf>,
  f = #arith<overflow<nsw>>,
  g = #arith.fastmath<fast> : i32,
  h = [#arith.overflow<nuw> : f32]
} : () -> ()
