//! Takes up a tower's solution from a position on any Frame–Stewart way to it, and not only on the
//! one that the solver prints: those differ in the pegs that they park on, and in how many discs.

use rustc_hash::FxHashSet;

use super::frame_stewart::Carry;
use super::grammar::{Grammar, Task};
use super::{Optimality, Optimum, Plan};
use crate::puzzle::{Count, Disc, Peg, Position};

/// Up to here every length fits a word, and the search takes a moment.
const MAX_DISCS: Disc = 200;
const MAX_DEAD_ENDS: usize = 20_000;

struct Search<'a> {
    position: &'a [Peg],
    dead_ends: FxHashSet<Carry>,
}

impl Plan {
    /// The rest of a best way to do `whole`, if one passes through `position`.
    pub(crate) fn resumed(
        whole: Carry,
        position: &Position,
        cost_of_a_move: u32,
        optimal: Optimality,
    ) -> Option<Self> {
        let mut search = Search { position: position.pegs(), dead_ends: FxHashSet::default() };
        let rest = (whole.discs() <= MAX_DISCS).then(|| search.rest_of(whole))??;
        let length = rest.iter().fold(Count::ZERO, |sum, carry| &sum + &carry.length());
        let task = |it: Carry| {
            if it.is_bare_move() { Task::Move(it.only_move()) } else { Task::Carry(it) }
        };
        let grammar = Grammar::of_tasks(rest.into_iter().map(task).collect());
        Some(Self::new(grammar, position, Optimum::uniform(length, cost_of_a_move, optimal)))
    }
}

impl Search<'_> {
    fn pegs_of(&self, carry: Carry) -> &[Peg] {
        &self.position[carry.smallest as usize - 1..carry.largest as usize]
    }

    fn is_all_on(&self, carry: Carry, peg: Peg) -> bool {
        self.pegs_of(carry).iter().all(|&own| own == peg)
    }

    /// The jobs that are left of `carry`, if its discs are on their way.
    fn rest_of(&mut self, carry: Carry) -> Option<Vec<Carry>> {
        if self.is_all_on(carry, carry.to) {
            return Some(Vec::new());
        } else if self.is_all_on(carry, carry.from) {
            return Some(vec![carry]);
        } else if self.dead_ends.contains(&carry) || self.dead_ends.len() > MAX_DEAD_ENDS {
            return None;
        }
        for parked in (1..carry.discs()).rev() {
            for parking in carry.spares() {
                let [away, across, back] = carry.split_at(parked, parking);
                let length = || {
                    away.capped_length().saturating_mul(2).saturating_add(across.capped_length())
                };
                if across.is_bare_move() && across.discs() > 1 || length() != carry.capped_length()
                {
                    break;
                }
                let (running, waiting) = match () {
                    () if self.is_all_on(across, carry.from) => (away, &[across, back][..]),
                    () if self.is_all_on(across, carry.to) => (back, &[][..]),
                    () if self.is_all_on(away, parking) => (across, &[back][..]),
                    () => continue,
                };
                if let Some(rest) = self.rest_of(running) {
                    return Some([&rest, waiting].concat());
                }
            }
        }
        self.dead_ends.insert(carry);
        None
    }
}
