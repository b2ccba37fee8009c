//! Runs IR on data, straight from the definitions of its ops.
//!
//! Arguments and results are attributes, so they read and print as MLIR literals.
//!
//! ```
//! let mut ctx = ods_ir::Context::new();
//! dialect_core::load(&mut ctx);
//! let module = ctx.parse("double.mlir", "
//!     func.func @double(%x: tensor<?xi8>) -> tensor<?xi8> {
//!       %sum = arith.addi %x, %x : tensor<?xi8>
//!       return %sum : tensor<?xi8>
//!     }")?;
//! let x = ctx.parse_attr("dense<[1, 100]> : tensor<2xi8>")?;
//!
//! let outcome = ods_eval::Evaluator::new(&ctx).run(*module, "double", &[x])?;
//! assert_eq!(ods_eval::literal(&ctx, outcome.results[0]), "dense<[2, -56]> : tensor<2xi8>");
//! # Ok::<(), ods_ir::Error>(())
//! ```

mod array;
mod data;
mod datum;
mod example;
mod frame;
mod heap;
mod machine;
mod memory;
mod nest;
pub mod npy;
mod ops;
mod plan;
mod program;
mod progress;
mod run;
mod structured;

pub use array::{Array, Indices};
pub use data::{is_close, literal};
pub use datum::Datum;
pub use example::check_example;
pub use machine::{AnyEvaluate, Evaluate, MAX_RUN_DEPTH, Machine};
pub use progress::Progress;
pub use run::{DEFAULT_MEMORY_LIMIT, Evaluator, Outcome};
