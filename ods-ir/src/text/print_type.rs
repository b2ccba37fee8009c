//! Writes types.

use super::Printer;
use super::recent::note_recent;
use crate::number::Signedness;
use crate::tables::Part;
use crate::{Attr, Dim, Opaque, Type, TypeKind, VectorType};

impl Printer<'_> {
    /// Writes a type.
    #[inline]
    pub fn ty(&mut self, ty: Type) {
        match self.known_types.get(&ty) {
            Some(range) => self.piece.text.extend_from_within(range.clone()),
            None => self.unknown_type(ty),
        }
    }

    fn unknown_type(&mut self, ty: Type) {
        if self.stand_in(Part::Type(ty), false) {
            return;
        }
        let (start, holes) = (self.piece.text.len(), self.piece.holes.len());
        self.type_in_full(ty);
        if self.piece.holes.len() == holes {
            note_recent(&mut self.known_types, ty, start..self.piece.text.len());
        }
    }

    /// Writes types with commas between them.
    pub fn types(&mut self, types: &[Type]) {
        self.list(types, |printer, &ty| printer.ty(ty));
    }

    /// Writes `(types)`.
    pub fn parenthesized_types(&mut self, types: &[Type]) {
        self.str("(");
        self.types(types);
        self.str(")");
    }

    /// Writes what follows `->`: one type alone, or any other number in parentheses.
    pub fn result_types(&mut self, types: &[Type]) {
        match *types {
            [ty] if ty.as_function(self.ctx).is_none() => self.ty(ty),
            _ => self.parenthesized_types(types),
        }
    }

    /// Writes dimensions that are each followed by `x`, as in `4x?x`.
    pub fn shape(&mut self, shape: &[Dim]) {
        for &dim in shape {
            self.dim(dim);
            self.str("x");
        }
    }

    pub(super) fn dim(&mut self, dim: Dim) {
        match dim.get() {
            Some(value) => self.integer(value),
            None => self.str("?"),
        }
    }

    pub(super) fn type_in_full(&mut self, ty: Type) {
        match ty.kind(self.ctx) {
            TypeKind::Integer { width, signedness } => {
                self.str(match signedness {
                    Signedness::Signless => "i",
                    Signedness::Signed => "si",
                    Signedness::Unsigned => "ui",
                });
                self.integer((*width).into());
            }
            TypeKind::Index => self.str("index"),
            TypeKind::Float(format) => self.str(format.name()),
            TypeKind::None => self.str("none"),
            TypeKind::Complex(part) => self.container("complex<", &[], *part, [None, None]),
            TypeKind::Tuple(types) => {
                self.str("tuple<");
                self.types(types);
                self.str(">");
            }
            TypeKind::Function(function) => {
                self.parenthesized_types(&function.inputs);
                self.str(" -> ");
                self.result_types(&function.results);
            }
            TypeKind::Tensor(tensor) => {
                self.str("tensor<");
                self.shape(&tensor.shape);
                self.ty(tensor.element);
                if let Some(encoding) = tensor.encoding {
                    self.str(", ");
                    self.attr(encoding);
                }
                self.str(">");
            }
            TypeKind::UnrankedTensor(element) => {
                self.container("tensor<*x", &[], *element, [None, None]);
            }
            TypeKind::MemRef(memref) => {
                let attrs = [memref.layout, memref.memory_space];
                self.container("memref<", &memref.shape, memref.element, attrs);
            }
            TypeKind::UnrankedMemRef { element, memory_space } => {
                self.container("memref<*x", &[], *element, [None, *memory_space]);
            }
            TypeKind::Vector(vector) => self.vector_type(vector),
            TypeKind::Dialect(instance) => instance.print(self),
            TypeKind::Opaque(opaque) => self.opaque("!", *opaque),
        }
    }

    fn container(&mut self, open: &str, shape: &[Dim], element: Type, attrs: [Option<Attr>; 2]) {
        self.str(open);
        self.shape(shape);
        self.ty(element);
        for attr in attrs.into_iter().flatten() {
            self.str(", ");
            self.attr_without_default_type(attr);
        }
        self.str(">");
    }

    fn vector_type(&mut self, vector: &VectorType) {
        self.str("vector<");
        for (&dim, &is_scalable) in vector.shape.iter().zip(&vector.scalable) {
            self.str(if is_scalable { "[" } else { "" });
            self.dim(dim);
            self.str(if is_scalable { "]x" } else { "x" });
        }
        self.ty(vector.element);
        self.str(">");
    }

    /// Writes `dialect.body` where that reads back, and else `dialect<body>`.
    pub(super) fn opaque(&mut self, sigil: &str, opaque: Opaque) {
        let body = opaque.body.as_str(self.ctx);
        let rest = body.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "._".contains(c));
        let is_plain = body.starts_with(|c: char| c.is_ascii_alphabetic())
            && (rest.is_empty() || rest.starts_with('<') && rest.ends_with('>'));
        let (open, close) = if is_plain { (".", "") } else { ("<", ">") };
        for part in [sigil, opaque.dialect.as_str(self.ctx), open, body, close] {
            self.str(part);
        }
    }
}
