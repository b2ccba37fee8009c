//! A build of the example dialect after its spec changes, beside the least that MLIR rebuilds.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::inputs::specs::Spec;
use crate::measure::{Cost, best_of, run};
use crate::project::{Project, cargo, mlir_include, write_file};
use crate::report::Report;

const EXAMPLE: &str = "examples/yaml-dialect";

pub fn rows(project: &Project, report: &mut Report) -> Result<()> {
    let spec = Spec::named_ops(project, &project.binary("ods-yaml-gen")?)?;
    for (name, profile, level) in [("debug", "dev", "-O0"), ("release", "release", "-O2")] {
        report.compare(
            &format!("Edit a spec of {} ops and rebuild, {name}", spec.op_count),
            || rebuild(project, &spec, profile),
            &format!("clang++-22 {level}"),
            || compile_registration(project, level),
        );
    }
    Ok(())
}

/// Each edit renames an op, so that the generated code changes.
fn rebuild(project: &Project, spec: &Spec, profile: &str) -> Result<Cost> {
    let workspace = copy_example(project)?;
    let mut edits = 0;
    let mut edit_and_build = || {
        edits += 1;
        write_file(&workspace.join(EXAMPLE).join("ops.yaml"), &spec.renamed(1, edits))?;
        run(cargo(&workspace).args(["build", "--profile", profile]))
    };
    edit_and_build()?;
    best_of(3, edit_and_build)
}

/// Makes a workspace like the project's, whose one member is a copy of the example.
fn copy_example(project: &Project) -> Result<PathBuf> {
    let workspace = project.scratch.join("example");
    let root = format!("{:?}", project.root);
    let manifest = fs::read_to_string(project.root.join("Cargo.toml"))?;
    let lines = manifest.lines().map(|line| match line.starts_with("members") {
        true => format!("members = [\"{EXAMPLE}\"]\n"),
        false => line.replace("path = \"", &format!("path = {}/", &root[..root.len() - 1])) + "\n",
    });
    write_file(&workspace.join("Cargo.toml"), &lines.collect::<String>())?;
    fs::copy(project.root.join("Cargo.lock"), workspace.join("Cargo.lock"))?;
    copy_folder(&project.root.join(EXAMPLE), &workspace.join(EXAMPLE))?;
    Ok(workspace)
}

fn copy_folder(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()))?;
        } else {
            fs::copy(entry.path(), to.join(entry.file_name()))?;
        }
    }
    Ok(())
}

fn compile_registration(project: &Project, level: &str) -> Result<Cost> {
    run(Command::new("clang++-22")
        .args(["-std=c++17", "-c", level, "-I"])
        .arg(mlir_include()?)
        .arg(project.root.join("bench/peers/register_ops.cpp"))
        .arg("-o")
        .arg(project.scratch.join("register_ops.o")))
}
