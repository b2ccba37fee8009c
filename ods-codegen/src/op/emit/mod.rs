//! Writes the Rust for an op.

mod accessors;
mod builder;
mod descriptor;
mod format;
mod handwritten;

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{ToTokens, format_ident, quote};

use super::{Arity, Field, Handle, Kind, OpSpec, Syntax};
use crate::attr_constraint::AttrConstraint;
use crate::errors::Errors;
use crate::tokens::local;

/// Checks an op and gives its code, without the parts that have mistakes in them.
pub fn emit_op(spec: &OpSpec, errors: &mut Errors) -> TokenStream {
    let mut code = op_items(spec, errors);
    code.extend(registration(&spec.handle, std::slice::from_ref(spec)));
    code
}

/// The same for the members of a family, and the struct that stands for any of them.
pub fn emit_family(family: &Handle, members: &[OpSpec], errors: &mut Errors) -> TokenStream {
    let mut code = TokenStream::new();
    for (index, member) in members.iter().enumerate() {
        let name = member.name.value();
        if let Some(twin) = members[..index].iter().find(|other| other.name.value() == name) {
            errors.at(&member.name, format!("`{}` has this name already", twin.handle.ident));
        }
        code.extend(op_items(member, errors));
    }
    let emitter = Emitter::new(family);
    let Emitter { rt, ctx, op, vis, .. } = &emitter;
    let defs = members.iter().map(|member| def_name(&member.handle.ident));
    code.extend(emitter.bare_handle(quote! {
        /// The op as a member of this family, if it is one.
        #vis fn of(#ctx: &#rt::Context, #op: #rt::Op) -> ::core::option::Option<Self> {
            [#(&#defs),*].contains(&#op.def(#ctx)).then_some(Self(#op))
        }
    }));
    code.extend(registration(family, members));
    code
}

/// The struct and the accessors of an op whose declaration lacks too much for more.
pub fn emit_placeholder(handle: &Handle) -> TokenStream {
    Emitter::new(handle).bare_handle(TokenStream::new())
}

fn op_items(spec: &OpSpec, errors: &mut Errors) -> TokenStream {
    let (checked, emitter) = (spec.check(errors), Emitter::new(&spec.handle));
    let Emitter { rt, vis, ident, def, .. } = &emitter;
    let attrs = &spec.handle.attrs;
    let syntax_doc = match &spec.syntax {
        Syntax::Format(text) => {
            let line = text.value().split_whitespace().collect::<Vec<_>>().join(" ");
            let doc = format!("\n ~~~text\n {} {line}\n ~~~", spec.name.value());
            checked.format.as_ref().map(|_| quote!(#[doc = #doc]))
        }
        Syntax::Generic | Syntax::Handwritten(_) => None,
    };
    let mut code = quote!(#rt::op_handle! { #(#attrs)* #syntax_doc #vis struct #ident = #def });
    let (build, builder) = emitter.builders(&checked);
    code.extend([emitter.methods(build), builder, emitter.descriptor(&checked)]);
    if let Syntax::Handwritten(_) = spec.syntax {
        code.extend(emitter.parsed_struct());
    }
    code
}

fn registration(handle: &Handle, ops: &[OpSpec]) -> TokenStream {
    let (rt, defs) = (&handle.runtime, ops.iter().map(|op| def_name(&op.handle.ident)));
    quote!(#rt::register_ops!(#(&#defs),*);)
}

fn def_name(op: &Ident) -> Ident {
    format_ident!("__DEF_{}", op, span = Span::call_site())
}

fn number(value: usize) -> Literal {
    Literal::usize_unsuffixed(value)
}

/// The names that all parts of an op's code use.
struct Emitter<'a> {
    handle: &'a Handle,
    rt: TokenStream,
    vis: TokenStream,
    ident: &'a Ident,
    def: Ident,
    ctx: Ident,
    op: Ident,
    value: Ident,
}

impl<'a> Emitter<'a> {
    fn new(handle: &'a Handle) -> Self {
        Self {
            handle,
            rt: handle.runtime.to_token_stream(),
            vis: handle.vis.to_token_stream(),
            ident: &handle.ident,
            def: def_name(&handle.ident),
            ctx: local("ctx"),
            op: local("op"),
            value: local("value"),
        }
    }

    fn fields(&self) -> &'a [Field] {
        &self.handle.fields.list
    }

    /// A struct with the accessors, which is not tied to one kind of op.
    fn bare_handle(&self, more: TokenStream) -> TokenStream {
        let Self { rt, vis, ident, .. } = self;
        let (attrs, methods) = (&self.handle.attrs, self.methods(more));
        quote! {
            #rt::op_handle! { #(#attrs)* #[allow(dead_code)] #vis struct #ident }
            #methods
        }
    }

    fn methods(&self, more: TokenStream) -> TokenStream {
        let (ident, allow) = (self.ident, allow_lints());
        let accessors = self.fields().iter().map(|field| self.accessors(field));
        quote!(#allow impl #ident { #(#accessors)* #more })
    }

    /// The runtime's handle for one of a field's items.
    fn item_type(&self, field: &Field) -> TokenStream {
        let rt = &self.rt;
        match field.kind {
            Kind::Operand(_) | Kind::Result { .. } => quote!(#rt::Value),
            Kind::Attr(_) | Kind::Flag { .. } => quote!(#rt::Attr),
            Kind::Region(_) => quote!(#rt::Region),
            Kind::Successor => quote!(#rt::Block),
        }
    }

    fn attr_constraint(&self, constraint: &syn::Type) -> AttrConstraint {
        AttrConstraint::new(&self.rt, constraint)
    }

    /// A name for a variable that holds a field's value.
    fn variable(&self, field: &Field, name: &Ident) -> Ident {
        match &field.kind {
            Kind::Attr(attr) => self.attr_constraint(&attr.constraint).variable(name),
            _ => name.clone(),
        }
    }

    /// The `Option<Attr>` for a flag that is a `bool`.
    fn flag_attr(&self, flag: impl ToTokens) -> TokenStream {
        let rt = &self.rt;
        quote!(#flag.then_some(#rt::Attr::UNIT))
    }
}

/// Generated items are often unused, and have the names and the numbers that the op gave them.
fn allow_lints() -> TokenStream {
    quote!(#[allow(dead_code, non_snake_case, private_interfaces, clippy::all)])
}

/// `T`, `Option<T>` or `&[T]`.
fn counted(arity: Arity, item: TokenStream, lifetime: Option<&TokenStream>) -> TokenStream {
    match arity {
        Arity::Single => item,
        Arity::Optional => quote!(::core::option::Option<#item>),
        Arity::Variadic => quote!(&#lifetime [#item]),
    }
}

/// From what [`counted`] describes to a slice.
fn to_slice(arity: Arity, value: impl ToTokens) -> TokenStream {
    match arity {
        Arity::Single => quote!(&[#value]),
        Arity::Optional => quote!(#value.as_slice()),
        Arity::Variadic => quote!(&#value),
    }
}

/// From a slice to what [`counted`] describes.
fn from_slice(arity: Arity, slice: TokenStream) -> TokenStream {
    match arity {
        Arity::Single => quote!(#slice[0]),
        Arity::Optional => quote!(#slice.first().copied()),
        Arity::Variadic => slice,
    }
}

impl Field {
    /// How many the op really has: an optional region is one region, which may be empty.
    fn stored_arity(&self) -> Arity {
        match (&self.kind, self.arity) {
            (Kind::Region(_), Arity::Optional) => Arity::Single,
            (_, arity) => arity,
        }
    }

    /// The field's docs, or else a line that names it.
    fn docs(&self) -> TokenStream {
        if self.attrs.is_empty() {
            let doc = format!("The {} `{}`.", self.class().noun(), self.stem());
            return quote!(#[doc = #doc]);
        }
        self.attrs.iter().map(ToTokens::to_token_stream).collect()
    }
}
