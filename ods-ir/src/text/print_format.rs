//! Writing an op by its assembly format.

use super::print_generic::{Defaults, add_sizes, add_undeclared, declared};
use super::{OpPrinter, RegionStyle};
use crate::{Anchor, Attr, Context, Element, Format, Op, Region, Slot, TypeGroup, Value};

impl OpPrinter<'_> {
    /// Regions nest through this frame, so it holds only the elements that can lead to one.
    pub(super) fn elements(&mut self, format: &Format, elements: &[Element], op: Op) {
        let ctx = self.ctx();
        for element in elements {
            match *element {
                Element::Literal(text) => self.str(text),
                Element::Space => self.str(" "),
                Element::Region(group) => self.format_regions(op, op.region_group(ctx, group)),
                Element::Regions => self.format_regions(op, op.regions(ctx)),
                Element::Optional { anchors, inverted, then, otherwise } => {
                    let branch =
                        if any_present(ctx, op, anchors) == inverted { otherwise } else { then };
                    self.elements(format, branch, op);
                }
                Element::OiList(clauses) => {
                    for clause in
                        clauses.iter().filter(|clause| any_present(ctx, op, clause.anchors))
                    {
                        self.elements(format, clause.elements, op);
                    }
                }
                Element::Custom { print, .. } => print(self, op),
                _ => self.flat_element(format, element, op),
            }
        }
    }

    #[inline]
    fn flat_element(&mut self, format: &Format, element: &Element, op: Op) {
        let ctx = self.ctx();
        match *element {
            Element::Newline => self.newline(),
            Element::Operand(group) => self.values(op.operand_group(ctx, group)),
            Element::Operands => self.values(op.operands(ctx)),
            Element::Attr(slot) => {
                op.attr(ctx, slot)
                    .into_iter()
                    .for_each(|value| (op.def(ctx).attrs[slot].rule.print)(self, value));
            }
            Element::QualifiedAttr(slot) => {
                op.attr(ctx, slot).into_iter().for_each(|value| self.attr(value))
            }
            Element::Successor(group) => {
                self.list(op.successor_group(ctx, group), |p, &block| p.successor(block))
            }
            Element::Successors => self.list(op.successors(ctx), |p, &block| p.successor(block)),
            Element::Types(group) => {
                match group.declared(op.def(ctx)).and_then(|values| values.rule.short) {
                    Some(form) => {
                        self.list(values(ctx, op, group), |p, value| (form.print)(p, value.ty(ctx)))
                    }
                    None => self.value_types(values(ctx, op, group)),
                }
            }
            Element::QualifiedTypes(group) => self.value_types(values(ctx, op, group)),
            Element::FunctionalType(inputs, results) => {
                self.functional_type(values(ctx, op, inputs), values(ctx, op, results));
            }
            Element::AttrDict | Element::AttrDictWithKeyword | Element::PropDict
                if !is_bare(ctx, op) =>
            {
                self.format_dictionary(format, element, op);
            }
            _ => {}
        }
    }

    fn format_regions(&mut self, op: Op, regions: &[Region]) {
        let ctx = self.ctx();
        let implicit = op.def(ctx).implicit_terminator();
        let is_implied = |end: Op| {
            Some(end.def(ctx)) == implicit
                && end.operands(ctx).is_empty()
                && end.results(ctx).is_empty()
                && is_bare(ctx, end)
        };
        self.list(regions, |p, &region| {
            let hide_terminators =
                region.entry(ctx).and_then(|entry| entry.last_op(ctx)).is_some_and(is_implied);
            p.region(region, RegionStyle { hide_arguments: false, hide_terminators });
        });
    }

    fn format_dictionary(&mut self, format: &Format, element: &Element, op: Op) {
        let ctx = self.ctx();
        let is_properties = matches!(element, Element::PropDict);
        let has_properties = uses(format.elements, &|element| matches!(element, Element::PropDict));
        let takes_inherent = is_properties || !has_properties;
        let is_spelled = |slot: usize| slot < 64 && format.spelled_attrs >> slot & 1 == 1;
        let belongs = |discardable: bool| if discardable { !is_properties } else { takes_inherent };
        let mut entries = declared(
            ctx,
            op,
            |slot, attr| !is_spelled(slot) && belongs(attr.discardable),
            Defaults::Hidden,
        );
        if takes_inherent {
            // Sizes are needed where the text has all groups as one list.
            let operands = uses(format.elements, &|element| matches!(element, Element::Operands));
            let results = uses(format.elements, &|element| {
                use TypeGroup::Results;
                matches!(
                    element,
                    Element::Types(Results)
                        | Element::QualifiedTypes(Results)
                        | Element::FunctionalType(Results, _)
                        | Element::FunctionalType(_, Results)
                )
            });
            add_sizes(ctx, op, &mut entries, (operands, results));
        }
        if is_properties {
            return self.dictionary(" <{", entries, "}>");
        }
        add_undeclared(ctx, op, &mut entries, &[]);
        self.dictionary(
            if matches!(element, Element::AttrDict) { " {" } else { " attributes {" },
            entries,
            "}",
        );
    }
}

#[inline]
fn is_bare(ctx: &Context, op: Op) -> bool {
    op.properties_id(ctx) == crate::PropertiesId::EMPTY
        && op.discardable(ctx) == Attr::EMPTY_DICTIONARY
}

fn uses(elements: &[Element], wanted: &impl Fn(&Element) -> bool) -> bool {
    elements.iter().any(|element| match element {
        Element::Optional { then, otherwise, .. } => uses(then, wanted) || uses(otherwise, wanted),
        Element::OiList(clauses) => clauses.iter().any(|clause| uses(clause.elements, wanted)),
        _ => wanted(element),
    })
}

#[inline]
fn values(ctx: &Context, op: Op, group: TypeGroup) -> &[Value] {
    match group {
        TypeGroup::Operand(group) => op.operand_group(ctx, group),
        TypeGroup::Result(group) => op.result_group(ctx, group),
        TypeGroup::Operands => op.operands(ctx),
        TypeGroup::Results => op.results(ctx),
    }
}

#[inline]
fn any_present(ctx: &Context, op: Op, anchors: &[Anchor]) -> bool {
    let has_block = |regions: &[Region]| regions.iter().any(|region| region.entry(ctx).is_some());
    anchors.iter().any(|anchor| match *anchor {
        Anchor::Slot(Slot::Operand(group)) => !op.operand_group(ctx, group).is_empty(),
        Anchor::Slot(Slot::Result(group)) => !op.result_group(ctx, group).is_empty(),
        Anchor::Slot(Slot::Attr(slot)) => op.unusual_attr(ctx, slot).is_some(),
        Anchor::Region(group) if op.def(ctx).regions[group].arity == crate::Arity::Single => {
            has_block(op.region_group(ctx, group))
        }
        Anchor::Region(group) => !op.region_group(ctx, group).is_empty(),
        Anchor::Successor(group) => !op.successor_group(ctx, group).is_empty(),
        Anchor::Operands => !op.operands(ctx).is_empty(),
        Anchor::Results => !op.results(ctx).is_empty(),
        Anchor::Regions => has_block(op.regions(ctx)),
    })
}
