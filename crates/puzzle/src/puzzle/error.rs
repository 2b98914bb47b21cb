//! What can be wrong with the statement of a puzzle.
//!
//! Every `String` here is ready to print: users' text in it has been through `quoted`.

use super::{Disc, MAX_DISCS, MAX_NAME_CHARS, MAX_PEGS, MIN_PEGS, Pegs};
use crate::quote::quoted;

/// Why a [`PuzzleSpec`](crate::PuzzleSpec) states no puzzle.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// Neither a number nor a position gives the number of discs.
    #[error("the number of discs is missing")]
    MissingDiscs,
    /// The number of discs is negative, too large or no number.
    #[error("the number of discs must be a whole number from 0 to {MAX_DISCS}, not {0}")]
    DiscCount(String),
    /// There are too few or too many pegs.
    #[error("the number of pegs must be from {MIN_PEGS} to {MAX_PEGS}, not {0}")]
    PegCount(String),
    /// A peg's name is empty, too long, or has a character that names cannot have.
    #[error("{0} cannot name a peg")]
    BadPegName(String),
    /// Two pegs have the same name.
    #[error("two pegs are named {0}")]
    RepeatedPeg(String),
    /// The start or the goal is no position of this puzzle.
    #[error("{problem} in the {role} {text}")]
    #[non_exhaustive]
    Position {
        /// `start` or `goal`.
        role: &'static str,
        /// What was written.
        text: String,
        /// What is wrong with it.
        problem: PositionError,
    },
    /// The rule is neither a known name nor a list of moves.
    #[error("{0} is not a rule")]
    BadRule(String),
    /// A cost is not written as `A>C=5`, or its number is out of range.
    #[error("{0} is not a move with a whole cost from 1 to {max}", max = u32::MAX)]
    BadCost(String),
    /// A rule or cost names a peg that the puzzle lacks.
    #[error("{0} in the move {1}")]
    UnknownPeg(UnknownPeg, String),
    /// A rule or cost names a move from a peg to itself.
    #[error("the move {0} starts and ends on the same peg")]
    SamePeg(String),
    /// A cost is set for a move that the rule forbids.
    #[error("the cost {0} is for a move that the rule forbids")]
    ForbiddenCost(String),
    /// A move is given two different costs.
    #[error("the cost {0} contradicts an earlier cost for the same move")]
    RepeatedCost(String),
}

impl PuzzleError {
    /// The way out, where the message does not already make it plain.
    pub fn help(&self) -> Option<String> {
        Some(match self {
            Self::MissingDiscs => "give a number, or a start or goal that lists every disc".into(),
            Self::PegCount(_) => "give a number such as 4, or names such as X,Y,Z".into(),
            Self::BadPegName(_) => format!(
                "a name has 1 to {MAX_NAME_CHARS} characters, and no comma or control character"
            ),
            Self::RepeatedPeg(_) => "names match in either letter case".into(),
            Self::Position { problem, .. } => return problem.help(),
            Self::BadRule(_) => "use classic, linear, cyclic or star, or list the allowed \
                                 moves, in quotes on a command line: \"A>B,B>C,C>B\""
                .into(),
            Self::BadCost(_) => {
                "write costs as \"A>C=5,C>A=2\", in quotes on a command line".into()
            }
            Self::UnknownPeg(unknown, _) => unknown.help(),
            _ => return None,
        })
    }
}

/// Why some text is no position of a puzzle.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// It names a peg that the puzzle lacks.
    #[error(transparent)]
    UnknownPeg(UnknownPeg),
    /// It has another number of discs than the puzzle.
    #[error("the puzzle has {wanted} disc{}, but there {} {found}",
        if *wanted == 1 { "" } else { "s" }, if *found == 1 { "is" } else { "are" })]
    DiscCount {
        /// The discs in the position.
        found: Disc,
        /// The discs in the puzzle.
        wanted: Disc,
    },
    /// It has more discs than any puzzle can.
    #[error("there are more than {MAX_DISCS} discs")]
    TooManyDiscs,
    /// It has another number of stacks than the puzzle has pegs.
    #[error("the puzzle has {pegs} pegs, but there {} {found} stack{}",
        if *found == 1 { "is" } else { "are" }, if *found == 1 { "" } else { "s" })]
    StackCount {
        /// The stacks in the position.
        found: usize,
        /// The pegs of the puzzle.
        pegs: usize,
    },
    /// Its brackets do not form a list of stacks.
    #[error("the brackets do not form a list of stacks")]
    Brackets,
    /// It has a title, a header or the like above it.
    #[error("line {line}, {text}, is a title or other text, not part of a position")]
    #[non_exhaustive]
    Title {
        /// The number of that line, from 1.
        line: usize,
        /// What it says.
        text: String,
    },
    /// A stack holds something other than a disc's number.
    #[error("{0} is not the number of a disc")]
    BadDisc(String),
    /// A disc is in no stack.
    #[error("disc {0} is missing")]
    MissingDisc(Disc),
    /// A disc is listed more than once.
    #[error("disc {0} appears twice")]
    DoubledDisc(Disc),
    /// A disc lies on a smaller one.
    #[error("disc {upper} cannot rest on disc {lower}")]
    #[non_exhaustive]
    Misplaced {
        /// The larger disc, on top.
        upper: Disc,
        /// The smaller disc under it.
        lower: Disc,
        /// The same stacks in order, if they are short enough to show.
        sorted: Option<String>,
    },
    /// It lists discs, but does not show where each stack ends.
    #[error("stacks need a bar between them, also around an empty one, as in '3,2||1'")]
    LooseStacks,
}

impl PositionError {
    /// The way out, where the message does not already make it plain.
    pub fn help(&self) -> Option<String> {
        const STACKS: &str = "write one stack for each peg, bottom first: [[3,2],[],[1]] or 3,2||1";
        Some(match self {
            Self::UnknownPeg(unknown) => format!(
                "{}; a position is a peg, each disc's peg from the smallest up, \
                 stacks such as 3,2||1, or colors",
                unknown.help()
            ),
            Self::StackCount { .. } | Self::Brackets => STACKS.into(),
            Self::Title { .. } => "take that line out, or start it with #".into(),
            Self::BadDisc(_) | Self::MissingDisc(_) => {
                "discs are numbered from 1, the smallest, without gaps".into()
            }
            Self::Misplaced { sorted: Some(sorted), .. } => {
                format!("stacks are written bottom first: {sorted}")
            }
            Self::Misplaced { .. } => "stacks are written bottom first".into(),
            _ => return None,
        })
    }
}

/// A name that belongs to no peg.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("there is no peg {name}")]
pub struct UnknownPeg {
    name: String,
    known: String,
}

impl UnknownPeg {
    fn help(&self) -> String {
        format!("the pegs are {}", self.known)
    }
}

impl Pegs {
    pub(crate) fn unknown(&self, name: &str) -> UnknownPeg {
        UnknownPeg { name: quoted(name.trim()), known: self.names().join(", ") }
    }
}
