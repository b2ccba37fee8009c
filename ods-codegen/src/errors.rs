//! Gathers the mistakes in a macro's input, so that one compilation shows them all.

use std::fmt::Display;

use proc_macro2::TokenStream;
use quote::ToTokens;

use crate::suggest;

/// The mistakes found so far.
#[derive(Default)]
pub struct Errors(Vec<syn::Error>);

impl Errors {
    /// Records a mistake.
    pub fn push(&mut self, error: syn::Error) {
        self.0.push(error);
    }

    /// Records a mistake in some tokens.
    pub fn at(&mut self, tokens: impl ToTokens, message: impl Display) {
        self.push(syn::Error::new_spanned(tokens, message));
    }

    /// Gives the value, or records the mistake.
    pub fn ok<T>(&mut self, result: syn::Result<T>) -> Option<T> {
        result.map_err(|error| self.push(error)).ok()
    }

    /// Takes over another's mistakes.
    pub fn append(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    /// How many mistakes there are.
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// A `compile_error!` for each mistake. One that every op of a family has is shown once.
    pub fn into_tokens(self) -> TokenStream {
        let mut seen = std::collections::HashSet::new();
        let errors = self.0.into_iter().flatten();
        let distinct = errors.filter(|error| seen.insert(format!("{:?}{error}", error.span())));
        distinct.map(syn::Error::into_compile_error).collect()
    }
}

/// The message for a name that is no `noun`, with the nearest candidate or else all of them.
pub fn unknown<'a>(noun: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    match suggest::hint(name, known) {
        Some(hint) => format!("unknown {noun} `{name}`; {hint}"),
        None => format!("unknown {noun} `{name}`"),
    }
}
