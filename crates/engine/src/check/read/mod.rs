//! Reads a text that comes in pieces.

mod names;

pub(super) use names::Names;

use super::replay::{Convention, PegNumbers, Replay};
use super::written::{Label, Place, Shape, Source, Written};
use super::{Checker, Verdict, judge};

fn fold(text: &str) -> &str {
    text
}

/// A text that is being read, in pieces of any size.
#[derive(Debug)]
pub struct Reading<'a> {
    checker: &'a Checker,
    text: Vec<u8>,
}

impl<'a> Reading<'a> {
    pub(super) fn new(checker: &'a Checker) -> Self {
        Self { checker, text: Vec::new() }
    }

    /// Reads the next bytes of the text, which is UTF-8.
    pub fn feed(&mut self, bytes: &[u8]) {
        self.text.extend_from_slice(bytes);
    }

    /// Ends the text, and judges its move list.
    pub fn finish(self) -> Verdict {
        let names = &self.checker.names;
        let pegs = names.numbering.unwrap_or(PegNumbers::FromZero);
        let mut replay = Replay::new(self.checker, Convention { pegs, ..Convention::default() });
        for (line, text) in (1..).zip(String::from_utf8_lossy(&self.text).lines()) {
            let place = |word: &str| match word.as_bytes() {
                &[letter @ b'A'..=b'Z'] => names.lettered(letter).map(Place::Peg),
                _ => word.parse().ok().map(Place::Number),
            };
            let words = text.split(|c: char| !c.is_alphanumeric());
            let (disc, from, to) = match words.filter_map(place).collect::<Vec<_>>()[..] {
                [.., Place::Number(disc), from, to] => (Label::Disc(disc), from, to),
                [from, to] => (Label::Absent, from, to),
                _ => continue,
            };
            let written =
                Written { disc, from: Some(from), to, step: None, shape: Shape::default() };
            if let Err(fault) = replay.play(&written, line) {
                replay.stop(fault, Source { line, text: text.as_bytes(), at: 0 });
                break;
            }
        }
        match replay.legal == 0 && !replay.is_stopped() {
            true => judge::empty(self.checker, "the text has no moves".into()),
            false => judge::replayed(replay, Vec::new()),
        }
    }
}
