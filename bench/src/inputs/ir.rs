//! IR that both `ods-opt` and `mlir-opt` read.

use std::io::{Result, Write};

use fastrand::Rng;

/// Functions of ten tensor ops each, as a network's layers have, with varied sizes and types.
pub fn layers(out: &mut dyn Write, count: usize) -> Result<()> {
    let mut rng = Rng::with_seed(1);
    for layer in 0..count {
        let [rows, depth, columns] = [(); 3].map(|()| 4 * rng.u32(1..64));
        let float = ["f16", "f32", "f64"][rng.usize(..3)];
        let side = rng.u32(8..64);
        let tensor = |sizes: &[u32]| {
            let sizes: String = sizes.iter().map(|size| format!("{size}x")).collect();
            format!("tensor<{sizes}{float}>")
        };
        let [lhs, rhs, product] =
            [[rows, depth], [depth, columns], [rows, columns]].map(|sizes| tensor(&sizes));
        let image = tensor(&[1, side + 2, side + 2, depth]);
        let filter = tensor(&[3, 3, depth, columns]);
        let features = tensor(&[1, side, side, columns]);
        let (same, ones) = ("affine_map<(d0, d1) -> (d0, d1)>", "dense<1> : tensor<2xi64>");
        writeln!(
            out,
            r#"func.func @f{layer}(%l: {lhs}, %r: {rhs}, %i: {image}, %w: {filter}) -> ({product}, {features}) {{
  %z = arith.constant 0.0 : {float}
  %0 = tensor.empty() : {product}
  %1 = linalg.fill ins(%z : {float}) outs(%0 : {product}) -> {product}
  %2 = linalg.matmul ins(%l, %r : {lhs}, {rhs}) outs(%1 : {product}) -> {product}
  %3 = linalg.add ins(%2, %2 : {product}, {product}) outs(%0 : {product}) -> {product}
  %4 = linalg.generic {{indexing_maps = [{same}, {same}], iterator_types = ["parallel", "parallel"]}} ins(%3 : {product}) outs(%0 : {product}) {{
  ^bb0(%in: {float}, %out: {float}):
    %m = arith.maximumf %in, %z : {float}
    linalg.yield %m : {float}
  }} -> {product}
  %5 = tensor.empty() : {features}
  %6 = linalg.fill ins(%z : {float}) outs(%5 : {features}) -> {features}
  %7 = linalg.conv_2d_nhwc_hwcf {{dilations = {ones}, strides = {ones}}} ins(%i, %w : {image}, {filter}) outs(%6 : {features}) -> {features}
  return %4, %7 : {product}, {features}
}}"#
        )?;
    }
    Ok(())
}

/// One function that is a chain of additions, each of which also uses the argument.
pub fn flat(out: &mut dyn Write, count: usize) -> Result<()> {
    chain(out, count)?;
    writeln!(out, "  return %v{count} : i32\n}}")
}

/// That function without its end.
pub(super) fn chain(out: &mut dyn Write, count: usize) -> Result<()> {
    writeln!(out, "func.func @main(%v0: i32) -> i32 {{")?;
    (0..count).try_for_each(|n| writeln!(out, "  %v{} = arith.addi %v{n}, %v0 : i32", n + 1))
}
