//! Follows the YAML parser through the text, because its values come without positions.

use std::ops::Range;

use crate::sources::visible;

/// The end of the last scalar that the parser has delivered.
pub(super) struct Scanner<'a> {
    text: &'a str,
    position: usize,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, position: 0 }
    }

    pub(super) fn position(&self) -> usize {
        self.position
    }

    fn byte(&self, position: usize) -> u8 {
        self.text.as_bytes().get(position).copied().unwrap_or(b'\n')
    }

    fn find(&self, start: usize, stops: impl Fn(u8) -> bool) -> usize {
        let rest = &self.text.as_bytes()[start..];
        start + rest.iter().position(|&byte| stops(byte)).unwrap_or(rest.len())
    }

    /// Passes punctuation, comments, tags and anchors, up to the next scalar or alias.
    pub(super) fn skip_structure(&mut self) -> u8 {
        while self.position < self.text.len() {
            let at = self.position;
            self.position = match self.byte(at) {
                b' ' | b'\n' | b'\t' | b',' | b':' | b'[' | b']' | b'{' | b'}' => at + 1,
                b'-' | b'?' if self.byte(at + 1).is_ascii_whitespace() => at + 1,
                b'-' | b'.' if self.is_document_marker(at) => at + 3,
                b'#' | b'%' => self.find(at, |byte| byte == b'\n'),
                b'!' | b'&' => self.find(at, |byte| byte.is_ascii_whitespace()),
                other => return other,
            };
        }
        b'\n'
    }

    fn is_document_marker(&self, at: usize) -> bool {
        matches!(self.text.get(at..at + 3), Some("---" | "..."))
            && self.byte(at + 3).is_ascii_whitespace()
    }

    /// Passes a scalar that the parser has lent out of the text.
    pub(super) fn pass_slice(&mut self, slice: &str) -> Range<usize> {
        let start =
            slice.as_ptr().addr().saturating_sub(self.text.as_ptr().addr()).min(self.text.len());
        let end = (start + slice.len()).min(self.text.len());
        let is_quoted = start > 0
            && matches!(self.byte(start - 1), b'"' | b'\'')
            && self.byte(end) == self.byte(start - 1);
        self.position = end + usize::from(is_quoted);
        start..end
    }

    /// Passes a number, a boolean or a written null.
    pub(super) fn pass_word(&mut self) -> Range<usize> {
        let start = self.position;
        self.position =
            self.find(start, |byte| byte.is_ascii_whitespace() || b",:]}".contains(&byte));
        start..self.position
    }

    /// Whether a null is written next. Otherwise a null is a value that was left out.
    pub(super) fn at_null(&self) -> bool {
        let end =
            self.find(self.position, |byte| byte.is_ascii_whitespace() || b",]}".contains(&byte));
        matches!(self.text.get(self.position..end), Some("~" | "null" | "Null" | "NULL"))
    }

    /// Passes a scalar that is folded or has escapes, and returns where its content is.
    pub(super) fn pass_folded(&mut self, value: &str) -> Range<usize> {
        let first = self.byte(self.position);
        if matches!(first, b'"' | b'\'') {
            let start = self.position + 1;
            let escape = if first == b'"' { b'\\' } else { b'\'' };
            let mut end = start;
            while end < self.text.len() {
                match self.byte(end) {
                    byte if byte == escape && (first == b'"' || self.byte(end + 1) == escape) => {
                        end += 2
                    }
                    byte if byte == first => break,
                    _ => end += 1,
                }
            }
            self.position = (end + 1).min(self.text.len());
            return start..end.min(self.text.len());
        }
        let is_block = matches!(first, b'|' | b'>');
        let start =
            if is_block { self.find(self.position, |byte| byte == b'\n') } else { self.position };
        let count = visible(value.as_bytes()).count();
        let last = visible(&self.text.as_bytes()[start..]).take(count).last();
        self.position = start + last.map_or(0, |last| last + 1);
        start..self.position
    }
}
