// FLAGS: --canonicalize
// MLIR-READS-OUTPUT: MLIR also merges and removes blocks.
func.func @constant_condition(%a: i32, %b: i32) -> i32 {
  %false = arith.constant false
  cf.cond_br %false, ^end(%a : i32), ^end(%b : i32)
^end(%result: i32):
  return %result : i32
}

func.func @one_target(%c: i1) {
  cf.cond_br %c, ^end, ^end
^end:
  return
}

func.func @constant_flag(%a: i32, %b: i32) -> i32 {
  %flag = arith.constant -1 : i32
  cf.switch %flag : i32, [default: ^end(%a : i32), 3: ^end(%a : i32), -1: ^end(%b : i32)]
^end(%result: i32):
  return %result : i32
}

func.func @no_cases(%flag: i32) {
  cf.switch %flag : i32, [default: ^end]
^end:
  return
}

func.func @assertions(%c: i1) {
  %true = arith.constant true
  cf.assert %true, "goes"
  cf.assert %c, "stays"
  return
}

func.func @known_callee(%c: i1) {
  %callee = constant @assertions : (i1) -> ()
  call_indirect %callee(%c) : (i1) -> ()
  return
}
