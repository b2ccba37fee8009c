//! `build`, and the builder struct of an op that has optional parts.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote, quote_spanned};

use super::{Emitter, allow_lints, counted, number, to_slice};
use crate::op::check::CheckedOp;
use crate::op::{Arity, AttrField, Class, Field, Hook, Kind};
use crate::tokens::local;

/// Something that a builder is given.
struct Input<'a> {
    field: &'a Field,
    name: Ident,
    /// Its type as a parameter.
    ty: TokenStream,
    /// Whether it is the closure that fills a region.
    is_body: bool,
    is_optional: bool,
}

impl Emitter<'_> {
    /// The op's own methods, and the items beside it.
    pub(super) fn builders(&self, op: &CheckedOp<'_>) -> (TokenStream, TokenStream) {
        let Self { rt, vis, ident, .. } = self;
        let infers = !op.inferred_results.is_empty() || op.spec.hook(Hook::Infer).is_some();
        let is_staged = self.fields().iter().any(is_optional);
        let lifetime = is_staged.then(|| quote!('a));
        let inputs = self.inputs(infers, lifetime.as_ref());
        let required = inputs.iter().filter(|input| !input.is_optional);
        let parameters = required.map(|Input { name, ty, .. }| quote!(#name: #ty));
        let (parameters, b) = (quote!(#(#parameters),*), local("b"));
        let build = |body: TokenStream| {
            quote! {
                /// Creates the op where the builder stands. If it would be invalid, nothing is created.
                #[inline]
                #vis fn build<#lifetime>(#b: &mut #rt::Builder<'_>, #parameters) -> #rt::Result<Self> { #body }
            }
        };
        if !is_staged {
            return (build(self.create(&inputs)), TokenStream::new());
        }
        let builder = format_ident!("{}Builder", ident);
        let initial = inputs.iter().map(|input| match input.is_optional {
            true => quote_spanned!(input.name.span()=> ::core::option::Option::None),
            false => input.stored(),
        });
        let (positions, last) = (positions(&inputs), number(inputs.len()));
        let start =
            quote!(#builder { #(#positions: #initial,)* #last: ::core::marker::PhantomData });
        let mut methods = build(quote!(#start.build(#b)));
        methods.extend(quote! {
            /// Starts the op with its required parts, for when you have optional ones to add.
            #[inline]
            #vis fn builder<'a>(#parameters) -> #builder<'a> { #start }
        });
        (methods, self.builder_struct(&builder, &inputs))
    }

    /// Result types come first and regions last, so that closures end the call.
    fn inputs(&self, infers: bool, lifetime: Option<&TokenStream>) -> Vec<Input<'_>> {
        let rt = &self.rt;
        let is_given = |field: &&Field| !(infers && field.class() == Class::Result);
        let mut fields: Vec<_> = self.fields().iter().filter(is_given).collect();
        fields
            .sort_by_key(|field| (field.class() != Class::Result, field.class() == Class::Region));
        let mut inputs = Vec::new();
        for field in fields {
            let (mut name, is_optional) = (self.variable(field, &field.ident), is_optional(field));
            let arity = if is_optional { Arity::Single } else { field.arity };
            let ty = match &field.kind {
                Kind::Result { .. } => counted(arity, quote!(#rt::Type), lifetime),
                Kind::Operand(_) | Kind::Successor => {
                    counted(arity, self.item_type(field), lifetime)
                }
                Kind::Flag { .. } => quote!(::core::primitive::bool),
                Kind::Attr(AttrField { constraint, .. }) => {
                    self.attr_constraint(constraint).value_type(lifetime)
                }
                Kind::Region(_) => {
                    if arity == Arity::Variadic {
                        let (name, ty) = (count_of(field), quote!(::core::primitive::usize));
                        inputs.push(Input { field, name, ty, is_body: false, is_optional });
                    }
                    if field.is_derived() {
                        continue;
                    }
                    let (signature, bound) = (self.body_signature(field), lifetime.iter());
                    quote!(impl #signature #(+ #bound)*)
                }
            };
            if field.class() == Class::Result {
                name = local(&format!(
                    "{}_type{}",
                    field.stem(),
                    if arity == Arity::Variadic { "s" } else { "" }
                ));
            }
            inputs.push(Input {
                field,
                name,
                ty,
                is_body: field.class() == Class::Region,
                is_optional,
            });
        }
        inputs
    }

    fn body_signature(&self, field: &Field) -> TokenStream {
        let rt = &self.rt;
        match field.arity {
            Arity::Variadic => quote! {
                ::core::ops::FnMut(&mut #rt::Builder<'_>, ::core::primitive::usize, &[#rt::Value]) -> #rt::Result
            },
            _ => quote!(::core::ops::FnOnce(&mut #rt::Builder<'_>, &[#rt::Value]) -> #rt::Result),
        }
    }

    fn builder_struct(&self, builder: &Ident, inputs: &[Input<'_>]) -> TokenStream {
        let Self { rt, vis, ident, .. } = self;
        let types = inputs.iter().map(|input| {
            let signature = input.is_body.then(|| self.body_signature(input.field));
            let ty = signature
                .map_or_else(|| input.ty.clone(), |f| quote!(::std::boxed::Box<dyn #f + 'a>));
            match &input.field.kind {
                _ if !input.is_optional => ty,
                Kind::Attr(attr) => self.attr_constraint(&attr.constraint).optional(&ty),
                _ => counted(Arity::Optional, ty, None),
            }
        });
        let optional = positions(inputs).zip(inputs).filter(|(_, input)| input.is_optional);
        let setters = optional.map(|(index, input @ Input { name, ty, field, .. })| {
            let (docs, method, stored) = (field.docs(), &field.ident, input.stored());
            quote_spanned! {name.span()=>
                #docs #[inline] #vis fn #method(mut self, #name: #ty) -> Self {
                    self.#index = ::core::option::Option::Some(#stored);
                    self
                }
            }
        });
        let (positions, names) = (positions(inputs), inputs.iter().map(|input| &input.name));
        let (create, allow, b) = (self.create(inputs), allow_lints(), local("b"));
        let doc = format!("The parts of a [`{ident}`] that is not yet built.");
        quote! {
            #[doc = #doc] #[must_use] #allow
            #vis struct #builder<'a>(#(#types,)* ::core::marker::PhantomData<&'a ()>);

            #allow
            impl<'a> #builder<'a> {
                #(#setters)*

                /// Creates the op where the builder stands. If it would be invalid, nothing is created.
                #[inline]
                #vis fn build(self, #b: &mut #rt::Builder<'_>) -> #rt::Result<#ident> {
                    let Self { #(#positions: #names,)* .. } = self;
                    #create
                }
            }
        }
    }

    /// The statements that create the op from inputs that are in scope by name.
    fn create(&self, inputs: &[Input<'_>]) -> TokenStream {
        let Self { rt, ident, def, op, .. } = self;
        let b = local("b");
        let parts: Vec<_> =
            inputs.iter().filter_map(|input| self.add_to_state(input, &b)).collect();
        let borrow = parts.is_empty().then(|| quote!(&mut));
        let state = quote!(#borrow #rt::OpState::new(&#def) #(#parts)*);
        let regions = || self.handle.fields.of(Class::Region);
        if regions().all(|field| field.is_derived() && field.arity != Arity::Variadic) {
            return quote!(#b.create(#state).map(#ident));
        }
        let list = regions().find(|field| field.arity == Arity::Variadic);
        let start = match list {
            None => quote!(#b.start(#state)),
            Some(list) => {
                let (singles, count) = (number(regions().count() - 1), count_of(list));
                quote!(#b.start_with_regions(#state, #count.saturating_add(#singles)))
            }
        };
        let bodies = inputs.iter().filter(|input| input.is_body);
        let fills = bodies.map(|input| self.fill(input, list));
        quote! {
            let #op = #start?;
            #(#fills)*
            #b.finish(#op).map(#ident)
        }
    }

    fn add_to_state(&self, input: &Input<'_>, b: &Ident) -> Option<TokenStream> {
        let Input { field, name, .. } = input;
        let (group, items) = (number(field.group), to_slice(field.arity, name));
        Some(match (&field.kind, field.arity) {
            (Kind::Operand(_), Arity::Single) => quote!(.operand(#name)),
            (Kind::Operand(_), _) => quote!(.operands(#items)),
            (Kind::Result { .. }, Arity::Single) => quote!(.result(#name)),
            (Kind::Result { .. }, _) => quote!(.results(#items)),
            (Kind::Successor, _) => quote!(.successors(#items)),
            (Kind::Flag { .. }, _) => {
                let attr = self.flag_attr(quote!(#name.unwrap_or(false)));
                quote!(.attr(#group, #attr))
            }
            (Kind::Attr(AttrField { constraint, .. }), _) => {
                let attr = self.attr_constraint(constraint).store(b, name, input.is_optional);
                quote!(.attr(#group, #attr))
            }
            (Kind::Region(_), _) => return None,
        })
    }

    /// Runs a region's closure. `list` is the op's variadic group of regions.
    fn fill(&self, input: &Input<'_>, list: Option<&Field>) -> TokenStream {
        let (Input { field, name, .. }, op, b) = (input, &self.op, local("b"));
        let group = number(field.group);
        if field.arity == Arity::Variadic {
            let count = count_of(field);
            return quote!(#b.fill_each(#op, #group..#group + #count, #name)?;);
        }
        let before = list.filter(|list| list.group < field.group).map(count_of).into_iter();
        let fill = quote!(#b.fill(#op, #group #(+ #before - 1)*, #name)?;);
        if input.is_optional {
            quote!(if let ::core::option::Option::Some(#name) = #name { #fill })
        } else {
            fill
        }
    }
}

impl Input<'_> {
    /// The parameter as the builder struct keeps it.
    fn stored(&self) -> TokenStream {
        let name = &self.name;
        if self.is_body { quote!(::std::boxed::Box::new(#name)) } else { quote!(#name) }
    }
}

/// Whether a builder takes the field by a setter. An optional result is a parameter, since the
/// types of all results are either given or inferred.
fn is_optional(field: &Field) -> bool {
    match field.kind {
        Kind::Result { .. } => false,
        Kind::Flag { .. } => true,
        _ => (field.arity == Arity::Optional && !field.is_derived()) || field.has_default(),
    }
}

/// The builder struct's fields. Naming each, with its input's span, keeps a wrong constraint's
/// error at that constraint.
fn positions<'a>(inputs: &'a [Input<'_>]) -> impl Iterator<Item = syn::Index> + 'a {
    (0..).zip(inputs).map(|(index, input)| syn::Index { index, span: input.name.span() })
}

fn count_of(regions: &Field) -> Ident {
    local(&format!("{}_count", regions.stem()))
}
