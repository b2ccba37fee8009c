//! Reads `#[interface]`.

use ods_codegen::errors::Errors;
use ods_codegen::interface::InterfaceSpec;
use proc_macro2::TokenStream;

use crate::options::Options;

pub(crate) fn expand(
    options: TokenStream,
    tokens: TokenStream,
    errors: &mut Errors,
) -> TokenStream {
    let Some(item) = errors.ok(syn::parse2(tokens.clone())) else { return tokens };
    let mut options = Options::parse(options);
    let spec = InterfaceSpec { item, verify: options.expr("verify"), runtime: options.runtime() };
    spec.check(errors);
    let is_sound = errors.count() == 0;
    options.finish(errors);
    if is_sound { spec.emit() } else { tokens }
}
