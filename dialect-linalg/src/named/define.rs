//! Turns a description into a kind of op, at compile time.

use ods_ir::constraint::{AnyAttr, AnyRankedTensor, AnyShaped, AnyType};
use ods_ir::{
    Arity, AttrConstraint, AttrDef, AttrRule, Hooks, InterfaceImpl, Op, OpDecl, OpDef, OpParser,
    OpPrinter, ParsedOp, Presence, RegionDef, Result, Syntax, Trait, TypeConstraint, TypeRule,
    ValueDef, ensure,
};

use super::{Absence, Attribute, NamedOp};
use crate::structured::syntax::{self, INDEXING_MAPS, MEMOIZED_MAPS};
use crate::structured::{self, OUTPUTS, hooks};
use crate::{BinaryFn, DestinationStyle, IndexingMaps, Structure, TernaryFn, TypeFn, UnaryFn};

/// The parts of an [`OpDef`] that differ between named ops. `ATTRS` counts `indexing_maps` too.
pub struct Parts<const ATTRS: usize> {
    op: &'static NamedOp,
    attrs: [AttrDef; ATTRS],
    interfaces: [InterfaceImpl; 3],
}

impl<const ATTRS: usize> Parts<ATTRS> {
    /// The parts for a description.
    pub const fn new(op: &'static NamedOp) -> Self {
        assert!(ATTRS == op.attributes.len() + op.default_maps.is_some() as usize);
        let presence = match op.default_maps {
            Some(default) => Presence::Default(default),
            None => Presence::Optional,
        };
        let (mut attrs, mut slot) = ([inherent(INDEXING_MAPS, presence, &MAPS); ATTRS], 0);
        while slot < op.attributes.len() {
            attrs[slot] = declare(&op.attributes[slot]);
            slot += 1;
        }
        let interfaces = [
            InterfaceImpl { table: op, verify: None },
            InterfaceImpl { table: &STRUCTURE, verify: None },
            InterfaceImpl { table: &DESTINATION, verify: None },
        ];
        Self { op, attrs, interfaces }
    }

    /// The kind of op.
    pub const fn define(&'static self) -> OpDef {
        OpDef::new(OpDecl {
            summary: self.op.summary,
            operands: &OPERANDS,
            results: &RESULTS,
            attrs: &self.attrs,
            regions: &REGIONS,
            traits: &TRAITS,
            syntax: Syntax::Custom { parse, print },
            hooks: &HOOKS,
            interfaces: &self.interfaces,
            ..OpDecl::new(self.op.dialect, self.op.mnemonic)
        })
    }
}

const fn inherent(name: &'static str, presence: Presence, rule: &'static AttrRule) -> AttrDef {
    AttrDef { name, presence, rule, discardable: false }
}

/// A rule cannot hold a shape, so numbers are checked with the rest of the description.
const fn declare(attribute: &Attribute) -> AttrDef {
    let (name, rule) = match *attribute {
        Attribute::Numbers(name, _, _, Absence::Invalid) => {
            return inherent(name, Presence::Required, &NUMBERS);
        }
        Attribute::Indices(name, _) | Attribute::Numbers(name, ..) => (name, &NUMBERS),
        Attribute::Unary(name, _) => (name, &UNARY),
        Attribute::Binary(name, _) => (name, &BINARY),
        Attribute::Ternary(name, _) => (name, &TERNARY),
        Attribute::Cast(name, _) => (name, &CAST),
    };
    inherent(name, Presence::Optional, rule)
}

// As constants, the rules' closures would be compiled again in each crate that declares ops.
static MAPS: AttrRule = IndexingMaps::RULE;
static NUMBERS: AttrRule = AnyAttr::RULE;
static UNARY: AttrRule = UnaryFn::RULE;
static BINARY: AttrRule = BinaryFn::RULE;
static TERNARY: AttrRule = TernaryFn::RULE;
static CAST: AttrRule = TypeFn::RULE;

const fn list(name: &'static str, rule: &'static TypeRule) -> ValueDef {
    ValueDef { name, arity: Arity::Variadic, rule }
}

static OPERANDS: [ValueDef; 2] =
    [list("inputs", &AnyType::RULE), list("outputs", &AnyShaped::RULE)];
static RESULTS: [ValueDef; 1] = [list("result_tensors", &AnyRankedTensor::RULE)];
static REGIONS: [RegionDef; 1] = [RegionDef {
    blocks: Some(1),
    arguments: Some(hooks::arguments),
    body: Some(hooks::body),
    ..RegionDef::new("body")
}];
static TRAITS: [Trait; 3] =
    [Trait::SealedRegions, Trait::IgnoresAttr(MEMOIZED_MAPS), Trait::Check(structured::verify)];
static HOOKS: Hooks = Hooks {
    verify: Some(super::verify::verify),
    infer: Some(DestinationStyle::result_types),
    effects: Some(hooks::effects),
    ..Hooks::NONE
};
static DESTINATION: DestinationStyle = DestinationStyle::in_group(OUTPUTS);
static STRUCTURE: Structure = Structure {
    loop_nest: |ctx, op| NamedOp::of(op.def(ctx)).loop_nest(ctx, op),
    formula: Some(|ctx, op, formula| NamedOp::of(op.def(ctx)).write_body(ctx, op, formula)),
    families: |ctx, op| NamedOp::of(op.def(ctx)).families,
    library_call: structured::mangled_name,
};

fn parse(p: &mut OpParser<'_>, op: &mut ParsedOp) -> Result {
    let Some(slot) = NamedOp::of(op.def()).maps_slot() else { return syntax::parse_named(p, op) };
    let maps = syntax::parse_maps(p)?;
    syntax::parse_named(p, op)?;
    ensure!(op.attr(slot).is_none(), "takes its maps after its name, as `indexing_maps = [...]`");
    maps.map_or(Ok(()), |maps| op.set_attr(slot, maps))
}

fn print(p: &mut OpPrinter<'_>, op: Op) {
    match NamedOp::of(op.def(p.ctx())).given_maps(p.ctx(), op) {
        Some(maps) => {
            syntax::print_maps(p, maps);
            syntax::print_named(p, op, &[INDEXING_MAPS]);
        }
        None => syntax::print_named(p, op, &[]),
    }
}
