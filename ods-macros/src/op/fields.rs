//! Reads the fields of an op's struct.

use ods_codegen::errors::{Errors, unknown};
use ods_codegen::op::{Arguments, Arity, AttrField, Field, Fields, Kind, RegionField};
use ods_codegen::tokens::ungrouped_type;
use quote::format_ident;
use syn::ext::IdentExt;
use syn::{Data, Error, GenericArgument, Ident, PathArguments, Result, Type};

use super::settings::callee;
use crate::options::{Options, Setting};

pub(super) const NOT_A_STRUCT: &str = "an op is declared as a struct with named fields";
const KINDS: [&str; 6] = ["Operand", "OpResult", "Attr", "Flag", "Region", "Successor"];

pub(super) fn read(data: Data, owner: &Ident, errors: &mut Errors) -> Fields {
    let declared = match data {
        Data::Struct(data) if !matches!(data.fields, syn::Fields::Unnamed(_)) => data.fields,
        _ => {
            errors.at(owner, NOT_A_STRUCT);
            return Fields { list: Vec::new(), is_incomplete: true };
        }
    };
    let count = declared.len();
    let list: Vec<_> = declared.into_iter().filter_map(|one| field(one, owner, errors)).collect();
    let mut fields = Fields { is_incomplete: list.len() < count, list };
    fields.check(errors);
    fields
}

fn field(declared: syn::Field, owner: &Ident, errors: &mut Errors) -> Option<Field> {
    let (ident, mut attrs) = (declared.ident?, declared.attrs);
    let mut options = Options::from_attrs("op", &mut attrs);
    for other in attrs.extract_if(.., |attr| !attr.path().is_ident("doc")) {
        errors.at(other, "a field of an op takes only doc comments and `#[op(...)]`");
    }
    let name = options.string("name").map(|name| {
        if name.value().is_empty() {
            errors.at(&name, "a field's name cannot be empty");
        }
        name.value()
    });
    let (arity, inner) = errors.ok(arity(&declared.ty))?;
    let kind = errors.ok(kind(inner, &ident, owner, &mut options))?;
    if matches!(kind, Kind::Flag { .. }) && arity != Arity::Single {
        errors.at(&declared.ty, "a flag is optional already; write `Flag` alone");
        return None;
    }
    options.finish(errors);
    let name = name.unwrap_or_else(|| ident.unraw().to_string());
    Some(Field { attrs, ident, name, arity, kind, group: 0 })
}

/// Splits `Word` or `Word<Argument>`.
pub(crate) fn split(ty: &Type) -> Result<(&Ident, Option<&Type>)> {
    let error = || Error::new_spanned(ty, format!("expected one of `{}`", KINDS.join("`, `")));
    let Type::Path(path) = ungrouped_type(ty) else { return Err(error()) };
    let last = path.path.segments.last().ok_or_else(error)?;
    let PathArguments::AngleBracketed(arguments) = &last.arguments else {
        return Ok((&last.ident, None));
    };
    match arguments.args.first() {
        Some(GenericArgument::Type(only)) if arguments.args.len() == 1 => {
            Ok((&last.ident, Some(only)))
        }
        _ => Err(Error::new_spanned(
            arguments,
            "expected one type; `Or<A, B>` and `And<A, B>` join constraints",
        )),
    }
}

fn arity(ty: &Type) -> Result<(Arity, &Type)> {
    Ok(match split(ty)? {
        (word, Some(inner)) if word == "Option" => (Arity::Optional, inner),
        (word, Some(inner)) if word == "Vec" => (Arity::Variadic, inner),
        _ => (Arity::Single, ty),
    })
}

fn kind(ty: &Type, field: &Ident, owner: &Ident, options: &mut Options) -> Result<Kind> {
    let (word, constraint) = split(ty)?;
    let name = word.to_string();
    let message = match (name.as_str(), constraint.cloned()) {
        ("Operand", Some(constraint)) => return Ok(Kind::Operand(constraint)),
        ("OpResult", Some(constraint)) => {
            return Ok(Kind::Result { constraint, is_fixed: options.flag("infer") });
        }
        ("Attr", Some(constraint)) => {
            let (default, discardable) =
                (options.expr("default").map(Box::new), options.flag("discardable"));
            return Ok(Kind::Attr(AttrField { constraint, default, discardable }));
        }
        ("Flag", None) => return Ok(Kind::Flag { discardable: options.flag("discardable") }),
        ("Region", None) => return Ok(Kind::Region(region(field, owner, options))),
        ("Successor", None) => return Ok(Kind::Successor),
        ("Operand" | "OpResult", None) => {
            format!("`{name}` needs a constraint, as in `{name}<AnyType>`")
        }
        ("Attr", None) => "`Attr` needs a constraint, as in `Attr<AnyAttr>`".to_owned(),
        ("Flag" | "Region" | "Successor", _) => format!("`{name}` takes no constraint"),
        ("Option" | "Vec", _) => {
            "a field is one kind, alone or inside one `Option` or `Vec`".to_owned()
        }
        ("Optional", _) => "write `Option`, as in `Option<Operand<AnyType>>`".to_owned(),
        ("Variadic", _) => "write `Vec`, as in `Vec<Operand<AnyType>>`".to_owned(),
        _ => unknown("kind of field", &name, KINDS),
    };
    Err(Error::new(word.span(), message))
}

fn region(field: &Ident, owner: &Ident, options: &mut Options) -> RegionField {
    let blocks = options.integer("blocks");
    let arguments = options.take("arguments").and_then(|(key, setting)| match setting {
        Setting::List(names) => Some(Arguments::Like(options.items(names))),
        _ => {
            let method = format_ident!("{}_arguments", field, span = key.span());
            callee(options, owner, method, setting).map(Arguments::Hook)
        }
    });
    let body = options.take("body").and_then(|(key, setting)| {
        callee(options, owner, format_ident!("build_{}", field, span = key.span()), setting)
    });
    RegionField { blocks, arguments, body }
}
