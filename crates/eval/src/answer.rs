//! Judges a record's answer: text, a list of moves, a chat or a server's response.

mod chat;
mod ending;
mod reasoning;
mod reply;
mod tools;
mod turns;

use serde_json::Value;

use self::ending::{Cause, Ending};
use self::reply::Reply;
use crate::json::{Document, Json, Object};
use hanoi_check::Checker;
use hanoi_check::ReplyNote;
use hanoi_check::{Status, Verdict};

/// Each level is read anew, and no chat has a quarter of these.
const MAX_DEPTH: usize = 32;

/// Why there is no answer to judge.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct AnswerError(Unanswered);

impl AnswerError {
    /// Whether the server gave no reply, which says nothing about the model.
    pub fn is_failed_request(&self) -> bool {
        matches!(self.0, Unanswered::Failed(_))
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
enum Unanswered {
    /// It has some other form, which this describes.
    #[error("the answer must be text, a list of moves or chat messages, not {0}")]
    Form(&'static str),
    #[error("the request failed, so there is no reply to judge: {0}")]
    Failed(String),
}

/// Lets a [`Checker`] judge an answer that is JSON.
pub trait CheckJson {
    /// Judges the `answer` of a record: text, a list of moves in any notation, or chat messages,
    /// of which the assistant's last one counts.
    ///
    /// ```
    /// use hanoi::check::CheckJson;
    /// use serde_json::json;
    ///
    /// let checker = hanoi::check::Checker::new(&hanoi::Puzzle::classic(1)?, &hanoi::Limits::new());
    /// assert!(checker.check_json(&json!([[1, 0, 2]]))?.solved);
    /// assert!(checker.check_json(&json!([{"role": "assistant", "content": "A to C"}]))?.solved);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn check_json(&self, answer: &Value) -> Result<Verdict, AnswerError> {
        self.check_json_text(&answer.to_string())
    }

    /// Like [`check_json`](Self::check_json), for JSON that is still text. A long list of moves then takes
    /// no further memory.
    fn check_json_text(&self, answer: &str) -> Result<Verdict, AnswerError>;
}

impl CheckJson for Checker {
    fn check_json_text(&self, answer: &str) -> Result<Verdict, AnswerError> {
        let document =
            Document::parse(answer).map_err(|_| AnswerError(Unanswered::Form("malformed JSON")))?;
        check(self, document.root(), &[])
    }
}

/// Why the objects around an answer that is missing hold none, if they say.
pub(super) fn check_absent(
    checker: &Checker,
    around: &[Object<'_>],
) -> Option<Result<Verdict, AnswerError>> {
    ending_of(around).cause.map(|_| check(checker, Json::NULL, around))
}

fn ending_of(around: &[Object<'_>]) -> Ending {
    let mut ending = Ending::default();
    around.iter().for_each(|object| ending.meet(object));
    ending
}

/// `around` has the objects that hold the answer, outermost first.
pub(super) fn check(
    checker: &Checker,
    answer: Json<'_>,
    around: &[Object<'_>],
) -> Result<Verdict, AnswerError> {
    let mut reply = Reply::new(ending_of(around));
    let read = reply.read(answer, MAX_DEPTH, false);
    let stop = match &reply.ending.cause {
        Some(Cause::Failed(cause)) => return Err(AnswerError(Unanswered::Failed(cause.clone()))),
        // A reply that was stopped at once may lack every field for its text.
        Some(Cause::CutOff) => Some(ReplyNote::CutOff),
        Some(Cause::Declined) => Some(ReplyNote::Declined),
        None => read.map(|()| None).map_err(AnswerError)?,
    };
    let is_game = checker.chosen_options().plays_all_turns() && !answer.is_string();
    let mut verdict = match is_game.then(|| turns::check(checker, answer, &reply.ending)).flatten()
    {
        Some(verdict) => verdict,
        None => {
            let mut verdict = reply.verdict(checker);
            if let Some(attempts) = &mut verdict.attempts {
                attempts.splice(..0, reasoning::attempts(checker, answer, around.last()));
            }
            verdict
        }
    };
    verdict.reply_tokens = reply.ending.tokens;
    let Some(stop) = stop else { return Ok(verdict) };
    verdict = checker.annotate(verdict, Some(stop));
    if verdict.status == Status::Unreadable {
        // The first note is the cause.
        verdict.notes.rotate_right(1);
        verdict.codes.rotate_right(1);
    }
    Ok(verdict)
}
