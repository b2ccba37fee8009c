//! Transforms that a driver offers by name.

use std::fmt::Display;
use std::str::FromStr;

use crate::{Context, Error, Op, Result, bail, ensure, suggest};

/// A pass whose options have been read. It is given the module.
pub type PassRun = Box<dyn Fn(&mut Context, Op) -> Result>;

/// An option that a pass takes.
#[derive(Clone, Copy, Debug)]
pub struct PassOption {
    /// What stands before the `=`.
    pub name: &'static str,
    /// What the value means.
    pub help: &'static str,
}

/// A transform with a name, which a driver offers as `--name` or `--name="option=value ..."`.
///
/// ```
/// use ods_ir::{Attr, Context, Pass};
///
/// const MARK: Pass = Pass::new("mark", "Marks the module as seen", |ctx, module| {
///     module.set_attr_named(ctx, "my.seen", Some(Attr::UNIT))
/// });
///
/// let mut ctx = Context::new();
/// let module = ctx.parse("empty.mlir", "")?;
/// MARK.configure("")?(&mut ctx, *module)?;
/// assert_eq!(module.display(&ctx).to_string(), "module attributes {my.seen} {\n}");
/// # Ok::<(), ods_ir::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Pass {
    /// Its flag, without the dashes.
    pub name: &'static str,
    /// One line that says what it does.
    pub summary: &'static str,
    /// The options that it takes.
    pub options: &'static [PassOption],
    entry: Entry,
}

#[derive(Clone, Copy)]
enum Entry {
    Plain(fn(&mut Context, Op) -> Result),
    Configured(fn(&PassOptions<'_>) -> Result<PassRun>),
}

impl Pass {
    /// A pass with no options.
    pub const fn new(
        name: &'static str,
        summary: &'static str,
        run: fn(&mut Context, Op) -> Result,
    ) -> Self {
        Self { name, summary, options: &[], entry: Entry::Plain(run) }
    }

    /// A pass with options. `configure` checks them before any IR is read.
    pub const fn with_options(
        name: &'static str,
        summary: &'static str,
        options: &'static [PassOption],
        configure: fn(&PassOptions<'_>) -> Result<PassRun>,
    ) -> Self {
        Self { name, summary, options, entry: Entry::Configured(configure) }
    }

    /// Reads options, written as `name=value` with spaces between them.
    pub fn configure(&self, text: &str) -> Result<PassRun> {
        let known: Vec<&str> = self.options.iter().map(|option| option.name).collect();
        let mut given = PassOptions(Vec::new());
        for word in text.split_whitespace() {
            let (name, value) = word.split_once('=').unwrap_or((word, "true"));
            ensure!(
                known.contains(&name),
                "{} has no option '{name}'{}",
                self.name,
                hint(name, &known)
            );
            ensure!(given.text(name).is_none(), "the option '{name}' is given twice");
            given.0.push((name, value));
        }
        match self.entry {
            Entry::Plain(run) => Ok(Box::new(run)),
            Entry::Configured(configure) => configure(&given),
        }
    }
}

/// The option that `name` is close to, or else how each is written.
fn hint(name: &str, known: &[&str]) -> String {
    let near = suggest(name, known);
    if near.is_empty() && !known.is_empty() {
        return format!("; it takes '{}=...'", known.join("=...', '"));
    }
    near
}

/// The options that a pass was given.
pub struct PassOptions<'t>(Vec<(&'t str, &'t str)>);

impl PassOptions<'_> {
    fn text(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|given| given.0 == name).map(|given| given.1)
    }

    /// An option's value, if it was given. A name alone stands for `name=true`.
    pub fn get<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>> {
        self.text(name).map(|text| read(name, text)).transpose()
    }

    /// A required option's values, which have commas between them.
    pub fn list<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Vec<T>> {
        let Some(text) = self.text(name) else { bail!("the option '{name}' is needed") };
        text.split_terminator(',').map(|item| read(name, item)).collect()
    }
}

fn read<T: FromStr<Err: Display>>(name: &str, text: &str) -> Result<T> {
    text.parse().map_err(|cause| Error::new(format!("'{text}' is no value for '{name}': {cause}")))
}
