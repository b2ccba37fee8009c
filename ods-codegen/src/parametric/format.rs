//! Checks the format of a type or attribute, and turns it into the runtime's elements.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};

use super::{Param, ParamPresence, ParametricSpec};
use crate::errors::{Errors, unknown};
use crate::format::{Node, NodeKind, Source, Spacing, Whitespace};
use crate::tokens::local;

/// A checked format.
pub struct ParamFormat(pub(super) TokenStream);

const DIRECTIVES: [&str; 4] = ["params", "struct", "qualified", "custom"];

struct Lowering<'s> {
    spec: &'s ParametricSpec,
    source: Source,
    errors: &'s mut Errors,
    spacing: Spacing,
    /// The parameters that the format has read so far, in order.
    bound: Vec<usize>,
    /// The anchors met so far, if this is inside an optional group.
    anchors: Option<Vec<usize>>,
}

impl ParamFormat {
    pub(super) fn read(spec: &ParametricSpec, errors: &mut Errors) -> Self {
        let usual = if spec.params.is_empty() { "" } else { "`<` params `>`" };
        let usual = syn::LitStr::new(usual, spec.ident.span());
        let source = Source::new(spec.format.as_ref().unwrap_or(&usual));
        let Some(nodes) = errors.ok(source.parse()) else { return Self(quote!(&[])) };
        let (earlier_errors, spacing) =
            (errors.count(), Spacing { wants_space: false, after_punctuation: true });
        let mut lowering =
            Lowering { spec, source, errors, spacing, bound: Vec::new(), anchors: None };
        let elements = lowering.sequence(&nodes);
        if lowering.errors.count() == earlier_errors {
            for (_, param) in
                spec.params.iter().enumerate().filter(|(slot, _)| !lowering.bound.contains(slot))
            {
                let message = format!("the format never reads `${}`", param.name());
                lowering.errors.push(lowering.source.error(message));
            }
        }
        Self(elements)
    }
}

impl Lowering<'_> {
    fn refuse<T>(&mut self, node: &Node, message: impl std::fmt::Display) -> Option<T> {
        self.errors.push(self.source.error_at(&node.range, message));
        None
    }

    fn sequence(&mut self, nodes: &[Node]) -> TokenStream {
        let (rt, mut elements) = (&self.spec.runtime, Vec::new());
        for node in nodes {
            if self.is_after_space(node) {
                elements.push(quote!(Space));
            }
            let first_bound = self.bound.len();
            elements.extend(self.element(node));
            if node.is_anchor {
                self.anchor(node, first_bound);
            }
        }
        quote!(&[#(#rt::ParamElement::#elements),*])
    }

    fn is_after_space(&mut self, node: &Node) -> bool {
        match &node.kind {
            NodeKind::Literal(text) => self.spacing.literal(text),
            NodeKind::Whitespace(whitespace) => {
                self.spacing.whitespace(*whitespace);
                *whitespace == Whitespace::Space
            }
            NodeKind::Optional { .. } => false,
            _ => self.spacing.value(),
        }
    }

    fn anchor(&mut self, node: &Node, first_bound: usize) -> Option<()> {
        let slots = &self.bound[first_bound..];
        match &mut self.anchors {
            None => self.refuse(node, "`^` has a meaning only in an optional group"),
            Some(_) if matches!(node.kind, NodeKind::Literal(_) | NodeKind::Whitespace(_)) => {
                self.refuse(node, "an anchor must read a parameter")
            }
            Some(anchors) => {
                anchors.extend(slots);
                Some(())
            }
        }
    }

    fn element(&mut self, node: &Node) -> Option<TokenStream> {
        match &node.kind {
            NodeKind::Literal(text) => Some(quote!(Literal(#text))),
            NodeKind::Whitespace(Whitespace::Newline) => {
                self.refuse(node, "a type or attribute is written on one line")
            }
            NodeKind::Whitespace(_) => None,
            NodeKind::Variable(_) => self.bind(node).map(|slot| quote!(Param(#slot))),
            NodeKind::Directive(name, arguments) => {
                self.directive(node, name, arguments.as_deref())
            }
            NodeKind::Custom(name, arguments) => Some(self.custom(name, arguments)),
            NodeKind::Optional { then, otherwise } => self.optional(node, then, otherwise),
            NodeKind::Code(_) => self.refuse(node, "Rust code belongs in a custom directive"),
            NodeKind::OiList(_) => self.refuse(node, "`oilist` is for ops; use `struct(...)`"),
        }
    }

    fn directive(
        &mut self,
        node: &Node,
        name: &str,
        arguments: Option<&[Node]>,
    ) -> Option<TokenStream> {
        match (name, arguments) {
            ("params", None) => {
                let slots = self.bind_each(node);
                self.check_distinguishable(node)?;
                Some(quote!(List(&[#(#slots),*])))
            }
            ("struct", Some(arguments @ [_, ..])) => {
                let slots: Vec<_> =
                    arguments.iter().flat_map(|named| self.bind_each(named)).collect();
                Some(quote!(Struct(&[#(#slots),*])))
            }
            ("qualified", Some([variable])) => {
                self.bind(variable).map(|slot| quote!(Qualified(#slot)))
            }
            ("params", _) => self.refuse(node, "`params` takes no arguments"),
            ("struct", _) => self.refuse(node, "`struct` takes `params` or a list of parameters"),
            ("qualified", _) => self.refuse(node, "`qualified` takes one parameter"),
            ("ref", _) => self.refuse(node, "`ref` belongs in a custom directive"),
            _ => self.refuse(node, unknown("directive", name, DIRECTIVES)),
        }
    }

    /// In a plain list, a later value would be read as an absent one of the same kind.
    fn check_distinguishable(&mut self, node: &Node) -> Option<()> {
        let (params, kind) =
            (&self.spec.params, |param: &Param| param.constraint.to_token_stream().to_string());
        for (slot, param) in params.iter().enumerate() {
            let twin = params[slot + 1..].iter().find(|later| kind(later) == kind(param));
            if let (ParamPresence::Optional, Some(twin)) = (&param.presence, twin) {
                let (name, twin) = (param.name(), twin.name());
                let message =
                    format!("`${twin}` would be read as an absent `${name}`; use `struct(params)`");
                return self.refuse(node, message);
            }
        }
        Some(())
    }

    fn find(&mut self, node: &Node) -> Option<usize> {
        let NodeKind::Variable(name) = &node.kind else {
            return self.refuse(node, "expected a parameter, as in `$name`");
        };
        let names: Vec<_> = self.spec.params.iter().map(|param| param.name()).collect();
        let found = names.iter().position(|known| known == name);
        found.or_else(|| {
            self.refuse(node, unknown("parameter", name, names.iter().map(String::as_str)))
        })
    }

    fn bind(&mut self, node: &Node) -> Option<usize> {
        let slot = self.find(node)?;
        self.bind_slot(node, slot)
    }

    fn bind_slot(&mut self, node: &Node, slot: usize) -> Option<usize> {
        let param = &self.spec.params[slot];
        if self.bound.contains(&slot) {
            return self.refuse(node, format!("`${}` is read twice", param.name()));
        }
        self.bound.push(slot);
        if self.anchors.is_some() && param.is_required() {
            let message =
                format!("`${}` is required, so it cannot be in an optional group", param.name());
            return self.refuse(node, message);
        }
        Some(slot)
    }

    /// Binds a variable, or all that `params` stands for.
    fn bind_each(&mut self, node: &Node) -> Vec<usize> {
        match &node.kind {
            NodeKind::Directive(name, None) if name == "params" => {
                (0..self.spec.params.len()).filter_map(|slot| self.bind_slot(node, slot)).collect()
            }
            _ => self.bind(node).into_iter().collect(),
        }
    }

    fn optional(&mut self, node: &Node, then: &[Node], otherwise: &[Node]) -> Option<TokenStream> {
        let (outer, earlier_errors) = (self.anchors.replace(Vec::new()), self.errors.count());
        let then = self.sequence(then);
        let then_anchors = self.anchors.replace(Vec::new()).unwrap_or_default();
        let otherwise = self.sequence(otherwise);
        let other_anchors = std::mem::replace(&mut self.anchors, outer).unwrap_or_default();
        let inverted = then_anchors.is_empty();
        if inverted == other_anchors.is_empty() && self.errors.count() == earlier_errors {
            return self.refuse(node, "an optional group needs an anchor, `^`, in one branch");
        }
        let anchors = if inverted { other_anchors } else { then_anchors };
        Some(
            quote!(Optional { anchors: &[#(#anchors),*], inverted: #inverted, then: #then, otherwise: #otherwise }),
        )
    }

    fn reference(&mut self, variable: &Node) -> Option<usize> {
        let slot = self.find(variable)?;
        if self.bound.contains(&slot) {
            return Some(slot);
        }
        self.refuse(variable, "`ref` must come after the place that reads the parameter")
    }

    fn custom(&mut self, name: &str, arguments: &[Node]) -> TokenStream {
        let (text, params, ctx) = (local("text"), local("params"), local("ctx"));
        let spec = self.spec;
        let value = |slot: usize| {
            spec.params[slot].value(&spec.runtime, &quote!(#ctx), quote!(#params[#slot]))
        };
        let (mut read, mut given, mut printed) = (Vec::new(), Vec::new(), Vec::new());
        for argument in arguments {
            let known = match &argument.kind {
                NodeKind::Code(code) => {
                    self.errors.ok(self.source.code(argument, code)).map(|code| quote!(#code))
                }
                NodeKind::Directive(name, Some(inner)) if name == "ref" && inner.len() == 1 => {
                    let slot = self.reference(&inner[0]);
                    given.extend(slot.map(|slot| quote!(#params[#slot])));
                    printed.extend(slot.map(value));
                    None
                }
                _ => {
                    let slots = self.bind_each(argument);
                    printed.extend(slots.iter().copied().map(value));
                    read.extend(slots);
                    None
                }
            };
            given.extend(known.clone());
            printed.extend(known);
        }
        let (parse, print) = (
            self.source.custom_function("parse", name),
            self.source.custom_function("print", name),
        );
        let results: Vec<_> = read.iter().map(|slot| local(&format!("param{slot}"))).collect();
        let pattern =
            if let [single] = &results[..] { quote!(#single) } else { quote!((#(#results),*)) };
        let call = quote_spanned!(self.source.span=> #parse(#text, #(#given),*)?);
        let ctx_binding = (!printed.is_empty()).then(|| quote!(let #ctx = #text.ctx();));
        quote! {
            Custom {
                parse: |#text, #params| {
                    let #pattern = #call;
                    #(#params[#read] = ::core::convert::Into::into(#results);)*
                    ::core::result::Result::Ok(())
                },
                print: |#text, #params| { #ctx_binding #print(#text, #(#printed),*) },
            }
        }
    }
}
