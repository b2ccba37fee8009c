// NO-MLIR: the view dialect is an example of ours.

func.func @buffers(%n: index) -> index {
  %0 = view.buffer_alloc %n : !view.buffer<?xf32>
  %1 = view.buffer_alloc {alignment = 64} : !view.buffer<16xi8>
  %2 = view.buffer_size %0 : !view.buffer<?xf32>
  view.buffer_dealloc %0 : !view.buffer<?xf32>
  return %2 : index
}

func.func @views(%buffer: !view.buffer<?xf32>, %i: index, %n: index) -> index {
  %0 = view.range %i:%n:%i : !view.range
  %1 = view.range_intersect %0, %0 : !view.range
  %2 = view.view %buffer[%0, %1] : !view.buffer<?xf32> -> !view.view<?x?xf32>
  %3 = view.slice %2[%0, %i] : !view.view<?x?xf32>[!view.range, index] -> !view.view<?xf32>
  %4 = view.slice %3[%i] : !view.view<?xf32>[index] -> !view.view<f32>
  %5 = view.subview %3[%i, %n, %i] : !view.view<?xf32>
  %6 = view.dim %2, 1 : !view.view<?x?xf32>
  %7 = view.load %4[] : !view.view<f32>
  view.store %7, %2[%i, %n] : !view.view<?x?xf32>
  return %6 : index
}

func.func @loops(%view: !view.view<?xf32>, %n: index, %x: f32) {
  view.for %i = %n to %n step %n {
    view.for %j = %i to %n step %n {
      view.store %x, %view[%j] : !view.view<?xf32>
      view.end
    } {unroll}
  }
  return
}

func.func @fill_and_copy(%x: f32, %a: !view.view<?x?xf32>, %b: !view.view<?x?xf32>) {
  view.fill(%x, %a) : f32, !view.view<?x?xf32>
  view.copy(%a, %b) : !view.view<?x?xf32>
  view.copy(%a, %b) {input_permutation = affine_map<(i, j) -> (j, i)>} : !view.view<?x?xf32>
  view.copy(%a, %b) {input_permutation = affine_map<(i, j) -> (j, i)>,
                     output_permutation = affine_map<(i, j) -> (i, j)>} : !view.view<?x?xf32>
  return
}
