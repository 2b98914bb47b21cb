//! Which part of a data set a puzzle belongs to.

use std::fmt;

use super::random::Hash;
use crate::notation::quoted;
use crate::puzzle::{MAX_PEGS, Position, Puzzle};

/// A part of a data set. Every puzzle belongs to exactly one.
///
/// It depends only on the pattern of the start and goal, so renaming or reordering the pegs, or
/// changing the rule, never takes a puzzle from `test` into `train`.
///
/// ```
/// use hanoi::PuzzleSpec;
/// use hanoi::tasks::Split;
///
/// let puzzle = PuzzleSpec::new().from("abca").to("ccba").build()?;
/// let mirrored = PuzzleSpec::new().pegs("X,Y,Z").from("zyxz").to("xxyz").build()?;
/// assert_eq!(Split::of(&puzzle), Split::of(&mirrored));
/// # Ok::<(), hanoi::PuzzleError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Split {
    /// About 80% of puzzles.
    Train,
    /// About 10%.
    Validation,
    /// About 10%.
    Test,
}

impl Split {
    /// The split that this puzzle belongs to.
    pub fn of(puzzle: &Puzzle) -> Self {
        Self::between(puzzle.start(), puzzle.goal())
    }

    pub(super) fn between(start: &Position, goal: &Position) -> Self {
        // Pegs are numbered in the order that they first appear.
        let (mut numbers, mut next) = ([None; MAX_PEGS], 0);
        let pattern = start.pegs().iter().chain(goal.pegs()).map(|peg| {
            *numbers[peg.index()].get_or_insert_with(|| {
                next += 1;
                next
            })
        });
        match Hash::new("split").numbers(pattern).finish() % 10 {
            0 => Self::Test,
            1 => Self::Validation,
            _ => Self::Train,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Train => "train",
            Self::Validation => "validation",
            Self::Test => "test",
        }
    }
}

impl fmt::Display for Split {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Text that names no split.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0} is no split; the splits are train, validation and test")]
pub struct ParseSplitError(String);

/// Reads `train`, `validation` or `test`.
impl std::str::FromStr for Split {
    type Err = ParseSplitError;

    fn from_str(text: &str) -> Result<Self, ParseSplitError> {
        let mut splits = [Self::Train, Self::Validation, Self::Test].into_iter();
        let named = splits.find(|split| split.name().eq_ignore_ascii_case(text.trim()));
        named.ok_or_else(|| ParseSplitError(quoted(text)))
    }
}
