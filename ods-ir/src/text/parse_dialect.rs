//! Reads what starts with `!` or `#`: an alias, or a type or attribute of a dialect.

use super::{Parser, Token, TokenKind, lexer};
use crate::parametric::{Make, Sigil};
use crate::{Attr, AttrKind, Opaque, ParametricDef, Result, Type, TypeKind};

impl Parser<'_> {
    pub(super) fn extended_type(&mut self) -> Result<Type> {
        let name = self.bump();
        if self.is_alias(name) {
            return self.type_alias(name);
        }
        if self.is_loaded(name) {
            return self.declared(Sigil::Type, name, ParametricDef::make_type);
        }
        self.opaque(name).map(|opaque| self.ctx.intern_type(TypeKind::Opaque(opaque)))
    }

    pub(super) fn extended_attr(&mut self, ty: Option<Type>) -> Result<Attr> {
        let name = self.bump();
        if self.is_alias(name) {
            return self.attr_alias(name);
        }
        if self.is_loaded(name) {
            return self.declared(Sigil::Attr, name, ParametricDef::make_attr);
        }
        let opaque = self.opaque(name)?;
        let ty = self.type_suffix(ty)?.filter(|&ty| ty != Type::NONE);
        Ok(self.ctx.intern_attr(AttrKind::Opaque(opaque, ty)))
    }

    fn is_alias(&self, name: Token) -> bool {
        !self.text(name).contains('.') && !self.at_body()
    }

    /// Whether a `<` touches the name that was just read.
    fn at_body(&self) -> bool {
        self.at(TokenKind::Less) && self.token.start == self.previous_end
    }

    fn is_loaded(&self, name: Token) -> bool {
        let dialect = self.text(name)[1..].split('.').next();
        dialect.is_some_and(|dialect| self.ctx.dialect(dialect).is_some())
    }

    /// Reads the rest of `dialect.name<body>` or `dialect<name body>`, by its declaration.
    fn declared<T>(&mut self, sigil: Sigil, name: Token, make: Make<T>) -> Result<T> {
        let full_name = &self.text(name)[1..];
        let Some((dialect, mnemonic)) = full_name.split_once('.') else {
            self.bump();
            let mnemonic = self.identifier()?;
            let def = self.ctx.registry.parametric.find(sigil, full_name, mnemonic);
            let made = def.map_err(|error| self.locate(name.start, error))?.parse(self, make)?;
            return self.expect(TokenKind::Greater).map(|_| made);
        };
        let def = self.ctx.registry.parametric.find(sigil, dialect, mnemonic);
        let def = def.and_then(|def| def.check_dotted(self.at(TokenKind::Less), self.at_body()));
        def.map_err(|error| self.locate(name.start, error))?.parse(self, make)
    }

    /// Reads the rest of `dialect.name<body>` or `dialect<body>`, as text.
    fn opaque(&mut self, name: Token) -> Result<Opaque> {
        let full_name = &self.text(name)[1..];
        let dialect = full_name.split('.').next().unwrap_or(full_name);
        if !self.ctx.allows_unregistered() {
            let name = self.text(name);
            let message = format!("'{name}' is unknown: the dialect '{dialect}' is not loaded");
            return Err(self.error_at(self.previous_end - name.len(), message));
        }
        if !lexer::is_bare(dialect) {
            return Err(self.error_at(name.start, format!("'{dialect}' is not a dialect's name")));
        }
        if self.at_body() {
            let end = self.body_end()?;
            self.resume_at(end);
        }
        // The first byte after the dialect's name is the `.` or the `<`.
        let end = self.previous_end - usize::from(dialect == full_name);
        let body = &self.source[name.start + dialect.len() + 2..end];
        Ok(Opaque { dialect: self.ctx.name(dialect), body: self.ctx.name(body) })
    }

    /// The offset after the `>` that closes the `<` at the next token.
    fn body_end(&self) -> Result<usize> {
        let (text, mut offset) = (self.source.as_bytes(), self.token.start);
        let mut awaited = Vec::new();
        loop {
            match &text[offset..] {
                [] | [0, ..] => return Err(self.error("this '<' is never closed")),
                [b'-', b'>', ..] => offset += 1,
                [b'<', ..] => awaited.push(b'>'),
                [b'(', ..] => awaited.push(b')'),
                [b'[', ..] => awaited.push(b']'),
                [b'{', ..] => awaited.push(b'}'),
                [close @ (b'>' | b')' | b']' | b'}'), ..] if awaited.pop() != Some(*close) => {
                    let message = format!("this '{}' closes nothing", char::from(*close));
                    return Err(self.error_at(offset, message));
                }
                [b'"', ..] => match lexer::lex(text, offset) {
                    Token { kind: TokenKind::String, end, .. } => offset = end - 1,
                    token => return Err(self.error_at(offset, lexer::fault(self.text(token)))),
                },
                _ => {}
            }
            offset += 1;
            if awaited.is_empty() {
                return Ok(offset);
            }
        }
    }
}
