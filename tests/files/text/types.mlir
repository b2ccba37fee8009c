// FLAGS: --allow-unregistered-dialect
"t.integers"() {
  a = i0,
  b = i1,
  c = si1,
  d = ui1,
  e = i7,
  f = si128,
  g = ui65536,
  h = i01,
  i = index,
  j = none
} : () -> ()
"t.floats"() {
  a = f16,
  b = bf16,
  c = f32,
  d = f64,
  e = f80,
  f = f128,
  g = tf32,
  h = f8E5M2,
  i = f8E4M3,
  j = f8E4M3FN,
  k = f8E5M2FNUZ,
  l = f8E4M3FNUZ,
  m = f8E4M3B11FNUZ,
  n = f8E3M4,
  o = f8E8M0FNU,
  p = f6E2M3FN,
  q = f6E3M2FN,
  r = f4E2M1FN
} : () -> ()
"t.aggregates"() {
  a = complex<ui8>,
  b = tuple<>,
  c = tuple<tuple<i1, f32>, none>,
  d = () -> (),
  e = (i1) -> (i1),
  f = (i1) -> (i1, i1),
  g = () -> (() -> ())
} : () -> ()
"t.vectors"() {
  a = vector<f32>,
  b = vector<2x[4]x[8]xi1>,
  c = vector<[ 4 ] x index>
} : () -> ()
"t.tensors"() {
  a = tensor<0x0xf32>,
  b = tensor<0xbf16>,
  c = tensor<1x0xcomplex<f32>>,
  d = tensor< 4 x ? x f32 >,
  e = tensor<*xf32>,
  f = tensor<4xvector<2xf32>>,
  g = tensor<4x!t.x>,
  h = tensor<4xf32,>
} : () -> ()
"t.encodings"() {
  a = tensor<4xf32, "e">,
  b = tensor<4xf32, 1>,
  c = tensor<4xf32, {a = 1}>,
  d = tensor<4xf32, #t.packed<8>>,
  e = tensor<4xf32, affine_map<(i) -> (i)>>
} : () -> ()
"t.layouts"() {
  a = memref<4xf32, affine_map<(i) -> (i)>>,
  b = memref<4xf32, affine_map<(i)[s] -> (i + s)>, 1>,
  c = memref<f32, strided<[], offset: 4>>,
  d = memref<4x?xf32, strided<[-1, ?], offset: 0>>,
  e = memref<4xmemref<*xf32>>
} : () -> ()
"t.spaces"() {
  a = memref<4xf32, 0>,
  b = memref<4xf32, 3 : i32>,
  c = memref<4xf32, "shared">,
  d = memref<*xf32, 2>,
  e = memref<4xf32, {a}>,
  f = memref<4xf32, #gpu.address_space<workgroup>>
} : () -> ()
"t.opaque"() {
  a = !t.a,
  b = !t<a>,
  c = !t<"a">,
  d = !t<a<b>>,
  e = !t<a b>,
  f = !t.a<"x>">,
  g = !t.a<(i1) -> i1>,
  h = !torch.vtensor<[1,?,3],f32>
} : () -> ()
