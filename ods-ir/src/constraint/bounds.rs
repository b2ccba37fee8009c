//! Bounds on integer attributes and on the lengths of arrays.

use std::marker::PhantomData;

use super::{AttrConstraint, AttrRule};
use crate::{Attr, AttrKind, Context, same_value_as};

/// Whether an integer passes the test, or every integer in an array or in dense elements does.
fn all_integers(ctx: &Context, attr: Attr, test: fn(i64) -> bool) -> bool {
    match attr.kind(ctx) {
        AttrKind::I64Array(values) => values.iter().copied().all(test),
        AttrKind::I32Array(values) => values.iter().all(|&value| test(value.into())),
        AttrKind::Array(elements) => elements.iter().all(|&one| all_integers(ctx, one, test)),
        AttrKind::Dense(dense) => {
            let stored = if dense.is_splat() { 1 } else { dense.count() };
            dense.integers().is_some_and(|values| values.take(stored).all(test))
        }
        _ => attr.as_i64(ctx).is_some_and(test),
    }
}

fn length(ctx: &Context, attr: Attr) -> Option<usize> {
    match attr.kind(ctx) {
        AttrKind::I64Array(values) => Some(values.len()),
        AttrKind::I32Array(values) => Some(values.len()),
        AttrKind::Array(elements) => Some(elements.len()),
        AttrKind::Dense(dense) => Some(dense.count()),
        _ => None,
    }
}

macro_rules! bounds {
    ($($(#[$doc:meta])* $name:ident<$bound:ty> = $text:literal, |$ctx:ident, $attr:ident| $holds:expr;)*) => {$(
        $(#[$doc])*
        pub struct $name<A, const N: $bound>(PhantomData<A>);

        impl<A: AttrConstraint, const N: $bound> AttrConstraint for $name<A, N> {
            same_value_as!(A);

            const RULE: AttrRule = AttrRule {
                accepts: |$ctx, $attr| (A::RULE.accepts)($ctx, $attr) && $holds,
                describe: || format!($text, (A::RULE.describe)(), N),
                ..A::RULE
            };
        }
    )*};
}

bounds! {
    /// Fits `A`, and the integer, or each of the integers, is `N` or more.
    AtLeast<i64> = "{}, at least {}", |ctx, attr| all_integers(ctx, attr, |value| value >= N);
    /// Fits `A`, and the integer, or each of the integers, is `N` or less.
    AtMost<i64> = "{}, at most {}", |ctx, attr| all_integers(ctx, attr, |value| value <= N);
    /// Fits `A`, and has `N` elements.
    Length<usize> = "{}, of length {}", |ctx, attr| length(ctx, attr) == Some(N);
}

/// Fits `A`, and the integer, or each of the integers, is above zero.
pub type Positive<A> = AtLeast<A, 1>;
/// Fits `A`, and the integer, or each of the integers, is not below zero.
pub type NonNegative<A> = AtLeast<A, 0>;
