//! An OpDSL document becomes a declaration, with loops `d0, d1, …` and symbols `s0, s1, …`.

use ods_codegen::structured::decl::{
    Access, Call, Expr, ExprKind, Formula, Name, Namespace, Notation, OpDecl, Statement,
};
use ods_codegen::structured::{Diagnostics, Spanned, model, syntax};

use super::maps::{Maps, formulas};
use super::{Application, Argument, Assignment, Document, Expression, FunctionKind, IteratorType};
use crate::yaml::fields::{At, Text, names};

impl Document {
    pub(in crate::yaml) fn into_decl(self, diagnostics: &mut Diagnostics) -> OpDecl {
        let (metadata, structure) = (self.metadata, self.structured_op);
        let iterators = structure.iterator_types.0;
        let loops = iterators
            .value
            .iter()
            .enumerate()
            .map(|(position, At(ty))| (ty.span.with(format!("d{position}")), ty));
        let reductions = loops.clone().filter(|(_, ty)| ty.value == IteratorType::Reduction);
        let mut decl = OpDecl {
            notation: Notation::OpDsl,
            name: metadata.name.0,
            struct_name: Some(metadata.cpp_class_name.0),
            doc: metadata.doc.unwrap_or_default(),
            implements: names(metadata.implements),
            reductions: Some(reductions.map(|(name, _)| name).collect()),
            loops: Some(loops.map(|(name, _)| name).collect()),
            ..OpDecl::default()
        };
        read_flags(&metadata.defines, &mut decl, diagnostics);

        let any_rank = iterators.value.is_empty();
        let mut maps = Maps { symbol_count: 0, diagnostics };
        let arguments_are_whole = read_arguments(structure.args, any_rank, &mut decl, &mut maps);
        let texts = structure.indexing_maps.static_indexing_maps.0;
        let indexing =
            maps.indexing(&texts, decl.operands.len(), iterators.span.with(iterators.value.len()));
        decl.symbols = (0..maps.symbol_count).map(|position| format!("s{position}")).collect();

        let mut statements = Vec::new();
        for (position, operand) in decl.operands.iter().enumerate().filter(|_| !any_rank) {
            let subscripts = match &indexing {
                Some(maps) => maps[position].span.with(formulas(&maps[position])),
                None => texts.span.with(vec![Formula::Faulty(texts.span)]),
            };
            statements.push(Statement::Extents(Access {
                name: operand.name.clone(),
                subscripts: Some(subscripts),
            }));
        }
        let assignments = structure.assignments.0;
        for Assignment { arg, value } in assignments.value {
            let target = Access { name: arg.0, subscripts: None };
            statements.push(Statement::Assign(target, expression(value.0, diagnostics)));
        }
        decl.body = arguments_are_whole.then(|| assignments.span.with(statements));
        decl
    }
}

fn read_flags(flags: &[Text], decl: &mut OpDecl, diagnostics: &mut Diagnostics) {
    const KNOWN: [&str; 4] =
        ["hasVerifier", "hasCanonicalizer", "hasCanonicalizeMethod", "hasFolder"];
    for At(flag) in flags {
        match flag.value.as_str() {
            "hasVerifier" => decl.has_verifier = true,
            "hasCanonicalizer" => decl.has_canonicalizer = true,
            other if KNOWN.contains(&other) => {
                diagnostics
                    .warning(flag.span, format!("`{other}` has no effect: it announces C++ code"));
            }
            _ => {
                diagnostics.unknown("flag", flag, KNOWN);
            }
        }
    }
}

/// Returns whether every argument could be read.
fn read_arguments(
    arguments: Vec<Argument>,
    any_rank: bool,
    decl: &mut OpDecl,
    maps: &mut Maps,
) -> bool {
    let count = arguments.len();
    for argument in arguments {
        argument.check_keys(maps);
        let Some(role) = argument.role() else {
            decl.attributes.extend(argument.into_attribute(maps));
            continue;
        };
        if !decl.attributes.is_empty() {
            let name = &argument.name.0;
            maps.diagnostics
                .error(name.span, format!("operand `{}` comes after an attribute", name.value))
                .help("list the inputs, then the outputs, then the attributes");
        }
        decl.operands.push(argument.into_operand(role, any_rank, maps));
    }
    decl.operands.len() + decl.attributes.len() == count
}

fn expression(Spanned { value, span }: Spanned<Expression>, diagnostics: &mut Diagnostics) -> Expr {
    let Expression { scalar_arg, scalar_const, scalar_index, scalar_fn } = value;
    let given =
        [scalar_arg.is_some(), scalar_const.is_some(), scalar_index.is_some(), scalar_fn.is_some()];
    let keys = ["scalar_arg", "scalar_const", "scalar_index", "scalar_fn"].into_iter().zip(given);
    let mut keys = keys.filter_map(|(key, is_given)| is_given.then_some(key));
    match (keys.next(), keys.next()) {
        (None, _) => {
            let keys = "`scalar_arg`, `scalar_const`, `scalar_index` and `scalar_fn`";
            diagnostics.error(span, format!("an expression needs one of {keys}"));
        }
        (Some(first), Some(other)) => {
            diagnostics.warning(span, format!("`{other}` has no effect: `{first}` is given too"));
        }
        (Some(_), None) => {}
    }
    let expr = if let Some(name) = scalar_arg {
        Some(Access::bare(name.0))
    } else if let Some(text) = scalar_const {
        syntax::mlir_constant(text.0.as_str(), diagnostics)
    } else if let Some(At(position)) = scalar_index {
        Some(
            position.span.with(ExprKind::Index(position.span.with(format!("d{}", position.value)))),
        )
    } else {
        scalar_fn.and_then(|At(at)| call(at.span.with(*at.value), diagnostics))
    };
    expr.unwrap_or(span.with(ExprKind::Faulty))
}

fn call(
    Spanned { value, span }: Spanned<Application>,
    diagnostics: &mut Diagnostics,
) -> Option<Expr> {
    let kind = match value.kind {
        FunctionKind::Unary => model::FunctionKind::Unary,
        FunctionKind::Binary => model::FunctionKind::Binary,
        FunctionKind::Ternary => model::FunctionKind::Ternary,
        FunctionKind::Type => model::FunctionKind::Cast,
    };
    let (name, namespace): (Name, _) = match (value.attr_name, value.fn_name) {
        (Some(At(attribute)), function) => {
            if let Some(At(function)) = function {
                diagnostics
                    .warning(function.span, "`fn_name` has no effect: `attr_name` is given too");
            }
            (attribute, Namespace::Attributes)
        }
        (None, Some(At(function))) => (function, Namespace::Functions),
        (None, None) => {
            diagnostics.error(span, "a function needs `fn_name` or `attr_name`");
            return None;
        }
    };
    let mut arguments = Vec::with_capacity(value.operands.len() + 1);
    match (value.type_var, kind == model::FunctionKind::Cast) {
        (Some(At(ty)), true) => arguments.push(Access::bare(ty)),
        (Some(At(ty)), false) => {
            diagnostics.warning(ty.span, "`type_var` has no effect: this is no cast");
        }
        (None, true) => {
            diagnostics.error(name.span, "a cast needs `type_var`, the type that it converts to");
            return None;
        }
        (None, false) => {}
    }
    arguments.extend(value.operands.into_iter().map(|operand| expression(operand.0, diagnostics)));
    Some(name.span.with(ExprKind::Call(Call { name, namespace, kind: Some(kind), arguments })))
}
