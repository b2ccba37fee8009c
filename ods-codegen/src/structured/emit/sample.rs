//! An op in use, for its documentation.

use super::{commas, literal, prose};
use crate::structured::model::{
    AttributeKind, Bound, Callee, Data, Example, Function, Layout, Number, Presence, Role,
    ScalarType, Setting, Step, StructuredOp, TypeRef, Value,
};

/// Appends a block for each example: what is given, and what the outputs become.
pub(super) fn write_examples(out: &mut String, op: &StructuredOp) {
    for example in &op.examples {
        let mut text = String::new();
        for (operand, data) in op.operands.iter().zip(&example.operands) {
            put!(text, "given  {} = {} : {}", operand.name, literal::plain(data), data.element);
        }
        for (position, setting) in &example.attributes {
            put!(
                text,
                "given  {} = {}",
                op.attributes[*position].name,
                literal::plain_setting(setting)
            );
        }
        for (operand, data) in op.outputs().iter().zip(&example.expected) {
            put!(text, "gives  {} = {}", operand.name, literal::plain(data));
        }
        put!(out);
        prose::fenced(out, "text", &text);
    }
}

/// A function that applies `op` to tensors of dynamic size.
pub(super) fn function(op: &StructuredOp, dialect: &str) -> String {
    let types: Vec<_> = (op.operands.iter().zip(element_types(op)))
        .map(|(operand, element)| match operand.role {
            Role::Scalar => element.to_string(),
            _ => literal::tensor_type(
                vec!["?"; if op.any_rank { 2 } else { operand.shape.len() }],
                element,
            ),
        })
        .collect();
    let names: Vec<_> = op.operands.iter().map(|operand| format!("%{}", operand.name)).collect();
    let (inputs, outputs) = (..op.inputs().len(), op.inputs().len()..);
    let results = commas(&types[outputs.clone()]);
    let (count, returned) = match op.outputs().len() {
        1 => (String::new(), "%0".to_owned()),
        count => (format!(":{count}"), commas((0..count).map(|result| format!("%0#{result}")))),
    };
    let signature = if count.is_empty() { results.clone() } else { format!("({results})") };
    let mut out = String::new();
    let arguments = commas(names.iter().zip(&types).map(|(name, ty)| format!("{name}: {ty}")));
    put!(out, "func.func @example({arguments}) -> {signature} {{");
    put!(
        out,
        "{}",
        format!(
            "  %0{count} = {dialect}.{} {}",
            op.name,
            literal::mlir_attributes(op, &required_settings(op))
        )
        .trim_end()
    );
    if !op.inputs().is_empty() {
        put!(out, "      ins({} : {})", commas(&names[inputs]), commas(&types[inputs]));
    }
    put!(out, "      outs({} : {results}) -> {signature}", commas(&names[outputs]));
    put!(out, "  return {returned} : {results}\n}}");
    out
}

/// Ones for each attribute that has to be given.
fn required_settings(op: &StructuredOp) -> Example {
    let attributes = op.attributes.iter().enumerate().filter_map(|(position, attribute)| {
        match &attribute.kind {
            AttributeKind::Numbers(numbers) if numbers.presence == Presence::Required => {
                let shape = match &numbers.layout {
                    Layout::Scalar => Vec::new(),
                    Layout::Dense(sizes) => sizes.clone(),
                    Layout::List => vec![1],
                };
                let values =
                    vec![Number::Integer(1).as_in(numbers.element); shape.iter().product()];
                Some((position, Setting::Numbers(Data { element: numbers.element, shape, values })))
            }
            _ => None,
        }
    });
    Example { operands: Vec::new(), attributes: attributes.collect(), expected: Vec::new() }
}

/// Element types with which the body is well typed: `f32`, wherever nothing asks for another.
fn element_types(op: &StructuredOp) -> Vec<ScalarType> {
    const INTEGER: TypeRef = TypeRef::Fixed(ScalarType::Integer(32));
    let mut step_types: Vec<TypeRef> = Vec::new();
    let type_of = |value: Value, step_types: &[TypeRef]| match value {
        Value::Operand(operand) => TypeRef::Of(operand),
        Value::Step(step) => step_types[step],
    };
    // Pairs of types that must be the same, and then those that need only be of one class.
    let (mut same, mut alike) = (Vec::new(), Vec::new());
    for step in &op.body.steps {
        let arguments: Vec<_> =
            step.arguments().iter().map(|&value| type_of(value, &step_types)).collect();
        same.extend(arguments.last_chunk::<2>());
        match *step {
            Step::Ternary(..) => same.push([arguments[0], TypeRef::Fixed(ScalarType::BOOL)]),
            Step::Binary(
                Callee::Fixed(
                    Function::DivUnsigned | Function::MaxUnsigned | Function::MinUnsigned,
                ),
                _,
            ) => {
                alike.push([arguments[0], INTEGER]);
            }
            Step::Cast(_, to, _) if arguments[0] == TypeRef::Fixed(ScalarType::Index) => {
                alike.push([to, INTEGER])
            }
            _ => {}
        }
        step_types.push(match *step {
            Step::Constant(_, ty) | Step::Cast(_, ty, _) => ty,
            Step::Index(_) => TypeRef::Fixed(ScalarType::Index),
            Step::Compare(..) => TypeRef::Fixed(ScalarType::BOOL),
            _ => arguments[arguments.len() - 1],
        });
    }
    let stores = (op.inputs().len()..).zip(&op.body.yields);
    same.extend(stores.map(|(output, &value)| [TypeRef::Of(output), type_of(value, &step_types)]));
    for (position, operand) in op.operands.iter().enumerate() {
        match (operand.bound, ScalarType::named(&operand.type_var.to_lowercase())) {
            (Some(Bound::Exactly(ty)), _) => same.push([TypeRef::Of(position), TypeRef::Fixed(ty)]),
            (Some(Bound::Integer), _) => alike.push([TypeRef::Of(position), INTEGER]),
            (None, Some(ty)) => alike.push([TypeRef::Of(position), TypeRef::Fixed(ty)]),
            _ => {}
        }
    }
    let mut chosen = vec![None; op.operands.len()];
    spread(&same, &mut chosen);
    for pair in alike {
        spread(&[pair], &mut chosen);
        spread(&same, &mut chosen);
    }
    chosen.into_iter().map(|ty| ty.unwrap_or(ScalarType::F32)).collect()
}

/// Gives each operand without a type that of its partner in a pair, until none is left to give.
fn spread(pairs: &[[TypeRef; 2]], chosen: &mut [Option<ScalarType>]) {
    let mut directed = pairs.iter().flat_map(|&[a, b]| [(a, b), (b, a)]);
    let all = directed.clone();
    while let Some((operand, ty)) = directed.find_map(|pair| match pair {
        (TypeRef::Of(operand), _) if chosen[operand].is_some() => None,
        (TypeRef::Of(operand), TypeRef::Fixed(ty)) => Some((operand, ty)),
        (TypeRef::Of(operand), TypeRef::Of(other)) => Some((operand, chosen[other]?)),
        _ => None,
    }) {
        chosen[operand] = Some(ty);
        directed = all.clone();
    }
}
