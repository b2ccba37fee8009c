//! The interface for build scripts.

use std::path::{Path, PathBuf};
use std::{env, fs};

use ods_codegen::structured::emit::{self, Target};

use crate::{Error, Result, Spec};

/// How to generate one dialect from a `build.rs`.
///
/// ```no_run
/// # fn main() -> ods_yaml_gen::Result<()> {
/// ods_yaml_gen::Config::new("toy").join("crate::Toy").compile(&["conv.yaml", "legacy.tc"])
/// # }
/// ```
#[derive(Clone, Debug, Default)]
pub struct Config {
    dialect: String,
    joins: Option<String>,
    runtime: Option<String>,
    out_dir: Option<PathBuf>,
    separate_examples: bool,
}

impl Config {
    /// Generates the dialect of this name: `demo` gives `pub struct Demo` and ops such as `demo.add`.
    /// Ops for `linalg` join the dialect of `dialect-linalg`.
    pub fn new(dialect: &str) -> Self {
        Self { dialect: dialect.to_owned(), ..Self::default() }
    }

    /// Adds the ops to the `#[dialect]` struct at `path`, in place of declaring one.
    /// That dialect should say `requires(dialect_linalg::Linalg)`.
    #[must_use]
    pub fn join(self, path: &str) -> Self {
        Self { joins: Some(path.to_owned()), ..self }
    }

    /// Says where generated code finds `dialect-linalg`, if not at `::dialect_linalg`.
    #[must_use]
    pub fn runtime(self, path: &str) -> Self {
        Self { runtime: Some(path.to_owned()), ..self }
    }

    /// Writes into `directory`, and not into cargo's `OUT_DIR`.
    #[must_use]
    pub fn out_dir(self, directory: impl Into<PathBuf>) -> Self {
        Self { out_dir: Some(directory.into()), ..self }
    }

    /// Writes the tests of the examples to `<dialect>_examples.rs`, for an integration test to
    /// include. By default they are unit tests beside the ops.
    #[must_use]
    pub fn separate_examples(self) -> Self {
        Self { separate_examples: true, ..self }
    }

    /// Reads `specs` and writes `<dialect>.rs`, unless that file is already right.
    /// Tells cargo to run again when a spec changes, and passes warnings on to it.
    pub fn compile(&self, specs: &[impl AsRef<Path>]) -> Result<()> {
        for path in specs {
            println!("cargo::rerun-if-changed={}", path.as_ref().display());
        }
        let target = Target::new(&self.dialect, self.joins.as_deref(), self.runtime.as_deref())
            .map_err(Error::Usage)?;
        let directory =
            self.out_dir.clone().or_else(|| env::var_os("OUT_DIR").map(PathBuf::from)).ok_or_else(
                || {
                    Error::Usage(
                        "`OUT_DIR` is not set: call this from a build script, or use `out_dir`"
                            .to_owned(),
                    )
                },
            )?;
        let spec = Spec::load(specs)?;
        for warning in spec.warnings().summaries() {
            println!("cargo::warning={warning}");
        }
        let (mut code, examples) =
            (emit::rust(spec.ops(), &target), emit::rust_examples(spec.ops(), &target));
        if self.separate_examples {
            write_if_changed(&directory.join(format!("{}_examples.rs", self.dialect)), &examples)?;
        } else {
            code += &examples;
        }
        write_if_changed(&directory.join(format!("{}.rs", self.dialect)), &code)
    }
}

fn write_if_changed(path: &Path, text: &str) -> Result<()> {
    if fs::read(path).is_ok_and(|old| old == text.as_bytes()) {
        return Ok(());
    }
    let partial = path.with_extension("partial");
    fs::write(&partial, text)
        .and_then(|()| fs::rename(&partial, path))
        .map_err(Error::writing(path))
}
