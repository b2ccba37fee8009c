//! The command line.

use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

/// Something that the command can write.
#[derive(Clone, Copy)]
pub(crate) enum Product {
    Rust,
    OdsDecl,
    OpDsl,
    Doc,
    Schema,
}

const PRODUCTS: [(Product, &str, &str); 5] = [
    (Product::Rust, "o-impl", "Write the ops as Rust (the default, to standard output)"),
    (Product::OdsDecl, "o-ods-decl", "Write the ops as #[structured_op] source"),
    (Product::OpDsl, "o-opdsl", "Write OpDSL YAML for MLIR's own generator"),
    (Product::Doc, "o-doc", "Write a Markdown reference"),
    (
        Product::Schema,
        "o-schema",
        "Write the JSON Schema of YAML specs, for editors; needs no SPEC",
    ),
];

const EPILOGUE: &str = "\
A FILE of `-` is standard output. Exit status: 0, 1 for bad input, 2 for a bad call.

Examples:
  ods-yaml-gen ops.yaml --dialect demo --o-impl src/ops.rs           generate code to commit
  ods-yaml-gen ops.yaml --dialect demo --o-impl src/ops.rs --check   fail if it is out of date
  ods-yaml-gen ops.yaml --check                                      only look for errors
  ods-yaml-gen ops.yaml old.tc --dialect demo --o-doc ops.md         write a reference";

pub(crate) fn command() -> Command {
    let option = |name: &'static str, value: &'static str, help: &'static str| {
        Arg::new(name).long(name).value_name(value).help(help)
    };
    Command::new("ods-yaml-gen")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .after_help(EPILOGUE)
        .arg(
            Arg::new("SPEC")
                .num_args(1..)
                .action(ArgAction::Append)
                .value_parser(value_parser!(PathBuf))
                .required_unless_present("o-schema")
                .help("YAML or .tc files; `-` is YAML on standard input"),
        )
        .arg(option("dialect", "NAME", "The dialect of the ops").default_value("linalg"))
        .arg(option(
            "join",
            "PATH",
            "Add the ops to this #[dialect] struct, in place of declaring one",
        ))
        .arg(option(
            "runtime",
            "PATH",
            "Where generated code finds dialect-linalg [default: ::dialect_linalg]",
        ))
        .args(
            PRODUCTS.map(|(_, name, help)| {
                option(name, "FILE", help).value_parser(value_parser!(PathBuf))
            }),
        )
        .arg(
            Arg::new("check")
                .long("check")
                .action(ArgAction::SetTrue)
                .help("Write nothing, and fail if an output file would change"),
        )
}

/// What to write, and where.
pub(crate) fn products(arguments: &ArgMatches) -> Result<Vec<(Product, &Path)>, String> {
    let mut wanted: Vec<(Product, &Path)> = Vec::new();
    let specs = || arguments.get_many::<PathBuf>("SPEC").into_iter().flatten();
    let real = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    for (product, name, _) in PRODUCTS {
        let Some(path) = arguments.get_one::<PathBuf>(name) else { continue };
        if specs().next().is_none() && !matches!(product, Product::Schema) {
            return Err(format!("--{name} needs a SPEC"));
        }
        let mut others = specs().map(PathBuf::as_path).chain(wanted.iter().map(|(_, path)| *path));
        let is_file = path.as_os_str() != "-" && !ods_output::is_stream(path);
        if is_file && others.any(|other| real(other) == real(path)) {
            return Err(format!(
                "--{name} would overwrite {}, which this run also reads or writes",
                path.display()
            ));
        }
        wanted.push((product, path));
    }
    if wanted.is_empty() {
        wanted.push((Product::Rust, Path::new("-")));
    }
    Ok(wanted)
}
