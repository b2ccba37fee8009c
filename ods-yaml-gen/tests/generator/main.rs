//! The generator, from the text of a spec to the model, the messages and the files.

mod command;
mod config;
mod language;
mod limits;
mod notations;
mod slips;

use ods_codegen::structured::model::StructuredOp;
use ods_yaml_gen::{Error, Spec};

const SHORT: &str = include_str!("specs/window.yaml");
const OPDSL: &str = include_str!("specs/window.opdsl.yaml");
const TC: &str = include_str!("specs/window.tc");

/// The one op of a spec that has neither errors nor warnings.
#[track_caller]
fn op(file: &str, text: &str) -> StructuredOp {
    let spec = Spec::parse(file, text).unwrap();
    assert_eq!(spec.warnings().render(false), "");
    assert_eq!(spec.ops().len(), 1);
    spec.ops()[0].clone()
}

/// Each error or warning as `line:column: message`.
fn findings(file: &str, text: &str) -> Vec<String> {
    let report = match Spec::parse(file, text) {
        Ok(spec) => spec.warnings().clone(),
        Err(Error::Spec(report)) => report,
        Err(other) => panic!("{other}"),
    };
    assert_eq!(report.render(false).is_empty(), report.summaries().count() == 0);
    report.summaries().map(|line| line[file.len() + 1..].to_owned()).collect()
}

#[track_caller]
fn edited(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "no `{old}` to replace");
    text.replacen(old, new, 1)
}

/// An op over the matrices `A` and `B` and the vector `O`, with this body on its line 8.
fn with_body(body: &str) -> String {
    format!("name: f\nins:\n  A: T[M, N]\n  B: T[M, N]\nouts:\n  O: U[M]\nbody: |\n  {body}\n")
}
