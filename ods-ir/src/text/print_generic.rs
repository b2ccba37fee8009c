//! Writing the generic form of an op, and the dictionaries that custom forms share with it.

use smallvec::SmallVec;

use super::OpPrinter;
use crate::{Attr, AttrDef, Context, Op, Presence, Value};

type Entries<'c> = SmallVec<[(&'c str, Attr); 8]>;

impl<'a> OpPrinter<'a> {
    pub(super) fn generic_op(&mut self, op: Op) {
        let ctx = self.ctx();
        let properties = self.before_regions(op);
        if !op.regions(ctx).is_empty() {
            self.str(" (");
            self.list(op.regions(ctx), |p, &region| {
                let is_unmarked = |entry: crate::Block| {
                    entry.first_op(ctx).is_some() && entry.arguments(ctx).is_empty()
                };
                p.blocks(region, !region.entry(ctx).is_some_and(is_unmarked), false);
            });
            self.str(")");
        }
        self.after_regions(op, properties);
    }

    /// Gives the marks around the aliases that the properties use.
    #[inline(never)]
    fn before_regions(&mut self, op: Op) -> std::ops::Range<usize> {
        let (ctx, def) = (self.ctx(), op.def(self.ctx()));
        match op.unregistered_name(ctx) {
            Some(name) => self.string(name),
            None => ["\"", def.dialect.name, ".", def.mnemonic, "\""]
                .iter()
                .for_each(|part| self.str(part)),
        }
        self.str("(");
        self.values(op.operands(ctx));
        self.str(")");
        if !op.successors(ctx).is_empty() {
            self.str("[");
            self.list(op.successors(ctx), |p, &block| p.successor(block));
            self.str("]");
        }
        let start = self.alias_mark();
        if op.is_registered(ctx) {
            let mut entries = declared(ctx, op, |_, attr| !attr.discardable, Defaults::Shown);
            add_sizes(ctx, op, &mut entries, (true, true));
            self.dictionary(" <{", entries, "}>");
        } else if let Some(properties) = op.unregistered_properties(ctx) {
            self.str(" <");
            self.attr(properties);
            // MLIR makes no alias for what only such properties hold.
            self.visits.truncate(start);
            self.str(">");
        }
        start..self.alias_mark()
    }

    #[inline(never)]
    fn after_regions(&mut self, op: Op, properties: std::ops::Range<usize>) {
        let (ctx, start) = (self.ctx(), self.alias_mark());
        let mut entries = declared(ctx, op, |_, attr| attr.discardable, Defaults::Shown);
        add_undeclared(ctx, op, &mut entries, &[]);
        self.dictionary(" {", entries, "}");
        let dictionary = self.alias_mark() - start;
        self.str(" : ");
        self.functional_type(op.operands(ctx), op.results(ctx));
        // MLIR numbers aliases in the order regions, types, attributes.
        let (moved, start) = (properties.len(), start - properties.len());
        if moved + dictionary > 0 {
            self.move_aliases_last(properties);
            self.move_aliases_last(start..start + dictionary);
        }
    }

    /// Writes `(input types) -> result types`.
    pub fn functional_type(&mut self, inputs: &[Value], results: &[Value]) {
        self.str("(");
        self.value_types(inputs);
        self.str(") -> ");
        let types = self.ctx().types_of(results);
        self.result_types(&types);
    }

    /// Writes ` {name = value, ...}` with the op's attributes, if it has any apart from those
    /// `elided` and those that [always have a value](Presence::Default) and have their default.
    pub fn attr_dict(&mut self, op: Op, elided: &[&str]) {
        self.named_dictionary(" {", op, elided);
    }

    /// The same as ` attributes {name = value, ...}`.
    pub fn attr_dict_with_keyword(&mut self, op: Op, elided: &[&str]) {
        self.named_dictionary(" attributes {", op, elided);
    }

    fn named_dictionary(&mut self, open: &str, op: Op, elided: &[&str]) {
        let ctx = self.ctx();
        let mut entries =
            declared(ctx, op, |_, attr| !elided.contains(&attr.name), Defaults::AsGiven);
        add_undeclared(ctx, op, &mut entries, elided);
        self.dictionary(open, entries, "}");
    }

    pub(super) fn dictionary(&mut self, open: &str, mut entries: Entries<'_>, close: &str) {
        if entries.is_empty() {
            return;
        }
        entries.sort_unstable_by_key(|&(name, _)| name);
        self.str(open);
        self.list(entries, |p, (name, value)| p.attr_entry(name, value));
        self.str(close);
    }
}

/// What becomes of an attribute that has its default value.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Defaults {
    Shown,
    AsGiven,
    Hidden,
}

pub(super) fn declared<'c>(
    ctx: &'c Context,
    op: Op,
    chosen: impl Fn(usize, &AttrDef) -> bool,
    defaults: Defaults,
) -> Entries<'c> {
    let attrs = op.def(ctx).attrs.iter().enumerate().filter(|&(slot, attr)| chosen(slot, attr));
    let shown = attrs.filter_map(|(slot, attr)| {
        let value = match (defaults, attr.presence) {
            (Defaults::Shown, Presence::Default(_)) => op.attr(ctx, slot),
            (Defaults::Hidden, _) => op.unusual_attr(ctx, slot),
            _ => op.given_attr(ctx, slot),
        };
        Some((attr.name, value?))
    });
    shown.collect()
}

pub(super) fn add_undeclared<'c>(
    ctx: &'c Context,
    op: Op,
    entries: &mut Entries<'c>,
    elided: &[&str],
) {
    let named = op.discardable_attrs(ctx).iter().map(|&(name, value)| (name.as_str(ctx), value));
    entries.extend(named.filter(|(name, _)| !elided.contains(name)));
}

/// Adds the recorded sizes of the operand groups and of the result groups, as far as asked for.
pub(super) fn add_sizes(
    ctx: &Context,
    op: Op,
    entries: &mut Entries<'_>,
    (operands, results): (bool, bool),
) {
    let properties = op.properties(ctx);
    let lists = [
        (operands, "operandSegmentSizes", &properties.operand_sizes),
        (results, "resultSegmentSizes", &properties.result_sizes),
    ];
    for (wanted, name, sizes) in lists {
        if wanted && !sizes.is_empty() {
            let sizes: SmallVec<[i32; 8]> = sizes.iter().map(|&size| size as i32).collect();
            entries.push((name, ctx.i32_array_attr(&sizes)));
        }
    }
}

impl Op {
    /// A declared attribute, if it is given and is not its default.
    pub(super) fn unusual_attr(self, ctx: &Context, slot: usize) -> Option<Attr> {
        self.given_attr(ctx, slot)
            .filter(|&value| self.def(ctx).attrs[slot].default(ctx) != Some(value))
    }
}
