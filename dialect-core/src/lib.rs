//! The dialects of MLIR that linalg code uses, declared with the macros that any dialect can use.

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
