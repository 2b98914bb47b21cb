//! Where a block touches others. A larger disc can cross a pair of pegs only in that pair's *port*:
//! the 64 placements that avoid both pegs, where each disc has a *choice* of two, 0 for the lower.
//!
//! A pair's *face* is the 256 placements in which discs 1 to 4 avoid it, gathered into one row.
//! Their choices number its bytes, and discs 5 and 6 keep their places. So a face holds the port,
//! and also all moves of those two discs across the pair.

use super::block::{Row, offset, on};
use crate::puzzle::Peg;
use crate::sweep::relabelling::Relabelling;

pub(super) const PAIRS: usize = 6;

pub(super) type Faces = [Row; PAIRS];

/// For each pair, in the order of `peg_pairs`, the two other pegs.
pub(super) const FREE_PEGS: [[usize; 2]; PAIRS] = [[2, 3], [1, 3], [1, 2], [0, 3], [0, 2], [0, 1]];

/// The inverse of that, from a bit for each of the two.
const PAIR_WITH_FREE: [usize; 16] = [0, 0, 0, 5, 0, 4, 2, 0, 0, 3, 1, 0, 0, 0, 0, 0];

/// Evaluates `$body` with `$name` as each number, into an array. A constant settles the shifts
/// and the rows, so that they can stay in registers.
macro_rules! unrolled {
    ($name:ident in $($number:literal)* => $body:expr) => {
        [$({
            const $name: usize = $number;
            $body
        }),*]
    };
}

macro_rules! for_each_pair {
    (|$pair:ident| $body:expr) => {
        super::ports::unrolled!($pair in 0 1 2 3 4 5 => $body)
    };
}
pub(super) use {for_each_pair, unrolled};

pub(super) const fn pegs_of(pair: usize) -> [usize; 2] {
    FREE_PEGS[PAIRS - 1 - pair]
}

/// Two discs' pegs as one number, from two bits of choices. For discs 1 and 2 that is their row,
/// and for discs 3 and 4 their byte. In a face, the byte is 4 times the first choices plus the second.
pub(super) const fn spell(pair: usize, choices: usize) -> usize {
    FREE_PEGS[pair][choices & 1] + 4 * FREE_PEGS[pair][choices >> 1 & 1]
}

/// The bits of a row in which the discs from `first` to `last` avoid a pair.
pub(super) const fn avoiding(pair: usize, first: usize, last: usize) -> Row {
    let (mut row, mut disc) = ([u64::MAX; 4], first);
    while disc <= last {
        let (low, high) = (on(disc, FREE_PEGS[pair][0]), on(disc, FREE_PEGS[pair][1]));
        let mut word = 0;
        while word < 4 {
            row[word] &= low[word] | high[word];
            word += 1;
        }
        disc += 1;
    }
    row
}

const LOW_NIBBLES: u64 = 0x0f0f_0f0f_0f0f_0f0f;
const LOWEST_OF_EACH_NIBBLE: u64 = 0x1111_1111_1111_1111;

/// The port in a face, as one word. Each bit of a position's number is one disc's choice.
#[inline(always)]
pub(super) fn pack(pair: usize, face: &Row) -> u64 {
    let mut port = 0;
    for (sixth, place) in FREE_PEGS[pair].map(|peg| offset(6, peg)).into_iter().enumerate() {
        let nibbles = |second: usize| face[place / 64 + second] >> (place % 64) & LOW_NIBBLES;
        let nibbles = nibbles(0) | nibbles(1) << 4;
        for (fifth, peg) in FREE_PEGS[pair].into_iter().enumerate() {
            port |= (nibbles >> peg & LOWEST_OF_EACH_NIBBLE) << (fifth + 2 * sixth);
        }
    }
    port
}

/// Adds a packed port to a face.
#[inline(always)]
pub(super) fn unpack(pair: usize, port: u64, face: &mut Row) {
    for (sixth, place) in FREE_PEGS[pair].map(|peg| offset(6, peg)).into_iter().enumerate() {
        let mut nibbles = 0;
        for (fifth, peg) in FREE_PEGS[pair].into_iter().enumerate() {
            nibbles |= (port >> (fifth + 2 * sixth) & LOWEST_OF_EACH_NIBBLE) << peg;
        }
        for second in 0..2 {
            face[place / 64 + second] |= (nibbles >> (4 * second) & LOW_NIBBLES) << (place % 64);
        }
    }
}

/// The pair and the packed bits of a port, once the pegs are renamed.
#[inline]
pub(super) fn relabel(pair: usize, bits: u64, relabelling: &Relabelling) -> (usize, u64) {
    let [low, high] = FREE_PEGS[pair].map(|peg| relabelling.of(Peg(peg as u8)).index());
    // If the two free pegs change order, so does every disc's choice.
    (PAIR_WITH_FREE[1 << low | 1 << high], if low > high { bits.reverse_bits() } else { bits })
}
