//! `--list-ops`: what a driver can read.

use std::io::{self, Write};

use ods_ir::Context;

/// Writes each loaded op's name and summary on a line.
pub(crate) fn write(ctx: &Context, out: &mut dyn Write) -> io::Result<()> {
    let ops: Vec<_> = ctx.op_defs().into_iter().map(|def| (def.to_string(), def.summary)).collect();
    let width = ops.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
    ops.iter().try_for_each(|(name, summary)| {
        writeln!(out, "{}", format!("{name:width$}  {summary}").trim_end())
    })
}
