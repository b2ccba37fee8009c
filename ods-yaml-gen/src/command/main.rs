//! The `ods-yaml-gen` command.

mod arguments;
mod output;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::ArgMatches;
use clap::error::ErrorKind;
use ods_codegen::structured::emit::{self, Target};
use ods_yaml_gen::{Error, Report, Result, Spec};

use arguments::Product;
use output::Output;

fn main() -> ExitCode {
    match run(&arguments::command().get_matches()) {
        Ok(true) => return ExitCode::SUCCESS,
        Ok(false) => {}
        Err(Error::Spec(report)) => show(&report),
        Err(Error::Usage(message)) => {
            arguments::command().error(ErrorKind::ValueValidation, message).exit()
        }
        Err(error) => complain(&format!("error: {error}\n")),
    }
    ExitCode::FAILURE
}

/// With standard error closed, there is nobody left to tell.
fn complain(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

fn show(report: &Report) {
    let colour = io::stderr().is_terminal()
        && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    complain(&report.render(colour));
}

/// Returns whether the outputs are now up to date.
fn run(arguments: &ArgMatches) -> Result<bool> {
    let text = |name| arguments.get_one::<String>(name).map(String::as_str);
    let target = Target::new(text("dialect").unwrap_or_default(), text("join"), text("runtime"))
        .map_err(Error::Usage)?;
    let wanted = arguments::products(arguments).map_err(Error::Usage)?;
    let spec = Spec::load(
        &arguments.get_many::<PathBuf>("SPEC").into_iter().flatten().collect::<Vec<_>>(),
    )?;
    show(spec.warnings());

    let (ops, is_check) = (spec.ops(), arguments.get_flag("check"));
    let mut outputs = Vec::new();
    for (product, path) in wanted {
        let text = match product {
            Product::Rust => emit::rust(ops, &target) + &emit::rust_examples(ops, &target),
            Product::OdsDecl => emit::ods_decl(ops, &target),
            Product::OpDsl => spec.to_opdsl()?,
            Product::Doc => emit::markdown(ops, &target),
            Product::Schema => ods_yaml_gen::json_schema(),
        };
        outputs.push(Output { path, text });
    }
    if !is_check {
        return output::write_all(&outputs).map(|()| true);
    }
    outputs.retain(|output| !output.is_standard() && !output.is_current());
    for Output { path, .. } in &outputs {
        complain(&format!(
            "error: {} is missing or out of date; run again without --check\n",
            path.display()
        ));
    }
    Ok(outputs.is_empty())
}
