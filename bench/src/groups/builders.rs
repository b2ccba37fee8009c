//! Typed builders and the verifier, beside pliron's.

use std::fs::{self, File};
use std::process::Command;
use std::time::Duration;

use anyhow::Result;

use crate::measure::{Cost, best_of, run_to};
use crate::project::Project;
use crate::report::Report;
use crate::user_crate::{Framework, PLIRON, UserCrate};

pub fn rows(project: &Project, report: &mut Report) -> Result<()> {
    report.compare(
        "Build and verify 1,000,000 ops with typed builders",
        || time(project, Framework::Ods, include_str!("../../examples/build_ops.rs")),
        PLIRON,
        || time(project, Framework::Pliron, include_str!("../../peers/build_ops.rs")),
    );
    Ok(())
}

/// The program times itself, which leaves out the time to free the IR.
fn time(project: &Project, framework: Framework, source: &str) -> Result<Cost> {
    let program = UserCrate::new(project, framework)?.program("build_ops", source)?;
    let output = project.scratch.join("build_ops.txt");
    best_of(5, || {
        let process = run_to(Command::new(&program).arg("1000000"), File::create(&output)?, 0)?;
        let phases = fs::read_to_string(&output)?;
        let seconds = phases.lines().filter_map(|line| line.split_once(": "));
        let seconds = seconds.map(|(_, time)| time.parse::<f64>()).sum::<Result<_, _>>()?;
        Ok(Cost { elapsed: Duration::from_secs_f64(seconds), ..process })
    })
}
