//! The types that the fields of both forms are made of.

use std::fmt;
use std::marker::PhantomData;

use ods_codegen::structured::Spanned;
use ods_codegen::structured::decl::{Literal, Name};
use ods_codegen::structured::model::Number;
use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::de::{WITH_SPAN, unpack};

/// A value with its place.
#[derive(Default)]
pub(super) struct At<T>(pub(super) Spanned<T>);

/// A scalar with its place.
pub(super) type Text = At<String>;

pub(super) fn names(texts: Vec<Text>) -> Vec<Name> {
    texts.into_iter().map(|text| text.0).collect()
}

/// A mapping with keys of the author's choice, in order and with any repeats.
pub(super) struct Named<T>(pub(super) Vec<(Name, T)>);

impl<T> Default for Named<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Named<At<T>> {
    pub(super) fn map<U>(self, convert: impl Fn(T) -> U) -> Vec<(Name, Spanned<U>)> {
        self.0.into_iter().map(|(name, At(at))| (name, at.span.with(convert(at.value)))).collect()
    }
}

/// A number, a name, or a list of these.
pub(super) struct Nested(pub(super) Literal);

/// Visits whatever `T` is written as.
struct Of<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for At<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_newtype_struct(WITH_SPAN, Of::<Self>(PhantomData))
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for Of<At<T>> {
    type Value = At<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a span and a value")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut pair: A) -> Result<At<T>, A::Error> {
        let both = pair.next_element()?.map(unpack).zip(pair.next_element()?);
        both.map(|(span, value)| At(span.with(value)))
            .ok_or_else(|| Error::invalid_length(0, &self))
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Named<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Of::<Self>(PhantomData))
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for Of<Named<T>> {
    type Value = Named<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a mapping")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut mapping: A) -> Result<Named<T>, A::Error> {
        let mut entries = Vec::new();
        while let Some((At(name), value)) = mapping.next_entry()? {
            entries.push((name, value));
        }
        Ok(Named(entries))
    }
}

impl<'de> Deserialize<'de> for Nested {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Of::<Self>(PhantomData)).map(Self)
    }
}

impl<'de> Visitor<'de> for Of<Nested> {
    type Value = Literal;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a number, a name or a list")
    }

    fn visit_i64<E>(self, value: i64) -> Result<Literal, E> {
        Ok(Literal::Number(Number::Integer(value)))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Literal, E> {
        Ok(Literal::Number(Number::Float(value)))
    }

    fn visit_str<E>(self, word: &str) -> Result<Literal, E> {
        let quoted_integer = word.parse().map(|value| Literal::Number(Number::Integer(value)));
        Ok(quoted_integer.unwrap_or_else(|_| Literal::Word(word.to_owned())))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Literal, A::Error> {
        let mut items = Vec::new();
        while let Some(At::<Nested>(item)) = list.next_element()? {
            items.push(item.span.with(item.value.0));
        }
        Ok(Literal::List(items))
    }
}

#[cfg(feature = "command")]
mod schema {
    use std::borrow::Cow;

    use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

    use super::{At, Named, Nested};

    macro_rules! inline_schema {
        ($name:ident $(<$item:ident>)?, |$generator:pat_param| $schema:expr) => {
            impl$(<$item: JsonSchema>)? JsonSchema for $name$(<$item>)? {
                fn schema_name() -> Cow<'static, str> {
                    std::any::type_name::<Self>().into()
                }

                fn inline_schema() -> bool {
                    true
                }

                fn json_schema($generator: &mut SchemaGenerator) -> Schema {
                    $schema
                }
            }
        };
    }

    inline_schema!(At<T>, |generator| generator.subschema_for::<T>());
    inline_schema!(Named<T>, |generator| {
        json_schema!({ "type": "object", "additionalProperties": generator.subschema_for::<T>() })
    });
    inline_schema!(Nested, |_| json_schema!({ "type": ["number", "boolean", "string", "array"] }));
}
