//! The groups of rows.

mod builders;
mod compile;
mod generate;
mod rebuild;
mod scaling;
mod text;

use anyhow::Result;

use crate::project::Project;
use crate::report::Report;

pub struct Group {
    pub name: &'static str,
    pub about: &'static str,
    pub run: fn(&Project, &mut Report) -> Result<()>,
}

pub const GROUPS: [Group; 6] = [
    Group { name: "generate", about: "Source from a spec", run: generate::rows },
    Group { name: "rebuild", about: "A build after a spec is edited", run: rebuild::rows },
    Group { name: "compile", about: "Builds of ops declared with macros", run: compile::rows },
    Group { name: "text", about: "Parsing, verifying, passes and printing", run: text::rows },
    Group { name: "builders", about: "IR made with typed builders", run: builders::rows },
    Group { name: "scaling", about: "Each kind of work at two sizes", run: scaling::rows },
];
