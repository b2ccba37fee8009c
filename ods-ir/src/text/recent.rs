//! Tables of what was lately read or written.

use std::hash::Hash;

use rustc_hash::FxHashMap;

/// A larger table falls out of the processor's cache, and then costs more than it saves.
const MOST_ENTRIES: usize = 1500;

/// Adds an entry, after forgetting all others if there are too many.
pub(super) fn note_recent<K: Hash + Eq, V>(table: &mut FxHashMap<K, V>, key: K, value: V) {
    if table.len() == MOST_ENTRIES {
        table.clear();
    }
    table.insert(key, value);
}
