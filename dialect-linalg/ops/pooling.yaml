# Reductions over a sliding window. Each starts from the output's own value. Expected values are from NumPy.
---
name: pooling_nwc_sum
doc: Sums each 1-D window, with channels last. `K` only gives the window's size.
implements: [convolution]
ins:
  I: T1[N, W, C]
  K: T2[KW]
outs:
  O: U[N, OW, C]
attrs:
  strides: {binds: [SW], default: [1]}
  dilations: {binds: [DW], default: [1]}
body: extents(K[kw]); O[n, ow, c] += cast(U, I[n, ow * SW + kw * DW, c])
examples: [{given: {I: [[[3], [-1], [4], [2]]], K: [0, 0], strides: [2]}, expect: {O: [[[2], [6]]]}}]
---
name: pooling_nwc_max
doc: Takes the maximum of each 1-D window, with channels last. `K` only gives the window's size.
implements: [convolution]
ins:
  I: T1[N, W, C]
  K: T2[KW]
outs:
  O: U[N, OW, C]
attrs:
  strides: {binds: [SW], default: [1]}
  dilations: {binds: [DW], default: [1]}
body: extents(K[kw]); O[n, ow, c] max= cast(U, I[n, ow * SW + kw * DW, c])
---
name: pooling_nwc_max_unsigned
doc: Takes the unsigned maximum of each 1-D window, with channels last. `K` only gives the window's size.
implements: [convolution]
ins:
  I: T1[N, W, C]
  K: T2[KW]
outs:
  O: U[N, OW, C]
attrs:
  strides: {binds: [SW], default: [1]}
  dilations: {binds: [DW], default: [1]}
body: extents(K[kw]); O[n, ow, c] max_unsigned= cast_unsigned(U, I[n, ow * SW + kw * DW, c])
examples:
  - types: {T1: i8, U: i32}
    given: {I: [[[3], [-1], [4], [2]]], K: [0, 0], strides: [2]}
    expect: {O: [[[255], [4]]]}
---
name: pooling_nwc_min
doc: Takes the minimum of each 1-D window, with channels last. `K` only gives the window's size.
implements: [convolution]
ins:
  I: T1[N, W, C]
  K: T2[KW]
outs:
  O: U[N, OW, C]
attrs:
  strides: {binds: [SW], default: [1]}
  dilations: {binds: [DW], default: [1]}
body: extents(K[kw]); O[n, ow, c] min= cast(U, I[n, ow * SW + kw * DW, c])
examples:
  - given: {I: [[[3], [-1], [4], [2]]], K: [0, 0], strides: [2], O: [[[inf], [inf]]]}
    expect: {O: [[[-1], [2]]]}
---
name: pooling_nwc_min_unsigned
doc: Takes the unsigned minimum of each 1-D window, with channels last. `K` only gives the window's size.
implements: [convolution]
ins:
  I: T1[N, W, C]
  K: T2[KW]
outs:
  O: U[N, OW, C]
attrs:
  strides: {binds: [SW], default: [1]}
  dilations: {binds: [DW], default: [1]}
body: extents(K[kw]); O[n, ow, c] min_unsigned= cast_unsigned(U, I[n, ow * SW + kw * DW, c])
---
name: pooling_ncw_sum
doc: Sums each 1-D window, with channels first. `K` only gives the window's size.
implements: [convolution]
ins:
  I: T1[N, C, W]
  K: T2[KW]
outs:
  O: U[N, C, OW]
attrs:
  strides: {binds: [SW], default: [1]}
  dilations: {binds: [DW], default: [1]}
body: extents(K[kw]); O[n, c, ow] += cast(U, I[n, c, ow * SW + kw * DW])
---
name: pooling_ncw_max
doc: Takes the maximum of each 1-D window, with channels first. `K` only gives the window's size.
implements: [convolution]
ins:
  I: T1[N, C, W]
  K: T2[KW]
outs:
  O: U[N, C, OW]
attrs:
  strides: {binds: [SW], default: [1]}
  dilations: {binds: [DW], default: [1]}
body: extents(K[kw]); O[n, c, ow] max= cast(U, I[n, c, ow * SW + kw * DW])
---
name: pooling_nhwc_sum
doc: Sums each 2-D window, with channels last. `K` only gives the window's size.
implements: [convolution]
ins:
  I: T1[N, H, W, C]
  K: T2[KH, KW]
outs:
  O: U[N, OH, OW, C]
attrs:
  strides: {binds: [SH, SW], default: [1, 1]}
  dilations: {binds: [DH, DW], default: [1, 1]}
body: extents(K[kh, kw]); O[n, oh, ow, c] += cast(U, I[n, oh * SH + kh * DH, ow * SW + kw * DW, c])
---
name: pooling_nhwc_max
doc: Takes the maximum of each 2-D window, with channels last. `K` only gives the window's size.
implements: [convolution]
ins:
  I: T1[N, H, W, C]
  K: T2[KH, KW]
outs:
  O: U[N, OH, OW, C]
attrs:
  strides: {binds: [SH, SW], default: [1, 1]}
  dilations: {binds: [DH, DW], default: [1, 1]}
body: extents(K[kh, kw]); O[n, oh, ow, c] max= cast(U, I[n, oh * SH + kh * DH, ow * SW + kw * DW, c])
---
name: pooling_nhwc_max_unsigned
doc: Takes the unsigned maximum of each 2-D window, with channels last. `K` only gives the window's size.
implements: [convolution]
ins:
  I: T1[N, H, W, C]
  K: T2[KH, KW]
outs:
  O: U[N, OH, OW, C]
attrs:
  strides: {binds: [SH, SW], default: [1, 1]}
  dilations: {binds: [DH, DW], default: [1, 1]}
body: extents(K[kh, kw]); O[n, oh, ow, c] max_unsigned= cast_unsigned(U, I[n, oh * SH + kh * DH, ow * SW + kw * DW, c])
---
name: pooling_nhwc_min
doc: Takes the minimum of each 2-D window, with channels last. `K` only gives the window's size.
implements: [convolution]
ins:
  I: T1[N, H, W, C]
  K: T2[KH, KW]
outs:
  O: U[N, OH, OW, C]
attrs:
  strides: {binds: [SH, SW], default: [1, 1]}
  dilations: {binds: [DH, DW], default: [1, 1]}
body: extents(K[kh, kw]); O[n, oh, ow, c] min= cast(U, I[n, oh * SH + kh * DH, ow * SW + kw * DW, c])
---
name: pooling_nhwc_min_unsigned
doc: Takes the unsigned minimum of each 2-D window, with channels last. `K` only gives the window's size.
implements: [convolution]
ins:
  I: T1[N, H, W, C]
  K: T2[KH, KW]
outs:
  O: U[N, OH, OW, C]
attrs:
  strides: {binds: [SH, SW], default: [1, 1]}
  dilations: {binds: [DH, DW], default: [1, 1]}
body: extents(K[kh, kw]); O[n, oh, ow, c] min_unsigned= cast_unsigned(U, I[n, oh * SH + kh * DH, ow * SW + kw * DW, c])
---
name: pooling_nchw_sum
doc: Sums each 2-D window, with channels first. `K` only gives the window's size.
implements: [convolution]
ins:
  I: T1[N, C, H, W]
  K: T2[KH, KW]
outs:
  O: U[N, C, OH, OW]
attrs:
  strides: {binds: [SH, SW], default: [1, 1]}
  dilations: {binds: [DH, DW], default: [1, 1]}
body: extents(K[kh, kw]); O[n, c, oh, ow] += cast(U, I[n, c, oh * SH + kh * DH, ow * SW + kw * DW])
---
name: pooling_nchw_max
doc: Takes the maximum of each 2-D window, with channels first. `K` only gives the window's size.
implements: [convolution]
ins:
  I: T1[N, C, H, W]
  K: T2[KH, KW]
outs:
  O: U[N, C, OH, OW]
attrs:
  strides: {binds: [SH, SW], default: [1, 1]}
  dilations: {binds: [DH, DW], default: [1, 1]}
body: extents(K[kh, kw]); O[n, c, oh, ow] max= cast(U, I[n, c, oh * SH + kh * DH, ow * SW + kw * DW])
examples:
  - given: {I: [[[[-2, 1, 4, 0], [3, -1, 2, -2]]]], K: [[0, 0], [0, 0]], strides: [1, 2]}
    expect: {O: [[[[3, 4]]]]}
---
name: pooling_ndhwc_sum
doc: Sums each 3-D window, with channels last. `K` only gives the window's size.
implements: [convolution]
ins:
  I: T1[N, D, H, W, C]
  K: T2[KD, KH, KW]
outs:
  O: U[N, OD, OH, OW, C]
attrs:
  strides: {binds: [SD, SH, SW], default: [1, 1, 1]}
  dilations: {binds: [DD, DH, DW], default: [1, 1, 1]}
body: extents(K[kd, kh, kw]); O[n, od, oh, ow, c] += cast(U, I[n, od * SD + kd * DD, oh * SH + kh * DH, ow * SW + kw * DW, c])
---
name: pooling_ndhwc_max
doc: Takes the maximum of each 3-D window, with channels last. `K` only gives the window's size.
implements: [convolution]
ins:
  I: T1[N, D, H, W, C]
  K: T2[KD, KH, KW]
outs:
  O: U[N, OD, OH, OW, C]
attrs:
  strides: {binds: [SD, SH, SW], default: [1, 1, 1]}
  dilations: {binds: [DD, DH, DW], default: [1, 1, 1]}
body: extents(K[kd, kh, kw]); O[n, od, oh, ow, c] max= cast(U, I[n, od * SD + kd * DD, oh * SH + kh * DH, ow * SW + kw * DW, c])
---
name: pooling_ndhwc_min
doc: Takes the minimum of each 3-D window, with channels last. `K` only gives the window's size.
implements: [convolution]
ins:
  I: T1[N, D, H, W, C]
  K: T2[KD, KH, KW]
outs:
  O: U[N, OD, OH, OW, C]
attrs:
  strides: {binds: [SD, SH, SW], default: [1, 1, 1]}
  dilations: {binds: [DD, DH, DW], default: [1, 1, 1]}
body: extents(K[kd, kh, kw]); O[n, od, oh, ow, c] min= cast(U, I[n, od * SD + kd * DD, oh * SH + kh * DH, ow * SW + kw * DW, c])
