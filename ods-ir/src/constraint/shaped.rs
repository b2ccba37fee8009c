//! Constraints on tensors, memrefs and vectors.

use std::marker::PhantomData;

use super::logic::ANY_TYPE;
use super::{
    And, AnyFloat, AnySignlessInteger, AnySignlessIntegerOrIndex, AnyType, I1, TypeConstraint,
    TypeRule,
};
use crate::{Context, Type, TypeKind, type_constraint};

fn holding(container: &str, element: fn() -> String) -> String {
    match element().as_str() {
        ANY_TYPE => container.into(),
        element => format!("{container} whose elements are each {element}"),
    }
}

macro_rules! containers {
    ($($name:ident, $any:ident = $text:literal, $is_container:expr;)*) => {$(
        #[doc = concat!("A type that is ", $text, ", whose elements fit `T`.")]
        pub struct $name<T>(PhantomData<T>);

        #[doc = concat!("A type that is ", $text, ".")]
        pub type $any = $name<AnyType>;

        impl<T: TypeConstraint> TypeConstraint for $name<T> {
            const RULE: TypeRule = TypeRule::new(
                |ctx, ty| {
                    let is_container: fn(&Context, Type) -> bool = $is_container;
                    is_container(ctx, ty) && (T::RULE.accepts)(ctx, ty.element_type(ctx))
                },
                || holding($text, T::RULE.describe),
            );
        }
    )*};
}

containers! {
    ShapedOf, AnyShaped = "a tensor, memref or vector", |ctx, ty| ty.is_shaped(ctx);
    TensorOf, AnyTensor = "a tensor", |ctx, ty| ty.is_tensor(ctx);
    RankedTensorOf, AnyRankedTensor = "a ranked tensor", |ctx, ty| ty.as_tensor(ctx).is_some();
    MemRefOf, AnyMemRef = "a ranked memref", |ctx, ty| ty.as_memref(ctx).is_some();
    RankedOrUnrankedMemRefOf, AnyRankedOrUnrankedMemRef = "a memref", |ctx, ty| ty.is_memref(ctx);
    StridedMemRefOf, AnyStridedMemRef = "a strided memref", |ctx, ty| {
        let memref = ty.as_memref(ctx);
        memref.is_some_and(|memref| memref.layout.is_none() || memref.strided_layout(ctx).is_some())
    };
    VectorOf, AnyVector = "a vector", |ctx, ty| ty.is_vector(ctx);
    FixedVectorOf, AnyFixedVector = "a vector of fixed length", |ctx, ty| {
        ty.as_vector(ctx).is_some_and(|vector| !vector.is_scalable())
    };
}

/// Fits `T`, or is a vector or a tensor whose elements do.
pub struct Like<T>(PhantomData<T>);

impl<T: TypeConstraint> TypeConstraint for Like<T> {
    const RULE: TypeRule = TypeRule::new(
        |ctx, ty| {
            let element = match ty.kind(ctx) {
                TypeKind::Tensor(tensor) => tensor.element,
                TypeKind::UnrankedTensor(element) => *element,
                TypeKind::Vector(vector) => vector.element,
                _ => ty,
            };
            (T::RULE.accepts)(ctx, element)
        },
        || format!("{}, or a vector or tensor of such", (T::RULE.describe)()),
    );
}

/// `i1`, or a vector or tensor of it.
pub type BoolLike = Like<I1>;
/// A float, or a vector or tensor of floats.
pub type FloatLike = Like<AnyFloat>;
/// A signless integer, or a vector or tensor of them. `index` is not one.
pub type SignlessIntegerLike = Like<AnySignlessInteger>;
/// A signless integer or `index`, or a vector or tensor of them.
pub type SignlessIntegerOrIndexLike = Like<AnySignlessIntegerOrIndex>;

/// A shaped type of rank `N`.
pub enum Rank<const N: usize> {}

impl<const N: usize> TypeConstraint for Rank<N> {
    const RULE: TypeRule =
        TypeRule::new(|ctx, ty| ty.rank(ctx) == Some(N), || format!("of rank {N}"));
}

type_constraint!(pub NonZeroRank = "not of rank 0", |ctx, ty| ty.rank(ctx) != Some(0));
type_constraint!(pub StaticShape = "of static shape", |ctx, ty| ty.has_static_shape(ctx));

/// A ranked tensor with no dynamic dimension.
pub type AnyStaticShapeTensor = And<AnyRankedTensor, StaticShape>;
/// A ranked memref with no dynamic dimension.
pub type AnyStaticShapeMemRef = And<AnyMemRef, StaticShape>;
/// A vector with at least one dimension.
pub type AnyVectorOfNonZeroRank = And<AnyVector, NonZeroRank>;
