//! The description of one kind of op.

use std::fmt;
use std::ops::Deref;

use super::{DialectDef, Effect, Flags, InterfaceImpl, Layout, Syntax, Trait};
use crate::{
    Attr, AttrRule, Builder, Context, Op, Result, SymbolTables, Type, TypeList, TypeRule, Value,
};

/// Names another op. It is a function so that two ops can name each other.
pub type OpRef = fn() -> &'static OpDef;

/// How many operands, results, regions or successors one name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arity {
    /// Exactly one.
    Single,
    /// None or one.
    Optional,
    /// Any number.
    Variadic,
}

/// A named group of operands or results.
#[derive(Clone, Copy)]
pub struct ValueDef {
    /// The name that messages use.
    pub name: &'static str,
    /// How many values the group has.
    pub arity: Arity,
    /// What each value's type must be.
    pub rule: &'static TypeRule,
}

/// Whether an attribute must be given.
#[derive(Clone, Copy)]
pub enum Presence {
    /// It must.
    Required,
    /// It may be absent.
    Optional,
    /// It is a flag: present as `unit`, or absent.
    Unit,
    /// It always has a value, and the generic form always shows it (ODS's `DefaultValuedAttr`).
    Default(fn(&Context) -> Attr),
    /// It reads as this value when absent, and the generic form shows it only if it was given
    /// (ODS's `DefaultValuedOptionalAttr`).
    OptionalDefault(fn(&Context) -> Attr),
}

/// A declared attribute.
#[derive(Clone, Copy)]
pub struct AttrDef {
    /// Its name in the text.
    pub name: &'static str,
    /// Whether it must be given.
    pub presence: Presence,
    /// What its value must be.
    pub rule: &'static AttrRule,
    /// Whether the generic form has it in `{...}` and not in `<{...}>`.
    pub discardable: bool,
}

impl AttrDef {
    /// The value that the attribute has when it is not given.
    pub fn default(&self, ctx: &Context) -> Option<Attr> {
        match self.presence {
            Presence::Default(make) | Presence::OptionalDefault(make) => Some(make(ctx)),
            Presence::Required | Presence::Optional | Presence::Unit => None,
        }
    }
}

/// A named group of regions. At most one group of an op is not [`Arity::Single`].
#[derive(Clone, Copy)]
pub struct RegionDef {
    /// The name that messages use.
    pub name: &'static str,
    /// How many regions the group has.
    pub arity: Arity,
    /// The number of blocks that each must have, if it is fixed.
    pub blocks: Option<usize>,
    /// The entry block's argument types. Builders create them and the verifier checks them. The op
    /// has its operands, attributes and results by then. The number is the region's in its group.
    pub arguments: Option<ArgumentTypes>,
    /// Fills the entry block, whose arguments it is given, when a builder or a custom syntax has
    /// left the region empty.
    pub body: Option<FillBlock>,
}

type ArgumentTypes = fn(&Context, Op, usize) -> Result<TypeList>;
type FillBlock = fn(&mut Builder<'_>, Op, &[Value]) -> Result;

impl RegionDef {
    /// One region, with no rules.
    pub const fn new(name: &'static str) -> Self {
        Self { name, arity: Arity::Single, blocks: None, arguments: None, body: None }
    }
}

/// A named group of successors. At most one group of an op is not [`Arity::Single`].
#[derive(Clone, Copy)]
pub struct SuccessorDef {
    /// The name that messages use.
    pub name: &'static str,
    /// How many blocks the group has.
    pub arity: Arity,
}

/// A part of an op that has a type, by its position in the op's declaration.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// A group of operands.
    Operand(usize),
    /// A group of results.
    Result(usize),
    /// An attribute that has a type, or that is one.
    Attr(usize),
}

/// Where a type that nobody wrote comes from.
#[derive(Clone, Copy)]
pub enum TypeSource {
    /// The group's constraint admits one type.
    Constraint,
    /// Another slot has the same type. Between two variadic groups, they match one by one.
    Same(Slot),
    /// It follows from another slot's type; `None` means that that type is of the wrong kind.
    Derived(Slot, fn(&Context, Type) -> Option<Type>),
}

/// One step in working out types. A step may use what earlier steps found.
#[derive(Clone, Copy)]
pub struct Inference {
    /// The operand or result group whose types are found.
    pub target: Slot,
    /// Where they come from.
    pub source: TypeSource,
}

/// What an op with one result simplifies to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Folded {
    /// A value that exists already.
    Value(Value),
    /// A constant, which the op's dialect turns into an op.
    Constant(Attr),
}

/// The functions that an op's author supplies. Their errors need no position and no op name.
#[derive(Clone, Copy)]
#[allow(clippy::type_complexity, reason = "each signature is that hook's documentation")]
pub struct Hooks {
    /// Checks the op, after its constraints and traits and before the ops inside it.
    pub verify: Option<fn(&Context, Op) -> Result>,
    /// Checks the op after the ops inside it.
    pub verify_regions: Option<fn(&Context, Op) -> Result>,
    /// Checks the symbols that the op names, once every op has been checked. Builders do not run
    /// it, so a symbol can be used before it is defined.
    pub verify_symbols: Option<fn(&Context, Op, &mut SymbolTables) -> Result>,
    /// Gives all result types to an op that was created with none. The op has its operands and
    /// attributes, which meet their constraints.
    pub infer: Option<fn(&Context, Op) -> Result<TypeList>>,
    /// Simplifies an op that has one result, without changing anything.
    pub fold: Option<fn(&Context, Op) -> Option<Folded>>,
    /// Rewrites the op to a simpler form, and says whether it did. The builder stands before it.
    pub canonicalize: Option<fn(&mut Builder<'_>, Op) -> Result<bool>>,
    /// Suggests printed names for results. A named result starts a group, as in `%a, %b:2`.
    pub result_names: Option<fn(&Context, Op, &mut dyn FnMut(Value, &str))>,
    /// Suggests printed names for the arguments of the op's blocks.
    pub argument_names: Option<fn(&Context, Op, &mut dyn FnMut(Value, &str))>,
    /// Lists all memory effects, where they depend on the op and not only on its kind.
    pub effects: Option<fn(&Context, Op, &mut dyn FnMut(Effect, Option<Value>))>,
}

impl Hooks {
    /// No hooks.
    pub const NONE: Self = Self {
        verify: None,
        verify_regions: None,
        verify_symbols: None,
        infer: None,
        fold: None,
        canonicalize: None,
        result_names: None,
        argument_names: None,
        effects: None,
    };
}

/// Everything that is declared about a kind of op.
#[derive(Clone, Copy)]
pub struct OpDecl {
    /// The dialect that it belongs to.
    pub dialect: &'static DialectDef,
    /// Its name after the dialect's.
    pub mnemonic: &'static str,
    /// One line that says what it does.
    pub summary: &'static str,
    /// Its operands. With several groups of variable length, the op records their sizes.
    pub operands: &'static [ValueDef],
    /// Its results, likewise.
    pub results: &'static [ValueDef],
    /// Its attributes.
    pub attrs: &'static [AttrDef],
    /// Its regions.
    pub regions: &'static [RegionDef],
    /// Its successors.
    pub successors: &'static [SuccessorDef],
    /// Its traits.
    pub traits: &'static [Trait],
    /// How a builder that is given no result types finds them: a step for each group, in order.
    pub inferred_results: &'static [Inference],
    /// Its custom form.
    pub syntax: Syntax,
    /// Its hand-written parts.
    pub hooks: &'static Hooks,
    /// The interfaces that it implements.
    pub interfaces: &'static [InterfaceImpl],
}

impl OpDecl {
    /// An op with nothing but a name; the base for `..` in a declaration.
    pub const fn new(dialect: &'static DialectDef, mnemonic: &'static str) -> Self {
        Self {
            dialect,
            mnemonic,
            summary: "",
            operands: &[],
            results: &[],
            attrs: &[],
            regions: &[],
            successors: &[],
            traits: &[],
            inferred_results: &[],
            syntax: Syntax::Generic,
            hooks: &Hooks::NONE,
            interfaces: &[],
        }
    }
}

/// A kind of op: its declaration and what follows from it. It lives in a `static`, whose address
/// is its identity.
pub struct OpDef {
    decl: OpDecl,
    pub(crate) flags: Flags,
    /// Whether its checks see nothing but its attributes and the types of its values.
    pub(crate) has_only_type_rules: bool,
    pub(crate) result_names: &'static [&'static str],
    pub(crate) operand_layout: Layout,
    pub(crate) result_layout: Layout,
    pub(crate) region_layout: Layout,
    pub(crate) successor_layout: Layout,
}

macro_rules! layout_of {
    ($groups:expr, $equal_sizes:expr) => {{
        let (mut layout, mut group) = (Layout::EMPTY, 0);
        while group < $groups.len() {
            layout = layout.with_group($groups[group].arity, $equal_sizes);
            group += 1;
        }
        layout
    }};
}

impl OpDef {
    /// Completes a declaration, at compile time.
    pub const fn new(decl: OpDecl) -> Self {
        let flags = Flags::of(decl.traits);
        let (mut result_names, mut traits): (&[&str], _) = (&[], decl.traits);
        while let [first, rest @ ..] = traits {
            if let Trait::ResultNames(names) = first {
                result_names = names;
            }
            traits = rest;
        }
        let Hooks { verify, verify_regions, infer, .. } = decl.hooks;
        let has_code = verify.is_some() || verify_regions.is_some() || infer.is_some();
        Self {
            decl,
            flags,
            has_only_type_rules: !has_code
                && decl.regions.is_empty()
                && !flags.has(Flags::SEES_MORE_THAN_TYPES),
            result_names,
            operand_layout: layout_of!(decl.operands, flags.has(Flags::EQUAL_OPERAND_GROUPS)),
            result_layout: layout_of!(decl.results, flags.has(Flags::EQUAL_RESULT_GROUPS)),
            region_layout: layout_of!(decl.regions, true),
            successor_layout: layout_of!(decl.successors, true),
        }
    }

    /// The position of the declared attribute with this name.
    pub fn attr_slot(&self, name: &str) -> Option<usize> {
        self.attrs.iter().position(|attr| attr.name == name)
    }

    /// Whether the op has a trait that takes no parameters.
    #[inline]
    pub fn has(&self, wanted: Trait) -> bool {
        self.flags.has(wanted.flag())
    }

    pub(crate) fn slot_name(&self, slot: Slot) -> &'static str {
        match slot {
            Slot::Operand(group) => self.operands[group].name,
            Slot::Result(group) => self.results[group].name,
            Slot::Attr(attr) => self.attrs[attr].name,
        }
    }

    pub(crate) fn implicit_terminator(&self) -> Option<&'static OpDef> {
        self.traits.iter().find_map(|declared| match declared {
            Trait::ImplicitTerminator(terminator) => Some(terminator()),
            _ => None,
        })
    }

    pub(crate) fn default_dialect(&self) -> &'static str {
        let named = self.traits.iter().find_map(|declared| match declared {
            Trait::DefaultDialect(name) => Some(*name),
            _ => None,
        });
        named.unwrap_or("")
    }
}

impl Deref for OpDef {
    type Target = OpDecl;

    #[inline]
    fn deref(&self) -> &OpDecl {
        &self.decl
    }
}

impl PartialEq for OpDef {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for OpDef {}

impl std::hash::Hash for OpDef {
    #[inline]
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        std::ptr::hash(self, state);
    }
}

impl fmt::Display for OpDef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.dialect.name, self.mnemonic)
    }
}

impl fmt::Debug for OpDef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// An [`Op`] that is known to be of one kind. Generated op structs implement this, and dereference
/// to the op.
pub trait OpHandle: Copy + Deref<Target = Op> {
    /// The kind.
    fn def() -> &'static OpDef;

    /// Wraps an op that is of this kind. [`Op::cast`] checks that first.
    fn wrap(op: Op) -> Self;
}
