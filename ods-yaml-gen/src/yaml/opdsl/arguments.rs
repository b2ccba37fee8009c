//! The `args` of an OpDSL document become operands and attributes.

use ods_affine::AffineExpr;
use ods_codegen::structured::decl::{
    AttributeDecl, AttributeDeclKind, NumbersDecl, OperandDecl, Shape,
};
use ods_codegen::structured::model::{FunctionKind, Role};

use super::maps::{Maps, formulas};
use super::{Argument, ArgumentKind};

impl Argument {
    /// `None` for an attribute.
    pub(super) fn role(&self) -> Option<Role> {
        match self.kind {
            ArgumentKind::InputTensor => Some(Role::Input),
            ArgumentKind::Scalar => Some(Role::Scalar),
            ArgumentKind::OutputTensor => Some(Role::Output),
            _ => None,
        }
    }

    /// Warns of keys that are for other kinds of argument.
    pub(super) fn check_keys(&self, maps: &mut Maps) {
        let (role, is_index) = (self.role(), self.kind == ArgumentKind::IndexAttr);
        let keys = [
            ("`type_var`", self.type_var.as_ref().map(|at| at.0.span), role.is_some()),
            ("`shape_map`", self.shape_map.as_ref().map(|at| at.0.span), role.is_some()),
            ("`index_attr_map`", self.index_attr_map.as_ref().map(|at| at.0.span), is_index),
            ("`default_indices`", self.default_indices.as_ref().map(|at| at.0.span), is_index),
            (
                "`default_fn`",
                self.default_fn.as_ref().map(|at| at.0.span),
                role.is_none() && !is_index,
            ),
        ];
        for (key, span, belongs) in keys {
            if let Some(span) = span.filter(|_| !belongs) {
                maps.ignored(span, key, "it is for another kind of argument");
            }
        }
    }

    pub(super) fn into_operand(self, role: Role, any_rank: bool, maps: &mut Maps) -> OperandDecl {
        let name = self.name.0;
        let shape = match self.shape_map.and_then(|text| maps.read(&text)) {
            _ if role == Role::Scalar => name.span.with(Shape::Unstated),
            _ if any_rank => name.span.with(Shape::AnyRank),
            Some(map) if map.value.dim_count() == 0 => map.span.with(Shape::Sizes(formulas(&map))),
            Some(map) => {
                maps.ignored(map.span, "this shape", "sizes are symbols, not dimensions");
                name.span.with(Shape::Unstated)
            }
            None => name.span.with(Shape::Unstated),
        };
        let unlabelled =
            || name.span.with(format!("TypeOf{}", ods_codegen::naming::pascal_case(&name.value)));
        let element = self.type_var.map_or_else(unlabelled, |text| text.0);
        OperandDecl { name, public_name: None, role, element, shape }
    }

    /// `None` after an error.
    pub(super) fn into_attribute(self, maps: &mut Maps) -> Option<AttributeDecl> {
        let name = self.name.0;
        let missing = |key: &str, maps: &mut Maps| {
            maps.diagnostics
                .error(name.span, format!("attribute `{}` needs the key `{key}`", name.value));
        };
        let function_kind = match self.kind {
            ArgumentKind::UnaryFnAttr => Some(FunctionKind::Unary),
            ArgumentKind::BinaryFnAttr => Some(FunctionKind::Binary),
            ArgumentKind::TernaryFnAttr => Some(FunctionKind::Ternary),
            ArgumentKind::TypeFnAttr => Some(FunctionKind::Cast),
            _ => None,
        };
        let kind = match (function_kind, self.default_fn, self.index_attr_map) {
            (Some(_), Some(default), _) => AttributeDeclKind::Function(function_kind, default.0),
            (None, _, Some(text)) => {
                if self.default_indices.is_none() {
                    missing("default_indices", maps);
                }
                let map = maps.read(&text)?;
                let binds = map.value.results().iter().map(|result| match result {
                    AffineExpr::Symbol(_) => map.span.with(result.to_string()),
                    _ => map.span.with("_".to_owned()),
                });
                let default = self.default_indices.map(|at| at.0.span.with(at.0.value.0));
                AttributeDeclKind::Numbers(NumbersDecl {
                    binds: binds.collect(),
                    default,
                    ..NumbersDecl::default()
                })
            }
            _ => {
                missing(
                    if function_kind.is_some() { "default_fn" } else { "index_attr_map" },
                    maps,
                );
                return None;
            }
        };
        Some(AttributeDecl { name, public_name: None, kind })
    }
}
