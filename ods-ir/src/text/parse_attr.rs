//! Reads attributes.

use ods_affine::ParseError;
use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::recent::note_recent;
use super::{Parser, TokenKind};
use crate::attrs::Scalar;
use crate::tables::Part;
use crate::{AffineMap, Attr, AttrKind, Dim, Dims, IntegerSet, Name, Result, StridedLayout, Type};

/// Reads the attribute that starts with a keyword, given the type that it must have, if any.
type KeywordParser<'a> = fn(&mut Parser<'a>, Option<Type>) -> Result<Attr>;

/// Reads what a text starts with, and says how many bytes that took.
type AffineParser<T> = fn(&str) -> Result<(T, usize), ParseError>;

/// With more names than this, a set finds a repeated one sooner than a search does.
const LONGEST_SEARCHED_DICTIONARY: usize = 16;

/// How long a dictionary's text may be for it to be remembered.
const LONGEST_KNOWN_DICTIONARY: usize = 512;

pub(super) type Entries = SmallVec<[(Name, Attr); 4]>;

/// What the text of a dictionary was found to mean.
pub(super) struct KnownDictionary {
    entries: Entries,
    /// How much text the aliases in it stand for.
    expansion: usize,
}

impl<'a> Parser<'a> {
    /// Reads an attribute.
    pub fn attr(&mut self) -> Result<Attr> {
        self.attr_maybe_typed(None)
    }

    /// Reads an attribute that has no `: type` after it, because its type is known.
    pub fn attr_of_type(&mut self, ty: Type) -> Result<Attr> {
        self.attr_maybe_typed(Some(ty))
    }

    /// Reads an attribute where no `:` of an op's syntax can follow. There MLIR takes a `: type`
    /// after any attribute of a dialect, which means nothing to one that is declared.
    pub(super) fn enclosed_attr(&mut self) -> Result<Attr> {
        let first = self.token;
        let attr = self.attr()?;
        let is_alias = self.previous_end == first.end && !self.text(first).contains('.');
        if !is_alias && matches!(attr.kind(self.ctx), AttrKind::Dialect(_)) {
            self.type_suffix(None)?;
        }
        Ok(attr)
    }

    /// Whether an attribute starts at the next token.
    pub fn at_attr(&self) -> bool {
        use TokenKind::{AtId, Float, HashId, Integer, LBrace, LSquare, Minus, String};
        matches!(
            self.token.kind,
            AtId | Float | HashId | Integer | LBrace | LSquare | Minus | String
        ) || self.keyword_parser().is_some()
            || self.at_type()
    }

    fn attr_maybe_typed(&mut self, ty: Option<Type>) -> Result<Attr> {
        let start = self.token.start;
        let attr = self.nested(|parser| parser.unchecked_attr(ty))?;
        self.check(start, Part::Attr(attr)).map(|()| attr)
    }

    fn unchecked_attr(&mut self, ty: Option<Type>) -> Result<Attr> {
        match self.token.kind {
            TokenKind::Integer | TokenKind::Float | TokenKind::Minus => self.number_attr(ty),
            TokenKind::String => self.string_attr(ty),
            TokenKind::LSquare => self.array_attr(),
            TokenKind::LBrace => self.dictionary_attr(),
            TokenKind::AtId => self.symbol_ref_attr(),
            TokenKind::HashId => self.extended_attr(ty),
            _ => match self.keyword_parser() {
                Some(parse) => {
                    self.bump();
                    parse(self, ty)
                }
                None if self.at_type() => self.ty().map(|ty| self.ctx.type_attr(ty)),
                None => Err(self.expected("an attribute")),
            },
        }
    }

    fn keyword_parser(&self) -> Option<KeywordParser<'a>> {
        Some(match self.text(self.token) {
            "true" => |_, _| Ok(Attr::TRUE),
            "false" => |_, _| Ok(Attr::FALSE),
            "unit" => |_, _| Ok(Attr::UNIT),
            "affine_map" => |parser, _| {
                parser.affine(AffineMap::parse_prefix).map(|map| parser.ctx.affine_map_attr(&map))
            },
            "affine_set" => |parser, _| {
                parser.affine(IntegerSet::parse_prefix).map(|set| parser.ctx.integer_set_attr(&set))
            },
            "array" => |parser, _| parser.dense_array_attr(),
            "dense" => Self::dense_attr,
            "dense_resource" => Self::dense_resource_attr,
            "distinct" => Self::distinct_attr,
            "loc" => |parser, _| parser.parenthesized_location(),
            "sparse" => Self::sparse_attr,
            "strided" => |parser, _| parser.strided_attr(),
            _ => return None,
        })
    }

    /// The known type, or else the one after a colon, if there is one.
    pub(super) fn type_suffix(&mut self, known: Option<Type>) -> Result<Option<Type>> {
        if known.is_none() && self.eat(TokenKind::Colon) { self.ty().map(Some) } else { Ok(known) }
    }

    fn number_attr(&mut self, ty: Option<Type>) -> Result<Attr> {
        let literal = self.number_literal()?;
        let default = if literal.digits.kind == TokenKind::Float { Type::F64 } else { Type::I64 };
        let ty = self.type_suffix(ty)?.unwrap_or(default);
        let Some(scalar) = Scalar::of(self.ctx, ty) else {
            let message = format!("a number cannot have the type '{}'", ty.display(self.ctx));
            return Err(self.error_at(literal.start, message));
        };
        if scalar.width() > u128::BITS {
            let value = self.wide_number(literal, ty)?;
            return Ok(self.ctx.wide_integer_attr(ty, &value));
        }
        let bits = self.number_bits(literal, scalar, ty)?;
        Ok(self.ctx.scalar_attr(ty, &bits.to_le_bytes()))
    }

    fn string_attr(&mut self, ty: Option<Type>) -> Result<Attr> {
        let token = self.bump();
        let ty = self.type_suffix(ty)?;
        Ok(self.ctx.bytes_attr(&self.bytes(token), ty))
    }

    fn array_attr(&mut self) -> Result<Attr> {
        self.bump();
        let mut elements = SmallVec::<[Attr; 8]>::new();
        self.list_until(TokenKind::RSquare, |parser| {
            parser.enclosed_attr().map(|attr| elements.push(attr))
        })?;
        Ok(self.ctx.array_attr(&elements))
    }

    fn dictionary_attr(&mut self) -> Result<Attr> {
        let mut entries = Entries::new();
        self.attr_entries(&mut entries)?;
        Ok(self.ctx.dictionary_attr(&entries))
    }

    /// Reads `{name = value, flag}` into `entries`, in the order of the text.
    pub fn attr_entries(&mut self, entries: &mut impl Extend<(Name, Attr)>) -> Result {
        let (start, rest) = (self.token.start, &self.source[self.token.start..]);
        let near = &rest.as_bytes()[..rest.len().min(LONGEST_KNOWN_DICTIONARY)];
        let spelling = memchr::memchr(b'}', near).map(|close| &rest[..=close]);
        if let Some((text, known)) = spelling.and_then(|text| self.dictionaries.get_key_value(text))
            && self.aliases.spend(known.expansion)
        {
            entries.extend(known.entries.iter().copied());
            self.resume_at(start + text.len());
            return Ok(());
        }
        let (mut read, spent) = (Entries::new(), self.aliases.spent());
        self.unknown_entries(&mut read)?;
        entries.extend(read.iter().copied());
        if let Some(text) = spelling.filter(|text| start + text.len() == self.previous_end) {
            let expansion = self.aliases.spent() - spent;
            note_recent(&mut self.dictionaries, text, KnownDictionary { entries: read, expansion });
        }
        Ok(())
    }

    fn unknown_entries(&mut self, entries: &mut Entries) -> Result {
        self.expect(TokenKind::LBrace)?;
        let mut seen = SeenNames::default();
        self.list_until(TokenKind::RBrace, |parser| {
            let name = parser.entry_name(&mut seen)?;
            let value =
                if parser.eat(TokenKind::Equal) { parser.enclosed_attr()? } else { Attr::UNIT };
            entries.push((name, value));
            Ok(())
        })
    }

    fn entry_name(&mut self, seen: &mut SeenNames) -> Result<Name> {
        let start = self.token.start;
        let text = self.identifier_or_string()?;
        if text.is_empty() {
            return Err(self.error_at(start, "the name of an attribute cannot be empty"));
        }
        let name = self.ctx.name(&text);
        if !seen.insert(name) {
            return Err(self.error_at(start, format!("the attribute '{text}' is given twice")));
        }
        Ok(name)
    }

    fn symbol_ref_attr(&mut self) -> Result<Attr> {
        let mut path = SmallVec::<[Name; 4]>::new();
        loop {
            let name = self.symbol()?;
            path.push(self.ctx.name(&name));
            if !self.at(TokenKind::Colon) || self.peek_second().kind != TokenKind::Colon {
                return Ok(self.ctx.nested_symbol_ref_attr(&path));
            }
            self.bump();
            self.bump();
        }
    }

    /// Reads a map with nothing around it, as in `(i, j) -> (j, i)`.
    pub fn affine_map(&mut self) -> Result<AffineMap> {
        self.bare_affine(AffineMap::parse_prefix)
    }

    fn bare_affine<T>(&mut self, parse: AffineParser<T>) -> Result<T> {
        let start = self.token.start;
        let (value, length) = parse(&self.source[start..])
            .map_err(|error| self.error_at(start + error.offset, error.message))?;
        self.resume_at(start + length);
        Ok(value)
    }

    fn affine<T>(&mut self, parse: AffineParser<T>) -> Result<T> {
        self.expect(TokenKind::Less)?;
        let value = self.bare_affine(parse)?;
        self.expect(TokenKind::Greater).map(|_| value)
    }

    fn strided_attr(&mut self) -> Result<Attr> {
        self.expect(TokenKind::Less)?;
        self.expect(TokenKind::LSquare)?;
        let (mut strides, mut offset) = (Dims::new(), Dim::fixed(0));
        self.list_until(TokenKind::RSquare, |parser| parser.stride().map(|dim| strides.push(dim)))?;
        if self.eat(TokenKind::Comma) {
            self.expect_keyword("offset")?;
            self.expect(TokenKind::Colon)?;
            offset = self.stride()?;
        }
        self.expect(TokenKind::Greater)?;
        Ok(self.ctx.strided_attr(StridedLayout { strides, offset }))
    }

    fn stride(&mut self) -> Result<Dim> {
        if self.eat(TokenKind::Question) {
            return Ok(Dim::DYNAMIC);
        }
        let sign = if self.eat(TokenKind::Minus) { -1 } else { 1 };
        Ok(Dim::fixed(sign * self.unsigned::<i64>()?))
    }

    fn distinct_attr(&mut self, ty: Option<Type>) -> Result<Attr> {
        let start = self.expect(TokenKind::LSquare)?.start;
        let number = self.unsigned()?;
        self.expect(TokenKind::RSquare)?;
        self.expect(TokenKind::Less)?;
        let is_empty = self.at(TokenKind::Greater);
        let referenced = if is_empty { Attr::UNIT } else { self.attr_maybe_typed(ty)? };
        self.expect(TokenKind::Greater)?;
        let attr =
            *self.distinct.entry(number).or_insert_with(|| self.ctx.distinct_attr(referenced));
        if !matches!(*attr.kind(self.ctx), AttrKind::Distinct(_, first) if first == referenced) {
            return Err(self.error_at(start, "this 'distinct' held another attribute before"));
        }
        Ok(attr)
    }
}

/// The names that a dictionary has had so far.
#[derive(Default)]
struct SeenNames {
    first: SmallVec<[Name; LONGEST_SEARCHED_DICTIONARY]>,
    rest: FxHashSet<Name>,
}

impl SeenNames {
    fn insert(&mut self, name: Name) -> bool {
        if self.first.contains(&name) {
            return false;
        }
        if self.first.len() == LONGEST_SEARCHED_DICTIONARY {
            return self.rest.insert(name);
        }
        self.first.push(name);
        true
    }
}
