//! The assembly format language: what the formats of ops, types and attributes have in common.

mod parse;
mod spacing;

use std::fmt::Display;
use std::ops::Range;

use syn::LitStr;

pub(crate) use spacing::Spacing;

/// A piece of a format, as it was written.
#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(crate) kind: NodeKind,
    /// Its bytes in the format.
    pub(crate) range: Range<usize>,
    /// Whether `^` follows it.
    pub(crate) is_anchor: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum NodeKind {
    /// A keyword or a punctuation mark in backticks.
    Literal(String),
    Whitespace(Whitespace),
    /// `$name`.
    Variable(String),
    /// A word such as `attr-dict`, with the arguments in its brackets if it has any.
    Directive(String, Option<Vec<Node>>),
    /// `custom<Name>(arguments)`.
    Custom(String, Vec<Node>),
    /// Rust in double quotes, as an argument of a custom directive.
    Code(String),
    /// `(then)?` or `(then):(otherwise)?`.
    Optional {
        then: Vec<Node>,
        otherwise: Vec<Node>,
    },
    /// `oilist(clause | clause)`.
    OiList(Vec<Vec<Node>>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Whitespace {
    /// Two backticks: no space where there would be one.
    None,
    Space,
    Newline,
}

/// A format and the string literal that it came from.
pub(crate) struct Source {
    text: String,
    pub(crate) span: proc_macro2::Span,
}

impl Source {
    pub(crate) fn new(literal: &LitStr) -> Self {
        Self { text: literal.value(), span: literal.span() }
    }

    /// The text of a node.
    pub(crate) fn text(&self, node: &Node) -> &str {
        &self.text[node.range.clone()]
    }

    /// An error about the format as a whole.
    pub(crate) fn error(&self, message: impl Display) -> syn::Error {
        syn::Error::new(self.span, message)
    }

    /// An error about a part of the format. Stable Rust cannot point inside a string, so the
    /// message quotes the part with carets under it.
    pub(crate) fn error_at(&self, range: &Range<usize>, message: impl Display) -> syn::Error {
        const CONTEXT: usize = 30;
        let flat = |letter: char| if letter.is_whitespace() { ' ' } else { letter };
        let before = self.text[..range.start].rsplit('\n').next().unwrap_or("").trim_start();
        let hidden = before.chars().count().saturating_sub(CONTEXT);
        let before: String = before.chars().skip(hidden).map(flat).collect();
        let part: String = self.text[range.clone()].chars().take(2 * CONTEXT).map(flat).collect();
        let after = self.text[range.end..].chars().take_while(|&letter| letter != '\n');
        let line = format!("{before}{part}{}", after.take(CONTEXT).map(flat).collect::<String>());
        let indent = " ".repeat(before.chars().count());
        let carets = "^".repeat(part.chars().count().max(1));
        self.error(format!("{message}\n  | {}\n  | {indent}{carets}", line.trim_end()))
    }

    /// The function `parse_name` or `print_name` of `custom<Name>`, in the module that `Name` gives.
    pub(crate) fn custom_function(&self, verb: &str, name: &str) -> proc_macro2::TokenStream {
        let mut segments: Vec<String> = name.split("::").map(str::to_owned).collect();
        if let Some(last) = segments.last_mut() {
            *last = format!("{verb}_{}", crate::naming::snake_case(last));
        }
        let segments = segments.iter().map(|segment| syn::Ident::new(segment, self.span));
        quote::quote_spanned!(self.span=> #(#segments)::*)
    }

    /// The expression in a [`NodeKind::Code`].
    pub(crate) fn code(&self, node: &Node, code: &str) -> syn::Result<syn::Expr> {
        let parsed = LitStr::new(code, self.span).parse();
        parsed.map_err(|_| self.error_at(&node.range, "this is not a Rust expression"))
    }
}
