// FLAGS: --allow-unregistered-dialect
!element = i32
!pair = tensor<2x!element>
#ones = dense<1> : !pair
"t.aliases"() {a = [#ones, #ones], b = #t.kept<#ones>} : () -> !pair

// -----

// Aliases are numbered by regions, then types, then attributes. Properties alone get none.
%0 = "t.order"() <{own = affine_map<(i) -> (9)>, shared = affine_map<(i) -> (1)>}> ({
  "t.inner"() {a = affine_map<(i) -> (1)>, s = affine_set<(i) : (i >= 0)>} : () -> ()
}) {a = affine_map<(i) -> (2)>} : () -> memref<4xf32, affine_map<(i) -> (3)>>

// -----

module @outer attributes {t.name = "M"} {
  module @"two words" attributes {sym_visibility = "private"} {}
  builtin.module { ^bb0: }
}

// -----

%pair:2, %one = "t.results"(%later) : (i4) -> (i1, i2, i3)
%later = "t.use"(%pair#1, %one, %pair) : (i2, i3, i1) -> i4
"t.regions"() ({}, {^empty:}, {
^entry(%x: i32):
  "t.branch"(%x)[^last, ^middle] : (i32) -> ()
^middle:
  "t.branch"()[^last, ^last] : () -> ()
^last:
  "t.end"() : () -> ()
^unreachable:
  "t.end"() : () -> ()
}) : () -> ()

// -----

func.func @names() {
  %0 = arith.constant 1 : index
  %1 = arith.constant 1 : index
  %2 = arith.constant -1 : i8
  %3 = arith.constant true
  scf.if %3 {
    %4 = arith.constant 1 : index
  } else {
    %4 = arith.constant 1 : index
  }
  return
}
