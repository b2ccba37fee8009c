//! The short form. The doc comments here are also the descriptions in the JSON Schema.

use ods_codegen::structured::decl::{
    AttributeDecl, AttributeDeclKind, ExampleDecl, Literal, Name, NumbersDecl, OpDecl, OperandDecl,
    Shape,
};
use ods_codegen::structured::model::Role;
use ods_codegen::structured::{Diagnostics, Spanned, syntax};
use serde::Deserialize;

use super::fields::{At, Named, Nested, Text, names};

/// An op in the short form.
#[derive(Deserialize)]
#[cfg_attr(feature = "command", derive(schemars::JsonSchema), schemars(rename = "ShortOp"))]
#[serde(deny_unknown_fields)]
pub(super) struct Document {
    /// The name in IR, without the dialect.
    name: Text,
    /// The name of the Rust struct. By default `conv_1d` gives `Conv1DOp`.
    r#struct: Option<Text>,
    /// Plain text. The first paragraph is the summary.
    doc: Option<String>,
    /// Any of `contraction`, `convolution` and `fill`.
    #[serde(default)]
    implements: Vec<Text>,
    /// The inputs with their types: `T[M, N]`, `T[*]` for any rank, or `T` for a scalar.
    #[serde(default)]
    ins: Named<Text>,
    /// The outputs with their types.
    outs: Named<Text>,
    /// Type variables that must be `float` or `integer`.
    #[serde(default)]
    bounds: Named<Text>,
    /// The attributes.
    #[serde(default)]
    attrs: Named<Attribute>,
    /// The loops, outermost first. By default the outputs' come first, then the rest as they appear.
    loops: Option<Vec<Text>>,
    /// The reduction loops. By default they follow from the outputs' subscripts.
    reductions: Option<Vec<Text>>,
    /// The computation, as in `C[m, n] += A[m, k] * B[k, n]`.
    body: Text,
    /// Whether an `indexing_maps` attribute may replace the subscripts.
    #[serde(default)]
    overridable_maps: At<bool>,
    /// Whether the verifier ends by calling a `verify` method that you write.
    #[serde(default)]
    verify: bool,
    /// Whether OpDSL output should announce canonicalizations written in C++.
    #[serde(default)]
    cpp_canonicalizer: bool,
    /// Uses of the op, which become documentation and tests.
    #[serde(default)]
    examples: Vec<At<Example>>,
}

/// An attribute: numbers, or a function that the op's user picks.
#[derive(Deserialize)]
#[cfg_attr(feature = "command", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct Attribute {
    /// The symbol that each number gives its value to, or `_` for none.
    #[serde(default)]
    binds: Vec<Text>,
    /// Integers, or the name of a function. Without a default the attribute is required.
    default: Option<At<Nested>>,
    /// `i64`, `2x3xi32`, `f32[]` and so on. By default there is one `i64` for each symbol.
    r#type: Option<Text>,
    /// Whether it may be left out though it has no default.
    #[serde(default)]
    optional: bool,
}

/// One use of the op, with its results.
#[derive(Deserialize)]
#[cfg_attr(feature = "command", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct Example {
    /// A type for each type variable that is not `f32`.
    #[serde(default)]
    types: Named<Text>,
    /// Operands and attributes. An output that is left out starts as zeros.
    #[serde(default)]
    given: Named<At<Nested>>,
    /// The outputs afterwards.
    expect: Named<At<Nested>>,
}

impl Document {
    pub(super) fn into_decl(self, diagnostics: &mut Diagnostics) -> OpDecl {
        let inputs = self.ins.0.into_iter().map(|entry| (entry, Role::Input));
        let outputs = self.outs.0.into_iter().map(|entry| (entry, Role::Output));
        let operands: Vec<_> = inputs
            .chain(outputs)
            .map(|((name, ty), role)| operand(name, &ty.0, role, diagnostics))
            .collect();
        let attributes: Vec<_> = self
            .attrs
            .0
            .into_iter()
            .map(|(name, attribute)| attribute.into_decl(name, diagnostics))
            .collect();
        let are_readable =
            operands.iter().all(Option::is_some) && attributes.iter().all(Option::is_some);
        let examples = self.examples.into_iter().map(|At(Spanned { value, span })| {
            span.with(ExampleDecl {
                types: value.types.map(String::from),
                given: value.given.map(|nested| nested.0),
                expect: value.expect.map(|nested| nested.0),
            })
        });
        OpDecl {
            name: self.name.0,
            struct_name: self.r#struct.map(|name| name.0),
            doc: self.doc.unwrap_or_default(),
            implements: names(self.implements),
            operands: operands.into_iter().flatten().collect(),
            attributes: attributes.into_iter().flatten().collect(),
            bounds: self.bounds.map(String::from),
            loops: self.loops.map(names),
            reductions: self.reductions.map(names),
            body: syntax::body(self.body.0.as_str(), diagnostics).filter(|_| are_readable),
            overridable_maps: self.overridable_maps.0.value.then_some(self.overridable_maps.0.span),
            has_verifier: self.verify,
            has_canonicalizer: self.cpp_canonicalizer,
            examples: examples.collect(),
            ..OpDecl::default()
        }
    }
}

fn operand(
    name: Name,
    ty: &Spanned<String>,
    role: Role,
    diagnostics: &mut Diagnostics,
) -> Option<OperandDecl> {
    let (element, shape) = syntax::operand_type(ty.as_str(), diagnostics)?;
    let is_scalar = matches!(shape.value, Shape::Unstated);
    if is_scalar && role == Role::Output {
        let element = &element.value;
        diagnostics.error(ty.span, format!("output `{}` has no shape", name.value)).help(format!(
            "write `{element}[M, N]`, `{element}[]` for rank 0, or `{element}[*]` for any rank"
        ));
    }
    let role = if is_scalar && role == Role::Input { Role::Scalar } else { role };
    Some(OperandDecl { name, public_name: None, role, element, shape })
}

impl Attribute {
    fn into_decl(self, name: Name, diagnostics: &mut Diagnostics) -> Option<AttributeDecl> {
        let default = self.default.map(|At(default)| default.span.with(default.value.0));
        let kind = match default {
            Some(Spanned { value: Literal::Word(function), span })
                if self.binds.is_empty() && self.r#type.is_none() =>
            {
                AttributeDeclKind::Function(None, span.with(function))
            }
            default => {
                let ty = match self.r#type {
                    Some(ty) => Some(syntax::attribute_type(ty.0.as_str(), diagnostics)?),
                    None => None,
                };
                AttributeDeclKind::Numbers(NumbersDecl {
                    ty,
                    binds: names(self.binds),
                    default,
                    optional: self.optional,
                })
            }
        };
        Some(AttributeDecl { name, public_name: None, kind })
    }
}
