//! Hints for misspelled names.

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
