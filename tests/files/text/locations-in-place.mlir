// FLAGS: --allow-unregistered-dialect --mlir-print-debuginfo --mlir-print-local-scope
#caller = loc("f.py":1:2)
module {
  "t.op"() {m = affine_map<(i) -> (i)>} : () -> () loc(callsite("inner" at #caller))
} loc(unknown)
