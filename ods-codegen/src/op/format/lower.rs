//! Gives a format's variables and directives their meaning, and sees that none is read twice.

use std::fmt::Display;

use syn::Result;

use super::{Argument, Element, Item, Part, Piece};
use crate::errors::{Errors, unknown};
use crate::format::{Node, NodeKind, Source, Spacing, Whitespace};
use crate::op::{Class, Field, Fields};

const DIRECTIVES: &[&str] = &[
    "attr-dict",
    "attr-dict-with-keyword",
    "prop-dict",
    "type",
    "functional-type",
    "qualified",
    "operands",
    "results",
    "regions",
    "successors",
    "oilist",
    "custom",
    "ref",
];

pub(super) struct Lowering<'a, 's> {
    source: &'s Source,
    fields: &'a Fields,
    pub(super) errors: &'s mut Errors,
    pub(super) spacing: Spacing,
    /// The fields that have been read.
    pub(super) spelled: Vec<&'a Field>,
    /// The fields whose types have been read.
    pub(super) typed: Vec<&'a Field>,
    /// What a `ref` can name: all that has been read, as it was named.
    referable: Vec<Piece<'a>>,
    dictionaries: Vec<&'static str>,
}

impl<'a, 's> Lowering<'a, 's> {
    pub(super) fn new(source: &'s Source, fields: &'a Fields, errors: &'s mut Errors) -> Self {
        Self {
            source,
            fields,
            errors,
            spacing: Spacing::AFTER_WORD,
            spelled: Vec::new(),
            typed: Vec::new(),
            referable: Vec::new(),
            dictionaries: Vec::new(),
        }
    }

    pub(super) fn top_level(&mut self, nodes: &[Node]) -> Vec<Item<'a>> {
        let mut items = Vec::new();
        for node in nodes {
            self.refuse_anchor(node);
            self.lower(node, &mut items);
        }
        items
    }

    pub(super) fn error(&self, node: &Node, message: impl Display) -> syn::Error {
        self.source.error_at(&node.range, message)
    }

    pub(super) fn report(&mut self, node: &Node, message: impl Display) {
        self.errors.push(self.error(node, message));
    }

    pub(super) fn refuse_anchor(&mut self, node: &Node) {
        if node.is_anchor {
            self.report(node, "`^` marks the anchor of an optional group, directly inside it");
        }
    }

    /// Adds a node's element, after a space if MLIR prints one.
    pub(super) fn lower(&mut self, node: &Node, items: &mut Vec<Item<'a>>) {
        if let NodeKind::Whitespace(whitespace) = node.kind {
            self.spacing.whitespace(whitespace);
            let element = match whitespace {
                Whitespace::None => return,
                Whitespace::Space => Element::Space,
                Whitespace::Newline => Element::Newline,
            };
            return items.push(Item { element, range: node.range.clone() });
        }
        let element = self.element(node);
        let Some(element) = self.errors.ok(element) else { return };
        let is_spaced = match &element {
            Element::Literal(text) => self.spacing.literal(text),
            Element::Optional { .. } | Element::OiList(_) => false,
            Element::AttrDict | Element::AttrDictWithKeyword | Element::PropDict => {
                self.spacing.after_punctuation = false;
                false
            }
            _ => self.spacing.value(),
        };
        let spaces = is_spaced.then_some(Element::Space).into_iter();
        items.extend(
            spaces.chain([element]).map(|element| Item { element, range: node.range.clone() }),
        );
    }

    fn element(&mut self, node: &Node) -> Result<Element<'a>> {
        Ok(match &node.kind {
            NodeKind::Literal(text) => Element::Literal(text.clone()),
            NodeKind::Variable(_) => Element::Part(Part::One(self.read_variable(node)?)),
            NodeKind::Directive(name, arguments) => {
                self.directive(node, name, arguments.as_deref())?
            }
            NodeKind::Custom(name, arguments) => self.custom(name, arguments),
            NodeKind::Optional { then, otherwise } => self.optional(node, then, otherwise)?,
            NodeKind::OiList(clauses) => self.oilist(node, clauses),
            NodeKind::Code(_) | NodeKind::Whitespace(_) => {
                let message = "a literal goes in backticks; quotes are for arguments of `custom`";
                return Err(self.error(node, message));
            }
        })
    }

    fn directive(
        &mut self,
        node: &Node,
        name: &str,
        arguments: Option<&[Node]>,
    ) -> Result<Element<'a>> {
        arguments.unwrap_or_default().iter().for_each(|argument| self.refuse_anchor(argument));
        let usage = match (name, arguments) {
            ("attr-dict", None) => return self.dictionary(node, "attr-dict", Element::AttrDict),
            ("attr-dict-with-keyword", None) => {
                return self.dictionary(node, "attr-dict", Element::AttrDictWithKeyword);
            }
            ("prop-dict", None) => return self.dictionary(node, "prop-dict", Element::PropDict),
            ("operands", None) => return self.read_all(node, Class::Operand),
            ("regions", None) => return self.read_all(node, Class::Region),
            ("successors", None) => return self.read_all(node, Class::Successor),
            ("type", Some([of])) => {
                return Ok(Element::Types { of: self.read_types(of)?, qualified: false });
            }
            ("functional-type", Some([inputs, results])) => {
                let (inputs, results) = (self.read_types(inputs), self.read_types(results));
                return Ok(Element::FunctionalType(inputs?, results?));
            }
            ("qualified", Some([inner])) => match self.element(inner)? {
                Element::Types { of, .. } => return Ok(Element::Types { of, qualified: true }),
                Element::Part(Part::One(field)) if field.class() == Class::Attr => {
                    return Ok(Element::QualifiedAttr(field));
                }
                _ => "`qualified` takes an attribute or `type(...)`".to_owned(),
            },
            ("type" | "qualified", _) => format!("`{name}` takes one argument"),
            ("functional-type", _) => "expected `functional-type(inputs, results)`".to_owned(),
            ("results", _) => "results have no text but their types; write `type(results)`".into(),
            ("ref", _) => "`ref` is only for arguments of `custom`".to_owned(),
            _ if DIRECTIVES.contains(&name) => format!("`{name}` takes no arguments"),
            _ if self.fields.find(name).is_ok() => format!("a field is written `${name}`"),
            _ => match crate::suggest::closest(name, DIRECTIVES.iter().copied()) {
                Some(_) => unknown("directive", name, DIRECTIVES.iter().copied()),
                None => format!("unknown directive `{name}`; a keyword goes in backticks"),
            },
        };
        Err(self.error(node, usage))
    }

    fn dictionary(
        &mut self,
        node: &Node,
        name: &'static str,
        element: Element<'a>,
    ) -> Result<Element<'a>> {
        if self.dictionaries.contains(&name) {
            return Err(self.error(node, format!("the format has `{name}` already")));
        }
        self.dictionaries.push(name);
        Ok(element)
    }

    fn variable(&self, node: &Node) -> Result<&'a Field> {
        let NodeKind::Variable(name) = &node.kind else {
            return Err(self.error(node, "expected a variable"));
        };
        self.fields.find(name).map_err(|message| self.error(node, message))
    }

    pub(super) fn read_variable(&mut self, node: &Node) -> Result<&'a Field> {
        let field = self.variable(node)?;
        if field.class() == Class::Result {
            let message =
                format!("a result has no text but its type; write `type(${})`", field.name);
            return Err(self.error(node, message));
        }
        self.read(node, field)?;
        self.referable.push(Piece::Field(field));
        Ok(field)
    }

    fn read(&mut self, node: &Node, field: &'a Field) -> Result<()> {
        if self.spelled.contains(&field) {
            return Err(self.error(node, format!("`{}` is in the format already", field.name)));
        }
        self.spelled.push(field);
        Ok(())
    }

    fn read_all(&mut self, node: &Node, class: Class) -> Result<Element<'a>> {
        self.fields.of(class).try_for_each(|field| self.read(node, field))?;
        Ok(Element::Part(Part::All(class)))
    }

    /// What the argument of `type` names.
    fn typed_part(&self, node: &Node) -> Result<Part<'a>> {
        match &node.kind {
            NodeKind::Directive(name, None) if name == "operands" => Ok(Part::All(Class::Operand)),
            NodeKind::Directive(name, None) if name == "results" => Ok(Part::All(Class::Result)),
            NodeKind::Variable(_) if self.variable(node)?.is_value() => {
                self.variable(node).map(Part::One)
            }
            _ => Err(self.error(node, "expected an operand, a result, `operands` or `results`")),
        }
    }

    fn read_types(&mut self, node: &Node) -> Result<Part<'a>> {
        let part = self.typed_part(node)?;
        let is_named =
            |field: &&Field| [Part::One(field), Part::All(field.class())].contains(&part);
        for field in self.fields.list.iter().filter(is_named) {
            if self.typed.contains(&field) {
                let message = format!("the type of `{}` is in the format already", field.name);
                return Err(self.error(node, message));
            }
            self.typed.push(field);
        }
        self.referable.push(Piece::Types(part));
        Ok(part)
    }

    fn custom(&mut self, name: &str, nodes: &[Node]) -> Element<'a> {
        let read_before = self.referable.len();
        let mut arguments = Vec::new();
        for node in nodes {
            self.refuse_anchor(node);
            let argument = self.argument(node, read_before);
            arguments.extend(self.errors.ok(argument));
        }
        Element::Custom(name.to_owned(), arguments)
    }

    fn argument(&mut self, node: &Node, read_before: usize) -> Result<Argument<'a>> {
        match (&node.kind, only_argument(node, "type"), only_argument(node, "ref")) {
            (NodeKind::Code(code), ..) => {
                Ok(Argument::Code(Box::new(self.source.code(node, code)?)))
            }
            (NodeKind::Variable(_), ..) => {
                Ok(Argument::Read(Piece::Field(self.read_variable(node)?)))
            }
            (_, Some(of), _) => Ok(Argument::Read(Piece::Types(self.read_types(of)?))),
            (_, _, Some(named)) => self.reference(named, read_before).map(Argument::Ref),
            _ => {
                let message = "an argument of `custom` is a variable, `type(...)`, `ref(...)` or \
                               Rust in double quotes";
                Err(self.error(node, message))
            }
        }
    }

    fn reference(&self, node: &Node, read_before: usize) -> Result<Piece<'a>> {
        let piece = match only_argument(node, "type") {
            Some(of) => Piece::Types(self.typed_part(of)?),
            None => Piece::Field(self.variable(node)?),
        };
        if !self.referable[..read_before].contains(&piece) {
            let text = self.source.text(node);
            return Err(self.error(node, format!("`ref` needs `{text}` earlier in the format")));
        }
        Ok(piece)
    }
}

/// The argument of `directive(argument)`, if that is what the node is.
fn only_argument<'n>(node: &'n Node, directive: &str) -> Option<&'n Node> {
    match &node.kind {
        NodeKind::Directive(name, Some(arguments)) if name == directive && arguments.len() == 1 => {
            arguments.first()
        }
        _ => None,
    }
}
