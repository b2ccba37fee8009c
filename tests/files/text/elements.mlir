// FLAGS: --allow-unregistered-dialect
"t.lists"() {
  a = dense<[1, 1]> : tensor<2xi32>,
  b = dense<[[1, 2], [3, -4]]> : vector<2x2xi8>,
  c = dense<> : tensor<0xi32>,
  d = dense<[[], []]> : tensor<2x0xf32>,
  e = dense<[1, 0]> : tensor<2xi1>,
  f = dense<[-1, 2]> : tensor<2xi4>,
  g = dense<[1, -2]> : tensor<2xi200>,
  h = dense<[0x7FC00000, -1.5e3]> : tensor<2xf32>,
  i = dense<[0.1, 1.0e10]> : tensor<2xf16>,
  j = dense<[1 , // not the end: >
    - 2,0x3]> : tensor<3xindex>
} : () -> ()
"t.complex"() {
  a = dense<(1.0, 2.0)> : tensor<2xcomplex<f32>>,
  b = dense<[(1, 2), (3, -4)]> : tensor<2xcomplex<i8>>
} : () -> ()
"t.strings"() {
  a = dense<["a", "a"]> : tensor<2x!t.s>,
  b = dense<["a>", "\n"]> : tensor<2x!t.s>
} : () -> ()
"t.hex"() {
  a = dense<"0x0100000002000000"> : tensor<2xi32>,
  b = dense<"0x0000c03f"> : tensor<2xf32>,
  c = dense<"0x05"> : tensor<3xi1>,
  d = dense<"0xFF"> : tensor<30xi1>
} : () -> ()
"t.long"() {
  a = dense<[1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0]> : tensor<101xi1>,
  b = dense<[1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1, -2, 1]> : tensor<101xi4>,
  c = dense<[0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5, 2., 0.5]> : tensor<101xbf16>
} : () -> ()
"t.sparse"() {
  a = sparse<[[0, 1], [1, 1]], [5, 6]> : tensor<2x2xi32>,
  b = sparse<> : tensor<2xf32>,
  c = sparse<[0, 1], [1.0, 1.0]> : tensor<3xf32>,
  d = sparse<0, 1> : tensor<2x2xi8>,
  e = sparse<[[0], [1]], "0x0102"> : tensor<2xi8>
} : () -> ()
"t.resources"() {
  a = dense_resource<second> : tensor<1xi32>,
  b = dense_resource<first> : tensor<1xi32>,
  c = dense_resource<__elided__> : tensor<2xf32>
} : () -> ()

{-#
  dialect_resources: {
    builtin: { first: "0x0400000001000000", unused: "0x04000000", second: "0x08000000aabbccdd" }
  },
  external_resources: { tool: { note: "text", flag: true, data: "0x08000000ab" } }
#-}
