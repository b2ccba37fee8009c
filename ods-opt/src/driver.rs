//! The entry points: a set of dialects and passes, run as a command or inside a test.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Read, Write};
use std::process::ExitCode;

use ods_ir::{Context, Dialect, Pass};

use crate::command::Request;
use crate::job::Job;
use crate::{command, stock};

/// An `mlir-opt`-like command.
pub struct Driver {
    pub(crate) name: &'static str,
    dialects: Vec<fn(&mut Context)>,
    pub(crate) passes: Vec<&'static Pass>,
}

/// What [`Driver::run`] printed, and how it ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The exit status: 0, 1 for bad input, or 2 for a bad call.
    pub status: u8,
    /// What went to standard output.
    pub stdout: String,
    /// What went to standard error.
    pub stderr: String,
}

const BAD_INPUT: u8 = 1;
const BAD_CALL: u8 = 2;

/// What a run knows of the process around it.
pub(crate) struct Console<'io> {
    pub(crate) stdin: &'io mut dyn Read,
    pub(crate) stdout: &'io mut dyn Write,
    pub(crate) stderr: &'io mut dyn Write,
    pub(crate) colour: bool,
    /// Whether standard error is a terminal, where a long run shows its progress.
    pub(crate) is_terminal: bool,
    /// Whether the process ends with the run, so that freeing the IR would be time wasted.
    pub(crate) exits: bool,
}

impl Driver {
    /// A driver with the dialects and passes that ods ships. `name` is for `--help` and messages.
    pub fn new(name: &'static str) -> Self {
        Self { name, dialects: vec![stock::load_dialects], passes: stock::passes() }
    }

    /// Adds a dialect.
    #[must_use]
    pub fn dialect<D: Dialect>(mut self) -> Self {
        self.dialects.push(|ctx| _ = ctx.load::<D>());
        self
    }

    /// Adds a pass, as the flag of its name. It replaces an earlier pass of that name.
    #[must_use]
    pub fn pass(mut self, pass: &'static Pass) -> Self {
        self.passes.retain(|earlier| earlier.name != pass.name);
        self.passes.push(pass);
        self
    }

    /// A new context with the driver's dialects loaded.
    pub fn context(&self) -> Context {
        let mut ctx = Context::new();
        self.dialects.iter().for_each(|load| load(&mut ctx));
        ctx
    }

    /// Runs on the process's arguments and standard streams. Return the result from `main`.
    pub fn main(&self) -> ExitCode {
        let no_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let mut console = Console {
            stdin: &mut io::stdin(),
            stdout: &mut io::stdout(),
            stderr: &mut io::stderr(),
            colour: io::stderr().is_terminal() && !no_colour,
            is_terminal: io::stderr().is_terminal(),
            exits: true,
        };
        self.execute(std::env::args_os().skip(1).collect(), &mut console).into()
    }

    /// Runs inside this process, with `stdin` as standard input, and collects what is printed.
    ///
    /// ```
    /// let outcome = ods_opt::Driver::new("ods-opt").run(&["--mlir-print-op-generic"], "module {}");
    /// assert_eq!(outcome.status, 0);
    /// assert!(outcome.stdout.starts_with("\"builtin.module\"()"));
    /// ```
    pub fn run(&self, arguments: &[&str], stdin: &str) -> Outcome {
        let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
        let mut console = Console {
            stdin: &mut stdin.as_bytes(),
            stdout: &mut stdout,
            stderr: &mut stderr,
            colour: false,
            is_terminal: false,
            exits: false,
        };
        let status = self.execute(arguments.iter().map(OsString::from).collect(), &mut console);
        let text = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).into_owned();
        Outcome { status, stdout: text(stdout), stderr: text(stderr) }
    }

    fn execute(&self, arguments: Vec<OsString>, console: &mut Console<'_>) -> u8 {
        match command::read(self, arguments) {
            Ok(request) => self.serve(&request, console),
            // With the stream gone there is nowhere left to complain, so write errors are dropped.
            Err(refusal) if refusal.use_stderr() => {
                _ = write!(console.stderr, "{refusal}");
                BAD_CALL
            }
            Err(help) => {
                _ = write!(console.stdout, "{help}");
                0
            }
        }
    }

    fn serve(&self, request: &Request, console: &mut Console<'_>) -> u8 {
        let mut job = Job { driver: self, request, failed: false };
        // After a closed pipe the reader has what it wanted, as in `ods-opt big.mlir | head`.
        if let Err(error) = job.run(console)
            && error.kind() != io::ErrorKind::BrokenPipe
        {
            _ = writeln!(console.stderr, "{}: error: {error}", self.name);
            return BAD_INPUT;
        }
        if job.failed { BAD_INPUT } else { 0 }
    }
}
