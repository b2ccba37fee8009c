//! Generates Rust structured ops from OpDSL YAML, short YAML and `.tc` files.
//!
//! A crate needs `dialect-linalg` as a dependency, and this crate, without its default features,
//! as a build dependency. Its `build.rs` is one call:
//!
//! ```no_run
//! fn main() -> ods_yaml_gen::Result<()> {
//!     ods_yaml_gen::Config::new("demo").compile(&["ops.yaml"])
//! }
//! ```
//!
//! Its `lib.rs` then says `dialect_linalg::include_ops!("demo");`. To get at the ops or at the
//! other outputs, use a [`Spec`]:
//!
//! ```
//! let spec = ods_yaml_gen::Spec::parse("ops.yaml", "
//! name: row_sum
//! ins:
//!   X: T[M, N]
//! outs:
//!   total: T[M]
//! body: total[m] += X[m, n]
//! ")?;
//! assert_eq!(spec.ops()[0].struct_name, "RowSumOp");
//! assert!(spec.ops()[0].loops[1].is_reduction);
//! # Ok::<(), ods_yaml_gen::Error>(())
//! ```

mod config;
mod error;
mod report;
mod sources;
mod spec;
mod tc;
mod yaml;

pub use config::Config;
pub use error::{Error, Result};
pub use report::Report;
pub use sources::MAX_FILE_BYTES;
pub use spec::Spec;
#[cfg(feature = "command")]
pub use yaml::json_schema;
