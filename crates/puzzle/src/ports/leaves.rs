//! The leaves that a flood has come to.

use borsh::{BorshDeserialize, BorshSerialize};

use super::guide::{Bounds, Guide};
use super::hierarchy::Times;
use super::layout::Address;
use super::time::Time;

/// A leaf is *open* from its first offer until no wave can gain there any more. Only then does it
/// need the times at its ports.
#[derive(BorshSerialize, BorshDeserialize)]
struct Open<T> {
    /// Nothing, until its first visit.
    times: Option<Times<T>>,
    /// The time of its next visit, or `u64::MAX`.
    due: u64,
    waiting: u8,
}

#[derive(BorshSerialize, BorshDeserialize)]
pub(super) struct Leaves<T> {
    /// The places of all leaves, and their summaries if the flood makes them.
    guide: Guide<T>,
    /// For each place, its number in `open`, or [`SETTLED`].
    numbers: Vec<u32>,
    open: Vec<Open<T>>,
    vacant: Vec<u32>,
    /// The offsets of one leaf, in bytes.
    leaf_bytes: usize,
    /// How many ports the guide keeps of each place. None, if it will not be used.
    summary: usize,
}

const SETTLED: u32 = u32::MAX;

impl<T: Time> Leaves<T> {
    pub(super) fn new(entries: usize, summary: usize) -> Self {
        let (places, bases, offsets, numbers, open, vacant) = Default::default();
        let guide = Guide { places, bases, offsets };
        Self { guide, numbers, open, vacant, leaf_bytes: entries * size_of::<T>(), summary }
    }

    #[inline(always)]
    pub(super) fn place_of(&self, address: Address) -> Option<u32> {
        self.guide.places.get(&address).copied()
    }

    #[inline(always)]
    pub(super) fn is_settled(&self, place: u32) -> bool {
        self.numbers[place as usize] == SETTLED
    }

    #[inline(always)]
    pub(super) fn times_at(&self, place: u32) -> Option<&Times<T>> {
        self.open.get(self.numbers[place as usize] as usize)?.times.as_ref()
    }

    fn open_at(&mut self, place: u32) -> Option<&mut Open<T>> {
        self.open.get_mut(self.numbers[place as usize] as usize)
    }

    /// Notes that something is `waiting` for a leaf. Returns its place if it is now due sooner.
    pub(super) fn call_for(&mut self, address: Address, waiting: u8, time: u64) -> Option<u32> {
        let place = *self.guide.places.entry(address).or_insert_with(|| {
            self.guide.bases.extend((self.summary > 0).then_some(0));
            self.guide.offsets.extend(std::iter::repeat_n([T::ZERO; _], self.summary));
            self.numbers.push(self.vacant.pop().unwrap_or_else(|| {
                self.open.push(Open { times: None, due: u64::MAX, waiting: 0 });
                self.open.len() as u32 - 1
            }));
            u32::try_from(self.numbers.len() - 1).expect("a flood stops short of 2^32 leaves")
        });
        let leaf = self.open_at(place)?;
        leaf.waiting |= waiting;
        (time < leaf.due).then(|| leaf.due = time).map(|()| place)
    }

    /// What is waiting for a leaf, if it is still due at this time.
    pub(super) fn answer_call(&mut self, place: u32, time: u64) -> Option<u8> {
        let leaf = self.open_at(place).filter(|leaf| leaf.due == time)?;
        leaf.due = u64::MAX;
        Some(std::mem::take(&mut leaf.waiting))
    }

    pub(super) fn set(&mut self, place: u32, times: Times<T>) {
        if let Some(leaf) = self.open_at(place) {
            leaf.times = Some(times);
        }
    }

    /// Gives the guide a leaf's base, and the summary with this `index`.
    pub(super) fn summarise(
        &mut self,
        place: u32,
        base: u64,
        summaries: &[Bounds<T>],
        index: usize,
    ) {
        let length = self.summary;
        if length > 0 {
            self.guide.bases[place as usize] = base;
            self.guide.offsets[place as usize * length..][..length]
                .copy_from_slice(&summaries[index * length..][..length]);
        }
    }

    pub(super) fn settle(&mut self, place: u32) {
        if let Some(leaf) = self.open_at(place) {
            *leaf = Open { times: None, due: u64::MAX, waiting: 0 };
            self.vacant.push(std::mem::replace(&mut self.numbers[place as usize], SETTLED));
        }
    }

    pub(super) fn count(&self) -> usize {
        self.numbers.len()
    }

    pub(super) fn memory(&self) -> usize {
        // The allocator keeps what settled leaves give back.
        let open = self.open.len() * (size_of::<Open<T>>() + self.leaf_bytes + 32);
        self.guide.memory() + size_of_val(&self.numbers[..]) + open
    }

    pub(super) fn into_guide(self) -> Guide<T> {
        self.guide
    }
}
