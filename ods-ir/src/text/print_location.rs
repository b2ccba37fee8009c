//! Writes locations.

use super::Printer;
use crate::tables::Part;
use crate::{Attr, AttrKind, Location, LocationKind};

impl Printer<'_> {
    /// Writes the `loc(...)` of an op.
    pub fn location(&mut self, location: Location) {
        self.str("loc(");
        self.inner_location(location.to_attr(self.ctx), true);
        self.str(")");
    }

    /// Numbers the alias of an op's location now. MLIR does so before it looks at the rest of the
    /// op, though the location is written last.
    pub(super) fn reserve_location(&mut self, location: Location) {
        self.visit(Part::Attr(location.to_attr(self.ctx)), true);
    }

    /// Writes the `loc(...)` of an argument, which MLIR spells out and also defines an alias for.
    pub(super) fn argument_location(&mut self, location: Location) {
        let attr = location.to_attr(self.ctx);
        if Part::Attr(attr).summary(self.ctx).is_too_deep() {
            return self.location(location);
        }
        self.visit(Part::Attr(attr), false);
        self.location_in_full(attr);
    }

    pub(super) fn location_in_full(&mut self, attr: Attr) {
        self.str("loc(");
        self.location_body(attr);
        self.str(")");
    }

    fn inner_location(&mut self, attr: Attr, can_follow: bool) {
        if !self.stand_in(Part::Attr(attr), can_follow) {
            self.location_body(attr);
        }
    }

    fn location_body(&mut self, attr: Attr) {
        let AttrKind::Location(kind) = attr.kind(self.ctx) else { return self.str("unknown") };
        match *kind {
            LocationKind::Unknown => self.str("unknown"),
            LocationKind::File { file, start, end } => {
                self.string(file.as_str(self.ctx));
                self.range(start, end);
            }
            LocationKind::Name(name, inner) => {
                self.string(name.as_str(self.ctx));
                if inner != Attr::UNKNOWN_LOCATION {
                    self.str("(");
                    self.inner_location(inner, false);
                    self.str(")");
                }
            }
            LocationKind::CallSite { callee, caller } => {
                self.str("callsite(");
                self.inner_location(callee, false);
                self.str(" at ");
                self.inner_location(caller, false);
                self.str(")");
            }
            LocationKind::Fused(metadata, ref locations) => {
                self.str("fused");
                if let Some(metadata) = metadata {
                    self.str("<");
                    self.attr(metadata);
                    self.str(">");
                }
                self.str("[");
                self.list(locations, |printer, &inner| printer.inner_location(inner, false));
                self.str("]");
            }
        }
    }

    fn range(&mut self, start: (u32, u32), end: (u32, u32)) {
        for number in [start.0, start.1] {
            self.str(":");
            self.integer(number.into());
        }
        if end != start {
            self.str(" to ");
            if end.0 != start.0 {
                self.integer(end.0.into());
            }
            self.str(":");
            self.integer(end.1.into());
        }
    }
}
