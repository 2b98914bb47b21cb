//! A block's step by byte shuffles, which the compiler does not find by itself.

#[cfg_attr(target_arch = "x86_64", path = "avx2.rs")]
#[cfg_attr(target_arch = "aarch64", path = "neon.rs")]
mod instructions;
mod shuffles;

use self::instructions::*;
use self::shuffles::Shuffles;
use super::block::{Block, Row};
use super::portable::{Allowed, Around, Gain, allowed, rows_moved};
use super::ports::{FREE_PEGS, PAIRS, avoiding, for_each_pair, pegs_of, spell, unrolled};
use crate::puzzle::Rules;

pub(super) struct Tables {
    /// Nothing, where every move is.
    allowed: Option<Allowed>,
    shuffles: [Shuffles; PAIRS],
}

impl Tables {
    pub(super) fn new(rules: &Rules) -> Self {
        let shuffles = std::array::from_fn(|pair| Shuffles::new(rules, pair));
        Self { allowed: (!rules.allows_all()).then(|| allowed(rules)), shuffles }
    }
}

#[inline]
#[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
#[cfg_attr(target_arch = "aarch64", target_feature(enable = "neon"))]
pub(super) fn face(Tables { shuffles, .. }: &Tables, block: &Block, pair: usize) -> Row {
    let part = |choices: usize| {
        shuffle(load(&block.0[spell(pair, choices) % 16]), load(&shuffles[pair].gather[choices]))
    };
    words(or(or(part(0), part(1)), or(part(2), part(3))))
}

#[inline]
#[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
#[cfg_attr(target_arch = "aarch64", target_feature(enable = "neon"))]
pub(super) fn fetch(block: &Block) {
    for line in block.words().chunks(8) {
        prefetch(&line[0]);
    }
}

/// Does what [`super::portable::step`] does. Each instruction set calls a copy of its own, which is
/// then inlined and compiled for that set.
#[inline]
#[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
#[cfg_attr(target_arch = "aarch64", target_feature(enable = "neon"))]
pub(super) fn step<const COPY: u16>(
    Tables { allowed, shuffles }: &Tables,
    block: &mut Block,
    around: Around<'_>,
) -> Gain {
    let mut reached = match allowed {
        None => by_any_move(block),
        Some(allowed) => by_each_move(allowed, block),
    };
    // A row with discs 1 and 2 apart avoids only one pair, and is finished with that. The four
    // others avoid three each.
    let mut tally = Tally::new();
    let fresh_apart = for_each_pair!(|PAIR| {
        let (shuffles, moved) = (&shuffles[PAIR], across_face::<PAIR>(&shuffles[PAIR], around));
        let rows = unrolled!(CHOICES in 0 1 2 3 => {
            let row = spell(PAIR, CHOICES);
            let smaller = shuffle(load(&block.0[row]), load(&shuffles.between_bytes));
            let larger = shuffle(moved, load(&shuffles.scatter[CHOICES]));
            reached.0[row] = words(or(load(&reached.0[row]), or(smaller, larger)));
            row
        });
        let mut absorb = |row: usize| tally.absorb(&mut block.0[row], &reached.0[row]);
        or(absorb(rows[1]), absorb(rows[2]))
    });
    let fresh_together =
        unrolled!(PEG in 0 1 2 3 => tally.absorb(&mut block.0[5 * PEG], &reached.0[5 * PEG]));
    let ports = for_each_pair!(|PAIR| {
        let [low, high] = FREE_PEGS[PAIR];
        let fresh = or(fresh_apart[PAIR], or(fresh_together[low], fresh_together[high]));
        usize::from(!is_empty(and(fresh, load(&const { avoiding(PAIR, 3, 6) })))) << PAIR
    });
    Gain {
        positions: sum_of_bytes(tally.counts),
        is_full: is_empty(without(load(&[u64::MAX; 4]), tally.common)),
        ports: ports.iter().sum(),
    }
}

/// The moves of discs 1 and 2, and the block itself. Where every move is allowed, merging the rows
/// between which a disc can go is less work than moving it.
#[inline]
#[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
#[cfg_attr(target_arch = "aarch64", target_feature(enable = "neon"))]
fn by_any_move(block: &Block) -> Block {
    let row = |first: usize, second: usize| load(&block.0[first + 4 * second]);
    let mut reached = Block::EMPTY;
    for second in 0..4 {
        let merged = or(or(row(0, second), row(1, second)), or(row(2, second), row(3, second)));
        reached.0[4 * second..][..4].fill(words(merged));
    }
    for first in 0..4 {
        let merged = or(or(row(first, first ^ 1), row(first, first ^ 2)), row(first, first ^ 3));
        for change in 1..4 {
            let target = &mut reached.0[first + 4 * (first ^ change)];
            *target = words(or(load(target), merged));
        }
    }
    reached
}

/// The moves of discs 1 and 2. Out of line, its result makes the caller align its stack. Otherwise
/// the registers that are spilled there straddle cache lines, which can double the step's time.
#[inline(never)]
#[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
#[cfg_attr(target_arch = "aarch64", target_feature(enable = "neon"))]
fn by_each_move(allowed: &Allowed, block: &Block) -> Block {
    let mut reached = Block::EMPTY;
    for_each_pair!(|PAIR| {
        let [low, high] = pegs_of(PAIR);
        for (from, to) in [(low, high), (high, low)] {
            for (source, target) in rows_moved::<PAIR>(from, to) {
                let moved = and(load(&block.0[source]), load(&allowed[from][to]));
                reached.0[target] = words(or(load(&reached.0[target]), moved));
            }
        }
    });
    reached
}

/// Where in a pair's face the moves of discs 5 and 6 lead, and the port that arrives there.
#[inline]
#[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
#[cfg_attr(target_arch = "aarch64", target_feature(enable = "neon"))]
fn across_face<const PAIR: usize>(shuffles: &Shuffles, around: Around<'_>) -> Vector {
    let own = load(around.own(PAIR));
    let [low, high] = nibbles(own);
    let within = |nibble: usize, bits| shuffle(load(&shuffles.within_byte[nibble]), bits);
    let arriving = and(load(around.arriving(PAIR)), load(&const { avoiding(PAIR, 5, 6) }));
    let mut moved = or(arriving, or(within(0, low), within(1, high)));
    let change = pegs_of(PAIR)[0] ^ pegs_of(PAIR)[1];
    if change > 1 {
        let sixth = if change == 2 { own } else { from_nibbles(high, low) };
        moved = or(moved, and(swap_halves(sixth), load(&shuffles.between_halves)));
    }
    moved
}

/// What the rows of a step add up to. With a plain sum and AND, the compiler would put both off to
/// the end, and run out of registers.
struct Tally {
    /// The new positions, by byte. Sixteen rows put at most 128 in each.
    counts: Vector,
    /// The least of each byte in all rows.
    common: Vector,
}

impl Tally {
    #[inline]
    #[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
    #[cfg_attr(target_arch = "aarch64", target_feature(enable = "neon"))]
    fn new() -> Self {
        Self { counts: load(&[0; 4]), common: load(&[u64::MAX; 4]) }
    }

    /// Adds `reached` to a row, and returns what was new.
    #[inline]
    #[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
    #[cfg_attr(target_arch = "aarch64", target_feature(enable = "neon"))]
    fn absorb(&mut self, row: &mut Row, reached: &Row) -> Vector {
        let reached = load(reached);
        let (fresh, both) = (without(reached, load(row)), or(load(row), reached));
        (*row, self.common) = (words(both), least_bytes(self.common, both));
        self.counts = add_bytes_saturating(self.counts, ones_in_bytes(fresh));
        fresh
    }
}
