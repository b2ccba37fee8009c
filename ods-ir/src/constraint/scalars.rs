//! Constraints on types that have no shape.

use std::marker::PhantomData;

use super::{Or, TypeConstraint, TypeRule};
use crate::number::Signedness;
use crate::{Type, TypeKind, type_constraint};

macro_rules! exactly {
    ($($name:ident = $constant:ident $text:literal,)*) => {$(
        #[doc = concat!("The type `", $text, "`.")]
        pub enum $name {}

        impl TypeConstraint for $name {
            const RULE: TypeRule = TypeRule {
                only: Some(|_| Type::$constant),
                ..TypeRule::new(|_, ty| ty == Type::$constant, || $text.into())
            };
        }
    )*};
}

exactly! {
    Index = INDEX "index",
    NoneType = NONE "none",
    I1 = I1 "i1",
    I8 = I8 "i8",
    I16 = I16 "i16",
    I32 = I32 "i32",
    I64 = I64 "i64",
    F16 = F16 "f16",
    BF16 = BF16 "bf16",
    F32 = F32 "f32",
    F64 = F64 "f64",
}

type_constraint!(pub AnyInteger = "an integer", |ctx, ty| ty.is_integer(ctx));
type_constraint!(pub AnySignlessInteger = "a signless integer", |ctx, ty| ty.is_signless_integer(ctx));
type_constraint!(pub AnySignedInteger = "a signed integer", |ctx, ty| {
    matches!(ty.as_integer(ctx), Some((_, Signedness::Signed)))
});
type_constraint!(pub AnyUnsignedInteger = "an unsigned integer", |ctx, ty| {
    matches!(ty.as_integer(ctx), Some((_, Signedness::Unsigned)))
});
type_constraint!(pub AnyFloat = "a float", |ctx, ty| ty.is_float(ctx));
type_constraint!(pub AnyComplex = "a complex number", |ctx, ty| ty.as_complex(ctx).is_some());
type_constraint!(pub AnyFunction = "a function", |ctx, ty| ty.as_function(ctx).is_some());
type_constraint!(pub AnyTuple = "a tuple", |ctx, ty| matches!(ty.kind(ctx), TypeKind::Tuple(_)));

/// A signless integer or `index`.
pub type AnySignlessIntegerOrIndex = Or<AnySignlessInteger, Index>;

/// A complex number whose parts fit `T`.
pub struct ComplexOf<T>(PhantomData<T>);

impl<T: TypeConstraint> TypeConstraint for ComplexOf<T> {
    const RULE: TypeRule = TypeRule::new(
        |ctx, ty| ty.as_complex(ctx).is_some_and(|part| (T::RULE.accepts)(ctx, part)),
        || format!("a complex number whose parts are each {}", (T::RULE.describe)()),
    );
}
