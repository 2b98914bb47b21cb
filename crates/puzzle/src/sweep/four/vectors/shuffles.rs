//! The tables that a step shuffles bytes by.

use std::array::from_fn;

use crate::puzzle::{Peg, Rules};
use crate::sweep::four::block::{Row, place_of, rank_at};
use crate::sweep::four::ports::{pegs_of, spell};
use crate::sweep::tier::{Crossing, Tier};

/// The index for which a shuffle gives a zero.
const NOTHING: u8 = 0x80;

/// The tables of one pair, under one rule.
#[repr(align(64))]
pub(super) struct Shuffles {
    /// From each of the pair's four rows to its face, and back.
    pub(super) gather: [Row; 4],
    pub(super) scatter: [Row; 4],
    /// The moves of discs 3 and 4, in those rows.
    pub(super) between_bytes: Row,
    /// In the face, where the moves of discs 5 and 6 lead from a low and a high nibble in its byte.
    pub(super) within_byte: [Row; 2],
    /// The bits at which disc 6 arrives from the other half.
    pub(super) between_halves: Row,
}

impl Shuffles {
    pub(super) fn new(rules: &Rules, pair: usize) -> Self {
        let pegs = pegs_of(pair).map(|peg| Peg(peg as u8)).into();
        // Where a move across the pair leads, within a row that avoids it.
        let leads_to = |place: usize| {
            let rank = rank_at(256 * spell(pair, 0) + place);
            match (Tier { discs: 6, pegs: 4 }).crossing(rules, rank, pegs) {
                Crossing::To(rank) => Some(place_of(rank) % 256),
                _ => None,
            }
        };
        let (mut gather, mut scatter) = ([[NOTHING; 32]; 4], [[NOTHING; 32]; 4]);
        let mut between_bytes = [NOTHING; 32];
        for (half, byte) in (0..32).map(|index| (index / 16 * 16, index % 16)) {
            gather[byte / 4][half + byte] = spell(pair, byte) as u8;
            scatter[byte / 4][half + spell(pair, byte)] = byte as u8;
            if let Some(to) = leads_to(8 * (half + byte)).filter(|to| to / 8 % 16 != byte) {
                between_bytes[to / 8] = byte as u8;
            }
        }
        let (mut within_byte, mut between_halves) = ([[0; 32]; 2], [0; 32]);
        for (half, bit) in (0..16).map(|index| (index / 8, index % 8)) {
            let Some(to) = leads_to(128 * half + 8 * spell(pair, 0) + bit) else { continue };
            for entry in 0..16 {
                if to / 128 != half {
                    between_halves[to / 128 * 16 + entry] |= 1 << (to % 8);
                } else if entry >> (bit % 4) & 1 == 1 {
                    within_byte[bit / 4][16 * half + entry] |= 1 << (to % 8);
                }
            }
        }
        Self {
            gather: gather.map(row),
            scatter: scatter.map(row),
            between_bytes: row(between_bytes),
            within_byte: within_byte.map(row),
            between_halves: row(between_halves),
        }
    }
}

fn row(bytes: [u8; 32]) -> Row {
    from_fn(|word| u64::from_le_bytes(bytes.as_chunks().0[word]))
}
