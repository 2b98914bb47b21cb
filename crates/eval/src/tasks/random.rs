//! The random numbers and the hash behind tasks, ids and splits.
//!
//! They are spelt out here because a library's may change between versions, and these must not.
//! The generator is SplitMix64 (Steele, Lea and Flood, 2014), and the hash is made from its step.

use hanoi_puzzle::Count;

const GOLDEN_GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;

pub(super) struct Random(u64);

impl Random {
    pub(super) fn new(state: u64) -> Self {
        Self(state)
    }

    pub(super) fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(GOLDEN_GAMMA);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// A number in `0..bound`: the high half of a 128-bit product.
    pub(super) fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next()) * bound as u128) >> 64) as usize
    }

    /// A number in `0..=most`: the high part of a product with a fraction of 64 spare bits.
    pub(super) fn up_to(&mut self, most: &Count) -> Count {
        let words = most.bits().div_ceil(64) + 1;
        let bytes: Vec<u8> = (0..words).flat_map(|_| self.next().to_le_bytes()).collect();
        let product = &Count::from_le_bytes(&bytes) * &(most + &Count::from(1));
        &product >> (64 * words)
    }

    /// Fisher–Yates, from the last item down.
    pub(super) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// A hash of a sequence of lists.
#[derive(Clone, Copy)]
pub(super) struct Hash(u64);

impl Hash {
    /// Hashes for different purposes are unrelated.
    pub(super) fn new(purpose: &str) -> Self {
        Self(0).text(purpose)
    }

    /// Takes in each number, and then how many there were.
    pub(super) fn numbers(self, numbers: impl IntoIterator<Item = u64>) -> Self {
        let take_in = |state: u64, number: u64| Random(state ^ number).next();
        let (state, length) = numbers
            .into_iter()
            .fold((self.0, 0), |(state, length), number| (take_in(state, number), length + 1));
        Self(take_in(state, length))
    }

    pub(super) fn text(self, text: &str) -> Self {
        self.numbers(text.bytes().map(u64::from))
    }

    pub(super) fn finish(self) -> u64 {
        self.0
    }
}
