//! Reads move lists as people, programs and language models write them, and judges them.
//!
//! A [`Checker`] gives a [`Verdict`] on any text:
//!
//! ```
//! use hanoi::check::{Checker, Status};
//! use hanoi::{Limits, Puzzle};
//!
//! let checker = Checker::new(&Puzzle::classic(2)?, &Limits::new());
//! assert_eq!(checker.check("A→B, A→C, B→C").status, Status::Optimal);
//!
//! let verdict = checker.check("Move disk 1 from A to C\nMove disk 2 from A to C");
//! let illegal = verdict.first_illegal.unwrap();
//! assert_eq!(illegal.line, 2);
//! assert_eq!(illegal.reason, "disc 2 cannot rest on the smaller disc 1 on peg C");
//! # Ok::<(), hanoi::PuzzleError>(())
//! ```
//!
//! A [`Grader`] does the same for records, each of which states its own puzzle, and a [`Report`] sums up
//! their verdicts. An [`Episode`] is played a move at a time.

pub use hanoi_check::{
    Action, Checker, Columns, ColumnsError, Form, FormError, Illegal, OnIllegal, Options, Score,
    Status, Stream, TracedAttempt, TracedStep, Verdict, Wasted,
};
pub use hanoi_eval::{
    AnswerError, CheckJson, Doubt, End, Episode, EpisodeError, EpisodeStep, Fields, Graded, Grader,
    GroupKey, Record, RecordError, Report, Tally, Tasks, UnknownField, stated_puzzle,
};
