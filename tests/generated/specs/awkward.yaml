# Names and texts that would break Rust or rustdoc if they were pasted in.
---
name: type
struct: Result
doc: |-
  Has [brackets], <tags>, *stars*, a lone `, a link to https://example.com and */ "quotes" \.

      compile_error!("an indented line is no doctest");

  ```
  compile_error!("nor is a fenced one");
  ```

  - a list
  that goes on
  # not a heading
ins:
  self: T[M, N]
  Self: T[M, N]
  fn: T
  b: T[N]
  B: T[_]
  _: T
outs:
  result: T[M]
attrs:
  build: {binds: [S], default: [0]}
  builder: {default: add}
  ctx: {default: exp}
loops: [for, in]
body: result[for] builder= ctx(self[for, in]) * Self[for, in] + fn * b[in] * B[in + S] - _
examples:
  - given: {self: [[0]], Self: [[2]], fn: 3, b: [4], B: [0, 5], _: 6, build: [1], builder: mul, result: [2]}
    expect: {result: [112]}
---
name: Type
struct: Awkward
doc: "Tab\t, return\r, override \u202e, nul \0 and é."
outs: {crate: "T[*]"}
body: crate = 3.141592653589793
examples:
  - {types: {T: f64}, given: {crate: [0]}, expect: {crate: [3.141592653589793]}}
---
name: nested.name
struct: Option
ins: {verify: "T[*]"}
outs: {clone: "T[*]"}
attrs: {indexingMaps: {default: select}}
verify: true
body: clone = indexingMaps(verify > 0, verify, -inf)
---
name: nan
ins: {NaN: "T[*]"}
outs: {NAN: "T[*]"}
body: NAN = select(NaN < 0, nan, NaN)
examples: [{given: {NaN: [-1, 1, .nan]}, expect: {NAN: [nan, 1, nan]}}]
---
name: __1
struct: Some
outs: {None: "i1[]"}
body: None = true
examples: [expect: {None: true}]
---
metadata: {name: "null", cpp_class_name: Loop_op}
structured_op:
  args:
  - {name: "true", kind: input_tensor, type_var: f32}
  - {name: inf, kind: scalar}
  - {name: index, kind: output_tensor, type_var: Self}
  - {name: add, kind: binary_fn_attr, default_fn: mul}
  indexing_maps:
    static_indexing_maps: ["affine_map<(i) -> (i floordiv 2)>", "affine_map<(i) -> ()>", "affine_map<(i) -> (i)>"]
  iterator_types: [reduction]
  assignments:
  - arg: index
    value:
      scalar_fn:
        kind: binary
        fn_name: add
        operands:
        - scalar_fn: {kind: type, fn_name: cast_signed, type_var: f32, operands: [{scalar_const: "0xFF800000 : f32"}]}
        - scalar_fn: {kind: binary, attr_name: add, operands: [{scalar_arg: "true"}, {scalar_arg: inf}]}
