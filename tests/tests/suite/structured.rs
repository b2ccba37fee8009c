//! Structured ops from specs and from `#[structured_op]`, built through their generated builders.

use dialect_core::arith::ConstantOp;
use dialect_core::func::{FuncOp, ReturnOp};
use dialect_linalg::{BinaryFn, Conv1DNwcWcfOp, FillOp, Linalg};
use ods_ir::{Builder, Context, Result, Type};
use ods_macros::{dialect, structured_op};

#[dialect(requires(Linalg))]
struct Mixed;

/// Filters a signal, keeping every `hop`-th sample.
#[structured_op(dialect = Mixed, implements(Convolution))]
fn fir<T>(
    signal: In<T, SAMPLES>,
    taps: In<T, TAPS>,
    filtered: Out<T, FRAMES>,
    #[arg(default = [1])] hop: Numbers<HOP>,
) {
    filtered[f] += signal[f * HOP + t] * taps[t];
}

/// Lays a vector out in rows of four, and combines it with a scalar.
#[structured_op(dialect = Mixed)]
fn regroup<T: Integer>(
    flat: In<T, { 4 * affine!(N ceildiv 4) }>,
    other: Scalar<T>,
    r#in: Out<T, N>,
    #[arg(default = add)] fun: Function,
) {
    r#in[n] = fun(flat[n / 4 * 4 + n % 4], other);
}

/// A function that zeroes a tensor and convolves into it with this stride.
fn convolve(ctx: &mut Context, stride: i64) -> Result<FuncOp> {
    let types = ["tensor<1x9x3xi8>", "tensor<3x3x8xi8>", "tensor<1x4x8xi32>"]
        .map(|ty| ctx.parse_type(ty).unwrap());
    FuncOp::define(&mut Builder::new(ctx), "convolve", &types, &types[2..], |b, arguments| {
        let zero = ConstantOp::zero(b, Type::I32)?;
        let zeros = FillOp::build(b, zero, arguments[2])?.result(b);
        let conv = Conv1DNwcWcfOp::builder(arguments[0], arguments[1], zeros)
            .strides([stride])
            .build(b)?;
        assert_eq!((conv.k(b), conv.strides(b), conv.dilations(b)), (arguments[1], [stride], [1]));
        let result = conv.result(b);
        ReturnOp::build(b, &[result]).map(drop)
    })
}

#[test]
fn mlir_accepts_what_generated_builders_make() {
    let mut ctx = Context::new();
    let text = convolve(&mut ctx, 2).unwrap().display(&ctx).to_string();
    assert!(
        text.contains("linalg.fill ins(%c0_i32 : i32) outs(%arg2 : tensor<1x4x8xi32>)"),
        "{text}"
    );
    assert!(text.contains("strides = dense<2> : tensor<1xi64>"), "{text}");
    crate::assert_mlir_agrees(&text);
}

#[test]
fn a_builder_returns_an_error_in_place_of_an_invalid_op() {
    let error = convolve(&mut Context::new(), 3).unwrap_err().to_string();
    assert!(error.contains("'linalg.conv_1d_nwc_wcf' op") && error.contains("'I'"), "{error}");
}

#[test]
fn the_macro_and_short_yaml_declare_the_same_op() {
    let generalized = |dialect: &str| {
        let input = format!(
            "func.func @f(%s: memref<9xf32>, %t: memref<3xf32>, %o: memref<4xf32>) {{
              {dialect}.fir {{hop = dense<2> : tensor<1xi64>}} ins(%s, %t : memref<9xf32>, memref<3xf32>) outs(%o : memref<4xf32>)
              return
            }}"
        );
        crate::driver().dialect::<Mixed>().run(&["--linalg-generalize-named-ops"], &input).stdout
    };
    assert!(generalized("mixed").contains("(d0, d1) -> (d0 * 2 + d1)"));
    assert_eq!(generalized("mixed"), generalized("demo"));
}

#[test]
fn a_bound_is_enforced() {
    let mut ctx = Context::new();
    let mut build = |element: Type| {
        let vector = ctx.tensor_type(&[ods_ir::Dim::fixed(8)], element);
        let block = ctx.create_block(&[vector, element], ods_ir::Location::UNKNOWN);
        let &[flat, other] = block.arguments(&ctx) else { unreachable!() };
        let b = &mut Builder::at_end(&mut ctx, block);
        RegroupOp::builder(flat, other, flat).fun(BinaryFn::Mul).build(b).map(|op| op.fun(b))
    };
    assert_eq!(build(Type::I16).unwrap(), BinaryFn::Mul);
    let error = build(Type::F32).unwrap_err().to_string();
    assert!(error.contains("'flat'") && error.contains("integer"), "{error}");
}
