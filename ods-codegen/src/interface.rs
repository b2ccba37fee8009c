//! Interfaces: the model, its checks and its emitter.

use proc_macro2::TokenStream;
use quote::{format_ident, quote, quote_spanned};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Expr, FnArg, Ident, ItemTrait, Path, ReceiverKind, Signature, TraitItem, parse_quote};

use crate::errors::Errors;
use crate::tokens::{local, option};

/// A trait that ops implement and that is looked up at run time.
pub struct InterfaceSpec {
    /// The trait as its author wrote it.
    pub item: ItemTrait,
    /// Checks every op that implements it.
    pub verify: Option<Expr>,
    /// The path of the runtime crate.
    pub runtime: Path,
}

/// What one method adds to each generated item.
struct Method {
    field: TokenStream,
    entry: TokenStream,
    forward: TokenStream,
}

impl InterfaceSpec {
    /// Finds everything about the trait that a table of function pointers cannot hold.
    pub fn check(&self, errors: &mut Errors) {
        if !self.item.generics.params.is_empty() {
            errors.at(&self.item.generics, "an interface cannot be generic");
        }
        if !self.item.supertraits.is_empty() {
            let why = "an interface has no supertraits; ask for another with `self.interface::<dyn Other>(ctx)`";
            errors.at(&self.item.supertraits, why);
        }
        for item in &self.item.items {
            let TraitItem::Fn(method) = item else {
                errors.at(item, "an interface holds only methods");
                continue;
            };
            let sig = &method.sig;
            if sig
                .receiver()
                .is_none_or(|receiver| matches!(receiver.kind, ReceiverKind::Reference(..)))
            {
                errors.at(
                    &sig.ident,
                    "an interface's method takes `self` by value, as ops are handles",
                );
            }
            if sig.generics.lifetimes().count() != sig.generics.params.len() {
                errors
                    .at(&sig.generics, "an interface's method can be generic only over lifetimes");
            }
        }
    }

    /// The trait, the handle for any op that implements it, and the table between them.
    pub fn emit(&self) -> TokenStream {
        let rt = &self.runtime;
        let ItemTrait { vis, ident, .. } = &self.item;
        let handle = format_ident!("Any{}", ident.unraw(), span = ident.span());
        let doc =
            format!("Any op that implements [`{ident}`], from `op.interface::<dyn {ident}>(ctx)`.");
        let table = format_ident!("{}Table", ident.unraw());
        let methods: Vec<_> = self.signatures().map(|sig| self.method(sig)).collect();
        let fields = methods.iter().map(|method| &method.field);
        let entries = methods.iter().map(|method| &method.entry);
        let forwards = methods.iter().map(|method| &method.forward);
        let (ctx, op, found) = (local("ctx"), local("op"), local("table"));
        let verify = option(self.verify.as_ref().map(|verify| {
            let call = quote_spanned!(verify.span()=> |#op| (#verify)(#ctx, #op));
            quote!(|#ctx, #op| #op.interface::<Self>(#ctx).map_or(::core::result::Result::Ok(()), #call))
        }));
        let item = self.completed_trait();
        quote! {
            #item

            #[doc = #doc]
            #[derive(::core::clone::Clone, ::core::marker::Copy)]
            #vis struct #handle(#rt::Op, &'static #table);

            #[doc(hidden)]
            #[allow(clippy::type_complexity)]
            #vis struct #table { #(#fields,)* }

            impl ::core::ops::Deref for #handle {
                type Target = #rt::Op;

                #[inline]
                fn deref(&self) -> &#rt::Op { &self.0 }
            }

            impl #ident for #handle { #(#forwards)* }

            impl #rt::Interface for dyn #ident {
                type Table = #table;
                type Handle = #handle;

                #[inline]
                fn bind(#op: #rt::Op, #found: &'static #table) -> #handle { #handle(#op, #found) }
            }

            impl<__Op: #ident + #rt::OpHandle> #rt::ImplementedBy<__Op> for dyn #ident {
                const IMPL: #rt::InterfaceImpl =
                    #rt::InterfaceImpl { table: &#table { #(#entries,)* }, verify: #verify };
            }
        }
    }

    fn signatures(&self) -> impl Iterator<Item = &Signature> {
        self.item.items.iter().filter_map(|item| match item {
            TraitItem::Fn(method) => Some(&method.sig),
            _ => None,
        })
    }

    /// Lets default methods use `self` as an op, and as often as they like.
    fn completed_trait(&self) -> ItemTrait {
        let rt = &self.runtime;
        let mut item = self.item.clone();
        item.supertraits.push(parse_quote!(::core::ops::Deref<Target = #rt::Op>));
        for item in &mut item.items {
            if let TraitItem::Fn(method) = item {
                let bounds = method.sig.generics.make_where_clause();
                bounds.predicates.push(parse_quote!(Self: ::core::marker::Copy));
            }
        }
        item
    }

    fn method(&self, sig: &Signature) -> Method {
        let (rt, interface) = (&self.runtime, &self.item.ident);
        let Signature { ident, generics, output, .. } = sig;
        let types: Vec<_> = sig
            .inputs
            .iter()
            .filter_map(|input| match input {
                FnArg::Typed(typed) => Some(&typed.ty),
                FnArg::Receiver(_) => None,
            })
            .collect();
        let names: Vec<Ident> = (0..types.len()).map(|n| local(&format!("argument{n}"))).collect();
        let (op, lifetimes) = (local("op"), generics.lifetimes());
        Method {
            field: quote!(#ident: for<#(#lifetimes),*> fn(#rt::Op, #(#types),*) #output),
            entry: quote! {
                #ident: |#op, #(#names),*| {
                    <__Op as #interface>::#ident(<__Op as #rt::OpHandle>::wrap(#op), #(#names),*)
                }
            },
            forward: quote! {
                #[inline]
                fn #ident #generics(self, #(#names: #types),*) #output {
                    (self.1.#ident)(self.0, #(#names),*)
                }
            },
        }
    }
}
