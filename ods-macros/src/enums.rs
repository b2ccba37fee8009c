//! Reads `#[enum_def]`.

use ods_codegen::errors::Errors;
use ods_codegen::parametric::{Case, EnumSpec, Wrapper};
use ods_codegen::tokens::ungrouped;
use proc_macro2::{Ident, TokenStream};
use syn::{Expr, ExprLit, Fields, ItemEnum, Lit, LitStr, Meta, Variant};

use crate::options::Options;
use crate::text_name::text_name;

pub(crate) fn expand(options: TokenStream, item: TokenStream, errors: &mut Errors) -> TokenStream {
    let Some(item) = errors.ok(syn::parse2::<ItemEnum>(item.clone())) else { return item };
    let ItemEnum { attrs, vis, ident, generics, variants, .. } = item;
    if !generics.params.is_empty() {
        errors.at(generics, "an enum of keywords is not generic");
    }
    let mut options = Options::parse(options);
    let separator = separator(&mut options);
    let narrow = options.integer("width").is_some_and(|width| {
        if width != 32 && width != 64 {
            errors.at(&ident, "`width` is 32 or 64");
        }
        width == 32
    });
    let (wrapper, runtime) = (wrapper(&mut options, &ident), options.runtime());
    options.finish(errors);

    let mut cases: Vec<Case> = Vec::new();
    for variant in variants {
        let next = match separator {
            Some(_) => None,
            None => cases.last().map_or(Some(0), |last| last.value.checked_add(1)),
        };
        cases.extend(case(variant, next, errors));
    }
    let mut spec = EnumSpec { attrs, vis, ident, cases, narrow, separator, wrapper, runtime };
    if errors.count() == 0 {
        spec.check(errors);
    }
    // rustc would report a repeated value a second time.
    let mut values = std::collections::HashSet::new();
    spec.cases.retain(|case| values.insert(case.value));
    if spec.cases.is_empty() {
        let EnumSpec { vis, ident, .. } = spec;
        return quote::quote!(#vis enum #ident {});
    }
    spec.emit()
}

fn separator(options: &mut Options) -> Option<String> {
    let (bits, given) = (options.flag("bits"), options.string("separator"));
    match &given {
        Some(given) if !bits => options.errors.at(given, "only an enum of `bits` has a separator"),
        Some(given) if !matches!(given.value().trim_matches(' '), "," | "|") => {
            options.errors.at(given, "a separator is `,` or `|`, with any spaces");
        }
        _ => {}
    }
    bits.then(|| given.map_or("|".into(), |given| given.value()))
}

fn wrapper(options: &mut Options, ident: &Ident) -> Option<Wrapper> {
    let (dialect, name, bare) =
        (options.path("dialect"), options.string("name"), options.flag("bare"));
    if dialect.is_none() && (name.is_some() || bare) {
        options.errors.at(ident, "`name` and `bare` are for an enum that has a `dialect`");
    }
    Some(Wrapper {
        dialect: dialect?,
        mnemonic: text_name(name, ident, "", &mut options.errors),
        bare,
    })
}

fn case(mut variant: Variant, next: Option<u64>, errors: &mut Errors) -> Option<Case> {
    if !matches!(variant.fields, Fields::Unit) {
        errors.at(&variant.fields, "a case holds no data; use `#[attr_def]` for that");
    }
    let keyword = variant.attrs.extract_if(.., |attr| attr.path().is_ident("keyword")).last();
    let keyword = keyword.and_then(|attr| keyword_in(&attr.meta, errors));
    let keyword = text_name(keyword, &variant.ident, "", errors);
    let value = match variant.discriminant.as_ref().map(|(_, value)| ungrouped(value)) {
        Some(Expr::Lit(ExprLit { lit: Lit::Int(value), .. })) => value.base10_parse().ok(),
        Some(_) => None,
        None => next,
    };
    if value.is_none() {
        errors.at(&variant.ident, "this case needs a whole number as its value, as in `= 4`");
    }
    Some(Case { attrs: variant.attrs, ident: variant.ident, keyword, value: value? })
}

fn keyword_in(meta: &Meta, errors: &mut Errors) -> Option<LitStr> {
    if let Meta::NameValue(setting) = meta
        && let Expr::Lit(ExprLit { lit: Lit::Str(keyword), .. }) = ungrouped(&setting.value)
    {
        return Some(keyword.clone());
    }
    errors.at(meta, "expected `#[keyword = \"...\"]`");
    None
}
