//! Reads a format into its syntax tree.

use syn::Result;

use super::{Node, NodeKind, Source, Whitespace};
use crate::naming::is_identifier;

/// How deep groups and directives may nest.
const MAX_FORMAT_DEPTH: usize = 32;

const PUNCTUATION: &[&str] =
    &[":", ",", "=", "<", ">", "(", ")", "[", "]", "{", "}", "?", "+", "-", "*", "|", "->", "..."];

impl Source {
    /// The format's top-level nodes.
    pub(crate) fn parse(&self) -> Result<Vec<Node>> {
        let mut parser = Parser { source: self, at: 0, depth: 0 };
        let nodes = parser.sequence()?;
        match parser.peek() {
            None => Ok(nodes),
            Some(stray) => Err(parser.error(format!("unexpected `{stray}`"))),
        }
    }
}

struct Parser<'a> {
    source: &'a Source,
    at: usize,
    depth: usize,
}

impl<'a> Parser<'a> {
    fn rest(&self) -> &'a str {
        &self.source.text[self.at..]
    }

    fn take_while(&mut self, accepts: fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let taken = &rest[..rest.find(|letter| !accepts(letter)).unwrap_or(rest.len())];
        self.at += taken.len();
        taken
    }

    fn peek(&mut self) -> Option<char> {
        self.take_while(char::is_whitespace);
        self.rest().chars().next()
    }

    fn eat(&mut self, mark: char) -> bool {
        let (before, found) = (self.at, self.peek() == Some(mark));
        self.at = if found { self.at + 1 } else { before };
        found
    }

    fn expect(&mut self, mark: char, purpose: &str) -> Result<()> {
        if self.eat(mark) {
            Ok(())
        } else {
            Err(self.error(format!("expected `{mark}` {purpose}")))
        }
    }

    fn error(&mut self, message: impl std::fmt::Display) -> syn::Error {
        let width = self.peek().map_or(0, char::len_utf8);
        self.source.error_at(&(self.at..self.at + width), message)
    }

    fn sequence(&mut self) -> Result<Vec<Node>> {
        let mut nodes = Vec::new();
        while !matches!(self.peek(), None | Some(')' | '|')) {
            nodes.push(self.node()?);
        }
        Ok(nodes)
    }

    fn node(&mut self) -> Result<Node> {
        if self.depth == MAX_FORMAT_DEPTH {
            return Err(
                self.error(format!("this nests past the limit of {MAX_FORMAT_DEPTH} levels"))
            );
        }
        self.depth += 1;
        let (first, start) = (self.peek(), self.at);
        let kind = match first {
            Some('`') => self.literal()?,
            Some('"') => NodeKind::Code(self.quoted('"')?.to_owned()),
            Some('$') => self.variable()?,
            Some('(') => self.optional()?,
            Some(letter) if letter.is_ascii_alphabetic() => self.directive()?,
            Some(mark) if PUNCTUATION.contains(&mark.to_string().as_str()) && mark != ')' => {
                return Err(self.error(format!("unexpected `{mark}`; a literal goes in backticks")));
            }
            _ => return Err(self.error("expected a literal, a variable, a directive or a group")),
        };
        self.depth -= 1;
        let range = start..self.at;
        Ok(Node { kind, range, is_anchor: self.eat('^') })
    }

    fn quoted(&mut self, quote: char) -> Result<&'a str> {
        let Some((text, _)) = self.rest()[1..].split_once(quote) else {
            return Err(self.error("this quote is never closed"));
        };
        self.at += text.len() + 2;
        Ok(text)
    }

    fn literal(&mut self) -> Result<NodeKind> {
        let start = self.at;
        Ok(match self.quoted('`')? {
            "" => NodeKind::Whitespace(Whitespace::None),
            " " => NodeKind::Whitespace(Whitespace::Space),
            "\n" | "\\n" => NodeKind::Whitespace(Whitespace::Newline),
            text if is_identifier(text, b"$.") || PUNCTUATION.contains(&text) => {
                NodeKind::Literal(text.to_owned())
            }
            _ => {
                let marks = PUNCTUATION.join(" ");
                let message = format!("a literal is one keyword, or one of {marks}");
                return Err(self.source.error_at(&(start..self.at), message));
            }
        })
    }

    fn variable(&mut self) -> Result<NodeKind> {
        self.at += 1;
        match self.take_while(|letter| letter.is_alphanumeric() || letter == '_') {
            "" => Err(self.error("expected a name after `$`")),
            name => Ok(NodeKind::Variable(name.to_owned())),
        }
    }

    fn optional(&mut self) -> Result<NodeKind> {
        let then = self.branch()?;
        let otherwise = if self.eat(':') { self.branch()? } else { Vec::new() };
        self.expect('?', "after an optional group")?;
        Ok(NodeKind::Optional { then, otherwise })
    }

    fn branch(&mut self) -> Result<Vec<Node>> {
        self.expect('(', "to open the group")?;
        let nodes = self.sequence()?;
        self.expect(')', "to close the group")?;
        Ok(nodes)
    }

    fn directive(&mut self) -> Result<NodeKind> {
        let name =
            self.take_while(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter));
        // After a word that takes no arguments, a bracket opens an optional group.
        let takes_arguments = ["type", "functional-type", "qualified", "ref", "struct"];
        match name {
            "custom" => self.custom(),
            "oilist" => self.oilist(),
            _ if takes_arguments.contains(&name) || self.rest().starts_with("($") => {
                Ok(NodeKind::Directive(name.to_owned(), Some(self.arguments()?)))
            }
            _ => Ok(NodeKind::Directive(name.to_owned(), None)),
        }
    }

    fn custom(&mut self) -> Result<NodeKind> {
        self.expect('<', "after `custom`")?;
        self.peek();
        let start = self.at;
        let name =
            self.take_while(|letter| letter.is_ascii_alphanumeric() || "_:".contains(letter));
        let is_name = |segment: &str| {
            segment.starts_with(|first: char| first.is_ascii_alphabetic()) && !segment.contains(':')
        };
        if !name.split("::").all(is_name) {
            return Err(self.source.error_at(&(start..self.at), "expected the directive's name"));
        }
        self.expect('>', "after the directive's name")?;
        Ok(NodeKind::Custom(name.to_owned(), self.arguments()?))
    }

    fn oilist(&mut self) -> Result<NodeKind> {
        self.expect('(', "after `oilist`")?;
        let mut clauses = vec![self.sequence()?];
        while self.eat('|') {
            clauses.push(self.sequence()?);
        }
        self.expect(')', "to close the `oilist`")?;
        Ok(NodeKind::OiList(clauses))
    }

    fn arguments(&mut self) -> Result<Vec<Node>> {
        self.expect('(', "and the directive's arguments")?;
        let mut arguments = Vec::new();
        while !self.eat(')') {
            if !arguments.is_empty() {
                self.expect(',', "or `)` after an argument")?;
            }
            arguments.push(self.node()?);
        }
        Ok(arguments)
    }
}
