//! YAML documents as trees with spans. This is the only module that knows the YAML library.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

use ods_codegen::structured::model::Number;
use ods_codegen::structured::{Diagnostics, Span, Spanned};
use serde::de::{
    self, DeserializeSeed, EnumAccess, IgnoredAny, MapAccess, SeqAccess, VariantAccess,
};

use super::scan::Scanner;
use crate::sources::{Fragment, SourceFile};

/// Levels of lists and mappings. The library's own limit is just above.
const MAX_NESTING: usize = 126;

/// A value. A list or a mapping has the span of its key, or else of its first scalar.
pub(super) struct Node<'a> {
    pub(super) span: Span,
    pub(super) kind: Kind<'a>,
}

pub(super) enum Kind<'a> {
    /// The text, and what YAML takes it for.
    Scalar(Cow<'a, str>, Reading),
    List(Vec<Node<'a>>),
    Mapping(Vec<(Node<'a>, Node<'a>)>),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reading {
    Text,
    Null,
    Bool(bool),
    Number(Number),
}

impl Node<'_> {
    pub(super) fn is_null(&self) -> bool {
        matches!(self.kind, Kind::Scalar(_, Reading::Null))
    }

    pub(super) fn text(&self) -> Option<&str> {
        if let Kind::Scalar(text, _) = &self.kind { Some(text) } else { None }
    }

    pub(super) fn get(&self, key: &str) -> Option<&Self> {
        let Kind::Mapping(entries) = &self.kind else { return None };
        entries.iter().find(|(found, _)| found.text() == Some(key)).map(|(_, value)| value)
    }
}

/// The documents of one file, up to the first that is not well formed.
pub(super) struct Documents<'a, 'f> {
    stream: Option<serde_yaml::Deserializer<'a>>,
    builder: Builder<'a, 'f>,
}

impl<'a, 'f> Documents<'a, 'f> {
    pub(super) fn new(
        files: &'a [SourceFile],
        file: usize,
        fragments: &'f mut Vec<Fragment>,
    ) -> Self {
        let text = files[file].text.as_str();
        let (scanner, file_count) = (Scanner::new(text), files.len());
        let mut builder =
            Builder { text, file, file_count, fragments, scanner, depth: 0, refusal: None };
        builder.refusal = runaway_bracket(text).map(|at| builder.span(at..at + 1).with(too_deep()));
        Self { stream: Some(serde_yaml::Deserializer::from_str(text)), builder }
    }

    pub(super) fn next(&mut self, diagnostics: &mut Diagnostics) -> Option<Node<'a>> {
        // After an error the library's stream would repeat it for ever.
        let mut stream = self.stream.take()?;
        if self.builder.refusal.is_none() {
            match (&mut self.builder).deserialize(stream.next()?) {
                Ok(document) => {
                    self.stream = Some(stream);
                    return Some(document);
                }
                Err(error) if self.builder.refusal.is_none() => self.report(&error, diagnostics),
                Err(_) => {}
            }
        }
        let refusal = self.builder.refusal.take()?;
        diagnostics.error(refusal.span, refusal.value);
        None
    }

    fn report(&self, error: &serde_yaml::Error, diagnostics: &mut Diagnostics) {
        let text = self.builder.text;
        let at = text.floor_char_boundary(error.location().map_or(0, |location| location.index()));
        let message = error.to_string();
        let (cause, context) = message.split_once(" at line ").unwrap_or((&message, ""));
        let context =
            context.split_once(", ").map_or(String::new(), |(_, context)| format!(", {context}"));
        let span = self.builder.span(at..at + 1);
        diagnostics.error(span, format!("invalid YAML: {cause}{context}")).help =
            likely_cause(text, at).map(str::to_owned);
    }
}

/// What usually lies behind a syntax error at `at`.
fn likely_cause(text: &str, at: usize) -> Option<&'static str> {
    let (before, after) = text.split_at(at);
    let line_so_far = before.rsplit('\n').next().unwrap_or_default();
    Some(match after.chars().next() {
        _ if before.rsplit('\n').take(2).any(|line| line.contains('\u{a0}')) => {
            "this line or the one above has a no-break space (U+00A0), which YAML does not take for a space"
        }
        _ if after.starts_with("```") => "remove the Markdown fence",
        _ if text.starts_with("ods_def") || text.contains("\nods_def") => {
            "a file in the `.tc` language needs that extension"
        }
        Some('\t') => "YAML is indented with spaces, not tabs",
        Some('[' | ':') => {
            "check the indentation, and quote a text that has `: ` in it, or `[` inside braces"
        }
        _ if line_so_far.trim().is_empty() => "check the indentation",
        _ => return None,
    })
}

fn too_deep() -> String {
    format!("this exceeds the limit of {MAX_NESTING} levels of nesting in YAML")
}

fn starts_document(line: &str) -> bool {
    line.strip_prefix("---").is_some_and(|rest| rest.starts_with([' ', '\t', '\n']))
}

/// Finds brackets nested so deep that the library would take quadratic time to refuse them.
fn runaway_bracket(text: &str) -> Option<usize> {
    let mut depth = 0_usize;
    (0..text.len()).find(|&at| {
        match text.as_bytes()[at] {
            // Brackets that one op's prose leaves open, as in `[0, n)`, do not count against the next.
            b'\n' if starts_document(&text[at + 1..]) => depth = 0,
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            _ => return false,
        }
        depth > 16 * MAX_NESTING
    })
}

struct Builder<'a, 'f> {
    text: &'a str,
    file: usize,
    file_count: usize,
    fragments: &'f mut Vec<Fragment>,
    scanner: Scanner<'a>,
    depth: usize,
    /// Why well-formed YAML is not accepted.
    refusal: Option<Spanned<String>>,
}

impl<'a> Builder<'a, '_> {
    fn span(&self, range: Range<usize>) -> Span {
        Span::new(self.file, range)
    }

    fn here(&self) -> Span {
        self.span(self.scanner.position()..self.scanner.position() + 1)
    }

    fn refuse<T, E: de::Error>(&mut self, message: String) -> Result<T, E> {
        self.refusal = Some(self.here().with(message));
        Err(E::custom("refused"))
    }

    fn slice(&self, range: Range<usize>, reading: Reading) -> Node<'a> {
        let text = self.text.get(range.clone()).unwrap_or_default();
        Node { span: self.span(range), kind: Kind::Scalar(text.into(), reading) }
    }

    fn word<E>(&mut self, reading: Reading) -> Result<Node<'a>, E> {
        let range = self.scanner.pass_word();
        Ok(self.slice(range, reading))
    }

    fn nested<E: de::Error>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<Kind<'a>, E>,
    ) -> Result<Node<'a>, E> {
        if self.depth == MAX_NESTING {
            return self.refuse(too_deep());
        }
        let span = self.here();
        self.depth += 1;
        let kind = read(self)?;
        self.depth -= 1;
        Ok(Node { span, kind })
    }
}

impl<'a> DeserializeSeed<'a> for &mut Builder<'a, '_> {
    type Value = Node<'a>;

    fn deserialize<D: de::Deserializer<'a>>(self, deserializer: D) -> Result<Node<'a>, D::Error> {
        if self.scanner.skip_structure() == b'*' {
            return self.refuse("YAML aliases are not supported; write the value out, or quote a text that starts with `*`".to_owned());
        }
        deserializer.deserialize_any(self)
    }
}

impl<'a> de::Visitor<'a> for &mut Builder<'a, '_> {
    type Value = Node<'a>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a YAML value")
    }

    fn visit_borrowed_str<E>(self, value: &'a str) -> Result<Node<'a>, E> {
        let range = self.scanner.pass_slice(value);
        Ok(Node { span: self.span(range), kind: Kind::Scalar(value.into(), Reading::Text) })
    }

    fn visit_str<E>(self, value: &str) -> Result<Node<'a>, E> {
        let range = self.scanner.pass_folded(value);
        let span = Span::new(self.file_count + self.fragments.len(), 0..value.len());
        self.fragments.push(Fragment { file: self.file, range, value: value.to_owned() });
        Ok(Node { span, kind: Kind::Scalar(value.to_owned().into(), Reading::Text) })
    }

    fn visit_bool<E>(self, value: bool) -> Result<Node<'a>, E> {
        self.word(Reading::Bool(value))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Node<'a>, E> {
        self.word(Reading::Number(Number::Integer(value)))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Node<'a>, E> {
        self.word(
            value.try_into().map_or(Reading::Text, |value| Reading::Number(Number::Integer(value))),
        )
    }

    fn visit_i128<E>(self, _: i128) -> Result<Node<'a>, E> {
        self.word(Reading::Text)
    }

    fn visit_u128<E>(self, _: u128) -> Result<Node<'a>, E> {
        self.word(Reading::Text)
    }

    fn visit_f64<E>(self, value: f64) -> Result<Node<'a>, E> {
        self.word(Reading::Number(Number::Float(value)))
    }

    fn visit_unit<E>(self) -> Result<Node<'a>, E> {
        let at = self.scanner.position();
        if self.scanner.at_null() {
            self.word(Reading::Null)
        } else {
            Ok(self.slice(at..at, Reading::Null))
        }
    }

    fn visit_none<E: de::Error>(self) -> Result<Node<'a>, E> {
        self.visit_unit()
    }

    /// Tags mean nothing.
    fn visit_enum<A: EnumAccess<'a>>(self, tagged: A) -> Result<Node<'a>, A::Error> {
        tagged.variant::<IgnoredAny>()?.1.newtype_variant_seed(self)
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<Node<'a>, A::Error> {
        self.nested(|builder| {
            let mut items = Vec::new();
            while let Some(item) = list.next_element_seed(&mut *builder)? {
                items.push(item);
            }
            Ok(Kind::List(items))
        })
    }

    fn visit_map<A: MapAccess<'a>>(self, mut mapping: A) -> Result<Node<'a>, A::Error> {
        self.nested(|builder| {
            let mut entries = Vec::new();
            while let Some(key) = mapping.next_key_seed(&mut *builder)? {
                let mut value = mapping.next_value_seed(&mut *builder)?;
                if value.text().is_none_or(str::is_empty) {
                    value.span = key.span;
                }
                entries.push((key, value));
            }
            Ok(Kind::Mapping(entries))
        })
    }
}
