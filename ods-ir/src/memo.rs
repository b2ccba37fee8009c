//! Results that a context keeps, so that equal ops share the work.

use std::any::{Any, TypeId};
use std::hash::{BuildHasher, Hash};
use std::sync::{PoisonError, RwLock};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::Context;

#[derive(Default)]
pub(crate) struct Memo {
    /// Pairs of a key and its value.
    entries: boxcar::Vec<Box<dyn Any + Send + Sync>>,
    /// Each entry's hash and position.
    slots: RwLock<HashTable<(u64, usize)>>,
}

impl Context {
    /// The value of type `V` for a key. `make` gives it when the context first meets the key, and it
    /// is kept as long as the context. It must depend only on the key; threads that meet a key at
    /// the same time may each run `make`.
    ///
    /// ```
    /// # use ods_ir::{Context, Type};
    /// let ctx = Context::new();
    /// let spelling = |ty: Type| ctx.remember(ty, || ty.display(&ctx).to_string());
    /// assert!(std::ptr::eq(spelling(Type::F32), spelling(Type::F32)));
    /// assert_eq!(spelling(Type::I8), "i8");
    /// ```
    pub fn remember<K, V>(&self, key: K, make: impl FnOnce() -> V) -> &V
    where
        K: Hash + Eq + Send + Sync + 'static,
        V: Send + Sync + 'static,
    {
        let Memo { entries, slots } = &self.memo;
        let hash = FxBuildHasher.hash_one((TypeId::of::<(K, V)>(), &key));
        let entry = |position: usize| entries[position].downcast_ref::<(K, V)>();
        let find = |slots: &HashTable<(u64, usize)>| {
            let mut candidates = slots.iter_hash(hash).filter_map(|slot| entry(slot.1));
            candidates.find(|(known, _)| *known == key).map(|(_, value)| value)
        };
        if let Some(value) = find(&slots.read().unwrap_or_else(PoisonError::into_inner)) {
            return value;
        }
        // No lock is held here, so that `make` can remember things too.
        let value = make();
        let mut slots = slots.write().unwrap_or_else(PoisonError::into_inner);
        if let Some(earlier) = find(&slots) {
            return earlier;
        }
        let position = entries.push(Box::new((key, value)));
        slots.insert_unique(hash, (hash, position), |slot| slot.0);
        &entry(position).expect("the entry was just stored").1
    }
}
