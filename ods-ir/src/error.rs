//! The error that parsers, builders, verifiers and passes return.

use std::fmt;
use std::sync::Arc;

use crate::wording::abridged;

/// The result of anything that can meet bad input.
pub type Result<T = (), E = Error> = std::result::Result<T, E>;

/// A place in a source file. Lines and columns count from one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// The file's name.
    pub file: Arc<str>,
    /// The line.
    pub line: u32,
    /// The column, in bytes.
    pub column: u32,
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file, self.line, self.column)
    }
}

/// A message with the place that it is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    /// The place, when it is known.
    pub position: Option<Position>,
    /// What there is to say about it.
    pub message: String,
}

/// What went wrong and where. It can be shown without the context that it came from.
#[derive(Clone, PartialEq, Eq)]
pub struct Error(Box<Report>);

#[derive(Clone, PartialEq, Eq)]
struct Report {
    cause: Note,
    notes: Vec<Note>,
    names_op: bool,
}

impl Error {
    /// An error with no position yet. The parser or verifier that called you adds one. A very long
    /// message, or word in it, loses its middle.
    #[cold]
    pub fn new(message: impl Into<String>) -> Self {
        let cause = Note { position: None, message: abridged(message.into()) };
        Self(Box::new(Report { cause, notes: Vec::new(), names_op: false }))
    }

    /// Gives the error a position, unless it has one: the innermost place is the most exact.
    #[must_use]
    pub fn at(mut self, position: Option<Position>) -> Self {
        self.0.cause.position = self.0.cause.position.take().or(position);
        self
    }

    /// Puts `prefix` before the message.
    #[must_use]
    pub fn prefixed(mut self, prefix: &str) -> Self {
        self.0.cause.message.insert_str(0, prefix);
        self
    }

    /// Blames an op, unless the error has an op or a position already.
    pub(crate) fn about(mut self, op: &str, position: Option<Position>) -> Self {
        if std::mem::replace(&mut self.0.names_op, true) || self.position().is_some() {
            return self.at(position);
        }
        self.prefixed(&format!("'{op}' op ")).at(position)
    }

    /// Adds a remark about another place.
    #[must_use]
    pub fn with_note(mut self, position: Option<Position>, message: impl Into<String>) -> Self {
        self.0.notes.push(Note { position, message: abridged(message.into()) });
        self
    }

    /// The cause, without position or notes.
    pub fn message(&self) -> &str {
        &self.0.cause.message
    }

    /// Where the fault is.
    pub fn position(&self) -> Option<&Position> {
        self.0.cause.position.as_ref()
    }

    /// The remarks that go with the error.
    pub fn notes(&self) -> &[Note] {
        &self.0.notes
    }
}

impl Note {
    fn write(&self, f: &mut fmt::Formatter<'_>, severity: &str) -> fmt::Result {
        if let Some(position) = &self.position {
            write!(f, "{position}: ")?;
        }
        write!(f, "{severity}: {}", self.message)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.cause.write(f, "error")?;
        self.notes().iter().try_for_each(|note| {
            writeln!(f)?;
            note.write(f, "note")
        })
    }
}

// `main` and `unwrap` show errors through `Debug`, and people read those.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}

/// Returns an [`Error`] with a formatted message.
#[macro_export]
macro_rules! bail {
    ($($message:tt)+) => {
        return ::core::result::Result::Err($crate::Error::new(::std::format!($($message)+)))
    };
}

/// Returns an [`Error`] with a formatted message unless the condition holds.
#[macro_export]
macro_rules! ensure {
    ($condition:expr, $($message:tt)+) => {{
        let true = ($condition) else { $crate::bail!($($message)+) };
    }};
}

impl From<ods_affine::TooComplex> for Error {
    fn from(error: ods_affine::TooComplex) -> Self {
        Self::new(error.to_string())
    }
}
