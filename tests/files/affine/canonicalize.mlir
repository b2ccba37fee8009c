// FLAGS: --canonicalize --mlir-print-local-scope
func.func @folds(%i: index) -> (index, index, index, index) {
  %c7 = arith.constant -7 : index
  %0 = affine.apply affine_map<(i) -> (i floordiv 2 + i mod 4)>(%c7)
  %1 = affine.apply affine_map<(i, j) -> (i + j + 7)>(%i, %c7)
  %2 = affine.min affine_map<(i) -> (i + 1, 4)>(%c7)
  %3 = affine.max affine_map<(i) -> (i, 4)>(%c7)
  return %0, %1, %2, %3 : index, index, index, index
}

// -----

func.func @division_by_zero_stays(%i: index) -> index {
  %0 = affine.apply affine_map<()[i] -> (i floordiv 0)>()[%i]
  return %0 : index
}

// -----

func.func @composes(%i: index, %n: index) -> index {
  %0 = affine.apply affine_map<(i) -> (i * 2 + 1)>(%i)
  %1 = affine.apply affine_map<(i, unused, again)[n] -> (i * 3 + n + again)>(%0, %n, %i)[%n]
  return %1 : index
}

// -----

func.func private @use(index, index, index)
func.func @tiles(%n: index, %step: index) {
  scf.for %i = %step to %n step %step {
    %0 = affine.min affine_map<(i, n) -> (4, n - i)>(%i, %n)
    %1 = affine.max affine_map<(i) -> (0, i - 2, i - 2)>(%i)
    %2 = affine.min affine_map<(i, j) -> (i + 1, j + 1)>(%i, %i)
    func.call @use(%0, %1, %2) : (index, index, index) -> ()
  }
  return
}
