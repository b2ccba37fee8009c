//! Reads `op_family!`: one struct, and a row for each op that has its fields.

use ods_codegen::errors::Errors;
use ods_codegen::op::{AttrField, Field, Handle, Kind, emit_family, emit_placeholder};
use proc_macro2::{Group, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::parse::{Parse, ParseStream};
use syn::{Attribute, DeriveInput, Ident, LitStr, Token, Type};

use super::{Settings, declaration};
use crate::options::Options;

struct Family {
    item: DeriveInput,
    rows: Vec<Row>,
}

/// `Name<Constraints> = "name", options;`
struct Row {
    attrs: Vec<Attribute>,
    ident: Ident,
    constraints: Vec<Type>,
    name: LitStr,
    options: TokenStream,
}

pub(crate) fn family(input: TokenStream, errors: &mut Errors) -> TokenStream {
    let Some(Family { mut item, rows }) = errors.ok(syn::parse2(input)) else {
        return TokenStream::new();
    };
    let parameters: Vec<_> = item.generics.type_params().map(|one| one.ident.clone()).collect();
    let options = Options::from_attrs("op", &mut item.attrs);
    let (mut family, shared) = declaration(item, options, errors);
    let (mut members, mut code) = (Vec::new(), TokenStream::new());
    for row in rows {
        let mut options = Options::parse(row.options);
        let settings = shared.clone().with(Settings::read(&mut options, &row.ident));
        options.finish(errors);
        let mut handle = Handle { attrs: row.attrs, ident: row.ident, ..family.clone() };
        let is_bound = row.constraints.len() == parameters.len();
        if is_bound {
            let constraints = handle.fields.list.iter_mut().filter_map(constraint_mut);
            constraints.for_each(|one| bind(one, &parameters, &row.constraints));
        } else {
            let (count, given) = (parameters.len(), row.constraints.len());
            errors.at(
                &handle.ident,
                format!("the family has {count} parameters, but this op gives {given}"),
            );
            drop_parametric_attrs(&mut handle, &parameters);
        }
        match settings.dialect.clone().filter(|_| is_bound) {
            Some(dialect) => members.push(settings.into_spec(handle, dialect, row.name)),
            None => code.extend(emit_placeholder(&handle)),
        }
    }
    drop_parametric_attrs(&mut family, &parameters);
    code.extend(emit_family(&family, &members, errors));
    code
}

fn constraint_mut(field: &mut Field) -> Option<&mut Type> {
    match &mut field.kind {
        Kind::Operand(constraint)
        | Kind::Result { constraint, .. }
        | Kind::Attr(AttrField { constraint, .. }) => Some(constraint),
        _ => None,
    }
}

/// An attribute whose constraint differs between members has no accessor that suits them all.
fn drop_parametric_attrs(handle: &mut Handle, parameters: &[Ident]) {
    handle.fields.list.retain(|field| match &field.kind {
        Kind::Attr(attr) => !mentions(attr.constraint.to_token_stream(), parameters),
        _ => true,
    });
}

fn mentions(tokens: TokenStream, names: &[Ident]) -> bool {
    tokens.into_iter().any(|token| match token {
        TokenTree::Ident(ident) => names.contains(&ident),
        TokenTree::Group(group) => mentions(group.stream(), names),
        _ => false,
    })
}

fn bind(constraint: &mut Type, parameters: &[Ident], values: &[Type]) {
    if !parameters.is_empty() {
        let tokens = substitute(constraint.to_token_stream(), parameters, values);
        *constraint = syn::parse2(tokens.clone()).unwrap_or(Type::Verbatim(tokens));
    }
}

fn substitute(tokens: TokenStream, parameters: &[Ident], values: &[Type]) -> TokenStream {
    let replace = |token| match token {
        TokenTree::Ident(ident) => match parameters.iter().position(|name| *name == ident) {
            Some(index) => values[index].to_token_stream(),
            None => quote!(#ident),
        },
        TokenTree::Group(group) => {
            let inner = substitute(group.stream(), parameters, values);
            Group::new(group.delimiter(), inner).into_token_stream()
        }
        other => other.into(),
    };
    tokens.into_iter().map(replace).collect()
}

impl Parse for Family {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let (item, mut rows) = (input.parse()?, Vec::new());
        while !input.is_empty() {
            rows.push(input.parse()?);
        }
        Ok(Self { item, rows })
    }
}

impl Parse for Row {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let (attrs, ident) = (input.call(Attribute::parse_outer)?, input.parse()?);
        let mut constraints = Vec::new();
        if input.parse::<Option<Token![<]>>()?.is_some() {
            constraints.push(input.parse()?);
            while input.parse::<Option<Token![,]>>()?.is_some() && !input.peek(Token![>]) {
                constraints.push(input.parse()?);
            }
            input.parse::<Token![>]>()?;
        }
        let expected = "expected the op's name, as in `AddOp = \"add\";`";
        input.parse::<Token![=]>().map_err(|_| input.error(expected))?;
        let (name, mut options) = (input.parse()?, TokenStream::new());
        if input.parse::<Option<Token![,]>>()?.is_some() {
            while !input.is_empty() && !input.peek(Token![;]) {
                options.extend([input.parse::<TokenTree>()?]);
            }
        }
        input.parse::<Token![;]>()?;
        Ok(Self { attrs, ident, constraints, name, options })
    }
}
