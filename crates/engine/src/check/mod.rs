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

// The stages, in the order in which a text passes them.
mod decode;

mod scope;

mod lists;

mod choice;

mod judge;

mod answer;
mod attempt;
mod checker;
mod conventions;
mod episode;
mod exact;
mod form;
mod grader;
mod note;
mod options;
mod other_size;
mod reader;
mod reading;
mod referee;
mod replay;
mod report;
mod sample;
mod verdict;
mod walk;
mod written;

pub use crate::notation::{Doubt, Fields, UnknownField};
pub use answer::AnswerError;
pub use checker::Checker;
pub use conventions::{Columns, ColumnsError};
pub use episode::{Action, End, Episode, EpisodeError, EpisodeStep};
pub use form::{Form, FormError};
pub use grader::{Graded, Grader, Record, RecordError, Tasks};
#[doc(hidden)]
pub use lists::habits::Habits;
pub use options::{OnIllegal, Options, Score};
pub use reading::Reading;
pub use report::{GroupKey, Report, Tally, kept_name};
pub use verdict::{Illegal, Status, TracedAttempt, TracedStep, Verdict, Wasted};
