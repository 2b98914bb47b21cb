//! What a flood leaves for the next, finer one, which runs the other way: for each leaf, a lower
//! bound on the cost that remains.

use std::array::from_fn;

use borsh::{BorshDeserialize, BorshSerialize};
use rustc_hash::FxHashMap;

use super::hierarchy::Times;
use super::layout::{Address, Port};
use super::time::{self, LANES, Time};

/// A port keeps a bound for each placement of its four largest discs.
const BOUNDS_PER_PORT: usize = 16;

pub(super) type Bounds<T> = [T; BOUNDS_PER_PORT];

/// A leaf of the guide spans one disc more than those that it guides. Where it has none, no
/// solution within the bound passes.
#[derive(BorshSerialize, BorshDeserialize)]
pub(super) struct Guide<T> {
    pub(super) places: FxHashMap<Address, u32>,
    /// For each place, a bound for every position of the leaf.
    pub(super) bases: Vec<u64>,
    /// For each place and port, what the entries add to that.
    pub(super) offsets: Vec<Bounds<T>>,
}

/// The bounds for a wave.
pub(super) struct Remainder<T> {
    pub(super) base: u64,
    pub(super) lanes: [T; LANES],
}

impl<T: Time> Guide<T> {
    /// The bounds for a wave that enters a leaf at a port.
    #[inline(always)]
    pub(super) fn after(
        &self,
        address: Address,
        ports: &[Port],
        port: usize,
    ) -> Option<Remainder<T>> {
        let place = *self.places.get(&(address >> 2))? as usize;
        let lanes = match ports[port].side_of((address & 3) as usize) {
            Some(side) => {
                let bounds = &self.offsets[place * ports.len() + port];
                from_fn(|lane| bounds[(2 * lane + side) % BOUNDS_PER_PORT])
            }
            // That port lies inside the guide's leaf.
            None => [T::ZERO; LANES],
        };
        Some(Remainder { base: self.bases[place], lanes })
    }

    /// Makes a leaf's base 0, because the flood began inside it.
    pub(super) fn widen(&mut self, address: Address, ports: usize) {
        let Some(&place) = self.places.get(&address) else { return };
        // The exact level keeps no bounds.
        let Some(base) = self.bases.get_mut(place as usize) else { return };
        let base = T::capped(std::mem::take(base));
        let offsets = self.offsets[place as usize * ports..][..ports].as_flattened_mut();
        offsets.iter_mut().for_each(|offset| *offset = offset.plus(base));
    }

    pub(super) fn memory(&self) -> usize {
        // A hash table that grows holds its old and new halves at once.
        self.places.capacity() * size_of::<(Address, u32)>() * 2
            + size_of_val(&self.bases[..])
            + size_of_val(&self.offsets[..])
    }
}

/// Appends what a guide keeps of a leaf's times.
#[inline(always)]
pub(super) fn summarise<T: Time>(times: &Times<T>, width: usize, summary: &mut Vec<Bounds<T>>) {
    for port in times.offsets.chunks_exact(width) {
        let least = time::least_by_lane(port);
        summary.push(from_fn(|lane| least[lane].min(least[lane + BOUNDS_PER_PORT])));
    }
}
