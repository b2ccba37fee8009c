//! The rustdoc of an op's struct.

use super::Emitter;
use crate::structured::emit::{prose, sample};

impl Emitter<'_> {
    /// The author's text, the definition and the examples, in Markdown.
    pub(super) fn docs(&self) -> String {
        let (op, mut out) = (self.op, String::new());
        if !self.item.attributes.is_empty() {
            put!(out);
        } else if op.doc.is_empty() {
            put!(out, "The `{}` op.\n", op.name);
        } else {
            prose::paragraphs(&mut out, &op.doc);
        }
        let mut definition = String::new();
        for (position, operand) in op.operands.iter().enumerate() {
            put!(definition, "{}: {}", operand.name, self.spelling.operand_type(position));
        }
        put!(definition, "\n{}", self.spelling.statements().join("\n"));
        prose::fenced(&mut out, "text", &definition);
        if !op.examples.is_empty() {
            put!(out, "\n# Examples");
            sample::write_examples(&mut out, op);
        }
        out
    }
}
