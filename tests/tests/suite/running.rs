//! The evaluator as a library, and against MLIR's runner.

use std::fs;
use std::path::Path;

use dialect_core::arith::{AddIOp, ConstantOp};
use dialect_core::{memref, scf};
use ods_eval::{Datum, Evaluate, Evaluator, Machine, check_example, is_close, literal};
use ods_ir::constraint::AnyType;
use ods_ir::{Builder, Context, Op, OpHandle, Result, Type};
use ods_macros::{dialect, op};
use ods_tests::run_main;

#[dialect(name = "again")]
struct Again;

/// Applies its region twice.
#[op(dialect = Again, name = "twice", implements(Evaluate), traits(SameOperandsAndResultType))]
struct TwiceOp {
    start: Operand<AnyType>,
    result: OpResult<AnyType>,
    body: Region,
}

/// Ends that region.
#[op(dialect = Again, name = "yield", traits(Terminator))]
struct YieldOp {
    value: Operand<AnyType>,
}

impl Evaluate for TwiceOp {
    fn evaluate(self, ctx: &Context, machine: &mut Machine<'_>) -> Result<Vec<Datum>> {
        let once = machine.run_region(self.body(ctx), vec![machine.get(self.start(ctx))])?;
        machine.run_region(self.body(ctx), once)
    }
}

fn context() -> Context {
    crate::driver().dialect::<Again>().context()
}

fn parse(text: &str) -> (Context, Op) {
    let mut ctx = context();
    let module = *ctx.parse("test.mlir", text).unwrap();
    (ctx, module)
}

#[test]
fn programs_print_what_mlirs_runner_prints() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("files/run/printed");
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    for path in paths.filter(|path| path.extension().is_some_and(|ending| ending == "mlir")) {
        for part in fs::read_to_string(&path).unwrap().split("// -----") {
            let Some(theirs) = run_main(part) else { return };
            assert_eq!(crate::opt(&["--run=main"], part), theirs, "{}", path.display());
        }
    }
}

#[test]
fn a_users_op_runs_its_region() {
    let (mut ctx, module) = parse(
        r#"func.func @f(%x: i8) -> i8 {
          %y = "again.twice"(%x) ({
          ^bb0(%a: i8):
            %b = arith.muli %a, %x : i8
            "again.yield"(%b) : (i8) -> ()
          }) : (i8) -> i8
          return %y : i8
        }"#,
    );
    let x = ctx.parse_attr("3 : i8").unwrap();
    let outcome = Evaluator::new(&ctx).run(module, "f", &[x]).unwrap();
    assert_eq!(literal(&ctx, outcome.results[0]), "27 : i8");
}

/// Updates a tensor of 40,000 bytes many times, by way of a new small one each time.
const UPDATES: &str = "func.func @f() -> i32 {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %end = arith.constant 1000 : index
      %one = arith.constant 1 : i32
      %zeros = tensor.empty() : tensor<10000xi32>
      %sums = scf.for %i = %c0 to %end step %c1 iter_args(%t = %zeros) -> tensor<10000xi32> {
        %part = tensor.extract_slice %t[%i] [500] [1] : tensor<10000xi32> to tensor<500xi32>
        %ones = tensor.splat %one : tensor<500xi32>
        %more = linalg.add ins(%part, %ones : tensor<500xi32>, tensor<500xi32>)
          outs(%part : tensor<500xi32>) -> tensor<500xi32>
        %next = tensor.insert_slice %more into %t[%i] [500] [1] : tensor<500xi32> into tensor<10000xi32>
        scf.yield %next : tensor<10000xi32>
      }
      %sum = tensor.extract %sums[%end] : tensor<10000xi32>
      return %sum : i32
    }";

#[test]
fn a_tensor_is_updated_in_place_and_dead_ones_are_reclaimed() {
    let (ctx, module) = parse(UPDATES);
    let outcome = Evaluator::new(&ctx).set_memory_limit(50_000).run(module, "f", &[]).unwrap();
    assert_eq!(literal(&ctx, outcome.results[0]), "499 : i32");
    let error = Evaluator::new(&ctx).set_memory_limit(40_000).run(module, "f", &[]).unwrap_err();
    assert!(error.message().contains("past the limit of 40000"), "{error}");
}

#[test]
fn progress_is_that_of_the_outermost_loop() {
    let ((ctx, module), mut reports) = (parse(UPDATES), Vec::new());
    Evaluator::new(&ctx)
        .on_progress(|progress| reports.push(progress))
        .run(module, "f", &[])
        .unwrap();
    let [report] = reports[..] else { panic!("{reports:?}") };
    assert!(report.op.is::<scf::ForOp>(&ctx));
    assert!(report.fraction.is_some_and(|done| (0.5..0.55).contains(&done)), "{report:?}");
}

#[test]
fn a_value_needs_no_function_but_must_stand_alone() -> Result {
    let (ctx, module) = parse(UPDATES);
    let sum = module.find_all::<dialect_core::tensor::ExtractOp>(&ctx)[0].result(&ctx);
    assert_eq!(literal(&ctx, Evaluator::new(&ctx).value_of(sum)?), "499 : i32");
    let part = module.find_all::<dialect_core::tensor::ExtractSliceOp>(&ctx)[0].result(&ctx);
    let error = Evaluator::new(&ctx).value_of(part).unwrap_err();
    assert!(error.message().contains("depends on a block's argument"), "{error}");

    let mut ctx = context();
    let b = &mut Builder::new(&mut ctx);
    let mut doubled = ConstantOp::literal(b, "1 : i64")?;
    for _ in 0..62 {
        doubled = AddIOp::build(b, doubled, doubled)?.result(b);
    }
    assert_eq!(Evaluator::new(b).value_of(doubled)?, b.integer_attr(Type::I64, 1 << 62));
    let buffer = memref::AllocOp::of_sizes(b, &[], Type::I64)?.memref(b);
    let error = Evaluator::new(b).value_of(buffer).unwrap_err();
    assert!(error.message().contains("what a memref holds"), "{error}");
    Ok(())
}

#[test]
fn a_loop_counter_has_no_value_of_its_own() -> Result {
    let mut ctx = context();
    let b = &mut Builder::new(&mut ctx);
    let counter = dialect_linalg::IndexOp::build(b, 0)?.result(b);
    let error = Evaluator::new(b).value_of(counter).unwrap_err();
    assert!(error.message().contains("only while the op around it runs"), "{error}");
    Ok(())
}

#[test]
fn an_empty_array_is_saved_whatever_its_other_sizes() -> Result {
    let mut ctx = context();
    let (empty, mut file) =
        (ctx.parse_attr("dense<> : tensor<4611686018427387904x4x0xi8>")?, Vec::new());
    ods_eval::npy::write(&ctx, empty, &mut file).unwrap();
    assert_eq!(file.len(), 128);
    Ok(())
}

#[test]
fn closeness_allows_for_rounding_alone() {
    let mut ctx = context();
    for (a, b, expected) in [
        ("1.0 : f32", "1.000001 : f32", true),
        ("1.0 : f32", "1.0001 : f32", false),
        ("1.0 : f32", "1.0 : f64", false),
        ("1.0 : bf16", "1.008 : bf16", true),
        ("1000000 : i32", "1000001 : i32", false),
        ("0x7FC00000 : f32", "0xFFC00001 : f32", true),
        ("0x7FC00000 : f32", "0.0 : f32", false),
        ("0x7F800000 : f32", "3.0e38 : f32", false),
        ("dense<1.0> : tensor<2xf32>", "dense<[1.0, 2.0]> : tensor<2xf32>", false),
        ("dense<1.0> : tensor<0xf32>", "dense<> : tensor<0xf32>", true),
        ("dense<1> : tensor<0xi8>", "dense<> : tensor<0xi8>", true),
    ] {
        let [x, y] = [a, b].map(|text| ctx.parse_attr(text).unwrap());
        assert_eq!([is_close(&ctx, x, y), is_close(&ctx, y, x)], [expected; 2], "{a} and {b}");
    }
}

#[test]
#[should_panic = "computed: dense<[4, 6]> : tensor<2xi8>\n  expected: dense<[4, 7]> : tensor<2xi8>"]
fn a_wrong_example_shows_both_values() {
    let operands =
        ["dense<[1, 2]> : tensor<2xi8>", "dense<[3, 4]> : tensor<2xi8>", "dense<0> : tensor<2xi8>"];
    check_example(dialect_linalg::AddOp::def(), "", &operands, &["dense<[4, 7]> : tensor<2xi8>"]);
}
