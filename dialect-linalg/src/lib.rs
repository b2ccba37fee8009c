//! MLIR's `linalg` dialect, and the runtime of structured ops in any dialect.
//!
//! A structured op is a loop nest, an indexing map for each operand, and a scalar body.
//! [`Structured`] shows any such op in those terms, so a transform needs to know none by name.
//!
//! ```
//! use dialect_linalg::{IteratorType, Linalg, Structured};
//!
//! let mut ctx = ods_ir::Context::new();
//! dialect_core::load(&mut ctx);
//! let module = ctx.load::<Linalg>().parse("dot.mlir", "
//!     func.func @dot(%x: memref<8xf32>, %sum: memref<f32>) {
//!       linalg.dot ins(%x, %x : memref<8xf32>, memref<8xf32>) outs(%sum : memref<f32>)
//!       return
//!     }")?;
//! let dot = &Structured::find_all(&ctx, *module)[0];
//! assert_eq!(dot.iterator_types(), [IteratorType::Reduction]);
//! assert_eq!(dot.static_loop_ranges(&ctx)[0].get(), Some(8));
//! # Ok::<(), ods_ir::Error>(())
//! ```
//!
//! Each op has a handle here, such as [`MatmulOp`] and [`GenericOp`], and [`transform`] has the
//! passes. For structured ops of your own, [`include_ops!`] takes in those of a YAML spec, and
//! [`structured`] has the parts to declare one by hand.

// Generated code names this crate as its users do.
extern crate self as dialect_linalg;

mod attrs;
mod destination;
mod family;
mod formula;
pub mod named;
mod named_ops;
mod ops;
pub mod structured;
pub mod transform;

pub use attrs::{
    BinaryFn, Comparison, IndexingMaps, IteratorType, IteratorTypes, TernaryFn, TypeFn, UnaryFn,
};
pub use destination::DestinationStyle;
pub use family::{Contraction, Convolution, Family, Fill, Window};
pub use formula::{Formula, Term};
pub use named_ops::*;
pub use ods_affine;
pub use ods_ir;
pub use ops::*;
pub use structured::{Axis, LoopNest, Structure, Structured};

use dialect_core::arith::{self, Arith};
use dialect_core::complex::Complex;
use dialect_core::math::Math;

/// The `linalg` dialect.
#[ods_macros::dialect(name = "linalg", requires(Arith, Complex, Math), materialize = arith::materialize,
                      verify_attr = attrs::check_prefixed)]
pub struct Linalg;
