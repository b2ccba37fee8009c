//! An op's custom form, as data.

use super::{Inference, Slot};
use crate::{Op, OpParser, OpPrinter, ParsedOp, Result};

/// How an op is written after its name.
#[derive(Clone, Copy)]
pub enum Syntax {
    /// Only in the generic form.
    Generic,
    /// By an assembly format.
    Format(Format),
    /// By hand. The printer writes its own leading space.
    Custom {
        /// Reads the op.
        parse: for<'a> fn(&mut OpParser<'a>, &mut ParsedOp) -> Result,
        /// Writes the op.
        print: fn(&mut OpPrinter<'_>, Op),
    },
}

/// A checked assembly format.
#[derive(Clone, Copy)]
pub struct Format {
    /// What is read and written, in order. Every space is explicit.
    pub elements: &'static [Element],
    /// How the types that the text leaves out are found.
    pub inferred: &'static [Inference],
    /// A bit for each declared attribute that an element spells, and that the dictionaries
    /// therefore leave out. They also leave out an attribute that has its default value.
    pub spelled_attrs: u64,
}

/// The values whose types a directive stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypeGroup {
    /// One group of operands.
    Operand(usize),
    /// One group of results.
    Result(usize),
    /// All operands.
    Operands,
    /// All results.
    Results,
}

/// A part of an op whose presence decides whether a piece of syntax is printed.
#[derive(Clone, Copy)]
pub enum Anchor {
    /// A group that is not empty, or an attribute that is given and is not its default.
    Slot(Slot),
    /// A group of regions, of which one has a block.
    Region(usize),
    /// A group of successors that is not empty.
    Successor(usize),
    /// Any operand.
    Operands,
    /// Any result.
    Results,
    /// Any region.
    Regions,
}

/// One alternative of an `oilist`.
#[derive(Clone, Copy)]
pub struct Clause {
    /// The clause is printed if any of these is present.
    pub anchors: &'static [Anchor],
    /// Its syntax, whose first element apart from spaces is a literal.
    pub elements: &'static [Element],
}

/// One piece of an assembly format. Numbers are positions in the op's declaration.
#[derive(Clone, Copy)]
pub enum Element {
    /// A keyword or a punctuation mark.
    Literal(&'static str),
    /// A printed space.
    Space,
    /// A printed line break.
    Newline,
    /// A group of operands.
    Operand(usize),
    /// An attribute in its constraint's short form. One that is neither required nor an anchor is
    /// read only if it is there. It is printed only if it has a value.
    Attr(usize),
    /// An attribute in full.
    QualifiedAttr(usize),
    /// A unit attribute that has no text: reaching it sets it.
    Flag(usize),
    /// A group of regions.
    Region(usize),
    /// A group of successors.
    Successor(usize),
    /// All operands.
    Operands,
    /// All regions.
    Regions,
    /// All successors.
    Successors,
    /// Types, in their constraint's short form if it has one.
    Types(TypeGroup),
    /// Types in full.
    QualifiedTypes(TypeGroup),
    /// `(inputs) -> results`.
    FunctionalType(TypeGroup, TypeGroup),
    /// The attributes that nothing else spells, with a leading space if there are any.
    AttrDict,
    /// The same after the keyword `attributes`.
    AttrDictWithKeyword,
    /// The inherent attributes that nothing else spells, as ` <{...}>`.
    PropDict,
    /// Syntax that may be absent. The parser takes `then` if its first element is there: a
    /// literal, operand, attribute, region or types, or a custom directive that consumes a token.
    Optional {
        /// `then` is printed if any of these is present.
        anchors: &'static [Anchor],
        /// Whether presence selects `otherwise` instead.
        inverted: bool,
        /// The first branch.
        then: &'static [Element],
        /// The `:` branch.
        otherwise: &'static [Element],
    },
    /// Clauses in any order, each at most once.
    OiList(&'static [Clause]),
    /// A hand-written directive.
    Custom {
        /// Reads it.
        parse: for<'a> fn(&mut OpParser<'a>, &mut ParsedOp) -> Result,
        /// Writes it.
        print: fn(&mut OpPrinter<'_>, Op),
    },
}
