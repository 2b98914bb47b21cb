//! How far any position is from one goal.

use std::sync::Mutex;
use std::sync::OnceLock;

use super::Question;
use super::many_pegs::{UNREACHED, costs_to};
use crate::limits::{Limits, SolveError};
use crate::plan::Optimality;
use crate::puzzle::{Count, Move, Position, Puzzle};

/// Proven distances from any position to a puzzle's goal, for checkers and hints.
///
/// Three pegs need no search. On more pegs, the first question about a small puzzle builds a
/// table that answers all later ones at once; a larger puzzle is searched for each question.
/// Threads can share one `Distances`.
///
/// ```
/// use hanoi::{Distances, Limits, PuzzleSpec};
///
/// let puzzle = PuzzleSpec::new().discs(3).pegs(4).build()?;
/// let distances = Distances::new(&puzzle, &Limits::new());
/// assert_eq!(distances.distance(puzzle.start())?, 5);
/// assert_eq!(distances.best_moves(puzzle.start())?.len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Distances {
    puzzle: Puzzle,
    limits: Limits,
    table: OnceLock<Vec<u64>>,
    building: Mutex<()>,
}

impl Distances {
    /// Distances to the puzzle's goal under its rules; its start plays no part. This does no work.
    pub fn new(puzzle: &Puzzle, limits: &Limits) -> Self {
        Self {
            puzzle: puzzle.clone(),
            limits: limits.clone(),
            table: OnceLock::new(),
            building: Mutex::new(()),
        }
    }

    /// The least cost from `position` to the goal: the fewest moves, unless moves have costs.
    pub fn distance(&self, position: &Position) -> Result<Count, SolveError> {
        self.puzzle.check_position(position)?;
        let (rules, goal) = (self.puzzle.rules(), self.puzzle.goal());
        if rules.pegs() == 3
            || Position::total(goal.discs(), rules.pegs()).is_none_or(|total| total > 1 << 24)
        {
            let optimum = Question::new(rules, position, goal).count(&self.limits)?;
            return match optimum.optimal {
                Optimality::Proven => Ok(optimum.cost),
                Optimality::Presumed => {
                    Err(SolveError::TooLarge("too many positions to search".into()))
                }
            };
        }
        let _only_builder = self.building.lock();
        let table = match self.table.get() {
            Some(table) => table,
            None => {
                let table = costs_to(rules, goal, &self.limits)?;
                self.table.get_or_init(|| table)
            }
        };
        Some(table[position.rank(rules.pegs()) as usize])
            .filter(|&cost| cost != UNREACHED)
            .map(Count::from)
            .ok_or(SolveError::Unreachable)
    }

    /// Every move from `position` that begins an optimal solution, ordered by source peg and
    /// then by target peg. There is none at the goal.
    pub fn best_moves(&self, position: &Position) -> Result<Vec<Move>, SolveError> {
        let rules = self.puzzle.rules();
        let here = self.distance(position)?;
        let mut best = Vec::new();
        for step in rules.legal_moves(position) {
            let mut next = position.clone();
            next.apply(step);
            let cost = Count::from(u64::from(rules.cost(step.from, step.to).unwrap_or(0)));
            match self.distance(&next) {
                Ok(there) if &there + &cost == here => best.push(step),
                Ok(_) | Err(SolveError::Unreachable) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(best)
    }

    /// The bytes that the table takes, so that a cache of these can bound itself.
    pub fn memory(&self) -> u64 {
        self.table.get().map_or(0, |table| table.len() as u64 * 8)
    }
}
