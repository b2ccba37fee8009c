//! Shows an error with the line that it is about and a caret under the place.

use std::fmt::Write;

use ods_ir::{Error, Position};

use crate::input::Chunk;

/// The most bytes shown on each side of the caret: a line may hold megabytes of constants.
const REACH: usize = 120;

/// The error and its notes, ending in a line break.
pub(crate) fn render(error: &Error, chunk: Chunk<'_>, colour: bool) -> String {
    let (red, cyan, green, plain) = match colour {
        true => ("\x1b[1;31m", "\x1b[1;36m", "\x1b[1;32m", "\x1b[0m"),
        false => Default::default(),
    };
    let notes =
        error.notes().iter().map(|note| (note.position.as_ref(), cyan, "note", &*note.message));
    let mut text = String::new();
    for (position, tint, severity, message) in
        [(error.position(), red, "error", error.message())].into_iter().chain(notes)
    {
        let place = position.map_or(chunk.file.to_owned(), Position::to_string);
        _ = writeln!(text, "{}: {tint}{severity}:{plain} {}", visible(&place), visible(message));
        if let Some((before, after)) = position.and_then(|position| surroundings(chunk, position)) {
            let indent: String = before.chars().map(|c| if c == '\t' { c } else { ' ' }).collect();
            _ = writeln!(text, "{before}{after}\n{indent}{green}^{plain}");
        }
    }
    text
}

/// The text of the position's line before it and from it on, if the chunk has that line.
fn surroundings(chunk: Chunk<'_>, position: &Position) -> Option<(String, String)> {
    let (_, line) = chunk.lines().find(|&(number, _)| number == position.line)?;
    let at = line.floor_char_boundary((position.column as usize).saturating_sub(1));
    let start = line.floor_char_boundary(at.saturating_sub(REACH));
    let end = line.floor_char_boundary(at + REACH);
    let cut = |is_cut| if is_cut { "..." } else { "" };
    (*position.file == *chunk.file).then(|| {
        let (before, after) = (visible(&line[start..at]), visible(&line[at..end]));
        (format!("{}{before}", cut(start > 0)), format!("{after}{}", cut(end < line.len())))
    })
}

/// Keeps the input's control characters from reaching a terminal.
fn visible(text: &str) -> String {
    text.replace(|c: char| c.is_control() && !matches!(c, '\t' | '\n'), "\u{fffd}")
}
