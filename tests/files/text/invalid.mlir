// FLAGS: --allow-unregistered-dialect
// expected-error @below {{the parts of a complex type must be integers or floats}}
"t.op"() {a = complex<index>} : () -> ()

// -----

// expected-error @below {{the dimensions of a vector must be known and positive}}
"t.op"() {a = vector<0xf32>} : () -> ()

// -----

// expected-error @below {{the dimensions of a vector must be known and positive}}
"t.op"() {a = vector<?xf32>} : () -> ()

// -----

// expected-error @below {{the elements of a tensor must be numbers, vectors or of a dialect's type}}
"t.op"() {a = tensor<4xnone>} : () -> ()

// -----

// expected-error @below {{this kind of attribute needs an alias to be a tensor's encoding}}
"t.op"() {a = tensor<4xf32, strided<[1]>>} : () -> ()

// -----

// expected-error @below {{a memory space must be an integer, a string, a dictionary or a loaded dialect's attribute}}
"t.op"() {a = memref<4xf32, 1.0>} : () -> ()

// -----

// expected-error @below {{a memory space must be an integer, a string, a dictionary or a loaded dialect's attribute}}
"t.op"() {a = memref<4xf32, #t.space>} : () -> ()

// -----

// expected-error @below {{a memref's layout must have one stride for each dimension}}
"t.op"() {a = memref<4xf32, strided<[1, 1]>>} : () -> ()

// -----

// expected-error @below {{the elements of a memref must be numbers, vectors, memrefs or of a loaded dialect's type}}
"t.op"() {a = memref<4x!t.x>} : () -> ()

// -----

// expected-error @below {{'i8' has no value 256}}
"t.op"() {a = 256 : i8} : () -> ()

// -----

// expected-error @below {{'si8' has no value 128}}
"t.op"() {a = 128 : si8} : () -> ()

// -----

// expected-error @below {{'i64' has no value -0}}
"t.op"() {a = -0} : () -> ()

// -----

// expected-error @below {{a float needs a decimal point, as in '1.0'}}
"t.op"() {a = 1 : f32} : () -> ()

// -----

// expected-error @below {{'i32' has no value 1.0}}
"t.op"() {a = 1.0 : i32} : () -> ()

// -----

// expected-error @below {{'f16' has no value 0x1FFFF}}
"t.op"() {a = 0x1FFFF : f16} : () -> ()

// -----

// expected-error @below {{a string must end on its line, and its only escapes are \", \\, \n, \t and two hex digits}}
"t.op"() {a = "\q"} : () -> ()

// -----

// expected-error @below {{the attribute 'a' is given twice}}
"t.op"() {a = {a, a}} : () -> ()

// -----

// expected-error @below {{not affine: both sides of '*' use a dimension}}
"t.op"() {a = affine_map<(i, j) -> (i * j)>} : () -> ()

// -----

// expected-error @below {{'j' is not a declared dimension or symbol}}
"t.op"() {a = affine_map<(i) -> (j)>} : () -> ()

// -----

// expected-error @below {{expected '>=', '<=' or '=='}}
"t.op"() {a = affine_set<(i) : (i > 0)>} : () -> ()

// -----

// expected-error @below {{an 'array' holds 'i1', or integers or floats of whole bytes}}
"t.op"() {a = array<i7: 1>} : () -> ()

// -----

// expected-error @below {{these lists differ in shape}}
"t.op"() {a = dense<[1, [2]]> : tensor<2xi32>} : () -> ()

// -----

// expected-error @below {{the elements have the shape [2], but their type is 'tensor<1x2xi32>'}}
"t.op"() {a = dense<[1, 2]> : tensor<1x2xi32>} : () -> ()

// -----

// expected-error @below {{'i8' has no value 300}}
"t.op"() {a = dense<[1, 300]> : tensor<2xi8>} : () -> ()

// -----

// expected-error @below {{a float needs a decimal point, as in '2.0'}}
"t.op"() {a = dense<[1.0, 2]> : tensor<2xf32>} : () -> ()

// -----

// expected-error @below {{elements need a static shape, unlike 'tensor<?xi32>'}}
"t.op"() {a = dense<1> : tensor<?xi32>} : () -> ()

// -----

// expected-error @below {{expected '0x' and pairs of hex digits}}
"t.op"() {a = dense<"0x010"> : tensor<2xi8>} : () -> ()

// -----

// expected-error @below {{an index is outside 'tensor<2xi8>'}}
"t.op"() {a = sparse<[[2]], [1]> : tensor<2xi8>} : () -> ()

// -----

// expected-error @below {{the alias '#undefined' is not defined above}}
"t.op"() {a = #undefined} : () -> ()

// -----

#flags = #arith.overflow<nsw>
// expected-error @below {{expected ',' or '}', but found ':'}}
"t.op"() {a = #flags : i32} : () -> ()

// -----

// expected-error @below {{expected a number}}
"t.op"() {a = dense<[1, 2, 3, ]> : tensor<4xi8>} : () -> ()

// -----

// expected-error @below {{'i8' has no value -129}}
"t.op"() {a = dense<[1, -129, 3, 4]> : tensor<4xi8>} : () -> ()

// -----

// expected-error @below {{these lists differ in shape}}
"t.op"() {a = dense<[1, 2, [3], 4]> : tensor<4xi8>} : () -> ()
