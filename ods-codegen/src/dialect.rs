//! Dialects: the model and its emitter.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Attribute, Expr, Ident, Path, Visibility};

/// A dialect, and the unit struct that stands for it.
pub struct DialectSpec {
    /// The struct's attributes, docs among them.
    pub attrs: Vec<Attribute>,
    /// The struct's visibility.
    pub vis: Visibility,
    /// The struct's name.
    pub ident: Ident,
    /// The prefix of its ops' names.
    pub name: String,
    /// The dialects that are loaded with it.
    pub requires: Vec<Path>,
    /// Runs when a context loads it.
    pub on_load: Option<Expr>,
    /// Builds the op for a folded constant.
    pub materialize: Option<Expr>,
    /// Checks an undeclared attribute whose name has its prefix.
    pub verify_attr: Option<Expr>,
    /// The path of the runtime crate.
    pub runtime: Path,
}

impl DialectSpec {
    /// The struct and its descriptor.
    pub fn emit(&self) -> TokenStream {
        let Self { attrs, vis, ident, name, requires, runtime: rt, .. } = self;
        let ctx = crate::tokens::local("ctx");
        let hook = self.on_load.iter();
        let on_load = crate::tokens::option(
            (!requires.is_empty() || self.on_load.is_some())
                .then(|| quote!(|#ctx| { #(#ctx.load::<#requires>();)* #((#hook)(#ctx);)* })),
        );
        let materialize = crate::tokens::option(self.materialize.as_ref());
        let verify_attr = crate::tokens::option(self.verify_attr.as_ref());
        quote! {
            #(#attrs)*
            #vis struct #ident;

            const _: () = {
                static __DIALECT: #rt::DialectDef = #rt::DialectDef {
                    name: #name,
                    module: ::core::module_path!(),
                    on_load: #on_load,
                    materialize: #materialize,
                    verify_attr: #verify_attr,
                };

                impl #rt::Dialect for #ident {
                    const DEF: &'static #rt::DialectDef = &__DIALECT;
                }
            };
        }
    }
}
