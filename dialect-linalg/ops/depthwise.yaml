# Convolutions that keep channels apart. Filters are not flipped, nothing is padded, and the result is added to the output.
# Expected values are from NumPy.
---
name: depthwise_conv_1d_nwc_wc
doc: 1-D convolution of each channel with a filter of its own, with channels last.
implements: [convolution]
ins:
  I: T1[N, W, C]
  K: T2[KW, C]
outs:
  O: U[N, OW, C]
attrs:
  strides: {binds: [SW], default: [1]}
  dilations: {binds: [DW], default: [1]}
body: O[n, ow, c] += cast(U, I[n, ow * SW + kw * DW, c]) * cast(U, K[kw, c])
examples:
  - given: {I: [[[0, 1], [4, 9], [16, 25]]], K: [[1, 2], [3, -1]]}
    expect: {O: [[[12, -7], [52, -7]]]}
---
name: depthwise_conv_1d_ncw_cw
doc: 1-D convolution of each channel with a filter of its own, with channels first.
implements: [convolution]
ins:
  I: T1[N, C, W]
  K: T2[C, KW]
outs:
  O: U[N, C, OW]
attrs:
  strides: {binds: [SW], default: [1]}
  dilations: {binds: [DW], default: [1]}
loops: [n, ow, c, kw]
body: O[n, c, ow] += cast(U, I[n, c, ow * SW + kw * DW]) * cast(U, K[c, kw])
---
name: depthwise_conv_1d_nwc_wcm
doc: 1-D convolution of each channel with M filters of its own, with channels last.
implements: [convolution]
ins:
  I: T1[N, W, C]
  K: T2[KW, C, M]
outs:
  O: U[N, OW, C, M]
attrs:
  strides: {binds: [SW], default: [1]}
  dilations: {binds: [DW], default: [1]}
body: O[n, ow, c, m] += cast(U, I[n, ow * SW + kw * DW, c]) * cast(U, K[kw, c, m])
examples:
  - given: {I: [[[-2], [1], [4]]], K: [[[-1, 2]], [[-2, 1]]]}
    expect: {O: [[[[0, -3]], [[-9, 6]]]]}
---
name: depthwise_conv_2d_nhwc_hwc
doc: 2-D convolution of each channel with a filter of its own, with channels last.
implements: [convolution]
ins:
  I: T1[N, H, W, C]
  K: T2[KH, KW, C]
outs:
  O: U[N, OH, OW, C]
attrs:
  strides: {binds: [SH, SW], default: [1, 1]}
  dilations: {binds: [DH, DW], default: [1, 1]}
body: O[n, oh, ow, c] += cast(U, I[n, oh * SH + kh * DH, ow * SW + kw * DW, c]) * cast(U, K[kh, kw, c])
---
name: depthwise_conv_2d_nhwc_hwc_q
doc: 2-D convolution of each channel with a filter of its own, with channels last and zero points.
implements: [convolution]
ins:
  I: T1[N, H, W, C]
  K: T2[KH, KW, C]
  IZp: I32
  KZp: I32
outs:
  O: U[N, OH, OW, C]
attrs:
  strides: {binds: [SH, SW], default: [1, 1]}
  dilations: {binds: [DH, DW], default: [1, 1]}
body: O[n, oh, ow, c] += (cast(U, I[n, oh * SH + kh * DH, ow * SW + kw * DW, c]) - cast(U, IZp)) * (cast(U, K[kh, kw, c]) - cast(U, KZp))
examples:
  - types: {T1: i8, T2: i8, U: i32}
    given: {I: [[[[-2, 1], [4, 0]], [[3, -1], [2, -2]]]], K: [[[-1, 2]], [[-2, 1]]], IZp: 3, KZp: -1}
    expect: {O: [[[[0, -14], [1, -19]]]]}
---
name: depthwise_conv_2d_nchw_chw
doc: 2-D convolution of each channel with a filter of its own, with channels first.
implements: [convolution]
ins:
  I: T1[N, C, H, W]
  K: T2[C, KH, KW]
outs:
  O: U[N, C, OH, OW]
attrs:
  strides: {binds: [SH, SW], default: [1, 1]}
  dilations: {binds: [DH, DW], default: [1, 1]}
loops: [n, oh, ow, c, kh, kw]
body: O[n, c, oh, ow] += cast(U, I[n, c, oh * SH + kh * DH, ow * SW + kw * DW]) * cast(U, K[c, kh, kw])
---
name: depthwise_conv_2d_nhwc_hwcm
doc: 2-D convolution of each channel with M filters of its own, with channels last.
implements: [convolution]
ins:
  I: T1[N, H, W, C]
  K: T2[KH, KW, C, M]
outs:
  O: U[N, OH, OW, C, M]
attrs:
  strides: {binds: [SH, SW], default: [1, 1]}
  dilations: {binds: [DH, DW], default: [1, 1]}
body: O[n, oh, ow, c, m] += cast(U, I[n, oh * SH + kh * DH, ow * SW + kw * DW, c]) * cast(U, K[kh, kw, c, m])
---
name: depthwise_conv_2d_nhwc_hwcm_q
doc: 2-D convolution of each channel with M filters of its own, with channels last and zero points.
implements: [convolution]
ins:
  I: T1[N, H, W, C]
  K: T2[KH, KW, C, M]
  IZp: I32
  KZp: I32
outs:
  O: U[N, OH, OW, C, M]
attrs:
  strides: {binds: [SH, SW], default: [1, 1]}
  dilations: {binds: [DH, DW], default: [1, 1]}
body: O[n, oh, ow, c, m] += (cast(U, I[n, oh * SH + kh * DH, ow * SW + kw * DW, c]) - cast(U, IZp)) * (cast(U, K[kh, kw, c, m]) - cast(U, KZp))
---
name: depthwise_conv_3d_ndhwc_dhwc
doc: 3-D convolution of each channel with a filter of its own, with channels last.
implements: [convolution]
ins:
  I: T1[N, D, H, W, C]
  K: T2[KD, KH, KW, C]
outs:
  O: U[N, OD, OH, OW, C]
attrs:
  strides: {binds: [SD, SH, SW], default: [1, 1, 1]}
  dilations: {binds: [DD, DH, DW], default: [1, 1, 1]}
loops: [n, od, oh, ow, kd, kh, kw, c]
body: O[n, od, oh, ow, c] += cast(U, I[n, od * SD + kd * DD, oh * SH + kh * DH, ow * SW + kw * DW, c]) * cast(U, K[kd, kh, kw, c])
---
name: depthwise_conv_3d_ncdhw_cdhw
doc: 3-D convolution of each channel with a filter of its own, with channels first.
implements: [convolution]
ins:
  I: T1[N, C, D, H, W]
  K: T2[C, KD, KH, KW]
outs:
  O: U[N, C, OD, OH, OW]
attrs:
  strides: {binds: [SD, SH, SW], default: [1, 1, 1]}
  dilations: {binds: [DD, DH, DW], default: [1, 1, 1]}
loops: [n, od, oh, ow, kd, kh, kw, c]
body: O[n, c, od, oh, ow] += cast(U, I[n, c, od * SD + kd * DD, oh * SH + kh * DH, ow * SW + kw * DW]) * cast(U, K[c, kd, kh, kw])
---
name: depthwise_conv_3d_ndhwc_dhwcm
doc: 3-D convolution of each channel with M filters of its own, with channels last.
implements: [convolution]
ins:
  I: T1[N, D, H, W, C]
  K: T2[KD, KH, KW, C, M]
outs:
  O: U[N, OD, OH, OW, C, M]
attrs:
  strides: {binds: [SD, SH, SW], default: [1, 1, 1]}
  dilations: {binds: [DD, DH, DW], default: [1, 1, 1]}
loops: [n, od, oh, ow, m, kd, kh, kw, c]
body: O[n, od, oh, ow, c, m] += cast(U, I[n, od * SD + kd * DD, oh * SH + kh * DH, ow * SW + kw * DW, c]) * cast(U, K[kd, kh, kw, c, m])
