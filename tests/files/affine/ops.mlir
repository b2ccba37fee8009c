func.func @maps(%i: index, %n: index) {
  %0 = affine.apply affine_map<() -> (4)>()
  %1 = affine.apply affine_map<(i)[n] -> (i * 2 + n floordiv 3)>(%i)[%n] {note}
  %2 = affine.apply affine_map<(i) -> (i mod 2)>(%i)[]
  %3 = affine.min affine_map<(i)[n] -> (4, n - i)>(%i)[%n]
  %4 = affine.max affine_map<()[n] -> (0, n)>()[%n] {note}
  return
}
