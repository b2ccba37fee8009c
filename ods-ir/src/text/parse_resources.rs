//! Reads the `{-# ... #-}` block.

use super::{Parser, TokenKind};
use crate::attrs::ExternalGroup;
use crate::{Blob, Name, Result};

impl Parser<'_> {
    pub(super) fn file_metadata(&mut self) -> Result {
        self.bump();
        self.list_until(TokenKind::MetadataEnd, |parser| {
            let read_group = match parser.text(parser.token) {
                "dialect_resources" => Self::dialect_resources,
                "external_resources" => Self::external_resources,
                _ => return Err(parser.expected("'dialect_resources' or 'external_resources'")),
            };
            parser.bump();
            parser.braced_list(read_group)
        })
    }

    /// Reads `: { item, item }`.
    fn braced_list(&mut self, item: impl FnMut(&mut Self) -> Result) -> Result {
        self.expect(TokenKind::Colon)?;
        self.expect(TokenKind::LBrace)?;
        self.list_until(TokenKind::RBrace, item)
    }

    fn dialect_resources(&mut self) -> Result {
        self.expect_keyword("builtin")?;
        self.braced_list(|parser| {
            let key = parser.resource_key()?;
            parser.expect(TokenKind::Colon)?;
            let blob = parser.blob()?;
            parser.ctx.tables.resources.blobs.insert(key, blob);
            Ok(())
        })
    }

    /// Reads a key. If an earlier file has data under it, this file's gets a number.
    pub(super) fn resource_key(&mut self) -> Result<Name> {
        let text = self.identifier_or_string()?;
        let (ctx, written) = (&*self.ctx, self.ctx.name(&text));
        Ok(*self.resource_keys.entry(written).or_insert_with(|| {
            let mut numbered = (1u64..).map(|number| ctx.name(&format!("{text}_{number}")));
            let renamed = ctx
                .resource(written)
                .and_then(|_| numbered.find(|&key| ctx.resource(key).is_none()));
            renamed.unwrap_or(written)
        }))
    }

    fn blob(&mut self) -> Result<Blob> {
        let token = self.expect(TokenKind::String)?;
        let mut bytes = self.hex_bytes(token)?;
        let alignment = bytes.first_chunk().copied().map(u32::from_le_bytes);
        let Some(alignment) = alignment.filter(|value| *value == 0 || value.is_power_of_two())
        else {
            let message = "a resource starts with four bytes of alignment, a power of two";
            return Err(self.error_at(token.start, message));
        };
        bytes.drain(..size_of::<u32>());
        Ok(Blob { alignment, bytes: bytes.into() })
    }

    fn external_resources(&mut self) -> Result {
        let owner = self.identifier().map(|owner| self.ctx.name(owner))?;
        let mut entries = Vec::new();
        self.braced_list(|parser| {
            let key = parser.identifier_or_string().map(|key| parser.ctx.name(&key))?;
            parser.expect(TokenKind::Colon)?;
            let value = match parser.text(parser.token) {
                word @ ("true" | "false") => (word == "true").into(),
                blob if parser.at(TokenKind::String) && blob.starts_with("\"0x") => {
                    let digits = parser.quoted(parser.token)[2..].to_ascii_uppercase();
                    parser.ctx.string_attr(&format!("0x{digits}"))
                }
                _ if parser.at(TokenKind::String) => {
                    parser.ctx.bytes_attr(&parser.bytes(parser.token), None)
                }
                _ => return Err(parser.expected("a string, 'true' or 'false'")),
            };
            parser.bump();
            entries.push((key, value));
            Ok(())
        })?;
        if !entries.is_empty() {
            self.ctx.tables.resources.external.push(ExternalGroup { owner, entries });
        }
        Ok(())
    }
}
