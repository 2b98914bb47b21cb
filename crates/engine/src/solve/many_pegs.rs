//! Four and more pegs, by search: the sweep where all moves cost the same, and otherwise
//! uniform-cost search.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::limits::{Limits, SolveError};
use crate::plan::{Optimality, Optimum};
use crate::puzzle::{Count, Disc, Move, Position, Rules};
use crate::search::{cheapest_costs, cheapest_path};
use crate::sweep::{Follow, Sweep};

/// A tower is proven unasked if its smaller discs have at most this many positions, which takes
/// some hundredths of a second.
const MOST_POSITIONS_UNASKED: u64 = 1 << 30;

/// How optimal a solution of this `length` is for a tower, where every move is allowed at the
/// same cost. Nothing, if a search finds a shorter one, which would refute Frame and Stewart.
pub(super) fn judge_tower(
    rules: &Rules,
    discs: Disc,
    length: &Count,
    limits: &Limits,
) -> Result<Option<Optimality>, SolveError> {
    // Four pegs are Bousch's theorem (2014). And each disc but the largest must move twice.
    if rules.pegs() == 4 || *length == 2 * u64::from(discs) - 1 {
        return Ok(Some(Optimality::Proven));
    }
    let positions = Position::total(discs - 1, rules.pegs());
    if !limits.prove && positions.is_none_or(|positions| positions > MOST_POSITIONS_UNASKED) {
        return Ok(Some(Optimality::Presumed));
    }
    match Sweep::new(rules, limits).tower_distance(discs) {
        Ok(fewest) => Ok((*length == fewest).then_some(Optimality::Proven)),
        Err(SolveError::OutOfMemory { .. }) if !limits.prove => Ok(Some(Optimality::Presumed)),
        Err(error) => Err(error),
    }
}

/// A search between two positions.
pub(super) struct Search<'a> {
    rules: &'a Rules,
    start: Position,
    goal: Position,
}

impl<'a> Search<'a> {
    /// Fails at once if some disc has no way to its peg even on an empty board.
    pub(super) fn new(
        rules: &'a Rules,
        start: Position,
        goal: Position,
    ) -> Result<Self, SolveError> {
        let reach = rules.reach();
        let mut ends = start.pegs().iter().zip(goal.pegs());
        if ends.any(|(from, to)| reach[from.index()] >> to.index() & 1 == 0) {
            return Err(SolveError::Unreachable);
        }
        Ok(Self { rules, start, goal })
    }

    pub(super) fn optimum(&self, limits: &Limits) -> Result<Optimum, SolveError> {
        let Some(cost) = self.rules.uniform_cost() else { return Ok(self.path(limits)?.1) };
        let length = self.sweep(limits, Follow::First, None)?;
        Ok(Optimum::uniform(length.into(), cost, Optimality::Proven))
    }

    pub(super) fn path(&self, limits: &Limits) -> Result<(Vec<Move>, Optimum), SolveError> {
        let moves = match self.rules.uniform_cost() {
            Some(_) => self.shortest_path(limits)?,
            None => cheapest_path(self.rules, &self.start, &self.goal, limits)?,
        };
        let mut cost = Count::ZERO;
        moves.iter().for_each(|&step| cost.0 += self.rules.cost_of(step));
        let length = Count::from(moves.len() as u64);
        Ok((moves, Optimum { length, cost, optimal: Optimality::Proven }))
    }

    pub(super) fn solutions(&self, limits: &Limits) -> Result<Count, SolveError> {
        match self.rules.uniform_cost() {
            Some(_) => self.count_shortest(limits),
            None => self.count_cheapest(limits),
        }
    }

    fn sweep(
        &self,
        limits: &Limits,
        follow: Follow,
        visit: Option<&mut dyn FnMut(Vec<Position>)>,
    ) -> Result<u64, SolveError> {
        Sweep::new(self.rules, limits).between((&self.start, &self.goal), follow, visit)
    }

    fn shortest_path(&self, limits: &Limits) -> Result<Vec<Move>, SolveError> {
        let mut positions = vec![self.start.clone()];
        self.sweep(limits, Follow::First, Some(&mut |level| positions.extend(level)))?;
        let move_between = |[before, after]: &[Position; 2]| {
            let disc = before.largest_difference(after);
            let index = disc as usize - 1;
            Move { disc, from: before.pegs()[index], to: after.pegs()[index] }
        };
        Ok(positions.array_windows().map(move_between).collect())
    }

    /// Carries the number of ways to each position from one level of the solutions to the next.
    fn count_shortest(&self, limits: &Limits) -> Result<Count, SolveError> {
        let backward = self.rules.reversed();
        let mut ways = FxHashMap::from_iter([(self.start.clone(), Count::from(1))]);
        let mut next_level = |level: Vec<Position>| {
            let ways_to = |mut position: Position| {
                let mut sum = Count::ZERO;
                for step in backward.legal_moves(&position) {
                    position.apply(step);
                    sum += ways.get(&position).unwrap_or(&Count::ZERO);
                    position.apply(step.reversed());
                }
                (position, sum)
            };
            ways = level.into_iter().map(ways_to).collect();
        };
        self.sweep(limits, Follow::All, Some(&mut next_level))?;
        Ok(ways.into_values().next().unwrap_or_default())
    }

    /// Carries the number of ways along the moves that lose nothing, dearest position first.
    fn count_cheapest(&self, limits: &Limits) -> Result<Count, SolveError> {
        let costs = cheapest_costs(&self.rules.reversed(), &self.goal, limits)?;
        let cost_left = |position: &Position| costs[position.rank(self.rules.pegs()) as usize];
        let first = (cost_left(&self.start), self.start.clone());
        let mut pending = BTreeMap::from([(first, Count::from(1))]);
        while let Some(((left, position), ways)) = pending.pop_last() {
            match left {
                0 => return Ok(ways),
                u64::MAX => break,
                _ => {}
            }
            for step in self.rules.legal_moves(&position) {
                let next = position.after(step);
                if left.checked_sub(self.rules.cost_of(step)) == Some(cost_left(&next)) {
                    *pending.entry((cost_left(&next), next)).or_default() += &ways;
                }
            }
        }
        Err(SolveError::Unreachable)
    }
}
