//! The dialects of MLIR that linalg code uses, declared with the macros that any dialect can use.
//!
//! ```
//! let mut ctx = ods_ir::Context::new();
//! dialect_core::load(&mut ctx);
//! let module = ctx.parse("square.mlir", "
//!     func.func @square() -> i32 {
//!       %seven = arith.constant 7 : i32
//!       %square = arith.muli %seven, %seven : i32
//!       return %square : i32
//!     }")?;
//! ods_ir::canonicalize(&mut ctx, *module)?;
//! assert!(module.display(&ctx).to_string().contains("arith.constant 49 : i32"));
//! # Ok::<(), ods_ir::Error>(())
//! ```
//!
//! Each dialect is a module. Three more modules hold what dialects share, yours included: [`mixed`]
//! for lists of constants and values, [`shaped`] for sizes, slices and reshapes, and [`scalar`] for
//! what ops on numbers compute.

pub mod affine;
pub mod arith;
pub mod bufferization;
pub mod cf;
pub mod complex;
pub mod func;
pub mod math;
pub mod memref;
pub mod mixed;
pub mod scalar;
pub mod scf;
pub mod shaped;
pub mod tensor;
pub mod vector;

/// Loads every dialect of this crate.
pub fn load(ctx: &mut ods_ir::Context) {
    ctx.load::<affine::Affine>();
    ctx.load::<arith::Arith>();
    ctx.load::<bufferization::Bufferization>();
    ctx.load::<cf::Cf>();
    ctx.load::<complex::Complex>();
    ctx.load::<func::Func>();
    ctx.load::<math::Math>();
    ctx.load::<memref::MemRef>();
    ctx.load::<scf::Scf>();
    ctx.load::<tensor::Tensor>();
    ctx.load::<vector::Vector>();
}
