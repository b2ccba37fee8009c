//! The code that goes between an attribute and the typed value of its constraint.
//!
//! If the constraint is none, rustc objects to every type, argument and call that mentions its
//! value. All of those get the constraint's span, so that the objections are one message.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote_spanned};
use syn::spanned::Spanned;

pub(crate) struct AttrConstraint {
    /// `<Constraint as AttrConstraint>`.
    path: TokenStream,
    span: Span,
}

impl AttrConstraint {
    pub(crate) fn new(runtime: &impl ToTokens, constraint: &syn::Type) -> Self {
        let span = constraint.span();
        Self { path: quote_spanned!(span=> <#constraint as #runtime::AttrConstraint>), span }
    }

    /// A name for a variable that holds a typed value.
    pub(crate) fn variable(&self, name: &Ident) -> Ident {
        let mut name = name.clone();
        name.set_span(self.span);
        name
    }

    pub(crate) fn rule(&self) -> TokenStream {
        let Self { path, span } = self;
        quote_spanned!(*span=> #path::RULE)
    }

    /// The type of a value, which may borrow for `lifetime` or else for an elided one.
    pub(crate) fn value_type(&self, lifetime: Option<&TokenStream>) -> TokenStream {
        let Self { path, span } = self;
        match lifetime {
            Some(lifetime) => quote_spanned!(*span=> #path::Value<#lifetime>),
            None => quote_spanned!(*span=> #path::Value<'_>),
        }
    }

    /// `Option` of a [`value_type`](Self::value_type).
    pub(crate) fn optional(&self, ty: &TokenStream) -> TokenStream {
        quote_spanned!(self.span=> ::core::option::Option<#ty>)
    }

    /// The typed value of an `Attr`.
    pub(crate) fn get(&self, ctx: &impl ToTokens, attr: &impl ToTokens) -> TokenStream {
        let Self { path, span } = self;
        quote_spanned!(*span=> #path::get(#ctx, #attr))
    }

    /// The typed value in an `Option<Attr>`.
    pub(crate) fn get_optional(&self, ctx: &impl ToTokens, attr: &impl ToTokens) -> TokenStream {
        let present = Ident::new("present", self.span);
        let get = self.get(ctx, &present);
        quote_spanned!(self.span=> ::core::option::Option::map(#attr, |#present| #get))
    }

    /// The `Attr` for a typed value.
    pub(crate) fn make(&self, ctx: &impl ToTokens, value: &impl ToTokens) -> TokenStream {
        let Self { path, span } = self;
        quote_spanned!(*span=> #path::make(#ctx, #value))
    }

    /// The `Option<Attr>` for a [`variable`](Self::variable), which may hold an `Option`.
    pub(crate) fn store(&self, ctx: &Ident, value: &Ident, is_optional: bool) -> TokenStream {
        let make = self.make(ctx, value);
        match is_optional {
            true => quote_spanned!(self.span=> #value.map(|#value| #make)),
            false => quote_spanned!(self.span=> ::core::option::Option::Some(#make)),
        }
    }
}
