//! The methods that read and change an op's fields.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::{Emitter, counted, from_slice, number, to_slice};
use crate::op::{Arity, AttrField, Field, Kind};

impl Emitter<'_> {
    pub(super) fn accessors(&self, field: &Field) -> TokenStream {
        let Self { rt, vis, ctx, .. } = self;
        let (ident, docs) = (&field.ident, field.docs());
        let (ty, read) = self.getter(field);
        let mut code = quote! {
            #docs #[inline] #vis fn #ident(self, #ctx: &#rt::Context) -> #ty { #read }
        };
        let value = self.variable(field, &self.value);
        if let Some((ty, output, write)) = self.setter(field, &value) {
            let name = format_ident!("set_{}", ident);
            let doc = format!("Changes [`{0}`](Self::{0}).", field.stem());
            code.extend(quote! {
                #[doc = #doc] #[inline]
                #vis fn #name(self, #ctx: &mut #rt::Context, #value: #ty) #output { #write }
            });
        }
        code
    }

    /// Whether the field's number is also its position among the op's items of its class.
    fn has_fixed_position(&self, field: &Field) -> bool {
        let mut up_to = self.handle.fields.of(field.class()).take(field.group + 1);
        up_to.all(|field| field.stored_arity() == Arity::Single)
    }

    /// The type that a getter returns, and its body.
    fn getter(&self, field: &Field) -> (TokenStream, TokenStream) {
        let ctx = &self.ctx;
        let (group, arity, noun) =
            (number(field.group), field.stored_arity(), field.class().noun());
        match &field.kind {
            Kind::Flag { .. } => {
                (quote!(::core::primitive::bool), quote!(self.0.given_attr(#ctx, #group).is_some()))
            }
            Kind::Attr(AttrField { constraint, .. }) => {
                let constraint = self.attr_constraint(constraint);
                let (ty, attr) = (constraint.value_type(None), quote!(self.0.attr(#ctx, #group)));
                if arity == Arity::Single || field.has_default() {
                    let attr = quote!(#attr.expect("the op has this attribute"));
                    return (ty, constraint.get(ctx, &attr));
                }
                (constraint.optional(&ty), constraint.get_optional(ctx, &attr))
            }
            _ if self.has_fixed_position(field) => {
                let all = format_ident!("{noun}s");
                (self.item_type(field), quote!(self.0.#all(#ctx)[#group]))
            }
            _ => {
                let select = format_ident!("{noun}_group");
                let ty = counted(arity, self.item_type(field), None);
                (ty, from_slice(arity, quote!(self.0.#select(#ctx, #group))))
            }
        }
    }

    /// The type that a setter takes, its return type and its body.
    fn setter(
        &self,
        field: &Field,
        value: &Ident,
    ) -> Option<(TokenStream, Option<TokenStream>, TokenStream)> {
        let Self { rt, ctx, .. } = self;
        let (group, arity) = (number(field.group), field.arity);
        let (ty, attr) = match &field.kind {
            Kind::Operand(_) | Kind::Successor if self.has_fixed_position(field) => {
                let set = format_ident!("set_{}", field.class().noun());
                return Some((
                    self.item_type(field),
                    None,
                    quote!(self.0.#set(#ctx, #group, #value)),
                ));
            }
            Kind::Operand(_) if arity == Arity::Single => {
                let index = quote!(self.0.operand_range(#ctx, #group).start);
                return Some((
                    self.item_type(field),
                    None,
                    quote!(self.0.set_operand(#ctx, #index, #value)),
                ));
            }
            Kind::Operand(_) => {
                let (ty, values) =
                    (counted(arity, self.item_type(field), None), to_slice(arity, value));
                let write = quote!(self.0.set_operand_group(#ctx, #group, #values));
                return Some((ty, Some(quote!(-> #rt::Result)), write));
            }
            Kind::Flag { .. } => (quote!(::core::primitive::bool), self.flag_attr(value)),
            Kind::Attr(AttrField { constraint, .. }) => {
                let constraint = self.attr_constraint(constraint);
                let (ty, is_optional) = (constraint.value_type(None), arity != Arity::Single);
                let ty = if is_optional { constraint.optional(&ty) } else { ty };
                (ty, constraint.store(ctx, value, is_optional))
            }
            Kind::Result { .. } | Kind::Region(_) | Kind::Successor => return None,
        };
        let write = quote!(let #value = #attr; self.0.set_attr(#ctx, #group, #value));
        Some((ty, Some(quote!(-> #rt::Result)), write))
    }
}
