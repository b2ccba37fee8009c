func.func @exp_of_integer(%a: memref<4xi32>, %b: memref<4xi32>) {
  // expected-error @below {{cannot apply 'exp' to i32: it takes floats}}
  linalg.exp ins(%a : memref<4xi32>) outs(%b : memref<4xi32>)
  return
}

// -----

func.func @unsigned_division_of_floats(%a: memref<4xf32>, %b: memref<4xf32>, %c: memref<4xf32>) {
  // expected-error @below {{cannot apply 'div_unsigned' to f32: it takes signless integers}}
  linalg.div_unsigned ins(%a, %b : memref<4xf32>, memref<4xf32>) outs(%c : memref<4xf32>)
  return
}

// -----

func.func @difference_of_bits(%a: memref<4xi1>, %b: memref<4xi1>, %c: memref<4xi1>) {
  // expected-error @below {{cannot apply 'sub' to i1: it takes floats, signless integers, complex floats, but not i1}}
  linalg.sub ins(%a, %b : memref<4xi1>, memref<4xi1>) outs(%c : memref<4xi1>)
  return
}

// -----

func.func @maximum_of_complex(%a: memref<4xcomplex<f32>>, %b: memref<4xcomplex<f32>>, %c: memref<4xcomplex<f32>>) {
  // expected-error @below {{cannot apply 'max_signed' to complex<f32>: it takes floats, signless integers, i1}}
  linalg.max ins(%a, %b : memref<4xcomplex<f32>>, memref<4xcomplex<f32>>) outs(%c : memref<4xcomplex<f32>>)
  return
}

// -----

func.func @sum_of_indices(%a: memref<4xindex>, %b: memref<4xindex>, %c: memref<4xindex>) {
  // expected-error @below {{cannot apply 'add' to index: it takes floats, signless integers, i1, complex floats}}
  linalg.add ins(%a, %b : memref<4xindex>, memref<4xindex>) outs(%c : memref<4xindex>)
  return
}

// -----

func.func @sum_of_unsigned(%a: memref<4xui8>, %b: memref<4xui8>, %c: memref<4xui8>) {
  // expected-error @below {{cannot apply 'add' to ui8: it takes floats, signless integers, i1, complex floats}}
  linalg.add ins(%a, %b : memref<4xui8>, memref<4xui8>) outs(%c : memref<4xui8>)
  return
}

// -----

func.func @sum_of_two_types(%a: memref<4xf32>, %b: memref<4xf16>, %c: memref<4xf32>) {
  // expected-error @below {{cannot apply 'add' to f32 and f16: the types must be the same}}
  linalg.add ins(%a, %b : memref<4xf32>, memref<4xf16>) outs(%c : memref<4xf32>)
  return
}

// -----

func.func @other_output(%a: memref<4xf32>, %b: memref<4xf32>, %c: memref<4xf16>) {
  // expected-error @below {{computes f32 for output 'O', whose elements are f16}}
  linalg.add ins(%a, %b : memref<4xf32>, memref<4xf32>) outs(%c : memref<4xf16>)
  return
}

// -----

func.func @condition(%a: memref<4xi8>, %b: memref<4xf32>, %c: memref<4xf32>, %d: memref<4xf32>) {
  // expected-error @below {{cannot apply 'select' to a condition of i8: it takes i1}}
  linalg.select ins(%a, %b, %c : memref<4xi8>, memref<4xf32>, memref<4xf32>) outs(%d : memref<4xf32>)
  return
}

// -----

func.func @same_width(%a: memref<4xf16>, %b: memref<4xbf16>) {
  // expected-error @below {{cannot apply 'cast_signed' to convert f16 to bf16}}
  linalg.copy ins(%a : memref<4xf16>) outs(%b : memref<4xbf16>)
  return
}

// -----

func.func @complex_to_real(%a: memref<4xcomplex<f32>>, %b: memref<4xf32>) {
  // expected-error @below {{cannot apply 'cast_signed' to convert complex<f32> to f32}}
  linalg.copy ins(%a : memref<4xcomplex<f32>>) outs(%b : memref<4xf32>)
  return
}

// -----

func.func @fill_value(%a: f32, %b: memref<4xi8>) {
  // expected-error @below {{computes f32 for output 'O', whose elements are i8}}
  linalg.fill ins(%a : f32) outs(%b : memref<4xi8>)
  return
}

// -----

func.func @fill_with_buffer(%a: memref<f32>, %b: memref<4xf32>) {
  // expected-error @below {{input 'value' must be a scalar of type f32, an element of output 'O', but is memref<f32>}}
  linalg.fill ins(%a : memref<f32>) outs(%b : memref<4xf32>)
  return
}

// -----

func.func @one_input(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @below {{takes 2 inputs, but has 1}}
  linalg.add ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
  return
}
