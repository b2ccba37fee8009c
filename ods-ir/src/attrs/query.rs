//! Reads attributes. Each method gives `None` for an attribute of another kind.

use super::Scalar;
use crate::number::{Signedness, WideInt};
use crate::{AffineMap, Attr, AttrKind, Context, DenseElements, Name, Type};

macro_rules! queries {
    ($($(#[$doc:meta])* $name:ident($ctx:ident) -> $value:ty: $pattern:pat => $result:expr;)*) => {
        impl Attr {
            $($(#[$doc])*
            #[inline]
            pub fn $name(self, $ctx: &Context) -> Option<$value> {
                if let $pattern = self.kind($ctx) { Some($result) } else { None }
            })*
        }
    };
}

queries! {
    /// The text of a string.
    as_str(ctx) -> &str: AttrKind::String(text, _) => text.as_str(ctx);
    /// The text of a string, as a name.
    as_name(ctx) -> Name: AttrKind::String(text, _) => *text;
    /// The bits of a float.
    as_float_bits(ctx) -> u128: AttrKind::Float(_, bits) => *bits;
    /// The value of a float, which is exact unless it has more than 64 bits.
    as_f64(ctx) -> f64: AttrKind::Float(ty, bits) => ty.as_float(ctx)?.to_f64(*bits);
    /// The type that a type attribute holds.
    as_type(ctx) -> Type: AttrKind::Type(ty) => *ty;
    /// The elements of an array.
    as_array(ctx) -> &[Attr]: AttrKind::Array(elements) => elements;
    /// The entries of a dictionary, sorted by name.
    as_dictionary(ctx) -> &[(Name, Attr)]: AttrKind::Dictionary(entries) => entries;
    /// The names in a reference to a symbol, outermost first.
    as_symbol_ref(ctx) -> &[Name]: AttrKind::SymbolRef(path) => path;
    /// The map of an `affine_map`.
    as_affine_map(ctx) -> &AffineMap: AttrKind::AffineMap(map) => map;
    /// The elements of an `array<i32>`.
    as_i32_array(ctx) -> &[i32]: AttrKind::I32Array(values) => values;
    /// The elements of an `array<i64>`.
    as_i64_array(ctx) -> &[i64]: AttrKind::I64Array(values) => values;
    /// The numbers of a `dense<...>`.
    as_dense(ctx) -> &DenseElements: AttrKind::Dense(dense) => dense;
}

impl Attr {
    /// The type of a number, of elements, or of a string that was given one.
    #[inline]
    pub fn ty(self, ctx: &Context) -> Option<Type> {
        self.kind(ctx).ty()
    }

    /// The value of `true` or `false`.
    #[inline]
    pub fn as_bool(self) -> Option<bool> {
        [Self::TRUE, Self::FALSE].contains(&self).then_some(self == Self::TRUE)
    }

    /// The value of an integer or index: `true` is 1, and a `ui64` gives its bits. A wider integer
    /// has one if it fits.
    #[inline]
    pub fn as_i64(self, ctx: &Context) -> Option<i64> {
        match self.kind(ctx) {
            AttrKind::Integer(_, value) => Some(*value),
            AttrKind::WideInteger(ty, value) => {
                value.to_i64(ty.as_integer(ctx)?.1 != Signedness::Unsigned)
            }
            _ => None,
        }
    }

    /// The bits of an integer or index of any width.
    pub fn as_wide_integer(self, ctx: &Context) -> Option<WideInt> {
        match self.kind(ctx) {
            AttrKind::Integer(ty, value) => {
                Some(WideInt::from_i64(*value, Scalar::of(ctx, *ty)?.width()))
            }
            AttrKind::WideInteger(_, value) => Some(value.clone()),
            _ => None,
        }
    }

    /// The elements of an `array<i1>`.
    pub fn as_bool_array(self, ctx: &Context) -> Option<impl ExactSizeIterator<Item = bool>> {
        let AttrKind::DenseArray(Type::I1, bytes) = self.kind(ctx) else { return None };
        Some(bytes.iter().map(|&byte| byte != 0))
    }

    /// The name in a reference to a symbol that is not nested.
    pub fn as_flat_symbol_ref(self, ctx: &Context) -> Option<&str> {
        if let [name] = self.as_symbol_ref(ctx)? { Some(name.as_str(ctx)) } else { None }
    }

    /// The value that a dictionary has for `name`.
    pub fn get(self, ctx: &Context, name: &str) -> Option<Self> {
        let entries = self.as_dictionary(ctx)?;
        let index = entries.binary_search_by_key(&name, |(key, _)| key.as_str(ctx)).ok()?;
        Some(entries[index].1)
    }
}
