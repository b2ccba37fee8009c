//! The text that `map`, `reduce`, `transpose` and `broadcast` share, with the short form of a body
//! that is one op: `{ arith.addf }`.

use ods_ir::{
    Arity, Context, Op, OpParser, OpPrinter, OpState, ParsedOp, Presence, RegionStyle, Result,
    TokenKind, TypeList, Value, ValueList, bail,
};

use super::{parse_numbers, print_numbers};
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
    op.set_attr(0, parse_numbers(p)?)?;
    p.attr_dict(op)
}

/// Writes what [`parse_with_dimensions`] reads.
pub(super) fn print_with_dimensions(p: &mut OpPrinter<'_>, op: Op, dimensions: &[i64]) {
    let name = op.def(p.ctx()).attrs[0].name;
    syntax::print_operands(p, op);
    print_numbers(p, name, dimensions);
    p.str(" ");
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
        let Some(mut state) = payload else {
            let mut arguments = Vec::new();
            p.parenthesized(|p| p.argument().map(|argument| arguments.push(argument)))?;
            op.add_region(0, p.region(&arguments)?);
            return Ok(());
        };
        let types = op.operand_types(INPUTS).iter().chain(op.operand_types(OUTPUTS));
        let elements: TypeList = types.map(|&ty| split_type(p.ctx(), ty).1).collect();
        let Some(&result) = elements.last() else { bail!("needs an output") };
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
            && payload.unregistered_properties(ctx).is_none()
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

fn parse_payload(p: &mut OpParser<'_>) -> Result<OpState> {
    let payload = p.op_outline()?;
    p.expect(TokenKind::RBrace).map(|_| payload)
}

/// MLIR shows every attribute that has a value, apart from `fastmath<none>`.
fn print_payload(p: &mut OpPrinter<'_>, payload: Op) {
    let ctx = p.ctx();
    let declared = if payload.is_registered(ctx) { payload.def(ctx).attrs } else { &[] };
    let declared = declared.iter().enumerate().filter_map(|(slot, attr)| {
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
