//! Reads `#[type_def]` and `#[attr_def]`.

use ods_codegen::errors::Errors;
use ods_codegen::op::Callee;
use ods_codegen::parametric::{Param, ParamPresence, ParametricSpec, Sort};
use proc_macro2::{Ident, TokenStream};
use quote::quote;
use syn::ext::IdentExt;
use syn::{Field, ItemStruct};

use crate::op::{callee, split};
use crate::options::Options;
use crate::text_name::text_name;

pub(crate) fn expand(
    sort: Sort,
    options: TokenStream,
    item: TokenStream,
    errors: &mut Errors,
) -> TokenStream {
    let Some(item) = errors.ok(syn::parse2::<ItemStruct>(item.clone())) else { return item };
    let ItemStruct { attrs, vis, ident, generics, fields, .. } = item;
    if !generics.params.is_empty() {
        errors.at(generics, "a type or attribute is not generic; make that a parameter");
    }
    let params = fields.into_iter().filter_map(|field| param(field, errors)).collect();
    let mut options = Options::parse(options);
    options.require("dialect", "Toy");
    let (dialect, runtime) = (options.path("dialect"), options.runtime());
    let suffix = if sort == Sort::Type { "Type" } else { "Attr" };
    let mnemonic = text_name(options.string("name"), &ident, suffix, errors);
    let (format, verify) = (options.string("format"), verifier(&mut options, &ident));
    options.finish(errors);
    let Some(dialect) = dialect else { return quote!(#(#attrs)* #vis struct #ident;) };
    let spec = ParametricSpec {
        sort,
        attrs,
        vis,
        ident,
        dialect,
        mnemonic,
        params,
        format,
        verify,
        runtime,
    };
    let format = spec.check(errors);
    spec.emit(&format)
}

fn verifier(options: &mut Options, handle: &Ident) -> Option<Callee> {
    let (key, setting) = options.take("verify")?;
    callee(options, handle, key, setting)
}

fn param(mut field: Field, errors: &mut Errors) -> Option<Param> {
    let mut options = Options::from_attrs("param", &mut field.attrs);
    let default = options.expr("default");
    options.finish(errors);
    let Some(ident) = field.ident else {
        errors.at(field.ty, "a parameter needs a name, as in `{ width: I64Attr }`");
        return None;
    };
    if ident.unraw() == "new" {
        errors.at(&ident, "`new` is the name of the constructor");
        return None;
    }
    let optional = split(&field.ty).ok().filter(|(word, _)| *word == "Option");
    let optional = optional.and_then(|(_, inner)| inner.cloned());
    let presence = match (&optional, default) {
        (Some(_), Some(default)) => {
            errors.at(default, "a parameter with a default is never absent; remove `Option`");
            ParamPresence::Optional
        }
        (Some(_), None) => ParamPresence::Optional,
        (None, Some(default)) => ParamPresence::Default(Box::new(default)),
        (None, None) => ParamPresence::Required,
    };
    Some(Param { docs: field.attrs, ident, constraint: optional.unwrap_or(field.ty), presence })
}
