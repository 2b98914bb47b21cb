//! A part of a line that may state one move.

use std::ops::Range;

use super::links::Link;
use super::token::{self, Token};
use crate::decode::Line;
use crate::written::{Event, Source};

/// A line on its way to being cut into units.
#[derive(Debug, Clone)]
pub(super) struct Lexed {
    pub line: Line,
    pub tokens: Vec<Token>,
    pub is_heading: bool,
    /// The skeleton of the whole line, as it was lexed, unless a part has been taken out.
    pub outline: Option<u64>,
}

impl Lexed {
    pub(super) fn new(line: &Line, tokens: Vec<Token>, is_heading: bool) -> Self {
        let outline = Some(token::skeleton(&tokens, is_heading));
        Self { line: line.clone(), tokens, is_heading, outline }
    }

    pub(super) fn source(&self, tokens: &[Token]) -> Source {
        self.line.source(bytes(tokens))
    }
}

pub(super) fn bytes(tokens: &[Token]) -> Range<usize> {
    let start = tokens.iter().map(|token| token.start).min().unwrap_or(0);
    start as usize..tokens.iter().map(|token| token.end).max().unwrap_or(0) as usize
}

#[derive(Debug, Clone)]
pub(super) enum Item {
    Unit(Unit),
    /// What needs no shape to be understood.
    Event(Event),
}

#[derive(Debug, Clone)]
pub(super) struct Unit {
    pub tokens: Vec<Token>,
    pub link: Option<Link>,
    pub traits: Traits,
    pub skeleton: u64,
    /// The outline of its line, if it is all that the line says.
    pub outline: Option<u64>,
    pub source: Source,
    /// It is the end of a line that may be a prompt and a move, or only a title.
    pub may_be_title: bool,
}

/// What its line says about a unit.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Traits {
    pub is_heading: bool,
    pub is_in_prose: bool,
    pub is_tuple: bool,
    pub is_record: bool,
    /// It says that its move is not made.
    pub is_denied: bool,
    /// It offers two targets, or has a hole.
    pub is_garbled: bool,
    /// It moves a stated number of discs at once.
    pub is_plan: bool,
}

impl Unit {
    pub(super) fn new(
        tokens: &[Token],
        link: Option<Link>,
        traits: Traits,
        source: Source,
    ) -> Self {
        let skeleton = token::skeleton(tokens, traits);
        Self {
            tokens: tokens.to_vec(),
            link,
            traits,
            skeleton,
            outline: None,
            source,
            may_be_title: false,
        }
    }

    pub(super) fn is_wordless(&self) -> bool {
        self.traits.is_tuple || !self.tokens.iter().any(Token::is_word)
    }

    /// Its tokens after the number of its step.
    pub(super) fn body(&self) -> &[Token] {
        use super::token::Noun::{Marker, Step};
        let is_step = |token: &Token| matches!(token.cue.noun, Marker | Step);
        let step = self.tokens.iter().take(3).position(is_step).map_or(0, |at| at + 1);
        let marks =
            self.tokens[step..].iter().take_while(|token| step > 0 && token.sense.is_mark());
        &self.tokens[step + marks.count().min(1)..]
    }
}
