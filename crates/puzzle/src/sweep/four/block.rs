//! A block: the 4,096 placements of the six smallest discs on four pegs, as one bitmap.
//!
//! It is 16 *rows* of 256 bits, numbered by discs 1 and 2, which make most moves: theirs take a
//! whole row to another. Discs 3 and 4 number the bytes of each half of a row, where a CPU can
//! shuffle them. Discs 5 and 6 are seldom free to move, and get the bit and the half.

pub(super) type Row = [u64; 4];

/// What a disc on this peg adds to the number of a position's bit.
pub(super) const fn offset(disc: usize, peg: usize) -> usize {
    match disc {
        1 => peg << 8,
        2 => peg << 10,
        3 => peg << 3,
        4 => peg << 5,
        5 => peg,
        _ => (peg & 1) << 2 | (peg & 2) << 6,
    }
}

/// The bits of a row in which one of discs 3 to 6 is on this peg.
pub(super) const fn on(disc: usize, peg: usize) -> Row {
    const ON: [[Row; 4]; 4] = {
        let (mut rows, mut entry) = ([[[0; 4]; 4]; 4], 0);
        while entry < 4 * 256 {
            let (disc, place) = (entry / 256, entry % 256);
            rows[disc][rank_at(place) >> (4 + 2 * disc) & 3][place / 64] |= 1 << (place % 64);
            entry += 1;
        }
        rows
    };
    ON[disc - 3][peg]
}

/// The number of the bit of the placement with this rank.
pub(super) fn place_of(rank: usize) -> usize {
    (1..=6).map(|disc| offset(disc, rank >> (2 * (disc - 1)) & 3)).sum()
}

/// The inverse of [`place_of`].
pub(super) const fn rank_at(place: usize) -> usize {
    let sixth = (place >> 2 & 1) | (place >> 6 & 2);
    place >> 8 | (place >> 3 & 15) << 4 | (place & 3) << 8 | sixth << 10
}

#[derive(Clone)]
#[repr(align(64))]
pub(super) struct Block(pub(super) [Row; 16]);

impl Block {
    pub(super) const EMPTY: Self = Self([[0; 4]; 16]);

    #[inline(always)]
    pub(super) fn words(&self) -> &[u64] {
        self.0.as_flattened()
    }

    #[inline(always)]
    pub(super) fn words_mut(&mut self) -> &mut [u64] {
        self.0.as_flattened_mut()
    }
}

#[cfg(test)]
#[test]
fn each_rank_has_a_place_of_its_own() {
    assert!((0..4096).all(|rank| place_of(rank) < 4096 && rank_at(place_of(rank)) == rank));
}
