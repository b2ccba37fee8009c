//! Storage whose slots are reused, and whose stale keys are caught.

use std::num::NonZeroU32;
use std::ops::{Index, IndexMut};

/// A slot's number. The IR links its parts with these, and keeps them right when it erases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Id(NonZeroU32);

impl Id {
    #[inline]
    pub(crate) fn from_index(index: usize) -> Self {
        let number = u32::try_from(index + 1).ok().and_then(NonZeroU32::new);
        Self(number.expect("a context holds fewer than 2^32 items of a kind"))
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// What users hold: a slot, and how often that slot had been freed when the item was made.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Key {
    pub(crate) id: Id,
    generation: u32,
}

impl std::fmt::Debug for Key {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}v{}", self.id.index(), self.generation)
    }
}

struct Slot<T> {
    generation: u32,
    item: T,
}

pub(crate) struct Arena<T> {
    slots: Vec<Slot<T>>,
    free: Vec<Id>,
    /// Whether any item may have changed since this was last cleared.
    pub(super) is_touched: bool,
}

impl<T> Default for Arena<T> {
    fn default() -> Self {
        Self { slots: Vec::new(), free: Vec::new(), is_touched: false }
    }
}

impl<T> Arena<T> {
    #[inline]
    pub(crate) fn insert(&mut self, item: T) -> Key {
        if let Some(id) = self.free.pop() {
            self[id] = item;
            return self.key(id);
        }
        self.is_touched = true;
        let id = Id::from_index(self.slots.len());
        self.slots.push(Slot { generation: 0, item });
        Key { id, generation: 0 }
    }

    /// Frees a slot. The item stays there until the slot is reused.
    pub(crate) fn remove(&mut self, id: Id) {
        self.is_touched = true;
        let slot = &mut self.slots[id.index()];
        slot.generation += 1;
        // A slot whose count has run out is retired, so no key ever comes back to life.
        if slot.generation != u32::MAX {
            self.free.push(id);
        }
    }

    #[inline]
    pub(crate) fn key(&self, id: Id) -> Key {
        Key { id, generation: self.slots[id.index()].generation }
    }

    #[inline]
    pub(crate) fn contains(&self, key: Key) -> bool {
        self.slots.get(key.id.index()).is_some_and(|slot| slot.generation == key.generation)
    }

    /// One more than the highest index, for tables on the side.
    pub(crate) fn bound(&self) -> usize {
        self.slots.len()
    }
}

#[cold]
#[track_caller]
fn stale() -> ! {
    panic!("this op, value, block or region was erased, or belongs to another context")
}

impl<T> Index<Key> for Arena<T> {
    type Output = T;

    #[inline]
    fn index(&self, key: Key) -> &T {
        match self.slots.get(key.id.index()) {
            Some(slot) if slot.generation == key.generation => &slot.item,
            _ => stale(),
        }
    }
}

impl<T> IndexMut<Key> for Arena<T> {
    #[inline]
    fn index_mut(&mut self, key: Key) -> &mut T {
        self.is_touched = true;
        match self.slots.get_mut(key.id.index()) {
            Some(slot) if slot.generation == key.generation => &mut slot.item,
            _ => stale(),
        }
    }
}

impl<T> Index<Id> for Arena<T> {
    type Output = T;

    #[inline]
    fn index(&self, id: Id) -> &T {
        &self.slots[id.index()].item
    }
}

impl<T> IndexMut<Id> for Arena<T> {
    #[inline]
    fn index_mut(&mut self, id: Id) -> &mut T {
        self.is_touched = true;
        &mut self.slots[id.index()].item
    }
}
