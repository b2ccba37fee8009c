//! A function's generics and parameters become type variables, operands and attributes.

use ods_codegen::errors::unknown;
use ods_codegen::structured::decl::{
    AttributeDecl, AttributeDeclKind, Formula, Literal, Name, NumbersDecl, OpDecl, OperandDecl,
    Shape,
};
use ods_codegen::structured::model::{Role, ScalarType};
use ods_codegen::structured::{Spanned, syntax};
use proc_macro2::Ident;
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::parse::Parser;
use syn::spanned::Spanned as _;
use syn::{
    FnArg, GenericArgument, GenericParam, Pat, PatType, PathArguments, PathSegment, ReturnType,
    Signature, Type,
};

use super::Reader;
use super::transcript::{Language, unraw};
use crate::options::Options;

const KINDS: [&str; 5] = ["In", "Out", "Scalar", "Numbers", "Function"];

impl Reader<'_> {
    pub(super) fn signature(&mut self, signature: &mut Signature, decl: &mut OpDecl) {
        if let ReturnType::Type(..) = signature.output {
            self.errors.at(
                &signature.output,
                "a structured op has no return type; its results follow from its `Out` parameters",
            );
        }
        if let Some(clause) = &signature.generics.where_clause {
            self.errors.at(clause, "write a bound beside its type variable, as in `<T: Float>`");
        }
        let mut variables = Vec::new();
        for parameter in &signature.generics.params {
            let GenericParam::Type(parameter) = parameter else {
                self.errors.at(parameter, "expected a type variable");
                continue;
            };
            variables.push(unraw(&parameter.ident));
            for bound in &parameter.bounds {
                let bound = self.word(bound, "`Float` or `Integer`");
                decl.bounds
                    .extend(bound.map(|bound| (self.transcript.name(&parameter.ident), bound)));
            }
        }
        for parameter in &mut signature.inputs {
            match parameter {
                FnArg::Typed(parameter) => drop(self.parameter(parameter, decl)),
                FnArg::Receiver(receiver) => {
                    self.errors.at(receiver, "a structured op has no `self`")
                }
            }
        }
        for OperandDecl { element, .. } in &decl.operands {
            let is_fixed = ScalarType::named(&element.value)
                .or(ScalarType::reserved(&element.value))
                .is_some();
            if !is_fixed && !variables.contains(&element.value) {
                let error = self.diagnostics.unknown(
                    "type variable",
                    element,
                    variables.iter().map(String::as_str),
                );
                error.help.get_or_insert_with(|| {
                    format!("declare it after the function's name: `<{}>`", element.value)
                });
            }
        }
    }

    /// `tokens`, which must be one identifier.
    fn word(&mut self, tokens: impl ToTokens, what: &str) -> Option<Name> {
        let ident = Ident::parse_any.parse2(tokens.to_token_stream()).ok();
        if ident.is_none() {
            self.errors.at(tokens, format!("expected {what}"));
        }
        Some(self.transcript.name(&ident?))
    }

    fn parameter(&mut self, parameter: &mut PatType, decl: &mut OpDecl) -> Option<()> {
        let (Pat::Ident(pattern), Type::Path(ty)) = (&*parameter.pat, &*parameter.ty) else {
            self.errors.at(parameter, "expected a name and a type, as in `a: In<T, M, N>`");
            return None;
        };
        let PathSegment { ident: kind, arguments } = ty.path.segments.last()?;
        let arguments: Vec<_> = match arguments {
            PathArguments::AngleBracketed(list) => list.args.iter().collect(),
            _ => Vec::new(),
        };
        let mut options = Options::from_attrs("arg", &mut parameter.attrs);
        let name = self.transcript.name(&pattern.ident);
        let public_name =
            options.string("name").map(|name| self.transcript.word(name.value(), name.span()));
        let role = match kind.to_string().as_str() {
            "In" => Role::Input,
            "Out" => Role::Output,
            "Scalar" => Role::Scalar,
            "Numbers" | "Function" => {
                let kind = self.attribute(kind, &arguments, &mut options);
                options.finish(self.errors);
                decl.attributes.push(AttributeDecl { name, public_name, kind: kind? });
                return Some(());
            }
            other => {
                self.errors.at(kind, unknown("kind of parameter", other, KINDS));
                return None;
            }
        };
        options.finish(self.errors);
        let Some((element, sizes)) = arguments.split_first() else {
            self.errors.at(ty, format!("expected an element type, as in `{kind}<T>`"));
            return None;
        };
        let element = self.word(element, "a type variable, or a type such as `i32`")?;
        let whole = self.transcript.text(ty.to_token_stream(), Language::Body, ty.span()).span;
        decl.operands.push(OperandDecl {
            name,
            public_name,
            role,
            element,
            shape: whole.with(self.shape(role, sizes)),
        });
        Some(())
    }

    fn shape(&mut self, role: Role, sizes: &[&GenericArgument]) -> Shape {
        match sizes {
            [] if role == Role::Scalar => return Shape::Unstated,
            [size, ..] if role == Role::Scalar => self.errors.at(size, "a scalar has no sizes"),
            [only] if only.to_token_stream().to_string() == "AnyRank" => return Shape::AnyRank,
            _ => {}
        }
        Shape::Sizes(sizes.iter().map(|size| self.size(size)).collect())
    }

    fn size(&mut self, size: &GenericArgument) -> Formula {
        let text = self.transcript.text(size.to_token_stream(), Language::Affine, size.span());
        syntax::formula(text.as_str(), &mut self.diagnostics)
    }

    fn attribute(
        &mut self,
        kind: &Ident,
        symbols: &[&GenericArgument],
        options: &mut Options,
    ) -> Option<AttributeDeclKind> {
        let default = options.expr("default").map(|default| self.literal(&default));
        if kind == "Function" {
            if let (Some(Spanned { value: Literal::Word(name), span }), []) = (default, symbols) {
                return Some(AttributeDeclKind::Function(None, span.with(name)));
            }
            self.errors
                .at(kind, "a function attribute is written `#[arg(default = add)] name: Function`");
            return None;
        }
        let ty = options.string("ty").and_then(|ty| {
            let text = self.transcript.word(ty.value(), ty.span());
            syntax::attribute_type(text.as_str(), &mut self.diagnostics)
        });
        let binds =
            symbols.iter().filter_map(|symbol| self.word(symbol, "a symbol or `_`")).collect();
        Some(AttributeDeclKind::Numbers(NumbersDecl {
            ty,
            binds,
            default,
            optional: options.flag("optional"),
        }))
    }
}
