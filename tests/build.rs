//! Makes each page of the manual the documentation of a module, so that its Rust runs as doctests.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let (readme, docs) = (root.join("README.md"), root.join("docs"));
    let mut pages =
        fs::read_dir(&docs)?.map(|page| Ok(page?.path())).collect::<io::Result<Vec<_>>>()?;
    pages.retain(|page| page.extension().is_some_and(|extension| extension == "md"));
    pages.sort();
    pages.push(readme);

    let mut modules = String::new();
    for page in &pages {
        let stem = page.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        let name = stem.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
        _ = writeln!(modules, "#[doc = include_str!({page:?})]\nmod page_{name} {{}}");
    }
    println!("cargo::rerun-if-changed={}", docs.display());
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("manual.rs"), modules)
}
