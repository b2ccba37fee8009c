//! Reads `dense`, `sparse`, `dense_resource` and `array`.
//!
//! A literal comes before its type. It is skipped at first, and read once the type is known, so
//! that its numbers go straight into their bytes.

use super::{Parser, Token, TokenKind};
use crate::attrs::Scalar;
use crate::limits::MAX_RANK;
use crate::tables::Fault;
use crate::{Attr, AttrKind, Dim, Dims, Error, Result, Type, ensure};

/// The elements of a literal, as they are read.
struct Elements {
    element: Type,
    /// How the numbers are stored and how many make an element, unless the elements are strings.
    numbers: Option<(Scalar, usize)>,
    bytes: Vec<u8>,
    strings: Vec<Box<[u8]>>,
    /// The lengths of the nested lists, outermost first. A splat has none.
    shape: Dims,
    /// How many lists are around each element, once that is known.
    rank: Option<usize>,
    is_hex: bool,
}

impl Parser<'_> {
    pub(super) fn dense_attr(&mut self, ty: Option<Type>) -> Result<Attr> {
        self.literal_then_type(ty, |parser, ty| {
            let elements = parser.elements(ty.element_type(parser.ctx))?;
            parser.elements_attr(elements, ty)
        })
    }

    pub(super) fn sparse_attr(&mut self, ty: Option<Type>) -> Result<Attr> {
        self.literal_then_type(ty, |parser, ty| {
            let rank = Dim::fixed(ty.rank(parser.ctx).unwrap_or(0) as i64);
            let count = Dim::fixed((!parser.at(TokenKind::Greater)).into());
            let indices = parser.sparse_part(Type::I64, &[count, rank])?;
            if count.get() != Some(0) {
                parser.expect(TokenKind::Comma)?;
            }
            let count = parser.shape_of(indices)[0];
            let values = parser.sparse_part(ty.element_type(parser.ctx), &[count])?;
            parser.check_sparse(ty, indices, values)?;
            Ok(parser.ctx.intern_attr(AttrKind::Sparse { ty, indices, values }))
        })
    }

    pub(super) fn dense_resource_attr(&mut self, ty: Option<Type>) -> Result<Attr> {
        self.expect(TokenKind::Less)?;
        let key = self.resource_key()?;
        let start = self.expect(TokenKind::Greater)?.end;
        let ty = self.required_type(ty)?;
        if !ty.is_shaped(self.ctx) {
            return Err(self.error_at(start, "a 'dense_resource' must have a shaped type"));
        }
        Ok(self.ctx.intern_attr(AttrKind::DenseResource(ty, key)))
    }

    pub(super) fn dense_array_attr(&mut self) -> Result<Attr> {
        let start = self.expect(TokenKind::Less)?.end;
        let element = self.ty()?;
        let is_whole = |scalar: &Scalar| scalar.width().is_multiple_of(8) || element == Type::I1;
        let scalar = Scalar::of(self.ctx, element).filter(is_whole);
        let Some(scalar) = scalar.filter(|_| element != Type::INDEX) else {
            let message = "an 'array' holds 'i1', or integers or floats of whole bytes";
            return Err(self.error_at(start, message));
        };
        let (mut bytes, mut separator) = (Vec::new(), TokenKind::Colon);
        while self.eat(std::mem::replace(&mut separator, TokenKind::Comma)) {
            if element == Type::I1 && !self.at(TokenKind::BareId) {
                return Err(self.expected("'true' or 'false'"));
            }
            self.store_number(scalar, element, &mut bytes)?;
        }
        self.expect(TokenKind::Greater)?;
        Ok(self.ctx.dense_array_attr(element, &bytes))
    }

    fn required_type(&mut self, known: Option<Type>) -> Result<Type> {
        self.type_suffix(known)?.ok_or_else(|| self.expected("':' and the type of the elements"))
    }

    /// Reads `<literal> : type`, with `read` for the literal.
    fn literal_then_type(
        &mut self,
        known: Option<Type>,
        read: fn(&mut Self, Type) -> Result<Attr>,
    ) -> Result<Attr> {
        let start = self.previous_end;
        self.expect(TokenKind::Less)?;
        let literal = (self.token, self.previous_end);
        self.skip_literal()?;
        let ty = self.required_type(known)?;
        let after = (self.token, self.previous_end);
        (self.token, self.previous_end) = literal;
        let attr = self.ctx.literal_count(ty).and_then(|_| read(self, ty));
        let attr = attr.map_err(|error| self.locate(start, error))?;
        self.expect(TokenKind::Greater)?;
        (self.token, self.previous_end) = after;
        Ok(attr)
    }

    /// Goes past the next `>` that is not in a string or a comment.
    fn skip_literal(&mut self) -> Result {
        let start = self.token.start;
        while !self.eat(TokenKind::Greater) {
            let rest = &self.source.as_bytes()[self.token.end..];
            match memchr::memchr3(b'>', b'"', b'/', rest) {
                _ if self.at(TokenKind::Error) => return Err(self.expected("an element")),
                Some(length) => self.resume_at(self.token.end + length),
                None => return Err(self.error_at(start, "these elements have no closing '>'")),
            }
        }
        Ok(())
    }

    fn elements(&mut self, element: Type) -> Result<Elements> {
        let numbers = Scalar::of_element(self.ctx, element);
        let is_hex = numbers.is_some() && self.at(TokenKind::String);
        let (bytes, strings, shape) = Default::default();
        let mut elements = Elements { element, numbers, bytes, strings, shape, rank: None, is_hex };
        if is_hex {
            let token = self.bump();
            elements.bytes = self.hex_bytes(token)?;
        } else if !self.at(TokenKind::Greater) {
            self.list_or_element(&mut elements, 0)?;
        }
        Ok(elements)
    }

    /// The bytes of a string such as `"0x01FF"`.
    pub(super) fn hex_bytes(&self, token: Token) -> Result<Vec<u8>> {
        let decode = |digits: &str| {
            let mut bytes = vec![0; digits.len() / 2];
            faster_hex::hex_decode(digits.as_bytes(), &mut bytes).ok().map(|()| bytes)
        };
        let bytes = self.quoted(token).strip_prefix("0x").and_then(decode);
        bytes.ok_or_else(|| self.error_at(token.start, "expected '0x' and pairs of hex digits"))
    }

    fn list_or_element(&mut self, elements: &mut Elements, depth: usize) -> Result {
        let start = self.token.start;
        let ragged = |parser: &Self| parser.error_at(start, "these lists differ in shape");
        if !self.eat(TokenKind::LSquare) {
            let is_level = *elements.rank.get_or_insert(depth) == depth;
            return if is_level { self.element(elements) } else { Err(ragged(self)) };
        }
        if depth == MAX_RANK {
            return Err(self.locate(start, Fault::TooManyDimensions.into()));
        }
        if elements.shape.len() == depth {
            elements.shape.push(Dim::DYNAMIC);
        }
        let mut length = 0;
        self.list_until(TokenKind::RSquare, |parser| {
            if elements.rank == Some(depth + 1)
                && let Some((scalar, 1)) = elements.numbers
            {
                length +=
                    parser.store_plain_numbers(scalar, elements.element, &mut elements.bytes)?;
            }
            length += 1;
            parser.list_or_element(elements, depth + 1)
        })?;
        let expected = std::mem::replace(&mut elements.shape[depth], Dim::fixed(length));
        let is_level = length > 0 || *elements.rank.get_or_insert(depth + 1) == depth + 1;
        if is_level && expected.is_compatible(Dim::fixed(length)) {
            Ok(())
        } else {
            Err(ragged(self))
        }
    }

    #[inline]
    fn element(&mut self, elements: &mut Elements) -> Result {
        match elements.numbers {
            Some((scalar, 1)) => self.store_number(scalar, elements.element, &mut elements.bytes),
            Some((scalar, _)) => {
                let part = elements.element.as_complex(self.ctx).unwrap_or(elements.element);
                for separator in [TokenKind::LParen, TokenKind::Comma] {
                    self.expect(separator)?;
                    self.store_number(scalar, part, &mut elements.bytes)?;
                }
                self.expect(TokenKind::RParen).map(drop)
            }
            None => {
                let token = self.expect(TokenKind::String)?;
                elements.strings.push(self.bytes(token).into());
                Ok(())
            }
        }
    }

    fn elements_attr(&self, mut elements: Elements, ty: Type) -> Result<Attr> {
        let (count, shown) = (self.ctx.literal_count(ty)?, ty.display(self.ctx));
        let shape = &elements.shape[..];
        ensure!(
            shape.is_empty() || Some(shape) == ty.shape(self.ctx),
            "the elements have the shape {shape:?}, but their type is '{shown}'"
        );
        ensure!(
            count == 0 || elements.is_hex || elements.rank.is_some(),
            "no elements are given for '{shown}'"
        );
        match elements.numbers {
            Some((scalar, 1)) if scalar.width() == 1 && elements.is_hex => {
                self.ctx.dense_attr(ty, unpack_bits(&elements.bytes, count)?)
            }
            Some(_) => self.ctx.dense_attr(ty, elements.bytes),
            None => {
                if elements.strings.iter().all(|string| *string == elements.strings[0]) {
                    elements.strings.truncate(1);
                }
                Ok(self.ctx.intern_attr(AttrKind::DenseStrings(ty, elements.strings.into())))
            }
        }
    }

    /// Reads the indices or the values of a `sparse`, which have `splat_shape` unless in lists.
    fn sparse_part(&mut self, element: Type, splat_shape: &[Dim]) -> Result<Attr> {
        if element == Type::I64 && splat_shape.len() == 2 && self.at(TokenKind::String) {
            return Err(self.expected("the indices as numbers"));
        }
        let elements = self.elements(element)?;
        let shape = if elements.shape.is_empty() { splat_shape } else { &elements.shape };
        let ty = self.ctx.tensor_type(shape, element);
        self.elements_attr(elements, ty)
    }

    fn shape_of(&self, elements: Attr) -> &[Dim] {
        elements.ty(self.ctx).and_then(|ty| ty.shape(self.ctx)).unwrap_or_default()
    }

    fn check_sparse(&self, ty: Type, indices: Attr, values: Attr) -> Result {
        let shape = ty.shape(self.ctx).unwrap_or_default();
        let fits = match (self.shape_of(indices), self.shape_of(values)) {
            ([count], [given]) => count == given && shape.len() == 1,
            ([count, rank], [given]) => count == given && rank.get() == Some(shape.len() as i64),
            _ => false,
        };
        let shown = ty.display(self.ctx);
        ensure!(fits, "each value needs one index, with a number for each dimension of '{shown}'");
        let indices = indices.as_dense(self.ctx).and_then(|dense| dense.integers());
        let mut pairs = indices.into_iter().flatten().zip(shape.iter().cycle());
        ensure!(
            pairs.all(|(index, size)| (0..size.raw()).contains(&index)),
            "an index is outside '{shown}'"
        );
        Ok(())
    }
}

/// Hex data holds one-bit integers eight to a byte, or one byte of equal bits for a splat.
fn unpack_bits(packed: &[u8], count: usize) -> Result<Vec<u8>> {
    match packed {
        [byte @ (0 | 0xFF)] => Ok(vec![byte & 1]),
        _ if packed.len() == count.div_ceil(8) => {
            Ok((0..count).map(|index| packed[index / 8] >> (index % 8) & 1).collect())
        }
        _ => Err(Error::new(format!("{} bytes are not the data of {count} bits", packed.len()))),
    }
}
