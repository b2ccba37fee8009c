//! Compares text with what it should be.

use std::fs;
use std::path::Path;

/// Compares `actual` with a file, which is absent for empty text. With `ODS_BLESS` set, it makes
/// the file agree instead.
pub fn check_snapshot(path: &Path, actual: &str) -> Result<(), String> {
    let expected = fs::read_to_string(path).unwrap_or_default();
    if expected != actual && std::env::var_os("ODS_BLESS").is_some() {
        let written =
            if actual.is_empty() { fs::remove_file(path) } else { fs::write(path, actual) };
        return written.map_err(|error| format!("cannot update {}: {error}", path.display()));
    }
    let subject = format!("{} is out of date; ODS_BLESS=1 updates it", path.display());
    same_text(&subject, &expected, actual)
}

/// Says where two texts first differ.
pub fn same_text(subject: &str, expected: &str, actual: &str) -> Result<(), String> {
    if expected == actual {
        return Ok(());
    }
    let line = expected.split('\n').zip(actual.split('\n')).take_while(|(a, b)| a == b).count();
    let [expected, actual] =
        [expected, actual].map(|text| text.split('\n').nth(line).unwrap_or("(the end)"));
    Err(format!(
        "{subject}\n  at output line {}\n  expected: {expected}\n    actual: {actual}",
        line + 1
    ))
}
