//! The dialects and passes that every driver has.

use ods_ir::{Context, Pass};

pub(crate) fn load_dialects(_ctx: &mut Context) {}

pub(crate) fn passes() -> Vec<&'static Pass> {
    vec![&ods_ir::CANONICALIZE, &ods_ir::CSE]
}
