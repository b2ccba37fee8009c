//! Reads `#[dialect]`.

use ods_codegen::dialect::DialectSpec;
use ods_codegen::errors::Errors;
use proc_macro2::TokenStream;
use syn::{Fields, ItemStruct};

use crate::options::Options;
use crate::text_name::text_name;

pub(crate) fn expand(options: TokenStream, item: TokenStream, errors: &mut Errors) -> TokenStream {
    let Some(item) = errors.ok(syn::parse2::<ItemStruct>(item.clone())) else { return item };
    if !matches!(item.fields, Fields::Unit) || !item.generics.params.is_empty() {
        errors.at(&item.ident, "a dialect is a unit struct, as in `pub struct Toy;`");
    }
    let mut options = Options::parse(options);
    let name = options.string("name");
    if let Some(name) = name.as_ref().filter(|name| name.value().contains('.')) {
        errors.at(name, "a dialect's name has no dot");
    }
    let spec = DialectSpec {
        name: text_name(name, &item.ident, "Dialect", errors),
        requires: options.list("requires"),
        on_load: options.expr("on_load"),
        materialize: options.expr("materialize"),
        verify_attr: options.expr("verify_attr"),
        runtime: options.runtime(),
        attrs: item.attrs,
        vis: item.vis,
        ident: item.ident,
    };
    options.finish(errors);
    spec.emit()
}
