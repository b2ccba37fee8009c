//! The `ods-opt` process: its exit status, its streams and the files that it writes.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

const EMPTY_MODULE: &str = "module {\n}\n\n";

fn command(arguments: &[&str], folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ods-opt"));
    command.args(arguments).current_dir(folder);
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn folder_with(files: &[(&str, &[u8])]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    folder
}

fn run(arguments: &[&str], folder: &tempfile::TempDir) -> (Option<i32>, String, String) {
    summary(command(arguments, folder.path()).output().unwrap())
}

fn summary(output: Output) -> (Option<i32>, String, String) {
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

#[test]
fn reads_standard_input_without_a_file_or_with_a_dash() {
    for arguments in [&[][..], &["-", "-o", "-"]] {
        let mut child = command(arguments, ".".as_ref()).stdin(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(b"module {}").unwrap();
        let expected = (Some(0), EMPTY_MODULE.into(), String::new());
        assert_eq!(summary(child.wait_with_output().unwrap()), expected);
    }
}

#[test]
fn bad_input_shows_the_line_and_a_caret_without_colour() {
    let folder = folder_with(&[("in.mlir", b"module {\n\t  ]\n}\n")]);
    let (status, stdout, stderr) = run(&["in.mlir"], &folder);
    assert_eq!((status, &*stdout), (Some(1), ""));
    assert!(stderr.starts_with("in.mlir:2:4: error: "), "{stderr}");
    assert!(stderr.ends_with("\n\t  ]\n\t  ^\n"), "{stderr}");
}

#[test]
fn a_long_line_is_cut_around_the_caret() {
    let line = format!("{0}]{0}", " ".repeat(100_000));
    let (status, _, stderr) = run(&["in.mlir"], &folder_with(&[("in.mlir", line.as_bytes())]));
    let lines: Vec<_> = stderr.lines().collect();
    assert_eq!(status, Some(1));
    assert!(stderr.len() < 1000, "{}", stderr.len());
    assert_eq!(lines[1].find(']'), lines[2].find('^'));
}

#[test]
fn a_bad_call_exits_with_two_before_reading_input() {
    let folder = folder_with(&[]);
    for (call, hint) in [
        (&["--canonicalise", "absent.mlir"][..], "--canonicalize"),
        (&["--cse=depth=3", "absent.mlir"], "depth"),
        (&["a.mlir", "b.mlir"], "b.mlir"),
        (&["-o"], "-o"),
    ] {
        let (status, stdout, stderr) = run(call, &folder);
        assert_eq!((status, &*stdout), (Some(2), ""), "{call:?}");
        assert!(stderr.contains(hint), "{stderr}");
    }
}

#[test]
fn help_has_passes_and_examples() {
    let (status, stdout, _) = run(&["--help"], &folder_with(&[]));
    assert_eq!(status, Some(0));
    assert!(stdout.contains("--cse") && stdout.contains("Examples:"), "{stdout}");
}

#[test]
fn long_flags_may_have_one_dash() {
    let folder = folder_with(&[("in.mlir", b"module {}")]);
    let expected = run(&["--cse", "--mlir-print-op-generic", "in.mlir"], &folder);
    assert_eq!(run(&["-cse", "-mlir-print-op-generic", "in.mlir"], &folder), expected);
    assert_eq!(expected.0, Some(0));
}

#[test]
fn unreadable_input_is_named() {
    let folder = folder_with(&[("binary.mlir", b"\xff\xfe\x00")]);
    for name in ["absent.mlir", "binary.mlir", "."] {
        let (status, _, stderr) = run(&[name], &folder);
        assert_eq!(status, Some(1));
        assert!(stderr.starts_with(&format!("ods-opt: error: cannot read {name}: ")), "{stderr}");
    }
}

#[test]
fn input_that_is_not_text_is_told_apart() {
    for (bytes, cause) in
        [(&b"\n// caf\xe9\n"[..], "line 2 is not valid UTF-8"), (b"ML\xefR\x0d", "bytecode")]
    {
        let (status, _, stderr) = run(&["in.mlir"], &folder_with(&[("in.mlir", bytes)]));
        assert!(status == Some(1) && stderr.contains(cause), "{stderr}");
    }
}

#[test]
fn a_failed_run_leaves_files_as_they_were() {
    let folder = folder_with(&[("in.mlir", b"module {}\n// -----\n]"), ("old.mlir", b"old")]);
    for target in ["old.mlir", "new.mlir", "absent/new.mlir"] {
        assert_eq!(run(&["in.mlir", "--split-input-file", "-o", target], &folder).0, Some(1));
    }
    assert_eq!(fs::read_to_string(folder.path().join("old.mlir")).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn the_input_can_be_the_output() {
    let folder = folder_with(&[("in.mlir", b"\xef\xbb\xbfmodule {}\r\n")]);
    assert_eq!(run(&["in.mlir", "-o", "in.mlir"], &folder), (Some(0), "".into(), "".into()));
    assert_eq!(fs::read_to_string(folder.path().join("in.mlir")).unwrap(), EMPTY_MODULE);
}

#[cfg(unix)]
#[test]
fn output_goes_through_a_link_and_keeps_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = folder_with(&[("in.mlir", b""), ("real.mlir", b"old")]);
    let (real, link) = (folder.path().join("real.mlir"), folder.path().join("link.mlir"));
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&real, &link).unwrap();
    assert_eq!(run(&["in.mlir", "-o", "link.mlir"], &folder).0, Some(0));
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&real).unwrap(), EMPTY_MODULE);
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_a_plain_message() {
    let full = fs::File::options().write(true).open("/dev/full").unwrap();
    let (status, _, stderr) = summary(command(&[], ".".as_ref()).stdout(full).output().unwrap());
    assert_eq!(status, Some(1));
    assert!(
        stderr.starts_with("ods-opt: error: cannot write standard output: No space"),
        "{stderr}"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_behind_a_descriptor_is_added_to_and_not_replaced() {
    let folder = folder_with(&[("log", b"before\n")]);
    let line = "{ \"$OPT\" -o /dev/stdout; echo after; } >>log; cat log";
    assert_eq!(in_shell(&["sh"], line, folder.path()).1, format!("before\n{EMPTY_MODULE}after\n"));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    assert_eq!(with_closed_pipe("module {}"), (Some(0), "".into(), "".into()));
}

#[test]
fn a_closed_pipe_does_not_hide_bad_input() {
    assert_eq!(with_closed_pipe("]\n// -----\nmodule {}").0, Some(1));
}

fn with_closed_pipe(input: &str) -> (Option<i32>, String, String) {
    let mut command = command(&["--split-input-file"], ".".as_ref());
    let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    summary(child.wait_with_output().unwrap())
}

#[test]
fn a_byte_order_mark_does_not_move_the_caret() {
    let driver = ods_opt::Driver::new("ods-opt");
    assert_eq!(driver.run(&[], "\u{feff}    ]\r\n"), driver.run(&[], "    ]\n"));
}

#[test]
fn a_users_passes_run_in_the_order_given_with_their_options() {
    use ods_ir::{Context, Op, Pass, PassOption};
    fn append(ctx: &mut Context, module: Op, text: &str) -> ods_ir::Result {
        let log = module.attr_named(ctx, "my.log").and_then(|log| log.as_str(ctx)).unwrap_or("");
        let log = ctx.string_attr(&[log, text].concat());
        module.set_attr_named(ctx, "my.log", Some(log))
    }
    static DOT: Pass = Pass::new("dot", "", |ctx, module| append(ctx, module, "."));
    static SAY: Pass =
        Pass::with_options("say", "", &[PassOption { name: "n", help: "" }], |given| {
            let n: u8 = given.get("n")?.unwrap_or(0);
            Ok(Box::new(move |ctx, module| append(ctx, module, &n.to_string())))
        });
    let driver = ods_opt::Driver::new("my-opt").pass(&DOT).pass(&SAY);
    let outcome = driver.run(&["--say=n=7", "--dot", "--dot", "--say", "-say=n=2", "--dot"], "");
    assert!(outcome.stdout.contains("my.log = \"7..02.\""), "{outcome:?}");
    assert_eq!(driver.run(&["--say=n=-1"], "").status, 2);
}

fn verify_diagnostics(input: &str) -> ods_opt::Outcome {
    ods_opt::Driver::new("ods-opt").run(&["--split-input-file", "--verify-diagnostics"], input)
}

#[test]
fn expected_errors_are_found_wherever_their_comments_point() {
    for input in [
        "\"x.y\"() : () -> () // expected-error {{x}}",
        "module {}\n// -----\n// expected-error@+2 {{}}\n\n]",
        "]\n// expected-error @-1 {{}}",
        "// expected-error @below {{}}\n]",
        "]\n// expected-error @above {{}}",
        "\"abc.y\"() : () -> () // expected-error-re {{{{[a-c]+}}}}",
        "func.func @f() -> i1 { return } // expected-error {{}}\n\
         func.func @g() -> i8 { return } // expected-error {{}}",
    ] {
        let outcome = verify_diagnostics(input);
        assert_eq!((outcome.status, &*outcome.stderr), (0, ""), "{input}");
    }
}

#[test]
fn a_difference_from_the_expected_errors_fails() {
    for (input, complaint) in [
        (
            "module {} // expected-error {{never}}",
            "1:14: error: the expected error \"never\" did not",
        ),
        (
            "func.func @f() -> i1 { return } // expected-error {{}}\nfunc.func @g() -> i8 { return }",
            "2:24: error: unexpected error: ",
        ),
        ("]", "1:1: error: unexpected error: "),
        ("] // expected-error {{another message}}", "unexpected error: "),
        ("] // expected-error@+1 {{}}", "unexpected error: "),
        ("] // expected-error-re {{{{(}}}}", "bad regular expression"),
    ] {
        let outcome = verify_diagnostics(input);
        assert_eq!(outcome.status, 1, "{input}");
        assert!(outcome.stderr.contains(complaint), "{}", outcome.stderr);
    }
}

/// Runs a line of shell, in which `$OPT` is the command, with `runner -c`.
#[cfg(target_os = "linux")]
fn in_shell(runner: &[&str], line: &str, folder: &Path) -> (Option<i32>, String, String) {
    let mut shell = Command::new(runner[0]);
    shell.args(&runner[1..]).args(["-c", line]).current_dir(folder).stdin(Stdio::null());
    shell.env("OPT", env!("CARGO_BIN_EXE_ods-opt")).env("SHELL", "/bin/sh").env_remove("NO_COLOR");
    summary(shell.output().unwrap())
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_gets_colour_unless_it_is_declined() {
    let folder = folder_with(&[("in.mlir", b"]")]);
    for (setting, is_coloured) in [("", true), ("NO_COLOR=", true), ("NO_COLOR=1", false)] {
        let line = format!("{setting} \"$OPT\" in.mlir");
        let (_, shown, _) = in_shell(&["script", "-q", "/dev/null"], &line, folder.path());
        assert_eq!((shown.contains("error:"), shown.contains('\x1b')), (true, is_coloured));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn huge_input_needs_little_memory_or_is_refused() {
    let splat = "func.func @f() -> !huge {
          %half = arith.constant dense<0.5> : !huge
          %one = arith.addf %half, %half : !huge
          return %one : !huge
        }"
    .replace("!huge", "tensor<1000000000x1000000000xf32>");
    let folder = folder_with(&[("splat.mlir", splat.as_bytes())]);
    let limit = ods_ir::limits::MAX_FILE_SIZE as u64;
    for (name, size) in [("large.mlir", limit), ("too-large.mlir", limit + 1)] {
        fs::File::create(folder.path().join(name)).unwrap().set_len(size).unwrap();
    }
    for (arguments, status, expected) in [
        ("splat.mlir --canonicalize", 0, "dense<1.000000e+00>"),
        ("splat.mlir --run=f", 1, "too many elements"),
        ("large.mlir", 1, "cannot read large.mlir: out of memory"),
        ("too-large.mlir", 1, "larger than the limit"),
    ] {
        let line = format!("ulimit -v 262144; ulimit -t 20; \"$OPT\" {arguments} 2>&1");
        let (actual, shown, _) = in_shell(&["sh"], &line, folder.path());
        assert!(actual == Some(status) && shown.contains(expected), "{arguments}: {shown}");
    }
}
