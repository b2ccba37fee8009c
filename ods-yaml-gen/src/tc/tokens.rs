//! The tokens of a `.tc` file.

use std::ops::Range;

use ods_codegen::structured::decl::{Formula, Name};
use ods_codegen::structured::{Diagnostics, Span, Spanned, syntax};

const RESERVED: [&str; 7] =
    ["ods_def", "def", "implements_interface", "attr", "floordiv", "ceildiv", "mod"];
const DOC_QUOTES: &str = "\"\"\"";

/// Methods return `None` once they have reported an error.
pub(super) struct Tokens<'a> {
    file: usize,
    text: &'a str,
    /// The next token, which is empty at the end.
    next: Range<usize>,
    previous_end: usize,
    pub(super) diagnostics: &'a mut Diagnostics,
}

fn token_length(rest: &str) -> usize {
    let run = |belongs: fn(&u8) -> bool| rest.bytes().take_while(belongs).count();
    match rest.chars().next() {
        None => 0,
        Some('0'..='9') => run(u8::is_ascii_digit),
        Some('a'..='z' | 'A'..='Z' | '_') => {
            run(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(byte))
        }
        Some('-') if rest.starts_with("->") => 2,
        Some(first) => {
            let inside = rest.strip_prefix(DOC_QUOTES).and_then(|doc| doc.find(DOC_QUOTES));
            inside.map_or(first.len_utf8(), |length| length + 2 * DOC_QUOTES.len())
        }
    }
}

impl<'a> Tokens<'a> {
    pub(super) fn new(file: usize, text: &'a str, diagnostics: &'a mut Diagnostics) -> Self {
        let mut tokens = Self { file, text, next: 0..0, previous_end: 0, diagnostics };
        tokens.bump();
        tokens
    }

    pub(super) fn peek(&self) -> &'a str {
        &self.text[self.next.clone()]
    }

    pub(super) fn span(&self) -> Span {
        Span::new(self.file, self.next.clone())
    }

    /// From `start` to the end of the last token that was taken.
    pub(super) fn since(&self, start: Span) -> Span {
        Span::new(self.file, start.start as usize..self.previous_end.max(start.start as usize))
    }

    pub(super) fn bump(&mut self) -> Spanned<&'a str> {
        let token = self.span().with(self.peek());
        self.previous_end = self.next.end;
        let mut rest = self.text[self.next.end..].trim_start();
        while rest.starts_with("//") {
            rest = rest.split_once('\n').map_or("", |(_, after)| after.trim_start());
        }
        let start = self.text.len() - rest.len();
        self.next = start..start + token_length(rest);
        token
    }

    pub(super) fn eat(&mut self, token: &str) -> bool {
        let found = self.peek() == token;
        if found {
            self.bump();
        }
        found
    }

    pub(super) fn skip_to(&mut self, token: &str) {
        while !self.peek().is_empty() && self.peek() != token {
            self.bump();
        }
    }

    fn expected<T>(&mut self, what: &str) -> Option<T> {
        let found = match self.peek() {
            "" => "the end of the file".to_owned(),
            "\"" => "a doc string that is not between `\"\"\"` and `\"\"\"`".to_owned(),
            token if token.starts_with(DOC_QUOTES) => "a doc string".to_owned(),
            token => format!("`{token}`"),
        };
        self.diagnostics.error(self.span(), format!("expected {what}, found {found}"));
        None
    }

    pub(super) fn expect(&mut self, token: &str) -> Option<()> {
        if self.eat(token) { Some(()) } else { self.expected(&format!("`{token}`")) }
    }

    fn at_name(&self) -> bool {
        let token = self.peek();
        token.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
            && !RESERVED.contains(&token)
    }

    /// A name. A hyphen, which only this language allows in one, becomes `__`.
    pub(super) fn name(&mut self, what: &str) -> Option<Name> {
        if !self.at_name() {
            return self.expected(what);
        }
        let token = self.bump();
        Some(token.span.with(token.value.replace('-', "__")))
    }

    pub(super) fn integer(&mut self) -> Option<usize> {
        let Ok(value) = self.peek().parse() else { return self.expected("an integer") };
        self.bump();
        Some(value)
    }

    pub(super) fn doc(&mut self) -> Option<&'a str> {
        let doc = self.peek().strip_prefix(DOC_QUOTES)?.strip_suffix(DOC_QUOTES)?;
        self.bump();
        Some(doc)
    }

    /// One or more items with commas between them.
    pub(super) fn separated<T>(
        &mut self,
        mut item: impl FnMut(&mut Self) -> Option<T>,
    ) -> Option<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat(",") {
            items.push(item(self)?);
        }
        Some(items)
    }

    /// Any number of items between brackets.
    pub(super) fn list<T>(
        &mut self,
        [open, close]: [&str; 2],
        item: impl FnMut(&mut Self) -> Option<T>,
    ) -> Option<Vec<T>> {
        self.expect(open)?;
        let items = if self.peek() == close { Vec::new() } else { self.separated(item)? };
        self.expect(close).map(|()| items)
    }

    /// An affine expression. `rename` reads what follows a name, and gives the name to use for both.
    pub(super) fn formula(
        &mut self,
        mut rename: impl FnMut(&mut Self, Name) -> Option<String>,
    ) -> Option<Formula> {
        let (start, mut text, mut depth) = (self.span(), String::new(), 0_usize);
        loop {
            match self.peek() {
                "," | ";" | "=" | "{" | "}" | "" => break,
                ")" if depth == 0 => break,
                ")" => depth -= 1,
                "(" => depth += 1,
                _ => {}
            }
            // Keep tokens at their offsets where possible, so that an error points at the right one.
            let gap = (self.next.start - start.start as usize).saturating_sub(text.len());
            text.extend(std::iter::repeat_n(
                ' ',
                gap.max(usize::from(self.next.start > self.previous_end && !text.is_empty())),
            ));
            if self.at_name() {
                let name = self.name("a name")?;
                text += &rename(self, name)?;
            } else {
                text += self.bump().value;
            }
        }
        Some(syntax::formula(self.since(start).with(&text), self.diagnostics))
    }
}
