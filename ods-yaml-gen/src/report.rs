//! Diagnostics with their source lines, in the manner of rustc.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Element, Group, Level, Origin, Renderer, Snippet};
use ods_codegen::structured::{Diagnostics, Severity, Span, counted};

use crate::sources::Sources;

/// Findings past this number are only counted.
const MAX_SHOWN: usize = 1000;

/// The errors and warnings of one run, in the order of the files.
#[derive(Clone, Debug, Default)]
pub struct Report {
    findings: Vec<Finding>,
    errors: usize,
    omitted: usize,
}

#[derive(Clone, Debug)]
struct Finding {
    severity: Severity,
    message: String,
    help: Option<String>,
    place: Excerpt,
    related: Option<(Excerpt, &'static str)>,
}

/// Part of one line.
#[derive(Clone, Debug)]
struct Excerpt {
    file: String,
    number: usize,
    column: usize,
    /// The line and the bytes that are meant, unless they lie too far into it.
    shown: Option<(String, Range<usize>)>,
}

impl Excerpt {
    fn new(sources: &Sources, line_starts: &[Vec<usize>], span: Span) -> Self {
        // These keep a file of one huge line from being copied for each finding.
        const MAX_HEAD: usize = 1000;
        const MAX_TAIL: usize = 200;
        let (file, range) = sources.locate(span);
        let text = sources.files[file].text.trim_end_matches('\n');
        let start = text.floor_char_boundary(range.start);
        let number = line_starts[file].partition_point(|&line_start| line_start <= start);
        let line_start = line_starts[file][number - 1];
        let tail = &text[start..text.floor_char_boundary(start + MAX_TAIL)];
        let line = &text[line_start..start + tail.find('\n').unwrap_or(tail.len())];
        let end = line.ceil_char_boundary(range.end.max(start + 1) - line_start);
        let head = start - line_start;
        Self {
            file: sources.files[file].name.clone(),
            number,
            column: line[..head].chars().count() + 1,
            shown: (head <= MAX_HEAD).then(|| (line.to_owned(), head..end)),
        }
    }

    fn snippet<'a>(&'a self, kind: AnnotationKind, label: Option<&'a str>) -> Element<'a> {
        let Some((line, range)) = &self.shown else {
            return Origin::path(&self.file).line(self.number).char_column(self.column).into();
        };
        let annotation = kind.span(range.clone()).label(label);
        Snippet::source(line).path(&self.file).line_start(self.number).annotation(annotation).into()
    }
}

impl Report {
    pub(crate) fn new(sources: &Sources, diagnostics: Diagnostics) -> Self {
        let errors = diagnostics.error_count();
        let mut list = diagnostics.into_vec();
        if list.is_empty() {
            return Self::default();
        }
        let omitted = list.len().saturating_sub(MAX_SHOWN);
        if omitted > 0 {
            list.sort_by_key(|diagnostic| diagnostic.severity == Severity::Warning);
            list.truncate(MAX_SHOWN);
        }
        list.sort_by_cached_key(|diagnostic| {
            let (file, range) = sources.locate(diagnostic.span);
            (file, range.start)
        });
        list.dedup();
        let line_starts: Vec<Vec<usize>> = (sources.files.iter())
            .map(|file| {
                [0].into_iter().chain(file.text.match_indices('\n').map(|(at, _)| at + 1)).collect()
            })
            .collect();
        let excerpt = |span| Excerpt::new(sources, &line_starts, span);
        let findings = list.into_iter().map(|diagnostic| Finding {
            severity: diagnostic.severity,
            message: diagnostic.message,
            help: diagnostic.help,
            place: excerpt(diagnostic.span),
            related: diagnostic.related.map(|related| (excerpt(related.span), related.value)),
        });
        Self { findings: findings.collect(), errors, omitted }
    }

    /// Each finding with its source line and a caret. Empty if there is nothing to say.
    pub fn render(&self, colour: bool) -> String {
        let renderer = if colour { Renderer::styled() } else { Renderer::plain() };
        let mut text = String::new();
        let mut add = |group: Group| text += &(renderer.render(&[group]) + "\n\n");
        for finding in &self.findings {
            let level =
                if finding.severity == Severity::Error { Level::ERROR } else { Level::WARNING };
            let related = finding.related.iter();
            add(level
                .primary_title(&finding.message)
                .element(finding.place.snippet(AnnotationKind::Primary, None))
                .elements(
                    related.map(|(place, role)| place.snippet(AnnotationKind::Context, Some(role))),
                )
                .elements(finding.help.iter().map(|help| Level::HELP.message(help))));
        }
        if self.omitted > 0 {
            let message = format!("{} more not shown, past the limit of {MAX_SHOWN}", self.omitted);
            add(Group::with_title(Level::NOTE.primary_title(message)));
        }
        if self.errors > 1 {
            let message =
                format!("nothing was generated, due to {}", counted(self.errors, "error"));
            add(Group::with_title(Level::ERROR.primary_title(message)));
        }
        text
    }

    /// Each finding as `file:line:column: message`.
    pub fn summaries(&self) -> impl Iterator<Item = String> {
        self.findings.iter().map(|Finding { place, message, .. }| {
            format!("{}:{}:{}: {message}", place.file, place.number, place.column)
                .replace('\n', " ")
        })
    }
}
