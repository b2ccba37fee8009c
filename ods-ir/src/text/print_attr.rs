//! Writes attributes.

use super::Printer;
use super::printer::Hole;
use crate::attrs::Scalar;
use crate::tables::Part;
use crate::{Attr, AttrKind, Dim, StridedLayout, Type};

/// When the `: type` after an attribute is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Suffix {
    Always,
    /// Not for `i64` and `f64`, which the parser assumes.
    UnlessDefault,
    Never,
}

impl Printer<'_> {
    /// Writes an attribute.
    pub fn attr(&mut self, attr: Attr) {
        self.attr_with(attr, Suffix::Always);
    }

    /// Writes an attribute without the `: type` after it.
    pub fn attr_without_type(&mut self, attr: Attr) {
        self.attr_with(attr, Suffix::Never);
    }

    pub(super) fn attr_without_default_type(&mut self, attr: Attr) {
        self.attr_with(attr, Suffix::UnlessDefault);
    }

    /// Writes `name = value`, or the name alone if the value is `unit`.
    pub fn attr_entry(&mut self, name: &str, value: Attr) {
        self.identifier_or_string(name);
        if value != Attr::UNIT {
            self.str(" = ");
            self.attr(value);
        }
    }

    fn attr_with(&mut self, attr: Attr, suffix: Suffix) {
        if !self.stand_in(Part::Attr(attr), false) {
            self.attr_in_full(attr, suffix);
        }
    }

    pub(super) fn attr_in_full(&mut self, attr: Attr, suffix: Suffix) {
        let kind = attr.kind(self.ctx);
        let is_default = match *kind {
            AttrKind::Integer(Type::I1, value) => return self.boolean(value != 0),
            AttrKind::Integer(ty, value) => {
                self.integer_of(Scalar::of(self.ctx, ty), value);
                ty == Type::I64
            }
            AttrKind::Float(ty, bits) => {
                let format = ty.as_float(self.ctx);
                let is_hex = format.is_some_and(|format| self.float(format, bits));
                ty == Type::F64 && !is_hex
            }
            _ => {
                self.attr_body(attr, kind);
                false
            }
        };
        let is_typed = suffix == Suffix::Always || suffix == Suffix::UnlessDefault && !is_default;
        if let Some(ty) = kind.ty().filter(|_| is_typed) {
            self.str(" : ");
            self.ty(ty);
        }
    }

    fn attr_body(&mut self, attr: Attr, kind: &AttrKind) {
        let ctx = self.ctx;
        match kind {
            AttrKind::Integer(..) | AttrKind::Float(..) => self.attr_in_full(attr, Suffix::Never),
            AttrKind::Unit => self.str("unit"),
            AttrKind::WideInteger(ty, value) => {
                let is_signed = Scalar::of(ctx, *ty).is_some_and(Scalar::is_signed);
                value.write(is_signed, &mut self.piece.text);
            }
            AttrKind::String(text, _) => self.string(text.as_str(ctx)),
            AttrKind::Bytes(bytes, _) => self.quoted(bytes),
            AttrKind::Type(ty) => self.ty(*ty),
            AttrKind::Array(elements) => {
                self.str("[");
                self.list(elements, |printer, &element| printer.attr_without_default_type(element));
                self.str("]");
            }
            AttrKind::Dictionary(entries) => {
                self.str("{");
                self.list(entries, |printer, (name, value)| {
                    printer.attr_entry(name.as_str(ctx), *value);
                });
                self.str("}");
            }
            AttrKind::SymbolRef(path) => {
                for (index, name) in path.iter().enumerate() {
                    self.str(if index == 0 { "" } else { "::" });
                    self.symbol_name(name.as_str(ctx));
                }
            }
            AttrKind::AffineMap(map) => self.display(&format_args!("affine_map<{map}>")),
            AttrKind::IntegerSet(set) => self.display(&format_args!("affine_set<{set}>")),
            AttrKind::Strided(layout) => self.strided(layout),
            AttrKind::I32Array(values) => {
                self.dense_array(Type::I32, values, |printer, &value| {
                    printer.integer(value.into())
                });
            }
            AttrKind::I64Array(values) => {
                self.dense_array(Type::I64, values, |printer, &value| printer.integer(value));
            }
            AttrKind::DenseArray(element, bytes) => self.dense_array_of_bytes(*element, bytes),
            AttrKind::Dense(_) | AttrKind::DenseStrings(..) => self.dense(attr),
            AttrKind::DenseResource(_, key) => self.dense_resource(*key),
            AttrKind::Sparse { indices, values, .. } => self.sparse(*indices, *values),
            AttrKind::Distinct(_, referenced) => self.distinct(attr, *referenced),
            AttrKind::Location(_) => self.location_in_full(attr),
            AttrKind::Dialect(instance) => instance.print(self),
            AttrKind::Opaque(opaque, _) => self.opaque("#", *opaque),
        }
    }

    pub(super) fn boolean(&mut self, value: bool) {
        self.str(if value { "true" } else { "false" });
    }

    /// Writes an extended integer, which is the bits of a `u64` if the type is unsigned.
    #[inline]
    pub(super) fn integer_of(&mut self, scalar: Option<Scalar>, value: i64) {
        if scalar.is_none_or(Scalar::is_signed) {
            self.integer(value);
        } else {
            self.str(itoa::Buffer::new().format(value as u64));
        }
    }

    fn strided(&mut self, layout: &StridedLayout) {
        self.str("strided<[");
        self.list(&layout.strides, |printer, &stride| printer.dim(stride));
        self.str("]");
        if layout.offset != Dim::fixed(0) {
            self.str(", offset: ");
            self.dim(layout.offset);
        }
        self.str(">");
    }

    fn distinct(&mut self, attr: Attr, referenced: Attr) {
        self.str("distinct[");
        self.hole(Hole::Distinct(attr));
        self.str("]<");
        if referenced != Attr::UNIT {
            self.attr(referenced);
        }
        self.str(">");
    }
}
