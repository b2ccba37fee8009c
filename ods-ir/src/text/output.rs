//! Fills the holes in a printer's text, and puts alias definitions and resources around it.

use std::convert::Infallible;
use std::io::{self, BufWriter, Write};

use rustc_hash::{FxHashMap, FxHashSet};

use super::aliases::{self, Alias};
use super::print_attr::Suffix;
use super::printer::{Hole, Piece, Printer};
use crate::tables::Part;
use crate::{Attr, Context, DenseElements, Name, PrintOptions};

const BUFFER_SIZE: usize = 1 << 16;

/// Passes on two upper-case digits for each byte.
pub(super) fn write_hex<E>(
    bytes: &[u8],
    write: &mut dyn FnMut(&str) -> Result<(), E>,
) -> Result<(), E> {
    let mut digits = vec![0; BUFFER_SIZE.min(2 * bytes.len())];
    bytes.chunks(BUFFER_SIZE / 2).try_for_each(|chunk| {
        let text = faster_hex::hex_encode_upper(chunk, &mut digits[..2 * chunk.len()]);
        write(text.expect("there are two digits for each byte"))
    })
}

/// Passes text on, with what its holes stand for.
struct Filler<'a, E> {
    ctx: &'a Context,
    options: PrintOptions,
    write: &'a mut dyn FnMut(&str) -> Result<(), E>,
    names: FxHashMap<Part, &'a str>,
    distinct_numbers: FxHashMap<Attr, usize>,
    /// The keys of the resources in the text, in order and with repeats.
    resources: Vec<Name>,
}

impl<E> Filler<'_, E> {
    fn fill(&mut self, piece: &Piece) -> Result<(), E> {
        let mut written = 0;
        for &(offset, hole) in &piece.holes {
            (self.write)(&piece.text[written..offset])?;
            written = offset;
            match hole {
                Hole::Alias(part) => match self.names.get(&part) {
                    Some(name) => (self.write)(name)?,
                    None => {
                        let mut printer = Printer::new(self.ctx, self.options);
                        printer.part_in_full(part);
                        self.fill(&printer.piece)?;
                    }
                },
                Hole::Elements(attr) => {
                    let dense = attr.as_dense(self.ctx);
                    write_hex(dense.map_or(&[], DenseElements::bytes), self.write)?;
                }
                Hole::Blob(key) => {
                    write_hex(self.ctx.resource(key).map_or(&[], |blob| &blob.bytes), self.write)?;
                }
                Hole::Distinct(attr) => {
                    let next = self.distinct_numbers.len();
                    let number = *self.distinct_numbers.entry(attr).or_insert(next);
                    (self.write)(itoa::Buffer::new().format(number))?;
                }
                Hole::Resource(key) => self.resources.push(key),
            }
        }
        (self.write)(&piece.text[written..])
    }
}

impl Printer<'_> {
    /// Writes the text with the alias definitions and the resources that it needs.
    pub fn write_to(self, out: &mut dyn Write) -> io::Result<()> {
        let mut out = BufWriter::with_capacity(BUFFER_SIZE, out);
        self.emit(&mut |text| out.write_all(text.as_bytes()))?;
        out.flush()
    }

    /// The text with the alias definitions and the resources that it needs.
    pub fn into_string(self) -> String {
        let mut out = String::with_capacity(self.piece.text.len());
        let Ok(()) = self.emit::<Infallible>(&mut |text| {
            out.push_str(text);
            Ok(())
        });
        out
    }

    fn emit<E>(&self, write: &mut dyn FnMut(&str) -> Result<(), E>) -> Result<(), E> {
        let aliases = aliases::assign(self.ctx, &self.visits);
        let names = aliases.iter().map(|alias| (alias.part, alias.name.as_str())).collect();
        let (ctx, options) = (self.ctx, self.options);
        let (distinct_numbers, resources) = Default::default();
        let mut filler = Filler { ctx, options, write, names, distinct_numbers, resources };
        filler.fill(&self.definitions(&aliases, false))?;
        self.earlier.iter().chain([&self.piece]).try_for_each(|piece| filler.fill(piece))?;
        filler.fill(&self.definitions(&aliases, true))?;
        if self.options.local_scope {
            return Ok(());
        }
        let mut metadata = Printer::new(self.ctx, self.options);
        metadata.file_metadata(&filler.resources);
        filler.fill(&metadata.piece)
    }

    /// The definitions that go after the ops, or those that go before.
    fn definitions(&self, aliases: &[Alias], following: bool) -> Piece {
        let mut printer = Printer::new(self.ctx, self.options);
        for alias in aliases.iter().filter(|alias| alias.follows == following) {
            printer.str(&alias.name);
            printer.str(" = ");
            printer.part_in_full(alias.part);
            printer.str("\n");
        }
        printer.piece
    }

    fn part_in_full(&mut self, part: Part) {
        match part {
            Part::Type(ty) => self.type_in_full(ty),
            Part::Attr(attr) => self.attr_in_full(attr, Suffix::Always),
        }
    }

    fn file_metadata(&mut self, keys: &[Name]) {
        let (ctx, mut seen) = (self.ctx, FxHashSet::default());
        let keys = keys.iter().filter(|&&key| seen.insert(key));
        let blobs: Vec<_> = keys.filter_map(|&key| Some((key, ctx.resource(key)?))).collect();
        let external = &ctx.tables.resources.external;
        if blobs.is_empty() && external.is_empty() {
            return;
        }
        self.str("\n{-#\n");
        if !blobs.is_empty() {
            self.group(1, "dialect_resources", [&blobs], |printer, blobs| {
                printer.group(2, "builtin", blobs, |printer, (key, blob)| {
                    printer.key(3, key.as_str(ctx));
                    printer.str("\"0x");
                    printer.hex(&blob.alignment.to_le_bytes());
                    printer.hole(Hole::Blob(*key));
                    printer.str("\"");
                });
            });
        }
        if !external.is_empty() {
            self.str(if blobs.is_empty() { "" } else { ",\n" });
            self.group(1, "external_resources", external, |printer, group| {
                printer.group(
                    2,
                    group.owner.as_str(ctx),
                    &group.entries,
                    |printer, (key, value)| {
                        printer.key(3, key.as_str(ctx));
                        printer.attr(*value);
                    },
                );
            });
        }
        self.str("\n#-}\n");
    }

    fn key(&mut self, level: usize, key: &str) {
        self.str(&"  ".repeat(level));
        self.identifier_or_string(key);
        self.str(": ");
    }

    /// Writes `key: { items }`, an item to a line.
    fn group<T>(
        &mut self,
        level: usize,
        key: &str,
        items: impl IntoIterator<Item = T>,
        print: impl Fn(&mut Self, T),
    ) {
        self.key(level, key);
        for (index, item) in items.into_iter().enumerate() {
            self.str(if index == 0 { "{\n" } else { ",\n" });
            print(self, item);
        }
        self.str("\n");
        self.str(&"  ".repeat(level));
        self.str("}");
    }
}
