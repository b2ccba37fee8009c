//! Tokens written out as text for the shared parser, and the way back from a span to its tokens.

use std::ops::Range;

use ods_codegen::errors::Errors;
use ods_codegen::structured::decl::Name;
use ods_codegen::structured::{self, Diagnostics, Severity, Spanned};
use proc_macro2::{Delimiter, Ident, Spacing, Span, TokenStream, TokenTree};
use quote::quote;
use syn::ext::IdentExt;

/// What tokens mean, which decides how `/` and `%` are written.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Language {
    Body,
    Affine,
}

/// A span's `source` counts the texts here. For each, where its tokens are.
#[derive(Default)]
pub(super) struct Transcript {
    texts: Vec<Vec<(Range<usize>, Span)>>,
}

pub(super) fn unraw(ident: &Ident) -> String {
    ident.unraw().to_string()
}

impl Transcript {
    /// A text that stands for one token.
    pub(super) fn word(&mut self, text: String, span: Span) -> Name {
        self.texts.push(vec![(0..text.len(), span)]);
        structured::Span::new(self.texts.len() - 1, 0..text.len()).with(text)
    }

    pub(super) fn name(&mut self, ident: &Ident) -> Name {
        self.word(unraw(ident), ident.span())
    }

    /// `tokens` as text. `whole` is blamed if there are none.
    pub(super) fn text(
        &mut self,
        tokens: TokenStream,
        language: Language,
        whole: Span,
    ) -> Spanned<String> {
        let mut writer = Writer::default();
        writer.stream(tokens, language);
        if writer.places.is_empty() {
            writer.places.push((0..0, whole));
        }
        self.texts.push(writer.places);
        structured::Span::new(self.texts.len() - 1, 0..writer.text.len()).with(writer.text)
    }

    /// Two tokens with the spans of the first and the last that `span` covers.
    fn ends(&self, span: structured::Span) -> [Ident; 2] {
        let places = &self.texts[span.source as usize];
        let first = places
            .partition_point(|(range, _)| range.end <= span.start as usize)
            .min(places.len() - 1);
        let past =
            places.partition_point(|(range, _)| range.start < span.end as usize).max(first + 1);
        [first, past - 1].map(|index| Ident::new("Warning", places[index].1))
    }

    /// Records the errors, and returns items that make rustc show the warnings.
    pub(super) fn report(&self, diagnostics: Diagnostics, errors: &mut Errors) -> TokenStream {
        let mut warnings = TokenStream::new();
        for diagnostic in diagnostics.into_vec() {
            let [first, last] = self.ends(diagnostic.span);
            let message = match diagnostic.help {
                Some(help) => format!("{}; {help}", diagnostic.message),
                None => diagnostic.message,
            };
            let declared = Ident::new("Warning", Span::call_site());
            match diagnostic.severity {
                Severity::Error => errors.at(quote!(#first #last), message),
                // A macro cannot warn, but it can use something that is deprecated.
                Severity::Warning => warnings.extend(quote! {
                    const _: () = {
                        #[deprecated(note = #message)]
                        struct #declared;
                        let _ = #first;
                    };
                }),
            }
        }
        warnings
    }
}

#[derive(Default)]
struct Writer {
    text: String,
    places: Vec<(Range<usize>, Span)>,
}

impl Writer {
    fn token(&mut self, text: &str, span: Span, after: &str) {
        self.places.push((self.text.len()..self.text.len() + text.len(), span));
        self.text.extend([text, after]);
    }

    fn stream(&mut self, tokens: TokenStream, language: Language) {
        let mut tokens = tokens.into_iter().peekable();
        while let Some(token) = tokens.next() {
            match token {
                // `affine!(i ceildiv 2)` only gets MLIR's words past rustc's parser.
                TokenTree::Ident(ident)
                    if ident == "affine"
                        && tokens.next_if(|next| next.to_string() == "!").is_some() => {}
                TokenTree::Ident(ident) => self.token(&unraw(&ident), ident.span(), " "),
                TokenTree::Literal(literal) => {
                    self.token(&literal.to_string(), literal.span(), " ")
                }
                TokenTree::Punct(punct) => match (punct.as_char(), language) {
                    ('/', Language::Affine) => self.token("floordiv", punct.span(), " "),
                    ('%', Language::Affine) => self.token("mod", punct.span(), " "),
                    // An attribute, such as a doc comment, says nothing about the op.
                    ('#', _) => drop(tokens.find(|next| matches!(next, TokenTree::Group(_)))),
                    (symbol, _) => {
                        let after = if punct.spacing() == Spacing::Joint { "" } else { " " };
                        self.token(symbol.encode_utf8(&mut [0; 4]), punct.span(), after);
                    }
                },
                TokenTree::Group(group) => {
                    let (open, close, language) = match group.delimiter() {
                        Delimiter::Bracket => ("[", "]", Language::Affine),
                        Delimiter::Brace if language == Language::Body => ("{", "}", language),
                        Delimiter::None if group.stream().into_iter().count() == 1 => {
                            ("", "", language)
                        }
                        _ => ("(", ")", language),
                    };
                    self.token(open, group.span_open(), "");
                    self.stream(group.stream(), language);
                    self.token(close, group.span_close(), " ");
                }
            }
        }
    }
}
