//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use ods_ir::{Pass, PassRun, PrintOptions};

use crate::Driver;
use crate::run::{self, Run};

/// What a call asks for.
pub(crate) struct Request {
    pub(crate) input: Option<PathBuf>,
    pub(crate) output: Option<PathBuf>,
    pub(crate) passes: Vec<(&'static str, PassRun)>,
    pub(crate) run: Option<Run>,
    pub(crate) print: PrintOptions,
    pub(crate) split: bool,
    pub(crate) verify_diagnostics: bool,
    pub(crate) allow_unregistered: bool,
    pub(crate) list_ops: bool,
}

const INPUT: &str = "FILE";
const OUTPUT: &str = "output";
const GENERIC: &str = "mlir-print-op-generic";
const DEBUG_INFO: &str = "mlir-print-debuginfo";
const LOCAL_SCOPE: &str = "mlir-print-local-scope";
const SPLIT: &str = "split-input-file";
const VERIFY_DIAGNOSTICS: &str = "verify-diagnostics";
const UNREGISTERED: &str = "allow-unregistered-dialect";
const LIST_OPS: &str = "list-ops";

const SWITCHES: [(&str, &str); 7] = [
    (GENERIC, "Print every op in the generic form"),
    (DEBUG_INFO, "Print locations"),
    (LOCAL_SCOPE, "Print attributes in place, with no aliases"),
    (SPLIT, "Treat the parts between `// -----` lines as separate files"),
    (VERIFY_DIAGNOSTICS, "Succeed if the errors are those of the `expected-error` comments"),
    (UNREGISTERED, "Accept ops, types and attributes of unknown dialects, in generic form"),
    (LIST_OPS, "List the ops that can be read, and do nothing else"),
];

fn command(driver: &Driver) -> Command {
    let name = driver.name;
    let file =
        |id, help| Arg::new(id).value_name("FILE").value_parser(value_parser!(PathBuf)).help(help);
    let switch = |(flag, help)| Arg::new(flag).long(flag).action(ArgAction::SetTrue).help(help);
    Command::new(name)
        .no_binary_name(true)
        .args_override_self(true)
        .version(env!("CARGO_PKG_VERSION"))
        .about("Reads MLIR text, verifies it, runs passes on it and prints it")
        .arg(file(INPUT, "The input; standard input if it is absent or `-`"))
        .arg(file(OUTPUT, "Write here, and only if all goes well").short('o'))
        .args(SWITCHES.map(switch))
        .next_help_heading("Running")
        .args(run::flags())
        .next_help_heading("Passes, which run in the order given")
        .args(driver.passes.iter().map(|pass| pass_flag(pass)))
        .after_help(format!(
            "Examples:\n  \
             {name} in.mlir --canonicalize --cse -o out.mlir\n  \
             {name} --mlir-print-op-generic < in.mlir\n  \
             {name} in.mlir --run=main --arg='3 : i32' --arg=image.npy\n  \
             {name} --split-input-file --verify-diagnostics invalid.mlir\n\n\
             The exit status is 0, 1 for bad input, or 2 for a bad call."
        ))
}

fn pass_flag(pass: &Pass) -> Arg {
    let options = pass.options.iter().map(|option| format!("\n  {}: {}", option.name, option.help));
    Arg::new(pass.name)
        .long(pass.name)
        .action(ArgAction::Append)
        .num_args(0..=1)
        .require_equals(true)
        .default_missing_value("")
        .value_name("OPTIONS")
        .help(options.fold(pass.summary.to_owned(), |help, option| help + &option))
}

/// The error is a refusal, or the text that `--help` or `--version` asked for.
pub(crate) fn read(driver: &Driver, arguments: Vec<OsString>) -> Result<Request, clap::Error> {
    let mut command = command(driver);
    let arguments: Vec<_> =
        arguments.into_iter().map(|word| with_two_dashes(&command, word)).collect();
    let matches = command.try_get_matches_from_mut(arguments)?;
    let passes =
        passes(driver, &matches).map_err(|why| command.error(ErrorKind::InvalidValue, why))?;
    let path = |id| matches.get_one::<PathBuf>(id).filter(|path| *path != "-").cloned();
    let has = |flag| matches.get_flag(flag);
    Ok(Request {
        input: path(INPUT),
        output: path(OUTPUT),
        passes,
        run: Run::read(&matches),
        print: PrintOptions {
            generic: has(GENERIC),
            debug_info: has(DEBUG_INFO),
            local_scope: has(LOCAL_SCOPE),
        },
        split: has(SPLIT),
        verify_diagnostics: has(VERIFY_DIAGNOSTICS),
        allow_unregistered: has(UNREGISTERED),
        list_ops: has(LIST_OPS),
    })
}

/// `mlir-opt` also takes `-cse` for `--cse`, and people's test scripts rely on it.
fn with_two_dashes(command: &Command, word: OsString) -> OsString {
    let name = word.to_str().and_then(|word| word.strip_prefix('-')?.split('=').next());
    if name.is_some() && command.get_arguments().any(|flag| flag.get_long() == name) {
        return format!("-{}", word.display()).into();
    }
    word
}

fn passes(driver: &Driver, matches: &ArgMatches) -> Result<Vec<(&'static str, PassRun)>, String> {
    let mut given = Vec::new();
    for pass in &driver.passes {
        let places = matches.indices_of(pass.name).into_iter().flatten();
        let options = matches.get_many::<String>(pass.name).into_iter().flatten();
        given.extend(places.zip(options).map(|(place, options)| (place, pass, options)));
    }
    given.sort_by_key(|&(place, ..)| place);
    let configured = given.into_iter().map(|(_, pass, options)| match pass.configure(options) {
        Ok(run) => Ok((pass.name, run)),
        Err(error) => Err(format!("--{}: {}", pass.name, error.message())),
    });
    configured.collect()
}
