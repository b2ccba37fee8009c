//! Typed views of dialect types and attributes, and the constraints that they are.

use super::{Instance, ParametricDef};
use crate::{
    Attr, AttrKind, AttrRule, Context, Parser, Printer, Result, ShortForm, TokenKind, Type,
    TypeKind, TypeRule,
};

/// A Rust type that `#[type_def]`, `#[attr_def]` or `#[enum_def]` declared in a dialect.
pub trait Parametric: Copy {
    /// [`Type`] or [`Attr`].
    type Untyped;

    /// The kind.
    fn def() -> &'static ParametricDef;

    /// Views a type or attribute that is of this kind. [`Type::cast`] and [`Attr::cast`] check
    /// that first.
    fn wrap(ctx: &Context, untyped: Self::Untyped) -> Self;
}

macro_rules! instance_queries {
    ($owner:ident, $kind:ident) => {
        impl $owner {
            /// Its kind and parameters, if a dialect declares it.
            pub fn instance(self, ctx: &Context) -> Option<&Instance> {
                match self.kind(ctx) {
                    $kind::Dialect(instance) => Some(instance),
                    _ => None,
                }
            }

            /// Whether it is of this kind.
            pub fn is_instance_of(self, ctx: &Context, def: &ParametricDef) -> bool {
                self.instance(ctx).is_some_and(|instance| instance.def() == def)
            }

            /// It as an `H`, if it is one.
            pub fn cast<H: Parametric<Untyped = Self>>(self, ctx: &Context) -> Option<H> {
                self.is_instance_of(ctx, H::def()).then(|| H::wrap(ctx, self))
            }

            /// The parameter at this position in its declaration, if it has that one.
            pub fn param(self, ctx: &Context, slot: usize) -> Option<Attr> {
                *self.instance(ctx)?.params().get(slot)?
            }
        }
    };
}

instance_queries!(Type, TypeKind);
instance_queries!(Attr, AttrKind);

impl TypeRule {
    /// The rule that only types of the kind `H` fit.
    pub const fn of<H: Parametric<Untyped = Type>>() -> Self {
        Self {
            short: Some(ShortForm {
                parse: |parser| H::def().parse_short_type(parser),
                print: |printer, ty| match ty.instance(printer.ctx()) {
                    Some(instance) if instance.def() == H::def() => instance.print_short(printer),
                    _ => printer.ty(ty),
                },
            }),
            ..Self::new(|ctx, ty| ty.is_instance_of(ctx, H::def()), || H::def().describe())
        }
    }
}

impl AttrRule {
    /// The rule that only attributes of the kind `H` fit.
    pub const fn of<H: Parametric<Untyped = Attr>>() -> Self {
        Self {
            accepts: |ctx, attr| attr.is_instance_of(ctx, H::def()),
            describe: || H::def().describe(),
            parse: |parser| H::def().parse_short_attr(parser),
            print: print_short_attr,
            at: |parser| parser.at(TokenKind::HashId) || H::def().at_start(parser),
        }
    }
}

fn print_short_attr(printer: &mut Printer<'_>, attr: Attr) {
    match attr.instance(printer.ctx()) {
        Some(instance) => instance.print_short(printer),
        None => printer.attr(attr),
    }
}

impl ParametricDef {
    fn describe(&self) -> String {
        format!("a {self}")
    }

    fn parse_short_type(&'static self, parser: &mut Parser<'_>) -> Result<Type> {
        if parser.at(TokenKind::BangId) || self.format.is_empty() {
            return parser.ty();
        }
        self.parse(parser, Self::make_type)
    }

    fn parse_short_attr(&'static self, parser: &mut Parser<'_>) -> Result<Attr> {
        if parser.at(TokenKind::HashId) || self.format.is_empty() {
            return parser.attr();
        }
        self.parse(parser, Self::make_attr)
    }
}
