//! The comprehension language: each of its parsers, and a body that parses as part of an op.
#![no_main]

use ods_codegen::structured::{Diagnostics, Span, syntax};

const OP: &str = "name: product
ins:
  A: T1[M, K]
  B: T2[K, N]
outs:
  C: U[M, N]
body: |
";

libfuzzer_sys::fuzz_target!(|text: &str| {
    let source = || Span::new(0, 0..text.len()).with(text);
    let mut diagnostics = Diagnostics::default();
    if syntax::body(source(), &mut diagnostics).is_none() {
        assert!(diagnostics.error_count() > 0, "refused without a message");
    } else if diagnostics.error_count() == 0 {
        let body: String = text.lines().map(|line| format!("  {}\n", line.trim())).collect();
        ods_fuzz::generate("ops.yaml", &format!("{OP}{body}"));
    }
    syntax::operand_type(source(), &mut diagnostics);
    syntax::formula(source(), &mut diagnostics);
    syntax::attribute_type(source(), &mut diagnostics);
    syntax::mlir_constant(source(), &mut diagnostics);
});
