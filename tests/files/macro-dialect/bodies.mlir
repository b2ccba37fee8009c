// FLAGS: --mlir-print-op-generic
// NO-MLIR: the view dialect is an example of ours.

// The custom form leaves these bodies out, and the parser rebuilds them.
func.func @rebuilt(%x: i8, %bytes: !view.view<?xi8>, %a: !view.view<?xf32>, %n: index) {
  view.fill(%x, %bytes) : i8, !view.view<?xi8>
  view.copy(%a, %a) : !view.view<?xf32>
  view.for %i = %n to %n step %n {}
  return
}
