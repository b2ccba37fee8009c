// FLAGS: --allow-unregistered-dialect --mlir-print-debuginfo

module @outer {
  %0 = "other.make"() {map = affine_map<(d0) -> (d0 + 1)>} : () -> i32
  %1 = builtin.unrealized_conversion_cast %0 : i32 to f32 loc("model.py":3:4)
}

// -----

// expected-error @below {{}}
"other.use"(%missing) : (i32) -> ()

// -----

"other.op"() : () -> ()
