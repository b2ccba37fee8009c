//! Recognizing contractions, convolutions and fills.

use dialect_linalg::{Contraction, Convolution, Family, Fill, Window};

use super::{generic, structured};

const SUM_OF_PRODUCTS: &str =
    "%p = arith.mulf %x1, %x0 : f32  %s = arith.addf %p, %x2 : f32  linalg.yield %s : f32";

#[test]
fn a_generic_op_is_a_contraction_if_it_sums_products() {
    let operands = [("4x2x", "i, j"), ("4x3x", "i, k"), ("2x3x", "j, k")];
    let loops = ["reduction", "parallel", "parallel"];
    let (ctx, op) = generic(&operands, &loops, SUM_OF_PRODUCTS);
    assert_eq!(op.families(&ctx), []);
    assert_eq!(
        Contraction::of(&ctx, &op).unwrap(),
        Contraction { batch: vec![], rows: vec![1], columns: vec![2], contracted: vec![0] }
    );
    assert!(Convolution::of(&ctx, &op).unwrap_err().message().contains("is a window"));

    let (ctx, op) = generic(&operands, &loops, &SUM_OF_PRODUCTS.replace("addf", "maximumf"));
    assert!(Contraction::of(&ctx, &op).unwrap_err().message().contains("must add the product"));
}

#[test]
fn a_generic_op_is_a_convolution_if_a_window_slides() {
    let operands = [("9x", "j + i * 2"), ("3x", "j"), ("4x", "i")];
    let (ctx, op) = generic(&operands, &["parallel", "reduction"], SUM_OF_PRODUCTS);
    let windows = vec![Window { output: 0, stride: 2, filter: 1, dilation: 1 }];
    assert_eq!(Convolution::of(&ctx, &op).unwrap(), Convolution { windows, ..Default::default() });
    assert!(Contraction::of(&ctx, &op).unwrap_err().message().contains("a different loop, alone"));
}

#[test]
fn the_loops_of_a_grouped_convolution_have_roles() {
    let ty = "memref<?x?x?x?x?xf32>";
    let (ctx, op) = structured(
        &format!("%a: {ty}"),
        &format!("linalg.conv_2d_ngchw_gfchw ins(%a, %a : {ty}, {ty}) outs(%a : {ty})"),
    );
    assert_eq!(op.families(&ctx), [Family::Convolution]);
    let window = |output, filter| Window { output, stride: 1, filter, dilation: 1 };
    let roles = Convolution {
        batch: vec![0],
        depth: vec![1],
        output_channels: vec![2],
        input_channels: vec![5],
        windows: vec![window(3, 6), window(4, 7)],
    };
    assert_eq!(Convolution::of(&ctx, &op).unwrap(), roles);
}

#[test]
fn a_fill_stores_a_scalar() {
    let (ctx, op) =
        structured("%x: i8, %o: memref<4xi8>", "linalg.fill ins(%x : i8) outs(%o : memref<4xi8>)");
    let (value, output) = (op.inputs(&ctx)[0], op.outputs(&ctx)[0]);
    assert_eq!(Fill::of(&ctx, &op).unwrap(), Fill { value, output });

    let (ctx, copy) = generic(&[("4x", "i"), ("4x", "i")], &["parallel"], "linalg.yield %x0 : f32");
    assert!(Fill::of(&ctx, &copy).unwrap_err().message().contains("must be a scalar"));
}
