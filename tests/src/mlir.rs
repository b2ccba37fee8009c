//! Runs MLIR's own tools, where they are installed.

use std::io::{ErrorKind, Write};
use std::process::{Command, Stdio};
use std::sync::Once;

use ods_opt::Outcome;

/// Runs `mlir-opt-22`, as [`tool`] does.
pub fn opt(flags: &[&str], input: &str) -> Option<Outcome> {
    tool("mlir-opt-22", &[flags, &["--mlir-disable-threading"]].concat(), input)
}

/// Runs a tool on `input`. If it is not installed, this says so and gives `None`.
///
/// # Panics
/// If it is not installed and `ODS_REQUIRE_MLIR` is set.
pub fn tool(name: &str, arguments: &[&str], input: &str) -> Option<Outcome> {
    let mut command = Command::new(name);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = match command.spawn() {
        Ok(child) => child,
        Err(error) if error.kind() == ErrorKind::NotFound => return report_absent(name),
        Err(error) => panic!("cannot start {name}: {error}"),
    };
    let mut stdin = child.stdin.take().expect("standard input is piped");
    let output = std::thread::scope(|scope| {
        // A tool that stops reading has failed, and its status says so.
        scope.spawn(move || _ = stdin.write_all(input.as_bytes()));
        child.wait_with_output().expect("the tool's output can be read")
    });
    Some(Outcome {
        status: output.status.code().map_or(u8::MAX, |code| code as u8),
        stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
        stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
    })
}

fn report_absent(name: &str) -> Option<Outcome> {
    static REPORTED: Once = Once::new();
    let required = std::env::var_os("ODS_REQUIRE_MLIR").is_some();
    assert!(!required, "{name} is not installed, and ODS_REQUIRE_MLIR is set");
    // Written to the stream itself, because the test runner hides what a passing test prints.
    REPORTED.call_once(|| {
        _ = writeln!(
            std::io::stderr(),
            "note: {name} is not installed; comparisons with MLIR are skipped"
        );
    });
    None
}
