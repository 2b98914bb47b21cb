//! Iterative-deepening A*, for many pegs. There a solution is seldom much longer than its lower
//! bound, while a search in all directions drowns in moves to one empty peg or another.

use rustc_hash::FxHashMap;

use crate::limits::{Limits, Progress, SolveError};
use crate::puzzle::{MAX_PEGS, Move, Peg, Position, Rules};
use crate::search::LoneDiscCosts;

/// Recursion stays within any thread's stack.
const MOST_MOVES: u64 = 400;
const POSITIONS_PER_REPORT: usize = 1024;
/// What a remembered position takes beside its discs, with room for the table to grow.
const BYTES_PER_POSITION: usize = 128;

enum Stop {
    Found,
    /// Its work is used up.
    GaveUp,
    Failed(SolveError),
}

pub(super) struct Deepening<'a> {
    rules: &'a Rules,
    goal: &'a Position,
    limits: &'a Limits,
    lone_disc: LoneDiscCosts,
    /// The cost of a move, which is the same for all.
    unit: u64,
    /// For each peg, the pegs that could take its place: the rule treats them alike, and the goal
    /// uses none of them.
    twins: Vec<u32>,
    position: Position,
    moves: Vec<Move>,
    /// The least cost at which this round has come to each position, with twins named in order.
    seen: FxHashMap<Position, u64>,
    /// The cost that this round goes to, and the least past it that it has met.
    bound: u64,
    next_bound: Option<u64>,
    work: u64,
    most_work: u64,
}

impl<'a> Deepening<'a> {
    pub(super) fn new(
        rules: &'a Rules,
        start: &Position,
        goal: &'a Position,
        most_work: u64,
        limits: &'a Limits,
    ) -> Self {
        let sets = rules.empty_twins(goal);
        let set_of = |peg: Peg| sets.iter().copied().find(|set| set >> peg.0 & 1 == 1);
        let twins = Peg::all(rules.pegs()).map(|peg| set_of(peg).unwrap_or(1 << peg.0)).collect();
        Self {
            rules,
            goal,
            limits,
            lone_disc: LoneDiscCosts::new(rules),
            unit: rules.uniform_cost().unwrap_or(1).into(),
            twins,
            position: start.clone(),
            moves: Vec::new(),
            seen: FxHashMap::default(),
            bound: 0,
            next_bound: None,
            work: 0,
            most_work,
        }
    }

    /// A shortest solution, unless the work runs out first.
    pub(super) fn run(mut self) -> Result<Option<Vec<Move>>, SolveError> {
        self.next_bound = self.estimate();
        while let Some(bound) = self.next_bound.take() {
            self.bound = bound;
            self.seen.clear();
            match self.explore() {
                Ok(()) => {}
                Err(Stop::Found) => return Ok(Some(self.moves)),
                Err(Stop::GaveUp) => return self.report().map(|()| None),
                Err(Stop::Failed(error)) => return Err(error),
            }
        }
        Err(SolveError::Unreachable)
    }

    fn explore(&mut self) -> Result<(), Stop> {
        let cost = self.moves.len() as u64 * self.unit;
        if self.position == *self.goal {
            return Err(Stop::Found);
        }
        let least = self.seen.entry(self.renamed()).or_insert(u64::MAX);
        if *least <= cost {
            return Ok(());
        }
        *least = cost;
        if self.work > self.most_work || self.bound / self.unit > MOST_MOVES {
            return Err(Stop::GaveUp);
        }
        if self.seen.len() % POSITIONS_PER_REPORT == 1 {
            self.report().map_err(Stop::Failed)?;
        }
        for step in self.promising_moves(cost + self.unit) {
            self.position.apply(step);
            self.moves.push(step);
            self.explore()?;
            self.moves.pop();
            self.position.apply(step.reversed());
        }
        Ok(())
    }

    /// The moves that stay within the bound if they bring the cost to `cost`, best first.
    fn promising_moves(&mut self, cost: u64) -> Vec<Move> {
        let empty = !self.position.pegs().iter().fold(0u32, |used, peg| used | 1 << peg.0);
        let mut moves = Vec::new();
        for step in self.rules.legal_moves(&self.position) {
            let empty_twins = self.twins[step.to.index()] & empty;
            if empty >> step.to.0 & 1 == 1 && empty_twins.trailing_zeros() != u32::from(step.to.0) {
                continue;
            }
            self.work += 2 + u64::from(self.goal.discs()) / 4;
            self.position.apply(step);
            match self.estimate().map(|left| cost + left) {
                Some(total) if total <= self.bound => moves.push((total, step)),
                total => self.next_bound = self.next_bound.into_iter().chain(total).min(),
            }
            self.position.apply(step.reversed());
        }
        moves.sort_by_key(|&(total, step)| (total, std::cmp::Reverse(step.disc)));
        moves.into_iter().map(|(_, step)| step).collect()
    }

    /// At most the cost that is left, or nothing if some disc has no way.
    ///
    /// A disc that is off its peg must go there, and one that is on it must leave and come back if
    /// a larger disc needs that peg. And one move is not enough for a disc that lies on a larger one
    /// with the same goal: it must leave before that does, and land after it.
    fn estimate(&self) -> Option<u64> {
        let (mut total, mut needed) = (0, 0u32);
        // For each peg, the pegs that some larger disc has yet to go to from there.
        let mut journeys = [0u32; MAX_PEGS];
        for (&peg, &goal) in self.position.pegs().iter().zip(self.goal.pegs()).rev() {
            if peg != goal {
                needed |= 1 << peg.0 | 1 << goal.0;
            }
            if needed >> peg.0 & 1 == 1 {
                let moves = 1 + u64::from(journeys[peg.index()] >> goal.0 & 1);
                total += self.lone_disc.between(peg, goal)?.max(moves * self.unit);
                journeys[peg.index()] |= 1 << goal.0;
            }
        }
        Some(total)
    }

    /// The position, with twins named in the order in which the discs use them.
    fn renamed(&self) -> Position {
        let (mut names, mut taken) = ([None; MAX_PEGS], 0u32);
        let rename = |peg: &Peg| {
            *names[peg.index()].get_or_insert_with(|| {
                let name = (self.twins[peg.index()] & !taken).trailing_zeros();
                taken |= 1 << name;
                Peg(name as u8)
            })
        };
        self.position.pegs().iter().map(rename).collect()
    }

    fn report(&self) -> Result<(), SolveError> {
        self.limits.report(Progress {
            depth: self.bound / self.unit,
            positions: self.seen.len() as u64,
            memory: (self.seen.len() * (BYTES_PER_POSITION + self.goal.pegs().len())) as u64,
            lower_bound: Some(self.bound),
            work: self.work,
            ..Progress::default()
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;
    use crate::sweep::{Follow, Sweep};

    /// Pegs of one kind are treated alike, which makes twins common. With one kind it is classic.
    fn puzzle() -> impl Strategy<Value = (Rules, Position, Position)> {
        (5..8usize, 1..6usize, 1..4usize, 2..6u8).prop_flat_map(|(pegs, discs, kinds, used)| {
            let allowed = prop::collection::vec(prop::bool::weighted(0.8), 9);
            let rules = (prop::collection::vec(0..kinds, pegs), allowed).prop_map(
                move |(kinds, allowed)| {
                    Rules::allowing(pegs, |from, to| {
                        allowed[3 * kinds[from.index()] + kinds[to.index()]]
                    })
                },
            );
            let position =
                || prop::collection::vec((0..used).prop_map(Peg), discs).prop_map(Position);
            (rules, position(), position())
        })
    }

    proptest! {
        #![proptest_config(Config {
            cases: 400,
            rng_seed: RngSeed::Fixed(5),
            failure_persistence: None,
            ..Config::default()
        })]

        #[test]
        fn it_finds_as_few_moves_as_the_sweep((rules, start, goal) in puzzle()) {
            let limits = Limits::new();
            let fewest = Sweep::new(&rules, &(&limits).into()).between((&start, &goal), Follow::First, None);
            let found = Deepening::new(&rules, &start, &goal, u64::MAX, &limits).run();
            prop_assert_eq!(found.clone().map(|moves| moves.map(|it| it.len() as u64)), fewest.map(Some));
            if let Ok(Some(moves)) = found {
                let play = |position: Position, step: Move| {
                    rules.legal_moves(&position).any(|legal| legal == step).then(|| position.after(step))
                };
                prop_assert_eq!(moves.into_iter().try_fold(start, play), Some(goal));
            }
        }
    }
}
