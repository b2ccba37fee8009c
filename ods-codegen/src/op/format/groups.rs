//! Optional groups and `oilist`: syntax that is printed only when its anchors are present.

use syn::Result;

use super::lower::Lowering;
use super::{Argument, Clause, Element, Item, Part};
use crate::format::{Node, NodeKind};
use crate::op::{Class, Kind};

impl<'a> Lowering<'a, '_> {
    pub(super) fn optional(
        &mut self,
        node: &Node,
        then: &[Node],
        otherwise: &[Node],
    ) -> Result<Element<'a>> {
        let has_anchor = |nodes: &[Node]| nodes.iter().any(|node| node.is_anchor);
        let mut anchors = Vec::new();
        let (then_items, else_items) =
            (self.branch(then, &mut anchors), self.branch(otherwise, &mut anchors));
        if let Some(second) = then.iter().chain(otherwise).filter(|node| node.is_anchor).nth(1) {
            return Err(self.error(second, "an optional group has only one anchor"));
        }
        if !has_anchor(then) && !has_anchor(otherwise) {
            let message =
                "an optional group needs an anchor: put `^` after the variable that it is for";
            return Err(self.error(node, message));
        }
        match first_spoken(then) {
            None => return Err(self.error(node, "the group's first branch is empty")),
            Some(first) if !can_start_group(first) => {
                let message =
                    "an optional group starts with a literal, a variable, `type` or `custom`";
                return Err(self.error(first, message));
            }
            Some(_) => {}
        }
        let inverted = has_anchor(otherwise);
        Ok(Element::Optional { anchors, inverted, then: then_items, otherwise: else_items })
    }

    fn branch(&mut self, nodes: &[Node], anchors: &mut Vec<Part<'a>>) -> Vec<Item<'a>> {
        let mut items = Vec::new();
        for node in nodes {
            let is_first = first_spoken(nodes).is_some_and(|first| std::ptr::eq(first, node));
            let before = self.errors.count();
            let parts = self.conditional(node, node.is_anchor && !is_first, &mut items);
            if node.is_anchor && parts.is_empty() && self.errors.count() == before {
                self.report(node, "this cannot be an anchor: it names no part of the op");
            }
            anchors.extend(parts.into_iter().filter(|_| node.is_anchor));
        }
        items
    }

    pub(super) fn oilist(&mut self, list: &Node, clauses: &[Vec<Node>]) -> Element<'a> {
        let (mut lowered, mut keywords) = (Vec::new(), Vec::new());
        for nodes in clauses {
            let Some(first @ Node { kind: NodeKind::Literal(keyword), .. }) = nodes.first() else {
                self.report(
                    nodes.first().unwrap_or(list),
                    "a clause of `oilist` starts with a literal",
                );
                continue;
            };
            if keywords.contains(&keyword) {
                self.report(first, format!("another clause starts with `{keyword}`"));
            }
            keywords.push(keyword);
            let mut clause = Clause { anchors: Vec::new(), items: Vec::new() };
            let before = self.errors.count();
            for node in nodes {
                self.refuse_anchor(node);
                clause.anchors.extend(self.conditional(node, nodes.len() == 2, &mut clause.items));
            }
            if clause.anchors.is_empty() && self.errors.count() == before {
                self.report(first, "this clause names no part of the op, so it is never printed");
            }
            lowered.push(clause);
        }
        Element::OiList(lowered)
    }

    /// Lowers a node that the text may lack, and gives the parts of the op that it reads. With
    /// `hides_flag`, a flag has no text of its own: the literal before it is its spelling.
    fn conditional(
        &mut self,
        node: &Node,
        hides_flag: bool,
        items: &mut Vec<Item<'a>>,
    ) -> Vec<Part<'a>> {
        let (start, spacing) = (items.len(), self.spacing);
        self.lower(node, items);
        let Some(item) = items[start..].last() else { return Vec::new() };
        let parts = match item.element {
            Element::Part(Part::One(field))
                if hides_flag && matches!(field.kind, Kind::Flag { .. }) =>
            {
                self.spacing = spacing;
                items.truncate(start);
                items.push(Item { element: Element::Flag(field), range: node.range.clone() });
                return vec![Part::One(field)];
            }
            Element::AttrDict | Element::AttrDictWithKeyword | Element::PropDict => {
                self.report(node, "a dictionary cannot be inside an optional group or an `oilist`");
                return Vec::new();
            }
            ref element => element.parts(),
        };
        for part in &parts {
            let Part::One(field) = part else { continue };
            if !field.can_be_absent() {
                let (noun, name) = (field.class().noun(), &field.name);
                self.report(
                    node,
                    format!("the {noun} `{name}` is always there, so its text cannot be optional"),
                );
            }
        }
        if parts.contains(&Part::All(Class::Successor)) {
            self.report(node, "`successors` cannot be optional; name the field");
        }
        parts
    }
}

impl<'a> Element<'a> {
    /// The parts of the op that it reads, or reads the types of.
    fn parts(&self) -> Vec<Part<'a>> {
        match *self {
            Self::Part(part) | Self::Types { of: part, .. } => vec![part],
            Self::QualifiedAttr(field) => vec![Part::One(field)],
            Self::FunctionalType(inputs, results) => vec![inputs, results],
            Self::Optional { ref anchors, .. } => anchors.clone(),
            Self::Custom(_, ref arguments) => {
                let read = arguments.iter().filter_map(|argument| match argument {
                    Argument::Read(piece) => Some(piece.part()),
                    Argument::Ref(_) | Argument::Code(_) => None,
                });
                read.collect()
            }
            _ => Vec::new(),
        }
    }
}

fn first_spoken(nodes: &[Node]) -> Option<&Node> {
    nodes.iter().find(|node| !matches!(node.kind, NodeKind::Whitespace(_)))
}

/// Whether the parser can tell from the next token that this is there.
fn can_start_group(node: &Node) -> bool {
    match &node.kind {
        NodeKind::Optional { .. } | NodeKind::OiList(_) => false,
        NodeKind::Directive(name, _) => name != "functional-type",
        _ => true,
    }
}
