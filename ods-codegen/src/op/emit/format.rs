//! An op's format as the runtime's data.

use proc_macro2::TokenStream;
use quote::quote;

use super::{Emitter, number};
use crate::format::Source;
use crate::op::check::CheckedOp;
use crate::op::format::{Clause, Element, Format, Item, Part};
use crate::op::{Class, Syntax};

impl Emitter<'_> {
    /// The descriptor's `syntax` entry, unless the op has only the generic form.
    pub(super) fn syntax(&self, op: &CheckedOp<'_>) -> Option<TokenStream> {
        let rt = &self.rt;
        if let Syntax::Handwritten(option) = &op.spec.syntax {
            let functions = self.handwritten_syntax(option);
            return Some(quote!(syntax: #rt::Syntax::Custom { #functions },));
        }
        let Format { source, items, inferred, spelled_attrs } = op.format.as_ref()?;
        let (elements, steps) =
            (self.elements(source, items), inferred.iter().map(|step| self.step(step)));
        Some(quote! {
            syntax: #rt::Syntax::Format(#rt::Format {
                elements: #elements, inferred: &[#(#steps),*], spelled_attrs: #spelled_attrs
            }),
        })
    }

    fn elements(&self, source: &Source, items: &[Item<'_>]) -> TokenStream {
        let (rt, variants) =
            (&self.rt, items.iter().map(|item| self.element(source, &item.element)));
        quote!(&[#(#rt::Element::#variants),*])
    }

    fn element(&self, source: &Source, element: &Element<'_>) -> TokenStream {
        let rt = &self.rt;
        let call = |variant: TokenStream, group: usize| {
            let group = number(group);
            quote!(#variant(#group))
        };
        match element {
            Element::Literal(text) => quote!(Literal(#text)),
            Element::Space => quote!(Space),
            Element::Newline => quote!(Newline),
            Element::Part(Part::One(field)) => match field.class() {
                Class::Attr => call(quote!(Attr), field.group),
                Class::Region => call(quote!(Region), field.group),
                Class::Successor => call(quote!(Successor), field.group),
                Class::Operand | Class::Result => call(quote!(Operand), field.group),
            },
            Element::Part(Part::All(Class::Region)) => quote!(Regions),
            Element::Part(Part::All(Class::Successor)) => quote!(Successors),
            Element::Part(Part::All(_)) => quote!(Operands),
            Element::QualifiedAttr(field) => call(quote!(QualifiedAttr), field.group),
            Element::Flag(field) => call(quote!(Flag), field.group),
            Element::Types { of, qualified } => {
                let of = self.type_group(*of);
                if *qualified { quote!(QualifiedTypes(#of)) } else { quote!(Types(#of)) }
            }
            Element::FunctionalType(inputs, results) => {
                let (inputs, results) = (self.type_group(*inputs), self.type_group(*results));
                quote!(FunctionalType(#inputs, #results))
            }
            Element::AttrDict => quote!(AttrDict),
            Element::AttrDictWithKeyword => quote!(AttrDictWithKeyword),
            Element::PropDict => quote!(PropDict),
            Element::Optional { anchors, inverted, then, otherwise } => {
                let (then, otherwise) =
                    (self.elements(source, then), self.elements(source, otherwise));
                let anchors = self.anchors(anchors);
                quote!(Optional { anchors: #anchors, inverted: #inverted, then: #then, otherwise: #otherwise })
            }
            Element::OiList(clauses) => {
                let clauses = clauses.iter().map(|Clause { anchors, items }| {
                    let (anchors, elements) = (self.anchors(anchors), self.elements(source, items));
                    quote!(#rt::Clause { anchors: #anchors, elements: #elements })
                });
                quote!(OiList(&[#(#clauses),*]))
            }
            Element::Custom(name, arguments) => {
                let functions = self.custom_directive(source, name, arguments);
                quote!(Custom { #functions })
            }
        }
    }

    fn type_group(&self, part: Part<'_>) -> TokenStream {
        let rt = &self.rt;
        match part {
            Part::All(Class::Result) => quote!(#rt::TypeGroup::Results),
            Part::All(_) => quote!(#rt::TypeGroup::Operands),
            Part::One(field) => {
                let group = number(field.group);
                match field.class() {
                    Class::Result => quote!(#rt::TypeGroup::Result(#group)),
                    _ => quote!(#rt::TypeGroup::Operand(#group)),
                }
            }
        }
    }

    fn anchors(&self, parts: &[Part<'_>]) -> TokenStream {
        let rt = &self.rt;
        let variants = parts.iter().map(|part| match *part {
            Part::All(Class::Result) => quote!(Results),
            Part::All(Class::Region) => quote!(Regions),
            Part::All(_) => quote!(Operands),
            Part::One(field) => {
                let (group, slot) = (number(field.group), self.slot(field));
                match field.class() {
                    Class::Region => quote!(Region(#group)),
                    Class::Successor => quote!(Successor(#group)),
                    _ => quote!(Slot(#slot)),
                }
            }
        });
        quote!(&[#(#rt::Anchor::#variants),*])
    }
}
