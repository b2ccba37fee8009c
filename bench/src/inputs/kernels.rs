//! IR in which every pass finds work, and programs for the evaluator.

use std::io::{Result, Write};

const PARAMETERS: &str = "%t: tensor<8x16xf32>, %u: tensor<16x16xf32>, %row: tensor<1x16xf32>, \
                          %m: memref<32x32xf32>, %bits: memref<i32>, %at: index";

/// Kernels in a function each.
pub fn many_functions(out: &mut dyn Write, count: usize) -> Result<()> {
    (0..count).try_for_each(|n| function(out, n, 1))
}

/// Kernels in one function.
pub fn one_function(out: &mut dyn Write, count: usize) -> Result<()> {
    function(out, 0, count)
}

fn function(out: &mut dyn Write, name: usize, kernels: usize) -> Result<()> {
    writeln!(out, "func.func @f{name}({PARAMETERS}) -> tensor<8x16xf32> {{")?;
    writeln!(out, "  %zero = arith.constant 0.0 : f32")?;
    let mut input = "%t".to_owned();
    for n in 0..kernels {
        kernel(out, n, &input)?;
        input = format!("%padded{n}");
    }
    writeln!(out, "  return {input} : tensor<8x16xf32>\n}}")
}

/// Ops on tensors and on buffers.
fn kernel(out: &mut dyn Write, n: usize, input: &str) -> Result<()> {
    let (tensor, row) = ("tensor<8x16xf32>", "tensor<1x16xf32>");
    let view = "memref<8x8xf32, strided<[32, 1], offset: ?>>";
    let same = "affine_map<(d0, d1) -> (d0, d1)>";
    let first_row = "affine_map<(d0, d1) -> (0, d1)>";
    writeln!(
        out,
        r#"  %empty{n} = tensor.empty() : {tensor}
  %filled{n} = linalg.fill ins(%zero : f32) outs(%empty{n} : {tensor}) -> {tensor}
  %product{n} = linalg.matmul ins({input}, %u : {tensor}, tensor<16x16xf32>) outs(%filled{n} : {tensor}) -> {tensor}
  %biased{n} = linalg.generic {{indexing_maps = [{first_row}, {same}], iterator_types = ["parallel", "parallel"]}} ins(%row : {row}) outs(%product{n} : {tensor}) {{
  ^bb0(%in: f32, %out: f32):
    %sum = arith.addf %in, %out : f32
    linalg.yield %sum : f32
  }} -> {tensor}
  %slice{n} = tensor.extract_slice %biased{n}[0, 0] [6, 16] [1, 1] : {tensor} to tensor<6x16xf32>
  %padded{n} = tensor.pad %slice{n} low[1, 0] high[1, 0] {{
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  }} : tensor<6x16xf32> to {tensor}
  %lhs{n} = memref.subview %m[0, %at] [8, 8] [1, 1] : memref<32x32xf32> to {view}
  %rhs{n} = memref.subview %m[8, %at] [8, 8] [1, 1] : memref<32x32xf32> to {view}
  %into{n} = memref.subview %m[16, %at] [8, 8] [1, 1] : memref<32x32xf32> to {view}
  linalg.matmul ins(%lhs{n}, %rhs{n} : {view}, {view}) outs(%into{n} : {view})
  linalg.copy ins(%into{n} : {view}) outs(%lhs{n} : {view})
  %word{n} = memref.load %bits[] : memref<i32>
  %zeros{n} = math.ctlz %word{n} : i32
  memref.store %zeros{n}, %bits[] : memref<i32>"#
    )
}

/// A product of matrices, the first of which has this many rows.
pub fn matmul(out: &mut dyn Write, rows: usize) -> Result<()> {
    let (tall, square) = (format!("tensor<{rows}x256xf32>"), "tensor<256x256xf32>");
    writeln!(
        out,
        "func.func @main() -> f32 {{
  %first = arith.constant 0 : index
  %lhs = arith.constant dense<1.5> : {tall}
  %rhs = arith.constant dense<0.5> : {square}
  %product = linalg.matmul ins(%lhs, %rhs : {tall}, {square}) outs(%lhs : {tall}) -> {tall}
  %corner = tensor.extract %product[%first, %first] : {tall}
  return %corner : f32
}}"
    )
}

/// A loop that fills a tensor of this size, an element at a time.
pub fn insertions(out: &mut dyn Write, count: usize) -> Result<()> {
    let tensor = format!("tensor<{count}xindex>");
    writeln!(
        out,
        "func.func @main() -> index {{
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %end = arith.constant {count} : index
  %empty = tensor.empty() : {tensor}
  %full = scf.for %i = %zero to %end step %one iter_args(%partial = %empty) -> {tensor} {{
    %next = tensor.insert %i into %partial[%i] : {tensor}
    scf.yield %next : {tensor}
  }}
  %second = tensor.extract %full[%one] : {tensor}
  return %second : index
}}"
    )
}
