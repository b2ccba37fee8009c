//! Joins hand-written parsers and printers to the runtime, so that they see types and names in
//! place of group numbers.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote, quote_spanned};

use super::{Emitter, allow_lints, counted, from_slice, number, to_slice};
use crate::format::Source;
use crate::op::format::{Argument, Part, Piece};
use crate::op::{Arity, Class, Field, Kind};
use crate::tokens::local;

impl Emitter<'_> {
    /// The `parse` and `print` entries for `custom<name>(arguments)`.
    pub(super) fn custom_directive(
        &self,
        source: &Source,
        name: &str,
        arguments: &[Argument<'_>],
    ) -> TokenStream {
        let (Self { rt, op, ctx, .. }, p) = (self, local("p"));
        let (mut given, mut names, mut types, mut stores) = (vec![], vec![], vec![], vec![]);
        for argument in arguments {
            match *argument {
                Argument::Code(ref code) => given.push(quote!(#code)),
                Argument::Ref(piece) => given.push(self.parsed_so_far(piece)),
                Argument::Read(piece) => {
                    let name = local(&format!("part{}", names.len()));
                    types.push(self.parsed_type(piece, true));
                    stores.push(self.store(piece, quote!(#op), &name));
                    names.push(name);
                }
            }
        }
        let printed = arguments.iter().map(|argument| match *argument {
            Argument::Code(ref code) => quote!(#code),
            Argument::Read(piece) | Argument::Ref(piece) => self.printed(piece),
        });
        let (parse, print) =
            (source.custom_function("parse", name), source.custom_function("print", name));
        let (pattern, ty) = match (&names[..], &types[..]) {
            ([name], [ty]) => (quote!(#name), quote!(#ty)),
            _ => (quote!((#(#names),*)), quote!((#(#types),*))),
        };
        let call = quote_spanned!(source.span=> #parse(#p, #(#given),*));
        quote! {
            parse: |#p, #op| {
                let #pattern: #ty = #call?;
                #(#stores)*
                #rt::Result::Ok(())
            },
            print: |#p, #op| {
                let #ctx = #p.ctx();
                #print(#p, #(#printed),*)
            }
        }
    }

    /// The `parse` and `print` entries of an op whose whole syntax is written by hand.
    pub(super) fn handwritten_syntax(&self, option: &Ident) -> TokenStream {
        let (Self { ident, op, .. }, p) = (self, local("p"));
        let parsed = format_ident!("Parsed{}", ident);
        quote_spanned! {option.span()=>
            parse: |#p, #op| #ident::parse(#p, &mut #parsed(#op)),
            print: |#p, #op| #ident::print(#ident(#op), #p)
        }
    }

    /// What a hand-written `parse` fills in: a setter for each field and for each field's types.
    pub(super) fn parsed_struct(&self) -> TokenStream {
        let Self { rt, vis, ident, value, .. } = self;
        let pieces = self.fields().iter().flat_map(|field| {
            let types = if field.arity == Arity::Variadic { "types" } else { "type" };
            let (itself, typed) = (field.class() != Class::Result, field.is_value());
            let types =
                (Piece::Types(Part::One(field)), format_ident!("set_{}_{types}", field.ident));
            let whole = (Piece::Field(field), format_ident!("set_{}", field.ident));
            itself.then_some(whole).into_iter().chain(typed.then_some(types))
        });
        let setters = pieces.map(|(piece, name)| {
            let (ty, store) = (self.parsed_type(piece, false), self.store(piece, quote!(self.0), value));
            match piece {
                Piece::Field(field) if field.class() == Class::Attr => quote! {
                    /// Records what was read. It is an error if the text has given it before.
                    #vis fn #name(&mut self, #value: #ty) -> #rt::Result { #store #rt::Result::Ok(()) }
                },
                _ => quote! {
                    /// Records what was read.
                    #vis fn #name(&mut self, #value: #ty) { #store }
                },
            }
        });
        let (parsed, allow) = (format_ident!("Parsed{}", ident), allow_lints());
        let doc = format!("What has been read of a [`{ident}`].");
        quote! {
            #[doc = #doc]
            #vis struct #parsed<'a>(&'a mut #rt::ParsedOp);

            #allow
            impl #parsed<'_> { #(#setters)* }

            impl ::core::ops::Deref for #parsed<'_> {
                type Target = #rt::ParsedOp;
                fn deref(&self) -> &#rt::ParsedOp { self.0 }
            }

            impl ::core::ops::DerefMut for #parsed<'_> {
                fn deref_mut(&mut self) -> &mut #rt::ParsedOp { self.0 }
            }
        }
    }

    /// The type in which a parser hands a piece over. A list is a slice unless it is `owned`.
    fn parsed_type(&self, piece: Piece<'_>, owned: bool) -> TokenStream {
        let rt = &self.rt;
        let (item, list) = match piece {
            Piece::Types(_) => (quote!(#rt::Type), quote!(#rt::TypeList)),
            Piece::Field(field) => match field.kind {
                Kind::Flag { .. } => return quote!(::core::primitive::bool),
                Kind::Operand(_) => (quote!(#rt::OperandName), quote!(#rt::OperandNames)),
                _ => {
                    let item = self.item_type(field);
                    (item.clone(), quote!(::std::vec::Vec<#item>))
                }
            },
        };
        match arity_in_text(piece) {
            Arity::Variadic if owned => list,
            arity => counted(arity, item, None),
        }
    }

    /// The statement that adds a piece, held in `value`, to a `ParsedOp`.
    fn store(&self, piece: Piece<'_>, op: TokenStream, value: &Ident) -> TokenStream {
        let (group, items, item) =
            (self.group_of(piece), to_slice(arity_in_text(piece), value), local("item"));
        match piece {
            Piece::Types(part) if part.class() == Class::Result => {
                quote!(#op.add_result_types(#group, #items);)
            }
            Piece::Types(_) => quote!(#op.add_operand_types(#group, #items);),
            Piece::Field(field) => match field.kind {
                Kind::Operand(_) | Kind::Result { .. } => quote!(#op.add_operands(#group, #items);),
                Kind::Flag { .. } => {
                    let rt = &self.rt;
                    quote!(if #value { #op.set_attr(#group, #rt::Attr::UNIT)?; })
                }
                Kind::Attr(_) => {
                    quote!(for &#item in (#items).iter() { #op.set_attr(#group, #item)?; })
                }
                Kind::Region(_) => {
                    quote!(for &#item in (#items).iter() { #op.add_region(#group, #item); })
                }
                Kind::Successor => {
                    quote!(for &#item in (#items).iter() { #op.add_successor(#group, #item); })
                }
            },
        }
    }

    /// The argument of a parser for `ref(piece)`.
    fn parsed_so_far(&self, piece: Piece<'_>) -> TokenStream {
        let (op, group, arity) = (&self.op, self.group_of(piece), arity_in_text(piece));
        let collected = |all: TokenStream| quote!((&#all.collect::<::std::vec::Vec<_>>()));
        let items = match piece {
            Piece::Types(part) if part.class() == Class::Result => quote!(#op.result_types(#group)),
            Piece::Types(_) => quote!(#op.operand_types(#group)),
            Piece::Field(field) => match field.kind {
                Kind::Operand(_) | Kind::Result { .. } => quote!(#op.operands(#group)),
                Kind::Flag { .. } => return quote!(#op.attr(#group).is_some()),
                Kind::Attr(_) if arity == Arity::Single => quote!(#op.attr(#group).as_slice()),
                Kind::Attr(_) => return quote!(#op.attr(#group)),
                // An optional group may have left out any region.
                Kind::Region(_) if arity != Arity::Variadic => {
                    return quote!(#op.regions(#group).next());
                }
                Kind::Region(_) => collected(quote!(#op.regions(#group))),
                Kind::Successor => collected(quote!(#op.successors(#group))),
            },
        };
        from_slice(arity, items)
    }

    /// The argument of a printer: what the accessor gives, or the types of that.
    fn printed(&self, piece: Piece<'_>) -> TokenStream {
        let Self { ident, op, ctx, value, .. } = self;
        let read = |Field { ident: accessor, .. }: &Field| quote!(#ident(#op).#accessor(#ctx));
        let (arity, values) = match piece {
            Piece::Field(field) => return read(field),
            Piece::Types(Part::One(field)) => (field.arity, read(field)),
            Piece::Types(Part::All(Class::Result)) => (Arity::Variadic, quote!(#op.results(#ctx))),
            Piece::Types(Part::All(_)) => (Arity::Variadic, quote!(#op.operands(#ctx))),
        };
        match arity {
            Arity::Single => quote!(#values.ty(#ctx)),
            Arity::Optional => quote!(#values.map(|#value| #value.ty(#ctx))),
            Arity::Variadic => quote!(&#ctx.types_of(#values)),
        }
    }

    fn group_of(&self, piece: Piece<'_>) -> TokenStream {
        let rt = &self.rt;
        match piece.part() {
            Part::One(field) => quote::ToTokens::into_token_stream(number(field.group)),
            Part::All(_) => quote!(#rt::ParsedOp::ALL),
        }
    }
}

/// How many of a piece the text may have. An attribute with a default may be left out.
fn arity_in_text(piece: Piece<'_>) -> Arity {
    match piece.part() {
        Part::One(field) if field.has_default() => Arity::Optional,
        Part::One(field) => field.arity,
        Part::All(_) => Arity::Variadic,
    }
}
