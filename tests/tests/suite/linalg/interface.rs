//! The queries of the structured-op and destination-style interfaces.

use dialect_linalg::IteratorType::{Parallel, Reduction};
use dialect_linalg::transform::generalize;
use dialect_linalg::{Axis, DestinationStyle, Linalg, Structure, Structured};
use ods_ir::{Context, Dim, Effect};

use super::{generic, structured};

fn matmul() -> (Context, Structured) {
    structured(
        "%a: tensor<?x3xi8>, %b: tensor<3x?xi8>, %c: tensor<2x?xi32>",
        "%0 = linalg.matmul ins(%a, %b : tensor<?x3xi8>, tensor<3x?xi8>)
                outs(%c : tensor<2x?xi32>) -> tensor<2x?xi32>",
    )
}

fn maps(op: &Structured) -> Vec<String> {
    op.indexing_maps().iter().map(ToString::to_string).collect()
}

#[test]
fn a_named_op_shows_its_operands_loops_and_body() {
    let (ctx, op) = matmul();
    assert_eq!((op.inputs(&ctx), op.outputs(&ctx)), op.operands(&ctx).split_at(2));
    assert_eq!(DestinationStyle::outputs(&ctx, *op), op.outputs(&ctx));
    assert_eq!(maps(&op), ["d0, d2", "d2, d1", "d0, d1"].map(|x| format!("(d0, d1, d2) -> ({x})")));
    assert_eq!(op.iterator_types(), [Parallel, Parallel, Reduction]);
    assert!(op.has_tensor_semantics(&ctx) && !op.has_buffer_semantics(&ctx));

    let body: Vec<_> = op.body(&ctx).ops(&ctx).collect();
    let names: Vec<_> = body.iter().map(|inner| inner.name(&ctx)).collect();
    assert_eq!(names, ["arith.extsi", "arith.extsi", "arith.muli", "arith.addi", "linalg.yield"]);
    assert_eq!(op.yielded(&ctx), body[3].results(&ctx));
    assert!(op.body_uses(&ctx, 2) && !op.uses_index(&ctx));
}

#[test]
fn an_extent_comes_from_a_static_dimension_if_there_is_one() {
    let (ctx, op) = matmul();
    assert_eq!(op.static_loop_ranges(&ctx)[..], [Dim::fixed(2), Dim::DYNAMIC, Dim::fixed(3)]);
    let sources = [(2, 0), (1, 1), (0, 1)].map(|(operand, dimension)| Axis { operand, dimension });
    assert_eq!(op.extent_sources(&ctx)[..], sources);
}

#[test]
fn attributes_are_bound_in_the_maps() {
    let (ctx, op) = structured(
        "%i: memref<1x9x2xf32>, %k: memref<2xf32>, %o: memref<1x3x2xf32>",
        "linalg.pooling_nwc_max {strides = dense<2> : tensor<1xi64>, dilations = dense<3> : tensor<1xi64>}
           ins(%i, %k : memref<1x9x2xf32>, memref<2xf32>) outs(%o : memref<1x3x2xf32>)",
    );
    assert_eq!(maps(&op)[0], "(d0, d1, d2, d3) -> (d0, d1 * 2 + d3 * 3, d2)");
    assert!(op.has_buffer_semantics(&ctx) && !op.has_tensor_semantics(&ctx));

    // The window only gives a size, so it is not read.
    let mut effects = Vec::new();
    op.effects(&ctx, &mut |effect, value| effects.push((effect, value.unwrap())));
    let &[image, _, output] = op.operands(&ctx) else { panic!("it has three operands") };
    assert_eq!(effects, [(Effect::Read, image), (Effect::Read, output), (Effect::Write, output)]);
}

#[test]
fn a_body_may_read_counters_and_ignore_operands() {
    let body = "%j = linalg.index 1 : index  linalg.yield %x0 : f32";
    let (ctx, op) = generic(&[("", ""), ("2x3x", "i, j")], &["parallel"; 2], body);
    assert_eq!(op.index_ops(&ctx).map(|index| index.dim(&ctx)).collect::<Vec<_>>(), [1]);
    assert!(op.uses_index(&ctx) && op.body_uses(&ctx, 0) && !op.body_uses(&ctx, 1));
    assert_eq!(op.library_call_name(&ctx), None);
}

#[test]
fn library_calls_are_named_after_the_types() {
    let (ctx, op) = structured(
        "%x: f32, %o: memref<4x?xf32, 1>",
        "linalg.fill ins(%x : f32) outs(%o : memref<4x?xf32, 1>)",
    );
    assert_eq!(op.library_call_name(&ctx).unwrap(), "linalg_fill_f32_view4xsxf32as1");
}

#[test]
fn generalizing_keeps_the_nest_and_the_body() {
    let (mut ctx, op) = matmul();
    let (body, function) = (op.body(&ctx), op.parent(&ctx).unwrap());
    let generic = generalize(&mut ctx, *op).unwrap();
    function.verify(&ctx).unwrap();
    let generic = Structured::of(&ctx, *generic).unwrap();
    assert_eq!((maps(&generic), generic.iterator_types()), (maps(&op), op.iterator_types()));
    assert_eq!(generic.body(&ctx), body);

    assert!(Structured::of(&ctx, function).is_none());
    let error = generalize(&mut ctx, function).unwrap_err();
    assert_eq!(error.message(), "'func.func' op is not a structured op");
}

#[test]
fn the_dialect_has_all_of_mlirs_ops_and_the_file_tests_have_each() {
    let mut ctx = Context::new();
    let mut defs = ctx.load::<Linalg>().op_defs();
    defs.retain(|def| def.dialect.name == "linalg");
    assert_eq!(defs.len(), 99);

    let text = |folder: &str| -> String {
        let entries = std::fs::read_dir(format!("files/linalg/{folder}")).unwrap();
        entries.filter_map(|entry| std::fs::read_to_string(entry.unwrap().path()).ok()).collect()
    };
    let (read, generalized) = (text(".") + &text("named"), text("generalize"));
    for def in defs {
        let has = |text: &str| text.split_whitespace().any(|word| word == def.to_string());
        let is_structured = def
            .interfaces
            .iter()
            .any(|found| (found.table as &dyn std::any::Any).is::<Structure>());
        assert!(has(&read), "no file test has {def}");
        assert!(!is_structured || has(&generalized), "no file test generalizes {def}");
    }
}
