//! Writing ops, blocks and regions.

use std::fmt;
use std::ops::{Deref, DerefMut};

use rustc_hash::FxHashMap;

use super::value_names::ValueNames;
use crate::{Block, Context, Op, PrintOptions, Printer, Region, Syntax, Trait, Value, parallel};

/// What a region leaves out, because the op's syntax gives it or implies it.
#[derive(Clone, Copy, Debug, Default)]
pub struct RegionStyle {
    /// The first block's label and arguments.
    pub hide_arguments: bool,
    /// Each block's terminator.
    pub hide_terminators: bool,
}

/// A [`Printer`] that also writes values, regions and successors: what hand-written syntax is given.
pub struct OpPrinter<'a> {
    printer: Printer<'a>,
    names: ValueNames,
    /// The number of the names' scopes that are around the op being printed.
    depth: usize,
    indent: usize,
    default_dialect: &'static str,
    /// The op whose blocks are worth sharing out among threads.
    root: Option<Op>,
}

impl Op {
    /// The text of this op and all that is inside it, which must be [valid](Self::verify). Take it
    /// with [`Printer::write_to`] or [`Printer::into_string`].
    pub fn print(self, ctx: &Context, mut options: PrintOptions) -> Printer<'_> {
        let names = ValueNames::new(ctx, self, options.generic, options.local_scope);
        // Aliases are defined at the top of a file, which only an outermost op has.
        options.local_scope |= self.block(ctx).is_some();
        let (printer, depth) = (Printer::new(ctx, options), names.depth());
        let mut p = OpPrinter {
            printer,
            names,
            depth,
            indent: 0,
            default_dialect: "builtin",
            root: Some(self),
        };
        p.op(self);
        p.str("\n");
        p.printer
    }

    /// The op's text for `{}`: in its custom form if it is valid, else in the generic form.
    pub fn display(self, ctx: &Context) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            let options =
                PrintOptions { generic: self.verify(ctx).is_err(), ..PrintOptions::default() };
            f.write_str(self.print(ctx, options).into_string().trim_end())
        })
    }
}

impl OpPrinter<'_> {
    fn op(&mut self, op: Op) {
        let (ctx, def) = (self.ctx(), op.def(self.ctx()));
        if self.options().debug_info {
            self.reserve_location(op.location(ctx));
        }
        self.names.print_results(&mut self.printer, op.results(ctx));
        match if self.options().generic { &Syntax::Generic } else { &def.syntax } {
            Syntax::Generic => self.generic_op(op),
            Syntax::Format(format) => {
                self.op_name(def);
                self.elements(format, format.elements, op);
            }
            Syntax::Custom { print, .. } => {
                self.op_name(def);
                print(self, op);
            }
        }
        self.names.leave(self.depth);
        if self.options().debug_info {
            self.str(" ");
            self.location(op.location(ctx));
        }
    }

    fn op_name(&mut self, def: &crate::OpDef) {
        if def.dialect.name != self.default_dialect || def.mnemonic.contains('.') {
            self.str(def.dialect.name);
            self.str(".");
        }
        self.str(def.mnemonic);
    }

    /// Writes a value's name.
    #[inline]
    pub fn value(&mut self, value: Value) {
        if !self.names.is_named(value) {
            self.name_ahead(value);
        }
        self.names.print_use(&mut self.printer, value);
    }

    /// An op's syntax may show a block's arguments before it gets to the region.
    fn name_ahead(&mut self, value: Value) {
        let ctx = self.ctx();
        if let Some(region) = value.block(ctx).and_then(|block| block.region(ctx)) {
            self.names.enter(ctx, region, self.depth);
        }
    }

    /// Writes values' names, with commas between them.
    pub fn values(&mut self, values: &[Value]) {
        self.list(values, |p, &value| p.value(value));
    }

    /// Writes values' types, with commas between them.
    pub fn value_types(&mut self, values: &[Value]) {
        self.list(values, |p, value| {
            let ty = value.ty(p.ctx());
            p.ty(ty);
        });
    }

    /// Writes items, with commas between them.
    #[inline]
    pub fn list<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut item: impl FnMut(&mut Self, T),
    ) {
        for (position, value) in items.into_iter().enumerate() {
            if position > 0 {
                self.str(", ");
            }
            item(self, value);
        }
    }

    /// Writes `%name: type`, and the location if those are being printed.
    pub fn argument(&mut self, argument: Value) {
        self.value(argument);
        self.str(": ");
        self.value_types(&[argument]);
        self.argument_location(argument);
    }

    /// Writes a block argument's location after a space, if locations are being printed.
    pub fn argument_location(&mut self, argument: Value) {
        if self.options().debug_info {
            let location = argument.location(self.ctx());
            self.str(" ");
            self.printer.argument_location(location);
        }
    }

    /// Writes a block's label.
    pub fn successor(&mut self, block: Block) {
        self.printer.str("^bb");
        self.printer.integer(self.names.block_number(block).into());
    }

    /// Starts a line at the op's indentation.
    #[inline]
    pub fn newline(&mut self) {
        const SPACES: &str = "\n                                ";
        let (first, mut left) = (self.indent.min(SPACES.len() - 1), self.indent);
        self.str(&SPACES[..=first]);
        left -= first;
        for _ in 0..left {
            self.str(" ");
        }
    }

    /// Runs `inner` with lines indented one level further.
    pub fn indented(&mut self, inner: impl FnOnce(&mut Self)) {
        self.indent += 2;
        inner(self);
        self.indent -= 2;
    }

    /// Writes a region, in braces.
    pub fn region(&mut self, region: Region, style: RegionStyle) {
        let has_arguments = !region.arguments(self.ctx()).is_empty();
        self.blocks(region, has_arguments && !style.hide_arguments, style.hide_terminators);
    }

    pub(super) fn blocks(&mut self, region: Region, label_entry: bool, hide_terminators: bool) {
        let (ctx, parent) = (self.ctx(), region.parent_op(self.ctx()));
        let outer = (self.depth, self.default_dialect);
        self.names.enter(ctx, region, self.depth);
        self.depth += 1;
        self.default_dialect = parent.map_or("", |op| op.def(ctx).default_dialect());
        self.str("{");
        let predecessors = predecessors(ctx, region);
        for (position, &block) in region.blocks(ctx).iter().enumerate() {
            if position > 0 || label_entry {
                self.block_header(
                    block,
                    position == 0,
                    predecessors.get(&block).map_or(&[], Vec::as_slice),
                );
            }
            let hidden = block.terminator(ctx).filter(|_| hide_terminators);
            let ops = block.ops(ctx).filter(|&op| Some(op) != hidden);
            self.indent += 2;
            if parent == self.root && parent.is_some_and(|op| op.has(ctx, Trait::SymbolTable)) {
                self.share_out(&ops.collect::<Vec<_>>());
            } else {
                for op in ops {
                    self.newline();
                    self.op(op);
                }
            }
            self.indent -= 2;
        }
        self.newline();
        self.str("}");
        (self.depth, self.default_dialect) = outer;
    }

    /// Prints a module's ops on several threads, if there are enough of them.
    #[inline(never)]
    fn share_out(&mut self, ops: &[Op]) {
        let Self { ref names, depth, indent, default_dialect, .. } = *self;
        let (ctx, options) = (self.ctx(), self.options());
        let parts = parallel::map_chunks(ops, |ops| {
            let (printer, names) = (Printer::new(ctx, options), names.clone());
            let mut p = OpPrinter { printer, names, depth, indent, default_dialect, root: None };
            for &op in ops {
                p.newline();
                p.op(op);
            }
            p.printer
        });
        parts.into_iter().for_each(|part| self.printer.append(part));
    }

    fn block_header(&mut self, block: Block, is_entry: bool, predecessors: &[Block]) {
        self.newline();
        self.successor(block);
        let arguments = block.arguments(self.ctx());
        if !arguments.is_empty() {
            self.str("(");
            self.list(arguments, |p, &argument| p.argument(argument));
            self.str(")");
        }
        self.str(":");
        match predecessors.len() {
            0 if is_entry => {}
            0 => self.str("  // no predecessors"),
            1 => self.str("  // pred: "),
            count => self.str(&format!("  // {count} preds: ")),
        }
        self.list(predecessors, |p, &from| p.successor(from));
    }
}

/// For each block, the source of each branch to it, in the region's order.
fn predecessors(ctx: &Context, region: Region) -> FxHashMap<Block, Vec<Block>> {
    let mut sources = FxHashMap::<_, Vec<_>>::default();
    for &block in region.blocks(ctx) {
        for &target in block.successors(ctx) {
            sources.entry(target).or_default().push(block);
        }
    }
    sources
}

impl<'a> Deref for OpPrinter<'a> {
    type Target = Printer<'a>;

    #[inline]
    fn deref(&self) -> &Printer<'a> {
        &self.printer
    }
}

impl DerefMut for OpPrinter<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.printer
    }
}
