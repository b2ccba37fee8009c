//! Constraints as data, and the macros that declare new ones.

use crate::{Attr, Context, Parser, Printer, Result, Type};

/// What a type must be.
#[derive(Clone, Copy)]
pub struct TypeRule {
    /// Whether the type fits.
    pub accepts: fn(&Context, Type) -> bool,
    /// What fits, in words that can follow "must be".
    pub describe: fn() -> String,
    /// The one type that fits, if there is just one. Formats and builders may leave it out.
    pub only: Option<fn(&Context) -> Type>,
    /// How a format writes the type, if not in full.
    pub short: Option<ShortForm>,
}

/// A dialect's type without its name, as `type($x)` shows it when the constraint implies the name.
#[derive(Clone, Copy)]
pub struct ShortForm {
    /// Reads the type, in this form or in full.
    pub parse: fn(&mut Parser<'_>) -> Result<Type>,
    /// Writes the type.
    pub print: fn(&mut Printer<'_>, Type),
}

impl TypeRule {
    /// A rule that many types fit, which are written in full.
    pub const fn new(accepts: fn(&Context, Type) -> bool, describe: fn() -> String) -> Self {
        Self { accepts, describe, only: None, short: None }
    }
}

/// A marker type that stands for a [`TypeRule`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a type constraint",
    note = "see `ods_ir::constraint`, or declare one with `type_constraint!`"
)]
pub trait TypeConstraint {
    /// The rule.
    const RULE: TypeRule;
}

/// What an attribute must be, and how `$name` in a format writes it.
#[derive(Clone, Copy)]
pub struct AttrRule {
    /// Whether the attribute fits.
    pub accepts: fn(&Context, Attr) -> bool,
    /// What fits, in words that can follow "must be".
    pub describe: fn() -> String,
    /// Reads the short form. The caller checks that the result fits.
    pub parse: fn(&mut Parser<'_>) -> Result<Attr>,
    /// Writes the short form of an attribute that fits.
    pub print: fn(&mut Printer<'_>, Attr),
    /// Whether a short form starts at the parser's next token.
    pub at: fn(&Parser<'_>) -> bool,
}

impl AttrRule {
    /// A rule for attributes that are written in full.
    pub const fn new(accepts: fn(&Context, Attr) -> bool, describe: fn() -> String) -> Self {
        Self {
            accepts,
            describe,
            parse: |parser| parser.attr(),
            print: |printer, attr| printer.attr(attr),
            at: |parser| parser.at_attr(),
        }
    }
}

/// A marker type that stands for an [`AttrRule`], and for the Rust value of attributes that fit it.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an attribute constraint",
    note = "see `ods_ir::constraint`, or declare one with `attr_constraint!`"
)]
pub trait AttrConstraint {
    /// What accessors return and builders take.
    type Value<'c>;
    /// The rule.
    const RULE: AttrRule;

    /// The value of an attribute.
    ///
    /// # Panics
    /// If the attribute does not fit. Those of a verified op do.
    fn get(ctx: &Context, attr: Attr) -> Self::Value<'_>;

    /// The attribute for a value.
    fn make(ctx: &Context, value: Self::Value<'_>) -> Attr;
}

/// Declares a type constraint from a description and a test.
///
/// ```
/// # use ods_ir::{Context, Type, TypeConstraint, type_constraint};
/// type_constraint!(pub Half = "a 16-bit float", |_, ty| ty == Type::F16 || ty == Type::BF16);
///
/// assert!((Half::RULE.accepts)(&Context::new(), Type::BF16));
/// ```
#[macro_export]
macro_rules! type_constraint {
    ($(#[$meta:meta])* $vis:vis $name:ident = $description:literal, $accepts:expr $(,)?) => {
        #[doc = ::core::concat!("A type that is `", $description, "`.\n")]
        $(#[$meta])*
        $vis enum $name {}

        impl $crate::TypeConstraint for $name {
            const RULE: $crate::TypeRule =
                $crate::TypeRule::new($accepts, || ::std::string::String::from($description));
        }
    };
}

/// Declares an attribute constraint that narrows another, whose value and short form it keeps. The
/// test is given the value.
///
/// ```
/// # use ods_ir::{AttrConstraint, Context, attr_constraint, constraint::I64Attr};
/// attr_constraint!(pub Even: I64Attr = "an even i64", |_, value| value % 2 == 0);
///
/// let ctx = Context::new();
/// assert!(!(Even::RULE.accepts)(&ctx, Even::make(&ctx, 3)));
/// ```
#[macro_export]
macro_rules! attr_constraint {
    ($(#[$meta:meta])* $vis:vis $name:ident: $base:ty = $description:literal, $accepts:expr $(,)?) => {
        #[doc = ::core::concat!("An attribute that is `", $description, "`.\n")]
        $(#[$meta])*
        $vis enum $name {}

        impl $crate::AttrConstraint for $name {
            $crate::same_value_as!($base);

            const RULE: $crate::AttrRule = $crate::AttrRule {
                accepts: |ctx, attr| {
                    let test: for<'c> fn(
                        &'c $crate::Context,
                        <$base as $crate::AttrConstraint>::Value<'c>,
                    ) -> ::core::primitive::bool = $accepts;
                    (<$base as $crate::AttrConstraint>::RULE.accepts)(ctx, attr)
                        && test(ctx, <$base as $crate::AttrConstraint>::get(ctx, attr))
                },
                describe: || ::std::string::String::from($description),
                ..<$base as $crate::AttrConstraint>::RULE
            };
        }
    };
}

/// The items of an `AttrConstraint` that has another's values.
#[doc(hidden)]
#[macro_export]
macro_rules! same_value_as {
    ($base:ty) => {
        type Value<'c> = <$base as $crate::AttrConstraint>::Value<'c>;

        fn get(ctx: &$crate::Context, attr: $crate::Attr) -> Self::Value<'_> {
            <$base as $crate::AttrConstraint>::get(ctx, attr)
        }

        fn make(ctx: &$crate::Context, value: Self::Value<'_>) -> $crate::Attr {
            <$base as $crate::AttrConstraint>::make(ctx, value)
        }
    };
}
