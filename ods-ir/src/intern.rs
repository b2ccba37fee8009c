//! Stores each distinct value once and numbers it, through a shared reference.

use std::borrow::Borrow;
use std::hash::{BuildHasher, Hash};
use std::sync::{PoisonError, RwLock};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

/// Distinct values of `T`, each with an `Extra` that is worked out once, when it is first seen.
pub(crate) struct Interner<T, Extra = ()> {
    values: boxcar::Vec<(T, Extra)>,
    slots: RwLock<HashTable<Slot>>,
}

/// The hash is kept so that growing the table never reads a value, which may be huge.
struct Slot {
    index: u32,
    hash: u32,
}

/// The table takes its buckets from the low bits of a hash and its tags from the high ones.
#[inline]
pub(crate) fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl<T, Extra> Default for Interner<T, Extra> {
    fn default() -> Self {
        Self { values: boxcar::Vec::new(), slots: RwLock::default() }
    }
}

impl<T, Extra> Interner<T, Extra> {
    /// The number of the value that equals `key`. `make` runs, under the lock, if there is none.
    pub(crate) fn intern_with<Q, K>(&self, key: K, make: impl FnOnce(K) -> (T, Extra)) -> u32
    where
        Q: Hash + Eq + ?Sized,
        K: Borrow<Q>,
        T: Borrow<Q>,
    {
        let hash = FxBuildHasher.hash_one(key.borrow()) as u32;
        let find = |slots: &HashTable<Slot>| {
            let same =
                |slot: &Slot| slot.hash == hash && self.get(slot.index).borrow() == key.borrow();
            slots.find(spread(hash), same).map(|slot| slot.index)
        };
        if let Some(index) = find(&self.slots.read().unwrap_or_else(PoisonError::into_inner)) {
            return index;
        }
        let mut slots = self.slots.write().unwrap_or_else(PoisonError::into_inner);
        if let Some(index) = find(&slots) {
            return index;
        }
        let index = u32::try_from(self.values.push(make(key))).expect("memory runs out sooner");
        slots.insert_unique(spread(hash), Slot { index, hash }, |slot| spread(slot.hash));
        index
    }

    #[inline]
    pub(crate) fn get(&self, index: u32) -> &T {
        &self.values[index as usize].0
    }

    #[inline]
    pub(crate) fn extra(&self, index: u32) -> &Extra {
        &self.values[index as usize].1
    }
}

/// Declares a `Copy` number of an interned value, which leaves a niche for `Option`.
macro_rules! handle {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $name(std::num::NonZeroU32);

        impl $name {
            #[inline]
            pub(crate) const fn from_index(index: u32) -> Self {
                Self(std::num::NonZeroU32::MIN.saturating_add(index))
            }

            #[inline]
            pub(crate) const fn index(self) -> u32 {
                self.0.get() - 1
            }
        }
    };
}

pub(crate) use handle;
