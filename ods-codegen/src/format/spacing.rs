//! Where MLIR prints spaces between the pieces of a format.

use super::Whitespace;

/// What the piece before asks of the next. It is worked out once, in the order of the format's
/// text, whichever optional parts an op has.
#[derive(Clone, Copy)]
pub(crate) struct Spacing {
    pub(crate) wants_space: bool,
    pub(crate) after_punctuation: bool,
}

impl Spacing {
    /// The state after an op's name, and after any variable or directive.
    pub(crate) const AFTER_WORD: Self = Self { wants_space: true, after_punctuation: false };

    /// Passes a literal, and says whether a space goes before it.
    pub(crate) fn literal(&mut self, text: &str) -> bool {
        let clings = if self.after_punctuation { ">)}]," } else { "<>(){}[]," };
        let is_one_of = |marks: &str| text.len() == 1 && marks.contains(text);
        let space = self.wants_space && !is_one_of(clings);
        self.wants_space = !is_one_of("<({[");
        self.after_punctuation =
            !text.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_');
        space
    }

    /// Passes a variable or a directive, and says whether a space goes before it.
    pub(crate) fn value(&mut self) -> bool {
        let before = std::mem::replace(self, Self::AFTER_WORD);
        before.wants_space || !before.after_punctuation
    }

    /// Passes whitespace that the format spells.
    pub(crate) fn whitespace(&mut self, whitespace: Whitespace) {
        if whitespace != Whitespace::Newline {
            *self = Self { wants_space: false, after_punctuation: whitespace == Whitespace::None };
        }
    }
}
