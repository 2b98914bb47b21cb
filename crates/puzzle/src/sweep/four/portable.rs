//! A block's step by shifts and masks. It is written over whole rows, with constant shifts, so that
//! the compiler makes vector code for any instruction set.

use std::array::from_fn;

use super::block::{Block, Row, offset, on};
use super::ports::{Faces, PAIRS, avoiding, for_each_pair, pegs_of, spell, unrolled};
use crate::puzzle::{Peg, Rules};

/// For each peg that a move is from and each that it is to, a full row if it is allowed.
pub(super) type Allowed = [[Row; 4]; 4];

pub(super) fn allowed(rules: &Rules) -> Allowed {
    let allows = |from, to| from != to && rules.allows(Peg(from as u8), Peg(to as u8));
    from_fn(|from| from_fn(|to| [u64::MAX * u64::from(allows(from, to)); 4]))
}

/// What a block's step starts from, beside the block.
#[derive(Clone, Copy)]
pub(super) struct Around<'a> {
    /// The faces of a region's blocks. They are empty for a block whose last step added nothing.
    pub(super) faces: &'a [Faces; 64],
    pub(super) index: usize,
    /// For each pair, the block whose port leads here.
    pub(super) sources: &'a [u8; PAIRS],
}

impl Around<'_> {
    #[inline(always)]
    pub(super) fn own(&self, pair: usize) -> &Row {
        &self.faces[self.index % 64][pair]
    }

    #[inline(always)]
    pub(super) fn arriving(&self, pair: usize) -> &Row {
        &self.faces[usize::from(self.sources[pair]) % 64][pair]
    }
}

/// What one step adds to a block.
pub(super) struct Gain {
    pub(super) positions: u64,
    pub(super) is_full: bool,
    /// A bit for each port that has some of the new positions.
    pub(super) ports: usize,
}

#[inline(always)]
pub(super) fn face(block: &Block, pair: usize) -> Row {
    // With a constant pair, all shifts are constants.
    match pair {
        0 => gather::<0>(block),
        1 => gather::<1>(block),
        2 => gather::<2>(block),
        3 => gather::<3>(block),
        4 => gather::<4>(block),
        _ => gather::<5>(block),
    }
}

fn gather<const PAIR: usize>(block: &Block) -> Row {
    let mut face = [0; 4];
    unrolled!(CHOICES in 0 1 2 3 4 5 6 7 => {
        let byte = spell(PAIR, CHOICES);
        let [low, high] = [0, 2].map(|second| block.0[spell(PAIR, CHOICES / 4 + second)]);
        let words = [low[byte / 8], high[byte / 8], low[2 + byte / 8], high[2 + byte / 8]];
        add(&mut face, words.map(|word| (word >> (byte % 8 * 8) & 0xff) << (8 * CHOICES)));
    });
    face
}

/// Adds the positions of a face.
#[inline(always)]
fn scatter<const PAIR: usize>(face: Row, block: &mut Block) {
    unrolled!(ROW in 0 1 2 3 => {
        let mut row = [0; 4];
        unrolled!(CHOICES in 0 1 2 3 => {
            let (byte, place) = (spell(PAIR, CHOICES), 8 * (CHOICES + ROW % 2 * 4));
            for half in [0, 2] {
                row[half + byte / 8] |= (face[half + ROW / 2] >> place & 0xff) << (byte % 8 * 8);
            }
        });
        add(&mut block.0[spell(PAIR, ROW)], row);
    });
}

/// Adds to `block` all that is one move away from it, or arrives.
#[inline(always)]
pub(super) fn step(allowed: &Allowed, block: &mut Block, around: Around<'_>) -> Gain {
    let mut reached = Block::EMPTY;
    for_each_pair!(|PAIR| move_across::<PAIR>(allowed, block, around, &mut reached));
    absorb(block, reached)
}

/// Adds all that crosses one pair of pegs.
fn move_across<const PAIR: usize>(
    allowed: &Allowed,
    block: &Block,
    around: Around<'_>,
    reached: &mut Block,
) {
    let mut face = and(*around.arriving(PAIR), const { avoiding(PAIR, 5, 6) });
    unrolled!(DIRECTION in 0 1 => {
        let (from, to) = (pegs_of(PAIR)[DIRECTION], pegs_of(PAIR)[1 - DIRECTION]);
        let allowed = allowed[from][to];
        for (source, target) in rows_moved::<PAIR>(from, to) {
            add(&mut reached.0[target], and(block.0[source], allowed));
        }
        for row in (0..4).map(|choices| spell(PAIR, choices)) {
            add(&mut reached.0[row], moved_by_either::<PAIR, DIRECTION, 3>(and(block.0[row], allowed)));
        }
        add(&mut face, moved_by_either::<PAIR, DIRECTION, 5>(and(*around.own(PAIR), allowed)));
    });
    scatter::<PAIR>(face, reached);
}

/// Where a move of `DISC` or of the next larger disc leads, in a row or face that the smaller ones leave free.
#[inline(always)]
fn moved_by_either<const PAIR: usize, const DIRECTION: usize, const DISC: usize>(row: Row) -> Row {
    let (from, to) = (pegs_of(PAIR)[DIRECTION], pegs_of(PAIR)[1 - DIRECTION]);
    let smaller = and(row, const { on(DISC, pegs_of(PAIR)[DIRECTION]) });
    let uncovered = and(row, const { avoiding(PAIR, DISC, DISC) });
    let larger = and(uncovered, const { on(DISC + 1, pegs_of(PAIR)[DIRECTION]) });
    let mut moved = shifted(smaller, offset(DISC, from), offset(DISC, to));
    add(&mut moved, shifted(larger, offset(DISC + 1, from), offset(DISC + 1, to)));
    moved
}

/// The rows between which discs 1 and 2 move, in one direction of a pair.
#[inline(always)]
pub(super) fn rows_moved<const PAIR: usize>(from: usize, to: usize) -> [(usize, usize); 6] {
    let by_first = |second: usize| (from + 4 * second, to + 4 * second);
    let by_second = |first: usize| (first + 4 * from, first + 4 * to);
    let [low, high] = [spell(PAIR, 0) % 4, spell(PAIR, 1) % 4];
    [by_first(0), by_first(1), by_first(2), by_first(3), by_second(low), by_second(high)]
}

#[inline(always)]
pub(super) fn absorb(block: &mut Block, mut reached: Block) -> Gain {
    let (mut positions, mut common) = (0, u64::MAX);
    for (known, word) in block.words_mut().iter_mut().zip(reached.words_mut()) {
        *word &= !*known;
        *known |= *word;
        positions += u64::from(word.count_ones());
        common &= *known;
    }
    let ports = for_each_pair!(|PAIR| {
        let mut merged = [0; 4];
        (0..4).for_each(|choices| add(&mut merged, reached.0[spell(PAIR, choices)]));
        usize::from(and(merged, const { avoiding(PAIR, 3, 6) }) != [0; 4]) << PAIR
    });
    Gain { positions, is_full: common == u64::MAX, ports: ports.iter().sum() }
}

/// Takes the bits of a row from one [`offset`] of a disc to another.
#[inline(always)]
fn shifted(row: Row, from: usize, to: usize) -> Row {
    let (up, down) = ((to % 64).saturating_sub(from % 64), (from % 64).saturating_sub(to % 64));
    from_fn(|word| row[word ^ ((from ^ to) / 64)] << up >> down)
}

#[inline(always)]
fn and(row: Row, mask: Row) -> Row {
    from_fn(|word| row[word] & mask[word])
}

#[inline(always)]
fn add(row: &mut Row, more: Row) {
    *row = from_fn(|word| row[word] | more[word]);
}
