name: bias_relu
doc: Adds a bias to each row, and raises what is negative to zero.
ins:
  x: T[M, N]
  bias: T[N]
outs:
  y: T[M, N]
body: y[m, n] = max(x[m, n] + bias[n], 0)
examples:
  - given: {x: [[1, -5], [2, 7]], bias: [10, 1]}
    expect: {y: [[11, 0], [12, 8]]}
