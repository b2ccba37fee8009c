// FLAGS: --linalg-generalize-named-ops --mlir-print-local-scope

func.func @fill(%value: f32, %o: memref<2x3xf32>) {
  linalg.fill ins(%value : f32) outs(%o : memref<2x3xf32>)
  return
}
