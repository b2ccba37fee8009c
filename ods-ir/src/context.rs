//! The owner of all IR.

use crate::tables::Tables;

/// Owns ops, types, attributes and names. Every handle belongs to the context that made it.
#[derive(Default)]
pub struct Context {
    pub(crate) tables: Tables,
    allows_unregistered: bool,
}

impl Context {
    /// A context with only the builtin dialect.
    pub fn new() -> Self {
        Self::default()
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
