//! Building linalg ops, with and without closures.

use dialect_core::arith::{AddFOp, ConstantOp, MaximumFOp};
use dialect_core::func::{FuncOp, ReturnOp};
use dialect_core::tensor::EmptyOp;
use dialect_linalg::IteratorType::Parallel;
use dialect_linalg::ods_affine::AffineMap;
use dialect_linalg::*;
use ods_ir::{Builder, Context, Result, Type, Value};

use crate::{assert_mlir_agrees, opt};

/// Builds a function of a `tensor<4x6xf32>` and a `tensor<6x4xf32>`, checks that MLIR prints it as
/// we do, and gives its text.
fn function(body: impl FnOnce(&mut Builder<'_>, Value, Value) -> Result) -> String {
    let mut ctx = Context::new();
    let inputs = ["tensor<4x6xf32>", "tensor<6x4xf32>"].map(|ty| ctx.parse_type(ty).unwrap());
    let module = ods_ir::ModuleOp::build(&mut Builder::new(&mut ctx), |b| {
        let function = FuncOp::define(b, "f", &inputs, &[], |b, arguments| {
            body(b, arguments[0], arguments[1])?;
            ReturnOp::build(b, &[]).map(drop)
        });
        function.map(drop)
    });
    let module = module.unwrap();
    module.verify(&ctx).unwrap();
    let built = module.display(&ctx).to_string();
    let text = opt(&[], &built);
    assert_eq!(text.trim_end(), built.trim_end());
    assert_mlir_agrees(&built);
    text
}

#[track_caller]
fn assert_has(text: &str, pieces: &[&str]) {
    for piece in pieces {
        assert!(text.contains(piece), "no `{piece}` in\n{text}");
    }
}

fn empty(b: &mut Builder<'_>, sizes: &[i64]) -> Result<Value> {
    let sizes: Vec<_> = sizes.iter().map(|&size| size.into()).collect();
    Ok(EmptyOp::of_sizes(b, &sizes, Type::F32)?.result(b))
}

fn yield_sum(b: &mut Builder<'_>, x: Value, y: Value) -> Result {
    let sum = AddFOp::build(b, x, y)?.result(b);
    YieldOp::build(b, &[sum]).map(drop)
}

#[test]
fn generated_builders_make_a_layer() {
    let text = function(|b, x, weights| {
        let (zero, square) = (ConstantOp::zero(b, Type::F32)?, empty(b, &[4, 4])?);
        let zeros = FillOp::build(b, zero, square)?.result(b);
        let product = MatmulOp::build(b, x, weights, zeros)?.result(b);
        let maps = [[2, 0], [2, 1], [0, 1]].map(|loops| AffineMap::from_dims(3, loops));
        let gram = MatmulOp::builder(weights, weights, product).indexing_maps(maps.clone());
        let sum = gram.cast(TypeFn::CastUnsigned).build(b)?.result(b);
        let rectified = MaxOp::build(b, sum, zero, square)?.result(b);
        let contracted = ContractOp::build(b, &[weights, weights], &[rectified], &maps)?.result(b);
        ElementwiseOp::apply(b, ElementwiseKind::Tanh, &[contracted], square).map(drop)
    });
    assert_has(
        &text,
        &[
            "%1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<4x4xf32>) -> tensor<4x4xf32>",
            "%2 = linalg.matmul ins(%arg0, %arg1 : ",
            "linalg.matmul indexing_maps = [#map, #map1, #map2] {cast = #linalg.type_fn<cast_unsigned>}",
            "linalg.max ins(%3, %cst : ",
            "linalg.contract indexing_maps = [#map, #map1, #map2] ins(",
            "linalg.elementwise kind=#linalg.elementwise_kind<tanh> ins(%5 : ",
        ],
    );
}

#[test]
fn closures_get_an_element_of_each_operand() {
    let text = function(|b, x, y| {
        let maps = [[1, 0], [0, 1]].map(|loops| AffineMap::from_dims(2, loops));
        GenericOp::builder(&[y], &[x], &maps, &[Parallel; 2], |b, elements| {
            IndexOp::build(b, 1)?;
            let greater = MaximumFOp::build(b, elements[0], elements[1])?.result(b);
            YieldOp::build(b, &[greater]).map(drop)
        })
        .library_call("greater")
        .build(b)?;
        MapOp::build(b, &[x, x], x, |b, elements| yield_sum(b, elements[0], elements[1]))?;
        let row = empty(b, &[6])?;
        ReduceOp::build(b, &[x], &[row], &[0], |b, pair| yield_sum(b, pair[1], pair[0])).map(drop)
    });
    assert_has(
        &text,
        &[
            "library_call = \"greater\"} ins(%arg1 : tensor<6x4xf32>) outs(%arg0 : ",
            "arith.maximumf %in, %out : f32",
            "%mapped = linalg.map { arith.addf } ins(%arg0, %arg0 : ",
            "%reduced = linalg.reduce { arith.addf } ins(%arg0 : ",
        ],
    );
}

#[test]
fn the_other_ops_infer_their_results() {
    let text = function(|b, x, y| {
        TransposeOp::build(b, x, y, &[1, 0])?;
        let [stack, tiles] = [empty(b, &[4, 2, 6])?, empty(b, &[4, 2, 3])?];
        BroadcastOp::build(b, x, stack, &[1])?;
        SoftmaxOp::build(b, x, x, 1)?;
        let packed = PackOp::build(b, x, tiles, &[1], &[], &[3])?.result(b);
        UnpackOp::build(b, packed, x, &[1], &[], &[3])?;
        let [filter, transformed] = [empty(b, &[2, 3, 3, 5])?, empty(b, &[6, 6, 5, 2])?];
        WinogradFilterTransformOp::build(b, filter, transformed, WinogradFmr::M4R3).map(drop)
    });
    assert_has(
        &text,
        &["%transposed = ", "%broadcasted = ", "%2 = linalg.softmax", "linalg.unpack %pack "],
    );
}

#[test]
fn an_invalid_op_is_an_error_and_leaves_nothing() {
    let text = function(|b, x, y| {
        let wrong_size = MatmulOp::build(b, x, x, x).unwrap_err();
        assert_has(wrong_size.message(), &["'linalg.matmul' op dimension 0 (K) of input 'B'"]);
        let wrong_type = DivUnsignedOp::build(b, x, x, x).unwrap_err();
        assert_has(wrong_type.message(), &["cannot apply 'div_unsigned' to f32"]);
        let no_value = MapOp::build(b, &[y], y, |b, _| YieldOp::build(b, &[]).map(drop));
        assert_has(no_value.unwrap_err().message(), &["its body gives 0 values"]);
        let no_loop = MapOp::build(b, &[y], y, |b, _| IndexOp::build(b, 2).map(drop));
        assert_has(no_loop.unwrap_err().message(), &["'linalg.index' op reads loop 2"]);
        Ok(())
    });
    assert!(!text.contains("linalg"), "{text}");
}

#[test]
fn a_constant_is_the_number_given_or_an_error() {
    let text = function(|b, x, _| {
        ConstantOp::float(b, Type::F16, f64::NEG_INFINITY)?;
        ConstantOp::float(b, x.ty(b), 0.5)?;
        ConstantOp::integer(b, Type::I8, 255)?;
        ConstantOp::integer(b, Type::I8, -128)?;
        ConstantOp::integer(b, Type::I64, i64::MIN)?;
        for (refused, message) in [
            (ConstantOp::integer(b, Type::I8, 256), "'i8' has no value 256"),
            (ConstantOp::integer(b, Type::I8, -129), "'i8' has no value -129"),
            (ConstantOp::integer(b, Type::F32, 1), "cannot make an integer of type f32"),
            (ConstantOp::float(b, Type::I32, 1.0), "cannot make a float of type i32"),
        ] {
            assert_eq!(refused.unwrap_err().message(), message);
        }
        Ok(())
    });
    assert_has(&text, &["0xFC00 : f16", "dense<5.000000e-01> : tensor<4x6xf32>", "-1 : i8"]);
}
