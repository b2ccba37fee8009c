//! Ops with awkward names and texts. They are in a library so that rustdoc reads them too.

#![deny(warnings)]

use dialect_linalg::ods_ir::{self, Context, ensure};

dialect_linalg::include_ops!("awkward");

impl Option {
    fn verify(self, ctx: &Context) -> ods_ir::Result {
        ensure!(self.verify_(ctx) != self.clone_(ctx), "cannot work in place");
        Ok(())
    }
}
