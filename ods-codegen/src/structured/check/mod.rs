//! The checks that every notation shares. They also resolve names, which makes the model.

mod attributes;
mod body;
mod examples;
mod interfaces;
mod loops;
mod names;
mod shapes;
mod stores;
mod symbols;
mod typing;

use std::collections::HashMap;

use super::decl::{Name, Notation, OpDecl, OperandDecl};
use super::limits::MAX_OPERANDS;
use super::model::{Bound, Operand, Role, ScalarType, StructuredOp};
use super::{Diagnostics, Span};
pub(super) use loops::separates;
pub(super) use names::{builder_name, default_struct_name, is_type_variable};
pub(super) use stores::collisions;
use symbols::Symbols;
pub(super) use symbols::symbols_in;

/// Checks the ops of one dialect, and returns those that are free of errors.
pub fn check(decls: &[OpDecl], diagnostics: &mut Diagnostics) -> Vec<StructuredOp> {
    let mut op_names: HashMap<&str, Span> = HashMap::new();
    let mut struct_names: HashMap<String, Span> = HashMap::new();
    let mut ops = Vec::with_capacity(decls.len());
    for decl in decls {
        let struct_name = names::struct_name(decl);
        let first_op = *op_names.entry(&decl.name.value).or_insert(decl.name.span);
        let clash = [builder_name(&struct_name.value), struct_name.value.clone()].into_iter().fold(
            None,
            |clash, name| {
                let first = *struct_names.entry(name.clone()).or_insert(struct_name.span);
                (first != struct_name.span).then_some((name, first)).or(clash)
            },
        );
        if first_op != decl.name.span {
            diagnostics
                .error(decl.name.span, format!("two ops are named `{}`", decl.name.value))
                .related(first_op, "the first is here");
        } else if let Some((name, first)) = clash {
            diagnostics
                .error(struct_name.span, format!("two structs would be named `{name}`"))
                .related(first, "the first is for this op");
        }
        ops.extend(check_op(decl, struct_name, diagnostics));
    }
    ops
}

fn check_op(
    decl: &OpDecl,
    struct_name: Name,
    diagnostics: &mut Diagnostics,
) -> Option<StructuredOp> {
    let errors = diagnostics.error_count();
    let span = decl.name.span;
    let counts = [(decl.operands.len(), "operands"), (decl.attributes.len(), "attributes")];
    if !counts
        .iter()
        .all(|&(count, what)| diagnostics.within_limit(span, count, MAX_OPERANDS, what))
    {
        return None;
    }
    names::check(decl, diagnostics);
    let interfaces = interfaces::resolve(decl, diagnostics);
    let mut operands = operands(decl, diagnostics);
    let mut symbols = Symbols::new(decl);
    let declared_shapes = shapes::read(decl, &mut symbols, diagnostics);
    let attributes = attributes::check(decl, &mut symbols, diagnostics);

    let statements = decl.body.as_ref()?;
    let mut nest = loops::check(decl, statements, &symbols, diagnostics);
    let body = body::check(decl, statements, &operands, &attributes, &nest, diagnostics);
    let (shapes, size_rules) =
        shapes::check(decl, declared_shapes, &nest, &mut symbols, diagnostics);
    if !nest.is_sound {
        return None;
    }
    for ((operand, shape), access) in operands.iter_mut().zip(shapes).zip(&mut nest.accesses) {
        operand.shape = shape;
        operand.subscripts =
            access.take().into_iter().flat_map(|access| access.value).map(|s| s.value).collect();
    }
    let body = body?;
    stores::check(decl, &statements.value, &operands, &body, &nest, diagnostics);
    if diagnostics.error_count() > errors {
        return None;
    }
    let mut op = StructuredOp {
        name: decl.name.value.clone(),
        struct_name: struct_name.value,
        doc: decl.doc.trim().replace("\r\n", "\n"),
        implements: interfaces.iter().map(|interface| interface.value).collect(),
        operands,
        attributes: attributes.into_iter().collect::<Option<_>>()?,
        symbols: symbols.into_names(),
        loops: nest.loops,
        any_rank: nest.any_rank,
        size_rules,
        body,
        overridable_maps: decl.overridable_maps.is_some(),
        has_verifier: decl.has_verifier,
        has_canonicalizer: decl.has_canonicalizer,
        examples: Vec::new(),
    };
    interfaces::check(&op, &interfaces, diagnostics);
    if let Some(span) = decl.overridable_maps {
        interfaces::check_overridable(&op, span, diagnostics);
    }
    op.examples = examples::check(&op, &decl.examples, diagnostics);
    (diagnostics.error_count() == errors).then_some(op)
}

/// The operands, still without shapes and subscripts.
fn operands(decl: &OpDecl, diagnostics: &mut Diagnostics) -> Vec<Operand> {
    let mut operands: Vec<_> = decl
        .operands
        .iter()
        .map(|operand| Operand {
            name: operand.public_name.as_ref().unwrap_or(&operand.name).value.clone(),
            role: operand.role,
            type_var: operand.element.value.clone(),
            bound: fixed_type(decl, &operand.element.value).map(Bound::Exactly),
            shape: Vec::new(),
            subscripts: Vec::new(),
        })
        .collect();

    let is_output = |operand: &OperandDecl| operand.role == Role::Output;
    match decl.operands.iter().position(is_output) {
        None => {
            diagnostics.error(decl.name.span, format!("`{}` has no output", decl.name.value));
        }
        Some(first) => {
            for late in decl.operands[first..].iter().filter(|operand| !is_output(operand)) {
                diagnostics
                    .error(
                        late.name.span,
                        format!("input `{}` comes after an output", late.name.value),
                    )
                    .help("list the inputs first");
            }
        }
    }

    names::distinct(decl.bounds.iter().map(|(variable, _)| variable), "bounded", diagnostics);
    for (variable, bound_name) in &decl.bounds {
        let bound = match bound_name.value.as_str() {
            "float" | "Float" => Some(Bound::Float),
            "integer" | "Integer" => Some(Bound::Integer),
            _ => {
                diagnostics.unknown("bound", bound_name, ["float", "integer"]);
                None
            }
        };
        let is_variable = |operand: &Operand| !matches!(operand.bound, Some(Bound::Exactly(_)));
        let variables =
            operands.iter().filter(|operand| is_variable(operand)).map(|o| &*o.type_var);
        if variables.clone().all(|name| name != variable.value) {
            diagnostics.unknown("type variable", variable, variables);
        }
        for operand in operands.iter_mut().filter(|operand| operand.type_var == variable.value) {
            operand.bound = bound;
        }
    }
    operands
}

/// The type that `name` spells. In OpDSL, `i32` would be one more type variable.
fn fixed_type(decl: &OpDecl, name: &str) -> Option<ScalarType> {
    ScalarType::named(name).filter(|_| decl.notation == Notation::Short)
}
