//! What the comprehension language means.

use ods_codegen::structured::model::{
    Axis, Callee, Comparison, Function, Number, ScalarType, SizeRule, Step, TypeRef, Value,
};

use crate::{edited, op, with_body};

fn steps(body: &str) -> Vec<Step> {
    let text = with_body(&format!("extents(A[m, n]); extents(B[m, n]); {body}"));
    op("a.yaml", &format!("{text}reductions: [n]")).body.steps
}

#[test]
fn shorthands_mean_their_long_forms() {
    for (short, long) in [
        ("O[m] += A - B - A * B / A", "O[m] = add(O, sub(sub(A, B), div(mul(A, B), A)))"),
        ("O[m] max= -A * B", "O[m] = max_signed(O[m], mul(negf(A), B))"),
        ("O[m] *= cast(U, A) # a comment", "O[[m]] = O * cast_signed(U, A[[m, n]]);"),
        ("let b = exp(B)\n  let a = log(A)\n  O[m] = a + b", "O[m] = log(A) + exp(B)"),
        ("O[m] = cast(I32, 3)", "O[m] = cast(i32, 3i64)"),
        ("O[m] = cast(U, 1 / 4.0)", "O[m] = cast(U, 1f64 / 4.0f64)"),
    ] {
        assert_eq!(steps(short), steps(long), "{short}");
    }
}

#[test]
fn a_literal_takes_the_type_of_its_neighbours() {
    let constant = |value, operand| Step::Constant(Number::Integer(value), TypeRef::Of(operand));
    let expected = [
        constant(-1, 1),
        Step::Compare(Comparison::Ge, [Value::Operand(1), Value::Step(0)]),
        constant(-1, 2),
        constant(7, 2),
        Step::Ternary(Callee::Fixed(Function::Select), [1, 2, 3].map(Value::Step)),
    ];
    assert_eq!(steps("let low = -1; O[m] = select(B >= low, low, 7)"), expected);
    let infinite =
        Step::Constant(Number::Float(f64::NEG_INFINITY), TypeRef::Fixed(ScalarType::F32));
    assert_eq!(steps("O[m] = -inf_f32"), [infinite]);
}

#[test]
fn a_let_is_computed_once() {
    let square = Step::Binary(Callee::Fixed(Function::Mul), [Value::Step(0); 2]);
    assert_eq!(steps("let d = A - B; O[m] = d * d")[1..], [square]);
}

#[test]
fn loops_follow_from_the_outputs() {
    let loops = |text: &str| -> Vec<_> {
        let kinds = op("a.yaml", text).loops.into_iter();
        kinds
            .map(|counter| {
                format!("{}{}", counter.name, if counter.is_reduction { "+" } else { "" })
            })
            .collect()
    };
    let plain = with_body("let x = A[i, j] * B[i, j]; O[j] += x").replace("U[M]", "U[N]");
    assert_eq!(loops(&plain), ["j", "i+"]);
    assert_eq!(loops(&format!("{plain}loops: [i, j]")), ["i+", "j"]);
    assert_eq!(loops(&format!("{plain}reductions: [i, j]")), ["j+", "i+"]);
    // Several points of the nest write one element, though the output uses both loops.
    let scatter = edited(&plain, "U[N]", "U[_]");
    assert_eq!(loops(&edited(&scatter, "O[j]", "O[i + j]")), ["i+", "j+"]);
    assert_eq!(loops(&edited(&scatter, "O[j]", "O[2 * j + 1]")), ["j", "i+"]);
}

#[test]
fn shapes_add_only_what_subscripts_do_not_say() {
    let plain = with_body("O[m] += A[m, n] * B[m, n]");
    let rules = |text: &str| op("a.yaml", text).size_rules;
    let [rows, columns] = [0, 1].map(|dimension| Axis { operand: 0, dimension });
    assert_eq!(rules(&plain), []);
    assert_eq!(rules(&plain.replace('N', "3")), [SizeRule::Exactly(columns, 3)]);
    assert_eq!(rules(&plain.replace('N', "M")), [SizeRule::Same(rows, columns)]);
}

#[test]
fn struct_names_follow_from_op_names() {
    let name =
        |head: &str| op("a.yaml", &format!("{head}\nouts: {{O: 'T[*]'}}\nbody: O = 0")).struct_name;
    assert_eq!(name("name: conv_2d_nhwc_q"), "Conv2DNhwcQOp");
    assert_eq!(name("name: f\nstruct: my_op"), "MyOp");
    assert_eq!(name("name: f\nstruct: self"), "SelfOp");
}
