//! Reads MLIR text, verifies it, runs passes on it and prints it, as `mlir-opt` does.
//!
//! A driver for your own dialects and passes has everything that `ods-opt` has:
//!
//! ```no_run
//! # struct Toy;
//! # static TOY: ods_ir::DialectDef = ods_ir::DialectDef::new("toy");
//! # impl ods_ir::Dialect for Toy { const DEF: &'static ods_ir::DialectDef = &TOY; }
//! fn main() -> std::process::ExitCode {
//!     ods_opt::Driver::new("toy-opt").dialect::<Toy>().main()
//! }
//! ```

mod command;
mod driver;
mod excerpt;
mod expectations;
mod input;
mod job;
mod op_list;
mod output;
mod progress;
mod run;
mod stock;

pub use driver::{Driver, Outcome};
