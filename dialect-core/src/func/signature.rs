//! The text of a function: `private @name(%a: i32 {attributes}) -> i32 attributes {...} {...}`.

use ods_ir::{
    Argument, Attr, Context, OpParser, OpPrinter, RegionStyle, Result, TokenKind, Type, TypeList,
    Value, ensure,
};

use super::function::{FuncOp, ParsedFuncOp};

/// The arguments or the results of a function.
#[derive(Default)]
struct Side {
    types: TypeList,
    /// A dictionary for each type.
    attrs: Vec<Attr>,
}

impl Side {
    fn parse_item(&mut self, p: &mut OpParser<'_>) -> Result<Type> {
        let ty = p.ty()?;
        self.types.push(ty);
        self.attrs.push(if p.at(TokenKind::LBrace) { p.attr()? } else { Attr::EMPTY_DICTIONARY });
        Ok(ty)
    }

    fn attrs(&self, ctx: &Context) -> Option<Attr> {
        let has_any = self.attrs.iter().any(|&one| one != Attr::EMPTY_DICTIONARY);
        has_any.then(|| ctx.array_attr(&self.attrs))
    }
}

impl FuncOp {
    pub(super) fn parse(p: &mut OpParser<'_>, op: &mut ParsedFuncOp<'_>) -> Result {
        let arguments = parse_header(p, op)?;
        if p.at_region() {
            let body = p.region(&arguments)?;
            ensure!(
                body.entry(p.ctx()).is_some(),
                "has an empty body; a declaration has no braces"
            );
            op.set_body(Some(body));
        }
        Ok(())
    }

    pub(super) fn print(self, p: &mut OpPrinter<'_>) {
        let ctx = p.ctx();
        let (signature, body) = (self.signature(ctx), self.body(ctx));
        p.str(" ");
        if let Some(visibility) = self.sym_visibility(ctx) {
            p.str(visibility);
            p.str(" ");
        }
        p.symbol_name(self.sym_name(ctx));
        print_side(p, &signature.inputs, self.arg_attrs(ctx), body.arguments(ctx));
        if !signature.results.is_empty() {
            p.str(" -> ");
            let has_any = |all: &&[Attr]| all.iter().any(|&one| one != Attr::EMPTY_DICTIONARY);
            match self.res_attrs(ctx).filter(has_any) {
                None => p.result_types(&signature.results),
                attrs => print_side(p, &signature.results, attrs, &[]),
            }
        }
        let spelled = ["sym_name", "function_type", "sym_visibility", "arg_attrs", "res_attrs"];
        p.attr_dict_with_keyword(*self, &spelled);
        if !self.is_declaration(ctx) {
            p.str(" ");
            p.region(body, RegionStyle { hide_arguments: true, hide_terminators: false });
        }
    }
}

/// Reads all before the body, and gives the arguments if they are named.
fn parse_header(p: &mut OpParser<'_>, op: &mut ParsedFuncOp<'_>) -> Result<Vec<Argument>> {
    let visibility = ["public", "private", "nested"].into_iter().find(|word| p.eat_keyword(word));
    op.set_sym_name(p.symbol_name()?)?;
    let (inputs, arguments) = parse_inputs(p)?;
    let results = parse_results(p)?;
    let ctx = p.ctx();
    op.set_function_type(ctx.type_attr(ctx.function_type(&inputs.types, &results.types)))?;
    op.set_arg_attrs(inputs.attrs(ctx))?;
    op.set_res_attrs(results.attrs(ctx))?;
    p.attr_dict_with_keyword(op)?;
    ensure!(
        op.def().attr_slot("sym_visibility").and_then(|slot| op.attr(slot)).is_none(),
        "has 'sym_visibility' among its attributes; write the visibility before its name"
    );
    op.set_sym_visibility(visibility.map(|word| p.ctx().string_attr(word)))?;
    Ok(arguments)
}

fn parse_inputs(p: &mut OpParser<'_>) -> Result<(Side, Vec<Argument>)> {
    let (mut inputs, mut arguments) = (Side::default(), Vec::new());
    let is_named = p.peek_second().kind == TokenKind::PercentId;
    p.parenthesized(|p| {
        let name = is_named.then(|| p.argument_name()).transpose()?;
        if name.is_some() {
            p.expect(TokenKind::Colon)?;
        }
        let (ty, location) = (inputs.parse_item(p)?, p.optional_location()?);
        arguments.extend(name.map(|name| Argument { name, ty, location }));
        Ok(())
    })?;
    Ok((inputs, arguments))
}

fn parse_results(p: &mut OpParser<'_>) -> Result<Side> {
    let mut results = Side::default();
    if !p.eat(TokenKind::Arrow) {
        return Ok(results);
    }
    if p.at(TokenKind::LParen) {
        p.parenthesized(|p| results.parse_item(p).map(drop))?;
    } else {
        results.types.push(p.ty()?);
    }
    Ok(results)
}

/// `arguments` is empty where only types are shown.
fn print_side(p: &mut OpPrinter<'_>, types: &[Type], attrs: Option<&[Attr]>, arguments: &[Value]) {
    p.str("(");
    p.list(types.iter().enumerate(), |p, (index, &ty)| {
        if let Some(&argument) = arguments.get(index) {
            p.value(argument);
            p.str(": ");
        }
        p.ty(ty);
        if let Some(dictionary) =
            attrs.map(|all| all[index]).filter(|&one| one != Attr::EMPTY_DICTIONARY)
        {
            p.str(" ");
            p.attr(dictionary);
        }
        if let Some(&argument) = arguments.get(index) {
            p.argument_location(argument);
        }
    });
    p.str(")");
}
