//! Attributes: their types, their defaults and the symbols that they bind.

use super::names;
use super::symbols::{Binding, Symbols};
use crate::structured::decl::{AttributeDeclKind, Literal, Name, Notation, NumbersDecl, OpDecl};
use crate::structured::limits::{MAX_LOOPS, MAX_SYMBOLS};
use crate::structured::model::{
    Attribute, AttributeKind, Function, FunctionKind, Layout, Number, Numbers, Presence, ScalarType,
};
use crate::structured::{Diagnostics, Spanned, counted};

/// One entry for each declared attribute, `None` where it is faulty.
pub(super) fn check(
    decl: &OpDecl,
    symbols: &mut Symbols,
    diagnostics: &mut Diagnostics,
) -> Vec<Option<Attribute>> {
    let mut attributes = Vec::with_capacity(decl.attributes.len());
    for attribute in &decl.attributes {
        let kind = match &attribute.kind {
            AttributeDeclKind::Numbers(numbers) => {
                check_numbers(&attribute.name, numbers, symbols, diagnostics)
                    .map(AttributeKind::Numbers)
            }
            AttributeDeclKind::Function(kind, default) => {
                let with_aliases = decl.notation == Notation::Short;
                function(default, *kind, with_aliases, diagnostics).map(AttributeKind::Function)
            }
        };
        let name = attribute.public_name.as_ref().unwrap_or(&attribute.name).value.clone();
        attributes.push(kind.map(|kind| Attribute { name, kind }));
    }
    attributes
}

/// The function called `name`, which must be of `kind` if that is given.
pub(super) fn function(
    name: &Name,
    kind: Option<FunctionKind>,
    with_aliases: bool,
    diagnostics: &mut Diagnostics,
) -> Option<Function> {
    let lookup = if with_aliases { Function::named_or_aliased } else { Function::named };
    let candidates = function_names(kind, with_aliases);
    let Some(function) = lookup(&name.value) else {
        diagnostics.unknown("function", name, candidates);
        return None;
    };
    if !has_kind(name, function.kind(), kind, diagnostics) {
        return None;
    }
    Some(function)
}

/// Whether `name`, which is of kind `actual`, is of the `wanted` kind. If not, says so.
pub(super) fn has_kind(
    name: &Name,
    actual: FunctionKind,
    wanted: Option<FunctionKind>,
    diagnostics: &mut Diagnostics,
) -> bool {
    let Some(wanted) = wanted.filter(|&wanted| wanted != actual) else { return true };
    let (actual, needed) = (actual.name(), wanted.name());
    let message = format!("`{}` is a {actual} function, but a {needed} one is needed", name.value);
    diagnostics.error(name.span, message).suggest("", function_names(Some(wanted), false));
    false
}

pub(super) fn function_names<'a>(
    kind: Option<FunctionKind>,
    with_aliases: bool,
) -> impl Iterator<Item = &'a str> {
    let aliases = Function::ALIASES.into_iter().filter(move |_| with_aliases);
    let all = aliases.chain(Function::ALL.iter().map(|&function| (function.name(), function)));
    all.filter(move |(_, function)| kind.is_none_or(|kind| function.kind() == kind))
        .map(|pair| pair.0)
}

fn check_numbers(
    name: &Name,
    decl: &NumbersDecl,
    symbols: &mut Symbols,
    diagnostics: &mut Diagnostics,
) -> Option<Numbers> {
    let (layout, element) = match &decl.ty {
        Some(ty) => ty.value.clone(),
        None => (Layout::Dense(vec![decl.binds.len()]), ScalarType::I64),
    };
    let count = element_count(name, &layout, diagnostics)?;
    let default = match &decl.default {
        Some(literal) if element.is_float() || count.is_none() => {
            diagnostics.error(literal.span, "only a fixed number of integers can have a default");
            None
        }
        Some(literal) => {
            let mut values = Vec::new();
            flatten(literal, &mut values, diagnostics);
            Some(literal.span.with(values))
        }
        None => None,
    };
    let mut binds = Vec::new();
    for (position, symbol) in decl.binds.iter().enumerate().take(MAX_SYMBOLS) {
        names::well_formed(symbol, "a symbol", diagnostics);
        let default = default.as_ref().and_then(|default| default.value.get(position)).copied();
        let binding = Binding { span: symbol.span, default, is_optional: decl.optional };
        binds.push(
            (symbol.value != "_").then(|| symbols.bind(symbol, binding, diagnostics)).flatten(),
        );
    }

    // Only a known number of integers can have symbols or a default.
    let integers = count.filter(|_| !element.is_float());
    let holds = integers.map_or("no fixed number of integers".into(), |n| counted(n, "integer"));
    if !decl.binds.is_empty() && Some(decl.binds.len()) != integers {
        let bound = counted(decl.binds.len(), "symbol");
        diagnostics.error(name.span, format!("`{}` holds {holds}, but binds {bound}", name.value));
    }
    binds.resize(integers.unwrap_or(0), None);
    let presence = match default {
        None if decl.optional => Presence::Optional,
        None => Presence::Required,
        Some(default) => {
            let unfit = default.value.iter().find(|&&value| !element.holds(Number::Integer(value)));
            if Some(default.value.len()) != integers {
                let given = default.value.len();
                let message =
                    format!("`{}` holds {holds}, but its default has {given}", name.value);
                diagnostics.error(default.span, message);
            } else if let Some(value) = unfit {
                diagnostics.error(default.span, format!("{value} does not fit in `{element}`"));
            }
            Presence::Default(default.value)
        }
    };
    Some(Numbers { element, layout, binds, presence })
}

fn flatten(literal: &Spanned<Literal>, values: &mut Vec<i64>, diagnostics: &mut Diagnostics) {
    match &literal.value {
        Literal::Number(Number::Integer(value)) => values.push(*value),
        Literal::List(items) => items.iter().for_each(|item| flatten(item, values, diagnostics)),
        _ => {
            diagnostics.error(literal.span, "expected a 64-bit integer");
            values.push(1);
        }
    }
}

/// How many numbers `layout` holds, if that is fixed. The outer `None` follows an error.
fn element_count(
    name: &Name,
    layout: &Layout,
    diagnostics: &mut Diagnostics,
) -> Option<Option<usize>> {
    let (Layout::Dense(sizes), Some(count)) = (layout, layout.count()) else {
        return Some(layout.count());
    };
    if count == 0 {
        diagnostics
            .error(name.span, format!("attribute `{}` holds nothing", name.value))
            .help("give it symbols to bind, a type, or a function as its default");
        return None;
    }
    (diagnostics.within_limit(name.span, count, MAX_SYMBOLS, "numbers in an attribute")
        && diagnostics.within_limit(name.span, sizes.len(), MAX_LOOPS, "dimensions"))
    .then_some(Some(count))
}
