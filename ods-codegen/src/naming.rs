//! Turns the names in a spec into Rust names.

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
pub fn is_identifier(name: &str, extra: &[u8]) -> bool {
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
