//! Writes the handle and the descriptor of a dialect type or attribute.

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Ident, Path};

use super::{Param, ParamFormat, ParamPresence, ParametricSpec, Sort};
use crate::attr_constraint::AttrConstraint;
use crate::op::Callee;
use crate::tokens::{local, option};

/// What types, attributes and enums tell the runtime alike.
pub(super) struct Descriptor<'s> {
    pub(super) runtime: &'s Path,
    pub(super) ident: &'s Ident,
    pub(super) sort: Sort,
    pub(super) dialect: &'s Path,
    pub(super) mnemonic: &'s str,
    pub(super) params: Vec<TokenStream>,
    pub(super) format: TokenStream,
    pub(super) verify: Option<TokenStream>,
    /// A function from the context and the untyped handle to `Self`.
    pub(super) wrap: TokenStream,
}

impl Sort {
    fn untyped(self) -> TokenStream {
        match self {
            Self::Type => quote!(Type),
            Self::Attr => quote!(Attr),
        }
    }
}

impl Descriptor<'_> {
    /// The static `__DEF`, its registration, and the trait that leads to it.
    pub(super) fn emit(self) -> TokenStream {
        let Self { runtime: rt, ident, sort, dialect, mnemonic, params, format, verify, wrap } =
            self;
        let (untyped, verify) = (sort.untyped(), option(verify));
        let (ctx, value) = (local("ctx"), local("value"));
        let dialect = quote_spanned!(dialect.span()=> <#dialect as #rt::Dialect>::DEF);
        quote! {
            static __DEF: #rt::ParametricDef = #rt::ParametricDef {
                dialect: #dialect,
                mnemonic: #mnemonic,
                declares: #rt::Declares::#untyped(#verify),
                params: &[#(#params),*],
                format: #format,
            };

            #rt::inventory::submit!(#rt::ParametricRegistration(&__DEF));

            impl #rt::Parametric for #ident {
                type Untyped = #rt::#untyped;

                #[inline]
                fn def() -> &'static #rt::ParametricDef { &__DEF }

                #[inline]
                fn wrap(#ctx: &#rt::Context, #value: #rt::#untyped) -> Self { #wrap(#ctx, #value) }
            }
        }
    }
}

/// A parameter's descriptor.
pub(super) fn param_def(
    rt: &Path,
    name: &str,
    presence: TokenStream,
    rule: TokenStream,
) -> TokenStream {
    quote!(#rt::AttrDef { name: #name, presence: #rt::Presence::#presence, rule: &#rule, discardable: false })
}

impl Param {
    fn constraint(&self, rt: &Path) -> AttrConstraint {
        AttrConstraint::new(rt, &self.constraint)
    }

    fn is_optional(&self) -> bool {
        matches!(self.presence, ParamPresence::Optional)
    }

    /// Its name as the constructor's argument.
    fn variable(&self, rt: &Path) -> Ident {
        self.constraint(rt).variable(&self.ident)
    }

    fn def(&self, rt: &Path) -> TokenStream {
        let (constraint, ctx) = (self.constraint(rt), local("ctx"));
        let presence = match &self.presence {
            ParamPresence::Required => quote!(Required),
            ParamPresence::Optional => quote!(Optional),
            ParamPresence::Default(value) => {
                let make = constraint.make(&ctx, value);
                quote!(Default(|#ctx| #make))
            }
        };
        param_def(rt, &self.name(), presence, constraint.rule())
    }

    fn value_type(&self, rt: &Path) -> TokenStream {
        let constraint = self.constraint(rt);
        let ty = constraint.value_type(None);
        if self.is_optional() { constraint.optional(&ty) } else { ty }
    }

    /// The typed value, from an `Option<Attr>`.
    pub(super) fn value(&self, rt: &Path, ctx: &TokenStream, stored: TokenStream) -> TokenStream {
        let constraint = self.constraint(rt);
        if self.is_optional() {
            return constraint.get_optional(ctx, &stored);
        }
        constraint.get(ctx, &quote!(#stored.expect("only an optional parameter is absent")))
    }

    /// The `Option<Attr>`, from the constructor's argument.
    fn stored(&self, rt: &Path) -> TokenStream {
        self.constraint(rt).store(&local("ctx"), &self.variable(rt), self.is_optional())
    }

    fn accessor(&self, rt: &Path, slot: usize) -> TokenStream {
        let Self { docs, ident, .. } = self;
        let (ctx, ty) = (local("ctx"), self.value_type(rt));
        let fallback =
            docs.is_empty().then(|| format!("The parameter `{}`.", self.name())).into_iter();
        let value = self.value(rt, &quote!(#ctx), quote!(self.0.param(#ctx, #slot)));
        quote! {
            #(#docs)*
            #(#[doc = #fallback])*
            pub fn #ident(self, #ctx: &#rt::Context) -> #ty { #value }
        }
    }
}

impl ParametricSpec {
    /// The handle with its constructor and accessors, and its descriptor.
    pub fn emit(&self, format: &ParamFormat) -> TokenStream {
        let Self { attrs, vis, ident, runtime: rt, .. } = self;
        let (untyped, ctx, value) = (self.sort.untyped(), local("ctx"), local("value"));
        let verify = self.verify.as_ref().map(|verify| match verify {
            Callee::Function(function) => {
                quote_spanned!(function.span()=> |#ctx, #value| (#function)(#ctx, #ident(#value)))
            }
            Callee::Method { name, .. } => {
                quote_spanned!(name.span()=> |#ctx, #value| #ident::#name(#ident(#value), #ctx))
            }
        });
        let descriptor = Descriptor {
            runtime: rt,
            ident,
            sort: self.sort,
            dialect: &self.dialect,
            mnemonic: &self.mnemonic,
            params: self.params.iter().map(|param| param.def(rt)).collect(),
            format: format.0.clone(),
            verify,
            wrap: quote!((|_, #value| Self(#value))),
        };
        let (descriptor, constructor) = (descriptor.emit(), self.constructor());
        let accessors =
            self.params.iter().enumerate().map(|(slot, param)| param.accessor(rt, slot));
        let (derives, constraint) = (handle_derives(), self.constraint());
        quote! {
            #(#attrs)*
            #derives
            #vis struct #ident(#rt::#untyped);

            const _: () = {
                #descriptor
                #constraint

                #[allow(dead_code, clippy::too_many_arguments)]
                impl #ident { #constructor #(#accessors)* }

                impl ::core::ops::Deref for #ident {
                    type Target = #rt::#untyped;

                    #[inline]
                    fn deref(&self) -> &#rt::#untyped { &self.0 }
                }

                impl ::core::convert::From<#ident> for #rt::#untyped {
                    #[inline]
                    fn from(#value: #ident) -> Self { #value.0 }
                }
            };
        }
    }

    fn is_singleton(&self) -> bool {
        self.params.is_empty() && self.verify.is_none()
    }

    fn constructor(&self) -> TokenStream {
        let (rt, ctx) = (&self.runtime, local("ctx"));
        let stored = self.params.iter().map(|param| param.stored(rt));
        let made = match self.sort {
            Sort::Type => quote!(__DEF.make_type(#ctx, &[#(#stored),*])),
            Sort::Attr => quote!(__DEF.make_attr(#ctx, &[#(#stored),*])),
        };
        if self.is_singleton() {
            return quote! {
                /// The one instance.
                pub fn new(#ctx: &#rt::Context) -> Self { Self(#made.expect("there is nothing to check")) }
            };
        }
        let names = self.params.iter().map(|param| param.variable(rt));
        let types = self.params.iter().map(|param| param.value_type(rt));
        quote! {
            /// The instance with these parameters, or why they are not valid.
            pub fn new(#ctx: &#rt::Context, #(#names: #types),*) -> #rt::Result<Self> { #made.map(Self) }
        }
    }

    fn constraint(&self) -> TokenStream {
        let Self { ident, runtime: rt, .. } = self;
        let (ctx, value) = (local("ctx"), local("value"));
        let only = option(self.is_singleton().then(|| quote!(|#ctx| Self::new(#ctx).0)));
        match self.sort {
            Sort::Type => quote! {
                impl #rt::TypeConstraint for #ident {
                    const RULE: #rt::TypeRule = #rt::TypeRule { only: #only, ..#rt::TypeRule::of::<Self>() };
                }
            },
            Sort::Attr => quote! {
                impl #rt::AttrConstraint for #ident {
                    type Value<'c> = Self;
                    const RULE: #rt::AttrRule = #rt::AttrRule::of::<Self>();

                    #[inline]
                    fn get(_: &#rt::Context, #value: #rt::Attr) -> Self { Self(#value) }

                    #[inline]
                    fn make(_: &#rt::Context, #value: Self) -> #rt::Attr { #value.0 }
                }
            },
        }
    }
}

pub(super) fn handle_derives() -> TokenStream {
    quote! {
        #[derive(
            ::core::clone::Clone, ::core::marker::Copy, ::core::fmt::Debug,
            ::core::cmp::PartialEq, ::core::cmp::Eq, ::core::hash::Hash,
        )]
    }
}
