// FLAGS: --canonicalize
// MLIR-READS-OUTPUT: it composes without a bound, and each step doubles this expression
#step = affine_map<(i) -> (i floordiv 3 + i)>
func.func @chain(%0: index) -> index {
  %1 = affine.apply #step(%0)
  %2 = affine.apply #step(%1)
  %3 = affine.apply #step(%2)
  %4 = affine.apply #step(%3)
  %5 = affine.apply #step(%4)
  %6 = affine.apply #step(%5)
  return %6 : index
}
