//! `ods-opt` beside `mlir-opt`.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::inputs::ir;
use crate::measure::{best_of, run};
use crate::project::Project;
use crate::report::Report;

const PEER: &str = "mlir-opt-22";

pub fn rows(project: &Project, report: &mut Report) -> Result<()> {
    let ods_opt = project.binary("ods-opt")?;
    let layers = project.input("layers.mlir", |out| ir::layers(out, 10_000))?;
    let flat = project.input("flat.mlir", |out| ir::flat(out, 1_000_000))?;
    let empty = project.input("empty.mlir", |_| Ok(()))?;
    let mut row = |label, input: &Path, flags: &[&str], attempts| {
        let time = |opt: &Path| best_of(attempts, || run(Command::new(opt).arg(input).args(flags)));
        report.compare(label, || time(&ods_opt), PEER, || time(Path::new(PEER)));
    };
    row("Parse, verify and print 10,000 layers", &layers, &[], 3);
    row("Layers, with generalization", &layers, &["--linalg-generalize-named-ops"], 3);
    row("Layers, with `--canonicalize --cse`", &layers, &["--canonicalize", "--cse"], 3);
    row("Parse, verify and print a flat function of 1,000,000 ops", &flat, &[], 3);
    row("Start up on an empty file", &empty, &[], 50);
    Ok(())
}
