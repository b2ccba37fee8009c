//! The `key`, `key = value` and `key(list)` options of an attribute.

use ods_codegen::errors::{Errors, unknown};
use ods_codegen::tokens::ungrouped;
use proc_macro2::{Ident, Span, TokenStream};
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::{Attribute, Expr, ExprLit, Lit, LitStr, Path, Token};

/// What follows an option's key.
pub(crate) enum Setting {
    Bare,
    Value(Box<Expr>),
    List(TokenStream),
}

/// Options not yet asked for. Ask for each that you know, then [`finish`](Self::finish).
#[derive(Default)]
pub(crate) struct Options {
    entries: Vec<(String, Ident, Setting)>,
    known: Vec<&'static str>,
    /// Whether a syntax error hides the rest, so that a missing option means nothing.
    is_cut_short: bool,
    pub(crate) errors: Errors,
}

impl Options {
    /// Reads options with commas between them.
    pub(crate) fn parse(tokens: TokenStream) -> Self {
        let mut options = Self::default();
        options.add(tokens);
        options
    }

    /// Takes the attributes `#[name(...)]` out of a list, and reads their options.
    pub(crate) fn from_attrs(name: &str, attrs: &mut Vec<Attribute>) -> Self {
        let mut options = Self::default();
        for attr in attrs.extract_if(.., |attr| attr.path().is_ident(name)) {
            match attr.meta {
                syn::Meta::List(list) => options.add(list.tokens),
                other => options.errors.at(other, format!("expected `#[{name}(...)]`")),
            }
        }
        options
    }

    fn add(&mut self, tokens: TokenStream) {
        let parsed = (|input: ParseStream<'_>| self.read(input)).parse2(tokens);
        self.is_cut_short |= self.errors.ok(parsed).is_none();
    }

    fn read(&mut self, input: ParseStream<'_>) -> syn::Result<()> {
        while !input.is_empty() {
            let key = Ident::parse_any(input).map_err(|_| input.error("expected an option"))?;
            let setting = if input.parse::<Option<Token![=]>>()?.is_some() {
                Setting::Value(input.parse()?)
            } else if input.peek(syn::token::Paren) {
                let list;
                syn::parenthesized!(list in input);
                Setting::List(list.parse()?)
            } else {
                Setting::Bare
            };
            let name = key.to_string();
            if self.entries.iter().any(|entry| entry.0 == name) {
                self.errors.at(key, format!("`{name}` is given twice"));
            } else {
                self.entries.push((name, key, setting));
            }
            if !input.is_empty() {
                input.parse::<Token![,]>()?;
            }
        }
        Ok(())
    }

    /// An option in any form, with its key.
    pub(crate) fn take(&mut self, name: &'static str) -> Option<(Ident, Setting)> {
        self.known.push(name);
        let index = self.entries.iter().position(|entry| entry.0 == name)?;
        let (_, key, setting) = self.entries.remove(index);
        Some((key, setting))
    }

    /// Reports an option that is missing. Call it before you ask for the option.
    pub(crate) fn require(&mut self, name: &str, example: &str) {
        let is_meant = |key: &str| ods_codegen::suggest::closest(key, [name]).is_some();
        if !self.is_cut_short && !self.entries.iter().any(|entry| is_meant(&entry.0)) {
            let message = format!("missing option `{name}`, as in `{name} = {example}`");
            self.errors.push(syn::Error::new(Span::call_site(), message));
        }
    }

    /// `name`.
    pub(crate) fn flag(&mut self, name: &'static str) -> bool {
        let Some((key, setting)) = self.take(name) else { return false };
        if !matches!(setting, Setting::Bare) {
            self.errors.at(key, format!("`{name}` takes no value"));
        }
        true
    }

    /// `name = expression`.
    pub(crate) fn expr(&mut self, name: &'static str) -> Option<Expr> {
        match self.take(name)? {
            (_, Setting::Value(value)) => return Some(*value),
            (key, _) => self.errors.at(key, format!("expected `{name} = ...`")),
        }
        None
    }

    /// `name = a::path`.
    pub(crate) fn path(&mut self, name: &'static str) -> Option<Path> {
        match ungrouped(&self.expr(name)?) {
            Expr::Path(value) => return Some(value.path.clone()),
            other => self.errors.at(other, format!("`{name}` takes a path, without quotes")),
        }
        None
    }

    /// `name = "text"`.
    pub(crate) fn string(&mut self, name: &'static str) -> Option<LitStr> {
        match ungrouped(&self.expr(name)?) {
            Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) => return Some(text.clone()),
            other => self.errors.at(other, format!("`{name}` takes a string")),
        }
        None
    }

    /// `name = 3`.
    pub(crate) fn integer(&mut self, name: &'static str) -> Option<usize> {
        match ungrouped(&self.expr(name)?) {
            Expr::Lit(ExprLit { lit: Lit::Int(n), .. }) => return self.errors.ok(n.base10_parse()),
            other => self.errors.at(other, format!("`{name}` takes a whole number")),
        }
        None
    }

    /// `name(a, b)`, or no items if the option is absent.
    pub(crate) fn list<T: Parse>(&mut self, name: &'static str) -> Vec<T> {
        self.given_list(name).unwrap_or_default()
    }

    /// `name(a, b)`, for an option whose empty list differs from its absence.
    pub(crate) fn given_list<T: Parse>(&mut self, name: &'static str) -> Option<Vec<T>> {
        match self.take(name)? {
            (_, Setting::List(tokens)) => return Some(self.items(tokens)),
            (key, _) => self.errors.at(key, format!("expected `{name}(...)`")),
        }
        None
    }

    /// The items of a [`Setting::List`].
    pub(crate) fn items<T: Parse>(&mut self, tokens: TokenStream) -> Vec<T> {
        let items = Punctuated::<T, Token![,]>::parse_terminated.parse2(tokens);
        self.errors.ok(items).into_iter().flatten().collect()
    }

    /// `crate = path`, or else the runtime crate's usual path.
    pub(crate) fn runtime(&mut self) -> Path {
        self.path("crate").unwrap_or_else(|| Path {
            leading_colon: Some(Default::default()),
            ..Ident::new("ods_ir", Span::call_site()).into()
        })
    }

    /// Hands over the mistakes, among them each option that nobody asked for.
    pub(crate) fn finish(self, errors: &mut Errors) {
        errors.append(self.errors);
        for (name, key, _) in self.entries {
            errors.at(key, unknown("option", &name, self.known.iter().copied()));
        }
    }
}
