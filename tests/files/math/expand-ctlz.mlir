// FLAGS: --math-expand-ctlz
// MLIR-READS-OUTPUT: MLIR has no pass of this name.

func.func @widths(%a: i32, %b: i1, %c: index, %v: vector<4xi32>) -> (i32, i1, index, vector<4xi32>) {
  %0 = math.ctlz %a : i32
  %1 = math.ctlz %b : i1
  %2 = math.ctlz %c : index
  %3 = math.ctlz %v : vector<4xi32>
  return %0, %1, %2, %3 : i32, i1, index, vector<4xi32>
}
