//! Writes checked ops as Rust, as `#[structured_op]` source, as OpDSL YAML and as Markdown.

/// Appends a formatted line to a `String`.
macro_rules! put {
    ($out:expr) => { $out.push('\n') };
    ($out:expr, $($format:tt)*) => {{
        use std::fmt::Write as _;
        // Writing to a `String` cannot fail.
        let _ = writeln!($out, $($format)*);
    }};
}

mod formula;
mod literal;
mod markdown;
mod ods_decl;
mod opdsl;
mod prose;
mod rust;
mod sample;
mod scope;

pub use markdown::markdown;
pub use ods_decl::ods_decl;
pub use opdsl::{Refusal, opdsl};
pub use rust::{Item, rust, rust_examples, rust_item};

use std::fmt::{Display, Write};

use crate::naming::{is_identifier, is_keyword};

/// Where generated ops belong.
#[derive(Clone, Debug)]
pub struct Target {
    dialect: String,
    joins: Option<String>,
    runtime: String,
}

impl Target {
    /// The dialect called `dialect`. It is declared, unless `joins` gives the path of its struct or
    /// it is `linalg`. `runtime` is the path of `dialect-linalg`, by default `::dialect_linalg`.
    pub fn new(dialect: &str, joins: Option<&str>, runtime: Option<&str>) -> Result<Self, String> {
        if !is_identifier(dialect, b"") || dialect == "builtin" {
            return Err(format!("`{dialect}` cannot be the name of a dialect"));
        }
        let is_segment = |name: &str| {
            is_identifier(name, b"")
                && (!is_keyword(name) || matches!(name, "crate" | "self" | "super"))
        };
        let is_path =
            |path: &&str| path.strip_prefix("::").unwrap_or(path).split("::").all(is_segment);
        if let Some(path) = joins.into_iter().chain(runtime).find(|path| !is_path(path)) {
            return Err(format!("`{path}` is not a Rust path"));
        }
        let runtime = runtime.unwrap_or("::dialect_linalg").to_owned();
        // A bare name could be hidden by one that generated code imports.
        let joins = joins
            .map(|path| if path.contains("::") { path.to_owned() } else { format!("self::{path}") })
            .or_else(|| (dialect == "linalg").then(|| format!("{runtime}::Linalg")));
        Ok(Self { dialect: dialect.to_owned(), joins, runtime })
    }
}

/// The items with `, ` between them.
fn commas(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut text = String::new();
    for (index, item) in items.into_iter().enumerate() {
        let _ = write!(text, "{}{item}", if index == 0 { "" } else { ", " });
    }
    text
}
