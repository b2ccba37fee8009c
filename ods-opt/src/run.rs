//! `--run`: calls a function on data and shows what it gives.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::{Arg, ArgAction, ArgMatches, value_parser};
use ods_eval::{DEFAULT_MEMORY_LIMIT, Machine, Progress, literal, npy};
use ods_ir::{Attr, Context, Error, Op, Result, ensure};

use crate::output::Output;

const RUN: &str = "run";
const ARGUMENT: &str = "arg";
const SAVE: &str = "save";
const MEMORY_LIMIT: &str = "memory-limit";

/// How long a run is silent at first, and then between two reports.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(500);

/// Goes to the start of the line and clears it.
const CLEAR_LINE: &str = "\r\x1b[K";

/// What to run, and on what.
pub(crate) struct Run {
    function: String,
    arguments: Vec<String>,
    saves: Vec<PathBuf>,
    memory_limit: usize,
}

pub(crate) fn flags() -> [Arg; 4] {
    let flag = |name, value| Arg::new(name).long(name).value_name(value);
    [
        flag(RUN, "NAME").help("After the passes, run this function and print its results"),
        flag(ARGUMENT, "VALUE")
            .requires(RUN)
            .action(ArgAction::Append)
            .allow_hyphen_values(true)
            .help("The next argument: an MLIR literal such as '3 : i32', or a .npy file"),
        flag(SAVE, "FILE")
            .requires(RUN)
            .action(ArgAction::Append)
            .value_parser(value_parser!(PathBuf))
            .help("Also write the next printed value to this .npy file"),
        flag(MEMORY_LIMIT, "BYTES").requires(RUN).value_parser(parse_size).help(format!(
            "The most memory that the run may hold, as in 500M or 8G [default: {}G]",
            DEFAULT_MEMORY_LIMIT >> 30
        )),
    ]
}

fn parse_size(text: &str) -> Result<usize, &'static str> {
    let suffixed = ['K', 'M', 'G'].into_iter().zip([1 << 10, 1 << 20, 1 << 30]);
    let mut scaled = suffixed.filter_map(|(suffix, unit)| Some((text.strip_suffix(suffix)?, unit)));
    let (digits, unit) = scaled.next().unwrap_or((text, 1));
    let size = digits.parse::<usize>().ok().and_then(|count| count.checked_mul(unit));
    size.ok_or("expected a number of bytes, which K, M or G may follow")
}

impl Run {
    pub(crate) fn read(matches: &ArgMatches) -> Option<Self> {
        Some(Self {
            function: matches.get_one::<String>(RUN)?.clone(),
            arguments: matches.get_many(ARGUMENT).into_iter().flatten().cloned().collect(),
            saves: matches.get_many(SAVE).into_iter().flatten().cloned().collect(),
            memory_limit: matches.get_one(MEMORY_LIMIT).copied().unwrap_or(DEFAULT_MEMORY_LIMIT),
        })
    }

    /// The values to print. Progress goes to `terminal`, if there is one.
    pub(crate) fn evaluate(
        &self,
        ctx: &mut Context,
        module: Op,
        terminal: Option<&mut dyn Write>,
    ) -> Result<Vec<Attr>> {
        let arguments = self.arguments.iter().enumerate().map(|(position, text)| {
            let about =
                |error: Error| Error::new(format!("--arg #{position}: {}", error.message()));
            self.argument(ctx, text).map_err(about)
        });
        let arguments = arguments.collect::<Result<Vec<_>>>()?;

        let mut machine = Machine::new(ctx);
        machine.set_memory_limit(self.memory_limit);
        if let Some(terminal) = terminal {
            let (ctx, mut line) =
                (&*ctx, ProgressLine { terminal, updated: Instant::now(), is_shown: false });
            machine.on_progress(move |progress| line.update(ctx, progress));
        }
        let values: Vec<_> = machine.run(module, &self.function, &arguments)?.values().collect();
        ensure!(
            self.saves.len() <= values.len(),
            "there are {} files to --save, but '{}' gives {} values",
            self.saves.len(),
            self.function,
            values.len()
        );
        Ok(values)
    }

    fn argument(&self, ctx: &mut Context, text: &str) -> Result<Attr> {
        if !text.ends_with(".npy") {
            return ctx.parse_attr(text);
        }
        let unreadable = |error| Error::new(format!("cannot read {text}: {error}"));
        let size = Path::new(text).metadata().map_err(unreadable)?.len();
        ensure!(
            size <= self.memory_limit as u64,
            "{text} is larger than the memory limit of {} bytes",
            self.memory_limit
        );
        let file = std::fs::read(text).map_err(unreadable)?;
        npy::read(ctx, &file).map_err(|error| error.prefixed(&format!("{text}: ")))
    }

    /// Saves and prints what [`evaluate`](Self::evaluate) gave.
    pub(crate) fn show(
        &self,
        ctx: &Context,
        values: &[Attr],
        output: &mut Output<'_>,
    ) -> io::Result<()> {
        let mut unused = vec![io::sink(); self.saves.len()];
        let mut files = Vec::new();
        for ((path, &value), unused) in self.saves.iter().zip(values).zip(&mut unused) {
            let mut file = Output::open(Some(path), unused)?;
            file.write(|out| npy::write(ctx, value, out).and_then(|()| out.flush()))?;
            files.push(file);
        }
        files.into_iter().try_for_each(|file| file.finish(true))?;
        output.write(|out| {
            values.iter().try_for_each(|&value| writeln!(out, "{}", literal(ctx, value)))
        })
    }
}

/// One line of a terminal, which is cleared at the end. A terminal that fails is not worth an error.
struct ProgressLine<'t> {
    terminal: &'t mut dyn Write,
    updated: Instant,
    is_shown: bool,
}

impl ProgressLine<'_> {
    fn update(&mut self, ctx: &Context, Progress { steps, op, fraction }: Progress) {
        if self.updated.elapsed() < PROGRESS_INTERVAL {
            return;
        }
        (self.updated, self.is_shown) = (Instant::now(), true);
        let line = op.location(ctx).position(ctx).map(|at| format!(" on line {}", at.line));
        let percent = fraction.map(|fraction| format!(", {:.0}% done", fraction * 100.0));
        let [line, percent] = [line, percent].map(Option::unwrap_or_default);
        let (millions, name) = (steps / 1_000_000, op.name(ctx));
        _ = write!(self.terminal, "{CLEAR_LINE}{millions} million steps; '{name}'{line}{percent}");
    }
}

impl Drop for ProgressLine<'_> {
    fn drop(&mut self) {
        if self.is_shown {
            _ = self.terminal.write_all(CLEAR_LINE.as_bytes());
        }
    }
}
