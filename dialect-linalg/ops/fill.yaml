# Ops that read no tensor. Expected values are from NumPy.
---
name: fill
doc: Stores one value in every element.
implements: [fill]
ins: {value: T}
outs: {O: "T[*]"}
body: O = value
cpp_canonicalizer: true
examples: [{given: {value: 7}, expect: {O: [[7, 7], [7, 7]]}}]
---
name: fill_rng_2d
doc: Fills a matrix with pseudo-random numbers from `min` to `max`, which depend only on `seed` and the position.
ins: {min: F64, max: F64, seed: I32}
outs:
  O: T[M, N]
body: |
  let row = (cast(i32, index(m)) + seed) * cast(i32, 1103515245) + cast(i32, 12345)
  let bits = (cast(i32, index(n)) + row) * cast(i32, 1103515245) + cast(i32, 12345)
  let scale = (max - min) * cast(f64, 2.3283064e-10)
  O[m, n] = cast(T, (cast(f64, 2147483647) + cast(f64, bits)) * scale + min)
examples:
  - given: {min: -1, max: 1, seed: 42}
    expect: {O: [[-0.4801812, 0.03368306], [-0.959594, -0.4457297]]}
