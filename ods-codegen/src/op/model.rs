//! An op as its author declared it.

use syn::{Attribute, Expr, Ident, LitStr, Path, Type, Visibility};

use crate::errors::unknown;

/// The struct that stands for an op, or for a family of ops.
#[derive(Clone)]
pub struct Handle {
    /// Its attributes, docs among them.
    pub attrs: Vec<Attribute>,
    /// Its visibility, which its methods share.
    pub vis: Visibility,
    /// Its name.
    pub ident: Ident,
    /// The path of the runtime crate.
    pub runtime: Path,
    /// The op's parts.
    pub fields: Fields,
}

/// One op.
pub struct OpSpec {
    /// Its struct.
    pub handle: Handle,
    /// The type that stands for its dialect.
    pub dialect: Path,
    /// Its name after the dialect's.
    pub name: LitStr,
    /// Its traits.
    pub traits: Vec<TraitUse>,
    /// Its custom form.
    pub syntax: Syntax,
    /// Its hand-written parts.
    pub hooks: Vec<(Hook, Callee)>,
    /// The interface traits that its struct implements.
    pub interfaces: Vec<Path>,
    /// Constants that can be looked up by their type.
    pub tables: Vec<Expr>,
}

impl OpSpec {
    pub(super) fn hook(&self, wanted: Hook) -> Option<&Callee> {
        self.hooks.iter().find(|(hook, _)| *hook == wanted).map(|(_, callee)| callee)
    }
}

/// How an op is written after its name.
#[derive(Clone)]
pub enum Syntax {
    /// Only in the generic form.
    Generic,
    /// By an assembly format.
    Format(LitStr),
    /// By the methods `parse` and `print`. The identifier is the option that asked for them.
    Handwritten(Ident),
}

/// A trait as it was written: `Pure`, or `AllTypesMatch(a, b)`.
#[derive(Clone)]
pub struct TraitUse {
    /// Its name.
    pub name: Ident,
    /// What is in its brackets.
    pub arguments: Vec<Expr>,
}

/// A function that an op's author may supply.
#[derive(Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "the runtime's `Hooks` describes each")]
pub enum Hook {
    Verify,
    VerifyRegions,
    VerifySymbols,
    Infer,
    Fold,
    Canonicalize,
    ResultNames,
    ArgumentNames,
    Effects,
}

impl Hook {
    /// Every hook.
    pub const ALL: [Self; 9] = [
        Self::Verify,
        Self::VerifyRegions,
        Self::VerifySymbols,
        Self::Infer,
        Self::Fold,
        Self::Canonicalize,
        Self::ResultNames,
        Self::ArgumentNames,
        Self::Effects,
    ];

    /// The name of its option, and of its field in the runtime's `Hooks`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Verify => "verify",
            Self::VerifyRegions => "verify_regions",
            Self::VerifySymbols => "verify_symbols",
            Self::Infer => "infer",
            Self::Fold => "fold",
            Self::Canonicalize => "canonicalize",
            Self::ResultNames => "result_names",
            Self::ArgumentNames => "argument_names",
            Self::Effects => "effects",
        }
    }

    /// Whether a third argument follows the context and the op.
    pub(super) fn takes_extra(self) -> bool {
        matches!(
            self,
            Self::VerifySymbols | Self::ResultNames | Self::ArgumentNames | Self::Effects
        )
    }
}

/// Who answers a hook.
#[derive(Clone)]
pub enum Callee {
    /// A method of an op's or a family's struct.
    Method {
        /// The struct.
        owner: Ident,
        /// The method.
        name: Ident,
    },
    /// A function or closure that takes an untyped op.
    Function(Box<Expr>),
}

/// How many things a field stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arity {
    /// Exactly one.
    Single,
    /// None or one. An optional region is one that may have no block.
    Optional,
    /// Any number.
    Variadic,
}

/// The lists that an op's parts are numbered in.
#[derive(Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Class {
    Operand,
    Result,
    Attr,
    Region,
    Successor,
}

impl Class {
    /// The word for one, in messages and in the names of the runtime's methods.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Operand => "operand",
            Self::Result => "result",
            Self::Attr => "attribute",
            Self::Region => "region",
            Self::Successor => "successor",
        }
    }
}

/// What a field is.
#[derive(Clone)]
pub enum Kind {
    /// Operands that meet a constraint.
    Operand(Type),
    /// Results.
    Result {
        /// What their types meet.
        constraint: Type,
        /// Whether the author says that only one type does.
        is_fixed: bool,
    },
    /// An attribute with a value.
    Attr(AttrField),
    /// A unit attribute.
    Flag {
        /// Whether it is printed outside `<{...}>`.
        discardable: bool,
    },
    /// Regions.
    Region(RegionField),
    /// Blocks to branch to.
    Successor,
}

/// The settings of an attribute.
#[derive(Clone)]
pub struct AttrField {
    /// What its value meets.
    pub constraint: Type,
    /// Its value when none is given, or a closure from the context to that.
    pub default: Option<Box<Expr>>,
    /// Whether it is printed outside `<{...}>`.
    pub discardable: bool,
}

/// The settings of a region.
#[derive(Clone)]
pub struct RegionField {
    /// How many blocks it must have.
    pub blocks: Option<usize>,
    /// The types of its entry block's arguments.
    pub arguments: Option<Arguments>,
    /// What fills it when nobody else has.
    pub body: Option<Callee>,
}

/// Where a region's argument types come from.
#[derive(Clone)]
pub enum Arguments {
    /// They are the types of these operands and results, in this order.
    Like(Vec<Ident>),
    /// A function gives them.
    Hook(Callee),
}

/// A named part of an op.
#[derive(Clone)]
pub struct Field {
    /// Its docs.
    pub attrs: Vec<Attribute>,
    /// The name of its accessor.
    pub ident: Ident,
    /// Its name in IR and in messages.
    pub name: String,
    /// How many things it stands for.
    pub arity: Arity,
    /// What it is.
    pub kind: Kind,
    /// Its position among the fields of its class.
    pub group: usize,
}

impl Kind {
    /// The list that such a field is numbered in.
    pub fn class(&self) -> Class {
        match self {
            Self::Operand(_) => Class::Operand,
            Self::Result { .. } => Class::Result,
            Self::Attr(_) | Self::Flag { .. } => Class::Attr,
            Self::Region(_) => Class::Region,
            Self::Successor => Class::Successor,
        }
    }
}

impl Field {
    pub(super) fn class(&self) -> Class {
        self.kind.class()
    }

    /// Whether it is an operand or a result.
    pub(super) fn is_value(&self) -> bool {
        matches!(self.class(), Class::Operand | Class::Result)
    }

    /// What its type or its value must meet.
    pub(super) fn constraint(&self) -> Option<&Type> {
        match &self.kind {
            Kind::Operand(constraint)
            | Kind::Result { constraint, .. }
            | Kind::Attr(AttrField { constraint, .. }) => Some(constraint),
            Kind::Flag { .. } | Kind::Region(_) | Kind::Successor => None,
        }
    }

    /// The last word of its constraint's path, which is all that a macro can know about it.
    pub(super) fn constraint_name(&self) -> Option<String> {
        match crate::tokens::ungrouped_type(self.constraint()?) {
            Type::Path(ty) => Some(ty.path.segments.last()?.ident.to_string()),
            _ => None,
        }
    }

    pub(super) fn has_default(&self) -> bool {
        matches!(self.kind, Kind::Attr(AttrField { default: Some(_), .. }))
    }

    /// Whether an op can be written without it. Any region can be empty.
    pub(super) fn can_be_absent(&self) -> bool {
        self.arity != Arity::Single
            || self.has_default()
            || matches!(self.kind, Kind::Flag { .. } | Kind::Region(_))
    }

    /// Whether it is a region that a hook fills.
    pub(super) fn is_derived(&self) -> bool {
        matches!(self.kind, Kind::Region(RegionField { body: Some(_), .. }))
    }

    /// Its Rust name without `r#`, as a part of other names.
    pub(super) fn stem(&self) -> String {
        syn::ext::IdentExt::unraw(&self.ident).to_string()
    }
}

impl PartialEq for Field {
    fn eq(&self, other: &Self) -> bool {
        self.class() == other.class() && self.group == other.group
    }
}

/// The fields of an op, in the order of their declaration.
#[derive(Clone, Default)]
pub struct Fields {
    /// Those that could be read.
    pub list: Vec<Field>,
    /// Whether some could not, so that a name which is not found may be one of those.
    pub is_incomplete: bool,
}

impl Fields {
    /// Those of one class.
    pub fn of(&self, class: Class) -> impl Iterator<Item = &Field> {
        self.list.iter().filter(move |field| field.class() == class)
    }

    /// The field with this name in Rust or in IR, or else a message that says what there is.
    pub(super) fn find(&self, name: &str) -> Result<&Field, String> {
        let mut fields = self.list.iter();
        let found = fields.clone().find(|field| field.name == name);
        found.or_else(|| fields.find(|field| field.stem() == name)).ok_or_else(|| {
            unknown("field", name, self.list.iter().map(|field| field.name.as_str()))
        })
    }

    /// The field that an identifier names.
    pub(super) fn resolve(&self, ident: &Ident) -> syn::Result<&Field> {
        let name = syn::ext::IdentExt::unraw(ident).to_string();
        self.find(&name).map_err(|message| syn::Error::new(ident.span(), message))
    }
}
