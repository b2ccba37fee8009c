//! What a context stores for names, types, attributes and locations.

use std::sync::atomic::AtomicU64;

use crate::attrs::Resources;
use crate::intern::Interner;
use crate::limits::{MAX_INTEGER_WIDTH, MAX_NESTING, MAX_RANK};
use crate::location::Sources;
use crate::{Attr, AttrKind, Context, Error, Result, Type, TypeKind};

pub(crate) struct Tables {
    pub(crate) names: Interner<Box<str>>,
    pub(crate) types: Interner<TypeKind, Summary>,
    pub(crate) attrs: Interner<AttrKind, Summary>,
    pub(crate) sources: Sources,
    pub(crate) resources: Resources,
    pub(crate) distinct_count: AtomicU64,
}

impl Default for Tables {
    fn default() -> Self {
        let (types, attrs) = (Interner::default(), Interner::default());
        for kind in TypeKind::CONSTANTS {
            types.intern_with::<TypeKind, _>(kind, |kind| (kind, Summary::LEAF));
        }
        for kind in AttrKind::constants() {
            let has_holes = kind.alias_prefix().is_some();
            let summary = Summary { has_holes, ..Summary::LEAF };
            attrs.intern_with::<AttrKind, _>(kind, |kind| (kind, summary));
        }
        let (names, sources, resources, distinct_count) = Default::default();
        Self { names, types, attrs, sources, resources, distinct_count }
    }
}

/// A type or an attribute: each can hold the other.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Part {
    Type(Type),
    Attr(Attr),
}

impl Part {
    #[inline]
    pub(crate) fn summary(self, ctx: &Context) -> &Summary {
        match self {
            Self::Type(ty) => ctx.tables.types.extra(ty.index()),
            Self::Attr(attr) => ctx.tables.attrs.extra(attr.index()),
        }
    }

    /// Visits what it holds directly, in the order of the text.
    pub(crate) fn for_each_part(self, ctx: &Context, visit: &mut dyn FnMut(Self)) {
        match self {
            Self::Type(ty) => ty.kind(ctx).for_each_part(visit),
            Self::Attr(attr) => attr.kind(ctx).for_each_part(visit),
        }
    }

    /// The stem of its alias, if it is printed through one.
    pub(crate) fn alias_prefix(self, ctx: &Context) -> Option<&'static str> {
        match self {
            Self::Type(ty) => ty.kind(ctx).alias_prefix(),
            Self::Attr(attr) => attr.kind(ctx).alias_prefix(),
        }
    }

    #[inline]
    pub(crate) fn check(self, ctx: &Context) -> Result {
        self.summary(ctx).fault.map_or(Ok(()), |fault| Err(fault.into()))
    }
}

/// Why a type or attribute is not valid.
#[derive(Clone, Copy)]
pub(crate) enum Fault {
    TooDeep,
    TooManyDimensions,
    TooWide,
    Rule(&'static str),
}

impl Fault {
    pub(crate) fn unless(holds: bool, rule: &'static str) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(Self::Rule(rule)) }
    }
}

impl From<Fault> for Error {
    #[cold]
    fn from(fault: Fault) -> Self {
        Self::new(match fault {
            Fault::TooDeep => {
                format!("types and attributes nest deeper than the limit of {MAX_NESTING} levels")
            }
            Fault::TooManyDimensions => format!("the rank is above the limit of {MAX_RANK}"),
            Fault::TooWide => {
                format!("the integer width is above the limit of {MAX_INTEGER_WIDTH} bits")
            }
            Fault::Rule(rule) => rule.into(),
        })
    }
}

/// What is true of a type or attribute with all that it holds. It is worked out once, from the
/// summaries of the parts, so no check has to walk a value that aliases have made deep or huge.
#[derive(Clone, Copy)]
pub(crate) struct Summary {
    /// The first fault, its own or a part's.
    pub(crate) fault: Option<Fault>,
    /// Roughly the length of its text.
    pub(crate) size: usize,
    pub(crate) depth: u16,
    /// Whether its text has pieces that are known only at the end of printing.
    pub(crate) has_holes: bool,
}

impl Summary {
    const LEAF: Self = Self { fault: None, size: 8, depth: 1, has_holes: false };

    /// The summary of a value apart from its parts. `payload` is the size of its own data.
    pub(crate) fn new(verdict: Result<(), Fault>, payload: usize, has_holes: bool) -> Self {
        Self { fault: verdict.err(), size: Self::LEAF.size + payload, has_holes, ..Self::LEAF }
    }

    pub(crate) fn include(&mut self, part: &Self) {
        self.size = self.size.saturating_add(part.size);
        self.depth = self.depth.max(part.depth.saturating_add(1));
        self.has_holes |= part.has_holes;
        self.fault = self.fault.or(part.fault).or(self.is_too_deep().then_some(Fault::TooDeep));
    }

    #[inline]
    pub(crate) fn is_too_deep(&self) -> bool {
        usize::from(self.depth) > MAX_NESTING
    }
}
