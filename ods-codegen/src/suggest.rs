//! Finds the name that a user probably meant.

/// The candidate that is a slip of the fingers away from `name`, if there is one.
///
/// ```
/// assert_eq!(ods_codegen::suggest::closest("gird", ["rows", "grid"]), Some("grid"));
/// assert_eq!(ods_codegen::suggest::closest("total", ["rows", "grid"]), None);
/// ```
pub fn closest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name = name.to_lowercase();
    let allowed = (name.len() + 1) / 3;
    candidates
        .into_iter()
        .filter(|candidate| candidate.len().abs_diff(name.len()) <= allowed && name.len() <= 100)
        .map(|candidate| (strsim::osa_distance(&name, &candidate.to_lowercase()), candidate))
        .filter(|&(distance, _)| distance <= allowed)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, candidate)| candidate)
}

/// A hint for an unknown `name`: the closest candidate, or else all of them. `None` if there are
/// no candidates.
pub fn hint<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<String> {
    const MOST_LISTED: usize = 32;
    let candidates: Vec<&str> = candidates.into_iter().collect();
    if let Some(candidate) = closest(name, candidates.iter().copied()) {
        return Some(format!("did you mean `{candidate}`?"));
    }
    match candidates.len() {
        1 => Some(format!("expected `{}`", candidates[0])),
        2..=MOST_LISTED => Some(format!("expected one of `{}`", candidates.join("`, `"))),
        _ => None,
    }
}
