//! Constructors of attributes. They cannot fail: see [`Attr::check`].

use std::sync::atomic::Ordering;

use smallvec::SmallVec;

use super::Scalar;
use crate::number::WideInt;
use crate::{AffineMap, Attr, AttrKind, Context, IntegerSet, Name, StridedLayout, Type};

impl From<bool> for Attr {
    #[inline]
    fn from(value: bool) -> Self {
        if value { Self::TRUE } else { Self::FALSE }
    }
}

impl Context {
    /// An integer or index. The value is cut or sign-extended to the width of the type.
    pub fn integer_attr(&self, ty: Type, value: i64) -> Attr {
        self.intern_attr(match Scalar::of(self, ty) {
            Some(Scalar::Integer { width: width @ 65.., .. }) => {
                AttrKind::WideInteger(ty, WideInt::from_i64(value, width))
            }
            Some(scalar) => AttrKind::Integer(ty, scalar.extend(value as u64)),
            None => AttrKind::Integer(ty, value),
        })
    }

    /// An integer of any width. The bits are cut or zero-extended to the width of the type.
    pub fn wide_integer_attr(&self, ty: Type, value: &WideInt) -> Attr {
        self.scalar_attr(ty, &value.le_bytes().collect::<SmallVec<[u8; 32]>>())
    }

    /// `value : index`
    pub fn index_attr(&self, value: i64) -> Attr {
        self.intern_attr(AttrKind::Integer(Type::INDEX, value))
    }

    /// The float of this type that is nearest to `value`.
    pub fn float_attr(&self, ty: Type, value: f64) -> Attr {
        self.float_attr_from_bits(ty, ty.as_float(self).map_or(0, |format| format.from_f64(value)))
    }

    /// The float with these bits.
    pub fn float_attr_from_bits(&self, ty: Type, bits: u128) -> Attr {
        let unused = ty.as_float(self).map_or(0, |format| u128::BITS - format.width());
        self.intern_attr(AttrKind::Float(ty, bits << unused >> unused))
    }

    /// `"text"`
    pub fn string_attr(&self, text: &str) -> Attr {
        self.intern_attr(AttrKind::String(self.name(text), None))
    }

    /// A string of any bytes, which may have a type.
    pub fn bytes_attr(&self, bytes: &[u8], ty: Option<Type>) -> Attr {
        let ty = ty.filter(|&ty| ty != Type::NONE);
        self.intern_attr(match str::from_utf8(bytes) {
            Ok(text) => AttrKind::String(self.name(text), ty),
            Err(_) => AttrKind::Bytes(bytes.into(), ty),
        })
    }

    /// A type as an attribute.
    pub fn type_attr(&self, ty: Type) -> Attr {
        self.intern_attr(AttrKind::Type(ty))
    }

    /// `[elements]`
    pub fn array_attr(&self, elements: &[Attr]) -> Attr {
        self.intern_attr(AttrKind::Array(SmallVec::from_slice(elements)))
    }

    /// `{entries}`, sorted by name. Of two entries with one name, the later is kept.
    pub fn dictionary_attr(&self, entries: &[(Name, Attr)]) -> Attr {
        if entries.is_empty() {
            return Attr::EMPTY_DICTIONARY;
        }
        let mut entries: SmallVec<_> = entries.iter().rev().copied().collect();
        entries.sort_by_key(|(name, _): &(Name, Attr)| name.as_str(self));
        entries.dedup_by_key(|(name, _)| *name);
        self.intern_attr(AttrKind::Dictionary(entries))
    }

    /// `@name`
    pub fn symbol_ref_attr(&self, name: &str) -> Attr {
        self.nested_symbol_ref_attr(&[self.name(name)])
    }

    /// `@outer::@inner`
    pub fn nested_symbol_ref_attr(&self, path: &[Name]) -> Attr {
        self.intern_attr(AttrKind::SymbolRef(SmallVec::from_slice(path)))
    }

    /// `affine_map<map>`
    pub fn affine_map_attr(&self, map: &AffineMap) -> Attr {
        self.intern_attr(AttrKind::AffineMap(map.clone()))
    }

    /// `affine_set<set>`
    pub fn integer_set_attr(&self, set: &IntegerSet) -> Attr {
        self.intern_attr(AttrKind::IntegerSet(set.clone()))
    }

    /// `strided<[strides], offset: offset>`
    pub fn strided_attr(&self, layout: StridedLayout) -> Attr {
        self.intern_attr(AttrKind::Strided(layout))
    }

    /// `array<i32: values>`
    pub fn i32_array_attr(&self, values: &[i32]) -> Attr {
        self.intern_attr(AttrKind::I32Array(SmallVec::from_slice(values)))
    }

    /// `array<i64: values>`
    pub fn i64_array_attr(&self, values: &[i64]) -> Attr {
        self.intern_attr(AttrKind::I64Array(SmallVec::from_slice(values)))
    }

    /// `array<i1: values>`
    pub fn bool_array_attr(&self, values: &[bool]) -> Attr {
        let bytes = values.iter().map(|&value| u8::from(value)).collect();
        self.intern_attr(AttrKind::DenseArray(Type::I1, bytes))
    }

    /// A dense array of any element type, from whole little-endian bytes for each element.
    pub(crate) fn dense_array_attr(&self, element: Type, bytes: &[u8]) -> Attr {
        self.intern_attr(match element {
            Type::I32 => AttrKind::I32Array(
                bytes.as_chunks().0.iter().copied().map(i32::from_le_bytes).collect(),
            ),
            Type::I64 => AttrKind::I64Array(
                bytes.as_chunks().0.iter().copied().map(i64::from_le_bytes).collect(),
            ),
            _ => AttrKind::DenseArray(element, SmallVec::from_slice(bytes)),
        })
    }

    /// An attribute that refers to `referenced` and equals no other.
    pub fn distinct_attr(&self, referenced: Attr) -> Attr {
        let identity = self.tables.distinct_count.fetch_add(1, Ordering::Relaxed);
        self.intern_attr(AttrKind::Distinct(identity, referenced))
    }
}
