# Elementwise ops of any rank. A scalar or rank-0 input is used at every position.
# Expected values are from NumPy.
---
name: copy
doc: Copies each element, converting it to the type of the output.
ins: {I: "T[*]"}
outs: {O: "U[*]"}
attrs: {cast: {default: cast_signed}}
body: O = cast(U, I)
cpp_canonicalizer: true
examples: [{types: {T: i8, U: i32}, given: {I: [-1, 5], cast: cast_unsigned}, expect: {O: [255, 5]}}]
---
name: exp
doc: Raises e to the power of each element.
ins: {I: "T[*]"}
outs: {O: "T[*]"}
body: O = exp(I)
examples: [{given: {I: [0.25, 4]}, expect: {O: [1.284026, 54.59815]}}]
---
name: log
doc: Takes the natural logarithm of each element.
ins: {I: "T[*]"}
outs: {O: "T[*]"}
body: O = log(I)
examples: [{given: {I: [0.25, 4]}, expect: {O: [-1.386294, 1.386294]}}]
---
name: abs
doc: Takes the magnitude of each float.
ins: {I: "T[*]"}
outs: {O: "T[*]"}
body: O = abs(I)
examples: [{given: {I: [-2.5, 1.5]}, expect: {O: [2.5, 1.5]}}]
---
name: ceil
doc: Rounds each element up to a whole number.
ins: {I: "T[*]"}
outs: {O: "T[*]"}
body: O = ceil(I)
examples: [{given: {I: [-2.5, 1.5]}, expect: {O: [-2, 2]}}]
---
name: floor
doc: Rounds each element down to a whole number.
ins: {I: "T[*]"}
outs: {O: "T[*]"}
body: O = floor(I)
examples: [{given: {I: [-2.5, 1.5]}, expect: {O: [-3, 1]}}]
---
name: negf
struct: NegFOp
doc: Flips the sign of each float.
ins: {I: "T[*]"}
outs: {O: "T[*]"}
body: O = negf(I)
examples: [{given: {I: [-2.5, 1.5]}, expect: {O: [2.5, -1.5]}}]
---
name: reciprocal
doc: Divides one by each element.
ins: {I: "T[*]"}
outs: {O: "T[*]"}
body: O = reciprocal(I)
examples: [{given: {I: [0.25, 4]}, expect: {O: [4, 0.25]}}]
---
name: round
doc: Rounds each element to the nearest whole number, with halves away from zero.
ins: {I: "T[*]"}
outs: {O: "T[*]"}
body: O = round(I)
examples: [{given: {I: [-2.5, 1.5]}, expect: {O: [-3, 2]}}]
---
name: sqrt
doc: Takes the square root of each element.
ins: {I: "T[*]"}
outs: {O: "T[*]"}
body: O = sqrt(I)
examples: [{given: {I: [0.25, 4]}, expect: {O: [0.5, 2]}}]
---
name: rsqrt
doc: Divides one by the square root of each element.
ins: {I: "T[*]"}
outs: {O: "T[*]"}
body: O = rsqrt(I)
examples: [{given: {I: [0.25, 4]}, expect: {O: [2, 0.5]}}]
---
name: square
doc: Multiplies each float by itself.
ins: {I: "T[*]"}
outs: {O: "T[*]"}
body: O = square(I)
examples: [{given: {I: [-2.5, 1.5]}, expect: {O: [6.25, 2.25]}}]
---
name: tanh
doc: Takes the hyperbolic tangent of each element.
ins: {I: "T[*]"}
outs: {O: "T[*]"}
body: O = tanh(I)
examples: [{given: {I: [0.25, 4]}, expect: {O: [0.2449187, 0.9993293]}}]
---
name: erf
doc: Takes the Gauss error function of each element.
ins: {I: "T[*]"}
outs: {O: "T[*]"}
body: O = erf(I)
---
name: add
doc: Adds element by element. On `i1` this is a logical or.
ins: {lhs: "T[*]", rhs: "T[*]"}
outs: {O: "T[*]"}
body: O = lhs + rhs
examples: [{types: {T: i8}, given: {lhs: [100, -8], rhs: [100, 2]}, expect: {O: [-56, -6]}}]
---
name: sub
doc: Subtracts `rhs` from `lhs`, element by element.
ins: {lhs: "T[*]", rhs: "T[*]"}
outs: {O: "T[*]"}
body: O = lhs - rhs
examples: [{types: {T: i32}, given: {lhs: [-7, 9], rhs: [2, -4]}, expect: {O: [-9, 13]}}]
---
name: mul
doc: Multiplies element by element. On `i1` this is a logical and.
ins: {lhs: "T[*]", rhs: "T[*]"}
outs: {O: "T[*]"}
body: O = lhs * rhs
examples: [{types: {T: i32}, given: {lhs: [-7, 9], rhs: [2, -4]}, expect: {O: [-14, -36]}}]
---
name: div
doc: Divides element by element. Integers are signed, and round toward zero.
ins: {lhs: "T[*]", rhs: "T[*]"}
outs: {O: "T[*]"}
body: O = lhs / rhs
examples: [{types: {T: i32}, given: {lhs: [-7, 9], rhs: [2, -4]}, expect: {O: [-3, -2]}}]
---
name: div_unsigned
doc: Divides integers element by element, reading them as unsigned.
ins: {lhs: "T[*]", rhs: "T[*]"}
outs: {O: "T[*]"}
body: O = div_unsigned(lhs, rhs)
examples: [{types: {T: i8}, given: {lhs: [100, -8], rhs: [100, 2]}, expect: {O: [1, 124]}}]
---
name: max
doc: Takes the greater of each pair. Integers are signed, and a NaN wins.
ins: {lhs: "T[*]", rhs: "T[*]"}
outs: {O: "T[*]"}
body: O = max(lhs, rhs)
examples: [{types: {T: i32}, given: {lhs: [-7, 9], rhs: [2, -4]}, expect: {O: [2, 9]}}]
---
name: min
doc: Takes the lesser of each pair. Integers are signed, and a NaN wins.
ins: {lhs: "T[*]", rhs: "T[*]"}
outs: {O: "T[*]"}
body: O = min(lhs, rhs)
examples: [{types: {T: i32}, given: {lhs: [-7, 9], rhs: [2, -4]}, expect: {O: [-7, -4]}}]
---
name: powf
struct: PowFOp
doc: Raises each float of `lhs` to the power in `rhs`.
ins: {lhs: "T[*]", rhs: "T[*]"}
outs: {O: "T[*]"}
body: O = powf(lhs, rhs)
examples: [{given: {lhs: [2, 9], rhs: [3, 0.5]}, expect: {O: [8, 3]}}]
---
name: select
doc: Takes the element of `lhs` where `cond` is true, and that of `rhs` elsewhere.
ins: {cond: "U[*]", lhs: "T[*]", rhs: "T[*]"}
outs: {O: "T[*]"}
body: O = select(cond, lhs, rhs)
examples: [{types: {U: i1}, given: {cond: [true, false], lhs: [1, 2], rhs: [3, 4]}, expect: {O: [1, 4]}}]
