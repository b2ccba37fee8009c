//! Past a limit the refusal names it, and below one nothing overflows a test thread's 2 MiB stack.

use ods_codegen::structured::emit::{self, Target};
use ods_yaml_gen::Spec;

use crate::{OPDSL, SHORT, TC, edited, findings, with_body};

fn nested(open: &str, inner: &str, close: &str, depth: usize) -> String {
    format!("{}{inner}{}", open.repeat(depth), close.repeat(depth))
}

fn storing(value: &str) -> String {
    with_body(&format!("extents(A[m, n]); extents(B[m, n]); O[m] += {value}"))
}

fn numbered(count: usize, item: impl Fn(usize) -> String) -> String {
    (0..count).map(item).collect()
}

/// Runs every emitter on a spec, if it is valid.
fn emit_all(file: &str, text: &str) -> Option<usize> {
    let spec = Spec::parse(file, text).map_err(|error| error.to_string()).ok()?;
    let target = Target::new("demo", None, None).unwrap();
    let texts = [emit::rust, emit::rust_examples, emit::ods_decl, emit::markdown]
        .map(|emit| emit(spec.ops(), &target));
    Some(texts.concat().len() + spec.to_opdsl().map_or(0, |text| text.len()))
}

#[test]
fn refusals_name_their_limit() {
    let huge = 100_000;
    let lets = numbered(3000, |n| format!("let v{} = exp(exp(v{n})); ", n + 1));
    for (file, text, limit) in [
        ("a.yaml", storing(&nested("(", "A", ")", huge)), "256 levels of nesting"),
        ("a.yaml", storing(&nested("exp(", "A", ")", huge)), "256 levels of nesting"),
        ("a.yaml", storing(&nested("-", "A", "", huge)), "256 levels of nesting"),
        ("a.yaml", storing(&nested("", "A", " + A", huge)), "256 levels of nesting"),
        ("a.yaml", storing(&format!("A[{}, n]", nested("(", "m", ")", huge))), "256 levels"),
        ("a.yaml", storing(&format!("A[{}]", "m, ".repeat(65))), "64 dimensions"),
        (
            "a.yaml",
            storing(&format!("A[m{}, n]", numbered(70, |n| format!(" + i{n}")))),
            "64 loops",
        ),
        ("a.yaml", with_body(&format!("let v0 = A[m, n]; {lets} O[m] = v3000")), "4096 operations"),
        ("a.yaml", with_body(&"let v = 1; ".repeat(huge)), "4096 statements"),
        (
            "a.yaml",
            edited(SHORT, "outs:", &(numbered(70, |n| format!("  x{n}: T\n")) + "outs:")),
            "64 operands",
        ),
        ("a.yaml", edited(SHORT, "binds: [SW]", "type: 9999999999x9999999999xi64"), "255 numbers"),
        ("a.yaml", nested("[", "", "]", huge), "126 levels of nesting in YAML"),
        ("a.yaml", nested("- ", "x", "", 5000), "126 levels of nesting in YAML"),
        (
            "a.tc",
            edited(TC, "taps(kw)", &nested("ExpOp(", "taps(kw)", ")", huge)),
            "256 levels of nesting",
        ),
    ] {
        let found = findings(file, &text);
        assert!(
            found.iter().any(|line| line.contains(&format!("limit of {limit}"))),
            "{limit}: {found:?}"
        );
    }
}

#[test]
fn the_largest_ops_are_generated() {
    let lets = numbered(4000, |n| format!("let v{} = v{n} * v{n}; ", n + 1));
    let subscript = nested("(", "m", " + n) floordiv 2", 120);
    for (file, text) in [
        ("a.yaml", storing(&nested("exp(", "A", ")", 254))),
        ("a.yaml", storing(&nested("", "A", " + A", 254))),
        ("a.yaml", with_body(&format!("let v0 = A[m, n] * B[m, n]; {lets} O[m] += v4000"))),
        (
            "a.yaml",
            edited(&with_body(&format!("O[m] += A[{subscript}, n] * B[m, n]")), "T[M", "T[_"),
        ),
        ("a.tc", edited(TC, "taps(kw)", &nested("ExpOp(", "taps(kw)", ")", 250))),
    ] {
        assert!(emit_all(file, &text).is_some(), "{:?}", findings(file, &text));
    }
    let deepest = Spec::parse("a.yaml", &storing(&nested("exp(", "A", ")", 39))).unwrap();
    assert_eq!(crate::op("a.yaml", &deepest.to_opdsl().unwrap()).body, deepest.ops()[0].body);
}

#[test]
fn a_slip_far_into_a_line_has_its_place_but_no_copy_of_the_line() {
    let text = storing(&format!("{}oops", " ".repeat(100_000)));
    let message = Spec::parse("a.yaml", &text).unwrap_err().to_string();
    assert!(message.contains("a.yaml:8:100047") && message.len() < 200, "{message}");
}

#[test]
fn brackets_that_prose_leaves_open_do_not_add_up_over_a_file() {
    let doc = "[0, n) ".repeat(100);
    let op = |n| format!("---\nname: f{n}\ndoc: In {doc}\nouts:\n  O: T[M]\nbody: O[m] = 0\n");
    assert_eq!(Spec::parse("a.yaml", &numbered(30, op)).unwrap().ops().len(), 30);
}

#[test]
fn an_alias_bomb_stops_at_its_first_alias() {
    let layers = numbered(40, |n| format!("k{0}: &k{0} [*k{n}, *k{n}]\n", n + 1));
    let found = findings("a.yaml", &format!("k0: &k0 x\n{layers}"));
    assert!(
        matches!(&found[..], [only] if only.starts_with("2:10: YAML aliases are not supported")),
        "{found:?}"
    );
}

#[test]
fn mangled_specs_are_generated_or_refused() {
    let splinters = [
        "[",
        "]",
        "(",
        ")",
        "{",
        ", ",
        ": ",
        "\n",
        "'",
        "\"",
        "\\",
        "*",
        "-",
        "|",
        "!",
        "&",
        "#",
        "é",
        "\u{85}",
        "0",
        "9223372036854775807",
        "_",
        "~",
        " ",
    ];
    let mut random = fastrand::Rng::with_seed(1);
    let mut generated = 0;
    for (file, base) in [("a.yaml", SHORT), ("a.yaml", OPDSL), ("a.tc", TC)].repeat(400) {
        let mut text = base.to_owned();
        for _ in 0..random.usize(1..3) {
            let start = text.floor_char_boundary(random.usize(..text.len()));
            let end = text.floor_char_boundary(start + random.usize(..4));
            text.replace_range(start..end, splinters[random.usize(..splinters.len())]);
        }
        match emit_all(file, &text) {
            Some(_) => generated += 1,
            None => assert!(!findings(file, &text).is_empty(), "{text}"),
        }
    }
    assert!((50..600).contains(&generated), "{generated}");
}
