//! Constraints on builtin attributes.

use std::marker::PhantomData;

use smallvec::SmallVec;

use super::{AnyAttr, AnyType, AttrConstraint, AttrRule, TypeConstraint};
use crate::{
    AffineMap, Attr, AttrKind, Context, Dim, Name, Parser, Printer, Result, TokenKind, Type,
    attr_constraint, same_value_as,
};

const FITS: &str = "the attribute meets its constraint";

/// Each row gives a value's type, a description, how to get and make the value, and a short form.
macro_rules! valued {
    ($(
        $(#[$doc:meta])* $name:ident: $value:ty = $text:literal,
        |$ctx:pat_param, $attr:ident| $get:expr, |$maker:pat_param, $made:pat_param| $make:expr
        $(, $field:ident: $function:expr)*;
    )*) => {$(
        $(#[$doc])*
        pub enum $name {}

        impl AttrConstraint for $name {
            type Value<'c> = $value;
            const RULE: AttrRule = AttrRule {
                $($field: $function,)*
                ..AttrRule::new(|$ctx, $attr| $get.is_some(), || $text.into())
            };

            #[inline]
            fn get($ctx: &Context, $attr: Attr) -> Self::Value<'_> {
                $get.expect(FITS)
            }

            #[inline]
            fn make($maker: &Context, $made: Self::Value<'_>) -> Attr {
                $make
            }
        }
    )*};
}

macro_rules! numbers {
    ($($name:ident: $value:ty = $ty:ident $text:literal, $get:ident, $make:ident;)*) => {
        valued! {$(
            #[doc = concat!("A number that is ", $text, ". A format leaves its type out.")]
            $name: $value = $text,
            |ctx, attr| attr.$get(ctx).filter(|_| attr.ty(ctx) == Some(Type::$ty)).map(|n| n as $value),
            |ctx, value| ctx.$make(Type::$ty, value.into()),
            parse: |parser| parser.attr_of_type(Type::$ty),
            print: print_without_type,
            at: at_number;
        )*}
    };
}

numbers! {
    I64Attr: i64 = I64 "an i64", as_i64, integer_attr;
    I32Attr: i32 = I32 "an i32", as_i64, integer_attr;
    IndexAttr: i64 = INDEX "an index", as_i64, integer_attr;
    F64Attr: f64 = F64 "an f64", as_f64, float_attr;
    F32Attr: f32 = F32 "an f32", as_f64, float_attr;
}

valued! {
    /// `unit`.
    UnitAttr: () = "unit", |_, attr| (attr == Attr::UNIT).then_some(()), |_, ()| Attr::UNIT;

    /// `true` or `false`.
    BoolAttr: bool = "true or false", |_, attr| attr.as_bool(), |_, value| value.into(),
    parse: |parser| parser.attr_of_type(Type::I1),
    at: |parser| parser.at_keyword("true") || parser.at_keyword("false");

    /// A string.
    StrAttr: &'c str = "a string", |ctx, attr| attr.as_str(ctx), |ctx, text| ctx.string_attr(text),
    parse: |parser| match parser.peek().kind {
        TokenKind::String | TokenKind::HashId => parser.attr_of_type(Type::NONE),
        _ => Err(parser.expected("a string")),
    },
    print: print_without_type,
    at: |parser| parser.at(TokenKind::String);

    /// The string that names a symbol where it is defined. A format writes it as `@name`.
    SymbolName: &'c str = "a string", |ctx, attr| attr.as_str(ctx), |ctx, name| ctx.string_attr(name),
    parse: |parser| parser.symbol_name(),
    print: |printer, attr| printer.symbol_name(Self::get(printer.ctx(), attr)),
    at: at_symbol;

    /// `@name`.
    FlatSymbolRef: &'c str = "a symbol, as in @name",
    |ctx, attr| attr.as_flat_symbol_ref(ctx), |ctx, name| ctx.symbol_ref_attr(name),
    at: at_symbol;

    /// `@name` or `@outer::@inner`.
    SymbolRef: &'c [Name] = "a symbol, as in @name or @outer::@inner",
    |ctx, attr| attr.as_symbol_ref(ctx), |ctx, path| ctx.nested_symbol_ref_attr(path),
    at: at_symbol;

    /// An affine map.
    AffineMapAttr: &'c AffineMap = "an affine map",
    |ctx, attr| attr.as_affine_map(ctx), |ctx, map| ctx.affine_map_attr(map),
    at: |parser| parser.at_keyword("affine_map") || parser.at(TokenKind::HashId);

    /// `{name = value}`.
    DictionaryAttr: &'c [(Name, Attr)] = "a dictionary",
    |ctx, attr| attr.as_dictionary(ctx), |ctx, entries| ctx.dictionary_attr(entries),
    at: |parser| parser.at(TokenKind::LBrace) || parser.at(TokenKind::HashId);

    /// `[values]` of any kinds.
    ArrayAttr: &'c [Attr] = "an array", |ctx, attr| attr.as_array(ctx), |ctx, all| ctx.array_attr(all),
    at: at_list;

    /// `array<i64: 1, 2>`. A format writes it as `[1, 2]`.
    DenseI64Array: &'c [i64] = "an array<i64>",
    |ctx, attr| attr.as_i64_array(ctx), |ctx, values| ctx.i64_array_attr(values),
    parse: |parser| parse_integers(parser, Context::i64_array_attr),
    print: |printer, attr| print_integers(printer, Self::get(printer.ctx(), attr)),
    at: at_list;

    /// `array<i32: 1, 2>`. A format writes it as `[1, 2]`.
    DenseI32Array: &'c [i32] = "an array<i32>",
    |ctx, attr| attr.as_i32_array(ctx), |ctx, values| ctx.i32_array_attr(values),
    parse: |parser| parse_integers(parser, Context::i32_array_attr),
    print: |printer, attr| print_integers(printer, Self::get(printer.ctx(), attr)),
    at: at_list;

    /// The dimensions of a dialect's type. A format writes an `x` after each, as in `4x?x`.
    ///
    /// They are held as the type of an `i1` tensor, so the limit on rank applies.
    Shape: &'c [Dim] = "a shape",
    |ctx, attr| attr.as_type(ctx).and_then(|ty| ty.shape(ctx)),
    |ctx, shape| ctx.type_attr(ctx.tensor_type(shape, Type::I1)),
    parse: |parser| parser.shape().map(|shape| Self::make(parser.ctx(), &shape)),
    print: |printer, attr| printer.shape(Self::get(printer.ctx(), attr)),
    at: |parser| parser.at(TokenKind::Integer) || parser.at(TokenKind::Question);
}

attr_constraint!(pub TypedAttr: AnyAttr = "a value with a type", |ctx, attr| attr.ty(ctx).is_some());
attr_constraint!(pub AnyIntegerAttr: AnyAttr = "an integer", |ctx, attr| {
    matches!(attr.kind(ctx), AttrKind::Integer(..) | AttrKind::WideInteger(..))
});
attr_constraint!(pub AnyFloatAttr: AnyAttr = "a float", |ctx, attr| attr.as_float_bits(ctx).is_some());
attr_constraint!(pub ElementsAttr: AnyAttr = "a constant tensor or vector", |ctx, attr| {
    use AttrKind::{Dense, DenseResource, DenseStrings, Sparse};
    matches!(attr.kind(ctx), Dense(_) | DenseStrings(..) | DenseResource(..) | Sparse { .. })
});
attr_constraint!(pub DenseIntElementsAttr: AnyAttr = "dense integers", |ctx, attr| {
    attr.as_dense(ctx).is_some_and(|dense| dense.integers().is_some())
});
attr_constraint!(pub PermutationMap: AffineMapAttr = "a permutation map", |_, map| map.is_permutation());

/// A type that fits `T`, as an attribute.
pub struct TypeAttrOf<T>(PhantomData<T>);

/// Any type, as an attribute.
pub type TypeAttr = TypeAttrOf<AnyType>;

impl<T: TypeConstraint> AttrConstraint for TypeAttrOf<T> {
    type Value<'c> = Type;
    const RULE: AttrRule = AttrRule {
        accepts: |ctx, attr| attr.as_type(ctx).is_some_and(|ty| (T::RULE.accepts)(ctx, ty)),
        describe: T::RULE.describe,
        parse: |parser| match parser.peek().kind {
            TokenKind::HashId => parser.attr(),
            _ => parser.ty().map(|ty| parser.ctx().type_attr(ty)),
        },
        print: |printer, attr| printer.attr(attr),
        at: |parser| parser.at_type(),
    };

    #[inline]
    fn get(ctx: &Context, attr: Attr) -> Type {
        attr.as_type(ctx).expect(FITS)
    }

    #[inline]
    fn make(ctx: &Context, ty: Type) -> Attr {
        ctx.type_attr(ty)
    }
}

/// `[values]` that each fit `A`. `A::get` gives an element's value.
pub struct ArrayOf<A>(PhantomData<A>);

impl<A: AttrConstraint> AttrConstraint for ArrayOf<A> {
    same_value_as!(ArrayAttr);

    const RULE: AttrRule = AttrRule {
        accepts: |ctx, attr| {
            attr.as_array(ctx).is_some_and(|all| all.iter().all(|&one| (A::RULE.accepts)(ctx, one)))
        },
        describe: || format!("an array whose elements are each {}", (A::RULE.describe)()),
        ..ArrayAttr::RULE
    };
}

fn at_number(parser: &Parser<'_>) -> bool {
    matches!(parser.peek().kind, TokenKind::Integer | TokenKind::Float | TokenKind::Minus)
}

fn at_symbol(parser: &Parser<'_>) -> bool {
    parser.at(TokenKind::AtId)
}

fn at_list(parser: &Parser<'_>) -> bool {
    parser.at(TokenKind::LSquare) || parser.at(TokenKind::HashId)
}

fn print_without_type(printer: &mut Printer<'_>, attr: Attr) {
    printer.attr_without_type(attr);
}

fn parse_integers<N: TryFrom<i64>>(
    parser: &mut Parser<'_>,
    make: fn(&Context, &[N]) -> Attr,
) -> Result<Attr> {
    if parser.at(TokenKind::HashId) {
        return parser.attr();
    }
    parser.expect(TokenKind::LSquare)?;
    let mut values = SmallVec::<[N; 8]>::new();
    parser.list_until(TokenKind::RSquare, |parser| {
        let start = parser.peek().start;
        let value = parser.integer()?.try_into();
        values.push(value.map_err(|_| parser.error_at(start, "the integer is too large"))?);
        Ok(())
    })?;
    Ok(make(parser.ctx(), &values))
}

fn print_integers<N: Copy + Into<i64>>(printer: &mut Printer<'_>, values: &[N]) {
    printer.str("[");
    printer.list(values, |printer, &value| printer.integer(value.into()));
    printer.str("]");
}
