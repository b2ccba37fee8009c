//! A place in a text, and the tokens that follow it.

use ods_affine::AffineExpr;

use crate::structured::decl::{Formula, Name};
use crate::structured::{Diagnostic, Diagnostics, Span, Spanned};

/// Methods return `None` once they have reported an error.
pub(super) struct Cursor<'a> {
    text: Spanned<&'a str>,
    /// The end of the last token that was taken.
    end: usize,
    /// The start of the next token.
    next: usize,
    pub(super) diagnostics: &'a mut Diagnostics,
}

/// How to say here what other languages say with the operator `found`.
fn foreign_operator(before: &str, found: char) -> Option<&'static str> {
    Some(match found {
        '*' | '^' if found == '^' || before.ends_with('*') => "a power is `powf(x, y)`",
        '&' | '|' => "between conditions in parentheses, `*` means and, and `+` means or",
        '[' if before.ends_with(']') => "subscripts share their brackets: `A[i, j]`",
        '?' => "a choice is `select(condition, a, b)`",
        _ => return None,
    })
}

impl<'a> Cursor<'a> {
    pub(super) fn new(text: Spanned<&'a str>, diagnostics: &'a mut Diagnostics) -> Self {
        let mut cursor = Self { text, end: 0, next: 0, diagnostics };
        cursor.advance(0);
        cursor
    }

    /// Takes `length` bytes, then any spaces and comments.
    pub(super) fn advance(&mut self, length: usize) {
        self.end = self.next + length;
        let mut rest = self.text.value[self.end..].trim_start();
        while rest.starts_with('#') || rest.starts_with("//") {
            rest = rest.split_once('\n').map_or("", |(_, after)| after.trim_start());
        }
        self.next = self.text.value.len() - rest.len();
    }

    pub(super) fn rest(&self) -> &'a str {
        &self.text.value[self.next..]
    }

    pub(super) fn offset(&self) -> usize {
        self.next
    }

    /// From `start` to the end of the last token.
    pub(super) fn since(&self, start: usize) -> Span {
        self.text.span.slice(start.min(self.end)..self.end)
    }

    /// Whether a line break comes before the next token.
    pub(super) fn at_line_start(&self) -> bool {
        self.text.value[self.end..self.next].contains('\n')
    }

    pub(super) fn eat(&mut self, token: &str) -> bool {
        let found = self.rest().starts_with(token);
        if found {
            self.advance(token.len());
        }
        found
    }

    pub(super) fn expect(&mut self, token: &str) -> Option<()> {
        if self.eat(token) {
            return Some(());
        }
        self.expected(&format!("`{token}`"));
        None
    }

    /// The letters, digits and underscores that come next.
    pub(super) fn word(&self) -> &'a str {
        let rest = self.rest();
        let length = rest.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || *byte == b'_');
        &rest[..length.count()]
    }

    pub(super) fn name(&mut self, what: &str) -> Option<Name> {
        let (start, word) = (self.next, self.word());
        if !word.starts_with(|first: char| !first.is_ascii_digit()) {
            self.expected(what);
            return None;
        }
        self.advance(word.len());
        Some(self.since(start).with(word.to_owned()))
    }

    pub(super) fn expected(&mut self, what: &str) -> &mut Diagnostic {
        let Some(first) = self.rest().chars().next() else {
            let span = self.text.span.slice(self.end..self.end);
            return self.diagnostics.error(span, format!("expected {what}, but the text ends"));
        };
        let found = &self.rest()[..self.word().len().max(first.len_utf8())];
        let span = self.text.span.slice(self.next..self.next + found.len());
        let help = foreign_operator(&self.text.value[..self.next], first);
        let error = self.diagnostics.error(span, format!("expected {what}, found `{found}`"));
        error.help = help.map(str::to_owned);
        error
    }

    /// Whether the text is used up, as it should be.
    pub(super) fn finish(&mut self) -> bool {
        let finished = self.rest().is_empty();
        if !finished {
            self.expected("nothing more");
        }
        finished
    }

    /// Finds the end of an affine expression. The checks read it again, once names have meanings.
    pub(super) fn formula(&mut self) -> Option<Formula> {
        let (start, rest) = (self.next, self.rest());
        match AffineExpr::parse_prefix(rest, &mut |_, _| Ok(AffineExpr::Symbol(0))) {
            Ok((_, length)) => {
                self.advance(length);
                Some(Formula::Text(self.since(start).with(rest[..length].to_owned())))
            }
            Err(error) => {
                let offset = start + error.offset;
                self.diagnostics.error(self.text.span.slice(offset..offset + 1), error.message);
                None
            }
        }
    }

    /// Affine expressions with commas between them, up to and with `]`.
    pub(super) fn formulas(&mut self) -> Option<Vec<Formula>> {
        let mut formulas = Vec::new();
        while !self.eat("]") {
            formulas.push(self.formula()?);
            if !self.eat(",") && !self.rest().starts_with(']') {
                let is_division = self.rest().starts_with(['/', '%']);
                let error = self.expected("`,` or `]`");
                if is_division {
                    error.help("subscripts divide with `floordiv`, `ceildiv` and `mod`");
                }
                return None;
            }
        }
        Some(formulas)
    }
}
