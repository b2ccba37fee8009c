//! Output for tests.

use ods_ir::constraint::{AnyFloat, AnyInteger, AnyVector, Index, Or, StrAttr};
use ods_ir::{Context, OpParser, OpPrinter, OperandName, Result, TokenKind, Type, Value, ensure};
use ods_macros::{enum_def, op};

use super::Vector;

/// What a print ends with.
#[enum_def(dialect = Vector, name = "punctuation", width = 32)]
pub enum Punctuation {
    /// Nothing.
    NoPunctuation = 0,
    /// A line break.
    Newline,
    /// `, `
    Comma,
    /// `( `
    Open,
    /// ` )`
    Close,
}

/// Writes a number, a vector or a string to standard output.
#[op(dialect = Vector, name = "print", traits(Writes), verify,
     format = "`` custom<Source>($source, type($source))
               oilist(`str` $text | `punctuation` $punctuation) attr-dict")]
pub struct PrintOp {
    source: Option<Operand<Or<Or<AnyVector, AnyFloat>, Or<AnyInteger, Index>>>>,
    #[op(default = Punctuation::Newline)]
    punctuation: Attr<Punctuation>,
    /// What is written in place of a value, with no punctuation after it.
    #[op(name = "stringLiteral")]
    text: Option<Attr<StrAttr>>,
}

impl PrintOp {
    fn verify(self, ctx: &Context) -> Result {
        let is_bare = self.source(ctx).is_none() && self.punctuation(ctx) == Punctuation::Newline;
        ensure!(is_bare || self.text(ctx).is_none(), "takes no value or punctuation with a string");
        Ok(())
    }
}

/// A format cannot start with an optional operand, which could be the next op's result. MLIR's does.
fn parse_source(p: &mut OpParser<'_>) -> Result<(Option<OperandName>, Option<Type>)> {
    if !p.at_operand() {
        return Ok((None, None));
    }
    let source = p.operand()?;
    p.expect(TokenKind::Colon)?;
    Ok((Some(source), Some(p.ty()?)))
}

fn print_source(p: &mut OpPrinter<'_>, source: Option<Value>, ty: Option<Type>) {
    if let Some((source, ty)) = source.zip(ty) {
        p.str(" ");
        p.value(source);
        p.str(" : ");
        p.ty(ty);
    }
}
