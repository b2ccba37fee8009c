//! Assembly formats give errors or Rust. An input is a format, for an op and a type that are
//! declared here, or a whole item with its `#[op]`, `#[type_def]` or `#[attr_def]`.
#![no_main]

// A crate of procedural macros can export nothing else, so its modules are compiled in.
#[allow(unused)]
#[path = "../../ods-macros/src"]
mod macros {
    pub(crate) mod dialect;
    pub(crate) mod op;
    pub(crate) mod options;
    pub(crate) mod parametric;
}

use macros::{dialect, op, options, parametric};
use ods_codegen::errors::Errors;
use ods_codegen::parametric::Sort;
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

fn expand(name: &str, options: TokenStream, item: TokenStream) {
    let mut errors = Errors::default();
    let rust = match name {
        "op" => op::op(options, item, &mut errors),
        "type_def" => parametric::expand(Sort::Type, options, item, &mut errors),
        "attr_def" => parametric::expand(Sort::Attr, options, item, &mut errors),
        _ => return,
    };
    if errors.into_tokens().is_empty()
        && let Err(error) = syn::parse2::<syn::File>(rust.clone())
    {
        panic!("the output is not Rust: {error}\n{rust}");
    }
}

fn expand_item(text: &str) -> Option<()> {
    let mut item: syn::ItemStruct = syn::parse_str(text).ok()?;
    let syn::Meta::List(call) = item.attrs.drain(..item.attrs.len().min(1)).next()?.meta else {
        return None;
    };
    expand(&call.path.get_ident()?.to_string(), call.tokens, item.into_token_stream());
    Some(())
}

fn expand_format(format: &str) {
    let options = quote!(dialect = Toy, name = "some", format = #format);
    let op = quote! {
        struct SomeOp {
            one: Operand<I32>,
            many: Vec<Operand<I32>>,
            number: Option<Attr<I64Attr>>,
            flag: Flag,
            body: Region,
            next: Successor,
            out: OpResult<AnyType>,
        }
    };
    expand("op", options.clone(), op);
    expand(
        "type_def",
        options,
        quote! { struct SomeType { one: I64Attr, number: Option<I64Attr> } },
    );
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    // proc-macro2's own lexer reads `k#name` as one identifier, which rustc never gives a macro.
    if text.contains("k#") {
        return;
    }
    if text.starts_with("#[") {
        expand_item(text);
    } else {
        expand_format(text);
    }
});
