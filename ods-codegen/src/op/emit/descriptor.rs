//! The `static` that tells the runtime all about an op.

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::spanned::Spanned;

use super::{Emitter, number};
use crate::op::check::CheckedOp;
use crate::op::format::missing_type;
use crate::op::infer::{Step, TypeSource};
use crate::op::traits::Trait;
use crate::op::{Arguments, Arity, AttrField, Callee, Class, Field, Kind, OpSpec, RegionField};
use crate::tokens::{local, option, summary, ungrouped};

impl Emitter<'_> {
    pub(super) fn descriptor(&self, op: &CheckedOp<'_>) -> TokenStream {
        let (Self { rt, def, ident, .. }, spec) = (self, op.spec);
        let OpSpec { dialect, name, .. } = spec;
        let mut entries = TokenStream::new();
        let mut list = |key: &str, items: Vec<TokenStream>| {
            if !items.is_empty() {
                let key = format_ident!("{key}");
                entries.extend(quote!(#key: &[#(#items),*],));
            }
        };
        let fields =
            |class| self.handle.fields.of(class).map(|field| self.field_def(field)).collect();
        list("operands", fields(Class::Operand));
        list("results", fields(Class::Result));
        list("attrs", fields(Class::Attr));
        list("regions", fields(Class::Region));
        list("successors", fields(Class::Successor));
        list("traits", op.traits.iter().map(|declared| self.trait_def(declared)).collect());
        list("inferred_results", op.inferred_results.iter().map(|step| self.step(step)).collect());
        let implemented = spec.interfaces.iter().map(|interface| {
            quote_spanned!(interface.span()=> <dyn #interface as #rt::ImplementedBy<#ident>>::IMPL)
        });
        let none = option(None::<TokenStream>);
        let tables = spec
            .tables
            .iter()
            .map(|table| quote!(#rt::InterfaceImpl { table: &#table, verify: #none }));
        list("interfaces", implemented.chain(tables).collect());
        let (summary, hooks, syntax) =
            (summary(&spec.handle.attrs), self.hooks(spec), self.syntax(op));
        let assertions = self.assertions(op);
        quote! {
            #[allow(non_upper_case_globals)]
            static #def: #rt::OpDef = #rt::OpDef::new(#rt::OpDecl {
                summary: #summary, #entries #hooks #syntax
                ..#rt::OpDecl::new(<#dialect as #rt::Dialect>::DEF, #name)
            });
            #assertions
        }
    }

    fn field_def(&self, field: &Field) -> TokenStream {
        let (rt, name) = (&self.rt, &field.name);
        let arity = match field.stored_arity() {
            Arity::Single => quote!(#rt::Arity::Single),
            Arity::Optional => quote!(#rt::Arity::Optional),
            Arity::Variadic => quote!(#rt::Arity::Variadic),
        };
        let attr = |presence: TokenStream, rule: TokenStream, discardable: &bool| {
            quote!(#rt::AttrDef {
                name: #name, presence: #rt::Presence::#presence, rule: &#rule, discardable: #discardable
            })
        };
        match &field.kind {
            Kind::Operand(constraint) | Kind::Result { constraint, .. } => quote! {
                #rt::ValueDef { name: #name, arity: #arity, rule: &<#constraint as #rt::TypeConstraint>::RULE }
            },
            Kind::Attr(settings @ AttrField { constraint, discardable, .. }) => attr(
                self.presence(field.arity, settings),
                self.attr_constraint(constraint).rule(),
                discardable,
            ),
            Kind::Flag { discardable } => attr(
                quote!(Unit),
                quote!(<#rt::constraint::UnitAttr as #rt::AttrConstraint>::RULE),
                discardable,
            ),
            Kind::Region(RegionField { blocks, arguments, body }) => {
                let blocks = option(blocks.map(number));
                let arguments =
                    option(arguments.as_ref().map(|arguments| self.arguments(field, arguments)));
                let body = option(body.as_ref().map(|body| self.callee(body, true)));
                quote!(#rt::RegionDef { name: #name, arity: #arity, blocks: #blocks, arguments: #arguments, body: #body })
            }
            Kind::Successor => quote!(#rt::SuccessorDef { name: #name, arity: #arity }),
        }
    }

    fn presence(&self, arity: Arity, attr: &AttrField) -> TokenStream {
        let Some(default) = &attr.default else {
            return if arity == Arity::Single { quote!(Required) } else { quote!(Optional) };
        };
        let Self { rt, ctx, value, .. } = self;
        let constraint = self.attr_constraint(&attr.constraint);
        let make = match ungrouped(default) {
            syn::Expr::Closure(_) => {
                let ty = constraint.value_type(Some(&quote!('c)));
                let make = constraint.make(ctx, &quote!(#value(#ctx)));
                quote!(|#ctx| { let #value: for<'c> fn(&'c #rt::Context) -> #ty = #default; #make })
            }
            _ => {
                let make = constraint.make(ctx, default);
                quote!(|#ctx| #make)
            }
        };
        if arity == Arity::Single { quote!(Default(#make)) } else { quote!(OptionalDefault(#make)) }
    }

    fn arguments(&self, region: &Field, arguments: &Arguments) -> TokenStream {
        let Self { rt, ctx, op, .. } = self;
        let names = match arguments {
            Arguments::Hook(Callee::Method { owner, name }) if region.arity != Arity::Variadic => {
                return quote_spanned!(name.span()=> |#ctx, #op, _| #owner::#name(#owner(#op), #ctx));
            }
            Arguments::Hook(callee) => return self.callee(callee, true),
            Arguments::Like(names) => names,
        };
        let fields = names.iter().filter_map(|name| self.handle.fields.resolve(name).ok());
        let slots = fields.map(|field| self.slot(field));
        quote!(|#ctx, #op, _| #rt::Result::Ok(#op.slot_types(#ctx, &[#(#slots),*])))
    }

    /// A function with the runtime's signature: a context or a builder, the op, and maybe more.
    fn callee(&self, callee: &Callee, takes_extra: bool) -> TokenStream {
        let Self { ctx, op, .. } = self;
        match callee {
            Callee::Function(function) => function.to_token_stream(),
            Callee::Method { owner, name } => {
                let extra = takes_extra.then(|| local("extra"));
                quote_spanned!(name.span()=> |#ctx, #op, #extra| #owner::#name(#owner(#op), #ctx, #extra))
            }
        }
    }

    fn hooks(&self, spec: &OpSpec) -> Option<TokenStream> {
        let rt = &self.rt;
        let hooks = spec.hooks.iter().map(|(hook, callee)| {
            let key = format_ident!("{}", hook.name());
            let function = option(Some(self.callee(callee, hook.takes_extra())));
            quote!(#key: #function)
        });
        (!spec.hooks.is_empty())
            .then(|| quote!(hooks: &#rt::Hooks { #(#hooks,)* ..#rt::Hooks::NONE },))
    }

    pub(super) fn slot(&self, field: &Field) -> TokenStream {
        let (rt, group) = (&self.rt, number(field.group));
        match field.class() {
            Class::Operand => quote!(#rt::Slot::Operand(#group)),
            Class::Result => quote!(#rt::Slot::Result(#group)),
            _ => quote!(#rt::Slot::Attr(#group)),
        }
    }

    fn trait_def(&self, declared: &Trait<'_>) -> TokenStream {
        let rt = &self.rt;
        let op_ref = |op: &syn::Path| quote!(<#op as #rt::OpHandle>::def);
        let variant = match declared {
            Trait::Plain(name) => quote!(#name),
            Trait::Fields(name, fields) => {
                let slots = fields.iter().map(|field| self.slot(field));
                quote!(#name(&[#(#slots),*]))
            }
            Trait::TypesMatch { from, to, derive } => {
                let (from, to) = (self.slot(from), self.slot(to));
                quote!(TypesMatch(#from, #to, #derive))
            }
            Trait::Effect(effect, on) => {
                let (effect, on) = (format_ident!("{effect}"), option(on.map(|on| self.slot(on))));
                quote!(Effect(#rt::Effect::#effect, #on))
            }
            Trait::Op(name, op) => {
                let op = op_ref(op);
                quote!(#name(#op))
            }
            Trait::Ops(name, ops) => {
                let ops = ops.iter().map(|op| op_ref(op));
                quote!(#name(&[#(#ops),*]))
            }
            Trait::Text(name, text) => quote!(#name(#text)),
            Trait::Texts(name, texts) => quote!(#name(&[#(#texts),*])),
            Trait::Check(function) => quote!(Check(#function)),
            Trait::Holds(claim, test) => {
                let (Self { ident, ctx, op, .. }, holds) = (self, local("holds"));
                quote!(Check(|#ctx, #op| {
                    let #holds: fn(#ident, &#rt::Context) -> ::core::primitive::bool = #test;
                    #rt::ensure!(#holds(#ident(#op), #ctx), "requires that {}", #claim);
                    #rt::Result::Ok(())
                }))
            }
        };
        quote!(#rt::Trait::#variant)
    }

    pub(super) fn step(&self, step: &Step<'_>) -> TokenStream {
        let (rt, target) = (&self.rt, self.slot(step.target));
        let source = match step.source {
            TypeSource::Constraint => quote!(Constraint),
            TypeSource::Same(from) => {
                let from = self.slot(from);
                quote!(Same(#from))
            }
            TypeSource::Derived(from, derive) => {
                let from = self.slot(from);
                quote!(Derived(#from, #derive))
            }
        };
        quote!(#rt::Inference { target: #target, source: #rt::TypeSource::#source })
    }

    /// Has rustc confirm that each constraint which is to give a type admits only one.
    fn assertions(&self, op: &CheckedOp<'_>) -> TokenStream {
        let by_constraint = |steps: &[Step<'_>], field: &Field| {
            steps
                .iter()
                .any(|step| step.target == field && matches!(step.source, TypeSource::Constraint))
        };
        let in_format = op.format.as_ref().map_or(&[][..], |format| &format.inferred);
        let assertions = self.fields().iter().filter_map(|field| {
            let message = if by_constraint(&op.inferred_results, field) {
                format!("the type of `{}` cannot be inferred: its constraint admits several", field.name)
            } else {
                by_constraint(in_format, field).then(|| missing_type(field))?
            };
            let (rt, constraint) = (&self.rt, field.constraint()?);
            Some(quote_spanned! {field.ident.span()=>
                const _: () = ::core::assert!(<#constraint as #rt::TypeConstraint>::RULE.only.is_some(), "{}", #message);
            })
        });
        assertions.collect()
    }
}
