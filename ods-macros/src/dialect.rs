//! Reads `#[dialect]`, and the names that a dialect's declarations have in the text.

use ods_codegen::dialect::DialectSpec;
use ods_codegen::errors::Errors;
use ods_codegen::naming::snake_case;
use proc_macro2::{Ident, TokenStream};
use syn::ext::IdentExt;
use syn::{Fields, ItemStruct, LitStr};

use crate::options::Options;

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

/// The name that was `given`, or else the item's own in snake case and without `suffix`.
pub(crate) fn text_name(
    given: Option<LitStr>,
    item: &Ident,
    suffix: &str,
    errors: &mut Errors,
) -> String {
    let own = item.unraw().to_string();
    let stem = own.strip_suffix(suffix).filter(|stem| !stem.is_empty()).unwrap_or(&own);
    let given = given.unwrap_or_else(|| LitStr::new(&snake_case(stem), item.span()));
    let name = given.value();
    let is_word = name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || "_.".contains(letter));
    if !is_word {
        errors.at(
            given,
            "a name has ASCII letters, digits, `_` and `.`, and starts with a letter or `_`",
        );
    }
    name
}
