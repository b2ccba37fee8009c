//! Buffers that last as long as the program.

use ods_ir::constraint::{
    AnyAttr, AnyStaticShapeMemRef, FlatSymbolRef, StrAttr, SymbolName, TypeAttrOf,
};
use ods_ir::{
    Attr, Context, OpParser, OpPrinter, Result, SymbolTables, TokenKind, Type, bail, ensure,
};
use ods_macros::op;

use super::MemRef;
use crate::shaped::{Alignment, check_result};

/// Declares or defines a named buffer.
#[op(dialect = MemRef, name = "global", traits(Symbol), verify,
     format = "($sym_visibility^)? (`constant` $constant^)? $sym_name `:`
               custom<Contents>($buffer_type, $initial_value) attr-dict")]
pub struct GlobalOp {
    sym_name: Attr<SymbolName>,
    sym_visibility: Option<Attr<StrAttr>>,
    #[op(name = "type")]
    buffer_type: Attr<TypeAttrOf<AnyStaticShapeMemRef>>,
    /// The elements, or `unit` if they have no value at first. A declaration has neither.
    initial_value: Option<Attr<AnyAttr>>,
    /// Says that nothing writes to the buffer.
    constant: Flag,
    alignment: Option<Attr<Alignment>>,
}

/// The type of the elements that a buffer starts with.
fn contents_type(ctx: &Context, buffer: Type) -> Type {
    ctx.tensor_type(buffer.shape(ctx).unwrap_or_default(), buffer.element_type(ctx))
}

fn parse_contents(p: &mut OpParser<'_>) -> Result<(Attr, Option<Attr>)> {
    let ty = p.ty()?;
    let value = if !p.eat(TokenKind::Equal) {
        None
    } else if p.eat_keyword("uninitialized") {
        Some(Attr::UNIT)
    } else if p.at_keyword("unit") {
        return Err(p.expected("elements or 'uninitialized'"));
    } else {
        let contents = contents_type(p.ctx(), ty);
        Some(p.attr_of_type(contents)?)
    };
    Ok((p.ctx().type_attr(ty), value))
}

fn print_contents(p: &mut OpPrinter<'_>, ty: Type, value: Option<Attr>) {
    p.ty(ty);
    match value {
        None => {}
        Some(Attr::UNIT) => p.str(" = uninitialized"),
        Some(value) => {
            p.str(" = ");
            p.attr_without_type(value);
        }
    }
}

impl GlobalOp {
    fn verify(self, ctx: &Context) -> Result {
        use ods_ir::{AttrConstraint, constraint::ElementsAttr};
        let Some(value) = self.initial_value(ctx).filter(|&value| value != Attr::UNIT) else {
            return Ok(());
        };
        let expected = contents_type(ctx, self.buffer_type(ctx));
        let fits = value.ty(ctx).is_some_and(|ty| contents_type(ctx, ty) == expected);
        ensure!(
            fits && (ElementsAttr::RULE.accepts)(ctx, value),
            "must start as the elements of a '{}'",
            expected.display(ctx)
        );
        Ok(())
    }
}

/// The buffer of a `memref.global`.
#[op(dialect = MemRef, name = "get_global", traits(Pure), verify_symbols,
     format = "$global `:` type($result) attr-dict")]
pub struct GetGlobalOp {
    #[op(name = "name")]
    global: Attr<FlatSymbolRef>,
    result: OpResult<AnyStaticShapeMemRef>,
}

impl GetGlobalOp {
    fn verify_symbols(self, ctx: &Context, symbols: &mut SymbolTables) -> Result {
        let name = self.global(ctx);
        let Some(global) = symbols.lookup(ctx, *self, name).and_then(|op| op.cast::<GlobalOp>(ctx))
        else {
            bail!("names '@{name}', which is not a 'memref.global'");
        };
        check_result(ctx, self.result(ctx).ty(ctx), global.buffer_type(ctx))
    }
}
