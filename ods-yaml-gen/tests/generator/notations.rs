//! One op gives one model, however it is written.

use ods_codegen::structured::model::{AttributeKind, Layout, Presence, StructuredOp};
use ods_yaml_gen::Spec;

use crate::{OPDSL, SHORT, TC, edited, findings, op, with_body};

/// OpDSL only numbers its loops and symbols.
fn unnamed(mut op: StructuredOp) -> StructuredOp {
    op.loops.iter_mut().for_each(|counter| counter.name.clear());
    op.symbols.iter_mut().for_each(String::clear);
    op
}

#[test]
fn short_and_opdsl_agree() {
    assert_eq!(unnamed(op("a.yaml", SHORT)), unnamed(op("a.yaml", OPDSL)));
}

#[test]
fn each_spelling_of_tc_agrees_with_short() {
    let short = op(
        "a.yaml",
        "name: window_sum\ndoc: Weighs each window of a signal.\nimplements: [convolution]\n\
         ins:\n  signal: F32[W]\n  taps: F32[KW]\nouts:\n  total: F32[OW]\n\
         attrs: {step: {binds: [_, step_at_1]}}\n\
         body: total[ow] += signal[ow * step_at_1 + kw] * taps[kw]",
    );
    let between = TC.replace("AddFOp", "std_addf").replace("MulFOp", "std_mulf");
    let llvm_12 = edited(&between, "(total(ow), ", "(");
    for text in [TC, &between, &llvm_12] {
        assert_eq!(op("a.tc", text), short);
    }
}

#[test]
fn tc_derives_what_the_file_leaves_out() {
    let text = "ods_def<PeakOp>: def peak(in-put: f32(Y, C), window: f32(U)) -> (top: f32(Y))
        attr(hint?: i32, weights: f32[])
        { top(y-out) = AddFOp<u>(top(y-out), in-put(y-out - u + 2, c)); }";
    let peak = op("a.tc", text);
    let loops: Vec<_> =
        peak.loops.iter().map(|counter| (&*counter.name, counter.is_reduction)).collect();
    assert_eq!(loops, [("y__out", false), ("u", true), ("c", true)]);
    assert_eq!(format!("{:?}", peak.operands[0].subscripts), "[d0 - d1 + 2, d2]");
    assert_eq!(format!("{:?}", peak.operands[1].subscripts), "[d1]");
    let [AttributeKind::Numbers(hint), AttributeKind::Numbers(weights)] =
        [0, 1].map(|slot| &peak.attributes[slot].kind)
    else {
        panic!("{:?}", peak.attributes)
    };
    assert_eq!((&hint.layout, &hint.presence), (&Layout::Scalar, &Presence::Optional));
    assert_eq!((&weights.layout, &weights.presence), (&Layout::List, &Presence::Required));
}

#[test]
fn opdsl_output_reads_back() {
    let written = Spec::parse("a.yaml", SHORT).unwrap().to_opdsl().unwrap();
    assert_eq!(op("a.yaml", &written), op("a.yaml", OPDSL));
}

#[test]
fn numbers_without_digits_keep_their_bits_in_opdsl() {
    for (literal, bits) in [
        ("nan_f16", "0x7E00 : f16"),
        ("nan_bf16", "0x7FC0 : bf16"),
        ("nan_f32", "0x7FC00000 : f32"),
        ("nan_f64", "0x7FF8000000000000 : f64"),
        ("-inf_f16", "0xFC00 : f16"),
        ("inf_f32", "0x7F800000 : f32"),
    ] {
        let text = format!("name: f\nouts: {{O: 'T[*]'}}\nbody: O = cast(T, {literal})");
        let written = Spec::parse("a.yaml", &text).unwrap().to_opdsl().unwrap();
        assert!(written.contains(bits), "{written}");
        assert_eq!(op("a.yaml", &written).body, op("a.yaml", &text).body);
    }
}

#[test]
fn opdsl_output_casts_a_plain_literal_to_the_right_operand() {
    let body = |text: &str| op("a.yaml", text).body;
    let spec =
        Spec::parse("a.yaml", &with_body("extents(A[m, n]); O[m] += B[m, n] * 0.5")).unwrap();
    let explicit = with_body("extents(A[m, n]); O[m] += B[m, n] * cast(V, 0.5)");
    assert_eq!(body(&spec.to_opdsl().unwrap()), body(&edited(&explicit, "B: T", "B: V")));
}

#[test]
fn opdsl_output_says_what_it_cannot_express() {
    let plain = with_body("O[m] += A[m, n] * B[m, n]");
    let doubling: String = (1..20).map(|n| format!("let v{n} = v{0} * v{0}; ", n - 1)).collect();
    for (text, reason) in [
        (with_body("O[m] += select(A[m, n] < B[m, n], 1, 0)"), "it has no comparisons"),
        (with_body("O[m] += cast(U, cast(i8, A[m, n] * B[m, n]))"), "cannot cast to `i8`"),
        (
            with_body(&format!("let v0 = A[m, n] * B[m, n]; {doubling} O[m] += v19")),
            "it has no `let`",
        ),
        (plain.replace('N', "3"), "no way to fix a size"),
        (format!("{plain}bounds: {{T: float}}"), "it has no bounds"),
        (format!("{plain}overridable_maps: true"), "no overridable maps"),
        (format!("{plain}attrs: {{s: {{binds: [S]}}}}"), "no attribute like `s`"),
        ("name: f\nouts: {O: 'T[]'}\nbody: O = 1".to_owned(), "no ops without loops"),
    ] {
        let message = Spec::parse("a.yaml", &text).unwrap().to_opdsl().unwrap_err().to_string();
        assert!(message.contains(reason) && message.contains("a.yaml:1:7"), "{message}");
    }
}

#[test]
fn untidy_files_read_like_clean_ones() {
    for (file, text) in [("a.yaml", SHORT), ("a.yaml", OPDSL), ("a.tc", TC)] {
        let comment = if file == "a.tc" { "// a * b\n" } else { "# a * b\n---\n--- !Empty\n---\n" };
        let clean = op(file, text);
        assert_eq!(op(file, &format!("\u{feff}{text}")), clean);
        assert_eq!(op(file, &text.replace('\n', "\r\n")), clean);
        assert_eq!(op(file, &format!("{comment}{text}{comment}")), clean);
        assert!(Spec::parse(file, comment).unwrap().ops().is_empty());
        assert!(Spec::parse(file, "").unwrap().ops().is_empty());
    }
}

#[test]
fn both_forms_share_a_file_but_not_a_name() {
    let other = edited(SHORT, "window_sum", "other");
    assert_eq!(Spec::parse("a.yaml", &format!("{other}{OPDSL}")).unwrap().ops().len(), 2);
    assert_eq!(
        findings("a.yaml", &format!("{SHORT}{OPDSL}")),
        ["17:9: two ops are named `window_sum`"]
    );
}

#[test]
fn a_wrong_shape_is_only_a_warning_in_opdsl() {
    let text = edited(OPDSL, "-> (s0)>", "-> (s0, s2)>");
    let spec = Spec::parse("a.yaml", &text).unwrap();
    assert_eq!(
        findings("a.yaml", &text),
        ["22:16: `total` is declared with 2 sizes, but has 1 subscript"]
    );
    assert_eq!(spec.ops()[0].operands[2].shape.len(), 1);
}

#[test]
fn the_schema_has_the_keys_of_both_forms() {
    let schema: serde_yaml::Value = serde_yaml::from_str(&ods_yaml_gen::json_schema()).unwrap();
    let definitions = &schema["definitions"];
    assert_eq!(
        definitions["ShortOp"]["required"],
        serde_yaml::from_str::<serde_yaml::Value>("[name, outs, body]").unwrap()
    );
    assert_eq!(definitions["ShortOp"]["additionalProperties"], false);
    assert_eq!(
        definitions["ShortOp"]["properties"]["ins"]["additionalProperties"]["type"],
        "string"
    );
    assert_eq!(definitions["ArgumentKind"]["enum"][0], "input_tensor");
}
