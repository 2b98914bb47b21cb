//! Finds the stretches of a text that may hold the answer.

mod code;
mod marked;
mod marks;

use std::ops::Range;

use self::code::Code;
pub(super) use self::marked::marked;
use self::marks::Mark;
use super::decode::Line;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Piece {
    /// These bytes of the line.
    Text(Range<usize>),
    Thinking(Range<usize>),
    Code,
    ThinkingEnds,
    /// Thinking that nothing opened ends here, so all so far was thinking.
    AllWasThinking,
    AnswerOpens,
    AnswerCloses,
}

/// How much a scope may infer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Rigour {
    Tolerant,
    /// Only `<answer>` is a tag, it always is one, and no thinking starts inside it.
    ExactTags,
    /// There are no tags, and no thinking starts after the first text.
    NoTags,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Thinking {
    /// The chat template opened it, so any closing mark ends it.
    FromTheStart,
    Named(&'static str),
}

#[derive(Debug)]
pub(super) struct Scope {
    rigour: Rigour,
    thinking: Option<Thinking>,
    has_thought: bool,
    is_in_answer: bool,
    code: Code,
}

impl Scope {
    pub(super) fn new(rigour: Rigour, starts_in_thinking: bool) -> Self {
        let thinking = starts_in_thinking.then_some(Thinking::FromTheStart);
        Self { rigour, thinking, has_thought: false, is_in_answer: false, code: Code::default() }
    }

    pub(super) fn is_thinking(&self) -> bool {
        self.thinking.is_some()
    }

    pub(super) fn read(&mut self, line: &Line, mut take: impl FnMut(Piece)) {
        let text = &*line.text;
        if self.rigour == Rigour::Tolerant && !self.is_thinking() && self.code.holds(text) {
            // A mark on a line of code still counts.
            if marks::find(text, 0).is_none() {
                return take(Piece::Code);
            }
        }
        let (mut start, mut from) = (0, 0);
        while let Some((mark, range)) = marks::find(text, from) {
            from = range.end;
            let before = self.stretch(start..range.start);
            self.note_text(&text[start..range.start]);
            let Some(change) = self.meet(mark, text, &range) else { continue };
            if start < range.start {
                take(before);
            }
            change.into_iter().for_each(&mut take);
            start = range.end;
        }
        if start < text.len() || start == 0 {
            self.note_text(&text[start..]);
            take(self.stretch(start..text.len()));
        }
    }

    fn stretch(&self, bytes: Range<usize>) -> Piece {
        if self.is_thinking() { Piece::Thinking(bytes) } else { Piece::Text(bytes) }
    }

    fn note_text(&mut self, text: &str) {
        if self.rigour == Rigour::NoTags && !self.is_thinking() {
            self.is_in_answer |= !text.trim_start_matches('\u{feff}').trim().is_empty();
        }
    }

    /// None if the mark is only text here; otherwise what it changes, if it matters downstream.
    fn meet(&mut self, mark: Mark, text: &str, range: &Range<usize>) -> Option<Option<Piece>> {
        if let Some(thinking) = self.thinking {
            let closes = match (mark, thinking) {
                (Mark::CloseThinking(_), Thinking::FromTheStart) => true,
                (Mark::CloseThinking(stem), Thinking::Named(open)) => stem == open,
                (Mark::EndOfMessage, thinking) => thinking == Thinking::Named("channel"),
                _ => false,
            };
            self.thinking.take_if(|_| closes)?;
            self.has_thought = true;
            return Some(Some(Piece::ThinkingEnds));
        }
        let is_tolerant = self.rigour == Rigour::Tolerant;
        let is_tag = |is_exact: bool| match self.rigour {
            Rigour::Tolerant => !marks::is_mentioned(text, range),
            Rigour::ExactTags => is_exact,
            Rigour::NoTags => false,
        };
        match mark {
            Mark::OpenThinking(stem) if is_tolerant || !self.is_in_answer => {
                self.thinking = Some(Thinking::Named(stem));
                Some(None)
            }
            Mark::CloseThinking("channel")
                if (self.has_thought || !is_tolerant) && !self.is_in_answer =>
            {
                Some(None)
            }
            Mark::CloseThinking(_) if is_tolerant => {
                self.is_in_answer = false;
                Some(Some(Piece::AllWasThinking))
            }
            Mark::EndOfMessage if !self.is_in_answer || self.rigour == Rigour::NoTags => Some(None),
            Mark::OpenAnswer(is_exact) if is_tag(is_exact) => {
                self.is_in_answer = true;
                Some(Some(Piece::AnswerOpens))
            }
            Mark::CloseAnswer(is_exact)
                if is_tag(is_exact) && (self.is_in_answer || !is_tolerant) =>
            {
                self.is_in_answer = false;
                Some(Some(Piece::AnswerCloses))
            }
            _ => None,
        }
    }
}
