//! The short description of an op, which the runtime keeps.

/// The first paragraph of `doc`, on one line.
pub(crate) fn summary(doc: &str) -> String {
    let lines = doc.trim_start().lines().map(str::trim).take_while(|line| !line.is_empty());
    lines.collect::<Vec<_>>().join(" ")
}
