//! An op's assembly format, checked against its fields.

mod ambiguity;
mod groups;
mod lower;

use std::ops::Range;

use syn::{Expr, LitStr};

use super::infer::{Rules, Step};
use super::traits::Trait;
use super::{Class, Field, OpSpec};
use crate::errors::Errors;
use crate::format::Source;
use lower::Lowering;

/// A format that reads back what it prints.
pub(super) struct Format<'a> {
    pub(super) source: Source,
    pub(super) items: Vec<Item<'a>>,
    pub(super) inferred: Vec<Step<'a>>,
    /// A bit for each attribute that it spells.
    pub(super) spelled_attrs: u64,
}

/// An element, and its bytes in the format.
pub(super) struct Item<'a> {
    pub(super) element: Element<'a>,
    range: Range<usize>,
}

/// One field, or all of a class.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part<'a> {
    One(&'a Field),
    All(Class),
}

/// The twin of the runtime's `Element`.
pub(super) enum Element<'a> {
    Literal(String),
    Space,
    Newline,
    Part(Part<'a>),
    QualifiedAttr(&'a Field),
    Flag(&'a Field),
    Types {
        of: Part<'a>,
        qualified: bool,
    },
    FunctionalType(Part<'a>, Part<'a>),
    AttrDict,
    AttrDictWithKeyword,
    PropDict,
    Optional {
        anchors: Vec<Part<'a>>,
        inverted: bool,
        then: Vec<Item<'a>>,
        otherwise: Vec<Item<'a>>,
    },
    OiList(Vec<Clause<'a>>),
    Custom(String, Vec<Argument<'a>>),
}

pub(super) struct Clause<'a> {
    pub(super) anchors: Vec<Part<'a>>,
    pub(super) items: Vec<Item<'a>>,
}

/// Something that the text of an op gives.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Piece<'a> {
    Field(&'a Field),
    Types(Part<'a>),
}

/// An argument of a custom directive.
pub(super) enum Argument<'a> {
    /// The directive reads it.
    Read(Piece<'a>),
    /// It was read before.
    Ref(Piece<'a>),
    Code(Box<Expr>),
}

impl<'a> Format<'a> {
    pub(super) fn check(
        text: &LitStr,
        spec: &'a OpSpec,
        traits: &[Trait<'a>],
        rules: &Rules<'a>,
        errors: &mut Errors,
    ) -> Option<Self> {
        let (source, before) = (Source::new(text), errors.count());
        let nodes = errors.ok(source.parse())?;
        let mut lowering = Lowering::new(&source, &spec.handle.fields, errors);
        let items = lowering.top_level(&nodes);
        let (spelled, typed) = (lowering.spelled, lowering.typed);
        // A part that is missing is often one that was misspelled.
        if errors.count() > before {
            return None;
        }
        for field in &spec.handle.fields.list {
            let needs_text = !matches!(field.class(), Class::Result | Class::Attr);
            if needs_text && !field.is_derived() && !spelled.contains(&field) {
                let (noun, name) = (field.class().noun(), &field.name);
                errors.push(source.error(format!("the format leaves out the {noun} `${name}`")));
            }
        }
        let is_dictionary = |item: &Item<'_>| {
            matches!(item.element, Element::AttrDict | Element::AttrDictWithKeyword)
        };
        if !items.iter().any(is_dictionary) {
            errors.push(source.error("the format needs `attr-dict`, for attributes of any name"));
        }
        let (inferred, unknown) = rules.for_format(&typed);
        for field in unknown.iter().filter(|_| rules.is_complete) {
            errors.push(source.error(missing_type(field)));
        }
        let ends_block = !rules.is_complete || traits.iter().any(|t| t.is("Terminator"));
        ambiguity::check(&source, &spec.handle.fields, &items, ends_block, errors);
        let attrs = spelled.iter().filter(|field| field.class() == Class::Attr);
        let spelled_attrs = attrs.map(|field| 1 << field.group).sum();
        let is_sound = errors.count() == before && rules.is_complete;
        is_sound.then_some(Self { source, items, inferred, spelled_attrs })
    }
}

/// The message for a type that a format neither spells nor implies.
pub(super) fn missing_type(field: &Field) -> String {
    let name = &field.name;
    format!(
        "the format does not give the type of `{name}`; add `type(${name})`, or a trait such as \
         `AllTypesMatch` that ties it to another"
    )
}

impl<'a> Piece<'a> {
    pub(super) fn part(self) -> Part<'a> {
        match self {
            Self::Field(field) => Part::One(field),
            Self::Types(part) => part,
        }
    }
}

impl Part<'_> {
    pub(super) fn class(self) -> Class {
        match self {
            Self::One(field) => field.class(),
            Self::All(class) => class,
        }
    }
}
