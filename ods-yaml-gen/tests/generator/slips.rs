//! Each slip is reported once, at its place.

use ods_yaml_gen::Spec;

use crate::{OPDSL, SHORT, TC, edited, findings, with_body};

/// Each line of `table` is `old | new | finding | finding ...`, with `\n` for a line break.
#[track_caller]
fn check(file: &str, base: &str, table: &str) {
    let mut wrong = String::new();
    for row in table.lines().filter(|row| !row.is_empty() && !row.starts_with('#')) {
        let cells: Vec<_> = row.split(" | ").collect();
        let [old, new] = [0, 1].map(|index| cells[index].replace("\\n", "\n"));
        let found = findings(file, &edited(base, &old, &new));
        if found.is_empty() || found != cells[2..] {
            wrong += &format!("{} | {} | {}\n", cells[0], cells[1], found.join(" | "));
        }
    }
    assert!(wrong.is_empty(), "these rows now read:\n{wrong}");
}

#[test]
fn in_the_short_form() {
    check("a.yaml", SHORT, include_str!("slips/short.txt"));
}

#[test]
fn in_opdsl() {
    check("a.yaml", OPDSL, include_str!("slips/opdsl.txt"));
}

#[test]
fn in_tc() {
    check("a.tc", TC, include_str!("slips/tc.txt"));
}

#[test]
fn one_run_reports_all_of_them_with_their_lines() {
    let text = edited(&edited(SHORT, "doc:", "docs:"), "cast(U, taps[kw])", "cast(U, tasp[kw])");
    let text = text + "---\n" + &edited(&edited(SHORT, "window_sum", "other"), "[2]", "[2, 2]");
    let expected = "\
error: unknown key `docs`
 --> a.yaml:2:1
  |
2 | docs: Weighs each window of a signal.
  | ^^^^
  |
  = help: did you mean `doc`?

error: unknown operand `tasp`
  --> a.yaml:14:33
   |
14 |   total[ow] += sample * cast(U, tasp[kw])
   |                                 ^^^^
   |
   = help: did you mean `taps`?

error: `step` holds 1 integer, but its default has 2
  --> a.yaml:25:23
   |
25 |   step: {binds: [SW], default: [2, 2]}
   |                       ^^^^^^^

error: nothing was generated, due to 3 errors";
    assert_eq!(Spec::parse("a.yaml", &text).unwrap_err().to_string(), expected);
}

#[test]
fn habits_from_other_languages_get_their_translation() {
    for (value, help) in [
        ("sum(A[m, n] * B[m, n])", "the assignment reduces"),
        ("A[m][n] * B[m, n]", "`A[i, j]`"),
        ("A[m, n] * B[m, n] / N", "a size is no value"),
        ("A[m, n] ** B[m, n]", "`powf(x, y)`"),
        ("select(A[m, n] > 0 && B[m, n] > 0, 1, 0)", "`*` means and"),
        ("A[m, n] > 0 ? B[m, n] : 0", "`select(condition, a, b)`"),
        ("A[m, n] * B[m, n] * cast(U, -cast(i32, A))", "`0 - x`"),
    ] {
        let error = Spec::parse("a.yaml", &with_body(&format!("O[m] += {value}"))).unwrap_err();
        assert!(error.to_string().contains(help), "{error}");
    }
}

#[test]
fn a_loop_may_be_parallel_if_it_stores_one_value_throughout() {
    let text = with_body("extents(A[m, n]); extents(B[m, n]); O[m] = cast(U, index(m))");
    let is_reduction = |text: &str| crate::op("a.yaml", text).loops[1].is_reduction;
    assert!(is_reduction(&text) && !is_reduction(&format!("{text}reductions: []")));
}

#[test]
fn a_foreign_schema_is_named() {
    let message =
        |old, new| Spec::parse("a.yaml", &edited(OPDSL, old, new)).unwrap_err().to_string();
    let dropped = message("kind: input_tensor", "usage: InputOperand");
    assert!(
        dropped.contains("which MLIR has dropped") && dropped.contains("dump_oplib"),
        "{dropped}"
    );
    let forked = message("kind: type_fn_attr", "kind: rounding_attr");
    assert!(forked.contains("`rounding_attr`") && forked.contains("fork"), "{forked}");
}

#[test]
fn places_survive_every_style_of_scalar() {
    let head = "name: f\ndoc: \"a \\\" * \\u00e9\n  b\"\nouts: {O: 'T[*]'} # *\nbody:";
    for (body, place) in [
        (" O = 1 +\n   oops", "6:4"),
        (" 'O = 1 +\n\n   oops'", "7:4"),
        (" \"O = oops\"", "5:12"),
        (" >- # é\n  O = 1 +\n  2 * oops", "7:7"),
        (" !Tag |\n  # é\n  O = oops", "7:7"),
    ] {
        assert_eq!(
            findings("a.yaml", &format!("{head}{body}")),
            [format!("{place}: unknown operand `oops`")]
        );
    }
}
