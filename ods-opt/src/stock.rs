//! The dialects and passes that every driver has.

use ods_ir::{Context, Pass};

pub(crate) fn load_dialects(ctx: &mut Context) {
    dialect_core::load(ctx);
    ctx.load::<dialect_linalg::Linalg>();
}

pub(crate) fn passes() -> Vec<&'static Pass> {
    let general = [&ods_ir::CANONICALIZE, &ods_ir::CSE, &dialect_core::math::EXPAND_CTLZ];
    [&general, dialect_linalg::transform::PASSES].concat()
}
