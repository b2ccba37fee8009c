//! Folds each op on the edge values of several types, and compares with what MLIR folds them to.

use std::fmt::Write;

use ods_tests::mlir;

use crate::opt;

/// Functions that each apply one op to constants.
#[derive(Default)]
struct Cases(Vec<String>);

impl Cases {
    /// `op` uses `%a` and `%b`, which take each pair of `values`.
    fn add(&mut self, op: &str, ty: &str, values: &[String], result: &str) {
        let seconds = if op.contains("%b") { values } else { &values[..1] };
        for (a, b) in values.iter().flat_map(|a| seconds.iter().map(move |b| (a, b))) {
            self.0.push(format!(
                "() -> {result} {{ %a = arith.constant {a} : {ty} %b = arith.constant {b} : {ty} \
                 %r = {op} return %r : {result} }}"
            ));
        }
    }

    fn compare(&self) {
        let mut input = String::new();
        for (number, case) in self.0.iter().enumerate() {
            writeln!(input, "func.func @f{number}{case}").unwrap();
        }
        let ours = opt(&["--canonicalize"], &input);
        let Some(theirs) = mlir::opt(&["--canonicalize"], &input) else { return };
        assert_eq!(theirs.status, 0, "{}", theirs.stderr);
        let functions = ours.split("func.func").zip(theirs.stdout.split("func.func")).skip(1);
        let is_folded =
            |text: &str| text.matches(" = ").count() == 1 && text.contains("arith.constant");
        let mut compared = 0;
        for (case, (ours, theirs)) in self.0.iter().zip(functions) {
            if is_folded(ours) && is_folded(theirs) {
                assert_eq!(ours, theirs, "{case}");
                compared += 1;
            }
        }
        assert!(compared * 2 > self.0.len(), "only {compared} of {} were folded", self.0.len());
    }
}

#[test]
fn integers_fold_as_in_mlir() {
    let mut cases = Cases::default();
    for width in [7, 128] {
        let (ty, least) = (&format!("i{width}"), i128::MIN >> (128 - width));
        let values = &[0, 2, -1, -7, 5, least, !least].map(|value| value.to_string());
        for op in
            "addi subi muli shli divsi divui shrsi shrui ceildivsi ceildivui floordivsi remsi \
                   remui andi ori xori maxsi maxui minsi minui"
                .split(' ')
        {
            cases.add(&format!("arith.{op} %a, %b : {ty}"), ty, values, ty);
        }
        for predicate in "eq ne slt sle sgt sge ult ule ugt uge".split(' ') {
            cases.add(&format!("arith.cmpi {predicate}, %a, %b : {ty}"), ty, &values[..3], "i1");
        }
        for op in ["absi %a", "ctlz %a", "cttz %a", "ctpop %a", "ipowi %a, %b"] {
            cases.add(&format!("math.{op} : {ty}"), ty, values, ty);
        }
        for (op, to) in
            [("trunci", "i3"), ("sitofp", "bf16"), ("uitofp", "f32"), ("index_cast", "index")]
        {
            cases.add(&format!("arith.{op} %a : {ty} to {to}"), ty, values, to);
        }
    }
    cases.compare();
}

#[test]
fn floats_fold_as_in_mlir() {
    let mut cases = Cases::default();
    let values = ["0.0", "-0.0", "0.1", "-2.5", "1.00048828125", "65504.0", "1.0e999", "6.0e-8"];
    let values = &values.map(String::from);
    for ty in ["f16", "bf16", "f32", "f64"] {
        for op in ["addf", "subf", "mulf", "divf", "remf", "maximumf", "minimumf"] {
            cases.add(&format!("arith.{op} %a, %b : {ty}"), ty, values, ty);
        }
        for op in "absf ceil floor round roundeven trunc sqrt".split(' ') {
            cases.add(&format!("math.{op} %a : {ty}"), ty, values, ty);
        }
        for op in ["isfinite", "isinf", "isnan", "isnormal"] {
            cases.add(&format!("math.{op} %a : {ty}"), ty, values, "i1");
        }
        for op in ["fptosi", "fptoui"] {
            cases.add(&format!("arith.{op} %a : {ty} to i16"), ty, values, "i16");
        }
    }
    let unordered = &["1.0", "2.0", "0x7FC00000"].map(String::from);
    for predicate in "false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true".split(' ')
    {
        cases.add(&format!("arith.cmpf {predicate}, %a, %b : f32"), "f32", unordered, "i1");
    }
    for op in ["maximumf", "minimumf", "maxnumf", "minnumf"] {
        cases.add(&format!("arith.{op} %a, %b : f32"), "f32", unordered, "f32");
    }
    cases.compare();
}
