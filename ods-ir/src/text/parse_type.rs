//! Reads types.

use smallvec::SmallVec;

use super::recent::note_recent;
use super::{Parser, TokenKind};
use crate::limits::MAX_RANK;
use crate::number::{FloatFormat, Signedness};
use crate::tables::{Fault, Part};
use crate::{Attr, AttrKind, Dim, Dims, Result, Type, TypeList};

/// The longest text of a type that is remembered.
const LONGEST_KNOWN_TYPE: usize = 200;

const CONTAINERS: [&str; 5] = ["tensor", "memref", "vector", "complex", "tuple"];

/// The commonest types, which need no lookup.
#[inline]
fn constant_type(word: &[u8]) -> Option<Type> {
    Some(match word {
        b"f32" => Type::F32,
        b"index" => Type::INDEX,
        b"i32" => Type::I32,
        b"i64" => Type::I64,
        b"i1" => Type::I1,
        b"i8" => Type::I8,
        b"i16" => Type::I16,
        b"f16" => Type::F16,
        b"bf16" => Type::BF16,
        b"f64" => Type::F64,
        b"none" => Type::NONE,
        _ => return None,
    })
}

/// The width and signedness that a word such as `si8` names. Too many digits give the most.
fn integer_spelling(word: &str) -> Option<(u32, Signedness)> {
    let (signedness, digits) = match word.split_once('i')? {
        ("", digits) => (Signedness::Signless, digits),
        ("s", digits) => (Signedness::Signed, digits),
        ("u", digits) => (Signedness::Unsigned, digits),
        _ => return None,
    };
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| (digits.parse().unwrap_or(u32::MAX), signedness))
}

impl<'a> Parser<'a> {
    /// Whether a type starts at the next token.
    pub fn at_type(&self) -> bool {
        let word = self.text(self.token);
        match self.token.kind {
            TokenKind::LParen | TokenKind::BangId => true,
            TokenKind::BareId => {
                constant_type(word.as_bytes()).is_some()
                    || CONTAINERS.contains(&word)
                    || integer_spelling(word).is_some()
                    || FloatFormat::from_name(word).is_some()
            }
            _ => false,
        }
    }

    /// Reads a type.
    pub fn ty(&mut self) -> Result<Type> {
        let start = self.token.start;
        if let Some(ty) = constant_type(&self.source.as_bytes()[start..self.token.end]) {
            self.bump();
            return Ok(ty);
        }
        let spelling = self.plain_type_text();
        if let Some((text, &ty)) = spelling.and_then(|text| self.known_types.get_key_value(text)) {
            self.resume_at(start + text.len());
            return Ok(ty);
        }
        let ty = self.nested(Self::unchecked_type)?;
        self.check(start, Part::Type(ty))?;
        if let Some(text) = spelling.filter(|text| start + text.len() == self.previous_end) {
            note_recent(&mut self.known_types, text, ty);
        }
        Ok(ty)
    }

    /// The text of `word<...>` at the next token, if it is short and holds nothing that needs care.
    #[inline]
    fn plain_type_text(&self) -> Option<&'a str> {
        let rest = &self.source.as_bytes()[self.token.end..];
        if !self.at(TokenKind::BareId) || rest.first() != Some(&b'<') {
            return None;
        }
        let mut depth = 0;
        for (index, byte) in rest.iter().take(LONGEST_KNOWN_TYPE).enumerate() {
            match byte {
                b'<' => depth += 1,
                b'>' if depth == 1 => {
                    return Some(&self.source[self.token.start..=self.token.end + index]);
                }
                b'>' => depth -= 1,
                b'!' | b'#' => break,
                _ => {}
            }
        }
        None
    }

    /// Reads one or more types with commas between them.
    pub fn types(&mut self) -> Result<TypeList> {
        let mut types = TypeList::new();
        loop {
            types.push(self.ty()?);
            if !self.eat(TokenKind::Comma) {
                return Ok(types);
            }
        }
    }

    /// Reads `(types)`. There may be none.
    pub fn parenthesized_types(&mut self) -> Result<TypeList> {
        self.expect(TokenKind::LParen)?;
        self.types_until(TokenKind::RParen)
    }

    fn types_until(&mut self, close: TokenKind) -> Result<TypeList> {
        let mut types = TypeList::new();
        self.list_until(close, |parser| parser.ty().map(|ty| types.push(ty)))?;
        Ok(types)
    }

    /// Reads what follows `->`: one type, or any number in parentheses.
    pub fn result_types(&mut self) -> Result<TypeList> {
        if self.at(TokenKind::LParen) {
            return self.parenthesized_types();
        }
        Ok(TypeList::from_slice(&[self.ty()?]))
    }

    fn unchecked_type(&mut self) -> Result<Type> {
        let parse_inside = match (self.token.kind, self.text(self.token)) {
            (TokenKind::LParen, _) => return self.function_type(),
            (TokenKind::BangId, _) => return self.extended_type(),
            (_, "tensor") => Self::tensor_type,
            (_, "memref") => Self::memref_type,
            (_, "vector") => Self::vector_type,
            (_, "complex") => Self::complex_type,
            (_, "tuple") => Self::tuple_type,
            (_, word) => return self.number_type(word),
        };
        self.bump();
        self.expect(TokenKind::Less)?;
        let ty = parse_inside(self)?;
        self.expect(TokenKind::Greater).map(|_| ty)
    }

    fn number_type(&mut self, word: &str) -> Result<Type> {
        let ty = match (integer_spelling(word), FloatFormat::from_name(word)) {
            (Some((width, signedness)), _) => self.ctx.integer_type_with(width, signedness),
            (_, Some(format)) => self.ctx.float_type(format),
            _ => return Err(self.expected("a type")),
        };
        self.bump();
        Ok(ty)
    }

    fn function_type(&mut self) -> Result<Type> {
        let inputs = self.parenthesized_types()?;
        self.expect(TokenKind::Arrow)?;
        let results = self.result_types()?;
        Ok(self.ctx.function_type(&inputs, &results))
    }

    fn complex_type(&mut self) -> Result<Type> {
        self.ty().map(|part| self.ctx.complex_type(part))
    }

    fn tuple_type(&mut self) -> Result<Type> {
        let types = if self.at(TokenKind::Greater) { TypeList::new() } else { self.types()? };
        Ok(self.ctx.tuple_type(&types))
    }

    fn tensor_type(&mut self) -> Result<Type> {
        let shape = self.shape_if_ranked()?;
        let element = self.ty()?;
        let Some(shape) = shape else { return Ok(self.ctx.unranked_tensor_type(element)) };
        let encoding = if self.eat(TokenKind::Comma) { self.encoding()? } else { None };
        Ok(self.ctx.tensor_type_with(&shape, element, encoding))
    }

    fn encoding(&mut self) -> Result<Option<Attr>> {
        match self.text(self.token) {
            ">" => Ok(None),
            "array" | "distinct" | "strided" => {
                Err(self.error("this kind of attribute needs an alias to be a tensor's encoding"))
            }
            _ => self.enclosed_attr().map(Some),
        }
    }

    fn memref_type(&mut self) -> Result<Type> {
        let shape = self.shape_if_ranked()?;
        let element = self.ty()?;
        let (mut layout, mut memory_space) = (None, None);
        while memory_space.is_none() && self.eat(TokenKind::Comma) {
            let attr = self.enclosed_attr()?;
            if shape.is_some() && self.is_layout(attr) {
                layout = Some(attr);
            } else {
                memory_space = Some(attr);
            }
        }
        Ok(match shape {
            Some(shape) => self.ctx.memref_type_with(&shape, element, layout, memory_space),
            None => self.ctx.unranked_memref_type(element, memory_space),
        })
    }

    fn is_layout(&self, attr: Attr) -> bool {
        matches!(attr.kind(self.ctx), AttrKind::Strided(_) | AttrKind::AffineMap(_))
    }

    fn vector_type(&mut self) -> Result<Type> {
        let (mut shape, mut scalable) = (Dims::new(), SmallVec::<[bool; 8]>::new());
        while self.at_dimension() || self.at(TokenKind::LSquare) {
            let is_scalable = self.eat(TokenKind::LSquare);
            self.dimension(&mut shape)?;
            if is_scalable {
                self.expect(TokenKind::RSquare)?;
            }
            scalable.push(is_scalable);
            self.times()?;
        }
        let element = self.ty()?;
        Ok(self.ctx.vector_type_with(&shape, element, &scalable))
    }

    fn shape_if_ranked(&mut self) -> Result<Option<Dims>> {
        if self.eat(TokenKind::Star) { self.times().map(|()| None) } else { self.shape().map(Some) }
    }

    /// Reads dimensions that are each followed by `x`, as in `4x?x`. There may be none.
    pub fn shape(&mut self) -> Result<Dims> {
        let mut shape = Dims::new();
        while self.at_dimension() {
            self.dimension(&mut shape)?;
            self.times()?;
        }
        Ok(shape)
    }

    fn at_dimension(&self) -> bool {
        self.at(TokenKind::Integer) || self.at(TokenKind::Question)
    }

    fn dimension(&mut self, shape: &mut Dims) -> Result {
        if shape.len() == MAX_RANK {
            return Err(self.locate(self.token.start, Fault::TooManyDimensions.into()));
        }
        // `0xf32` is a size of zero and a type, though it reads as one number.
        if self.text(self.token).starts_with("0x") {
            self.token.end = self.token.start + 1;
        }
        let is_dynamic = self.eat(TokenKind::Question);
        shape.push(if is_dynamic { Dim::DYNAMIC } else { Dim::fixed(self.unsigned()?) });
        Ok(())
    }

    /// Takes the `x` that the next token starts with.
    fn times(&mut self) -> Result {
        if !self.text(self.token).starts_with('x') {
            return Err(self.expected("'x' after a dimension"));
        }
        self.resume_at(self.token.start + 1);
        Ok(())
    }
}
