//! The parser's state, and what it does with single tokens.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::lexer::{self, Token, TokenKind};
use super::parse_alias::Aliases;
use super::parse_attr::KnownDictionary;
use crate::limits::{MAX_FILE_SIZE, MAX_NESTING};
use crate::tables::{Fault, Part};
use crate::{Attr, Context, Error, Location, Name, Result, Type, ensure};

/// Reads tokens, types, attributes and locations.
///
/// ```
/// use ods_ir::{Context, Parser, TokenKind, Type};
///
/// let mut ctx = Context::new();
/// let mut parser = Parser::new(&mut ctx, "example", "size = 4 : f32", 1)?;
/// parser.expect_keyword("size")?;
/// parser.expect(TokenKind::Equal)?;
/// assert_eq!(parser.integer()?, 4);
/// parser.expect(TokenKind::Colon)?;
/// assert_eq!(parser.ty()?, Type::F32);
/// parser.finish()?;
/// # Ok::<(), ods_ir::Error>(())
/// ```
pub struct Parser<'a> {
    pub(super) ctx: &'a mut Context,
    pub(super) source: &'a str,
    pub(super) token: Token,
    /// Where the token before `token` ended.
    pub(super) previous_end: usize,
    origin: Location,
    depth: usize,
    pub(super) aliases: Aliases<'a>,
    /// A file repeats few types many times, so each spelling is parsed once.
    pub(super) known_types: FxHashMap<&'a str, Type>,
    /// Likewise for the dictionaries of its ops.
    pub(super) dictionaries: FxHashMap<&'a str, KnownDictionary>,
    /// The `distinct` attributes, by their numbers in this file.
    pub(super) distinct: FxHashMap<u64, Attr>,
    /// The context's key for each resource, by its key in this file.
    pub(super) resource_keys: FxHashMap<Name, Name>,
    /// The memory that lists of integers of more than 128 bits have taken.
    pub(super) wide_bytes: usize,
}

impl<'a> Parser<'a> {
    /// A parser at the start of `text`, which is from line `first_line` of the file on.
    pub fn new(ctx: &'a mut Context, file: &str, text: &'a str, first_line: u32) -> Result<Self> {
        ensure!(
            text.len() <= MAX_FILE_SIZE,
            "'{file}' is larger than the limit of {MAX_FILE_SIZE} bytes"
        );
        let source = text.strip_prefix('\u{FEFF}').unwrap_or(text);
        Ok(Self {
            origin: ctx.tables.sources.add(file, source, first_line),
            ctx,
            source,
            token: lexer::lex(source.as_bytes(), 0),
            previous_end: 0,
            depth: 0,
            aliases: Aliases::new(source.len()),
            known_types: FxHashMap::default(),
            dictionaries: FxHashMap::default(),
            distinct: FxHashMap::default(),
            resource_keys: FxHashMap::default(),
            wide_bytes: 0,
        })
    }

    /// The context.
    #[inline]
    pub fn ctx(&self) -> &Context {
        self.ctx
    }

    /// The context, for changing ops.
    #[inline]
    pub fn ctx_mut(&mut self) -> &mut Context {
        self.ctx
    }

    /// The next token.
    #[inline]
    pub fn peek(&self) -> Token {
        self.token
    }

    /// The token after the next one.
    pub fn peek_second(&self) -> Token {
        lexer::lex(self.source.as_bytes(), self.token.end)
    }

    /// The text of a token, with its sigil or quotes.
    #[inline]
    pub fn text(&self, token: Token) -> &'a str {
        &self.source[token.start..token.end]
    }

    /// Takes the next token.
    #[inline]
    pub fn bump(&mut self) -> Token {
        let token = self.token;
        self.resume_at(token.end);
        token
    }

    /// Goes on from `offset`, as if a token had ended there.
    #[inline]
    pub(super) fn resume_at(&mut self, offset: usize) {
        self.previous_end = offset;
        self.token = lexer::lex(self.source.as_bytes(), offset);
    }

    /// Whether the next token is of this kind.
    #[inline]
    pub fn at(&self, kind: TokenKind) -> bool {
        self.token.kind == kind
    }

    /// Takes the next token if it is of this kind.
    #[inline]
    pub fn eat(&mut self, kind: TokenKind) -> bool {
        let found = self.at(kind);
        if found {
            self.bump();
        }
        found
    }

    /// Takes the next token, which must be of this kind.
    #[inline]
    pub fn expect(&mut self, kind: TokenKind) -> Result<Token> {
        if self.at(kind) { Ok(self.bump()) } else { Err(self.expected(kind.description())) }
    }

    /// Whether the next token is this word.
    #[inline]
    pub fn at_keyword(&self, keyword: &str) -> bool {
        self.at(TokenKind::BareId)
            && self.source.as_bytes()[self.token.start..self.token.end] == *keyword.as_bytes()
    }

    /// Takes the next token if it is this word.
    #[inline]
    pub fn eat_keyword(&mut self, keyword: &str) -> bool {
        self.at_keyword(keyword) && self.eat(TokenKind::BareId)
    }

    /// Takes the next token, which must be this word.
    pub fn expect_keyword(&mut self, keyword: &str) -> Result {
        if self.eat_keyword(keyword) { Ok(()) } else { Err(self.expected(&format!("'{keyword}'"))) }
    }

    /// Reads a bare name.
    pub fn identifier(&mut self) -> Result<&'a str> {
        self.expect(TokenKind::BareId).map(|token| self.text(token))
    }

    /// Reads a bare name or a string.
    pub fn identifier_or_string(&mut self) -> Result<Cow<'a, str>> {
        if self.at(TokenKind::String) { self.string() } else { self.identifier().map(Cow::from) }
    }

    /// Reads an integer, which may be negative.
    pub fn integer(&mut self) -> Result<i64> {
        let start = self.token.start;
        let sign = if self.eat(TokenKind::Minus) { -1 } else { 1 };
        let value = sign * i128::from(self.unsigned::<u64>()?);
        value.try_into().map_err(|_| self.error_at(start, "the integer is too large"))
    }

    /// Reads an integer without a sign.
    pub(super) fn unsigned<T: TryFrom<u64>>(&mut self) -> Result<T> {
        let token = self.expect(TokenKind::Integer)?;
        let value = integer_value(self.text(token)).and_then(|value| value.try_into().ok());
        value.ok_or_else(|| self.error_at(token.start, "the integer is too large"))
    }

    /// Reads a string, which must be UTF-8.
    pub fn string(&mut self) -> Result<Cow<'a, str>> {
        let token = self.expect(TokenKind::String)?;
        self.utf8(token)
    }

    /// Reads `@name`, and gives the name as a string attribute.
    pub fn symbol_name(&mut self) -> Result<Attr> {
        let name = self.symbol()?;
        Ok(self.ctx.string_attr(&name))
    }

    pub(super) fn symbol(&mut self) -> Result<Cow<'a, str>> {
        let token = self.expect(TokenKind::AtId)?;
        let name = Token { start: token.start + 1, ..token };
        if self.text(name).starts_with('"') { self.utf8(name) } else { Ok(self.text(name).into()) }
    }

    /// What is between the quotes of a string, as it is written.
    pub(super) fn quoted(&self, token: Token) -> &'a str {
        &self.source[token.start + 1..token.end - 1]
    }

    /// The bytes that a string stands for.
    pub(super) fn bytes(&self, token: Token) -> Cow<'a, [u8]> {
        let text = self.quoted(token).as_bytes();
        if text.contains(&b'\\') { lexer::unescape(text).into() } else { text.into() }
    }

    fn utf8(&self, token: Token) -> Result<Cow<'a, str>> {
        match self.bytes(token) {
            Cow::Borrowed(_) => Ok(self.quoted(token).into()),
            Cow::Owned(bytes) => String::from_utf8(bytes)
                .map(Cow::from)
                .map_err(|_| self.error_at(token.start, "this string must be UTF-8")),
        }
    }

    /// Reads items with commas between them, and then `close`. There may be none.
    pub fn list_until(
        &mut self,
        close: TokenKind,
        mut item: impl FnMut(&mut Self) -> Result,
    ) -> Result {
        if self.eat(close) {
            return Ok(());
        }
        item(self)?;
        while self.eat(TokenKind::Comma) {
            item(self)?;
        }
        if self.eat(close) { Ok(()) } else { Err(self.expected_comma_or(close)) }
    }

    #[cold]
    fn expected_comma_or(&self, close: TokenKind) -> Error {
        self.expected(&format!("',' or {}", close.description()))
    }

    /// Runs a parser of something that can hold itself, within the limit on nesting.
    #[inline]
    pub(crate) fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        // A type in an attribute is two levels here and in its summary, so the two agree.
        if self.depth == MAX_NESTING {
            return Err(self.locate(self.token.start, Fault::TooDeep.into()));
        }
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    /// Fails if what was read from `start` on is not valid.
    #[inline]
    pub(super) fn check(&self, start: usize, part: Part) -> Result {
        part.check(self.ctx).map_err(|error| self.locate(start, error))
    }

    /// The location of the next token.
    #[inline]
    pub fn location(&self) -> Location {
        self.location_at(self.token.start)
    }

    /// The location of a byte of the text.
    #[inline]
    pub fn location_at(&self, offset: usize) -> Location {
        self.origin.with_offset(offset)
    }

    /// An error at the next token. If that is no token, the error says why instead.
    #[cold]
    pub fn error(&self, message: impl Into<String>) -> Error {
        if self.at(TokenKind::Error) {
            return self.error_at(self.token.start, lexer::fault(self.text(self.token)));
        }
        self.error_at(self.token.start, message)
    }

    /// An error at a byte of the text.
    #[cold]
    pub fn error_at(&self, offset: usize, message: impl Into<String>) -> Error {
        self.locate(offset, Error::new(message))
    }

    /// Puts an error at a byte of the text, unless it has a position.
    #[cold]
    pub fn locate(&self, offset: usize, error: Error) -> Error {
        error.at(self.location_at(offset).position(self.ctx))
    }

    /// The error that `what` should have come next. If the line ends there, it is at that end.
    #[cold]
    pub fn expected(&self, what: &str) -> Error {
        let found = match self.token.kind {
            TokenKind::Eof => TokenKind::Eof.description().into(),
            _ => format!("'{}'", self.text(self.token).chars().take(40).collect::<String>()),
        };
        let message = format!("expected {what}, but found {found}");
        let gap = &self.source[self.previous_end..self.token.start];
        if self.previous_end > 0 && gap.contains('\n') && !self.at(TokenKind::Error) {
            return self.error_at(self.previous_end, message);
        }
        self.error(message)
    }

    /// Fails unless the text is used up and every alias that it used is defined.
    pub fn finish(&mut self) -> Result {
        self.expect(TokenKind::Eof)?;
        self.check_forward_aliases()
    }
}

/// The value of an integer token, if it fits.
fn integer_value(text: &str) -> Option<u64> {
    text.strip_prefix("0x").map_or_else(|| text.parse(), |hex| u64::from_str_radix(hex, 16)).ok()
}

impl Context {
    /// Reads a text that is one type.
    pub fn parse_type(&mut self, text: &str) -> Result<Type> {
        let mut parser = Parser::new(self, "<type>", text, 1)?;
        let ty = parser.ty()?;
        parser.finish().map(|()| ty)
    }

    /// Reads a text that is one attribute.
    pub fn parse_attr(&mut self, text: &str) -> Result<Attr> {
        let mut parser = Parser::new(self, "<attribute>", text, 1)?;
        let attr = parser.enclosed_attr()?;
        parser.finish().map(|()| attr)
    }
}
