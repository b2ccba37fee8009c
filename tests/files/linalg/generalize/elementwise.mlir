// FLAGS: --linalg-generalize-named-ops --mlir-print-local-scope

func.func @copy(%i: memref<2x3xi8>, %o: memref<2x3xi32>) {
  linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%i : memref<2x3xi8>) outs(%o : memref<2x3xi32>)
  return
}

func.func @exp(%i: memref<2x3xf32>, %o: memref<2x3xf32>) {
  linalg.exp ins(%i : memref<2x3xf32>) outs(%o : memref<2x3xf32>)
  return
}

func.func @log(%i: memref<2x3xf32>, %o: memref<2x3xf32>) {
  linalg.log ins(%i : memref<2x3xf32>) outs(%o : memref<2x3xf32>)
  return
}

func.func @abs(%i: memref<2x3xf32>, %o: memref<2x3xf32>) {
  linalg.abs ins(%i : memref<2x3xf32>) outs(%o : memref<2x3xf32>)
  return
}

func.func @ceil(%i: memref<2x3xf32>, %o: memref<2x3xf32>) {
  linalg.ceil ins(%i : memref<2x3xf32>) outs(%o : memref<2x3xf32>)
  return
}

func.func @floor(%i: memref<2x3xf32>, %o: memref<2x3xf32>) {
  linalg.floor ins(%i : memref<2x3xf32>) outs(%o : memref<2x3xf32>)
  return
}

func.func @negf(%i: memref<2x3xf32>, %o: memref<2x3xf32>) {
  linalg.negf ins(%i : memref<2x3xf32>) outs(%o : memref<2x3xf32>)
  return
}

func.func @round(%i: memref<2x3xf32>, %o: memref<2x3xf32>) {
  linalg.round ins(%i : memref<2x3xf32>) outs(%o : memref<2x3xf32>)
  return
}

func.func @sqrt(%i: memref<2x3xf32>, %o: memref<2x3xf32>) {
  linalg.sqrt ins(%i : memref<2x3xf32>) outs(%o : memref<2x3xf32>)
  return
}

func.func @rsqrt(%i: memref<2x3xf32>, %o: memref<2x3xf32>) {
  linalg.rsqrt ins(%i : memref<2x3xf32>) outs(%o : memref<2x3xf32>)
  return
}

func.func @square(%i: memref<2x3xf32>, %o: memref<2x3xf32>) {
  linalg.square ins(%i : memref<2x3xf32>) outs(%o : memref<2x3xf32>)
  return
}

func.func @tanh(%i: memref<2x3xf32>, %o: memref<2x3xf32>) {
  linalg.tanh ins(%i : memref<2x3xf32>) outs(%o : memref<2x3xf32>)
  return
}

func.func @erf(%i: memref<2x3xf32>, %o: memref<2x3xf32>) {
  linalg.erf ins(%i : memref<2x3xf32>) outs(%o : memref<2x3xf32>)
  return
}

func.func @add(%lhs: memref<2x3xi32>, %rhs: memref<2x3xi32>, %o: memref<2x3xi32>) {
  linalg.add ins(%lhs, %rhs : memref<2x3xi32>, memref<2x3xi32>) outs(%o : memref<2x3xi32>)
  return
}

func.func @sub(%lhs: memref<2x3xf32>, %rhs: memref<2x3xf32>, %o: memref<2x3xf32>) {
  linalg.sub ins(%lhs, %rhs : memref<2x3xf32>, memref<2x3xf32>) outs(%o : memref<2x3xf32>)
  return
}

func.func @mul(%lhs: memref<2x3xi32>, %rhs: memref<2x3xi32>, %o: memref<2x3xi32>) {
  linalg.mul ins(%lhs, %rhs : memref<2x3xi32>, memref<2x3xi32>) outs(%o : memref<2x3xi32>)
  return
}

func.func @div(%lhs: memref<2x3xf32>, %rhs: memref<2x3xf32>, %o: memref<2x3xf32>) {
  linalg.div ins(%lhs, %rhs : memref<2x3xf32>, memref<2x3xf32>) outs(%o : memref<2x3xf32>)
  return
}

func.func @div_unsigned(%lhs: memref<2x3xi32>, %rhs: memref<2x3xi32>, %o: memref<2x3xi32>) {
  linalg.div_unsigned ins(%lhs, %rhs : memref<2x3xi32>, memref<2x3xi32>) outs(%o : memref<2x3xi32>)
  return
}

func.func @max(%lhs: memref<2x3xf32>, %rhs: memref<2x3xf32>, %o: memref<2x3xf32>) {
  linalg.max ins(%lhs, %rhs : memref<2x3xf32>, memref<2x3xf32>) outs(%o : memref<2x3xf32>)
  return
}

func.func @min(%lhs: memref<2x3xf32>, %rhs: memref<2x3xf32>, %o: memref<2x3xf32>) {
  linalg.min ins(%lhs, %rhs : memref<2x3xf32>, memref<2x3xf32>) outs(%o : memref<2x3xf32>)
  return
}

func.func @powf(%lhs: memref<2x3xf32>, %rhs: memref<2x3xf32>, %o: memref<2x3xf32>) {
  linalg.powf ins(%lhs, %rhs : memref<2x3xf32>, memref<2x3xf32>) outs(%o : memref<2x3xf32>)
  return
}

func.func @select(%cond: memref<2x3xi1>, %lhs: memref<2x3xf32>, %rhs: memref<2x3xf32>, %o: memref<2x3xf32>) {
  linalg.select
      ins(%cond, %lhs, %rhs : memref<2x3xi1>, memref<2x3xf32>, memref<2x3xf32>) outs(%o : memref<2x3xf32>)
  return
}
