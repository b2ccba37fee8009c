//! Reads the definitions and uses of aliases.

use rustc_hash::FxHashMap;

use super::{Parser, Token, TokenKind};
use crate::limits::{ALIAS_EXPANSION_PER_BYTE, MAX_ALIAS_EXPANSION};
use crate::tables::Part;
use crate::{Attr, Location, Result, Type};

/// The aliases of one file. Names include their sigils.
pub(super) struct Aliases<'a> {
    types: FxHashMap<&'a str, Type>,
    attrs: FxHashMap<&'a str, Attr>,
    /// The locations that were used and are not yet defined, each with its first use.
    forward: FxHashMap<&'a str, (Location, usize)>,
    /// How much text the uses may stand for in all, and how much they do so far.
    expansion_limit: usize,
    expansion: usize,
}

impl Aliases<'_> {
    pub(super) fn new(file_size: usize) -> Self {
        let (types, attrs, forward) = Default::default();
        let allowance = file_size.saturating_mul(ALIAS_EXPANSION_PER_BYTE);
        let expansion_limit = allowance.saturating_add(MAX_ALIAS_EXPANSION);
        Self { types, attrs, forward, expansion_limit, expansion: 0 }
    }

    pub(super) fn spent(&self) -> usize {
        self.expansion
    }

    /// Counts more text that aliases stand for, unless that would pass the limit.
    pub(super) fn spend(&mut self, size: usize) -> bool {
        let fits = size <= self.expansion_limit - self.expansion;
        self.expansion += if fits { size } else { 0 };
        fits
    }
}

impl Parser<'_> {
    /// Reads one alias definition or one `{-# ... #-}` block, if that is what comes next.
    pub(super) fn top_level_item(&mut self) -> Result<bool> {
        match self.token.kind {
            TokenKind::HashId | TokenKind::BangId => self.alias_definition()?,
            TokenKind::MetadataBegin => self.file_metadata()?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn alias_definition(&mut self) -> Result {
        let name = self.text(self.token);
        if name.contains('.') {
            return Err(self.error("an alias cannot have a '.' in its name: that marks a dialect"));
        }
        if self.aliases.attrs.contains_key(name) || self.aliases.types.contains_key(name) {
            return Err(self.error(format!("the alias '{name}' is defined twice")));
        }
        let kind = self.bump().kind;
        self.expect(TokenKind::Equal)?;
        // A definition is never printed as such, so only its uses count against the limit.
        let expansion = self.aliases.expansion;
        if kind == TokenKind::BangId {
            let ty = self.ty()?;
            self.aliases.types.insert(name, ty);
        } else {
            let attr = self.enclosed_attr()?;
            self.aliases.attrs.insert(name, attr);
            if let Some((declared, first_use)) = self.aliases.forward.remove(name) {
                self.require_location(first_use, attr)?;
                self.ctx.tables.sources.define(declared, attr);
            }
        }
        self.aliases.expansion = expansion;
        Ok(())
    }

    pub(super) fn type_alias(&mut self, token: Token) -> Result<Type> {
        let ty = self.aliases.types.get(self.text(token)).copied();
        self.expand(token, ty, Part::Type)
    }

    pub(super) fn attr_alias(&mut self, token: Token) -> Result<Attr> {
        let attr = self.aliases.attrs.get(self.text(token)).copied();
        self.expand(token, attr, Part::Attr)
    }

    fn expand<T: Copy>(&mut self, name: Token, value: Option<T>, part: fn(T) -> Part) -> Result<T> {
        let Some(value) = value else {
            let message = format!("the alias '{}' is not defined above", self.text(name));
            return Err(self.error_at(name.start, message));
        };
        if !self.aliases.spend(part(value).summary(self.ctx).size) {
            let limit = self.aliases.expansion_limit;
            let message = format!("aliases expand to more than this file's limit of {limit} bytes");
            return Err(self.error_at(name.start, message));
        }
        Ok(value)
    }

    /// Reads the alias that is the whole location of an op or an argument.
    pub(super) fn location_alias(&mut self) -> Result<Location> {
        let token = self.bump();
        let name = self.text(token);
        if let Some(&attr) = self.aliases.attrs.get(name) {
            return self.require_location(token.start, attr).map(Location::from_attr);
        }
        let declare = || (self.ctx.tables.sources.declare(), token.start);
        Ok(self.aliases.forward.entry(name).or_insert_with(declare).0)
    }

    pub(super) fn check_forward_aliases(&self) -> Result {
        match self.aliases.forward.iter().min_by_key(|(_, (_, first_use))| first_use) {
            Some((name, &(_, first_use))) => {
                Err(self.error_at(first_use, format!("the location '{name}' is never defined")))
            }
            None => Ok(()),
        }
    }
}
