//! The puzzle itself: pegs, discs, positions and rules.

mod board;
mod count;
mod error;
mod moves;
mod peg;
mod position;
mod rules;

pub use board::{Board, IllegalMove};
pub use count::{Count, ParseCountError};
pub use error::{PositionError, PuzzleError, UnknownPeg};
pub use moves::{Disc, Move};
pub(crate) use peg::MAX_NAME_CHARS;
pub use peg::{MAX_PEGS, MIN_PEGS, Peg, Pegs};
pub use position::Position;
pub use rules::Rules;

/// The most discs a puzzle can have. Some questions have lower limits.
pub const MAX_DISCS: Disc = 10_000_000;

/// A puzzle that is known to be well formed: pegs, rules, a start and a goal.
///
/// [`Puzzle::classic`] gives the usual one, and [`PuzzleSpec`](crate::PuzzleSpec) any other.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub(crate) pegs: Pegs,
    pub(crate) rules: Rules,
    pub(crate) start: Position,
    pub(crate) goal: Position,
    pub(crate) three_colour: bool,
    /// Whether other towers will do as well. Then `goal` follows from the start.
    pub(crate) takes_any_tower: bool,
}

impl Puzzle {
    /// How many discs there are.
    pub fn discs(&self) -> Disc {
        self.start.discs()
    }

    /// The pegs and their names.
    pub fn pegs(&self) -> &Pegs {
        &self.pegs
    }

    /// The allowed moves and their costs.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Where the discs lie at first.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// Where the discs must end. If [any tower will do](Puzzle::takes_any_tower), it is one that
    /// is nearest under the classic rule.
    pub fn goal(&self) -> &Position {
        &self.goal
    }

    /// Whether the goal was stated as `any`: a whole tower on any peg, other than the start's if
    /// the start is a tower.
    ///
    /// ```
    /// let puzzle = hanoi::PuzzleSpec::new().from("2,1|3|7,6,5,4").to("any").build()?;
    /// assert!(puzzle.takes_any_tower() && puzzle.goals().count() == 3);
    /// assert_eq!(puzzle.count()?.length, 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn takes_any_tower(&self) -> bool {
        self.takes_any_tower
    }

    /// Every position that solves the puzzle, [`Puzzle::goal`] first.
    pub fn goals(&self) -> impl Iterator<Item = Position> + '_ {
        let taken = [self.start.tower_peg(), self.goal.tower_peg()];
        let has_others = self.takes_any_tower && self.discs() > 0;
        let others =
            self.pegs.iter().rev().filter(move |&it| has_others && !taken.contains(&Some(it)));
        std::iter::once(self.goal.clone())
            .chain(others.map(|peg| Position::tower(self.discs(), peg)))
    }

    /// Whether `position` solves the puzzle.
    pub fn is_goal(&self, position: &Position) -> bool {
        let is_other_tower = || {
            position.discs() == self.discs()
                && position.tower_peg().is_some()
                && *position != self.start
        };
        *position == self.goal || self.takes_any_tower && is_other_tower()
    }

    /// Whether the start or goal was stated as `colors`, so that discs come in three kinds.
    pub fn is_three_colour(&self) -> bool {
        self.three_colour
    }

    /// How many positions there are, reachable or not.
    pub fn positions(&self) -> Count {
        Count::from(self.pegs.count() as u64).pow(self.discs())
    }

    /// The same puzzle from another start.
    pub fn with_start(&self, start: Position) -> Result<Self, PositionError> {
        self.check_position(&start)?;
        Ok(Self { start, ..self.clone() }.with_fitting_goal())
    }

    /// The same puzzle with another goal.
    pub fn with_goal(&self, goal: Position) -> Result<Self, PositionError> {
        self.check_position(&goal)?;
        Ok(Self { goal, takes_any_tower: false, ..self.clone() })
    }

    /// The same pegs and rules between two positions, which the caller knows to have equally many
    /// discs, on these pegs. If any tower would do, it still does.
    #[must_use]
    pub fn with_ends(&self, start: Position, goal: Position) -> Self {
        Self { pegs: self.pegs.clone(), rules: self.rules.clone(), start, goal, ..*self }
    }

    /// The same puzzle under a rule that allows the reverse of each move.
    #[must_use]
    pub fn with_reversed_rules(&self) -> Self {
        Self { rules: self.rules.reversed(), ..self.clone() }
    }

    /// The same puzzle with only its `discs` smallest discs.
    #[must_use]
    pub fn with_smallest(&self, discs: Disc) -> Self {
        let discs = discs.min(self.discs());
        self.with_ends(self.start.smallest(discs), self.goal.smallest(discs)).with_fitting_goal()
    }

    /// Where any tower will do, the goal is on the largest disc, unless that is the start.
    pub(crate) fn with_fitting_goal(mut self) -> Self {
        if self.takes_any_tower {
            let peg = match self.start.tower_peg() {
                Some(taken) => self.pegs.iter().rfind(|&peg| peg != taken),
                None => self.start.pegs().last().copied(),
            };
            self.goal = peg.map(|peg| Position::tower(self.discs(), peg)).unwrap_or_default();
        }
        self
    }

    /// Checks that a position has this puzzle's discs, on this puzzle's pegs.
    pub(crate) fn check_position(&self, position: &Position) -> Result<(), PositionError> {
        if position.discs() != self.discs() {
            return Err(PositionError::DiscCount { found: position.discs(), wanted: self.discs() });
        }
        match position.pegs().iter().find(|peg| peg.index() >= self.pegs.count()) {
            Some(peg) => Err(PositionError::UnknownPeg(self.pegs.unknown(&peg.to_string()))),
            None => Ok(()),
        }
    }
}
