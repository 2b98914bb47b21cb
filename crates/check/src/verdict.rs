//! What the checker says about a move list.

use std::fmt;

use serde::{Deserialize, Serialize};

use hanoi_puzzle::{Count, Disc, Move};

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
    /// The record states no puzzle or a doubtful one, or has no answer, or its request failed.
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
    pub cost: Count,
    /// The move at which the replay had to stop.
    pub first_illegal: Option<Illegal>,
    /// The number, from 1, of the first legal move that is on no optimal solution.
    pub first_wasted: Option<u64>,
    /// That move, and a better one.
    pub wasted: Option<Wasted>,
    /// The least cost from the start to the goal, if it is known and proven.
    pub optimum: Option<Count>,
    /// The least cost from where the replay stopped, if it is known and proven.
    pub distance_left: Option<Count>,
    /// Where the replay stopped, as a word. Only a bad record has none.
    pub position: Option<String>,
    /// 1 if optimal, 0.5 to 0.9 for any other solution, and up to 0.4 for distance gained.
    pub score: f64,
    /// What was assumed or noticed. For an unreadable list or a bad record, the first is the cause.
    pub notes: Vec<String>,
    /// A stable code for each of `notes`, in the same order.
    #[serde(default)]
    pub codes: Vec<String>,
    /// The number of discs that the list is a solution for, if that is not the puzzle's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub other_size: Option<Disc>,
    /// In a game that is played in turns, how many moves were refused and tried again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub refused_moves: Option<u64>,
    /// The output tokens of the reply, thinking included, if its record or response gives them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reply_tokens: Option<u64>,
    /// The first legal moves, as many as [`Options::keep_moves`](super::Options::keep_moves) asks.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<Move>,
    /// With [`Options::trace`](super::Options::trace), the moves up to the first illegal one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub steps: Option<Vec<TracedStep>>,
    /// With [`Options::trace`](super::Options::trace), every list found, in the order of the text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub attempts: Option<Vec<TracedAttempt>>,
}

/// One move of the list that counts.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TracedStep {
    /// The move, unless it is garbled or names no disc and pegs of the puzzle.
    #[serde(rename = "move")]
    pub played: Option<Move>,
    /// Its line in the text, from 1.
    pub line: u64,
    /// The characters of the text before it.
    pub start: u64,
    /// The characters of the text up to its end.
    pub end: u64,
    /// Whether it could be played.
    pub legal: bool,
    /// The least cost to the goal after it, if that is known and proven.
    pub distance_left: Option<Count>,
}

/// One list of the text, whether or not it counts.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TracedAttempt {
    /// The characters of the text before it.
    pub start: u64,
    /// The characters of the text up to its end.
    pub end: u64,
    /// The verdict that it would get alone.
    pub status: Status,
    /// The moves played before it ended or went wrong.
    pub legal_moves: u64,
    /// Whether it is part of a model's thinking.
    pub in_thinking: bool,
    /// Whether that thinking came in a field or block of its own, in whose text `start` and `end`
    /// then count.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub in_reasoning: bool,
    /// Whether it is the list that the verdict is about.
    pub chosen: bool,
}

impl TracedAttempt {
    pub(super) fn into_chosen(self) -> Self {
        Self { chosen: true, ..self }
    }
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
    /// A stable code for that reason.
    #[serde(default)]
    pub code: String,
}

/// A legal move that is on no optimal solution.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Wasted {
    /// Its line in the text, from 1.
    pub line: u64,
    /// The move itself.
    pub played: Move,
    /// An optimal move in its place. There is none if the goal was already reached.
    pub better: Option<Move>,
}

impl Verdict {
    /// The names of its fields in JSON, which a record's own must not take.
    pub const FIELDS: [&str; 19] = [
        "status",
        "solved",
        "legal_moves",
        "cost",
        "first_illegal",
        "first_wasted",
        "wasted",
        "optimum",
        "distance_left",
        "position",
        "score",
        "notes",
        "codes",
        "other_size",
        "refused_moves",
        "reply_tokens",
        "moves",
        "steps",
        "attempts",
    ];

    /// The verdict on a bad record.
    pub fn error(cause: impl fmt::Display) -> Self {
        let mut verdict = Self::blank(Status::Error);
        verdict.note("bad-record", cause.to_string());
        verdict
    }

    /// Adds a note with its code.
    pub fn note(&mut self, code: &'static str, text: String) {
        self.notes.push(text);
        self.codes.push(code.into());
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
            codes: Vec::new(),
            other_size: None,
            refused_moves: None,
            reply_tokens: None,
            moves: Vec::new(),
            steps: None,
            attempts: None,
        }
    }
}
