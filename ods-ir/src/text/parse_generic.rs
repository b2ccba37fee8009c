//! Reading the generic form of an op, and the dictionaries that custom forms share with it.

use super::parse_attr::Entries;
use super::{OpParser, ParsedOp};
use crate::builtin::UNREGISTERED;
use crate::{OpState, Result, TokenKind};

impl OpParser<'_> {
    pub(super) fn generic_op(&mut self, op: &mut ParsedOp) -> Result {
        self.before_regions(op)?;
        if self.eat(TokenKind::LParen) {
            loop {
                op.add_region(ParsedOp::ALL, self.written_region(&[])?);
                if !self.eat(TokenKind::Comma) {
                    break;
                }
            }
            self.expect(TokenKind::RParen)?;
        }
        self.after_regions(op)
    }

    fn before_regions(&mut self, op: &mut ParsedOp) -> Result {
        self.quoted_name(op)?;
        self.expect(TokenKind::LParen)?;
        op.add_operands(ParsedOp::ALL, &self.operands()?);
        self.expect(TokenKind::RParen)?;
        if self.eat(TokenKind::LSquare) {
            self.successors(op, ParsedOp::ALL)?;
            self.expect(TokenKind::RSquare)?;
        }
        if *op.def() != UNREGISTERED {
            return self.prop_dict(op);
        }
        if self.eat(TokenKind::Less) {
            op.state.attr(1, Some(self.enclosed_attr()?));
            self.expect(TokenKind::Greater)?;
        }
        Ok(())
    }

    fn after_regions(&mut self, op: &mut ParsedOp) -> Result {
        self.attr_dict(op)?;
        self.expect(TokenKind::Colon)?;
        self.function_type_into(op, crate::TypeGroup::Operands, crate::TypeGroup::Results)?;
        op.check_generic_counts()
    }

    fn quoted_name(&mut self, op: &mut ParsedOp) -> Result {
        let at = self.peek().start;
        let name = self.string()?;
        self.set_kind(op, at, &name)
    }

    /// Reads `name {attributes}`: an op whose operands and results are for the caller to add.
    pub fn op_outline(&mut self) -> Result<OpState> {
        let (token, mut op) = (self.expect(TokenKind::BareId)?, ParsedOp::new());
        self.set_kind(&mut op, token.start, self.text(token))?;
        self.attr_dict(&mut op)?;
        Ok(op.into_outline(self.ctx()))
    }

    fn set_kind(&self, op: &mut ParsedOp, at: usize, name: &str) -> Result {
        let ctx = self.ctx();
        if let Some(def) = ctx.op_def(name) {
            op.state.set_def(def);
            return Ok(());
        }
        let dialect = name.split('.').next().unwrap_or_default();
        if !ctx.allows_unregistered()
            || ctx.dialect(dialect).is_some()
            || name.is_empty()
            || name.contains('\0')
        {
            return Err(self.unknown_op(at, name));
        }
        op.state.attr(0, Some(ctx.string_attr(name)));
        Ok(())
    }

    /// Reads one or more successors, with commas between them, into a group.
    pub(super) fn successors(&mut self, op: &mut ParsedOp, group: usize) -> Result {
        loop {
            op.add_successor(group, self.successor()?);
            if !self.eat(TokenKind::Comma) {
                return Ok(());
            }
        }
    }

    /// Reads `{name = value, ...}` into the op, if that is next.
    #[inline]
    pub fn attr_dict(&mut self, op: &mut ParsedOp) -> Result {
        if self.at(TokenKind::LBrace) { self.required_attr_dict(op) } else { Ok(()) }
    }

    /// Reads `attributes {name = value, ...}` into the op, if that is next.
    pub fn attr_dict_with_keyword(&mut self, op: &mut ParsedOp) -> Result {
        if self.eat_keyword("attributes") { self.required_attr_dict(op) } else { Ok(()) }
    }

    fn required_attr_dict(&mut self, op: &mut ParsedOp) -> Result {
        let mut entries = Entries::new();
        self.attr_entries(&mut entries)?;
        entries.into_iter().try_for_each(|(name, value)| op.set_attr_named(self.ctx(), name, value))
    }

    /// Reads `<{name = value, ...}>` into the op, if that is next.
    pub fn prop_dict(&mut self, op: &mut ParsedOp) -> Result {
        if !self.eat(TokenKind::Less) {
            return Ok(());
        }
        let mut entries = Entries::new();
        self.attr_entries(&mut entries)?;
        for (name, value) in entries {
            let name = name.as_str(self.ctx());
            crate::ensure!(op.set_property(self.ctx(), name, value)?, "has no property '{name}'");
        }
        self.expect(TokenKind::Greater).map(drop)
    }
}
