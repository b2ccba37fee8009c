//! What is wrong with a spec, and where.

use std::ops::Range;

/// A range of bytes in one of the texts that a front end has read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    /// Which text. Only the front end knows what the number means.
    pub source: u32,
    /// The first byte.
    pub start: u32,
    /// One past the last byte.
    pub end: u32,
}

impl Span {
    /// The bytes `range` of text number `source`.
    pub fn new(source: usize, range: Range<usize>) -> Self {
        let narrow = |number| u32::try_from(number).unwrap_or(u32::MAX);
        Self { source: narrow(source), start: narrow(range.start), end: narrow(range.end) }
    }

    /// The part of this span at `range`, counted from its start and cut off at its end.
    #[must_use]
    pub fn slice(self, range: Range<usize>) -> Self {
        let at = |offset: usize| (self.start as usize + offset).min(self.end as usize);
        Self::new(self.source as usize, at(range.start)..at(range.end))
    }

    /// From the start of this span to the end of `last`.
    #[must_use]
    pub fn to(self, last: Self) -> Self {
        Self { end: last.end, ..self }
    }

    /// `value`, found here.
    pub fn with<T>(self, value: T) -> Spanned<T> {
        Spanned { value, span: self }
    }
}

/// Something that the user wrote, and where.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Spanned<T> {
    /// What was written.
    pub value: T,
    /// Where.
    pub span: Span,
}

impl Spanned<String> {
    /// The same text, borrowed.
    pub fn as_str(&self) -> Spanned<&str> {
        self.span.with(&self.value)
    }
}

/// Whether a diagnostic stops generation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// It does.
    Error,
    /// It does not.
    Warning,
}

/// One finding.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    /// Whether it stops generation.
    pub severity: Severity,
    /// What to point at.
    pub span: Span,
    /// The cause.
    pub message: String,
    /// What to do about it.
    pub help: Option<String>,
    /// A second place that is involved, with its role.
    pub related: Option<Spanned<&'static str>>,
}

impl Diagnostic {
    /// Adds what to do about it.
    pub fn help(&mut self, help: impl Into<String>) -> &mut Self {
        self.help = Some(help.into());
        self
    }

    /// Adds the candidate that `name` is closest to, or a list of them.
    pub fn suggest<'a>(
        &mut self,
        name: &str,
        candidates: impl IntoIterator<Item = &'a str>,
    ) -> &mut Self {
        self.help = crate::suggest::hint(name, candidates);
        self
    }

    /// Adds a second place.
    pub fn related(&mut self, span: Span, role: &'static str) -> &mut Self {
        self.related = Some(span.with(role));
        self
    }
}

/// Collects findings, so that one run reports them all.
#[derive(Debug, Default)]
pub struct Diagnostics {
    list: Vec<Diagnostic>,
    errors: usize,
}

impl Diagnostics {
    /// Records a finding.
    pub fn report(
        &mut self,
        severity: Severity,
        span: Span,
        message: impl Into<String>,
    ) -> &mut Diagnostic {
        self.errors += usize::from(severity == Severity::Error);
        let message = message.into();
        self.list.push_mut(Diagnostic { severity, span, message, help: None, related: None })
    }

    /// Records an error.
    pub fn error(&mut self, span: Span, message: impl Into<String>) -> &mut Diagnostic {
        self.report(Severity::Error, span, message)
    }

    /// Records a warning.
    pub fn warning(&mut self, span: Span, message: impl Into<String>) -> &mut Diagnostic {
        self.report(Severity::Warning, span, message)
    }

    /// Records that `name` is not a known `what`, and suggests one of the `candidates`.
    pub fn unknown<'a>(
        &mut self,
        what: &str,
        name: &Spanned<String>,
        candidates: impl IntoIterator<Item = &'a str>,
    ) -> &mut Diagnostic {
        self.error(name.span, format!("unknown {what} `{}`", name.value))
            .suggest(&name.value, candidates)
    }

    /// Whether `count` is at most `limit`. If not, records that there are too many `things`.
    pub fn within_limit(&mut self, span: Span, count: usize, limit: usize, things: &str) -> bool {
        if count > limit {
            self.error(span, format!("this exceeds the limit of {limit} {things}"));
        }
        count <= limit
    }

    /// How many errors there are so far.
    pub fn error_count(&self) -> usize {
        self.errors
    }

    /// The findings, in the order of their discovery.
    pub fn into_vec(self) -> Vec<Diagnostic> {
        self.list
    }
}

/// `1 loop`, `2 loops`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
