//! The text that `map`, `reduce`, `transpose` and `broadcast` share, with the short form of a body
//! that is one op: `{ arith.addf }`.

use ods_ir::constraint::DenseI64Array;
use ods_ir::{
    Argument, Arity, Attr, AttrConstraint, Context, Op, OpDef, OpParser, OpPrinter, OpState,
    ParsedOp, Presence, RegionStyle, Result, TokenKind, TypeList, Value, ValueList, bail,
};

use crate::YieldOp;
use crate::structured::{INPUTS, OUTPUTS, split_type, syntax};

/// Names the body's arguments `%in` and then `output`.
pub(super) fn name_arguments(
    ctx: &Context,
    op: Op,
    output: &str,
    name: &mut dyn FnMut(Value, &str),
) {
    let inputs = op.operand_group(ctx, INPUTS).len();
    for (position, &argument) in op.regions(ctx)[0].arguments(ctx).iter().enumerate() {
        name(argument, if position < inputs { "in" } else { output });
    }
}

/// Reads `ins(...) outs(...) name = [...] {...}`, where `name` is the op's one attribute.
pub(super) fn parse_with_dimensions(p: &mut OpParser<'_>, op: &mut ParsedOp) -> Result {
    syntax::parse_operands(p, op)?;
    p.expect_keyword(op.def().attrs[0].name)?;
    p.expect(TokenKind::Equal)?;
    op.set_attr(0, (DenseI64Array::RULE.parse)(p)?)?;
    p.attr_dict(op)
}

/// Writes what [`parse_with_dimensions`] reads.
pub(super) fn print_with_dimensions(p: &mut OpPrinter<'_>, op: Op, dimensions: &[i64]) {
    let name = op.def(p.ctx()).attrs[0].name;
    syntax::print_operands(p, op);
    [" ", name, " = ["].into_iter().for_each(|text| p.str(text));
    p.list(dimensions, |p, &dimension| p.integer(dimension));
    p.str("] ");
    p.attr_dict(op, &[name]);
}

/// Which of the body's arguments the one op of a short form takes.
#[derive(Clone, Copy)]
pub(super) enum Takes {
    /// All but the last.
    Inputs,
    /// The last, then the others.
    OutputFirst,
}

/// The one op of a short form, as it was read.
struct Payload {
    def: &'static OpDef,
    attrs: Vec<(ods_ir::Name, Attr)>,
}

impl Takes {
    fn operands(self, arguments: &[Value]) -> ValueList {
        let Some((&last, others)) = arguments.split_last() else { return ValueList::new() };
        let first = matches!(self, Self::OutputFirst).then_some(last);
        first.into_iter().chain(others.iter().copied()).collect()
    }

    /// Reads an op whose body is either before or after what `middle` reads.
    pub(super) fn parse(
        self,
        p: &mut OpParser<'_>,
        op: &mut ParsedOp,
        middle: fn(&mut OpParser<'_>, &mut ParsedOp) -> Result,
    ) -> Result {
        let payload = p.eat(TokenKind::LBrace).then(|| parse_payload(p)).transpose()?;
        middle(p, op)?;
        let Some(payload) = payload else {
            let arguments = parse_arguments(p)?;
            op.add_region(0, p.region(&arguments)?);
            return Ok(());
        };
        let types = op.operand_types(INPUTS).iter().chain(op.operand_types(OUTPUTS));
        let elements: TypeList = types.map(|&ty| split_type(p.ctx(), ty).1).collect();
        let Some(&result) = elements.last() else { bail!("needs an output") };
        let mut state = payload.into_state(p.ctx());
        let body = p.build_region(&elements, |b, arguments| {
            let inner = b.create(state.operands(&self.operands(arguments)).result(result))?;
            let value = inner.result(b);
            YieldOp::build(b, &[value]).map(drop)
        })?;
        op.add_region(0, body);
        Ok(())
    }

    /// Writes what [`parse`](Self::parse) reads.
    pub(super) fn print(
        self,
        p: &mut OpPrinter<'_>,
        op: Op,
        middle: impl FnOnce(&mut OpPrinter<'_>),
    ) {
        let ctx = p.ctx();
        if let Some(payload) = self.payload(ctx, op) {
            print_payload(p, payload);
            return middle(p);
        }
        middle(p);
        let body = op.regions(ctx)[0];
        p.indented(|p| {
            p.newline();
            p.str("(");
            p.list(body.arguments(ctx), |p, &argument| p.argument(argument));
            p.str(") ");
            p.region(body, RegionStyle { hide_arguments: true, hide_terminators: false });
        });
    }

    /// The body's one op, if the short form says all there is to say about the body.
    fn payload(self, ctx: &Context, op: Op) -> Option<Op> {
        let body = op.regions(ctx)[0].entry(ctx)?;
        let (payload, end) = (body.first_op(ctx)?, body.last_op(ctx)?);
        let lists = payload.def(ctx).operands.iter().filter(|group| group.arity != Arity::Single);
        let is_whole = payload.next(ctx) == Some(end)
            && payload.is_registered(ctx)
            && payload.regions(ctx).is_empty()
            && lists.count() <= 1
            && !payload.operands(ctx).is_empty()
            && payload.operands(ctx) == &self.operands(body.arguments(ctx))[..]
            && payload.results(ctx).len() == 1
            && payload.results(ctx) == end.operands(ctx)
            && end.discardable_attrs(ctx).is_empty();
        is_whole.then_some(payload)
    }
}

impl Payload {
    fn into_state(self, ctx: &Context) -> OpState {
        let (mut state, mut undeclared) = (OpState::new(self.def), Vec::new());
        for (name, value) in self.attrs {
            match self.def.attr_slot(name.as_str(ctx)) {
                Some(slot) => drop(state.attr(slot, Some(value))),
                None => undeclared.push((name, value)),
            }
        }
        state.discardable(ctx.dictionary_attr(&undeclared));
        state
    }
}

fn parse_payload(p: &mut OpParser<'_>) -> Result<Payload> {
    let mut payload = Payload { def: p.op_name()?, attrs: Vec::new() };
    if p.at(TokenKind::LBrace) {
        p.attr_entries(&mut payload.attrs)?;
    }
    p.expect(TokenKind::RBrace).map(|_| payload)
}

/// MLIR shows every attribute that has a value, apart from `fastmath<none>`.
fn print_payload(p: &mut OpPrinter<'_>, payload: Op) {
    let ctx = p.ctx();
    let declared = payload.def(ctx).attrs.iter().enumerate().filter_map(|(slot, attr)| {
        let shows_default =
            matches!(attr.presence, Presence::Default(_)) && attr.name != "fastmath";
        let value =
            if shows_default { payload.attr(ctx, slot) } else { payload.given_attr(ctx, slot) };
        Some((ctx.name(attr.name), value?))
    });
    let attrs: Vec<_> = declared.chain(payload.discardable_attrs(ctx).iter().copied()).collect();
    p.str(" { ");
    p.str(&payload.name(ctx));
    if !attrs.is_empty() {
        p.str(" ");
        p.attr(ctx.dictionary_attr(&attrs));
    }
    p.str(" }");
}

fn parse_arguments(p: &mut OpParser<'_>) -> Result<Vec<Argument>> {
    let mut arguments = Vec::new();
    if p.eat(TokenKind::LParen) && !p.eat(TokenKind::RParen) {
        arguments.push(p.argument()?);
        while p.eat(TokenKind::Comma) {
            arguments.push(p.argument()?);
        }
        p.expect(TokenKind::RParen)?;
    }
    Ok(arguments)
}
