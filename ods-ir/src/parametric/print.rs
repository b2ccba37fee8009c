//! Writes dialect types and attributes by their formats.

use super::{Instance, ParamElement};
use crate::Printer;

impl Instance {
    /// Writes the dialect's name, the kind's name and the parameters.
    pub(crate) fn print(&self, printer: &mut Printer<'_>) {
        let def = self.def();
        let (open, close) = if def.is_bracketed() { (".", "") } else { ("<", ">") };
        for part in [def.sigil().as_str(), def.dialect.name, open, def.mnemonic] {
            printer.str(part);
        }
        if !def.is_bracketed()
            && !matches!(def.format, [ParamElement::Literal("<" | "(" | "["), ..])
        {
            printer.str(" ");
        }
        self.print_elements(printer, def.format);
        printer.str(close);
    }

    /// Writes only the parameters, unless that would leave nothing to read.
    pub(super) fn print_short(&self, printer: &mut Printer<'_>) {
        if self.prints_nothing(printer, self.def().format) {
            self.print(printer);
        } else {
            self.print_elements(printer, self.def().format);
        }
    }

    fn prints_nothing(&self, printer: &Printer<'_>, elements: &[ParamElement]) -> bool {
        elements.iter().all(|element| match *element {
            ParamElement::Space => true,
            ParamElement::Literal(_) | ParamElement::Custom { .. } => false,
            ParamElement::Param(slot) | ParamElement::Qualified(slot) => {
                self.params()[slot].is_none()
            }
            ParamElement::List(slots) | ParamElement::Struct(slots) => {
                !self.any_given(printer, slots)
            }
            ParamElement::Optional { anchors, inverted, then, otherwise } => {
                let taken = self.any_given(printer, anchors) != inverted;
                self.prints_nothing(printer, if taken { then } else { otherwise })
            }
        })
    }

    fn is_given(&self, printer: &Printer<'_>, slot: usize) -> bool {
        self.params()[slot] != self.def().params[slot].default(printer.ctx())
    }

    fn any_given(&self, printer: &Printer<'_>, slots: &[usize]) -> bool {
        slots.iter().any(|&slot| self.is_given(printer, slot))
    }

    fn print_elements(&self, printer: &mut Printer<'_>, elements: &[ParamElement]) {
        for element in elements {
            match *element {
                ParamElement::Literal(text) => printer.str(text),
                ParamElement::Space => printer.str(" "),
                ParamElement::Param(slot) => self.print_param(printer, slot),
                ParamElement::Qualified(slot) => {
                    self.params()[slot].into_iter().for_each(|value| printer.attr(value));
                }
                ParamElement::List(slots) => self.print_list(printer, slots),
                ParamElement::Struct(slots) => self.print_struct(printer, slots),
                ParamElement::Optional { anchors, inverted, then, otherwise } => {
                    let taken = self.any_given(printer, anchors) != inverted;
                    self.print_elements(printer, if taken { then } else { otherwise });
                }
                ParamElement::Custom { print, .. } => print(printer, self.params()),
            }
        }
    }

    fn print_param(&self, printer: &mut Printer<'_>, slot: usize) {
        if let Some(value) = self.params()[slot] {
            (self.def().params[slot].rule.print)(printer, value);
        }
    }

    /// A default is left out only at the end: elsewhere the next value would take its place.
    fn print_list(&self, printer: &mut Printer<'_>, slots: &[usize]) {
        let last = slots.iter().rposition(|&slot| self.is_given(printer, slot));
        let written = slots[..last.map_or(0, |last| last + 1)].iter();
        for (index, &slot) in written.filter(|&&slot| self.params()[slot].is_some()).enumerate() {
            printer.str(if index == 0 { "" } else { ", " });
            self.print_param(printer, slot);
        }
    }

    fn print_struct(&self, printer: &mut Printer<'_>, slots: &[usize]) {
        let mut separator = "";
        for &slot in slots {
            if self.is_given(printer, slot) {
                printer.str(std::mem::replace(&mut separator, ", "));
                printer.str(self.def().params[slot].name);
                printer.str(" = ");
                self.print_param(printer, slot);
            }
        }
    }
}
