//! Turns the names in a spec into Rust names.

#[cfg(feature = "structured")]
use std::collections::HashSet;

const KEYWORDS: &[&str] = &[
    "abstract", "as", "async", "await", "become", "box", "break", "const", "continue", "do", "dyn",
    "else", "enum", "extern", "false", "final", "fn", "for", "gen", "if", "impl", "in", "let",
    "loop", "macro", "match", "mod", "move", "mut", "override", "priv", "pub", "ref", "return",
    "static", "struct", "trait", "true", "try", "type", "typeof", "unsafe", "unsized", "use",
    "virtual", "where", "while", "yield", "_", "crate", "self", "Self", "super",
];

/// Whether Rust reserves `name`.
pub fn is_keyword(name: &str) -> bool {
    KEYWORDS.contains(&name)
}

/// Whether `name` is letters, digits, `_` and `extra` characters, and starts with a letter or `_`.
#[cfg(feature = "structured")]
pub(crate) fn is_identifier(name: &str, extra: &[u8]) -> bool {
    name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && name
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || byte == b'_' || extra.contains(&byte))
}

/// `AZp` becomes `a_zp`, and `fast-math` becomes `fast_math`. The result may be a keyword.
pub fn snake_case(name: &str) -> String {
    let bytes = name.as_bytes();
    let mut snake = String::with_capacity(name.len() + 2);
    for (index, &byte) in bytes.iter().enumerate() {
        let starts_word = byte.is_ascii_uppercase()
            && index > 0
            && (bytes[index - 1].is_ascii_lowercase()
                || bytes.get(index + 1).is_some_and(u8::is_ascii_lowercase));
        let is_separator = !byte.is_ascii_alphanumeric();
        if (starts_word || is_separator) && !snake.is_empty() && !snake.ends_with('_') {
            snake.push('_');
        }
        if !is_separator {
            snake.push(byte.to_ascii_lowercase().into());
        }
    }
    snake
}

/// `conv_1d_nwc` becomes `Conv1DNwc`: a letter is raised after a separator or a digit.
pub fn pascal_case(name: &str) -> String {
    let mut pascal = String::with_capacity(name.len());
    let mut raise = true;
    for letter in name.chars() {
        if letter.is_ascii_alphanumeric() {
            pascal.push(if raise { letter.to_ascii_uppercase() } else { letter });
        }
        raise = !letter.is_ascii_alphabetic();
    }
    pascal
}

/// Hands out distinct identifiers, none of them a keyword.
#[cfg(feature = "structured")]
pub(crate) struct Scope {
    reserved: &'static [&'static str],
    taken: HashSet<String>,
}

#[cfg(feature = "structured")]
impl Scope {
    /// A scope in which the `reserved` names are already in use.
    pub(crate) fn new(reserved: &'static [&'static str]) -> Self {
        Self { reserved, taken: HashSet::new() }
    }

    /// `wanted` if it is free, else `wanted_`, else `wanted_2`, `wanted_3` and so on.
    pub(crate) fn claim(&mut self, wanted: &str) -> String {
        let starts_well = wanted.starts_with(|first: char| !first.is_ascii_digit());
        let mut name = if starts_well { wanted.to_owned() } else { format!("n{wanted}") };
        let stem = name.trim_end_matches('_').to_owned();
        let mut attempt = 1;
        while is_keyword(&name) || self.reserved.contains(&&*name) || self.taken.contains(&name) {
            name = if attempt == 1 { format!("{stem}_") } else { format!("{stem}_{attempt}") };
            attempt += 1;
        }
        self.taken.insert(name.clone());
        name
    }
}
