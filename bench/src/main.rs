//! The benchmark command. `docs/performance.md` says what each row measures.

mod groups;
mod inputs;
mod measure;
mod project;
mod report;
mod user_crate;

use std::process::ExitCode;

use anyhow::Result;
use clap::builder::PossibleValue;
use clap::{Arg, ArgAction, Command};

use groups::GROUPS;
use measure::Clock;
use project::Project;
use report::{Report, Selection};

fn command() -> Command {
    let flag = |name, help| Arg::new(name).long(name).action(ArgAction::SetTrue).help(help);
    let groups = GROUPS.each_ref().map(|group| PossibleValue::new(group.name).help(group.about));
    Command::new("ods-bench")
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .arg(
            Arg::new("GROUP").num_args(1..).value_parser(groups).help("What to run [default: all]"),
        )
        .arg(
            Arg::new("only")
                .long("only")
                .value_name("TEXT")
                .help("Run only the rows whose label contains this"),
        )
        .arg(flag("no-peers", "Time ods alone"))
        .arg(flag("cpu", "Report processor time in place of elapsed time, for a busy machine"))
}

fn main() -> Result<ExitCode> {
    let arguments = command().get_matches();
    let named: Vec<&String> = arguments.get_many("GROUP").into_iter().flatten().collect();
    let project = Project::open()?;
    let mut report = Report::new(Selection {
        label_part: arguments.get_one("only").cloned().unwrap_or_default(),
        with_peers: !arguments.get_flag("no-peers"),
        clock: if arguments.get_flag("cpu") { Clock::Processor } else { Clock::Elapsed },
    });
    for group in &GROUPS {
        if named.is_empty() || named.iter().any(|name| *name == group.name) {
            (group.run)(&project, &mut report)?;
        }
    }
    report.finish()
}
