//! The values of examples and defaults, as text.

use super::commas;
use crate::structured::model::{
    AttributeKind, Data, Example, Function, Layout, Number, Role, ScalarType, Setting, StructuredOp,
};

/// `values` in nested brackets, row by row. An empty `shape` gives the one value.
pub(super) fn nested<T>(shape: &[usize], values: &[T], show: &impl Fn(&T) -> String) -> String {
    match shape {
        [] => values.iter().map(show).collect(),
        [rows, inner @ ..] => {
            let width = values.len() / (*rows).max(1);
            format!(
                "[{}]",
                commas((0..*rows).map(|row| nested(inner, &values[row * width..][..width], show)))
            )
        }
    }
}

/// The value as a spec writes it.
pub(super) fn plain(data: &Data) -> String {
    nested(&data.shape, &data.values, &Number::to_string)
}

/// The setting as a spec writes it.
pub(super) fn plain_setting(setting: &Setting) -> String {
    match setting {
        Setting::Numbers(data) => plain(data),
        Setting::Function(function) => function.name().to_owned(),
    }
}

/// `number` as MLIR writes it in the type `ty`.
pub(super) fn mlir_number(number: Number, ty: ScalarType) -> String {
    let value = match number {
        Number::Float(value) if !value.is_finite() => value,
        _ => return number.to_string(),
    };
    let bits = match ty {
        ScalarType::F16 if value.is_nan() => 0x7E00,
        ScalarType::F16 => 0x7C00 | u64::from(value < 0.0) << 15,
        ScalarType::BF16 => u64::from((value as f32).to_bits() >> 16),
        ScalarType::F32 => u64::from((value as f32).to_bits()),
        _ => value.to_bits(),
    };
    format!("0x{bits:X}")
}

pub(super) fn tensor_type(
    sizes: impl IntoIterator<Item = impl ToString>,
    element: ScalarType,
) -> String {
    let sizes: String = sizes.into_iter().map(|size| size.to_string() + "x").collect();
    format!("tensor<{sizes}{element}>")
}

/// An MLIR literal with its type: a number for a scalar, and otherwise dense elements.
pub(super) fn mlir(data: &Data, role: Role) -> String {
    let values = nested(&data.shape, &data.values, &|&number| mlir_number(number, data.element));
    match role {
        Role::Scalar => format!("{values} : {}", data.element),
        _ if data.values.is_empty() => {
            format!("dense<> : {}", tensor_type(&data.shape, data.element))
        }
        _ => format!("dense<{values}> : {}", tensor_type(&data.shape, data.element)),
    }
}

fn mlir_function(function: Function) -> String {
    format!("#linalg.{}_fn<{}>", function.kind().name(), function.name())
}

/// The attribute dictionary of `example`, or nothing if it sets none.
pub(super) fn mlir_attributes(op: &StructuredOp, example: &Example) -> String {
    if example.attributes.is_empty() {
        return String::new();
    }
    let entries = example.attributes.iter().map(|(position, setting)| {
        let attribute = &op.attributes[*position];
        let value = match (setting, &attribute.kind) {
            (Setting::Function(function), _) => mlir_function(*function),
            (Setting::Numbers(data), AttributeKind::Numbers(numbers))
                if numbers.layout == Layout::List =>
            {
                let typed = |&number: &Number| {
                    format!("{} : {}", mlir_number(number, data.element), data.element)
                };
                nested(&data.shape, &data.values, &typed)
            }
            (Setting::Numbers(data), _) => {
                mlir(data, if data.shape.is_empty() { Role::Scalar } else { Role::Input })
            }
        };
        format!("{} = {value}", attribute.name)
    });
    format!("{{{}}}", commas(entries))
}
