//! The owner of all IR.

use crate::def::Registry;
use crate::ir::Storage;
use crate::memo::Memo;
use crate::tables::Tables;

/// Owns ops, types, attributes and names. Every handle belongs to the context that made it.
pub struct Context {
    pub(crate) tables: Tables,
    pub(crate) ir: Storage,
    pub(crate) registry: Registry,
    pub(crate) memo: Memo,
    allows_unregistered: bool,
}

impl Default for Context {
    fn default() -> Self {
        Self::new()
    }
}

impl Context {
    /// A context with only the builtin dialect.
    pub fn new() -> Self {
        let (tables, ir, registry, memo, allows_unregistered) = Default::default();
        let mut ctx = Self { tables, ir, registry, memo, allows_unregistered };
        ctx.load::<crate::Builtin>();
        ctx
    }

    /// Says whether ops, types and attributes of dialects that are not loaded are accepted.
    pub fn allow_unregistered(&mut self, allow: bool) -> &mut Self {
        self.allows_unregistered = allow;
        self
    }

    /// Whether ops, types and attributes of dialects that are not loaded are accepted.
    pub fn allows_unregistered(&self) -> bool {
        self.allows_unregistered
    }
}
