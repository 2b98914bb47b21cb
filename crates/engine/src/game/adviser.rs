//! The part of a game that may search: the distance left, a hint, a solution from here.

use super::Solution;
use crate::limits::{Limits, SolveError};
use crate::plan::Optimality;
use crate::puzzle::{Count, Move, Position, Puzzle};
use crate::solve::Distances;

/// On more than three pegs, up to this many positions a table of distances is made at once.
const MAX_TABLED_POSITIONS: u64 = 1 << 20;
/// How many solutions are kept beside the first.
const RECENT_SOLUTIONS: usize = 7;

/// How things stand in one position.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Advice {
    /// The least cost to the goal: the fewest moves, unless moves have costs.
    pub distance: Count,
    /// A move that begins a solution of that cost. There is none at the goal.
    pub hint: Option<Move>,
    /// If this is only presumed, the distance is that of a Frame–Stewart solution, and neither
    /// it nor the hint may be called optimal.
    pub optimal: Optimality,
}

/// Knows the way to a puzzle's goal from any position.
///
/// Three pegs need no search, and small puzzles one for the whole game. A large puzzle on more
/// pegs is searched for each position, unless that lies on a solution found before, so a player
/// who follows the hints never waits twice. The watcher in its [`Limits`] can cancel a question;
/// the adviser stays usable.
#[derive(Debug)]
pub struct Adviser {
    puzzle: Puzzle,
    limits: Limits,
    /// There is none where every distance would be a search of its own.
    distances: Option<Distances>,
    /// The first solution found, which is usually from the start, and the latest few.
    known: Vec<Solution>,
}

impl Adviser {
    /// An adviser for this puzzle. This does no work.
    pub fn new(puzzle: &Puzzle, limits: &Limits) -> Self {
        let pegs = puzzle.pegs().count();
        let positions = Position::total(puzzle.discs(), pegs);
        let is_quick = pegs == 3 || positions.is_some_and(|total| total <= MAX_TABLED_POSITIONS);
        Self {
            puzzle: puzzle.clone(),
            limits: limits.clone(),
            distances: is_quick.then(|| Distances::new(puzzle, limits)),
            known: Vec::new(),
        }
    }

    /// The distance from `position` to the goal, and a hint. For [`Game::origin`], the distance
    /// is the optimum to play against.
    ///
    /// [`Game::origin`]: super::Game::origin
    pub fn advise(&mut self, position: &Position) -> Result<Advice, SolveError> {
        if let Some(distances) = &self.distances {
            return Ok(Advice {
                distance: distances.distance(position)?,
                hint: distances.best_moves(position)?.first().copied(),
                optimal: Optimality::Proven,
            });
        }
        let solution = self.solve(position)?;
        let optimum = solution.optimum();
        // With nothing left to do, there is nothing left to presume.
        let optimal = if optimum.cost.is_zero() { Optimality::Proven } else { optimum.optimal };
        Ok(Advice { distance: optimum.cost.clone(), hint: solution.moves().next(), optimal })
    }

    /// The best way known from `position` to the goal.
    pub fn solve(&mut self, position: &Position) -> Result<Solution, SolveError> {
        let from_here = self.puzzle.with_start(position.clone())?;
        if self.distances.is_some() {
            return from_here.solve_with(&self.limits).map(Solution::whole);
        }
        if let Some(rest) = self.recall(position) {
            return Ok(rest);
        }
        // A restored game may be part of the way along a tower's solution, which needs no search.
        let is_towers =
            self.puzzle.start().tower_peg().and(self.puzzle.goal().tower_peg()).is_some();
        let rules = self.puzzle.rules();
        if self.known.is_empty() && is_towers && rules.allows_all() && !rules.has_costs() {
            self.known.push(Solution::whole(self.puzzle.solve_with(&self.limits)?));
            return self.solve(position);
        }
        let solution = Solution::whole(from_here.solve_with(&self.limits)?);
        if self.known.len() > RECENT_SOLUTIONS {
            self.known.remove(1);
        }
        self.known.push(solution.clone());
        Ok(solution)
    }

    fn recall(&self, position: &Position) -> Option<Solution> {
        self.known.iter().rev().find_map(|known| known.rest_from(position, self.puzzle.rules()))
    }
}
