//! The dialect's enums, and the attributes that describe a loop nest.

use ods_affine::AffineMap;
use ods_ir::constraint::{AffineMapAttr, ArrayOf};
use ods_ir::{Attr, AttrConstraint, AttrRule, Context, Op, Result, ensure};
use ods_macros::enum_def;

use crate::Linalg;
use crate::structured::syntax::MEMOIZED_MAPS;

/// Checks an attribute, on any op, whose name starts with `linalg.`.
pub(crate) fn check_prefixed(_: &Context, _: Op, name: &str, _: Attr) -> Result {
    ensure!(name == MEMOIZED_MAPS, "has the attribute '{name}', which linalg does not define");
    Ok(())
}

/// A function of one float.
#[enum_def(dialect = Linalg, name = "unary_fn", width = 32)]
pub enum UnaryFn {
    Exp = 0,
    Log,
    Abs,
    Ceil,
    Floor,
    Negf,
    Reciprocal,
    Round,
    Sqrt,
    Rsqrt,
    Square,
    Tanh,
    Erf,
}

/// A function of two values of one type. Those that are `Signed` also take floats.
#[enum_def(dialect = Linalg, name = "binary_fn", width = 32)]
pub enum BinaryFn {
    Add = 0,
    Sub,
    Mul,
    Div,
    DivUnsigned,
    MaxSigned,
    MinSigned,
    MaxUnsigned,
    MinUnsigned,
    Powf,
}

/// A function of an `i1` and two values of one type.
#[enum_def(dialect = Linalg, name = "ternary_fn", width = 32)]
pub enum TernaryFn {
    Select = 0,
}

/// A conversion, which says how integers are read.
#[enum_def(dialect = Linalg, name = "type_fn", width = 32)]
pub enum TypeFn {
    CastSigned = 0,
    CastUnsigned,
}

/// Whether several iterations of a loop may write one element.
#[enum_def(dialect = Linalg, name = "iterator_type", width = 32)]
pub enum IteratorType {
    /// They do not.
    Parallel = 0,
    /// They may.
    Reduction,
}

/// A comparison in a body. Integers compare as signed. With a NaN, only `Ne` is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    /// `==`
    Eq,
    /// `!=`
    Ne,
    /// `<`
    Lt,
    /// `<=`
    Le,
    /// `>`
    Gt,
    /// `>=`
    Ge,
}

/// An array of affine maps, as a slice of them.
pub enum IndexingMaps {}

impl AttrConstraint for IndexingMaps {
    type Value<'c> = &'c [AffineMap];
    const RULE: AttrRule = <ArrayOf<AffineMapAttr>>::RULE;

    fn get(ctx: &Context, attr: Attr) -> &[AffineMap] {
        unpack(ctx, attr, |map| AffineMapAttr::get(ctx, map).clone())
    }

    fn make(ctx: &Context, maps: &[AffineMap]) -> Attr {
        ctx.array_attr(&maps.iter().map(|map| ctx.affine_map_attr(map)).collect::<Vec<_>>())
    }
}

/// An array of iterator types, as a slice of them.
pub enum IteratorTypes {}

impl AttrConstraint for IteratorTypes {
    type Value<'c> = &'c [IteratorType];
    const RULE: AttrRule = <ArrayOf<IteratorType>>::RULE;

    fn get(ctx: &Context, attr: Attr) -> &[IteratorType] {
        unpack(ctx, attr, |kind| IteratorType::get(ctx, kind))
    }

    fn make(ctx: &Context, kinds: &[IteratorType]) -> Attr {
        ctx.array_attr(&kinds.iter().map(|&kind| IteratorType::make(ctx, kind)).collect::<Vec<_>>())
    }
}

fn unpack<T: Send + Sync + 'static>(ctx: &Context, array: Attr, item: impl Fn(Attr) -> T) -> &[T] {
    let items = || array.as_array(ctx).unwrap_or_default().iter().map(|&attr| item(attr)).collect();
    ctx.remember::<_, Vec<T>>(array, items)
}
