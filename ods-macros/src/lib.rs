//! Attribute macros that declare MLIR dialects, ops, types and attributes in Rust.

mod options;

use ods_codegen::errors::Errors;
use proc_macro::TokenStream;

/// Runs a macro, which records its mistakes and still gives what it can for the editor's sake.
fn expand(expansion: impl FnOnce(&mut Errors) -> proc_macro2::TokenStream) -> TokenStream {
    let mut errors = Errors::default();
    let mut output = expansion(&mut errors);
    output.extend(errors.into_tokens());
    output.into()
}
