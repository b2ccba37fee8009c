//! Small pieces of Rust that every macro's emitter needs.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote};

/// A local variable that no name of the user's can collide with.
pub(crate) fn local(name: &str) -> Ident {
    Ident::new(name, Span::mixed_site())
}

/// An `Option` expression, whatever `Some` and `None` mean where the macro is called.
pub(crate) fn option(value: Option<impl ToTokens>) -> TokenStream {
    match value {
        Some(value) => quote!(::core::option::Option::Some(#value)),
        None => quote!(::core::option::Option::None),
    }
}

/// The first paragraph of an item's documentation, on one line.
pub fn summary(attrs: &[syn::Attribute]) -> String {
    let docs = attrs.iter().filter_map(|attr| match &attr.meta {
        syn::Meta::NameValue(doc) if doc.path.is_ident("doc") => match ungrouped(&doc.value) {
            syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(text), .. }) => Some(text.value()),
            _ => None,
        },
        _ => None,
    });
    crate::summary::summary(&docs.collect::<Vec<_>>().join("\n"))
}

/// An expression without the invisible brackets that `macro_rules!` puts around its arguments.
pub fn ungrouped(mut expr: &syn::Expr) -> &syn::Expr {
    while let syn::Expr::Group(group) = expr {
        expr = &group.expr;
    }
    expr
}

/// The same for a type.
pub fn ungrouped_type(mut ty: &syn::Type) -> &syn::Type {
    while let syn::Type::Group(group) = ty {
        ty = &group.elem;
    }
    ty
}
