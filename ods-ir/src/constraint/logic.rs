//! Constraints made of other constraints.

use std::marker::PhantomData;

use super::{AttrConstraint, AttrRule, TypeConstraint, TypeRule};
use crate::{Attr, Context, same_value_as};

/// Fits `A` or `B`. As an attribute it is written in full, and its value is the [`Attr`].
pub struct Or<A, B>(PhantomData<(A, B)>);

/// Fits both `A` and `B`. It has `A`'s short form and, as an attribute, `A`'s value.
pub struct And<A, B>(PhantomData<(A, B)>);

/// Does not fit `A`. As an attribute it is written in full, and its value is the [`Attr`].
pub struct Not<A>(PhantomData<A>);

fn join(first: fn() -> String, word: &str, second: fn() -> String) -> String {
    format!("{} {word} {}", first(), second())
}

fn negate(describe: fn() -> String) -> String {
    format!("anything but {}", describe())
}

impl<A: TypeConstraint, B: TypeConstraint> TypeConstraint for Or<A, B> {
    const RULE: TypeRule = TypeRule::new(
        |ctx, ty| (A::RULE.accepts)(ctx, ty) || (B::RULE.accepts)(ctx, ty),
        || join(A::RULE.describe, "or", B::RULE.describe),
    );
}

impl<A: TypeConstraint, B: TypeConstraint> TypeConstraint for And<A, B> {
    const RULE: TypeRule = TypeRule {
        accepts: |ctx, ty| (A::RULE.accepts)(ctx, ty) && (B::RULE.accepts)(ctx, ty),
        describe: || join(A::RULE.describe, "and", B::RULE.describe),
        ..A::RULE
    };
}

impl<A: TypeConstraint> TypeConstraint for Not<A> {
    const RULE: TypeRule =
        TypeRule::new(|ctx, ty| !(A::RULE.accepts)(ctx, ty), || negate(A::RULE.describe));
}

impl<A: AttrConstraint, B: AttrConstraint> AttrConstraint for Or<A, B> {
    same_value_as!(AnyAttr);

    const RULE: AttrRule = AttrRule::new(
        |ctx, attr| (A::RULE.accepts)(ctx, attr) || (B::RULE.accepts)(ctx, attr),
        || join(A::RULE.describe, "or", B::RULE.describe),
    );
}

impl<A: AttrConstraint, B: AttrConstraint> AttrConstraint for And<A, B> {
    same_value_as!(A);

    const RULE: AttrRule = AttrRule {
        accepts: |ctx, attr| (A::RULE.accepts)(ctx, attr) && (B::RULE.accepts)(ctx, attr),
        describe: || join(A::RULE.describe, "and", B::RULE.describe),
        ..A::RULE
    };
}

impl<A: AttrConstraint> AttrConstraint for Not<A> {
    same_value_as!(AnyAttr);

    const RULE: AttrRule =
        AttrRule::new(|ctx, attr| !(A::RULE.accepts)(ctx, attr), || negate(A::RULE.describe));
}

/// Any type.
pub enum AnyType {}

impl TypeConstraint for AnyType {
    const RULE: TypeRule = TypeRule::new(|_, _| true, || ANY_TYPE.into());
}

pub(super) const ANY_TYPE: &str = "any type";

/// Any attribute.
pub enum AnyAttr {}

impl AttrConstraint for AnyAttr {
    type Value<'c> = Attr;
    const RULE: AttrRule = AttrRule::new(|_, _| true, || "any attribute".into());

    #[inline]
    fn get(_: &Context, attr: Attr) -> Attr {
        attr
    }

    #[inline]
    fn make(_: &Context, attr: Attr) -> Attr {
        attr
    }
}
