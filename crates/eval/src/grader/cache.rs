//! The checkers and tables of distances that a grader keeps.
//!
//! A table is built only when it is needed, long after its entry is made, and many checkers share
//! it. So this weighs the tables anew each time, where a cache from a library weighs an entry once.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use hanoi_check::Checker;
use hanoi_check::Options;
use hanoi_puzzle::{Distances, Limits, Position, Puzzle, PuzzleSpec, Rules};

/// The tables kept take at most this many bytes, or half of a search's memory if that is less.
const MAX_TABLE_BYTES: u64 = 1 << 30;
/// Each puzzle or goal kept weighs this much, and one more for each disc.
const ENTRY_WEIGHT: usize = 1 << 10;
const MAX_WEIGHT: usize = 1 << 22;

#[derive(Debug, Default)]
pub(super) struct Cache {
    /// Each with the time of its last use.
    checkers: FxHashMap<PuzzleSpec, (Arc<Checker>, u64)>,
    goals: FxHashMap<(Rules, Vec<Position>), Arc<Distances>>,
    weight: usize,
    clock: u64,
}

impl Cache {
    pub(super) fn checker(&mut self, spec: &PuzzleSpec) -> Option<Arc<Checker>> {
        self.clock += 1;
        let (checker, used) = self.checkers.get_mut(spec)?;
        *used = self.clock;
        Some(Arc::clone(checker))
    }

    /// Makes and keeps the checker of the puzzle that `spec` states.
    pub(super) fn insert(
        &mut self,
        spec: &PuzzleSpec,
        puzzle: Puzzle,
        limits: &Limits,
        options: &Options,
    ) -> Arc<Checker> {
        self.make_room(MAX_TABLE_BYTES.min(limits.most_memory() / 2));
        self.weight += ENTRY_WEIGHT + puzzle.discs() as usize;
        let key = (puzzle.rules().clone(), puzzle.goals().collect());
        let new = || Arc::new(Distances::new(&puzzle, limits));
        let distances = Arc::clone(self.goals.entry(key).or_insert_with(new));
        let checker = Arc::new(Checker::sharing(puzzle, distances).options(options.clone()));
        self.checkers.insert(spec.clone(), (Arc::clone(&checker), self.clock));
        checker
    }

    /// Forgets the puzzles used longest ago, half at a time, and the tables that only they need.
    fn make_room(&mut self, table_bytes: u64) {
        while !self.checkers.is_empty()
            && (self.weight > MAX_WEIGHT
                || self.goals.values().map(|table| table.memory()).sum::<u64>() > table_bytes)
        {
            let mut times: Vec<u64> = self.checkers.values().map(|&(_, used)| used).collect();
            let middle = (times.len() - 1) / 2;
            let oldest_half = *times.select_nth_unstable(middle).1;
            self.checkers.retain(|_, (_, used)| *used > oldest_half);
            self.goals.retain(|_, distances| Arc::strong_count(distances) > 1);
            let discs =
                self.checkers.values().map(|(checker, _)| checker.puzzle().discs() as usize);
            self.weight = discs.map(|discs| ENTRY_WEIGHT + discs).sum();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Grader;

    fn distances(grader: &Grader, spec: PuzzleSpec) -> Arc<Distances> {
        Arc::clone(grader.checker(&spec.pegs(4)).unwrap().distances())
    }

    #[test]
    fn puzzles_with_one_goal_share_a_table() {
        let grader = Grader::new(&Limits::new());
        let first = distances(&grader, PuzzleSpec::new().from("abc"));
        assert!(Arc::ptr_eq(&first, &distances(&grader, PuzzleSpec::new().from("cba"))));
        assert!(!Arc::ptr_eq(&first, &distances(&grader, PuzzleSpec::new().from("abc").to("B"))));
    }

    #[test]
    fn the_cache_is_bounded_and_keeps_what_is_in_use() {
        let grader = Grader::new(&Limits::new());
        let favourite = Arc::downgrade(&distances(&grader, PuzzleSpec::new().discs(3)));
        for discs in 100_000..100_200 {
            distances(&grader, PuzzleSpec::new().discs(discs));
            distances(&grader, PuzzleSpec::new().discs(3));
        }
        assert!(grader.cache().goals.len() < 50);
        assert!(favourite.upgrade().is_some());
    }
}
