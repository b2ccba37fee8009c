//! The command: its outputs, its exit status and what a failure leaves behind.

use std::fs;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::{SHORT, edited};

/// A directory with a valid `a.yaml`.
struct Sandbox(TempDir);

impl Sandbox {
    fn new() -> Self {
        let sandbox = Self(tempfile::tempdir().unwrap());
        sandbox.write("a.yaml", SHORT);
        sandbox
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), content).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ods-yaml-gen"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command
    }

    /// Standard output, of a run that succeeds in silence.
    #[track_caller]
    fn succeeds(&self, arguments: &str) -> String {
        let output = self.command(arguments).output().unwrap();
        assert_eq!(
            (output.status.code(), &*String::from_utf8_lossy(&output.stderr)),
            (Some(0), "")
        );
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    fn fails(&self, arguments: &str, status: i32, message: &str) {
        let output = self.command(arguments).output().unwrap();
        let errors = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(status), 0), "{errors}");
        assert!(errors.contains(message) && !errors.contains('\x1b'), "{errors}");
    }
}

#[test]
fn one_run_writes_every_output() {
    let sandbox = Sandbox::new();
    let flags = "--o-impl a.rs --o-ods-decl b.rs --o-opdsl b.yaml --o-doc a.md --o-schema a.json";
    assert_eq!(sandbox.succeeds(&format!("a.yaml --dialect toy {flags}")), "");
    assert_eq!(sandbox.read("a.rs"), sandbox.succeeds("a.yaml --dialect=toy"));
    assert_eq!(sandbox.read("a.json"), sandbox.succeeds("--o-schema -"));
    assert_eq!(sandbox.read("b.yaml"), sandbox.succeeds("b.yaml --o-opdsl=-"));
    assert!(
        sandbox
            .read("b.rs")
            .contains("total[ow] += widen(U, signal[ow * SW + kw]) * cast(U, taps[kw]);")
    );
    assert!(
        sandbox
            .read("a.md")
            .contains("| `signal` | input | `T1[OW * SW + KW]` | `(ow, kw) -> (ow * SW + kw)` |")
    );
    assert!(sandbox.succeeds("a.yaml").contains("<::dialect_linalg::Linalg as"));
}

#[test]
fn check_compares_and_writes_nothing() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.succeeds("a.yaml --check"), "");
    sandbox.fails("a.yaml --o-impl a.rs --check", 1, "a.rs is missing or out of date");
    sandbox.succeeds("a.yaml --o-impl a.rs");
    sandbox.succeeds("a.yaml --o-impl a.rs --check");
    sandbox.write("a.rs", "old");
    sandbox.fails("a.yaml --o-impl a.rs --check", 1, "a.rs is missing or out of date");
    assert_eq!(sandbox.read("a.rs"), "old");
}

#[test]
fn a_failure_leaves_files_as_they_were() {
    let sandbox = Sandbox::new();
    sandbox.write("a.rs", "old");
    sandbox.write("wrong.yaml", edited(SHORT, "sample *", "smaple *"));
    sandbox.write("bounded.yaml", format!("{SHORT}bounds: {{U: float}}"));
    sandbox.write("latin1.yaml", b"name: a\ndoc: caf\xe9");
    sandbox.fails("wrong.yaml --o-impl a.rs", 1, "wrong.yaml:14:16");
    sandbox.fails("absent.yaml --o-impl a.rs", 1, "cannot read absent.yaml");
    sandbox.fails("latin1.yaml --o-impl a.rs", 1, "line 2 is not valid UTF-8");
    sandbox.fails("bounded.yaml --o-impl a.rs --o-opdsl b.yaml", 1, "OpDSL cannot express");
    sandbox.fails("a.yaml --o-impl a.rs --o-doc absent/a.md", 1, "cannot write absent/a.md");
    sandbox.fails("a.yaml --o-impl a.rs --o-doc .", 1, "cannot write .");
    assert_eq!(sandbox.read("a.rs"), "old");
    assert_eq!(fs::read_dir(sandbox.0.path()).unwrap().count(), 5);
}

#[test]
fn a_huge_file_is_refused() {
    let sandbox = Sandbox::new();
    let file = fs::File::create(sandbox.0.path().join("huge.yaml")).unwrap();
    file.set_len(ods_yaml_gen::MAX_FILE_BYTES + 1).unwrap();
    sandbox.fails("huge.yaml", 1, "exceeds the limit of 32 MiB");
}

#[test]
fn a_bad_call_has_status_two() {
    let sandbox = Sandbox::new();
    sandbox.fails("", 2, "<SPEC>");
    sandbox.fails("a.yaml --o-imp a.rs", 2, "--o-impl");
    sandbox.fails("a.yaml --dialect a.b", 2, "cannot be the name of a dialect");
    sandbox.fails("a.yaml --o-opdsl ./a.yaml", 2, "would overwrite");
    sandbox.fails("a.yaml --o-impl x --o-doc x", 2, "would overwrite");
}

#[test]
fn a_closed_pipe_is_a_quiet_exit() {
    let sandbox = Sandbox::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = sandbox.command("a.yaml").stdout(Stdio::from(writer)).output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_a_plain_message() {
    let sandbox = Sandbox::new();
    sandbox.write("a.rs", "old");
    sandbox.fails("a.yaml --o-impl a.rs --o-doc /dev/full", 1, "cannot write /dev/full: No space");
    assert_eq!(sandbox.read("a.rs"), "old");
}

#[cfg(target_os = "linux")]
#[test]
fn errors_are_coloured_on_a_terminal_without_no_color() {
    let sandbox = Sandbox::new();
    sandbox.write("wrong.yaml", "name: [");
    let call = concat!("'", env!("CARGO_BIN_EXE_ods-yaml-gen"), "' wrong.yaml");
    let [usual, declined] = ["", "1"].map(|no_color| {
        let mut terminal = Command::new("script");
        terminal.args(["-qc", call, "/dev/null"]).current_dir(&sandbox.0).env("NO_COLOR", no_color);
        String::from_utf8(terminal.stdin(Stdio::null()).output().unwrap().stdout).unwrap()
    });
    assert!(usual.contains('\x1b'), "{usual}");
    assert!(declined.contains("wrong.yaml:") && !declined.contains('\x1b'), "{declined}");
}

#[test]
fn help_has_examples() {
    assert!(Sandbox::new().succeeds("--help").contains("Examples:\n  ods-yaml-gen ops.yaml"));
}
