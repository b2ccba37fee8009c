// FLAGS: --allow-unregistered-dialect --mlir-print-local-scope

"other.op"() {map = affine_map<(d0) -> (d0 + 1)>} : () -> ()

// -----

module {}
