//! The format of a type or attribute, as data.

use super::ParametricDef;
use crate::{Attr, Parser, Printer, Result};

/// The values of parameters, in the order of their declaration.
pub type Params = [Option<Attr>];

/// One piece of the format of a type or attribute. Numbers are positions among its parameters.
#[derive(Clone, Copy)]
pub enum ParamElement {
    /// A keyword or a punctuation mark.
    Literal(&'static str),
    /// A printed space.
    Space,
    /// A parameter in its constraint's short form. One that is not required is read only if it is
    /// there.
    Param(usize),
    /// A parameter in full.
    Qualified(usize),
    /// Parameters with commas between them.
    List(&'static [usize]),
    /// Parameters as `name = value`, with commas between them, read in any order.
    Struct(&'static [usize]),
    /// Syntax that may be absent. The parser takes `then` if its first element is there.
    Optional {
        /// `then` is printed if any of these is given and is not its default.
        anchors: &'static [usize],
        /// Whether presence selects `otherwise` instead.
        inverted: bool,
        /// The first branch.
        then: &'static [ParamElement],
        /// The `:` branch.
        otherwise: &'static [ParamElement],
    },
    /// A hand-written directive.
    Custom {
        /// Reads it.
        parse: fn(&mut Parser<'_>, &mut Params) -> Result,
        /// Writes it.
        print: fn(&mut Printer<'_>, &Params),
    },
}

impl ParametricDef {
    /// Whether what follows the name is nothing or one `<...>`, so that `!dialect.name<...>` can be
    /// written. Anything else is written `!dialect<name ...>`.
    pub(super) fn is_bracketed(&self) -> bool {
        is_bracketed(self.format)
    }
}

fn is_bracketed(format: &[ParamElement]) -> bool {
    use ParamElement::{Custom, Literal, Optional};
    match format {
        [] | [Custom { .. }] | [Literal("<"), .., Literal(">")] => true,
        [Optional { then, otherwise, .. }] => is_bracketed(then) && is_bracketed(otherwise),
        _ => false,
    }
}
