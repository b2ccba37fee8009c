# In layouts, N is the batch, D, H and W are space, C the input channels, F the output channels and G the groups.
# Filters are not flipped, nothing is padded, and the result is added to the output. Expected values are from NumPy.
---
name: conv_1d
doc: 1-D convolution of one signal with one filter.
implements: [convolution]
ins: {I: "T1[W]", K: "T2[KW]"}
outs: {O: "U[OW]"}
body: O[ow] += cast(U, I[ow + kw]) * cast(U, K[kw])
---
name: conv_2d
doc: 2-D convolution of one image with one filter.
implements: [convolution]
ins:
  I: T1[H, W]
  K: T2[KH, KW]
outs:
  O: U[OH, OW]
body: O[oh, ow] += cast(U, I[oh + kh, ow + kw]) * cast(U, K[kh, kw])
examples:
  - given: {I: [[0, 1, 4], [9, 16, 25], [36, 49, 64]], K: [[1, 2], [0, -1]]}
    expect: {O: [[-14, -16], [-8, 2]]}
---
name: conv_3d
doc: 3-D convolution of one volume with one filter.
implements: [convolution]
ins:
  I: T1[D, H, W]
  K: T2[KD, KH, KW]
outs:
  O: U[OD, OH, OW]
body: O[od, oh, ow] += cast(U, I[od + kd, oh + kh, ow + kw]) * cast(U, K[kd, kh, kw])
---
name: conv_1d_nwc_wcf
doc: 1-D convolution with channels last and a filter laid out as WCF.
implements: [convolution]
ins:
  I: T1[N, W, C]
  K: T2[KW, C, F]
outs:
  O: U[N, OW, F]
attrs:
  strides: {binds: [SW], default: [1]}
  dilations: {binds: [DW], default: [1]}
body: O[n, ow, f] += cast(U, I[n, ow * SW + kw * DW, c]) * cast(U, K[kw, c, f])
examples:
  - given: {I: [[[0], [1], [4], [9], [16], [25]]], K: [[[1, 2]], [[-1, 1]]], strides: [2], dilations: [3]}
    expect: {O: [[[-9, 9], [-21, 33]]]}
---
name: conv_1d_ncw_fcw
doc: 1-D convolution with channels first and a filter laid out as FCW.
implements: [convolution]
ins:
  I: T1[N, C, W]
  K: T2[F, C, KW]
outs:
  O: U[N, F, OW]
attrs:
  strides: {binds: [SW], default: [1]}
  dilations: {binds: [DW], default: [1]}
body: O[n, f, ow] += cast(U, I[n, c, ow * SW + kw * DW]) * cast(U, K[f, c, kw])
---
name: conv_2d_nhwc_hwcf
doc: 2-D convolution with channels last and a filter laid out as HWCF.
implements: [convolution]
ins:
  I: T1[N, H, W, C]
  K: T2[KH, KW, C, F]
outs:
  O: U[N, OH, OW, F]
attrs:
  strides: {binds: [SH, SW], default: [1, 1]}
  dilations: {binds: [DH, DW], default: [1, 1]}
body: O[n, oh, ow, f] += cast(U, I[n, oh * SH + kh * DH, ow * SW + kw * DW, c]) * cast(U, K[kh, kw, c, f])
examples:
  - given: {I: [[[[-2, 1], [4, 0], [3, -1]], [[2, -2], [1, 4], [0, 3]]]], K: [[[[-1, 2], [-2, 1]]], [[[4, 0], [3, -1]]]], strides: [1, 2]}
    expect: {O: [[[[2, -1], [8, 2]]]]}
---
name: conv_2d_nhwc_hwcf_q
doc: 2-D convolution with channels last and a filter laid out as HWCF, each input less its zero point.
implements: [convolution]
ins:
  I: T1[N, H, W, C]
  K: T2[KH, KW, C, F]
  IZp: I32
  KZp: I32
outs:
  O: U[N, OH, OW, F]
attrs:
  strides: {binds: [SH, SW], default: [1, 1]}
  dilations: {binds: [DH, DW], default: [1, 1]}
body: O[n, oh, ow, f] += (cast(U, I[n, oh * SH + kh * DH, ow * SW + kw * DW, c]) - cast(U, IZp)) * (cast(U, K[kh, kw, c, f]) - cast(U, KZp))
---
name: conv_2d_nhwc_fhwc
doc: 2-D convolution with channels last and a filter laid out as FHWC.
implements: [convolution]
ins:
  I: T1[N, H, W, C]
  K: T2[F, KH, KW, C]
outs:
  O: U[N, OH, OW, F]
attrs:
  strides: {binds: [SH, SW], default: [1, 1]}
  dilations: {binds: [DH, DW], default: [1, 1]}
body: O[n, oh, ow, f] += cast(U, I[n, oh * SH + kh * DH, ow * SW + kw * DW, c]) * cast(U, K[f, kh, kw, c])
---
name: conv_2d_nhwc_fhwc_q
doc: 2-D convolution with channels last and a filter laid out as FHWC, each input less its zero point.
implements: [convolution]
ins:
  I: T1[N, H, W, C]
  K: T2[F, KH, KW, C]
  IZp: I32
  KZp: I32
outs:
  O: U[N, OH, OW, F]
attrs:
  strides: {binds: [SH, SW], default: [1, 1]}
  dilations: {binds: [DH, DW], default: [1, 1]}
body: O[n, oh, ow, f] += (cast(U, I[n, oh * SH + kh * DH, ow * SW + kw * DW, c]) - cast(U, IZp)) * (cast(U, K[f, kh, kw, c]) - cast(U, KZp))
---
name: conv_2d_nchw_fchw
doc: 2-D convolution with channels first and a filter laid out as FCHW.
implements: [convolution]
ins:
  I: T1[N, C, H, W]
  K: T2[F, C, KH, KW]
outs:
  O: U[N, F, OH, OW]
attrs:
  strides: {binds: [SH, SW], default: [1, 1]}
  dilations: {binds: [DH, DW], default: [1, 1]}
body: O[n, f, oh, ow] += cast(U, I[n, c, oh * SH + kh * DH, ow * SW + kw * DW]) * cast(U, K[f, c, kh, kw])
examples:
  - given: {I: [[[[-2, 1, 4], [0, 3, -1]], [[2, -2, 1], [4, 0, 3]]]], K: [[[[-1, 2]], [[-2, 1]]]], dilations: [1, 2]}
    expect: {O: [[[[7], [-7]]]]}
---
name: conv_2d_nchw_fchw_q
doc: 2-D convolution with channels first and a filter laid out as FCHW, each input less its zero point.
implements: [convolution]
ins:
  I: T1[N, C, H, W]
  K: T2[F, C, KH, KW]
  IZp: I32
  KZp: I32
outs:
  O: U[N, F, OH, OW]
attrs:
  strides: {binds: [SH, SW], default: [1, 1]}
  dilations: {binds: [DH, DW], default: [1, 1]}
body: O[n, f, oh, ow] += (cast(U, I[n, c, oh * SH + kh * DH, ow * SW + kw * DW]) - cast(U, IZp)) * (cast(U, K[f, c, kh, kw]) - cast(U, KZp))
---
name: conv_2d_ngchw_fgchw
doc: 2-D grouped convolution with channels first and a filter laid out as FGCHW.
implements: [convolution]
ins:
  I: T1[N, G, C, H, W]
  K: T2[F, G, C, KH, KW]
outs:
  O: U[N, G, F, OH, OW]
attrs:
  strides: {binds: [SH, SW], default: [1, 1]}
  dilations: {binds: [DH, DW], default: [1, 1]}
body: O[n, g, f, oh, ow] += cast(U, I[n, g, c, oh * SH + kh * DH, ow * SW + kw * DW]) * cast(U, K[f, g, c, kh, kw])
---
name: conv_2d_ngchw_gfchw
doc: 2-D grouped convolution with channels first and a filter laid out as GFCHW.
implements: [convolution]
ins:
  I: T1[N, G, C, H, W]
  K: T2[G, F, C, KH, KW]
outs:
  O: U[N, G, F, OH, OW]
attrs:
  strides: {binds: [SH, SW], default: [1, 1]}
  dilations: {binds: [DH, DW], default: [1, 1]}
body: O[n, g, f, oh, ow] += cast(U, I[n, g, c, oh * SH + kh * DH, ow * SW + kw * DW]) * cast(U, K[g, f, c, kh, kw])
---
name: conv_2d_ngchw_gfchw_q
doc: 2-D grouped convolution with channels first and a filter laid out as GFCHW, each input less its zero point.
implements: [convolution]
ins:
  I: T1[N, G, C, H, W]
  K: T2[G, F, C, KH, KW]
  IZp: I32
  KZp: I32
outs:
  O: U[N, G, F, OH, OW]
attrs:
  strides: {binds: [SH, SW], default: [1, 1]}
  dilations: {binds: [DH, DW], default: [1, 1]}
body: O[n, g, f, oh, ow] += (cast(U, I[n, g, c, oh * SH + kh * DH, ow * SW + kw * DW]) - cast(U, IZp)) * (cast(U, K[g, f, c, kh, kw]) - cast(U, KZp))
---
name: conv_2d_nhwgc_gfhwc
doc: 2-D grouped convolution with channels last and a filter laid out as GFHWC.
implements: [convolution]
ins:
  I: T1[N, H, W, G, C]
  K: T2[G, F, KH, KW, C]
outs:
  O: U[N, OH, OW, G, F]
attrs:
  strides: {binds: [SH, SW], default: [1, 1]}
  dilations: {binds: [DH, DW], default: [1, 1]}
body: O[n, oh, ow, g, f] += cast(U, I[n, oh * SH + kh * DH, ow * SW + kw * DW, g, c]) * cast(U, K[g, f, kh, kw, c])
---
name: conv_2d_nhwgc_gfhwc_q
doc: 2-D grouped convolution with channels last and a filter laid out as GFHWC, each input less its zero point.
implements: [convolution]
ins:
  I: T1[N, H, W, G, C]
  K: T2[G, F, KH, KW, C]
  IZp: I32
  KZp: I32
outs:
  O: U[N, OH, OW, G, F]
attrs:
  strides: {binds: [SH, SW], default: [1, 1]}
  dilations: {binds: [DH, DW], default: [1, 1]}
body: O[n, oh, ow, g, f] += (cast(U, I[n, oh * SH + kh * DH, ow * SW + kw * DW, g, c]) - cast(U, IZp)) * (cast(U, K[g, f, kh, kw, c]) - cast(U, KZp))
---
name: conv_3d_ndhwc_dhwcf
doc: 3-D convolution with channels last and a filter laid out as DHWCF.
implements: [convolution]
ins:
  I: T1[N, D, H, W, C]
  K: T2[KD, KH, KW, C, F]
outs:
  O: U[N, OD, OH, OW, F]
attrs:
  strides: {binds: [SD, SH, SW], default: [1, 1, 1]}
  dilations: {binds: [DD, DH, DW], default: [1, 1, 1]}
body: O[n, od, oh, ow, f] += cast(U, I[n, od * SD + kd * DD, oh * SH + kh * DH, ow * SW + kw * DW, c]) * cast(U, K[kd, kh, kw, c, f])
---
name: conv_3d_ndhwc_dhwcf_q
doc: 3-D convolution with channels last and a filter laid out as DHWCF, each input less its zero point.
implements: [convolution]
ins:
  I: T1[N, D, H, W, C]
  K: T2[KD, KH, KW, C, F]
  IZp: I32
  KZp: I32
outs:
  O: U[N, OD, OH, OW, F]
attrs:
  strides: {binds: [SD, SH, SW], default: [1, 1, 1]}
  dilations: {binds: [DD, DH, DW], default: [1, 1, 1]}
body: O[n, od, oh, ow, f] += (cast(U, I[n, od * SD + kd * DD, oh * SH + kh * DH, ow * SW + kw * DW, c]) - cast(U, IZp)) * (cast(U, K[kd, kh, kw, c, f]) - cast(U, KZp))
---
name: conv_3d_ncdhw_fcdhw
doc: 3-D convolution with channels first and a filter laid out as FCDHW.
implements: [convolution]
ins:
  I: T1[N, C, D, H, W]
  K: T2[F, C, KD, KH, KW]
outs:
  O: U[N, F, OD, OH, OW]
attrs:
  strides: {binds: [SD, SH, SW], default: [1, 1, 1]}
  dilations: {binds: [DD, DH, DW], default: [1, 1, 1]}
body: O[n, f, od, oh, ow] += cast(U, I[n, c, od * SD + kd * DD, oh * SH + kh * DH, ow * SW + kw * DW]) * cast(U, K[f, c, kd, kh, kw])
