//! The name that a declaration has in the text of the IR.

use ods_codegen::errors::Errors;
use ods_codegen::naming::{is_identifier, snake_case};
use syn::ext::IdentExt;
use syn::{Ident, LitStr};

/// The name that was `given`, or else the item's own in snake case and without `suffix`.
pub(crate) fn text_name(
    given: Option<LitStr>,
    item: &Ident,
    suffix: &str,
    errors: &mut Errors,
) -> String {
    let own = item.unraw().to_string();
    let stem = own.strip_suffix(suffix).filter(|stem| !stem.is_empty()).unwrap_or(&own);
    // Snake case would drop the letters that IR cannot spell, and so hide the mistake.
    let derived = if stem.is_ascii() { snake_case(stem) } else { stem.to_owned() };
    let given = given.unwrap_or_else(|| LitStr::new(&derived, item.span()));
    let name = given.value();
    if !is_identifier(&name, b".") {
        errors.at(
            given,
            "a name has ASCII letters, digits, `_` and `.`, and starts with a letter or `_`",
        );
    }
    name
}
