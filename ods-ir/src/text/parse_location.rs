//! Reads locations.

use super::{Parser, TokenKind};
use crate::tables::Part;
use crate::{Attr, AttrKind, Location, LocationKind, Result};

impl Parser<'_> {
    /// Reads the `loc(...)` after an op or an argument, if there is one. It may be an alias that is
    /// defined further down.
    #[inline]
    pub fn optional_location(&mut self) -> Result<Option<Location>> {
        if self.eat_keyword("loc") { self.trailing_location().map(Some) } else { Ok(None) }
    }

    fn trailing_location(&mut self) -> Result<Location> {
        self.expect(TokenKind::LParen)?;
        let location = if self.at(TokenKind::HashId) && !self.text(self.token).contains('.') {
            self.location_alias()?
        } else {
            Location::from_attr(self.location_attr()?)
        };
        self.expect(TokenKind::RParen).map(|_| location)
    }

    pub(super) fn parenthesized_location(&mut self) -> Result<Attr> {
        self.expect(TokenKind::LParen)?;
        let location = self.unchecked_location()?;
        self.expect(TokenKind::RParen).map(|_| location)
    }

    fn location_attr(&mut self) -> Result<Attr> {
        let start = self.token.start;
        let location = self.nested(Self::unchecked_location)?;
        self.check(start, Part::Attr(location)).map(|()| location)
    }

    fn unchecked_location(&mut self) -> Result<Attr> {
        let start = self.token.start;
        if self.at(TokenKind::HashId) {
            self.attr().and_then(|attr| self.require_location(start, attr))
        } else if self.at(TokenKind::String) {
            self.named_location()
        } else if self.eat_keyword("unknown") {
            Ok(Attr::UNKNOWN_LOCATION)
        } else if self.eat_keyword("callsite") {
            self.call_site_location()
        } else if self.eat_keyword("fused") {
            self.fused_location()
        } else {
            Err(self.expected("a location"))
        }
    }

    pub(super) fn require_location(&self, start: usize, attr: Attr) -> Result<Attr> {
        match attr.kind(self.ctx) {
            AttrKind::Location(_) => Ok(attr),
            _ => Err(self.error_at(start, "expected a location, but this is another attribute")),
        }
    }

    fn named_location(&mut self) -> Result<Attr> {
        let name = self.string().map(|text| self.ctx.name(&text))?;
        let kind = if self.eat(TokenKind::Colon) {
            let (start, end) = self.range()?;
            LocationKind::File { file: name, start, end }
        } else if self.eat(TokenKind::LParen) {
            let inner = self.location_attr()?;
            self.expect(TokenKind::RParen)?;
            LocationKind::Name(name, inner)
        } else {
            LocationKind::Name(name, Attr::UNKNOWN_LOCATION)
        };
        Ok(self.ctx.location_attr(kind))
    }

    /// Reads `1`, `1:2`, `1:2 to :4` or `1:2 to 3:4`.
    fn range(&mut self) -> Result<((u32, u32), (u32, u32))> {
        let line = self.unsigned()?;
        if !self.eat(TokenKind::Colon) {
            return Ok(((line, 0), (line, 0)));
        }
        let start = (line, self.unsigned()?);
        if !self.eat_keyword("to") {
            return Ok((start, start));
        }
        let end_line = if self.at(TokenKind::Integer) { self.unsigned()? } else { line };
        self.expect(TokenKind::Colon)?;
        Ok((start, (end_line, self.unsigned()?)))
    }

    fn call_site_location(&mut self) -> Result<Attr> {
        self.expect(TokenKind::LParen)?;
        let callee = self.location_attr()?;
        self.expect_keyword("at")?;
        let caller = self.location_attr()?;
        self.expect(TokenKind::RParen)?;
        Ok(self.ctx.location_attr(LocationKind::CallSite { callee, caller }))
    }

    fn fused_location(&mut self) -> Result<Attr> {
        let mut metadata = None;
        if self.eat(TokenKind::Less) {
            metadata = Some(self.enclosed_attr()?);
            self.expect(TokenKind::Greater)?;
        }
        self.expect(TokenKind::LSquare)?;
        let mut locations = Vec::new();
        self.list_until(TokenKind::RSquare, |parser| {
            parser.location_attr().map(|attr| locations.push(Location::from_attr(attr)))
        })?;
        Ok(self.ctx.fused_location(&locations, metadata).to_attr(self.ctx))
    }
}
