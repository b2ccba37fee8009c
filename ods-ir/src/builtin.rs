//! The `builtin` dialect, which every context has.

use crate::constraint::{AnyAttr, AnyType, StrAttr};
use crate::{
    Anchor, Arity, AttrConstraint, AttrDef, AttrRule, Block, Builder, Context, Dialect, DialectDef,
    Element, Format, Hooks, Location, Op, OpDecl, OpDef, OpParser, OpPrinter, OpState, ParsedOp,
    Presence, Region, RegionDef, RegionStyle, Result, Slot, SuccessorDef, Syntax, TokenKind, Trait,
    Type, TypeConstraint, TypeGroup, Value, ValueDef, ensure,
};

/// The `builtin` dialect.
pub struct Builtin;

static DIALECT: DialectDef = DialectDef::new("builtin");

impl Dialect for Builtin {
    const DEF: &'static DialectDef = &DIALECT;
}

crate::register_ops!(&MODULE, &CAST);

const fn optional_attr(name: &'static str, rule: &'static AttrRule) -> AttrDef {
    AttrDef { name, presence: Presence::Optional, rule, discardable: false }
}

const fn any_values(name: &'static str) -> ValueDef {
    ValueDef { name, arity: Arity::Variadic, rule: &AnyType::RULE }
}

/// The kind of every op that no loaded dialect declares.
pub(crate) static UNREGISTERED: OpDef = OpDef::new(OpDecl {
    operands: &[any_values("operands")],
    results: &[any_values("results")],
    attrs: &[optional_attr("name", &StrAttr::RULE), optional_attr("properties", &AnyAttr::RULE)],
    regions: &[RegionDef { arity: Arity::Variadic, ..RegionDef::new("body") }],
    successors: &[SuccessorDef { name: "successors", arity: Arity::Variadic }],
    ..OpDecl::new(&DIALECT, "unregistered")
});

static MODULE: OpDef = OpDef::new(OpDecl {
    summary: "Holds functions, globals and other top-level ops.",
    attrs: &[
        optional_attr("sym_name", &StrAttr::RULE),
        optional_attr("sym_visibility", &StrAttr::RULE),
    ],
    regions: &[RegionDef { blocks: Some(1), ..RegionDef::new("body") }],
    traits: &[
        Trait::IsolatedFromAbove,
        Trait::NoRegionArguments,
        Trait::NoTerminator,
        Trait::SingleBlock,
        Trait::GraphRegions,
        Trait::SymbolTable,
        Trait::Symbol,
        Trait::DefaultDialect("builtin"),
    ],
    syntax: Syntax::Custom { parse: parse_module, print: print_module },
    hooks: &Hooks { verify: Some(verify_module), ..Hooks::NONE },
    ..OpDecl::new(&DIALECT, "module")
});

crate::op_handle! {
    /// `builtin.module`: holds functions, globals and other top-level ops.
    pub struct ModuleOp = MODULE
}

impl ModuleOp {
    /// Builds a module, whose ops `body` adds.
    pub fn build(
        b: &mut Builder<'_>,
        body: impl FnOnce(&mut Builder<'_>) -> Result,
    ) -> Result<Self> {
        let op = b.start(&mut OpState::new(&MODULE))?;
        b.fill(op, 0, |b, _| body(b))?;
        b.finish(op).map(Self)
    }

    /// The block that holds its ops.
    pub fn body(self, ctx: &Context) -> Block {
        self.regions(ctx)[0].blocks(ctx)[0]
    }

    pub(crate) fn around(ctx: &mut Context, body: Region, location: Location) -> Result<Self> {
        ctx.create_op(OpState::new(&MODULE).region(body), location).map(Self)
    }
}

fn parse_module(p: &mut OpParser<'_>, op: &mut ParsedOp) -> Result {
    if p.at(TokenKind::AtId) {
        op.set_attr(0, p.symbol_name()?)?;
    }
    p.attr_dict_with_keyword(op)?;
    op.add_region(0, p.region(&[])?);
    Ok(())
}

fn print_module(p: &mut OpPrinter<'_>, op: Op) {
    if let Some(name) = op.symbol_name(p.ctx()) {
        p.str(" ");
        p.symbol_name(name);
    }
    p.attr_dict_with_keyword(op, &["sym_name"]);
    p.str(" ");
    p.region(op.regions(p.ctx())[0], RegionStyle::default());
}

fn verify_module(ctx: &Context, op: Op) -> Result {
    for (name, _) in op.discardable_attrs(ctx) {
        let name = name.as_str(ctx);
        ensure!(
            name.contains('.'),
            "attribute '{name}' needs a dialect's prefix, as in 'my.{name}'"
        );
    }
    Ok(())
}

static CAST: OpDef = OpDef::new(OpDecl {
    summary: "Stands for a conversion between types that a later pass removes.",
    operands: &[any_values("inputs")],
    results: &[any_values("outputs")],
    traits: &[Trait::Pure],
    syntax: Syntax::Format(Format {
        elements: &[
            Element::Optional {
                anchors: &[Anchor::Slot(Slot::Operand(0))],
                inverted: false,
                then: &[
                    Element::Space,
                    Element::Operand(0),
                    Element::Space,
                    Element::Literal(":"),
                    Element::Space,
                    Element::Types(TypeGroup::Operand(0)),
                ],
                otherwise: &[],
            },
            Element::Space,
            Element::Literal("to"),
            Element::Space,
            Element::Types(TypeGroup::Result(0)),
            Element::AttrDict,
        ],
        inferred: &[],
        spelled_attrs: 0,
    }),
    hooks: &Hooks { verify: Some(verify_cast), ..Hooks::NONE },
    ..OpDecl::new(&DIALECT, "unrealized_conversion_cast")
});

crate::op_handle! {
    /// `builtin.unrealized_conversion_cast`: stands for a conversion that a later pass removes.
    pub struct UnrealizedConversionCastOp = CAST
}

impl UnrealizedConversionCastOp {
    /// Builds a cast of some values to some types.
    pub fn build(b: &mut Builder<'_>, types: &[Type], inputs: &[Value]) -> Result<Self> {
        b.create(OpState::new(&CAST).operands(inputs).results(types)).map(Self)
    }
}

fn verify_cast(ctx: &Context, op: Op) -> Result {
    ensure!(!op.results(ctx).is_empty(), "needs at least one result");
    Ok(())
}
