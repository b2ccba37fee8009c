//! Finding ops by name.

use rustc_hash::FxHashMap;

use super::Op;
use crate::{Attr, Context, Trait};

/// Looks symbols up, and remembers each table that it has read. Make a new one after symbols change.
#[derive(Default)]
pub struct SymbolTables {
    tables: FxHashMap<Op, FxHashMap<Attr, Op>>,
}

impl SymbolTables {
    /// The op that a name means where `user` stands: in the nearest symbol table around it.
    pub fn lookup(&mut self, ctx: &Context, user: Op, name: &str) -> Option<Op> {
        let table = user.ancestors(ctx).find(|op| op.has(ctx, Trait::SymbolTable))?;
        self.lookup_in(ctx, table, name)
    }

    /// The op of this name directly inside `table`.
    pub fn lookup_in(&mut self, ctx: &Context, table: Op, name: &str) -> Option<Op> {
        let symbols = self.tables.entry(table).or_insert_with(|| table.symbols(ctx).collect());
        symbols.get(&ctx.string_attr(name)).copied()
    }
}

impl Op {
    /// The name of the symbol that it defines.
    pub fn symbol_name(self, ctx: &Context) -> Option<&str> {
        self.attr_named(ctx, "sym_name")?.as_str(ctx)
    }

    /// The ops directly inside it that have a name, each with that string attribute.
    pub(crate) fn symbols(self, ctx: &Context) -> impl Iterator<Item = (Attr, Op)> {
        let has_attrs = |op: &Op| {
            !op.def(ctx).attrs.is_empty() || op.discardable(ctx) != Attr::EMPTY_DICTIONARY
        };
        self.blocks(ctx).flat_map(|block| block.ops(ctx)).filter(has_attrs).filter_map(|op| {
            let name = op.attr_named(ctx, "sym_name").filter(|name| name.as_str(ctx).is_some())?;
            Some((name, op))
        })
    }
}
