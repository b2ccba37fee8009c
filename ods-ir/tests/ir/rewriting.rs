//! The pattern driver and passes.

use ods_ir::{Builder, CSE, Patterns, Result, UnrealizedConversionCastOp as CastOp, canonicalize};

use crate::parse;

const CHAIN: &str = r#"%0 = "t.source"() : () -> i32
    %1 = unrealized_conversion_cast %0 : i32 to i64
    %2 = unrealized_conversion_cast %1 : i64 to f32"#;

#[test]
fn a_dead_chain_goes_but_an_unknown_op_stays() {
    let (mut ctx, module) = parse(CHAIN);
    assert!(canonicalize(&mut ctx, *module).unwrap());
    assert_eq!(module.display(&ctx).to_string(), "module {\n  %0 = \"t.source\"() : () -> i32\n}");
    assert!(!canonicalize(&mut ctx, *module).unwrap());
}

#[test]
fn patterns_that_never_settle_are_an_error() {
    fn rebuild(b: &mut Builder, cast: CastOp) -> Result<bool> {
        let (types, inputs) = (b.types_of(cast.results(b)), cast.operands(b).to_vec());
        let again = CastOp::build(b, &types, &inputs)?;
        b.replace_with_op(*cast, *again).map(|()| true)
    }
    let (mut ctx, module) = parse(&format!("{CHAIN}\n\"t.sink\"(%2) : (f32) -> ()"));
    let error = Patterns::new().add(rebuild).apply(&mut ctx, *module).unwrap_err();
    assert!(error.to_string().starts_with("test.mlir:2:10: error: "), "{error}");
    assert!(error.message().contains("without end"), "{error}");
    module.verify(&ctx).unwrap();
}

#[test]
fn an_unknown_option_is_refused() {
    assert_eq!(CSE.configure("depth=2").err().unwrap().message(), "cse has no option 'depth'");
}

#[test]
fn a_region_is_inlined_with_a_value_for_each_argument() {
    let (mut ctx, module) = parse(
        r#"%0 = "t.source"() : () -> i32
        "t.holder"() ({ ^bb0(%x: i32): "t.sink"(%x) : (i32) -> ()  "t.end"() : () -> () }) : () -> ()"#,
    );
    let named = |name| module.walk(&ctx).find(|op| op.name(&ctx) == name).unwrap();
    let [source, holder, sink] = ["t.source", "t.holder", "t.sink"].map(named);
    let (value, region) = (source.result(&ctx), holder.regions(&ctx)[0]);
    let b = &mut Builder::before(&mut ctx, holder);
    let error = b.inline(region, &[value, value]).unwrap_err();
    assert_eq!(error.message(), "cannot inline a region of 1 argument with 2 values");
    b.inline(region, &[value]).unwrap();
    assert_eq!((source.next(b), sink.operands(b)), (Some(sink), &[value][..]));
}
