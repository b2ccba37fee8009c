// FLAGS: --convert-linalg-to-std

func.func @calls(
    %a: memref<4x?xf32>,
    %b: memref<4x?xf32, strided<[?, 1], offset: 3>, 2>,
    %x: f32,
    %out: memref<f32>) {
  linalg.copy ins(%a : memref<4x?xf32>)
      outs(%b : memref<4x?xf32, strided<[?, 1], offset: 3>, 2>)
  linalg.copy {cast = #linalg.type_fn<cast_signed>} ins(%a : memref<4x?xf32>)
      outs(%b : memref<4x?xf32, strided<[?, 1], offset: 3>, 2>)
  linalg.fill ins(%x : f32)
      outs(%out : memref<f32>)
  linalg.generic {
      indexing_maps = [affine_map<() -> ()>,
                       affine_map<() -> ()>],
      iterator_types = [], library_call = "set"}
      ins(%x : f32) outs(%out : memref<f32>) {
  ^bb0(%y: f32, %o: f32):
    linalg.yield %y : f32
  }
  return
}
