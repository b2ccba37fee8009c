//! Fills serde types from a tree. Unlike serde's own readers, it goes on after an unknown key
//! and, with a blank in its place, after a value of the wrong shape.

use std::{fmt, slice};

use ods_codegen::structured::model::Number;
use ods_codegen::structured::{Diagnostics, Span};
use ods_codegen::suggest;
use serde::de::{self, DeserializeOwned, DeserializeSeed, IntoDeserializer, Visitor};

use super::tree::{Kind, Node, Reading};

/// The name of the newtype that is read as a packed span and then a value.
pub(super) const WITH_SPAN: &str = "$WithSpan";

pub(super) fn unpack(packed: u128) -> Span {
    Span { source: (packed >> 64) as u32, start: (packed >> 32) as u32, end: packed as u32 }
}

fn pack(span: Span) -> u128 {
    u128::from(span.source) << 64 | u128::from(span.start) << 32 | u128::from(span.end)
}

/// Reads `node` as a `T`. `unknown_help` is added to each report of an unknown key or word.
pub(super) fn read<T: DeserializeOwned>(
    node: &Node,
    unknown_help: Option<&'static str>,
    diagnostics: &mut Diagnostics,
) -> Option<T> {
    let sink = &mut Sink { diagnostics, unknown_help, has_blanks: false };
    T::deserialize(Reader { node, sink }).ok().filter(|_| !sink.has_blanks)
}

struct Sink<'a> {
    diagnostics: &'a mut Diagnostics,
    unknown_help: Option<&'static str>,
    /// Whether some value could not be read, so that the result is of no use.
    has_blanks: bool,
}

impl Sink<'_> {
    /// Reports an unknown word, and returns the one that was probably meant.
    fn unknown(
        &mut self,
        what: &str,
        word: &str,
        span: Span,
        known: &[&'static str],
    ) -> Option<&'static str> {
        let error =
            self.diagnostics.unknown(what, &span.with(word.to_owned()), known.iter().copied());
        if let Some((help, more)) = error.help.as_mut().zip(self.unknown_help) {
            *help += &format!("\n{more}");
        }
        let mut completions = known.iter().filter(|known| known.starts_with(word));
        let completion = completions.next().filter(|_| completions.next().is_none());
        suggest::closest(word, known.iter().copied()).or(completion.copied())
    }
}

#[derive(Debug)]
enum Stop {
    /// The cause is among the diagnostics.
    Reported,
    /// Serde gives this cause, but knows no place for it.
    Unplaced(String),
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl std::error::Error for Stop {}

impl de::Error for Stop {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self::Unplaced(message.to_string())
    }

    fn missing_field(key: &'static str) -> Self {
        Self::Unplaced(format!("key `{key}` is missing"))
    }
}

struct Reader<'a, 's> {
    node: &'a Node<'a>,
    sink: &'a mut Sink<'s>,
}

impl<'a> Reader<'a, '_> {
    /// Reports the node, and returns a blank to go on with.
    fn expected<T: Default>(&mut self, what: &str) -> T {
        let found = match &self.node.kind {
            Kind::Scalar(_, Reading::Null) => "nothing".to_owned(),
            Kind::Scalar(text, _) => format!("`{}`", &text[..text.floor_char_boundary(40)]),
            Kind::List(_) => "a list".to_owned(),
            Kind::Mapping(_) => "a mapping".to_owned(),
        };
        self.sink.diagnostics.error(self.node.span, format!("expected {what}, found {found}"));
        self.sink.has_blanks = true;
        T::default()
    }

    fn text(&mut self) -> Option<&'a str> {
        self.node.text().or_else(|| self.expected("a text"))
    }

    fn mapping<'de, V: Visitor<'de>>(
        mut self,
        fields: Option<&'static [&'static str]>,
        visitor: V,
    ) -> Result<V::Value, Stop> {
        let entries = match &self.node.kind {
            Kind::Mapping(entries) => entries.as_slice(),
            Kind::Scalar(_, Reading::Null) => &[],
            _ => self.expected("a mapping of keys to values"),
        };
        let is_mapping = matches!(self.node.kind, Kind::Mapping(_)) || self.node.is_null();
        let (whole, sink) = (self.node, self.sink);
        let access = Entries {
            whole,
            entries: entries.iter(),
            fields,
            seen: 0,
            coming: 0,
            value: whole,
            sink: &mut *sink,
        };
        visitor.visit_map(access).map_err(|stop| {
            if is_mapping && let Stop::Unplaced(message) = stop {
                sink.diagnostics.error(whole.span, message);
            }
            Stop::Reported
        })
    }
}

impl<'de> de::Deserializer<'de> for Reader<'_, '_> {
    type Error = Stop;

    fn deserialize_any<V: Visitor<'de>>(mut self, visitor: V) -> Result<V::Value, Stop> {
        match &self.node.kind {
            Kind::Scalar(_, Reading::Number(Number::Integer(value))) => visitor.visit_i64(*value),
            Kind::Scalar(_, Reading::Number(Number::Float(value))) => visitor.visit_f64(*value),
            Kind::Scalar(_, Reading::Bool(value)) => visitor.visit_str(&value.to_string()),
            Kind::Scalar(text, _) => visitor.visit_str(text),
            Kind::List(_) => self.deserialize_seq(visitor),
            Kind::Mapping(_) => visitor.visit_i64(self.expected("a number, a name or a list")),
        }
    }

    fn deserialize_string<V: Visitor<'de>>(mut self, visitor: V) -> Result<V::Value, Stop> {
        visitor.visit_str(self.text().unwrap_or_default())
    }

    fn deserialize_bool<V: Visitor<'de>>(mut self, visitor: V) -> Result<V::Value, Stop> {
        match self.node.kind {
            Kind::Scalar(_, Reading::Bool(value)) => visitor.visit_bool(value),
            _ => visitor.visit_bool(self.expected("`true` or `false`")),
        }
    }

    fn deserialize_i64<V: Visitor<'de>>(mut self, visitor: V) -> Result<V::Value, Stop> {
        match (&self.node.kind, self.node.text().map(str::parse)) {
            (&Kind::Scalar(_, Reading::Number(Number::Integer(value))), _)
            | (_, Some(Ok(value))) => visitor.visit_i64(value),
            _ => visitor.visit_i64(self.expected("a 64-bit integer")),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        if self.node.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Stop> {
        if name != WITH_SPAN {
            return visitor.visit_newtype_struct(self);
        }
        let items = slice::from_ref(self.node).iter();
        visitor.visit_seq(Items { span: Some(self.node.span), items, sink: self.sink })
    }

    fn deserialize_seq<V: Visitor<'de>>(mut self, visitor: V) -> Result<V::Value, Stop> {
        let items = match &self.node.kind {
            Kind::List(items) => items.as_slice(),
            Kind::Scalar(_, Reading::Null) => &[],
            _ => self.expected("a list, as in `[a, b]`"),
        };
        visitor.visit_seq(Items { span: None, items: items.iter(), sink: self.sink })
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        self.mapping(None, visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Stop> {
        self.mapping(Some(fields), visitor)
    }

    /// The enum's name says what kind of word it is.
    fn deserialize_enum<V: Visitor<'de>>(
        mut self,
        what: &'static str,
        words: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Stop> {
        let word = self.text().and_then(|word| {
            if words.contains(&word) {
                return Some(word);
            }
            let what = ods_codegen::naming::snake_case(what).replace('_', " ");
            self.sink.unknown(&what, word, self.node.span, words)
        });
        self.sink.has_blanks |= word.is_none();
        visitor.visit_enum(word.unwrap_or(words[0]).into_deserializer())
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 u8 u16 u32 u64 f32 f64 char str bytes byte_buf unit unit_struct tuple
        tuple_struct identifier ignored_any
    }
}

/// The items of a list, after a packed span if there is one.
struct Items<'a, 's> {
    span: Option<Span>,
    items: slice::Iter<'a, Node<'a>>,
    sink: &'a mut Sink<'s>,
}

impl<'de> de::SeqAccess<'de> for Items<'_, '_> {
    type Error = Stop;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, Stop> {
        if let Some(span) = self.span.take() {
            return seed.deserialize(pack(span).into_deserializer()).map(Some);
        }
        self.items.next().map(|node| seed.deserialize(Reader { node, sink: self.sink })).transpose()
    }
}

struct Entries<'a, 's> {
    whole: &'a Node<'a>,
    entries: slice::Iter<'a, (Node<'a>, Node<'a>)>,
    /// The keys of a struct. A map takes any.
    fields: Option<&'static [&'static str]>,
    /// A bit for each field that has been given.
    seen: u64,
    /// A bit for each field that is known to be given further on.
    coming: u64,
    value: &'a Node<'a>,
    sink: &'a mut Sink<'s>,
}

impl Entries<'_, '_> {
    /// The field that `key` fills, if any. A near miss fills its field, to spare further errors.
    fn field(&mut self, key: &Node, fields: &[&'static str]) -> Option<&'static str> {
        let Some(text) = key.text() else {
            return Reader { node: key, sink: self.sink }.expected("a key");
        };
        let is_known = fields.contains(&text);
        let meant =
            if is_known { text } else { self.sink.unknown("key", text, key.span, fields)? };
        let index = fields.iter().position(|field| *field == meant)?;
        let is_repeated = self.seen & 1 << index != 0;
        if is_repeated && is_known {
            let error =
                self.sink.diagnostics.error(key.span, format!("key `{text}` is given twice"));
            if matches!(meant, "name" | "metadata") {
                error.help("if another op starts here, put a line with `---` before it");
            }
        }
        if is_repeated {
            return None;
        }
        if !is_known && (self.coming & 1 << index != 0 || self.whole.get(meant).is_some()) {
            self.coming |= 1 << index;
            return None;
        }
        self.seen |= 1 << index;
        Some(fields[index])
    }
}

impl<'de> de::MapAccess<'de> for Entries<'_, '_> {
    type Error = Stop;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, Stop> {
        while let Some((key, value)) = self.entries.next() {
            self.value = value;
            let Some(fields) = self.fields else {
                return seed.deserialize(Reader { node: key, sink: self.sink }).map(Some);
            };
            if let Some(field) = self.field(key, fields) {
                return seed.deserialize(field.into_deserializer()).map(Some);
            }
        }
        Ok(None)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Stop> {
        seed.deserialize(Reader { node: self.value, sink: self.sink })
    }
}
