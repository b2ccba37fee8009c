//! Between attributes and scalars.

use ods_ir::number::WideInt;
use ods_ir::{Attr, AttrKind, Context, Type};
use smallvec::SmallVec;

use super::{Scalar, ScalarType};

/// The numbers of a constant: an integer, a float, the two parts of a complex number, or dense
/// elements.
#[derive(Clone, Copy)]
pub struct Elements<'c> {
    element: ScalarType,
    stored: Stored<'c>,
}

#[derive(Clone, Copy)]
enum Stored<'c> {
    One(Scalar),
    Packed(&'c [u8]),
}

/// The bytes of an integer, a float or half a complex number in dense elements, and how many of
/// those make an element.
fn packing(element: ScalarType) -> (usize, usize) {
    let (width, parts) = match element {
        ScalarType::Complex(format) => (format.width(), 2),
        _ => (element.width(), 1),
    };
    (width.div_ceil(8).max(1) as usize, parts)
}

fn little_endian(bytes: impl Iterator<Item = u8>) -> u128 {
    bytes.zip(0..16).fold(0, |bits, (byte, position)| bits | u128::from(byte) << (8 * position))
}

fn number(ctx: &Context, attr: Attr) -> Option<u128> {
    match attr.kind(ctx) {
        AttrKind::Integer(_, value) => Some(*value as u128),
        AttrKind::WideInteger(_, value) => Some(little_endian(value.le_bytes())),
        _ => attr.as_float_bits(ctx),
    }
}

impl<'c> Elements<'c> {
    /// The numbers of `attr`, which is the value of a constant of type `ty`.
    pub fn of(ctx: &'c Context, attr: Attr, ty: Type) -> Option<Self> {
        let element = ScalarType::of(ctx, ty).ok()?;
        let stored = match (attr.kind(ctx), element) {
            (AttrKind::Dense(dense), _) => Stored::Packed(dense.bytes()),
            (AttrKind::Array(parts), ScalarType::Complex(format)) if parts.len() == 2 => {
                let parts = [number(ctx, parts[0])?, number(ctx, parts[1])?];
                Stored::One(Scalar::from_parts(format, parts.map(Scalar)))
            }
            _ => Stored::One(element.wrap(number(ctx, attr)?)),
        };
        Some(Self { element, stored })
    }

    /// The numbers in bytes that are laid out as those of dense elements are.
    pub fn from_bytes(element: ScalarType, bytes: &'c [u8]) -> Self {
        Self { element, stored: Stored::Packed(bytes) }
    }

    /// The type of the numbers.
    pub fn element(&self) -> ScalarType {
        self.element
    }

    /// How many numbers are stored. One stands for every element.
    pub fn stored(&self) -> usize {
        let (size, parts) = packing(self.element);
        if let Stored::Packed(bytes) = self.stored { bytes.len() / (size * parts) } else { 1 }
    }

    /// The stored numbers as they lie in memory, if they are stored that way.
    pub fn as_memory(&self) -> Option<&'c [u8]> {
        let Stored::Packed(bytes) = self.stored else { return None };
        self.element.fills_its_bytes().then_some(bytes)
    }

    /// The one number, if all are the same.
    pub fn splat(&self) -> Option<Scalar> {
        (self.stored() == 1).then(|| self.get(0))
    }

    /// The number at a row-major position.
    pub fn get(&self, position: usize) -> Scalar {
        let bytes = match self.stored {
            Stored::One(value) => return value,
            Stored::Packed(bytes) => bytes,
        };
        let (size, parts) = packing(self.element);
        let start = if bytes.len() == size * parts { 0 } else { position * size * parts };
        let part = |index| little_endian(bytes[start + index * size..][..size].iter().copied());
        match self.element {
            ScalarType::Complex(format) => Scalar::from_parts(format, [0, 1].map(part).map(Scalar)),
            element => element.wrap(part(0)),
        }
    }

    /// The value for a constant of type `ty`, from all of its numbers or from one for a splat.
    pub fn to_attr(
        ctx: &Context,
        ty: Type,
        values: impl IntoIterator<Item = Scalar>,
    ) -> Option<Attr> {
        let element = ScalarType::of(ctx, ty).ok()?;
        let mut parts = values.into_iter().flat_map(|value| match element {
            ScalarType::Complex(format) => SmallVec::from(value.parts(format)),
            _ => SmallVec::from_elem(value, 1),
        });
        if ty.is_shaped(ctx) {
            let bytes =
                parts.flat_map(|part| part.0.to_le_bytes().into_iter().take(packing(element).0));
            return ctx.dense_attr(ty, bytes.collect()).ok();
        }
        let Scalar(bits) = parts.next()?;
        Some(match element {
            ScalarType::Integer(..=64) => ctx.integer_attr(ty, bits as i64),
            ScalarType::Integer(width) => ctx
                .wide_integer_attr(ty, &WideInt::from_le_bytes(&bits.to_le_bytes(), width.into())),
            ScalarType::Float(_) => ctx.float_attr_from_bits(ty, bits),
            ScalarType::Complex(format) => {
                let parts = [bits, parts.next()?.0];
                ctx.array_attr(
                    &parts.map(|part| ctx.float_attr_from_bits(ctx.float_type(format), part)),
                )
            }
        })
    }
}
