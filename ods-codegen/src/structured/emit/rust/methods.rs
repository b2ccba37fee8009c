//! Builders, accessors and setters.

use super::Emitter;
use crate::naming::snake_case;
use crate::structured::emit::commas;
use crate::structured::emit::scope::Scope;
use crate::structured::model::{Attribute, AttributeKind, Layout, Presence, Role};

/// Methods of every op that an accessor must not replace or hide.
const RESERVED: &[&str] = &[
    "build",
    "builder",
    "verify",
    "indexing_maps",
    "result",
    "results",
    "operands",
    "def",
    "wrap",
    "clone",
    "deref",
    "into",
    "try_into",
];

/// How Rust reads and sets one attribute.
struct Field<'a> {
    attribute: &'a Attribute,
    name: String,
    is_required: bool,
    /// The type that the setter takes, and its call on a draft.
    setter: (String, String),
    /// The type that the accessor returns, and its body.
    getter: (String, String),
}

impl<'a> Field<'a> {
    fn new(attribute: &'a Attribute, slot: usize, name: String, runtime: &str) -> Self {
        let numbers = match &attribute.kind {
            AttributeKind::Numbers(numbers) => numbers,
            AttributeKind::Function(default) => {
                let ty = format!("{runtime}::{}", default.kind().rust_name());
                let getter = (ty.clone(), format!("named::function(ctx, self.0, {slot})"));
                return Self {
                    attribute,
                    setter: (ty, format!("function({slot}, {name})")),
                    getter,
                    name,
                    is_required: false,
                };
            }
        };
        let (ty, argument, element) = match (&numbers.layout, numbers.binds.len()) {
            (_, 0) => ("ir::Attr".to_owned(), None, ""),
            (Layout::Scalar, _) => ("i64".to_owned(), Some(format!("&[{name}]")), "[0]"),
            (_, count) => (format!("[i64; {count}]"), Some(format!("&{name}")), ""),
        };
        let getter = if argument.is_some() && numbers.presence != Presence::Optional {
            (
                ty.clone(),
                format!("named::integers::<{}>(ctx, self.0, {slot}){element}", numbers.binds.len()),
            )
        } else {
            ("::core::option::Option<ir::Attr>".to_owned(), format!("self.0.attr(ctx, {slot})"))
        };
        let call = argument.map_or_else(
            || format!("attr({slot}, {name})"),
            |values| format!("integers({slot}, {values})"),
        );
        Self {
            attribute,
            name,
            is_required: numbers.presence == Presence::Required,
            setter: (ty, call),
            getter,
        }
    }
}

fn method(out: &mut String, doc: &str, signature: &str, body: &str) {
    const WIDTH: usize = 80;
    if !out.ends_with("{\n") {
        put!(out);
    }
    out.extend(["        /// ", doc, "\n        #[inline]\n        pub fn "]);
    match signature.split_once('(').and_then(|(name, rest)| Some((name, rest.rsplit_once(')')?))) {
        Some((name, (parameters, result))) if signature.len() > WIDTH => {
            let parameters = parameters.replace(", ", ",\n            ");
            out.extend([name, "(\n            ", &parameters, ",\n        )", result]);
        }
        _ => out.push_str(signature),
    }
    out.extend([" {\n            ", body, "\n        }\n"]);
}

impl Emitter<'_> {
    pub(super) fn write_methods(&self, out: &mut String) {
        let (op, runtime) = (self.op, self.item.runtime);
        let mut scope = Scope::new(RESERVED);
        let operands: Vec<_> =
            op.operands.iter().map(|operand| scope.claim(&snake_case(&operand.name))).collect();
        let fields: Vec<_> = (op.attributes.iter().enumerate())
            .map(|(slot, attribute)| {
                Field::new(attribute, slot, scope.claim(&snake_case(&attribute.name)), runtime)
            })
            .collect();

        put!(
            out,
            "#[rustfmt::skip]\n#[allow(dead_code, clippy::all, clippy::pedantic)]\nconst _: () = {{"
        );
        put!(out, "    use {runtime}::{{named, ods_ir as ir}};\n\n    impl {} {{", op.struct_name);
        self.write_constructors(out, &operands, &fields);
        for (position, (operand, name)) in op.operands.iter().zip(&operands).enumerate() {
            let role = if operand.role == Role::Output { "output" } else { "input" };
            let signature = format!("{name}(self, ctx: &ir::Context) -> ir::Value");
            method(
                out,
                &format!("The {role} `{}`.", operand.name),
                &signature,
                &format!("self.0.operands(ctx)[{position}]"),
            );
        }
        for Field { attribute, name, getter: (ty, body), .. } in &fields {
            method(
                out,
                &format!("The attribute `{}`.", attribute.name),
                &format!("{name}(self, ctx: &ir::Context) -> {ty}"),
                body,
            );
        }
        put!(out, "    }}");
        if let Some(builder) = &self.builder {
            put!(out, "\n    impl {builder} {{");
            self.write_setters(out, &fields);
            put!(out, "    }}");
        }
        put!(out, "}};");
    }

    fn write_constructors(&self, out: &mut String, operands: &[String], fields: &[Field]) {
        let required = fields.iter().filter(|field| field.is_required);
        let parameters = (operands.iter().map(|name| format!("{name}: ir::Value")))
            .chain(required.clone().map(|field| format!("{}: {}", field.name, field.setter.0)));
        let (parameters, values, descriptor) =
            (commas(parameters), operands.join(", "), &self.descriptor);
        let settings: String = required.map(|field| format!(".{}", field.setter.1)).collect();
        let draft = format!("named::Draft::new(&{descriptor}, &[{values}]){settings}");
        let body = if settings.is_empty() {
            format!("named::build(builder, &{descriptor}, &[{values}]).map(Self)")
        } else {
            format!("{draft}.build(builder).map(Self)")
        };
        let signature =
            format!("build(builder: &mut ir::Builder<'_>, {parameters}) -> ir::Result<Self>");
        method(out, "Builds the op, or says why it would be invalid.", &signature, &body);
        if let Some(builder) = &self.builder {
            let doc = "Starts to build the op with other attributes than its defaults.";
            method(
                out,
                doc,
                &format!("builder({parameters}) -> {builder}"),
                &format!("{builder}({draft})"),
            );
        }
    }

    fn write_setters(&self, out: &mut String, fields: &[Field]) {
        for Field { attribute, name, setter: (ty, call), .. } in
            fields.iter().filter(|field| !field.is_required)
        {
            method(
                out,
                &format!("Sets `{}`.", attribute.name),
                &format!("{name}(self, {name}: {ty}) -> Self"),
                &format!("Self(self.0.{call})"),
            );
        }
        if self.op.overridable_maps {
            let ty = format!(
                "[{}::ods_affine::AffineMap; {}]",
                self.item.runtime,
                self.op.operands.len()
            );
            let signature = format!("indexing_maps(self, maps: {ty}) -> Self");
            method(
                out,
                "Replaces the operands' indexing maps.",
                &signature,
                "Self(self.0.indexing_maps(&maps))",
            );
        }
        let name = &self.op.struct_name;
        let signature = format!("build(self, builder: &mut ir::Builder<'_>) -> ir::Result<{name}>");
        method(
            out,
            "Builds the op, or says why it would be invalid.",
            &signature,
            &format!("self.0.build(builder).map({name})"),
        );
    }
}
