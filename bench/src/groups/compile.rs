//! Builds of a crate that declares ops with macros, beside the same with pliron's.

use anyhow::Result;

use crate::inputs::macro_ops::library;
use crate::measure::{Cost, best_of, run};
use crate::project::Project;
use crate::report::Report;
use crate::user_crate::{Framework, PLIRON, UserCrate};

const OPS: usize = 100;

pub fn rows(project: &Project, report: &mut Report) -> Result<()> {
    let mut row = |label: &str, time: &dyn Fn(Framework) -> Result<Cost>| {
        report.compare(label, || time(Framework::Ods), PLIRON, || time(Framework::Pliron));
    };
    row("Clean debug build of a crate with 100 ops", &|framework| {
        let user = UserCrate::new(project, framework)?;
        user.set_library(&library(framework, OPS))?;
        user.clean_debug()?;
        run(&mut user.build_library("dev"))
    });
    for (name, profile) in [("debug", "dev"), ("release", "release")] {
        row(&format!("Compile 100 ops from macros, {name}"), &|framework| {
            compile_ops(project, framework, profile, OPS)
        });
    }
    Ok(())
}

/// The cost of compiling the ops alone, once the dependencies are built.
pub fn compile_ops(
    project: &Project,
    framework: Framework,
    profile: &str,
    count: usize,
) -> Result<Cost> {
    let user = UserCrate::new(project, framework)?;
    run(&mut user.build_library(profile))?;
    best_of(2, || {
        user.set_library(&library(framework, count))?;
        run(&mut user.build_library(profile))
    })
}
