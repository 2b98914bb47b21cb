//! What a search found, and what it took.

use std::fmt;

use super::{Algorithm, Trace};
use crate::puzzle::{Count, Move, Position, Puzzle};

/// A finished search. As JSON it is what `hanoi search --format json` prints.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Search {
    /// The puzzle that was searched.
    pub puzzle: Puzzle,
    /// How it was searched.
    pub algorithm: Algorithm,
    /// What was found. `None` proves that no solution exists.
    pub solution: Option<Solution>,
    /// The nodes whose successors were generated. The goal is not one of them.
    pub expanded: u64,
    /// The root and all successors, also those that were dropped as already reached.
    pub generated: u64,
    /// The most nodes that were on the frontier at once.
    pub peak_frontier: u64,
    /// Every node and step, from [`Puzzle::trace_search`].
    pub trace: Option<Trace>,
    /// How often the root was generated.
    pub(super) rounds: u64,
    /// The most successors of any node but the root.
    pub(super) most_successors: u32,
}

/// The way to the goal that a search found.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The moves from the start.
    pub moves: Vec<Move>,
    /// Their total cost.
    pub cost: u64,
}

impl Search {
    /// Whether there is a solution and the algorithm guarantees that none is cheaper.
    pub fn is_optimal(&self) -> bool {
        self.solution.is_some() && self.algorithm.guarantees_optimum(self.puzzle.rules())
    }

    /// The positions along the solution, start and goal included; none without a solution.
    pub fn path(&self) -> impl Iterator<Item = Position> + '_ {
        self.solution.iter().flat_map(|solution| {
            let mut moves = solution.moves.iter();
            std::iter::successors(Some(self.puzzle.start().clone()), move |position| {
                let mut next = position.clone();
                next.apply(*moves.next()?);
                Some(next)
            })
        })
    }

    /// The mean number of successors of an expanded node, not counting the move back.
    pub fn branching_factor(&self) -> f64 {
        (self.generated - self.rounds) as f64 / self.expanded.max(1) as f64
    }

    /// The textbook bound on uniform-cost search, given the least cost of a solution.
    ///
    /// ```
    /// let search = hanoi::Puzzle::classic(3)?.search(Default::default(), &Default::default())?;
    /// assert_eq!(search.bound(7).to_string(), "2^8 = 256");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn bound(&self, optimum: u64) -> Bound {
        let cheapest_move = self.puzzle.rules().allowed().map(|(.., cost)| cost).min().unwrap_or(1);
        let exponent = (optimum / u64::from(cheapest_move)).saturating_add(1);
        Bound { base: self.most_successors.max(2), cheapest_move, exponent }
    }
}

/// The textbook's b^(1 + ⌊C*/ε⌋). It prints as `2^8 = 256`, or as the power alone if that is vast.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Bound {
    /// b: the most successors of a node below the root, and at least 2.
    pub base: u32,
    /// ε: the least cost of a move.
    pub cheapest_move: u32,
    /// 1 + ⌊C*/ε⌋.
    #[serde(serialize_with = "super::json::decimal")]
    pub exponent: u64,
}

impl fmt::Display for Bound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MAX_EXPONENT_WORKED_OUT: u64 = 1 << 16;
        write!(f, "{}^{}", self.base, self.exponent)?;
        if self.exponent <= MAX_EXPONENT_WORKED_OUT {
            let power = Count::from(u64::from(self.base)).pow(self.exponent as u32);
            write!(f, " = {}", power.abridged())?;
        }
        Ok(())
    }
}
