//! Names for generated items.

use std::collections::HashSet;

use crate::naming::is_keyword;

/// Hands out distinct identifiers, none of them a keyword.
pub(super) struct Scope {
    reserved: &'static [&'static str],
    taken: HashSet<String>,
}

impl Scope {
    /// A scope in which the `reserved` names are already in use.
    pub(super) fn new(reserved: &'static [&'static str]) -> Self {
        Self { reserved, taken: HashSet::new() }
    }

    /// `wanted` if it is free, else `wanted_`, else `wanted_2`, `wanted_3` and so on.
    pub(super) fn claim(&mut self, wanted: &str) -> String {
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
