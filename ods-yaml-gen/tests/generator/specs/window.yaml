name: window_sum
doc: Weighs each window of a signal.
implements: [convolution]
ins:
  signal: T1[OW * SW + KW]
  taps: T2[KW]
outs:
  total: U[OW]
attrs:
  step: {binds: [SW], default: [2]}
  widen: {default: cast_signed}
body: |
  let sample = widen(U, signal[ow * SW + kw])
  total[ow] += sample * cast(U, taps[kw])
