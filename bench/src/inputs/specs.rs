//! Op specs that MLIR's generator reads too.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::measure::run;
use crate::project::Project;

const NAME: &str = "\n  name: ";
const CLASS_NAME: &str = "\n  cpp_class_name: ";

pub struct Spec {
    pub opdsl: String,
    pub op_count: usize,
}

impl Spec {
    /// The named ops of linalg, but for those whose maps can be overridden: OpDSL cannot say that,
    /// and MLIR writes them by hand.
    pub fn named_ops(project: &Project, generator: &Path) -> Result<Self> {
        let folder = fs::read_dir(project.root.join("dialect-linalg/ops"))?;
        let mut files = folder.map(|file| Ok(file?.path())).collect::<Result<Vec<_>>>()?;
        files.sort();
        let families = files.iter().map(fs::read_to_string).collect::<Result<Vec<_>, _>>()?;
        let short = project.input("short.yaml", |out| {
            let ops = families.iter().flat_map(|family| family.split("---\n"));
            let mut ops = ops.filter(|op| !op.contains("overridable_maps: true"));
            ops.try_for_each(|op| write!(out, "---\n{op}"))
        })?;
        let converted = project.scratch.join("opdsl.yaml");
        run(Command::new(generator).arg(short).arg("--o-opdsl").arg(&converted))?;
        let opdsl = fs::read_to_string(converted)?;
        Ok(Self { op_count: opdsl.matches(CLASS_NAME).count(), opdsl })
    }

    /// The spec, with `version` in the names of its first `count` ops.
    pub fn renamed(&self, count: usize, version: usize) -> String {
        self.opdsl.replacen(NAME, &format!("{NAME}v{version}_"), count).replacen(
            CLASS_NAME,
            &format!("{CLASS_NAME}V{version}"),
            count,
        )
    }
}
