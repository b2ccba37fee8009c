//! Named ops of `linalg` and of the example dialect, in random sizes and types.

use fastrand::Rng;
use ods_ir::AffineMap;

use super::pick;
use super::program::{Operand, Sketch};

/// The op, with `@` where its operands go; its loops' extents; and its operands, with `>` before the
/// outputs. An operand is a type and, unless it is a scalar, its sizes. `U` is `i32` or `f32`, and
/// `T` is that or a narrower type.
const OPS: &[(&str, &str, &str)] = &[
    ("linalg.fill @", "m, n", "U > U(m, n)"),
    ("linalg.fill @", "", "U > U()"),
    ("linalg.fill_rng_2d @", "m, n", "f64; f64; i32 > f32(m, n)"),
    ("linalg.copy @", "m, n", "T(m, n) > U(m, n)"),
    ("linalg.sub @", "m, n, k", "U(m, n, k); U(m, n, k) > U(m, n, k)"),
    ("linalg.dot @", "k", "T(k); T(k) > U()"),
    ("linalg.matvec @", "m, k", "T(m, k); T(k) > U(m)"),
    ("linalg.matmul @", "m, n, k", "T(m, k); T(k, n) > U(m, n)"),
    (
        "linalg.matmul {cast = #linalg.type_fn<cast_unsigned>} @",
        "m, n, k",
        "i8(m, k); i8(k, n) > U(m, n)",
    ),
    ("linalg.quantized_matmul @", "m, n, k", "i8(m, k); i8(k, n); i32; i32 > i32(m, n)"),
    ("linalg.batch_reduce_matmul @", "b, m, n, k", "T(b, m, k); T(b, k, n) > U(m, n)"),
    ("linalg.batch_vecmat @", "b, n, k", "T(b, k); T(b, k, n) > U(b, n)"),
    (
        "linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (k)>, \
         affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>] @",
        "m, n, k",
        "T(k); T(n, k) > U(m, n)",
    ),
    ("linalg.conv_2d @", "h, w, p, q", "T(h + p - 1, w + q - 1); T(p, q) > U(h, w)"),
    (
        "linalg.depthwise_conv_1d_nwc_wc {dilations = dense<2> : tensor<1xi64>} @",
        "n, w, c, k",
        "T(n, w + k * 2, c); T(k, c) > U(n, w, c)",
    ),
    (
        "linalg.pooling_nwc_max {strides = dense<2> : tensor<1xi64>} @",
        "n, w, c, k",
        "T(n, w * 2 + k - 2, c); T(k) > U(n, w, c)",
    ),
    ("linalg.transpose @ permutation = [2, 0, 1]", "m, n, k", "U(m, n, k) > U(k, m, n)"),
    ("linalg.broadcast @ dimensions = [1]", "m, n, k", "U(m, k) > U(m, n, k)"),
    ("linalg.map { arith.subi } @", "m, n", "i32(m, n); i32(m, n) > i32(m, n)"),
    ("linalg.reduce { arith.maxsi } @ dimensions = [0, 2]", "m, n, k", "i32(m, n, k) > i32(n)"),
    ("demo.scores @", "q, k, d", "T(q, d); T(k, d) > U(q, k)"),
    ("demo.fir {hop = dense<3> : tensor<1xi64>} @", "f, t", "U(f * 3 + t - 3); U(t) > U(f)"),
    ("demo.leaky_relu @", "m, n", "f32(m, n); f32 > f32(m, n)"),
    ("demo.argmax @", "m, n", "U(m, n) > U(m); i32(m)"),
];

pub fn random(rng: &mut Rng) -> Sketch {
    let (op, loops, operands) = pick(rng, OPS);
    let extents: Vec<_> = loops.split_terminator(',').map(|_| rng.i64(1..=4)).collect();
    let (narrow, wide) =
        pick(rng, &[("i8", "i32"), ("i32", "i32"), ("f16", "f32"), ("f32", "f32")]);
    let operand = |text: &'static str| {
        let (element, sizes) = text.split_at(text.find('(').unwrap_or(text.len()));
        let shape = (!sizes.is_empty()).then(|| {
            let map: AffineMap = format!("({loops}) -> {sizes}").parse().unwrap();
            map.results().iter().map(|size| size.evaluate(&extents, &[]).unwrap()).collect()
        });
        let element = match element {
            "T" => narrow,
            "U" => wide,
            fixed => fixed,
        };
        Operand { shape, element }
    };
    let (head, tail) = op.split_once('@').unwrap();
    Sketch {
        head: head.into(),
        tail: tail.into(),
        operands: operands.split([';', '>']).map(str::trim).map(operand).collect(),
        inputs: operands.split_once('>').unwrap().0.split(';').count(),
        loops: extents.len(),
        is_terse: !tail.is_empty() || head.starts_with("linalg.map"),
    }
}
