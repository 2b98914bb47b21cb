//! What the checker says about a move list.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize};

use crate::puzzle::{Count, Disc, Move, Peg};

/// How a move list fares, in one word.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// It solves the puzzle, and it is proven that nothing does better.
    Optimal,
    /// It solves the puzzle, but is longer or dearer than need be, or the optimum is unproven.
    Solved,
    /// Its moves are legal, but do not end at the goal.
    Unfinished,
    /// A move breaks a rule, or a line inside the list is garbled.
    Illegal,
    /// The text has no move list, or leaves a convention open.
    Unreadable,
    /// The record states no puzzle, or has no answer.
    Error,
}

impl Status {
    /// The word that JSON uses.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Optimal => "optimal",
            Self::Solved => "solved",
            Self::Unfinished => "unfinished",
            Self::Illegal => "illegal",
            Self::Unreadable => "unreadable",
            Self::Error => "error",
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The judgement of one move list. It reads back from the JSON that it writes.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Verdict {
    /// The verdict in a word.
    pub status: Status,
    /// Whether the status is [`Status::Optimal`] or [`Status::Solved`].
    pub solved: bool,
    /// The moves played before the list ended or went wrong.
    pub legal_moves: u64,
    /// What those moves cost.
    #[serde(deserialize_with = "count")]
    pub cost: Count,
    /// The move at which the replay had to stop.
    pub first_illegal: Option<Illegal>,
    /// The number, from 1, of the first legal move that is on no optimal solution.
    pub first_wasted: Option<u64>,
    /// That move, and a better one.
    pub wasted: Option<Wasted>,
    /// The least cost from the start to the goal, if it is known and proven.
    #[serde(deserialize_with = "optional_count")]
    pub optimum: Option<Count>,
    /// The least cost from where the replay stopped, if it is known and proven.
    #[serde(deserialize_with = "optional_count")]
    pub distance_left: Option<Count>,
    /// Where the replay stopped, as a word. Only a bad record has none.
    pub position: Option<String>,
    /// 1 if optimal, 0.5 to 0.9 for any other solution, and up to 0.4 for distance gained.
    pub score: f64,
    /// What was assumed or noticed. For an unreadable list or a bad record, the first is the cause.
    pub notes: Vec<String>,
    /// The first legal moves, as many as [`Options::keep_moves`](super::Options::keep_moves) asks.
    #[serde(default, skip_serializing_if = "Vec::is_empty", deserialize_with = "moves")]
    pub moves: Vec<Move>,
}

/// A move that cannot be played.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Illegal {
    /// Its number in the list, from 1.
    #[serde(rename = "move")]
    pub number: u64,
    /// Its line in the text, from 1.
    pub line: u64,
    /// That line, or the part of a long one around the move, with control characters escaped.
    pub text: String,
    /// Why it cannot be played.
    pub reason: String,
}

/// A legal move that is on no optimal solution.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Wasted {
    /// Its line in the text, from 1.
    pub line: u64,
    /// The move itself.
    #[serde(deserialize_with = "one_move")]
    pub played: Move,
    /// An optimal move in its place. There is none if the goal was already reached.
    #[serde(deserialize_with = "optional_move")]
    pub better: Option<Move>,
}

impl Verdict {
    /// The verdict on a bad record.
    pub fn error(cause: impl fmt::Display) -> Self {
        Self { notes: vec![cause.to_string()], ..Self::blank(Status::Error) }
    }

    pub(super) fn blank(status: Status) -> Self {
        Self {
            status,
            solved: matches!(status, Status::Optimal | Status::Solved),
            legal_moves: 0,
            cost: Count::ZERO,
            first_illegal: None,
            first_wasted: None,
            wasted: None,
            optimum: None,
            distance_left: None,
            position: None,
            score: 0.0,
            notes: Vec::new(),
            moves: Vec::new(),
        }
    }
}

fn count<'de, D: Deserializer<'de>>(input: D) -> Result<Count, D::Error> {
    String::deserialize(input)?.parse().map_err(serde::de::Error::custom)
}

fn optional_count<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Count>, D::Error> {
    let digits = Option::<String>::deserialize(input)?;
    digits.map(|digits| digits.parse()).transpose().map_err(serde::de::Error::custom)
}

fn from_triple((disc, from, to): (Disc, u8, u8)) -> Move {
    Move { disc, from: Peg::new(from), to: Peg::new(to) }
}

fn one_move<'de, D: Deserializer<'de>>(input: D) -> Result<Move, D::Error> {
    Deserialize::deserialize(input).map(from_triple)
}

fn optional_move<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Move>, D::Error> {
    Ok(Option::deserialize(input)?.map(from_triple))
}

fn moves<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<Move>, D::Error> {
    Ok(Vec::deserialize(input)?.into_iter().map(from_triple).collect())
}
