// FLAGS: --canonicalize
// MLIR-READS-OUTPUT: it leaves these ops as they are
func.func @size_of_row(%t: tensor<?x4xf32>, %n: index) -> index {
  %c0 = arith.constant 0 : index
  %row = tensor.extract_slice %t[0, 0] [1, %n] [1, 1] : tensor<?x4xf32> to tensor<?xf32>
  %0 = tensor.dim %row, %c0 : tensor<?xf32>
  return %0 : index
}

func.func @elements(%t: tensor<2xi8>, %x: i8, %y: i8, %i: index) -> (i8, i8) {
  %splat = tensor.splat %x : tensor<2xi8>
  %0 = tensor.extract %splat[%i] : tensor<2xi8>
  %updated = tensor.insert %y into %t[%i] : tensor<2xi8>
  %1 = tensor.extract %updated[%i] : tensor<2xi8>
  return %0, %1 : i8, i8
}
