//! The dialects of MLIR that linalg code uses, declared with the macros that any dialect can use.

pub mod cf;
pub mod func;
pub mod scf;

/// Loads every dialect of this crate.
pub fn load(ctx: &mut ods_ir::Context) {
    ctx.load::<cf::Cf>();
    ctx.load::<func::Func>();
    ctx.load::<scf::Scf>();
}
