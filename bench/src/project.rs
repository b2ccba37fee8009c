//! The project under test: its sources, its binaries and a folder for what the benchmark makes.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::measure::run;

/// Where Debian's `libmlir-22-dev` puts MLIR's headers and `.td` files.
const MLIR_INCLUDE: &str = "/usr/lib/llvm-22/include";

pub struct Project {
    pub root: PathBuf,
    pub scratch: PathBuf,
}

impl Project {
    pub fn open() -> Result<Self> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("no workspace")?;
        let scratch = root.join("target/bench");
        fs::create_dir_all(&scratch)?;
        Ok(Self { root: root.into(), scratch })
    }

    /// Builds the release binary that has its package's name.
    pub fn binary(&self, package: &str) -> Result<PathBuf> {
        run(cargo(&self.root).args(["build", "--release", "--package", package]))?;
        Ok(self.root.join("target/release").join(package))
    }

    /// Writes a file in the scratch folder, where it stays for a profiler's use.
    pub fn input(
        &self,
        name: &str,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<PathBuf> {
        let path = self.scratch.join(name);
        let mut file = BufWriter::new(File::create(&path)?);
        write(&mut file)?;
        file.flush()?;
        Ok(path)
    }
}

/// Cargo in a folder, building into that folder's `target` with no cache in between.
pub fn cargo(folder: &Path) -> Command {
    let mut command = Command::new("cargo");
    command.current_dir(folder).env("CARGO_TARGET_DIR", "target").env("RUSTC_WRAPPER", "");
    command
}

/// Writes a file, and the folders that lead to it.
pub fn write_file(path: &Path, text: &str) -> Result<()> {
    fs::create_dir_all(path.parent().context("a file needs a folder")?)?;
    Ok(fs::write(path, text)?)
}

/// The folder of MLIR's headers and `.td` files.
pub fn mlir_include() -> Result<&'static Path> {
    let folder = Path::new(MLIR_INCLUDE);
    folder.join("mlir").is_dir().then_some(folder).context("libmlir-22-dev is not installed")
}
