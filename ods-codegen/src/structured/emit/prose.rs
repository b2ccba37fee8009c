//! Plain text, written into Markdown and rustdoc so that it stays text.

/// `text` with tabs as spaces, and with escapes for characters that hide or reorder others.
pub(super) fn printable(text: &str) -> String {
    let mut result = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            ' '..='~' | '\n' => result.push(letter),
            '\t' => result.push_str("    "),
            '\0'..='\u{9f}'
            | '\u{2028}'..='\u{202e}'
            | '\u{2066}'..='\u{2069}'
            | '\u{feff}'
            | '\u{fffe}'
            | '\u{ffff}' => {
                result.extend(letter.escape_unicode());
            }
            _ => result.push(letter),
        }
    }
    result
}

/// Appends `text` as a block that is shown as it is.
pub(super) fn fenced(out: &mut String, language: &str, text: &str) {
    let mut fence = "```".to_owned();
    if text.contains(&fence) {
        fence = "`".repeat(text.split(|letter| letter != '`').map(str::len).max().unwrap_or(0) + 1);
    }
    put!(out, "{fence}{language}\n{}\n{fence}", text.trim_end());
}

/// Appends each paragraph of `doc` and a blank line. One that has a layout of its own keeps it.
pub(super) fn paragraphs(out: &mut String, doc: &str) {
    let doc = printable(doc);
    let lines: Vec<_> = doc.lines().map(str::trim_end).collect();
    for paragraph in lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty()) {
        if paragraph.iter().any(|line| has_layout(line)) {
            fenced(out, "text", &paragraph.join("\n"));
        } else {
            paragraph.iter().for_each(|line| escaped_line(out, line));
        }
        put!(out);
    }
}

/// Whether Markdown could take `line` for a list, a heading, code or the like.
fn has_layout(line: &str) -> bool {
    let after_number = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
    line.starts_with([' ', '*', '-', '+', '#', '>', '=', '|', '~', '%', ':'])
        || line.starts_with("```")
        || (after_number.len() < line.len() && after_number.starts_with(['.', ')']))
}

/// Escapes all markup, except for code between single backticks.
fn escaped_line(out: &mut String, line: &str) {
    let keeps_code = line.matches('`').count().is_multiple_of(2) && !line.contains("``");
    let mut in_code = false;
    for (position, letter) in line.char_indices() {
        match letter {
            '`' if keeps_code => in_code = !in_code,
            _ if in_code => {}
            '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '&' | '~' | '|' => out.push('\\'),
            ':' if line[position..].starts_with("://") => out.push('\\'),
            _ => {}
        }
        out.push(letter);
    }
    put!(out);
}

/// Appends `markdown` as a doc comment.
pub(super) fn doc_comment(out: &mut String, indent: &str, markdown: &str) {
    for line in markdown.trim_end().lines() {
        out.extend([indent, if line.is_empty() { "///" } else { "/// " }, line, "\n"]);
    }
}
