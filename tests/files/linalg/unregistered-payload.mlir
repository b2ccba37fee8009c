// FLAGS: --allow-unregistered-dialect

func.func @short(%a: memref<4xf32>, %b: memref<4xf32>) {
  linalg.map { other.op {name = "x"} } ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
  return
}

func.func @long(%a: memref<4xf32>, %b: memref<f32>) {
  linalg.reduce ins(%a : memref<4xf32>) outs(%b : memref<f32>) dimensions = [0]
      (%x: f32, %s: f32) {
    %y = "other.op"(%s, %x) : (f32, f32) -> f32
    linalg.yield %y : f32
  }
  return
}
