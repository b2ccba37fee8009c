//! Crates as a user would write them, on ods and on pliron, with Cargo's default profiles.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use crate::measure::run;
use crate::project::{Project, cargo, write_file};

pub const PLIRON: &str = "pliron 0.20";

#[derive(Clone, Copy)]
pub enum Framework {
    Ods,
    Pliron,
}

pub struct UserCrate {
    pub folder: PathBuf,
}

impl UserCrate {
    /// Writes the manifest, and downloads the dependencies so that no row waits for the network.
    pub fn new(project: &Project, framework: Framework) -> Result<Self> {
        let local = |name| format!("{name} = {{ path = {:?} }}\n", project.root.join(name));
        let (name, dependencies) = match framework {
            Framework::Ods => ("ods-user", local("ods-ir") + &local("ods-macros")),
            Framework::Pliron => ("pliron-user", "pliron = \"0.20\"\n".into()),
        };
        let folder = project.scratch.join(name);
        let manifest = format!(
            "[workspace]\n\n[package]\nname = \"{name}\"\nedition = \"2024\"\n\n\
             [dependencies]\n{dependencies}"
        );
        write_file(&folder.join("Cargo.toml"), &manifest)?;
        let user = Self { folder };
        user.set_library("")?;
        run(cargo(&user.folder).arg("fetch"))?;
        Ok(user)
    }

    pub fn set_library(&self, source: &str) -> Result<()> {
        write_file(&self.folder.join("src/lib.rs"), source)
    }

    /// The command that builds the library, not incrementally.
    pub fn build_library(&self, profile: &str) -> Command {
        let mut command = cargo(&self.folder);
        command.args(["build", "--lib", "--profile", profile]).env("CARGO_INCREMENTAL", "0");
        command
    }

    /// Builds a program for release.
    pub fn program(&self, name: &str, source: &str) -> Result<PathBuf> {
        write_file(&self.folder.join(format!("src/bin/{name}.rs")), source)?;
        run(cargo(&self.folder).args(["build", "--release", "--bin", name]))?;
        Ok(self.folder.join("target/release").join(name))
    }

    /// Removes all that debug builds have made.
    pub fn clean_debug(&self) -> Result<()> {
        let folder = self.folder.join("target/debug");
        if folder.exists() {
            fs::remove_dir_all(folder)?;
        }
        Ok(())
    }
}
