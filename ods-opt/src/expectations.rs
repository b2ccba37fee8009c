//! `--verify-diagnostics`: compares what went wrong with the input's `expected-error` comments.

use std::sync::LazyLock;

use ods_ir::{Error, Position, Result};
use regex_lite::{Captures, Regex};

use crate::input::Chunk;

static COMMENT: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"expected-(error|note|remark|warning)(-re)? *(?:@([+-]\d+|above|below|unknown))? *\{\{(.*)\}\}\s*$";
    Regex::new(pattern).expect("the pattern is valid")
});

struct Expectation<'s> {
    comment: Position,
    severity: &'s str,
    /// `None` for a diagnostic that has no position in the file.
    line: Option<u32>,
    text: &'s str,
    pattern: Option<Regex>,
}

impl Expectation<'_> {
    fn is_met_by(&self, severity: &str, position: Option<&Position>, message: &str) -> bool {
        let line = position.filter(|at| at.file == self.comment.file).map(|at| at.line);
        let says = |pattern: &Regex| pattern.is_match(message);
        (self.severity, self.line) == (severity, line)
            && self.pattern.as_ref().map_or(message.contains(self.text), says)
    }
}

/// Every difference between the chunk's comments and its `actual` errors. Notes need no comment.
pub(crate) fn mismatches(chunk: Chunk<'_>, mut actual: Vec<Error>) -> Vec<Error> {
    let mut expected = match expectations(chunk) {
        Ok(expected) => expected,
        Err(error) => return vec![error],
    };
    let mut meet = |severity, position: Option<&Position>, message: &str| {
        let met = expected.iter().position(|one| one.is_met_by(severity, position, message));
        met.map(|index| expected.remove(index)).is_some()
    };
    actual.retain(|error| {
        for note in error.notes() {
            meet("note", note.position.as_ref(), &note.message);
        }
        !meet("error", error.position(), error.message())
    });
    let missing = expected.into_iter().map(|Expectation { comment, severity, text, .. }| {
        Error::new(format!("the expected {severity} \"{text}\" did not occur")).at(Some(comment))
    });
    actual.into_iter().map(|error| error.prefixed("unexpected error: ")).chain(missing).collect()
}

fn expectations(chunk: Chunk<'_>) -> Result<Vec<Expectation<'_>>> {
    let mut found: Vec<Expectation<'_>> = Vec::new();
    let mut waiting_for_code: Vec<usize> = Vec::new();
    let mut last_code = chunk.first_line;
    for (number, line) in chunk.lines() {
        let Some(parts) = line.contains("expected-").then(|| COMMENT.captures(line)).flatten()
        else {
            waiting_for_code.drain(..).for_each(|index| found[index].line = Some(number));
            last_code = number;
            continue;
        };
        let line = match part(&parts, 3) {
            "" => Some(number),
            "unknown" => None,
            "above" => Some(last_code),
            "below" => {
                waiting_for_code.push(found.len());
                Some(number)
            }
            offset => Some(number.saturating_add_signed(offset.parse().unwrap_or(i32::MAX))),
        };
        let column = parts.get(0).map_or(0, |whole| whole.start()) as u32 + 1;
        let comment = Position { file: chunk.file.into(), line: number, column };
        let text = part(&parts, 4);
        let pattern = parts.get(2).map(|_| pattern(text)).transpose();
        let pattern = pattern.map_err(|error| error.at(Some(comment.clone())))?;
        found.push(Expectation { comment, severity: part(&parts, 1), line, text, pattern });
    }
    Ok(found)
}

fn part<'s>(parts: &Captures<'s>, index: usize) -> &'s str {
    parts.get(index).map_or("", |part| part.as_str())
}

/// Text in which each `{{...}}` is a regular expression.
fn pattern(mut text: &str) -> Result<Regex> {
    let mut pattern = String::new();
    while let Some((plain, rest)) = text.split_once("{{") {
        let (regex, rest) = rest.split_once("}}").ok_or_else(|| Error::new("'{{' has no '}}'"))?;
        pattern += &format!("{}(?:{regex})", regex_lite::escape(plain));
        text = rest;
    }
    Regex::new(&(pattern + &regex_lite::escape(text)))
        .map_err(|error| Error::new(format!("bad regular expression: {error}")))
}
