use ods_ir::{Builder, Pass, Patterns, Result};

use crate::DropoutOp;

pub static PASS: Pass =
    Pass::new("nn-inference", "Removes what only training needs", |ctx, root| {
        Patterns::new().add(remove_dropout).apply(ctx, root).map(drop)
    });

fn remove_dropout(b: &mut Builder, dropout: DropoutOp) -> Result<bool> {
    b.replace(*dropout, &[dropout.input(b)])?;
    Ok(true)
}
