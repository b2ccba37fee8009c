func.func @f(%i: index) {
  // expected-error @below {{requires that its map has one result}}
  %0 = affine.apply affine_map<(i) -> (i, i)>(%i)
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{the map has 1 dimension, but is given 2}}
  %0 = affine.apply affine_map<(i)[s] -> (i + s)>(%i, %i)
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{needs 2 operands for its map, but has 1}}
  %0 = affine.min affine_map<(i)[s] -> (i, s)>(%i)
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{needs a map with a result}}
  %0 = affine.max affine_map<(i) -> ()>(%i)
  return
}
