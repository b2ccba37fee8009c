//! Constant tensors and vectors of numbers.

use smallvec::SmallVec;

use crate::number::{FloatFormat, Signedness, WideInt};
use crate::{Attr, AttrKind, Context, Error, Result, Type, bail, counted, ensure};

/// How one number is stored: in as few whole little-endian bytes as hold it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Scalar {
    Integer { width: u32, signedness: Signedness },
    Float(FloatFormat),
}

impl Scalar {
    pub(crate) fn of(ctx: &Context, ty: Type) -> Option<Self> {
        match ty.as_integer_or_index(ctx) {
            Some((width, signedness)) => Some(Self::Integer { width, signedness }),
            None => ty.as_float(ctx).map(Self::Float),
        }
    }

    /// The scalar that makes up an element, and how many of them do: two for a complex number.
    pub(crate) fn of_element(ctx: &Context, element: Type) -> Option<(Self, usize)> {
        let (part, count) = element.as_complex(ctx).map_or((element, 1), |part| (part, 2));
        Some((Self::of(ctx, part)?, count))
    }

    pub(crate) fn width(self) -> u32 {
        match self {
            Self::Integer { width, .. } => width,
            Self::Float(format) => format.width(),
        }
    }

    pub(crate) fn size(self) -> usize {
        self.width().div_ceil(8).max(1) as usize
    }

    /// Whether the top bit counts as a sign when the number is printed or extended.
    pub(crate) fn is_signed(self) -> bool {
        !matches!(
            self,
            Self::Integer { signedness: Signedness::Unsigned, .. }
                | Self::Integer { width: 1, signedness: Signedness::Signless }
        )
    }

    /// Extends the low bits of an integer of up to 64 bits.
    pub(crate) fn extend(self, bits: u64) -> i64 {
        let unused = u64::BITS.saturating_sub(self.width());
        match bits.checked_shl(unused) {
            Some(top) if self.is_signed() => top as i64 >> unused,
            Some(top) => (top >> unused) as i64,
            None => 0,
        }
    }

    /// The low bits of a stored number, up to 128 of them.
    pub(crate) fn bits(self, bytes: &[u8]) -> u128 {
        self.truncate(bytes.iter().take(16).rfold(0, |bits, &byte| bits << 8 | u128::from(byte)))
    }

    fn truncate(self, bits: u128) -> u128 {
        bits & u128::MAX.checked_shr(u128::BITS.saturating_sub(self.width())).unwrap_or(0)
    }

    /// Stores a number of up to 128 bits.
    #[inline]
    pub(crate) fn store(self, bits: u128, out: &mut Vec<u8>) {
        // Copying a fixed length and cutting it back needs no call.
        let end = out.len() + self.size();
        out.extend_from_slice(&self.truncate(bits).to_le_bytes());
        out.truncate(end);
    }
}

/// The numbers of a `dense<...>` attribute. When all are equal, only one is stored.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DenseElements {
    ty: Type,
    scalar: Scalar,
    count: usize,
    element_size: usize,
    bytes: Box<[u8]>,
}

impl DenseElements {
    /// The shaped type of the whole.
    pub fn ty(&self) -> Type {
        self.ty
    }

    /// The number of elements.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Whether one stored element stands for all.
    pub fn is_splat(&self) -> bool {
        self.bytes.len() == self.element_size
    }

    /// The stored elements in row-major order, each number in as few whole little-endian bytes as
    /// hold it. A complex element is two numbers.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The bytes of each element, with a splat repeated.
    pub fn elements(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        let step = if self.is_splat() { 0 } else { self.element_size };
        (0..self.count).map(move |index| &self.bytes[index * step..][..self.element_size])
    }

    /// The elements, if they are integers of up to 64 bits, extended as by [`Attr::as_i64`].
    pub fn integers(&self) -> Option<impl ExactSizeIterator<Item = i64>> {
        let scalar = self.scalar;
        let fits = matches!(scalar, Scalar::Integer { width: ..=64, .. }) && !self.is_complex();
        fits.then(|| self.elements().map(move |bytes| scalar.extend(scalar.bits(bytes) as u64)))
    }

    /// The one value of a splat. A complex number is an array of two.
    pub fn splat_value(&self, ctx: &Context) -> Option<Attr> {
        self.is_splat().then(|| ctx.element_attr(self.ty.element_type(ctx), &self.bytes))
    }

    /// The element at a row-major position. A complex number is an array of two.
    pub fn value(&self, ctx: &Context, index: usize) -> Option<Attr> {
        let start = if self.is_splat() { 0 } else { index.checked_mul(self.element_size)? };
        let element = self.ty.element_type(ctx);
        (index < self.count)
            .then(|| ctx.element_attr(element, &self.bytes[start..][..self.element_size]))
    }

    pub(crate) fn scalar(&self) -> Scalar {
        self.scalar
    }

    pub(crate) fn is_complex(&self) -> bool {
        self.element_size != self.scalar.size()
    }
}

impl Context {
    /// Dense elements from the [bytes](DenseElements::bytes) of all of them, or of one for a splat.
    pub fn dense_attr(&self, ty: Type, mut bytes: Vec<u8>) -> Result<Attr> {
        let count = self.literal_count(ty)?;
        let Some((scalar, parts)) = Scalar::of_element(self, ty.element_type(self)) else {
            bail!("the elements of '{}' are not numbers", ty.display(self));
        };
        let (element_size, length) = (scalar.size() * parts, bytes.len());
        ensure!(
            length == element_size || Some(length) == count.checked_mul(element_size),
            "'{}' has {} of {element_size} bytes, but the data has {length} bytes",
            ty.display(self),
            counted(count, "element")
        );
        if length > element_size && bytes[element_size..] == bytes[..length - element_size] {
            bytes.truncate(element_size);
        }
        let dense = DenseElements { ty, scalar, count, element_size, bytes: bytes.into() };
        Ok(self.intern_attr(AttrKind::Dense(dense)))
    }

    /// Dense elements from integer or float attributes of the element type: all of them, or one for
    /// a splat. A complex element is an array of two.
    pub fn dense_attr_of(&self, ty: Type, values: &[Attr]) -> Result<Attr> {
        let element = ty.element_type(self);
        let mut bytes = Vec::new();
        for value in values {
            match (element.as_complex(self), value.as_array(self)) {
                (Some(part), Some(&[real, imaginary])) => {
                    self.store_scalar(part, real, &mut bytes)?;
                    self.store_scalar(part, imaginary, &mut bytes)?;
                }
                _ => self.store_scalar(element, *value, &mut bytes)?,
            }
        }
        self.dense_attr(ty, bytes)
    }

    /// The number of elements that a literal of this type has.
    pub(crate) fn literal_count(&self, ty: Type) -> Result<usize> {
        ty.check(self)?;
        let shown = || ty.display(self);
        ensure!(ty.has_static_shape(self), "elements need a static shape, unlike '{}'", shown());
        let count = ty.element_count(self).and_then(|count| count.try_into().ok());
        count.ok_or_else(|| Error::new(format!("'{}' has too many elements to count", shown())))
    }

    fn store_scalar(&self, ty: Type, value: Attr, out: &mut Vec<u8>) -> Result {
        value.check(self)?;
        match (Scalar::of(self, ty).filter(|_| value.ty(self) == Some(ty)), value.kind(self)) {
            (Some(scalar), AttrKind::Integer(_, value)) => scalar.store(*value as u128, out),
            (Some(scalar), AttrKind::Float(_, bits)) => scalar.store(*bits, out),
            (Some(_), AttrKind::WideInteger(_, value)) => out.extend(value.le_bytes()),
            _ => bail!("{} is not a number of type '{}'", value.display(self), ty.display(self)),
        }
        Ok(())
    }

    fn element_attr(&self, element: Type, bytes: &[u8]) -> Attr {
        let Some(part) = element.as_complex(self) else { return self.scalar_attr(element, bytes) };
        let parts = bytes.chunks(bytes.len() / 2).map(|bytes| self.scalar_attr(part, bytes));
        self.array_attr(&parts.collect::<SmallVec<[Attr; 2]>>())
    }

    /// The number with these little-endian bytes.
    pub(crate) fn scalar_attr(&self, ty: Type, bytes: &[u8]) -> Attr {
        self.intern_attr(match Scalar::of(self, ty) {
            Some(scalar @ Scalar::Float(_)) => AttrKind::Float(ty, scalar.bits(bytes)),
            Some(Scalar::Integer { width: width @ 65.., .. }) => {
                AttrKind::WideInteger(ty, WideInt::from_le_bytes(bytes, width))
            }
            Some(scalar) => AttrKind::Integer(ty, scalar.extend(scalar.bits(bytes) as u64)),
            None => AttrKind::Integer(ty, 0),
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::{Context, Dim, Type};

    #[test]
    fn an_integer_is_not_stored_as_the_bits_of_a_float() {
        let ctx = Context::new();
        let ty = ctx.tensor_type(&[Dim::fixed(2)], Type::F32);
        let error = ctx.dense_attr_of(ty, &[ctx.integer_attr(Type::F32, 1)]).unwrap_err();
        assert_eq!(error.message(), "an integer must have an integer type or 'index'");
    }
}
