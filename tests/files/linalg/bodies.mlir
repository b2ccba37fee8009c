func.func @verbatim(%a: memref<4xf32>, %b: memref<4xf32>, %c: memref<4xf32>) {
  "linalg.add"(%a, %b, %c) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%x0: f32, %x1: f32, %x2: f32):
    %y = arith.addf %x0, %x1 : f32
    linalg.yield %y : f32
  }) : (memref<4xf32>, memref<4xf32>, memref<4xf32>) -> ()
  return
}

func.func @commuted(%a: memref<4xf32>, %b: memref<4xf32>, %c: memref<4xf32>) {
  "linalg.add"(%a, %b, %c) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%x0: f32, %x1: f32, %x2: f32):
    %y = arith.addf %x1, %x0 : f32
    linalg.yield %y : f32
  }) : (memref<4xf32>, memref<4xf32>, memref<4xf32>) -> ()
  return
}

func.func @hoisted_constant(%a: memref<4xf32>, %b: memref<4xf32>) {
  %one = arith.constant 1.0 : f32
  "linalg.reciprocal"(%a, %b) <{operandSegmentSizes = array<i32: 1, 1>}> ({
  ^bb0(%x0: f32, %x1: f32):
    %y = arith.divf %one, %x0 : f32
    linalg.yield %y : f32
  }) : (memref<4xf32>, memref<4xf32>) -> ()
  return
}

func.func @cached_maps(%a: memref<4xf32>, %b: memref<4xf32>, %c: memref<4xf32>) {
  "linalg.add"(%a, %b, %c) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%x0: f32, %x1: f32, %x2: f32):
    %y = arith.addf %x0, %x1 : f32
    linalg.yield %y : f32
  }) {linalg.memoized_indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>]} : (memref<4xf32>, memref<4xf32>, memref<4xf32>) -> ()
  return
}

func.func @older_segment_sizes(%a: memref<4xf32>, %b: memref<4xf32>, %c: memref<4xf32>) {
  "linalg.add"(%a, %b, %c) <{operand_segment_sizes = array<i32: 2, 1>}> ({
  ^bb0(%x0: f32, %x1: f32, %x2: f32):
    %y = arith.addf %x0, %x1 : f32
    linalg.yield %y : f32
  }) : (memref<4xf32>, memref<4xf32>, memref<4xf32>) -> ()
  return
}

func.func @properties(%a: memref<1x9x2xf32>, %b: memref<3x2x4xf32>, %c: memref<1x4x4xf32>) {
  linalg.conv_1d_nwc_wcf <{strides = dense<2> : vector<1xi64>}> {note} ins(%a, %b : memref<1x9x2xf32>, memref<3x2x4xf32>) outs(%c : memref<1x4x4xf32>)
  return
}

func.func @attributes_last(%a: memref<4xi8>, %b: memref<4xi32>) {
  linalg.copy ins(%a : memref<4xi8>) outs(%b : memref<4xi32>) {cast = #linalg.type_fn<cast_unsigned>}
  return
}

// -----

// STRICTER: MLIR takes any body for a named op.
func.func @other_function(%a: memref<4xf32>, %b: memref<4xf32>, %c: memref<4xf32>) {
  // expected-error @below {{has a body that is not its definition, which on these types is: arith.addf, linalg.yield}}
  "linalg.add"(%a, %b, %c) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%x0: f32, %x1: f32, %x2: f32):
    %y = arith.mulf %x0, %x1 : f32
    linalg.yield %y : f32
  }) : (memref<4xf32>, memref<4xf32>, memref<4xf32>) -> ()
  return
}

// -----

// STRICTER: MLIR takes any body for a named op.
func.func @other_order(%a: memref<4xf32>, %b: memref<4xf32>, %c: memref<4xf32>) {
  // expected-error @below {{has a body that is not its definition, which on these types is: arith.subf, linalg.yield}}
  "linalg.sub"(%a, %b, %c) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%x0: f32, %x1: f32, %x2: f32):
    %y = arith.subf %x1, %x0 : f32
    linalg.yield %y : f32
  }) : (memref<4xf32>, memref<4xf32>, memref<4xf32>) -> ()
  return
}

// -----

// STRICTER: MLIR takes any body for a named op.
func.func @other_flags(%a: memref<4xf32>, %b: memref<4xf32>, %c: memref<4xf32>) {
  // expected-error @below {{has a body that is not its definition, which on these types is: arith.addf, linalg.yield}}
  "linalg.add"(%a, %b, %c) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%x0: f32, %x1: f32, %x2: f32):
    %y = arith.addf %x0, %x1 fastmath<fast> : f32
    linalg.yield %y : f32
  }) : (memref<4xf32>, memref<4xf32>, memref<4xf32>) -> ()
  return
}

// -----

// STRICTER: MLIR takes any body for a named op.
func.func @other_cast(%a: memref<4xi8>, %b: memref<4xi32>) {
  // expected-error @below {{has a body that is not its definition, which on these types is: arith.extsi, linalg.yield}}
  "linalg.copy"(%a, %b) <{operandSegmentSizes = array<i32: 1, 1>}> ({
  ^bb0(%x0: i8, %x1: i32):
    %y = arith.extui %x0 : i8 to i32
    linalg.yield %y : i32
  }) : (memref<4xi8>, memref<4xi32>) -> ()
  return
}

// -----

// STRICTER: MLIR takes any body for a named op.
func.func @after_a_right_body(%a: memref<4xf32>, %b: memref<4xf32>, %c: memref<4xf32>) {
  linalg.add ins(%a, %b : memref<4xf32>, memref<4xf32>) outs(%c : memref<4xf32>)
  // expected-error @below {{has a body that is not its definition, which on these types is: arith.addf, linalg.yield}}
  "linalg.add"(%a, %b, %c) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%x0: f32, %x1: f32, %x2: f32):
    linalg.yield %x0 : f32
  }) : (memref<4xf32>, memref<4xf32>, memref<4xf32>) -> ()
  return
}

// -----

// STRICTER: MLIR drops the attribute.
func.func @dropped_attribute(%a: memref<4xi8>, %b: memref<4xi32>) {
  // expected-error @below {{attribute 'cast' must be a #linalg.type_fn, but is 1 : i64}}
  linalg.copy ins(%a : memref<4xi8>) outs(%b : memref<4xi32>) {cast = 1}
  return
}

// -----

// STRICTER: MLIR drops the property.
func.func @dropped_property(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @below {{has no property 'strides'}}
  linalg.copy <{strides = 1}> ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
  return
}
