//! Writes `dense`, `sparse`, `dense_resource` and `array`.

use super::Printer;
use super::printer::Hole;
use crate::attrs::Scalar;
use crate::number::{FloatFormat, WideInt};
use crate::{Attr, AttrKind, DenseElements, Dim, Name, Type};

/// MLIR writes more elements than this in hex.
const LONGEST_LIST: usize = 100;

impl Printer<'_> {
    pub(super) fn dense(&mut self, attr: Attr) {
        self.str("dense<");
        self.elements(attr, LONGEST_LIST);
        self.str(">");
    }

    pub(super) fn sparse(&mut self, indices: Attr, values: Attr) {
        self.str("sparse<");
        if indices.as_dense(self.ctx).is_some_and(|indices| indices.count() > 0) {
            self.elements(indices, usize::MAX);
            self.str(", ");
            self.elements(values, LONGEST_LIST);
        }
        self.str(">");
    }

    pub(super) fn dense_resource(&mut self, key: Name) {
        self.str("dense_resource<");
        self.hole(Hole::Resource(key));
        self.identifier_or_string(key.as_str(self.ctx));
        self.str(">");
    }

    pub(super) fn dense_array<T>(
        &mut self,
        element: Type,
        values: impl IntoIterator<Item = T>,
        print: impl FnMut(&mut Self, T),
    ) {
        let mut values = values.into_iter().peekable();
        self.str("array<");
        self.ty(element);
        self.str(if values.peek().is_some() { ": " } else { "" });
        self.list(values, print);
        self.str(">");
    }

    pub(super) fn dense_array_of_bytes(&mut self, element: Type, bytes: &[u8]) {
        if let Some(scalar) = Scalar::of(self.ctx, element) {
            let values = bytes.chunks(scalar.size());
            self.dense_array(element, values, |printer, bytes| printer.number(scalar, bytes));
        }
    }

    /// Writes an attribute with every finite number in decimal, however many there are.
    pub fn attr_in_decimal(&mut self, attr: Attr) {
        self.in_decimal = true;
        self.attr(attr);
        self.in_decimal = false;
    }

    /// Returns whether it may have written hexadecimal.
    pub(super) fn float(&mut self, format: FloatFormat, bits: u128) -> bool {
        if !self.in_decimal {
            return format.write(bits, &mut self.piece.text);
        }
        format.write_decimal(bits, &mut self.piece.text);
        true
    }

    fn elements(&mut self, attr: Attr, longest_list: usize) {
        match attr.kind(self.ctx) {
            AttrKind::Dense(dense) => {
                if dense.count() > longest_list && !self.in_decimal && !dense.is_splat() {
                    self.hex_elements(attr, dense);
                } else {
                    self.numbers(dense);
                }
            }
            AttrKind::DenseStrings(ty, strings) => {
                self.nested_lists(*ty, strings.iter(), |printer, string| printer.quoted(string));
            }
            _ => {}
        }
    }

    fn numbers(&mut self, dense: &DenseElements) {
        let scalar = dense.scalar();
        if dense.is_complex() {
            let pairs = dense.bytes().chunks(2 * scalar.size());
            self.nested_lists(dense.ty(), pairs, |printer, bytes| {
                for (separator, part) in ["(", ","].into_iter().zip(bytes.chunks(scalar.size())) {
                    printer.str(separator);
                    printer.number(scalar, part);
                }
                printer.str(")");
            });
        } else {
            let numbers = dense.bytes().chunks(scalar.size());
            self.nested_lists(dense.ty(), numbers, |printer, bytes| printer.number(scalar, bytes));
        }
    }

    fn hex_elements(&mut self, attr: Attr, dense: &DenseElements) {
        self.str("\"0x");
        if dense.scalar().width() == 1 && !dense.is_complex() {
            let pack = |bits: &[u8]| bits.iter().rfold(0, |byte, bit| byte << 1 | bit & 1);
            self.hex(&dense.bytes().chunks(8).map(pack).collect::<Vec<u8>>());
        } else {
            self.hole(Hole::Elements(attr));
        }
        self.str("\"");
    }

    /// Writes the stored elements in brackets that follow the shape, or alone if there is one.
    fn nested_lists<T>(
        &mut self,
        ty: Type,
        elements: impl ExactSizeIterator<Item = T>,
        mut print: impl FnMut(&mut Self, T),
    ) {
        let shape = ty.shape(self.ctx).filter(|_| elements.len() > 1).unwrap_or_default();
        self.list(elements.enumerate(), |printer, (index, element)| {
            (0..lists_starting_at(shape, index)).for_each(|_| printer.str("["));
            print(printer, element);
            (0..lists_starting_at(shape, index + 1)).for_each(|_| printer.str("]"));
        });
    }

    fn number(&mut self, scalar: Scalar, bytes: &[u8]) {
        match scalar {
            Scalar::Float(format) => _ = self.float(format, scalar.bits(bytes)),
            Scalar::Integer { width: 1, .. } => self.boolean(scalar.bits(bytes) != 0),
            Scalar::Integer { width: ..=64, .. } => {
                self.integer_of(Some(scalar), scalar.extend(scalar.bits(bytes) as u64));
            }
            Scalar::Integer { width, .. } => {
                WideInt::from_le_bytes(bytes, width)
                    .write(scalar.is_signed(), &mut self.piece.text);
            }
        }
    }
}

/// How many of the nested lists start at a row-major position. As many end just before it.
fn lists_starting_at(shape: &[Dim], index: usize) -> usize {
    let mut length = 1;
    let starts = |dim: &&Dim| {
        length *= dim.raw() as usize;
        index.is_multiple_of(length)
    };
    shape.iter().rev().take_while(starts).count()
}
