//! `#[example(...)]`, and the values in it and in defaults.

use ods_codegen::structured::Spanned;
use ods_codegen::structured::decl::{ExampleDecl, Literal, Name};
use ods_codegen::structured::model::Number;
use ods_codegen::tokens::ungrouped;
use proc_macro2::Ident;
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::spanned::Spanned as _;
use syn::{Attribute, Expr, Token};

use super::Reader;
use crate::options::Options;

/// `name = value`
struct Entry(Ident, Expr);

impl Parse for Entry {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let name = Ident::parse_any(input)?;
        input.parse::<Token![=]>()?;
        Ok(Self(name, input.parse()?))
    }
}

impl Reader<'_> {
    /// Takes the examples out of `attrs`.
    pub(super) fn examples(&mut self, attrs: &mut Vec<Attribute>) -> Vec<Spanned<ExampleDecl>> {
        let examples = attrs.extract_if(.., |attr| attr.path().is_ident("example"));
        examples.map(|attr| self.example(attr)).collect()
    }

    fn example(&mut self, attr: Attribute) -> Spanned<ExampleDecl> {
        let span = self.transcript.word(String::new(), attr.path().span()).span;
        let mut options = Options::from_attrs("example", &mut vec![attr]);
        let types = options.list("types").into_iter().map(|Entry(name, ty)| {
            (
                self.transcript.name(&name),
                self.transcript.word(ty.to_token_stream().to_string(), ty.span()),
            )
        });
        let types = types.collect();
        let (given, expect) =
            (self.entries(options.list("given")), self.entries(options.list("expect")));
        options.finish(self.errors);
        span.with(ExampleDecl { types, given, expect })
    }

    fn entries(&mut self, entries: Vec<Entry>) -> Vec<(Name, Spanned<Literal>)> {
        entries
            .iter()
            .map(|Entry(name, value)| (self.transcript.name(name), self.literal(value)))
            .collect()
    }

    /// What is neither a list nor a number is a word, which the checks will judge.
    pub(super) fn literal(&mut self, expr: &Expr) -> Spanned<Literal> {
        if let Expr::Array(array) = ungrouped(expr) {
            let span = self.transcript.word(String::new(), array.bracket_token.span.join()).span;
            return span
                .with(Literal::List(array.elems.iter().map(|item| self.literal(item)).collect()));
        }
        let Name { value, span } =
            self.transcript.word(expr.to_token_stream().to_string().replace(' ', ""), expr.span());
        span.with(
            Number::from_decimal(&value.replace('_', ""))
                .map_or(Literal::Word(value), Literal::Number),
        )
    }
}
