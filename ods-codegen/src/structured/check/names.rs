//! Names are well formed and distinct.

use std::collections::HashMap;

use crate::naming::{is_identifier, pascal_case};
use crate::structured::Diagnostics;
use crate::structured::decl::{Name, Notation, OpDecl};
use crate::structured::model::ScalarType;
use crate::structured::syntax::word_as_number;

/// The attributes that the runtime gives a meaning to.
const RESERVED_ATTRIBUTES: [&str; 2] = ["operandSegmentSizes", "operand_segment_sizes"];

pub(super) fn struct_name(decl: &OpDecl) -> Name {
    let Some(Name { value, span }) = &decl.struct_name else {
        return decl.name.span.with(default_struct_name(&decl.name.value));
    };
    // In lower case it could be a keyword, or hide a primitive type or a parameter.
    let is_usable =
        |name: &str| name.starts_with(|first: char| first.is_ascii_uppercase()) && name != "Self";
    let usable = [value.clone(), pascal_case(value)].into_iter().find(|name| is_usable(name));
    span.with(usable.unwrap_or_else(|| default_struct_name(value)))
}

/// The struct that sets the attributes of an op.
pub(crate) fn builder_name(struct_name: &str) -> String {
    format!("{struct_name}Builder")
}

/// `conv_1d` gives `Conv1DOp`.
pub(crate) fn default_struct_name(op_name: &str) -> String {
    let name = pascal_case(op_name);
    let prefix = if name.starts_with(|first: char| first.is_ascii_digit()) { "N" } else { "" };
    format!("{prefix}{name}Op")
}

/// Whether the short notations take `name` for a type variable.
pub(crate) fn is_type_variable(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_uppercase())
}

pub(super) fn well_formed(name: &Name, what: &str, diagnostics: &mut Diagnostics) {
    if !is_identifier(&name.value, b"") {
        diagnostics
            .error(name.span, format!("`{}` cannot be the name of {what}", name.value))
            .help("use ASCII letters, digits and `_`, and do not start with a digit");
    }
}

/// Reports each name that repeats an earlier one.
pub(super) fn distinct<'a>(
    names: impl IntoIterator<Item = &'a Name>,
    verb: &str,
    diagnostics: &mut Diagnostics,
) {
    let mut seen = HashMap::new();
    for name in names {
        if let Some(first) = seen.insert(name.value.as_str(), name.span) {
            diagnostics
                .error(name.span, format!("`{}` is {verb} twice", name.value))
                .related(first, "it is also here");
        }
    }
}

pub(super) fn check(decl: &OpDecl, diagnostics: &mut Diagnostics) {
    if decl.name.value.is_empty() {
        diagnostics.error(decl.name.span, "the op's name is empty");
    } else if !is_identifier(&decl.name.value, b".") || decl.name.value.ends_with('.') {
        diagnostics
            .error(decl.name.span, format!("`{}` cannot be the name of an op", decl.name.value))
            .help("use ASCII letters, digits, `_` and inner `.`, and do not start with a digit");
    }
    if let Some(name) = &decl.struct_name {
        well_formed(name, "a struct", diagnostics);
    }

    let operands = decl.operands.iter().map(|operand| (&operand.name, &operand.public_name));
    let attributes =
        decl.attributes.iter().map(|attribute| (&attribute.name, &attribute.public_name));
    let all = operands.clone().chain(attributes.clone());
    let errors = diagnostics.error_count();
    distinct(all.clone().map(|(name, _)| name), "declared", diagnostics);
    if diagnostics.error_count() == errors && all.clone().any(|(_, public)| public.is_some()) {
        distinct(
            all.map(|(name, public)| public.as_ref().unwrap_or(name)),
            "declared",
            diagnostics,
        );
    }

    for (name, public) in operands {
        well_formed(public.as_ref().unwrap_or(name), "an operand", diagnostics);
        if decl.notation == Notation::Short && word_as_number(&name.value).is_some() {
            let message = format!("`{}` is a number, so no operand can have that name", name.value);
            diagnostics.error(name.span, message);
        }
    }
    for operand in &decl.operands {
        let element = &operand.element;
        well_formed(element, "a type variable", diagnostics);
        // `u8` or `float` would otherwise be a variable that stands for any type.
        if decl.notation == Notation::Short
            && !is_type_variable(&element.value)
            && ScalarType::named(&element.value).is_none()
        {
            diagnostics.error(element.span, format!("unknown type `{}`", element.value)).help(
                "the fixed types are `i1` to `i64`, `f16`, `bf16`, `f32`, `f64` and `index`; \
                 a type variable starts with a capital letter",
            );
        }
    }
    for (name, public) in attributes {
        let name = public.as_ref().unwrap_or(name);
        well_formed(name, "an attribute", diagnostics);
        let holds_maps = name.value == "indexing_maps" && decl.overridable_maps.is_some();
        if holds_maps || RESERVED_ATTRIBUTES.contains(&name.value.as_str()) {
            let message = format!("the op already has an attribute named `{}`", name.value);
            diagnostics.error(name.span, message);
        }
    }
}
