// Ops that some transform refuses, in functions that are not run.

func.func @unranked(%out: memref<*xi32>) {
  linalg.generic {
      indexing_maps = [affine_map<() -> ()>],
      iterator_types = []}
      outs(%out : memref<*xi32>) {
  ^bb0(%o: memref<*xi32>):
    linalg.yield %o : memref<*xi32>
  }
  return
}

func.func @no_strides(
    %a: memref<8xi32, affine_map<(i) -> (i floordiv 4, i mod 4)>>,
    %b: memref<1xi32>,
    %out: memref<7xi32>) {
  linalg.conv_1d ins(%a, %b : memref<8xi32, affine_map<(i) -> (i floordiv 4, i mod 4)>>, memref<1xi32>)
      outs(%out : memref<7xi32>)
  return
}

func.func @encoded(%a: f32, %out: tensor<4xf32, "packed">) -> tensor<4xf32, "packed"> {
  %r = linalg.fill ins(%a : f32)
      outs(%out : tensor<4xf32, "packed">) -> tensor<4xf32, "packed">
  return %r : tensor<4xf32, "packed">
}

func.func @empty_unit(%a: f32, %out: tensor<1x0xf32>) -> tensor<1x0xf32> {
  %r = linalg.fill ins(%a : f32)
      outs(%out : tensor<1x0xf32>) -> tensor<1x0xf32>
  return %r : tensor<1x0xf32>
}

func.func @chosen_buffer(%c: i1, %a: memref<5x7xi32>, %b: memref<5x7xi32>) {
  %either = arith.select %c, %a, %b : memref<5x7xi32>
  linalg.copy ins(%either : memref<5x7xi32>)
      outs(%b : memref<5x7xi32>)
  return
}

func.func @carried_buffer(%n: index, %a: memref<5x7xi32>, %b: memref<5x7xi32>) {
  %last = scf.for %i = %n to %n step %n iter_args(%from = %a) -> memref<5x7xi32> {
    linalg.copy ins(%from : memref<5x7xi32>)
        outs(%b : memref<5x7xi32>)
    scf.yield %b : memref<5x7xi32>
  }
  return
}

memref.global @square : memref<7x7xi32>

func.func @one_global() {
  %a = memref.get_global @square : memref<7x7xi32>
  %b = memref.get_global @square : memref<7x7xi32>
  linalg.transpose ins(%a : memref<7x7xi32>) outs(%b : memref<7x7xi32>) permutation = [1, 0]
  return
}

func.func private @get() -> memref<5x7xi32>

func.func @returned_buffer() {
  %a = call @get() : () -> memref<5x7xi32>
  %b = call @get() : () -> memref<5x7xi32>
  linalg.copy ins(%a : memref<5x7xi32>)
      outs(%b : memref<5x7xi32>)
  return
}

func.func @one_tensor(%t: tensor<7x7xi32>) {
  %a = bufferization.to_buffer %t : tensor<7x7xi32> to memref<7x7xi32>
  %b = bufferization.to_buffer %t : tensor<7x7xi32> to memref<7x7xi32>
  linalg.transpose ins(%a : memref<7x7xi32>) outs(%b : memref<7x7xi32>) permutation = [1, 0]
  return
}

func.func @unsigned_copy(%a: memref<4xi8>, %out: memref<4xi32>) {
  linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%a : memref<4xi8>)
      outs(%out : memref<4xi32>)
  return
}

func.func @strided_window(%a: memref<?xf32>, %b: memref<?xf32>, %out: memref<?xf32>) {
  demo.fir {hop = dense<2> : tensor<1xi64>} ins(%a, %b : memref<?xf32>, memref<?xf32>)
      outs(%out : memref<?xf32>)
  return
}

func.func private @linalg_fill_f32_view2xf32()

func.func @other_signature(%a: f32, %out: memref<2xf32>) {
  linalg.fill ins(%a : f32)
      outs(%out : memref<2xf32>)
  return
}

func.func @linalg_fill_f32_view4xf32(%a: f32, %out: memref<4xf32, strided<[?], offset: ?>>) {
  linalg.fill ins(%a : f32)
      outs(%out : memref<4xf32, strided<[?], offset: ?>>)
  return
}

func.func @negative_pad(%a: tensor<4xf32>, %value: f32) -> tensor<3xf32> {
  %r = tensor.pad %a low[0] high[-1] {
  ^bb0(%i: index):
    tensor.yield %value : f32
  } : tensor<4xf32> to tensor<3xf32>
  return %r : tensor<3xf32>
}
