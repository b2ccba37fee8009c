//! The printer's state, and how it writes plain text.

use std::convert::Infallible;
use std::fmt::{self, Write};
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::lexer::is_bare;
use super::output::write_hex;
use crate::tables::Part;
use crate::{Attr, Context, Name, Type};

/// How IR is printed. The default is what `mlir-opt` does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PrintOptions {
    /// Prints every op in the generic form.
    pub generic: bool,
    /// Prints locations.
    pub debug_info: bool,
    /// Prints attributes in place, without aliases, and leaves resources out.
    pub local_scope: bool,
}

/// Writes types, attributes and locations into a buffer.
///
/// What an alias is called depends on all that is printed, so the text has holes until
/// [`write_to`](Self::write_to) or [`into_string`](Self::into_string) fills them.
///
/// ```
/// use ods_ir::{AffineMap, Context, PrintOptions, Printer};
///
/// let ctx = Context::new();
/// let mut printer = Printer::new(&ctx, PrintOptions::default());
/// printer.attr_entry("order", ctx.affine_map_attr(&AffineMap::identity(1)));
/// assert_eq!(printer.into_string(), "#map = affine_map<(d0) -> (d0)>\norder = #map");
/// ```
pub struct Printer<'a> {
    pub(super) ctx: &'a Context,
    pub(super) options: PrintOptions,
    /// What comes before `piece`.
    pub(super) earlier: Vec<Piece>,
    pub(super) piece: Piece,
    /// What needs an alias, in the order that decides their numbers.
    pub(super) visits: Vec<Visit>,
    /// Where `piece` already has the text of a type.
    pub(super) known_types: FxHashMap<Type, Range<usize>>,
    /// Whether numbers that MLIR would write in hexadecimal are written in decimal.
    pub(super) in_decimal: bool,
}

#[derive(Default)]
pub(super) struct Piece {
    pub(super) text: String,
    pub(super) holes: Vec<(usize, Hole)>,
}

/// Text that is decided at the end.
#[derive(Clone, Copy)]
pub(super) enum Hole {
    Alias(Part),
    /// The number of a `distinct` attribute.
    Distinct(Attr),
    /// No text, but the blob with this key has to be written.
    Resource(Name),
    /// The hex digits of these dense elements, which go out without being held as text.
    Elements(Attr),
    /// Likewise for the blob with this key.
    Blob(Name),
}

#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub(super) part: Part,
    /// Whether its definition may follow the ops, as that of an op's location may.
    pub(super) can_follow: bool,
}

impl<'a> Printer<'a> {
    /// A printer with no text yet.
    pub fn new(ctx: &'a Context, options: PrintOptions) -> Self {
        let (earlier, piece, visits, known_types) = Default::default();
        Self { ctx, options, earlier, piece, visits, known_types, in_decimal: false }
    }

    /// The context.
    #[inline]
    pub fn ctx(&self) -> &'a Context {
        self.ctx
    }

    /// The options.
    #[inline]
    pub fn options(&self) -> PrintOptions {
        self.options
    }

    /// Writes text as it is.
    #[inline]
    pub fn str(&mut self, text: &str) {
        self.piece.text.push_str(text);
    }

    /// Writes anything that can be displayed.
    pub fn display(&mut self, value: &dyn fmt::Display) {
        // Writing to a string fails only if `value` does, and then it has nothing more to say.
        let _ = write!(self.piece.text, "{value}");
    }

    /// Writes an integer in decimal.
    #[inline]
    pub fn integer(&mut self, value: i64) {
        self.str(itoa::Buffer::new().format(value));
    }

    /// Writes a string in quotes.
    pub fn string(&mut self, text: &str) {
        self.quoted(text.as_bytes());
    }

    pub(super) fn quoted(&mut self, bytes: &[u8]) {
        self.str("\"");
        for &byte in bytes {
            match byte {
                b'\\' => self.str("\\\\"),
                b' '..=b'~' if byte != b'"' => self.piece.text.push(byte.into()),
                _ => {
                    self.display(&format_args!("\\{byte:02X}"));
                }
            }
        }
        self.str("\"");
    }

    /// Writes two upper-case digits for each byte.
    pub(super) fn hex(&mut self, bytes: &[u8]) {
        let Ok(()) = write_hex::<Infallible>(bytes, &mut |digits| {
            self.str(digits);
            Ok(())
        });
    }

    /// Writes a name, in quotes if it needs them.
    pub fn identifier_or_string(&mut self, name: &str) {
        if is_bare(name) { self.str(name) } else { self.string(name) }
    }

    /// Writes `@name`.
    pub fn symbol_name(&mut self, name: &str) {
        self.str("@");
        self.identifier_or_string(name);
    }

    /// Writes items with commas between them.
    #[inline]
    pub fn list<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut print: impl FnMut(&mut Self, T),
    ) {
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.str(", ");
            }
            print(self, item);
        }
    }

    pub(super) fn hole(&mut self, hole: Hole) {
        self.piece.holes.push((self.piece.text.len(), hole));
    }

    pub(super) fn visit(&mut self, part: Part, can_follow: bool) {
        if !self.options.local_scope {
            self.visits.push(Visit { part, can_follow });
        }
    }

    /// Writes what stands for `part`, if anything does, and says whether it did.
    pub(super) fn stand_in(&mut self, part: Part, can_follow: bool) -> bool {
        let summary = part.summary(self.ctx);
        if summary.is_too_deep() {
            self.str("<<nested too deeply>>");
            return true;
        }
        let has_alias =
            summary.has_holes && !self.options.local_scope && part.alias_prefix(self.ctx).is_some();
        if has_alias {
            self.visit(part, can_follow);
            self.hole(Hole::Alias(part));
        }
        has_alias
    }

    /// Adds what another printer of the same context holds, without copying its text.
    pub(super) fn append(&mut self, other: Self) {
        self.earlier.push(std::mem::take(&mut self.piece));
        self.earlier.extend(other.earlier);
        (self.piece, self.known_types) = (other.piece, other.known_types);
        self.visits.extend(other.visits);
    }

    /// How many uses of aliases there have been, for [`move_aliases_last`](Self::move_aliases_last).
    #[inline]
    pub(super) fn alias_mark(&self) -> usize {
        self.visits.len()
    }

    /// Numbers the aliases that were used between two marks as if they had been used last.
    #[inline]
    pub(super) fn move_aliases_last(&mut self, marks: Range<usize>) {
        self.visits[marks.start..].rotate_left(marks.len());
    }
}

/// Shows a type or attribute in full, without aliases.
struct Shown<'a>(&'a Context, Part);

impl fmt::Display for Shown<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let options = PrintOptions { local_scope: true, ..PrintOptions::default() };
        let mut printer = Printer::new(self.0, options);
        match self.1 {
            Part::Type(ty) => printer.ty(ty),
            Part::Attr(attr) => printer.attr(attr),
        }
        f.write_str(&printer.into_string())
    }
}

impl Type {
    /// The type's text, for messages.
    pub fn display(self, ctx: &Context) -> impl fmt::Display {
        Shown(ctx, Part::Type(self))
    }
}

impl Attr {
    /// The attribute's text, for messages.
    pub fn display(self, ctx: &Context) -> impl fmt::Display {
        Shown(ctx, Part::Attr(self))
    }
}
