//! Ops as `#[structured_op]` source.

use ods_affine::AffineExpr;

use super::formula::Spelling;
use super::rust::dialect_struct;
use super::scope::Scope;
use super::{Target, commas, literal, prose};
use crate::naming::snake_case;
use crate::structured::check::{collisions, default_struct_name, is_type_variable, separates};
use crate::structured::model::{
    AttributeKind, Bound, Example, Function, Layout, Presence, Role, ScalarType, StructuredOp,
};
use crate::structured::syntax::word_as_number;

/// Source that declares the same ops as [`rust`](super::rust) does, through `ods-macros`.
pub fn ods_decl(ops: &[StructuredOp], target: &Target) -> String {
    let (mut out, runtime) = (String::new(), &target.runtime);
    put!(out, "// Written by ods-yaml-gen. It takes the spec's place, so it is yours to edit.");
    let dialect = target.joins.clone().unwrap_or_else(|| {
        let (name, dialect) = (dialect_struct(ops, &target.dialect), &target.dialect);
        put!(out, "\n/// The `{dialect}` dialect.\n#[ods_macros::dialect(");
        put!(out, "    name = {dialect:?},\n    requires({runtime}::Linalg),\n    crate = {runtime}::ods_ir\n)]\npub struct {name};");
        name
    });
    for op in ops {
        let spelling = rust_spelling(op);
        let function = Scope::new(&[]).claim(&snake_case(&op.name));
        let mut docs = String::new();
        prose::paragraphs(&mut docs, &op.doc);
        put!(out);
        prose::doc_comment(&mut out, "", &docs);
        let mut options = vec![format!("dialect = {dialect}")];
        options.extend((function != op.name).then(|| format!("name = {:?}", op.name)));
        options.extend((runtime != "::dialect_linalg").then(|| format!("crate = {runtime}")));
        options.extend(structure_options(&spelling));
        write_list(&mut out, "#[ods_macros::structured_op(", &options, "", ")]");
        op.examples.iter().for_each(|example| write_example(&mut out, &spelling, example));
        write_function(&mut out, &function, &spelling);
    }
    out
}

/// Writes `items` between `open` and `close`: on one line if they fit, or else one to a line with
/// `last` after the last.
fn write_list(out: &mut String, open: &str, items: &[String], last: &str, close: &str) {
    const WIDTH: usize = 100;
    let line = format!("{open}{}{close}", items.join(", "));
    if line.len() <= WIDTH {
        put!(out, "{line}");
    } else {
        put!(out, "{open}\n    {}{last}\n{close}", items.join(",\n    "));
    }
}

/// Names that are Rust identifiers, and that the comprehension language reads as they are meant.
fn rust_spelling(op: &StructuredOp) -> Spelling<'_> {
    let mut spelling = Spelling { is_rust: true, ..Spelling::of(op) };
    let rename = |name: &mut String, scope: &mut Scope, is_taken: bool| {
        *name = scope.claim(&if is_taken { format!("{name}_") } else { name.clone() });
    };
    let mut values = Scope::new(&["index", "extents"]);
    for name in &mut spelling.operands {
        rename(name, &mut values, word_as_number(name).is_some());
    }
    for name in &mut spelling.attributes {
        rename(
            name,
            &mut values,
            Function::named(name).is_some() || word_as_number(name).is_some(),
        );
    }
    let mut indices = Scope::new(&["floordiv", "ceildiv", "affine", "AnyRank"]);
    spelling
        .symbols
        .iter_mut()
        .chain(&mut spelling.loops)
        .for_each(|name| rename(name, &mut indices, false));
    let mut types = Scope::new(&[]);
    for (position, operand) in op.operands.iter().enumerate() {
        let name = &operand.type_var;
        match op.operands[..position].iter().position(|earlier| earlier.type_var == *name) {
            _ if matches!(operand.bound, Some(Bound::Exactly(_))) => {}
            Some(first) => spelling.type_vars[position] = spelling.type_vars[first].clone(),
            None if is_type_variable(name) => spelling.type_vars[position] = types.claim(name),
            None => spelling.type_vars[position] = types.claim(&format!("T{name}")),
        }
    }
    spelling
}

fn structure_options(spelling: &Spelling) -> impl Iterator<Item = String> {
    let op = spelling.op;
    let is_shared = |position| {
        op.outputs()
            .iter()
            .any(|output| !output.subscripts.iter().any(|expr| separates(expr, position)))
    };
    let labels_follow = op
        .loops
        .iter()
        .enumerate()
        .all(|(position, counter)| counter.is_reduction == is_shared(position));
    let overwrites =
        collisions(&op.operands, &op.body, op.loops.len()).iter().any(|found| found.overwrites);
    let reductions = op
        .loops
        .iter()
        .zip(&spelling.loops)
        .filter(|(counter, _)| counter.is_reduction)
        .map(|(_, name)| name);
    [
        (
            op.struct_name != default_struct_name(&op.name),
            format!("struct_name = {}", op.struct_name),
        ),
        (
            !op.implements.is_empty(),
            format!(
                "implements({})",
                commas(op.implements.iter().map(|family| format!("{family:?}")))
            ),
        ),
        (!op.loops.is_empty(), format!("loops({})", commas(&spelling.loops))),
        (!labels_follow || overwrites, format!("reductions({})", commas(reductions))),
        (op.overridable_maps, "overridable_maps".to_owned()),
        (op.has_verifier, "verify".to_owned()),
        (op.has_canonicalizer, "cpp_canonicalizer".to_owned()),
    ]
    .into_iter()
    .filter_map(|(is_needed, option)| is_needed.then_some(option))
}

fn write_example(out: &mut String, spelling: &Spelling, example: &Example) {
    let op = spelling.op;
    let mut types: Vec<String> = Vec::new();
    for (variable, data) in spelling.type_vars.iter().zip(&example.operands) {
        let entry = format!("{variable} = {}", data.element);
        if !types.contains(&entry) {
            types.push(entry);
        }
    }
    let operands = op
        .operands
        .iter()
        .zip(&example.operands)
        .map(|(operand, data)| format!("{} = {}", operand.name, literal::plain(data)));
    let settings = (example.attributes.iter()).map(|(position, setting)| {
        format!("{} = {}", op.attributes[*position].name, literal::plain_setting(setting))
    });
    let expected = op
        .outputs()
        .iter()
        .zip(&example.expected)
        .map(|(output, data)| format!("{} = {}", output.name, literal::plain(data)));
    put!(
        out,
        "#[example(\n    types({}),\n    given({}),\n    expect({})\n)]",
        commas(types),
        commas(operands.chain(settings)),
        commas(expected)
    );
}

fn write_function(out: &mut String, name: &str, spelling: &Spelling) {
    let op = spelling.op;
    let mut generics: Vec<String> = Vec::new();
    for (operand, variable) in op.operands.iter().zip(&spelling.type_vars) {
        let parameter = match operand.bound {
            Some(Bound::Exactly(_)) => continue,
            Some(bound) => format!("{variable}: {bound:?}"),
            None => variable.clone(),
        };
        if !generics.contains(&parameter) {
            generics.push(parameter);
        }
    }
    let generics =
        if generics.is_empty() { String::new() } else { format!("<{}>", commas(generics)) };
    let mut parameters = Vec::new();
    for (position, operand) in op.operands.iter().enumerate() {
        let sizes = operand.shape.iter().map(|size| match size {
            AffineExpr::Binary(_) => format!("{{ {} }}", spelling.affine(size)),
            _ => spelling.affine(size),
        });
        let any_rank = (op.any_rank && operand.role != Role::Scalar).then(|| "AnyRank".to_owned());
        let arguments =
            commas([spelling.type_vars[position].clone()].into_iter().chain(sizes).chain(any_rank));
        let role = match operand.role {
            Role::Input => "In",
            Role::Scalar => "Scalar",
            Role::Output => "Out",
        };
        let names = [&*operand.name, &spelling.operands[position]];
        parameters.push(parameter(names, Vec::new(), &format!("{role}<{arguments}>")));
    }
    for (attribute, name) in op.attributes.iter().zip(&spelling.attributes) {
        let (options, ty) = attribute_parameter(&attribute.kind, spelling);
        parameters.push(parameter([&attribute.name, name], options, &ty));
    }
    write_list(out, &format!("pub fn {name}{generics}("), &parameters, ",", ") {");
    put!(out, "    {};\n}}", spelling.statements().join(";\n    "));
}

fn attribute_parameter(kind: &AttributeKind, spelling: &Spelling) -> (Vec<String>, String) {
    let numbers = match kind {
        AttributeKind::Function(default) => {
            return (vec![format!("default = {}", default.name())], "Function".to_owned());
        }
        AttributeKind::Numbers(numbers) => numbers,
    };
    let is_plain = numbers.element == ScalarType::I64
        && numbers.layout == Layout::Dense(vec![numbers.binds.len()]);
    let mut options = Vec::from_iter((!is_plain).then(|| format!("ty = \"{numbers}\"")));
    match &numbers.presence {
        Presence::Default(values) => options.push(format!("default = {values:?}")),
        Presence::Optional => options.push("optional".to_owned()),
        Presence::Required => {}
    }
    if !is_plain && numbers.binds.iter().all(Option::is_none) {
        return (options, "Numbers".to_owned());
    }
    let binds =
        numbers.binds.iter().map(|symbol| symbol.map_or("_", |symbol| &spelling.symbols[symbol]));
    (options, format!("Numbers<{}>", commas(binds)))
}

fn parameter([public, name]: [&str; 2], mut options: Vec<String>, ty: &str) -> String {
    if public != name {
        options.insert(0, format!("name = {public:?}"));
    }
    let attribute =
        if options.is_empty() { String::new() } else { format!("#[arg({})] ", commas(options)) };
    format!("{attribute}{name}: {ty}")
}
