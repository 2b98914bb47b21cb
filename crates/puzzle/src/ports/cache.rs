//! What waves have come to before. All leaves of a level are one graph, so equal waves have equal
//! results.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::table::Table;
use super::time::Time;

/// A table's number, and a port.
type Entrance = (u32, usize);

/// One thread's cache for the tables of one hierarchy. The oldest entry gives way, and whole waves are compared.
pub(super) struct Cache<T> {
    /// From a wave's hash to its slot.
    slots: FxHashMap<u64, usize>,
    /// For each slot, its hash, and the table and port of its wave.
    keys: Vec<(u64, Entrance)>,
    /// For each slot, the wave and then its result.
    rows: Vec<T>,
    /// The times in a slot.
    length: usize,
    next: usize,
    bytes: usize,
}

impl<T: Time> Cache<T> {
    pub(super) fn new(bytes: usize) -> Self {
        Self {
            slots: FxHashMap::default(),
            keys: Vec::new(),
            rows: Vec::new(),
            length: 0,
            next: 0,
            bytes,
        }
    }

    pub(super) fn memory(&self) -> usize {
        size_of_val(&self.rows[..]) + 3 * size_of_val(&self.keys[..])
    }

    /// The times at all ports after a wave, which it may use up, has entered at `port`.
    #[inline(always)]
    pub(super) fn spread(
        &mut self,
        (number, table): (u32, &Table<T>),
        port: usize,
        wave: &mut [T],
    ) -> &[T] {
        let length = table.width + table.size;
        if length != self.length {
            self.slots.clear();
            self.keys.clear();
            (self.length, self.next) = (length, 0);
        }
        let entrance = (number, port);
        let hash = FxBuildHasher.hash_one((entrance, &*wave));
        let is_same = |&slot: &usize| {
            self.keys[slot].1 == entrance && self.rows[slot * length..][..table.width] == *wave
        };
        let slot = self.slots.get(&hash).copied().filter(is_same).unwrap_or_else(|| {
            let slot = self.claim(hash, entrance);
            let (key, times) = self.rows[slot * length..][..length].split_at_mut(table.width);
            key.copy_from_slice(wave);
            times.fill(T::NEVER);
            table.spread(port, wave, times);
            slot
        });
        &self.rows[slot * length..][table.width..length]
    }

    fn claim(&mut self, hash: u64, entrance: Entrance) -> usize {
        let (slot, length) = (self.next, self.length);
        self.next = (slot + 1) % (self.bytes / (length * size_of::<T>())).max(1);
        match self.keys.get_mut(slot) {
            Some(key) => drop(self.slots.remove(&std::mem::replace(key, (hash, entrance)).0)),
            None => self.keys.push((hash, entrance)),
        }
        self.rows.resize(self.rows.len().max((slot + 1) * length), T::NEVER);
        self.slots.insert(hash, slot);
        slot
    }
}
