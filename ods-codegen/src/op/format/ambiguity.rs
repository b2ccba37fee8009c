//! Finds formats whose parser would take text that belongs to what follows.

use super::{Element, Item, Part};
use crate::errors::Errors;
use crate::format::Source;
use crate::op::{Arity, Class, Fields};

/// What a stretch of printed text can start with, as far as that can confuse the parser.
#[derive(Clone, Copy, PartialEq)]
enum Start<'i> {
    Literal(&'i str),
    Operand,
    Region,
    /// The next op, which may start with the name of its result.
    NextOp,
}

pub(super) fn check(
    source: &Source,
    fields: &Fields,
    items: &[Item<'_>],
    ends_block: bool,
    errors: &mut Errors,
) {
    let follow = if ends_block { Vec::new() } else { vec![Start::NextOp] };
    Checker { source, fields, errors }.sequence(items, &[], follow);
}

struct Checker<'s> {
    source: &'s Source,
    fields: &'s Fields,
    errors: &'s mut Errors,
}

impl Checker<'_> {
    /// Checks items that `follow` comes after, and gives what they can start with. The parts in
    /// `present` are not empty wherever the items are printed.
    fn sequence<'i>(
        &mut self,
        items: &'i [Item<'_>],
        present: &[Part<'_>],
        follow: Vec<Start<'i>>,
    ) -> Vec<Start<'i>> {
        items.iter().rev().fold(follow, |follow, item| self.item(item, present, follow))
    }

    fn item<'i>(
        &mut self,
        item: &'i Item<'_>,
        present: &[Part<'_>],
        mut follow: Vec<Start<'i>>,
    ) -> Vec<Start<'i>> {
        if item.can_end_in_type() && follow.contains(&Start::Literal(":")) {
            self.report(item, "this attribute would take the `:` that follows it, and a type");
        }
        let (start, can_be_empty) = match &item.element {
            Element::Literal(text) => (Some(Start::Literal(text)), false),
            Element::Part(part) => {
                let can_be_empty = self.can_be_empty(*part) && !present.contains(part);
                let start = match part.class() {
                    Class::Operand => Some(Start::Operand),
                    Class::Region => Some(Start::Region),
                    _ => None,
                };
                if start == Some(Start::Operand) {
                    self.operands(item, *part, can_be_empty, &follow);
                }
                (start, can_be_empty)
            }
            Element::Types { of, .. } => (None, self.can_be_empty(*of) && !present.contains(of)),
            Element::AttrDict => {
                if follow.contains(&Start::Region) || follow.contains(&Start::Literal("{")) {
                    self.report(item, "`attr-dict` would take the `{` that follows it; use `attr-dict-with-keyword`");
                }
                (None, true)
            }
            Element::Optional { anchors, inverted, then, otherwise } => {
                let sure = if anchors.len() == 1 { &anchors[..] } else { &[] };
                let (in_then, in_else) = if *inverted { (&[][..], sure) } else { (sure, &[][..]) };
                let absent = self.sequence(otherwise, in_else, follow.clone());
                self.optional_start(then, &absent, "this optional group");
                return union(self.sequence(then, in_then, follow), absent);
            }
            Element::OiList(clauses) => {
                clauses
                    .iter()
                    .for_each(|clause| self.optional_start(&clause.items, &follow, "this clause"));
                let keywords = clauses.iter().filter_map(|clause| first(&clause.items)?.literal());
                follow = union(follow, keywords.map(Start::Literal).collect());
                for clause in clauses {
                    let is_about_one = clause.anchors.iter().all(|part| *part == clause.anchors[0]);
                    let sure = if is_about_one { &clause.anchors[..] } else { &[] };
                    self.sequence(&clause.items, sure, follow.clone());
                }
                (None, true)
            }
            Element::QualifiedAttr(_) | Element::FunctionalType(..) | Element::Custom(..) => {
                (None, false)
            }
            Element::Space | Element::Newline | Element::Flag(_) => (None, true),
            Element::AttrDictWithKeyword | Element::PropDict => (None, true),
        };
        union(if can_be_empty { follow } else { Vec::new() }, start.into_iter().collect())
    }

    fn operands(
        &mut self,
        item: &Item<'_>,
        part: Part<'_>,
        can_be_empty: bool,
        follow: &[Start<'_>],
    ) {
        let is_list = !matches!(part, Part::One(field) if field.arity != Arity::Variadic);
        if can_be_empty && follow.contains(&Start::NextOp) {
            self.report(item, NEXT_RESULT);
        } else if can_be_empty && follow.contains(&Start::Operand) {
            self.report(item, NEXT_OPERAND);
        } else if is_list && follow.contains(&Start::Literal(",")) {
            self.report(
                item,
                "this list would take the `,` that follows it; put brackets around it",
            );
        }
    }

    /// Checks the item by which the parser decides whether optional syntax is there.
    fn optional_start(&mut self, items: &[Item<'_>], when_absent: &[Start<'_>], what: &str) {
        let Some(item) = first(items) else { return };
        match item.element {
            Element::Literal(ref text) if when_absent.contains(&Start::Literal(text)) => {
                let message = format!(
                    "{what} starts with `{text}`, and so does what follows when it is absent; \
                     the parser could not tell them apart"
                );
                self.report(item, &message);
            }
            Element::Part(part) if part.class() == Class::Operand => {
                if when_absent.contains(&Start::NextOp) {
                    self.report(item, NEXT_RESULT);
                } else if when_absent.contains(&Start::Operand) {
                    self.report(item, NEXT_OPERAND);
                }
            }
            _ => {}
        }
    }

    fn can_be_empty(&self, part: Part<'_>) -> bool {
        match part {
            Part::One(field) if field.class() == Class::Region => field.arity == Arity::Variadic,
            Part::One(field) => field.can_be_absent() && !field.has_default(),
            Part::All(class) => {
                self.fields.of(class).all(|field| self.can_be_empty(Part::One(field)))
            }
        }
    }

    fn report(&mut self, item: &Item<'_>, message: &str) {
        self.errors.push(self.source.error_at(&item.range, message));
    }
}

const NEXT_RESULT: &str = "when these operands are absent, the parser would take the next op's \
                           result for one; put a literal before them in an optional group, or one after them";
const NEXT_OPERAND: &str = "when these operands are absent, the parser would take the operand that \
                            follows for one; put a literal between them";

impl Item<'_> {
    /// Whether it is an attribute that is written with `: type` only sometimes, as `"text"` is.
    fn can_end_in_type(&self) -> bool {
        let (Element::Part(Part::One(field)) | Element::QualifiedAttr(field)) = self.element else {
            return false;
        };
        field.constraint_name().is_some_and(|name| name == "AnyAttr" || name == "TypedAttr")
    }

    fn literal(&self) -> Option<&str> {
        if let Element::Literal(text) = &self.element { Some(text) } else { None }
    }
}

fn first<'i, 'a>(items: &'i [Item<'a>]) -> Option<&'i Item<'a>> {
    items.iter().find(|item| !matches!(item.element, Element::Space | Element::Newline))
}

fn union<'i>(mut all: Vec<Start<'i>>, more: Vec<Start<'i>>) -> Vec<Start<'i>> {
    for start in more {
        if !all.contains(&start) {
            all.push(start);
        }
    }
    all
}
