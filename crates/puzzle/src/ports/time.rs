//! Arrival times, and the loops over rows of them.
//!
//! The loops work on fixed lanes and are always inlined, so that the compiler makes vector code
//! for whichever instruction set their caller enables.

use std::array::from_fn;
use std::hash::Hash;
use std::ops::{BitOr, Sub};

use borsh::{BorshDeserialize, BorshSerialize};

/// The length of every row is a multiple of this.
pub(super) const LANES: usize = 32;

/// A cost, counted from some base that is kept beside it.
pub(super) trait Time:
    Copy
    + Ord
    + Hash
    + Send
    + Sync
    + Into<u64>
    + BitOr<Output = Self>
    + Sub<Output = Self>
    + BorshSerialize
    + BorshDeserialize
{
    const ZERO: Self;
    /// No arrival. Sums stop here.
    const NEVER: Self;

    fn plus(self, other: Self) -> Self;
    fn capped(time: u64) -> Self;
    /// All bits if `condition` holds, and else none.
    fn never_if(condition: bool) -> Self;
}

macro_rules! time {
    ($($type:ty),*) => {$(
        impl Time for $type {
            const ZERO: Self = 0;
            const NEVER: Self = Self::MAX;

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.saturating_add(other)
            }

            #[inline(always)]
            fn capped(time: u64) -> Self {
                Self::try_from(time).unwrap_or(Self::MAX)
            }

            #[inline(always)]
            fn never_if(condition: bool) -> Self {
                Self::from(condition).wrapping_neg()
            }
        }
    )*};
}

time!(u16, u32, u64);

#[inline(always)]
pub(super) fn lanes<T>(row: &[T]) -> &[[T; LANES]] {
    row.as_chunks().0
}

#[inline(always)]
pub(super) fn lanes_mut<T>(row: &mut [T]) -> &mut [[T; LANES]] {
    row.as_chunks_mut().0
}

/// Sets each time of `row` to what `combine` makes of it and its like in `other`.
#[inline(always)]
pub(super) fn update<T: Time>(row: &mut [T], other: &[T], combine: impl Fn(T, T) -> T) {
    for (own, other) in lanes_mut(row).iter_mut().zip(lanes(other)) {
        let (before, other) = (*own, *other);
        *own = from_fn(|lane| combine(before[lane], other[lane]));
    }
}

/// Lowers `times` to `other`, which comes `delay` later than it says.
#[inline(always)]
pub(super) fn lower<T: Time>(times: &mut [T], other: &[T], delay: T) {
    update(times, other, |own, other| own.min(other.plus(delay)));
}

/// The least time in each lane.
#[inline(always)]
pub(super) fn least_by_lane<T: Time>(row: &[T]) -> [T; LANES] {
    let mut least = [T::NEVER; LANES];
    for times in lanes(row) {
        least = from_fn(|lane| least[lane].min(times[lane]));
    }
    least
}

#[inline(always)]
pub(super) fn least<T: Time>(row: &[T]) -> T {
    row.iter().fold(T::NEVER, |least, &time| least.min(time))
}

#[inline(always)]
pub(super) fn greatest<T: Time>(row: &[T]) -> T {
    row.iter().fold(T::ZERO, |greatest, &time| greatest.max(time))
}

/// Counts from the earliest time of `row`, and returns that.
#[inline(always)]
pub(super) fn rebase<T: Time>(row: &mut [T]) -> T {
    let base = least(row);
    row.iter_mut().for_each(|time| *time = (*time - base) | T::never_if(*time == T::NEVER));
    base
}

/// Times that count from a base.
#[derive(Clone, Copy)]
pub(super) struct Row<'a, T> {
    pub(super) base: u64,
    pub(super) times: &'a [T],
}

impl<T: Time> Row<'_, T> {
    /// Sets `gains` to those of these times that are earlier than the `known` ones.
    #[inline(always)]
    pub(super) fn gains_over(self, known: Option<Self>, gains: &mut [T]) {
        gains.copy_from_slice(self.times);
        let Some(known) = known else { return };
        let base = self.base.min(known.base);
        let (delay, known_delay) = (T::capped(self.base - base), T::capped(known.base - base));
        update(gains, known.times, |own, known| {
            own | T::never_if(own.plus(delay) >= known.plus(known_delay))
        });
    }
}
