//! Passes a text through the stages: decode, scope, lists, choice, judge.

use std::ops::Range;

use super::attempt::Attempt;
use super::choice::Outcome;
use super::context::Context;
use super::decode::{Damage, Decoder, Line, Sink};
use super::judge;
use super::lists::Names;
use super::note::{Note, ReplyNote};
use super::other_size::{Clue, HeldText};
use super::passage::Passage;
use super::scope::{Piece, Rigour, Scope};
use super::verdict::{TracedAttempt, Verdict};

/// A trace lists at most this many attempts, besides the one that counts.
const MAX_ATTEMPTS: usize = 10_000;

/// A text that is being read. Its pieces may have any size and may end anywhere. At most
/// 4 MiB of it is kept.
///
/// ```
/// let checker = hanoi::check::Checker::new(&hanoi::Puzzle::classic(1)?, &hanoi::Limits::new());
/// let mut stream = checker.stream();
/// stream.feed(b"Move disc 1 fr");
/// stream.feed(b"om A to C");
/// assert!(stream.finish().solved);
/// # Ok::<(), hanoi::PuzzleError>(())
/// ```
#[derive(Debug)]
pub struct Stream<'a> {
    decoder: Decoder,
    stages: Stages<'a>,
    held: HeldText,
}

impl<'a> Stream<'a> {
    pub(super) fn new(context: &'a Context, names: &'a Names) -> Self {
        let options = &context.options;
        let rigour = match (options.answer_tags, &options.form) {
            (true, _) => Rigour::ExactTags,
            (false, Some(_)) => Rigour::NoTags,
            (false, None) => Rigour::Tolerant,
        };
        let reply = Reply {
            context,
            names,
            spoken: None,
            thought: None,
            tags: Tags::None,
            tagged: None,
            untagged_lists: 0,
            bad_tags: None,
            has_text: false,
            has_thought: false,
            attempts: Vec::new(),
        };
        let scope = Scope::new(rigour, options.starts_in_thinking);
        let (decoder, held) = (Decoder::new(options.trace), HeldText::new(context));
        Self { decoder, stages: Stages { scope, reply }, held }
    }

    /// Reads the next bytes of the text, which is UTF-8.
    pub fn feed(&mut self, bytes: &[u8]) {
        self.held.add(bytes);
        self.decoder.feed(bytes, &mut self.stages);
    }

    /// Whether a move was illegal, and nothing later could change that verdict. In tolerant
    /// reading, a later list always could.
    pub fn is_settled(&self) -> bool {
        let Reply { spoken, context, .. } = &self.stages.reply;
        let Some(Passage::Exact(exact)) = spoken else { return false };
        !context.options.answer_tags
            && exact.final_stop().is_some_and(|stop| !self.held.may_excuse(stop, context))
    }

    /// Ends the text, and gives the list that counts, or why there is none.
    pub(super) fn into_list(mut self) -> Result<Attempt<'a>, Option<Note>> {
        self.decoder.finish(&mut self.stages);
        self.stages.reply.choose(self.stages.scope.is_thinking()).0
    }

    /// Like [`Stream::finish`], for the start of a longer text. That may look like a solution for
    /// fewer discs, and is none.
    pub(super) fn finish_part(self) -> Verdict {
        Self { held: HeldText::default(), ..self }.finish()
    }

    /// Ends the text, and judges its move list.
    pub fn finish(mut self) -> Verdict {
        self.decoder.finish(&mut self.stages);
        let Stages { scope, reply } = &mut self.stages;
        let (verdict, clue) = reply.verdict(scope.is_thinking(), &self.decoder.damage);
        self.held.reconsider(verdict, clue, reply.context)
    }
}

#[derive(Debug)]
struct Stages<'a> {
    scope: Scope,
    reply: Reply<'a>,
}

impl Sink for Stages<'_> {
    fn line(&mut self, line: &Line) {
        self.scope.read(line, |piece| self.reply.take(piece, line));
    }

    fn skim<'t>(&mut self, text: &'t [u8], number: &mut u64) -> &'t [u8] {
        match &mut self.reply.spoken {
            Some(passage) if !self.scope.is_thinking() => passage.skim(text, number),
            _ => text,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Tags {
    None,
    Open,
    Closed,
}

/// Reads each passage that the scope finds by itself.
#[derive(Debug)]
struct Reply<'a> {
    context: &'a Context,
    names: &'a Names,
    spoken: Option<Passage<'a>>,
    /// Thinking is only read for a trace.
    thought: Option<Passage<'a>>,
    tags: Tags,
    /// What the last answer tags held, and how many lists were elsewhere.
    tagged: Option<Box<Outcome<'a>>>,
    untagged_lists: u64,
    /// How the reply falls short of ending with its only answer tags.
    bad_tags: Option<&'static str>,
    has_text: bool,
    has_thought: bool,
    attempts: Vec<TracedAttempt>,
}

impl<'a> Reply<'a> {
    fn take(&mut self, piece: Piece, line: &Line) {
        let is_blank = |bytes: &Range<usize>| {
            line.text[bytes.clone()]
                .trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
                .is_empty()
        };
        if self.tags == Tags::Closed && !matches!(&piece, Piece::Text(bytes) if is_blank(bytes)) {
            self.bad_tags.get_or_insert("tags-followed");
        }
        self.has_thought |= matches!(piece, Piece::ThinkingEnds | Piece::AllWasThinking);
        match piece {
            Piece::Text(bytes) if self.spoken.is_none() && is_blank(&bytes) => {}
            Piece::Text(bytes) => {
                self.has_text = true;
                let options = &self.context.options;
                let form = options
                    .form
                    .as_ref()
                    .filter(|_| self.tags == Tags::Open || !options.answer_tags);
                // Outside tags that are demanded, no list can count.
                if options.answer_tags && self.tags != Tags::Open && !options.trace {
                    return;
                }
                let passage = self.spoken.get_or_insert_with(|| match form {
                    Some(form) => Passage::exact(self.context, form),
                    None => Passage::tolerant(self.context, self.names, self.tags == Tags::Open),
                });
                passage.text(line, bytes);
                record(passage, false, &mut self.attempts);
            }
            Piece::Thinking(bytes) if self.context.options.trace => {
                let passage = self
                    .thought
                    .get_or_insert_with(|| Passage::tolerant(self.context, self.names, false));
                passage.text(line, bytes);
                record(passage, true, &mut self.attempts);
            }
            Piece::Thinking(_) => {}
            Piece::Code => {
                self.has_text = true;
                self.spoken.iter_mut().for_each(|passage| passage.interrupt(line.number));
            }
            Piece::ThinkingEnds => self.end_thought(),
            Piece::AllWasThinking => {
                self.end_spoken();
                self.attempts.iter_mut().for_each(|attempt| attempt.in_thinking = true);
                (self.tags, self.tagged, self.untagged_lists) = (Tags::None, None, 0);
            }
            Piece::AnswerOpens => {
                if self.tags != Tags::None {
                    self.bad_tags = Some("tags-several");
                }
                self.untagged_lists +=
                    self.end_spoken().lists + self.tagged.take().map_or(0, |it| it.lists);
                self.tags = Tags::Open;
            }
            Piece::AnswerCloses if self.tags == Tags::Open => {
                (self.tagged, self.tags) = (Some(self.end_spoken().into()), Tags::Closed);
            }
            Piece::AnswerCloses => self.bad_tags = Some("tags-unopened"),
        }
    }

    fn end_thought(&mut self) {
        if let Some(passage) = &mut self.thought {
            passage.finish();
            record(passage, true, &mut self.attempts);
            self.thought = None;
        }
    }

    fn end_spoken(&mut self) -> Outcome<'a> {
        let options = &self.context.options;
        if let Some(form) =
            options.form.as_ref().filter(|_| self.tags == Tags::Open || !options.answer_tags)
        {
            self.spoken.get_or_insert_with(|| Passage::exact(self.context, form));
        }
        let Some(passage) = &mut self.spoken else {
            return Outcome { chosen: Err(None), notes: Vec::new(), lists: 0 };
        };
        let outcome = passage.finish();
        record(passage, false, &mut self.attempts);
        self.spoken = None;
        outcome
    }

    fn choose(&mut self, is_thinking: bool) -> (Result<Attempt<'a>, Option<Note>>, Vec<Note>) {
        self.end_thought();
        let (context, last) = (self.context, self.end_spoken());
        let Outcome { mut chosen, mut notes, lists } = match self.tagged.take() {
            Some(tagged) => {
                self.untagged_lists += last.lists;
                *tagged
            }
            None => last,
        };
        if let (Ok(attempt), 1.., Tags::Open | Tags::Closed) =
            (&chosen, self.untagged_lists, self.tags)
        {
            notes.retain(|note| !matches!(note, Note::Chosen(..)));
            notes.insert(
                0,
                Note::Chosen(lists + self.untagged_lists, attempt.lines, "chosen-in-tags", 0),
            );
        }
        let bad_tags = match self.tags {
            Tags::None => Some("tags-missing"),
            Tags::Open => self.bad_tags.or(Some("tags-unclosed")),
            Tags::Closed => self.bad_tags.or(is_thinking.then_some("tags-followed")),
        };
        if is_thinking && (self.tags == Tags::None || chosen.is_err()) {
            chosen = Err(Some(Note::OpenThinking));
        } else if let Some(fault) = bad_tags.filter(|_| context.options.answer_tags) {
            chosen = Err(Some(Note::BadTags(fault)));
        }
        (chosen, notes)
    }

    fn verdict(&mut self, is_thinking: bool, damage: &Damage) -> (Verdict, Clue) {
        let (context, (chosen, notes)) = (self.context, self.choose(is_thinking));
        let mut verdict = match &chosen {
            _ if damage.has_nul && (damage.undecoded.is_some() || chosen.is_err()) => {
                judge::unreadable(context, vec![Note::Binary])
            }
            Ok(attempt) => judge_damaged(attempt, notes, damage),
            Err(Some(cause)) => judge::unreadable(context, vec![cause.clone()]),
            Err(None) => match damage.undecoded {
                Some((line, _)) => judge::unreadable(context, vec![Note::Undecoded(line)]),
                None if self.tags != Tags::None => judge::empty(context, Note::EmptyTags),
                None if self.has_thought => {
                    judge::empty(context, Note::Reply(ReplyNote::ThinkingLeftOut))
                }
                None => {
                    judge::empty(context, if self.has_text { Note::NoList } else { Note::Empty })
                }
            },
        };
        if context.options.trace {
            let mut attempts = std::mem::take(&mut self.attempts);
            if attempts.len() > MAX_ATTEMPTS {
                attempts.truncate(MAX_ATTEMPTS);
                verdict = judge::annotated(
                    verdict,
                    vec![Note::TraceCut(MAX_ATTEMPTS, "note-trace-cut-lists")],
                    context,
                );
            }
            if let Ok(attempt) = &chosen {
                let summary = judge::summary(attempt);
                attempts.retain(|other| *other != summary);
                attempts.push(summary.into_chosen());
            }
            attempts.sort_by_key(|attempt| attempt.start);
            verdict.attempts = Some(attempts);
        }
        (verdict, Clue::of(&chosen))
    }
}

/// Bytes that did not decode matter if they are on the lines of a list that then fails.
fn judge_damaged(attempt: &Attempt<'_>, mut notes: Vec<Note>, damage: &Damage) -> Verdict {
    let Some((first, last)) = damage.undecoded else { return judge::judge(attempt, notes) };
    notes.push(Note::Undecoded(first));
    let verdict = judge::judge(attempt, notes);
    let touches = first <= attempt.lines.1 + 1 && last + 1 >= attempt.lines.0;
    match touches && !verdict.solved {
        true => judge::unreadable(attempt.replay.context, vec![Note::Undecoded(first)]),
        false => verdict,
    }
}

/// Keeps a summary of each list that has ended, up to one more than a trace lists.
fn record(passage: &mut Passage<'_>, in_thinking: bool, attempts: &mut Vec<TracedAttempt>) {
    let room = (MAX_ATTEMPTS + 1).saturating_sub(attempts.len());
    let summary = |attempt| TracedAttempt { in_thinking, ..judge::summary(&attempt) };
    attempts.extend(passage.take_ended().into_iter().take(room).map(summary));
}
