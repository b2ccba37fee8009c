# Sums of products. Inputs are converted to the output's type, and the result is added to the output.
# Expected values are from NumPy.
---
name: matmul
doc: Multiplies two matrices. Other maps may transpose or broadcast the inputs.
implements: [contraction]
ins:
  A: T1[M, K]
  B: T2[K, N]
outs:
  C: U[M, N]
attrs: {cast: {default: cast_signed}}
body: C[m, n] += cast(U, A[m, k]) * cast(U, B[k, n])
overridable_maps: true
examples:
  - given: {A: [[1, 2, 3], [4, 5, 6]], B: [[1, 0], [-1, 2], [3, 1]], C: [[10, 10], [10, 10]]}
    expect: {C: [[18, 17], [27, 26]]}
---
name: batch_matmul
doc: Multiplies each pair of matrices in a batch.
implements: [contraction]
ins:
  A: T1[B, M, K]
  B: T2[B, K, N]
outs:
  C: U[B, M, N]
attrs: {cast: {default: cast_signed}}
body: C[b, m, n] += cast(U, A[b, m, k]) * cast(U, B[b, k, n])
overridable_maps: true
verify: true
examples:
  - given: {A: [[[-2, 1]], [[4, 0]]], B: [[[-1, 2], [-2, 1]], [[4, 0], [3, -1]]]}
    expect: {C: [[[0, -3]], [[16, 0]]]}
---
name: batch_reduce_matmul
doc: Multiplies each pair of matrices in a batch, and sums the products. As in MLIR, `cast` has no effect on it.
implements: [contraction]
ins:
  A: T1[B, M, K]
  B: T2[B, K, N]
outs:
  C: U[M, N]
attrs: {cast: {default: cast_signed}}
loops: [b, m, n, k]
body: C[m, n] += cast_signed(U, A[b, m, k]) * cast_signed(U, B[b, k, n])
overridable_maps: true
verify: true
examples:
  - given: {A: [[[1, 2]], [[3, 4]]], B: [[[0, 1], [2, 3]], [[4, 5], [6, 7]]]}
    expect: {C: [[40, 50]]}
---
name: quantized_matmul
doc: Multiplies two matrices, each less its zero point.
ins:
  A: T1[M, K]
  B: T2[K, N]
  AZp: I32
  BZp: I32
outs:
  C: U[M, N]
body: C[m, n] += (cast(U, A[m, k]) - cast(U, AZp)) * (cast(U, B[k, n]) - cast(U, BZp))
examples:
  - types: {T1: i8, T2: i8, U: i32}
    given: {A: [[1, 2, 3], [4, 5, 6]], B: [[1, 0], [-1, 2], [3, 1]], AZp: 3, BZp: -1}
    expect: {C: [[-4, -5], [14, 13]]}
---
name: quantized_batch_matmul
doc: Multiplies each pair of matrices in a batch, each less its zero point.
ins:
  A: T1[B, M, K]
  B: T2[B, K, N]
  AZp: I32
  BZp: I32
outs:
  C: U[B, M, N]
body: C[b, m, n] += (cast(U, A[b, m, k]) - cast(U, AZp)) * (cast(U, B[b, k, n]) - cast(U, BZp))
---
name: mmt4d
doc: Multiplies a tiled matrix by the transpose of another. The last two dimensions are one tile.
implements: [contraction]
ins:
  lhs: T1[M, K, M0, K0]
  rhs: T2[N, K, N0, K0]
outs:
  accum: U[M, N, M0, N0]
loops: [m, n, k, m0, n0, k0]
body: accum[m, n, m0, n0] += cast(U, lhs[m, k, m0, k0]) * cast(U, rhs[n, k, n0, k0])
examples:
  - given: {lhs: [[[[-2], [1]], [[4], [0]]]], rhs: [[[[-1], [2]], [[-2], [1]]]]}
    expect: {accum: [[[[-6, 0], [-1, 2]]]]}
---
name: batch_mmt4d
doc: Does `mmt4d` for each pair in a batch.
implements: [contraction]
ins:
  lhs: T1[B, M, K, M0, K0]
  rhs: T2[B, N, K, N0, K0]
outs:
  accum: U[B, M, N, M0, N0]
loops: [b, m, n, k, m0, n0, k0]
body: accum[b, m, n, m0, n0] += cast(U, lhs[b, m, k, m0, k0]) * cast(U, rhs[b, n, k, n0, k0])
---
name: matvec
doc: Multiplies a matrix by a column vector.
implements: [contraction]
ins:
  A: T1[M, N]
  y: T2[N]
outs: {x: "U[M]"}
body: x[m] += cast(U, A[m, n]) * cast(U, y[n])
examples: [{given: {A: [[1, 2, 3], [4, 5, 6]], y: [1, 0, -2]}, expect: {x: [-5, -8]}}]
---
name: vecmat
doc: Multiplies a row vector by a matrix.
implements: [contraction]
ins:
  y: T1[M]
  A: T2[M, N]
outs: {x: "U[N]"}
body: x[n] += cast(U, y[m]) * cast(U, A[m, n])
examples: [{given: {y: [-2, 1], A: [[-1, 2, -2], [1, 4, 0]]}, expect: {x: [3, 0, 4]}}]
---
name: batch_matvec
doc: Multiplies each matrix in a batch by its column vector.
implements: [contraction]
ins:
  A: T1[B, M, K]
  B: T2[B, K]
outs:
  C: U[B, M]
body: C[b, m] += cast(U, A[b, m, k]) * cast(U, B[b, k])
examples:
  - given: {A: [[[-2, 1], [4, 0]], [[3, -1], [2, -2]]], B: [[-1, 2], [-2, 1]]}
    expect: {C: [[4, -4], [-7, -6]]}
---
name: batch_vecmat
doc: Multiplies each row vector in a batch by its matrix.
implements: [contraction]
ins:
  A: T1[B, K]
  B: T2[B, K, N]
outs:
  C: U[B, N]
body: C[b, n] += cast(U, A[b, k]) * cast(U, B[b, k, n])
examples:
  - given: {A: [[-2, 1], [4, 0]], B: [[[-1, 2], [-2, 1]], [[4, 0], [3, -1]]]}
    expect: {C: [[0, -3], [16, 0]]}
---
name: dot
doc: Sums the products of two vectors, element by element.
implements: [contraction]
ins: {A: "T1[M]", B: "T2[M]"}
outs: {C: "U[]"}
body: C[] += cast(U, A[m]) * cast(U, B[m])
examples: [{given: {A: [1, 2, 3], B: [4, 5, 6]}, expect: {C: 32}}]
