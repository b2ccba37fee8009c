//! `ods-yaml-gen` beside MLIR's generators.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::inputs::specs::Spec;
use crate::measure::{Cost, best_of, run};
use crate::project::{Project, mlir_include};
use crate::report::Report;

const LINALG: &str = "mlir/Dialect/Linalg/IR";

pub fn rows(project: &Project, report: &mut Report) -> Result<()> {
    let generator = project.binary("ods-yaml-gen")?;
    let spec = Spec::named_ops(project, &generator)?;
    let path = project.input("named-ops.yaml", |out| out.write_all(spec.opdsl.as_bytes()))?;
    report.compare(
        &format!("Generate formatted source for {} ops", spec.op_count),
        || best_of(20, || run(Command::new(&generator).arg(&path))),
        "mlir-linalg-ods-yaml-gen-22, mlir-tblgen-22",
        || best_of(20, || generate_with_mlir(project, &path)),
    );
    Ok(())
}

fn generate_with_mlir(project: &Project, spec: &Path) -> Result<Cost> {
    let (installed, generated) = (mlir_include()?, project.scratch.join("include"));
    fs::create_dir_all(generated.join(LINALG))?;
    let records = generated.join(LINALG).join("LinalgNamedStructuredOps.yamlgen.td");
    let tablegen = |action| {
        run(Command::new("mlir-tblgen-22")
            .arg(action)
            .args([Path::new("-I"), &generated, Path::new("-I"), installed])
            .arg(installed.join(LINALG).join("LinalgStructuredOps.td")))
    };
    let mut from_yaml = Command::new("mlir-linalg-ods-yaml-gen-22");
    from_yaml.arg(spec).args(["--o-impl", "-", "--o-ods-decl"]).arg(records);
    Ok(run(&mut from_yaml)? + tablegen("-gen-op-decls")? + tablegen("-gen-op-defs")?)
}
