//! The wording of messages.

use std::borrow::Cow;
use std::fmt::Display;

/// The most bytes that a message shows of one word, and in all.
const MAX_WORD: usize = 200;
const MAX_MESSAGE: usize = 4000;

/// A number and its noun, which is given in the singular.
///
/// ```
/// use ods_ir::counted;
///
/// assert_eq!([counted(1, "index"), counted(2, "index")], ["1 index", "2 indices"]);
/// assert_eq!([counted(0, "entry"), counted(3, "array")], ["0 entries", "3 arrays"]);
/// ```
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    let after_consonant = |stem: &&str| !stem.ends_with(['a', 'e', 'o', 'u']);
    if count == "1" {
        format!("1 {noun}")
    } else if let Some(stem) = noun.strip_suffix("ex") {
        format!("{count} {stem}ices")
    } else if let Some(stem) = noun.strip_suffix('y').filter(after_consonant) {
        format!("{count} {stem}ies")
    } else {
        format!("{count} {noun}s")
    }
}

/// Keeps a message readable, however long the names and values are that it quotes.
pub(crate) fn abridged(message: String) -> String {
    if message.len() <= MAX_WORD {
        return message;
    }
    let words: Vec<_> = message.split(' ').map(|word| without_middle(word, MAX_WORD)).collect();
    without_middle(&words.join(" "), MAX_MESSAGE).into_owned()
}

fn without_middle(text: &str, limit: usize) -> Cow<'_, str> {
    if text.len() <= limit {
        return text.into();
    }
    let head = &text[..text.floor_char_boundary(limit / 4)];
    let tail = &text[text.ceil_char_boundary(text.len() - limit / 4)..];
    format!("{head}...{tail}").into()
}

/// `; did you mean 'x'?` if a candidate is within two slips of `name`, else nothing.
pub fn suggest(name: &str, candidates: &[impl AsRef<str>]) -> String {
    let near = candidates
        .iter()
        .map(AsRef::as_ref)
        .filter(|candidate| candidate.len().abs_diff(name.len()) <= 2);
    match near.map(|candidate| (strsim::osa_distance(name, candidate), candidate)).min() {
        Some((..=2, closest)) => format!("; did you mean '{closest}'?"),
        _ => String::new(),
    }
}
