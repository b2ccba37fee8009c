//! Every spec that passes the checks compiles without a warning, and its outputs agree.
//!
//! `ODS_SEED` chooses the random specs.

#![deny(warnings)]

use dialect_linalg as renamed;
use ods_codegen::structured::emit::{self, Target};
use ods_codegen::structured::model::StructuredOp;
use ods_generated_tests as awkward;
use ods_ir::{Builder, Context, Type};
use ods_opt::Driver;
use ods_tests::mlir;
use ods_yaml_gen::Spec;

mod awkward_decl {
    dialect_linalg::include_ops!("awkward_decl");

    impl Option {
        fn verify(self, _: &ods_ir::Context) -> ods_ir::Result {
            ods_ir::Result::Ok(())
        }
    }
}

mod random {
    #[ods_macros::dialect(name = "random", requires(dialect_linalg::Linalg))]
    pub struct Number;

    dialect_linalg::include_ops!("random");
}

mod random_decl {
    #[ods_macros::dialect(name = "random", requires(dialect_linalg::Linalg))]
    pub struct Number;

    dialect_linalg::include_ops!("random_decl");
}

fn awkward_spec() -> Spec {
    Spec::load(&["specs/awkward.yaml", "specs/awkward.tc"]).unwrap()
}

fn random_spec() -> Spec {
    Spec::load(&[concat!(env!("OUT_DIR"), "/random.yaml")]).unwrap()
}

/// The use in IR that the op's reference shows.
fn sample(op: &StructuredOp, dialect: &str) -> String {
    let page = emit::markdown(std::slice::from_ref(op), &Target::new(dialect, None, None).unwrap());
    page.rsplit("```mlir\n").next().unwrap().split("```").next().unwrap().to_owned()
}

/// Runs each op's sample through both drivers, and returns how many are well typed.
fn compare(spec: &Spec, dialect: &str, drivers: [Driver; 2]) -> usize {
    let mut generalized = Vec::new();
    for op in spec.ops() {
        let input = sample(op, dialect);
        for flag in ["--mlir-print-op-generic", "--linalg-generalize-named-ops"] {
            let [first, second] = drivers.each_ref().map(|driver| driver.run(&[flag], &input));
            assert_eq!(
                (first.status, &first.stdout),
                (second.status, &second.stdout),
                "{input}{}",
                second.stderr
            );
            generalized
                .extend((first.status == 0 && flag.contains("linalg")).then_some(first.stdout));
        }
    }
    if let Some(outcome) = mlir::opt(&["--split-input-file"], &generalized.join("// -----\n")) {
        assert_eq!(outcome.status, 0, "{}", outcome.stderr);
    }
    generalized.len()
}

#[test]
fn macro_source_declares_the_same_ops() {
    let (driver, spec) = (|| Driver::new("test"), awkward_spec());
    let drivers = [
        driver().dialect::<awkward::DialectAwkward>(),
        driver().dialect::<awkward_decl::DialectAwkward>(),
    ];
    assert_eq!(compare(&spec, "awkward", drivers), spec.ops().len());

    let drivers = [driver().dialect::<random::Number>(), driver().dialect::<random_decl::Number>()];
    let well_typed = compare(&random_spec(), "random", drivers);
    assert!(well_typed >= 20, "only {well_typed} samples are well typed");
}

#[test]
fn accessors_keep_awkward_names_apart() {
    let mut ctx = Context::new();
    let text = sample(&awkward_spec().ops()[0], "awkward");
    dialect_core::load(&mut ctx);
    let module = ctx.load::<awkward::DialectAwkward>().parse("sample.mlir", &text).unwrap();
    let function = module.body(&ctx).ops(&ctx).next().unwrap();
    let body = function.regions(&ctx)[0].entry(&ctx).unwrap();
    let op = body.ops(&ctx).next().unwrap().cast::<awkward::Result>(&ctx).unwrap();
    let named = [
        op.self_(&ctx),
        op.self_2(&ctx),
        op.fn_(&ctx),
        op.b(&ctx),
        op.b_(&ctx),
        op.n(&ctx),
        op.result_(&ctx),
    ];
    assert_eq!(named, op.operands(&ctx));
    assert_eq!((op.build_(&ctx), op.builder_(&ctx)), ([0], dialect_linalg::BinaryFn::Add));
}

#[test]
fn builders_take_required_attributes_and_run_the_hook() {
    let mut ctx = Context::new();
    let vector = ctx.parse_type("tensor<?xf32>").unwrap();
    let weights = ctx.parse_attr("[0.5 : f32]").unwrap();
    let block = ctx.create_block(&[vector, vector, Type::F32], ods_ir::Location::UNKNOWN);
    let &[x, y, _] = block.arguments(&ctx) else { unreachable!() };
    let b = &mut Builder::at_end(&mut ctx, block);

    let op =
        awkward::U8::builder(x, x, y, 2, [1, 2, 3, 4, 5, 6], weights).box_(7).build(b).unwrap();
    assert_eq!((op.move_(b), op.where_(b)[5], op.ref_(b), op.mut_(b)), (2, 6, Some(weights), None));
    assert_eq!(op.box_(b).unwrap().display(b).to_string(), "7 : i32");

    awkward::Option::build(b, x, y).unwrap();
    let error = awkward::Option::build(b, x, x).unwrap_err().to_string();
    assert!(error.contains("'awkward.nested.name' op cannot work in place"), "{error}");
}

#[test]
fn mlir_generator_accepts_opdsl_output() {
    let families =
        std::fs::read_dir("../../dialect-linalg/ops").unwrap().map(|file| file.unwrap().path());
    let linalg = Spec::load(&families.collect::<Vec<_>>()).unwrap();
    let specs = [linalg, awkward_spec(), random_spec()];
    let documents = specs
        .iter()
        .flat_map(Spec::ops)
        .filter_map(|op| emit::opdsl(std::slice::from_ref(op)).ok());
    let yaml: String = documents.collect();
    let read_back = Spec::parse("opdsl.yaml", &yaml).unwrap();
    assert!(read_back.ops().len() > 81);
    let target = Target::new("linalg", None, None).unwrap();
    let again = Spec::parse("again.yaml", &read_back.to_opdsl().unwrap()).unwrap();
    assert_eq!(emit::rust(again.ops(), &target), emit::rust(read_back.ops(), &target));

    let Some(outcome) =
        mlir::tool("mlir-linalg-ods-yaml-gen-22", &["-", "--o-ods-decl=-", "--o-impl=-"], &yaml)
    else {
        return;
    };
    assert_eq!((outcome.status, &*outcome.stderr), (0, ""));
    for op in read_back.ops() {
        assert!(
            outcome.stdout.contains(&format!("void {}::regionBuilder(", op.struct_name)),
            "{}",
            op.name
        );
    }
}
