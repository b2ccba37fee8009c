//! `--run`: calls a function on data and shows what it gives.

use std::io;
use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches, value_parser};
use ods_eval::{DEFAULT_MEMORY_LIMIT, Evaluator, Outcome, literal, npy};
use ods_ir::{Attr, Context, Error, Op, Result, counted, ensure};

use crate::output::Output;
use crate::progress::ProgressLine;

const RUN: &str = "run";
const ARGUMENT: &str = "arg";
const SAVE: &str = "save";
const MEMORY_LIMIT: &str = "memory-limit";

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
            .help("Write the next result to this .npy file, in place of printing it"),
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

    /// Runs the function, and writes what it prints and gives. The inner error is the program's.
    pub(crate) fn execute(
        &self,
        ctx: &mut Context,
        module: Op,
        output: &mut Output<'_>,
        shows_progress: bool,
    ) -> io::Result<Result> {
        let arguments = self.arguments.iter().enumerate().map(|(position, text)| {
            let about =
                |error: Error| Error::new(format!("--arg #{position}: {}", error.message()));
            self.argument(ctx, text).map_err(about)
        });
        let arguments = match arguments.collect::<Result<Vec<_>>>() {
            Ok(arguments) => arguments,
            Err(error) => return Ok(Err(error)),
        };

        let ctx = &*ctx;
        let mut line = ProgressLine::new();
        let mut evaluator = Evaluator::new(ctx);
        evaluator.set_memory_limit(self.memory_limit);
        if shows_progress {
            evaluator.on_progress(move |progress| line.update(ctx, progress));
        }
        let outcome = evaluator.run(module, &self.function, &arguments);
        // This clears the line of progress.
        evaluator.on_progress(|_| ());
        output.write(|out| out.write_all(evaluator.printed().as_bytes()))?;
        match outcome.and_then(|outcome| self.values(ctx, &outcome)) {
            Ok(values) => self.show(ctx, &values, output).map(Ok),
            Err(error) => Ok(Err(error)),
        }
    }

    /// The values to print, if those to save can be.
    fn values(&self, ctx: &Context, outcome: &Outcome) -> Result<Vec<Attr>> {
        let values: Vec<_> = outcome.values().collect();
        let (files, count, name) = (self.saves.len(), values.len(), &self.function);
        ensure!(
            files <= count,
            "there are more files to --save than the {} of '{name}'",
            counted(count, "value")
        );
        for (path, value) in self.saves.iter().zip(&values) {
            // A splat takes no room until it is saved.
            let elements = value.ty(ctx).and_then(|ty| ty.element_count(ctx)).unwrap_or(1);
            ensure!(
                elements <= i64::try_from(self.memory_limit).unwrap_or(i64::MAX),
                "{} would be larger than the memory limit",
                path.display()
            );
        }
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

    fn show(&self, ctx: &Context, values: &[Attr], output: &mut Output<'_>) -> io::Result<()> {
        let mut files = Vec::new();
        for (path, &value) in self.saves.iter().zip(values) {
            let mut file = Output::file(path)?;
            file.write(|out| npy::write(ctx, value, out).and_then(|()| out.flush()))?;
            files.push(file);
        }
        files.into_iter().try_for_each(|file| file.finish(true))?;
        let mut unsaved = values.iter().skip(self.saves.len());
        output.write(|out| unsaved.try_for_each(|&value| writeln!(out, "{}", literal(ctx, value))))
    }
}
