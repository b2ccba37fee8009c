//! Pins what the compiler says about each file in `tests/compile-fail`.
//!
//! `rustc` is called directly with the crates that this test was built with, so nothing is rebuilt.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use ods_tests::check_snapshot;

fn files_in(directory: &Path, prefix: &str, suffix: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(directory).unwrap().map(|entry| entry.unwrap().path());
    let fits = |path: &PathBuf| {
        let name = path.file_name().unwrap().to_string_lossy();
        name.starts_with(prefix) && name.ends_with(suffix)
    };
    paths.filter(fits).collect()
}

/// `name=path` for the latest build of a crate. Cargo has just brought one up to date.
fn dependency(built: &Path, name: &str, prefix: &str, suffix: &str) -> String {
    let builds = files_in(built, &format!("{prefix}{name}-"), suffix);
    let latest = builds.iter().max_by_key(|path| path.metadata().unwrap().modified().unwrap());
    format!("{name}={}", latest.expect("the tests depend on this crate").display())
}

fn errors_of(case: &Path) -> String {
    let test = env::current_exe().unwrap();
    let built = test.parent().unwrap();
    let output = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
        .current_dir(case.parent().unwrap())
        .arg(case.file_name().unwrap())
        .args(["--edition=2024", "--crate-type=lib", "--emit=metadata", "--error-format=short"])
        .args(["-Awarnings", "--out-dir", env!("CARGO_TARGET_TMPDIR")])
        .arg(format!("-Ldependency={}", built.display()))
        .args(["--extern", &dependency(built, "ods_ir", "lib", ".rlib")])
        .args(["--extern", &dependency(built, "ods_macros", DLL_PREFIX, DLL_SUFFIX)])
        .output()
        .expect("rustc runs");
    assert!(!output.status.success(), "{} compiles", case.display());
    let is_footer = |line: &&str| line.starts_with("error: aborting due to");
    let stderr = String::from_utf8_lossy(&output.stderr);
    stderr
        .lines()
        .take_while(|line| !is_footer(line))
        .map(|line| format!("{}\n", line.trim_end()))
        .collect()
}

#[test]
fn mistakes_have_the_pinned_messages() {
    let cases = files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("compile-fail"), "", ".rs");
    assert!(!cases.is_empty());
    let check = |case: &PathBuf| check_snapshot(&case.with_extension("stderr"), &errors_of(case));
    let failures: Vec<String> = cases.iter().filter_map(|case| check(case).err()).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}
