//! Reads `#[op]` and `op_family!`.

mod family;
mod fields;
mod settings;

use ods_codegen::errors::Errors;
use ods_codegen::op::{Handle, emit_op, emit_placeholder};
use proc_macro2::TokenStream;
use syn::{DeriveInput, LitStr};

use crate::options::Options;
pub(crate) use family::family;
pub(crate) use fields::split;
use settings::Settings;
pub(crate) use settings::callee;

pub(crate) fn op(arguments: TokenStream, item: TokenStream, errors: &mut Errors) -> TokenStream {
    let Some(item) = errors.ok(syn::parse2::<DeriveInput>(item.clone()).map_err(not_a_struct))
    else {
        return item;
    };
    if !item.generics.params.is_empty() {
        errors.at(&item.generics, "an op has no generic parameters; a family in `op_family!` can");
    }
    let mut options = Options::parse(arguments);
    options.require("name", "\"add\"");
    let name: Option<LitStr> = options.string("name");
    let (handle, settings) = declaration(item, options, errors);
    match (name, settings.dialect.clone()) {
        (Some(name), Some(dialect)) => emit_op(&settings.into_spec(handle, dialect, name), errors),
        _ => emit_placeholder(&handle),
    }
}

/// Reads what an op and a family have in common.
fn declaration(item: DeriveInput, mut options: Options, errors: &mut Errors) -> (Handle, Settings) {
    options.require("dialect", "Toy");
    let (runtime, settings) = (options.runtime(), Settings::read(&mut options, &item.ident));
    options.finish(errors);
    let fields = fields::read(item.data, &item.ident, errors);
    (Handle { attrs: item.attrs, vis: item.vis, ident: item.ident, runtime, fields }, settings)
}

fn not_a_struct(error: syn::Error) -> syn::Error {
    syn::Error::new(error.span(), fields::NOT_A_STRUCT)
}
