//! The expected spellings are those that `mlir-opt-22` prints.

use ods_affine::{
    AffineExpr, AffineMap, IntegerSet, LinearForm, MAX_DEPTH, TooComplex, ValueRange,
};

fn map(text: &str) -> AffineMap {
    text.parse().unwrap()
}

fn expr(text: &str) -> AffineExpr {
    map(&format!("(d0, d1)[s0, s1] -> ({text})")).results()[0].clone()
}

#[test]
fn operators_simplify_as_they_build() {
    for (written, printed) in [
        ("4 + d0", "d0 + 4"),
        ("d1 + d0", "d0 + d1"),
        ("s0 * d1", "d1 * s0"),
        ("d0 + 2 + d1 - 5", "d0 + d1 - 3"),
        ("d0 * 3 - d0", "d0 * 2"),
        ("d0 + d1 - d0", "d0 + d1 - d0"),
        ("d0 - (d1 + s0)", "d0 - (d1 + s0)"),
        ("-d0 - 2 * d1", "-d0 - d1 * 2"),
        ("d0 - (d0 floordiv 4) * 4", "d0 mod 4"),
        ("d0 - (d0 floordiv s0) * s0", "d0 mod s0"),
        ("(d0 * 8 + d1) floordiv 4", "d0 * 2 + d1 floordiv 4"),
        ("(d0 * 8 + d1) mod 4", "d1 mod 4"),
        ("d0 mod 8 mod 4", "d0 mod 4"),
        ("-7 floordiv 2 + 0x10 * (-7 ceildiv 2) + -7 mod 2", "-51"),
        ("1 floordiv 0", "1 floordiv 0"),
        ("9223372036854775807 + 1", "9223372036854775807 + 1"),
        ("d0 // a comment\n + 1", "d0 + 1"),
    ] {
        assert_eq!(expr(written).to_string(), printed);
    }
}

#[test]
fn simplifying_collects_terms() {
    for (written, printed) in [
        ("d0 + d1 - d0", "d1"),
        ("(d1 + 1) * 2 + s0 + d0", "d0 + d1 * 2 + s0 + 2"),
        ("(d0 * 2 + 2) floordiv 4", "(d0 + 1) floordiv 2"),
        ("(d0 + 1) * 9223372036854775807 * 2", "((d0 + 1) * 9223372036854775807) * 2"),
    ] {
        assert_eq!(expr(written).simplified().to_string(), printed);
    }
}

/// Extreme constants must neither panic, loop nor change a value.
#[test]
fn building_preserves_values() {
    use ods_affine::BinaryOp::{Add, CeilDiv, FloorDiv, Mod, Mul};
    let numbers = [i64::MIN, -2, -1, 0, 4, i64::MAX];
    let leaves = numbers.map(|n| (AffineExpr::Constant(n), Some(n)));
    let leaves = [&leaves[..], &[(AffineExpr::Dim(0), Some(-5))]].concat();
    let mut level = leaves.clone();
    for _ in 0..3 {
        let mut next = Vec::new();
        for ((lhs, a), (rhs, b)) in level.iter().flat_map(|l| leaves.iter().map(move |r| (l, r))) {
            for op in [Add, Mul, Mod, FloorDiv, CeilDiv] {
                let built = AffineExpr::binary(op, lhs, rhs).unwrap();
                let value = a.zip(*b).and_then(|(a, b)| op.apply(a, b));
                for form in [&built, &built.simplified()] {
                    if let (Some(got), Some(expected)) = (form.evaluate(&[-5], &[]), value) {
                        assert_eq!(got, expected, "({lhs}) {op:?} ({rhs})");
                    }
                }
                next.push((built, value));
            }
        }
        level = next;
    }
}

#[test]
fn errors_have_an_offset() {
    for (text, offset, message) in [
        ("(i, i) -> ()", 4, "'i' is declared twice"),
        ("(i) -> (j)", 8, "'j' is not a declared dimension or symbol"),
        ("(i) -> (i * i)", 10, "not affine: both sides of '*' use a dimension"),
        ("(i) -> (2 mod i)", 10, "not affine: the right side of 'mod' uses a dimension"),
        ("(i) -> (9223372036854775808)", 8, "number does not fit in 64 bits"),
        ("(i) -> (i +)", 11, "expected a name, a number or '(' in an affine expression"),
        ("(i) -> (i", 9, "expected ',' or ')'"),
        ("(i) -> (i) é", 11, "expected the end of the map"),
    ] {
        let error = text.parse::<AffineMap>().unwrap_err();
        assert_eq!((error.offset, error.message.as_str()), (offset, message));
    }
}

#[test]
fn size_is_limited() {
    let parse = |body: String| format!("(a, b) -> ({body})").parse::<AffineMap>();
    let chain = |terms: usize| "a + b + ".repeat(terms / 2) + "1";
    let nested = |depth: usize| "(".repeat(depth) + "a" + &") floordiv 2".repeat(depth);
    for text in [chain(MAX_DEPTH), nested(MAX_DEPTH)] {
        let deepest = parse(text).unwrap();
        assert_eq!(map(&deepest.to_string()), deepest);
        assert!(deepest.bind_symbols(&[]).unwrap().results()[0].range(&|_| Some((0, 9))).is_some());
    }
    for text in [chain(100_000), nested(100_000), "-".repeat(100_000) + "a"] {
        assert_eq!(parse(text).unwrap_err().message, TooComplex.to_string());
    }
    let doubling = map("(a) -> (a floordiv 3 + a mod 5)");
    assert_eq!(
        (0..40).try_fold(doubling.clone(), |inner, _| doubling.compose(&inner)),
        Err(TooComplex)
    );
}

#[test]
fn sets_compare_with_zero() {
    let text = "(i)[n] : (i <= n, i == 2)> rest";
    let (set, length) = IntegerSet::parse_prefix(text).unwrap();
    assert_eq!(set.to_string(), "(d0)[s0] : (-d0 + s0 >= 0, d0 - 2 == 0)");
    assert_eq!(&text[length..], "> rest");
    assert_eq!(IntegerSet::parse_prefix("() : ()").unwrap().0.to_string(), "() : (0 == 0)");
}

#[test]
fn maps_compose_and_invert() {
    let composed = map("(a)[n] -> (a + n)").compose(&map("(i, j)[m] -> (i * m + j)")).unwrap();
    assert_eq!(composed.to_string(), "(d0, d1)[s0, s1] -> (d0 * s1 + d1 + s0)");

    let rotation = map("(i, j, k) -> (j, k, i)");
    assert!(rotation.is_permutation() && !rotation.is_identity());
    assert!(rotation.inverse().unwrap().compose(&rotation).unwrap().is_identity());
    assert_eq!(map("(i, j) -> (i + j, i)").inverse(), None);

    assert!(map("(i, j) -> (j)").is_projected_permutation());
    assert!(!map("(i, j) -> (j, j)").is_projected_permutation());
    assert!(!map("(i, j) -> (j, 0)").is_projected_permutation());
    assert!(map("(i, j) -> (j, 0)").is_projected_permutation_with_zeros());
}

#[test]
fn ranges_say_whether_they_are_reached() {
    let range = |text| expr(text).range(&|dim| (dim == 0).then_some((0, 9)));
    let known = |min, max, exact| Some(ValueRange { min, max, exact });
    assert_eq!(range("4 - d0 floordiv 2"), known(0, 4, true));
    assert_eq!(range("d0 mod 4"), known(0, 3, true));
    assert_eq!(range("(d0 * 2) mod 4"), known(0, 3, false));
    assert_eq!(range("d0 + d1 - d0 * 3 - d1"), known(-18, 0, true));
    assert_eq!(range("d0 + d1"), None);
    assert_eq!(range("d0 * 9223372036854775807"), None);
}

#[test]
fn linear_forms_and_names() {
    let forms: Vec<_> = map("(i)[n] -> (n * 3 - i, i * n)")
        .linear_forms()
        .map(|form| Some(form?.coefficients))
        .collect();
    assert_eq!(forms, [Some(vec![-1, 3]), None]);

    let form = LinearForm { coefficients: vec![-1, 2], constant: 6 };
    assert_eq!(expr("(d1 + 3) * 2 - d0").linear_form(2), Some(form));
    assert_eq!(expr("d0 floordiv 2").linear_form(2), None);
    assert_eq!(expr("d0 * s0 - d1").with_names(&["w", "k"], &["S"]).to_string(), "w * S - k");
}

#[test]
fn extreme_expressions_read_back() {
    let least = "(-9223372036854775807 - 1)";
    let deepest = (0..MAX_DEPTH / 2).try_fold(expr("d0"), |inner, _| (-inner)?.floor_div(3));
    assert_eq!(expr(&deepest.as_ref().unwrap().to_string()), deepest.unwrap());
    for text in ["@", "d0 + @", "d0 * @", "d1 + d0 * @", "d0 floordiv @"] {
        let text = text.replace('@', least);
        assert_eq!(expr(&text).to_string(), text);
    }
}
