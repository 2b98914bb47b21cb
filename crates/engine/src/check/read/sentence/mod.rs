//! Finds the moves in a sentence.

mod brackets;
pub(super) mod letters;
mod numbers;
mod phrase;

use self::phrase::{Mark, Marked, Outcome, Phrase};
use super::Names;
use super::found::{Found, Item, Parts, Value};
use super::lexer::{Kind, Token, kind_at};
use super::lexicon::Sense;

use crate::check::options::Columns;
use crate::check::written::{Alias, Label, Place, Shape, Style};

/// With more words than this before its last peg, a move may be only a mention.
const WORDY: u32 = 6;
/// The same for a move that has no words of its own, or no disc.
const WORDY_NOTATION: u32 = 2;

/// What the sentences of a line show besides moves.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Signs {
    pub plan: bool,
    /// A move is begun and not finished.
    pub partial: bool,
    /// The shape of the line's first move.
    pub first: Option<Shape>,
    /// Other letters in the place of these might be read in another way.
    pub delicate: bool,
}

pub(super) struct Sentence<'a> {
    names: &'a Names,
    columns: Option<&'a Columns>,
    tokens: &'a [Token],
    found: &'a mut Vec<Found>,
    signs: &'a mut Signs,
    phrase: Phrase,
    /// What the last marker says of the next peg, and how many words ago it came.
    pending: Option<(Mark, u8)>,
    /// The words since the start, the last colon or the last move.
    words: u32,
    /// Whether the sentence has a move, and has a plan.
    moved: bool,
    planned: bool,
    /// Whether the rest of the sentence only comments.
    comments: bool,
    /// Whether an arrow leads on from a whole move, as in `A → B → C`.
    chained: bool,
    /// Whether this is inside an object, whose keys come in any order until it closes.
    in_object: bool,
}

impl<'a> Sentence<'a> {
    /// Reads tokens whose letters and words [`settle`](letters::settle) has seen.
    pub(super) fn read(
        tokens: &'a [Token],
        names: &'a Names,
        columns: Option<&'a Columns>,
        found: &'a mut Vec<Found>,
        signs: &'a mut Signs,
    ) {
        let (before, first) = (found.len(), signs.first);
        let mut sentence = Self {
            names,
            columns,
            tokens,
            found,
            signs,
            phrase: Phrase::default(),
            pending: None,
            words: 0,
            moved: false,
            planned: false,
            comments: false,
            chained: false,
            in_object: false,
        };
        let mut index = 0;
        while index < tokens.len() {
            index = sentence.take(index) + 1;
        }
        sentence.flush();
        if sentence.chained {
            sentence.found.truncate(before);
            (sentence.signs.partial, sentence.signs.first) = (true, first);
        }
    }

    /// Takes in the token at `index`, and returns the index of the last one that it used.
    fn take(&mut self, index: usize) -> usize {
        let token = &self.tokens[index];
        match token.kind {
            Kind::Word(sense) => self.word(sense, index),
            Kind::Number(number) => self.number(number, index),
            Kind::Letter(_) | Kind::Name(_) => self.peg_at(index),
            Kind::Pair(from, to) => {
                let letter =
                    |letter, offset| Value::letter(letter, token.start + offset, self.names);
                let mut parts = Parts::between(letter(from, 0), letter(to, 1));
                match self.phrase.disc {
                    Some(disc) if self.phrase.first.is_none() => parts.disc = disc,
                    _ => self.flush(),
                }
                let doubtful = self.words > WORDY_NOTATION;
                if !std::mem::take(&mut self.phrase).negated {
                    self.emit(parts.found(token.start, Style::Letters, doubtful), true);
                }
            }
            Kind::Arrow => self.pending = Some((Mark::Pointed, 0)),
            Kind::BackArrow => {
                self.mark_last(Mark::To, index);
                self.pending = Some((Mark::From, 0));
            }
            Kind::Open(bracket) => return self.group(bracket, index),
            Kind::Close => {
                self.in_object = false;
                if self.phrase.second.is_some() {
                    self.flush();
                }
            }
            Kind::Comma if self.in_object => self.pending = None,
            Kind::Colon | Kind::Equals if self.in_object => {}
            Kind::Comma | Kind::Semicolon | Kind::Pipe | Kind::Tab => self.pause(index),
            // A legend, as in `A = source`.
            Kind::Equals if index > 0 && matches!(self.tokens[index - 1].kind, Kind::Letter(_)) => {
                self.phrase.negated |= self.phrase.second.is_none();
            }
            Kind::Colon | Kind::Equals => self.colon(index),
            Kind::Math => self.phrase.has_math = true,
            _ => {}
        }
        index
    }

    fn word(&mut self, sense: Sense, index: usize) {
        let names_value = self.next(index).is_some_and(Token::is_value);
        let is_done = self.phrase.is_complete();
        match sense {
            Sense::From => self.pending = Some((Mark::From, 0)),
            Sense::Of if self.pending.is_none() && !is_done => self.pending = Some((Mark::From, 0)),
            Sense::To => self.pending = Some((Mark::To, 0)),
            Sense::Via if self.phrase.first.is_some() => self.pending = Some((Mark::Via, 0)),
            Sense::FromAfter => self.mark_last(Mark::From, index),
            Sense::ToAfter => self.mark_last(Mark::To, index),
            // A role before a name is a key, as in `source: A`.
            Sense::Role(role) if self.role_is_key(index) => {
                let marks = [Mark::From, Mark::Via, Mark::To];
                self.pending = self.pending.or(Some((marks[usize::from(role)], 0)));
            }
            Sense::Side(1) | Sense::Size(_) | Sense::Ordinal(_)
                if self.next(index).is_some_and(|next| next.is(Sense::Disc))
                    || matches!(sense, Sense::Size(_)) =>
            {
                self.size(sense, index);
            }
            Sense::Side(_) | Sense::Role(_) if self.is_named_peg(index) => self.peg_at(index),
            Sense::Ordinal(place) if self.next_is_peg_word(index) => {
                let (at, alias) = (self.tokens[index].start, Some(Alias::Side));
                let place = Place::Peg(crate::Peg::new(place - 1));
                self.peg(Value { place, alias, at, slot: None }, index);
            }
            Sense::Disc => {
                self.pending = self.pending.filter(|_| self.phrase.first.is_some());
                let is_variable = matches!(kind_at(self.tokens, index + 1), Some(Kind::Math));
                self.phrase.plural |= is_variable && !is_done;
            }
            Sense::Discs if !is_done => self.phrase.plural = true,
            Sense::Pile if !names_value && !is_done => self.phrase.collective = true,
            Sense::Many if !is_done => self.phrase.collective = true,
            Sense::Peg | Sense::Pile | Sense::Filler | Sense::Of | Sense::Step => {}
            Sense::Move | Sense::Then => {
                self.pending = None;
                self.phrase.describes &= self.phrase.first.is_some();
                self.phrase.is_reported = false;
                if self.phrase.second.is_some() && self.next(index).is_some() && !self.trails(index)
                {
                    self.flush();
                }
            }
            Sense::Since if is_done || self.moved => {
                self.flush();
                self.comments = true;
            }
            _ => {
                if !is_done {
                    self.phrase.describes |= matches!(sense, Sense::Is | Sense::And | Sense::Empty);
                    self.phrase.negated |= sense == Sense::Not;
                    self.phrase.is_reported |=
                        sense == Sense::Is && self.phrase.first.is_none() && !self.in_object;
                }
                self.words += 1;
                self.pending =
                    self.pending.and_then(|(mark, age)| (age < 2).then_some((mark, age + 1)));
            }
        }
    }

    /// The next token that says anything.
    fn next(&self, index: usize) -> Option<&'a Token> {
        self.tokens[index + 1..].iter().take(4).find(|token| !is_filler(token))
    }

    fn previous(&self, index: usize) -> Option<&'a Token> {
        self.tokens[..index].iter().rev().take(4).find(|token| !is_filler(token))
    }

    fn next_is_peg_word(&self, index: usize) -> bool {
        matches!(kind_at(self.tokens, index + 1), Some(Kind::Word(Sense::Peg | Sense::Pile)))
    }

    fn role_is_key(&self, index: usize) -> bool {
        let says_nothing = |token: &&Token| {
            is_filler(token) || matches!(token.kind, Kind::Word(Sense::Peg | Sense::Pile))
        };
        let mut rest = self.tokens[index + 1..].iter().take(6).skip_while(says_nothing);
        let mut next = rest.next();
        if next.is_some_and(|token| token.kind == Kind::Open(b'(')) {
            next = rest.find(|token| !says_nothing(token));
        }
        next.is_some_and(Token::is_value)
    }

    /// Whether a word such as `left` or `target` stands where a peg would.
    fn is_named_peg(&self, index: usize) -> bool {
        let leads = |token: &Token| matches!(token.kind, Kind::Arrow | Kind::Word(Sense::To));
        !self.role_is_key(index)
            && (self.pending.is_some_and(|(_, age)| age == 0)
                || self.next(index).is_some_and(leads)
                || self.next_is_peg_word(index) && self.phrase.second.is_none())
    }

    /// Whether only this move's disc follows, as in `from A to C, move disc 1`.
    fn trails(&self, index: usize) -> bool {
        let mut rest = self.tokens[index + 1..].iter().filter(|token| !is_filler(token));
        let mut kind = || rest.next().map(|token| token.kind);
        let ends = |kind| matches!(kind, None | Some(Kind::Close | Kind::Comma | Kind::Semicolon));
        self.phrase.disc.is_none()
            && kind() == Some(Kind::Word(Sense::Disc))
            && matches!(kind(), Some(Kind::Number(_)))
            && ends(kind())
    }

    fn begin(&mut self, at: u32) {
        self.phrase.at.get_or_insert(at);
        self.phrase.words = self.words;
    }

    fn peg_at(&mut self, index: usize) {
        if let Some(value) = Value::of(&self.tokens[index], self.names) {
            self.peg(value, index);
        }
    }

    fn peg(&mut self, value: Value, index: usize) {
        let mark = self.pending.take().map(|(mark, _)| mark);
        if mark == Some(Mark::Via) {
            return;
        }
        let is_target = matches!(mark, Some(Mark::To | Mark::Pointed));
        if self.phrase.second.is_some() {
            let links = index >= 2 && self.tokens[index - 2].is_value();
            self.chained |= mark == Some(Mark::Pointed) && links;
            self.flush();
        } else if self.phrase.first.is_none() && is_target {
            if value.place.is_number() || self.names.numbering.is_some() {
                self.phrase.promote_loose(None);
            }
        } else if mark == Some(Mark::From)
            && self.phrase.first.is_some_and(|p| p.mark.is_none())
            && self.phrase.describes
        {
            // "Now that B is free, move from A…"
            (self.phrase.first, self.phrase.describes) = (None, false);
        }
        self.begin(value.at);
        let phrase = &mut self.phrase;
        *(if phrase.first.is_none() { &mut phrase.first } else { &mut phrase.second }) =
            Some(Marked { value, mark });
    }

    /// Marks the peg just before `index`, for languages and arrows that work backwards.
    fn mark_last(&mut self, mark: Mark, index: usize) {
        let before = self.tokens[..index].iter().rev().take(4);
        let last = before.copied().find(|token| !is_suffix(token) && !token.is(Sense::Peg));
        let Some(last) = last else { return };
        match self.phrase.last_peg() {
            Some(peg) if peg.value.at == last.start => peg.mark = peg.mark.or(Some(mark)),
            _ if matches!(last.kind, Kind::Number(_)) => self.phrase.promote_loose(Some(mark)),
            _ => {}
        }
    }

    fn pause(&mut self, index: usize) {
        let phrase = &self.phrase;
        let next = self.next(index).map(|token| token.kind);
        let source_follows = matches!(next, Some(Kind::Word(Sense::From | Sense::Role(0))));
        let is_aside = phrase.negated || phrase.describes && phrase.disc.is_none() || phrase.plural;
        let is_whole = phrase.second.is_some() || phrase.is_complete() && !source_follows;
        if is_whole && !self.trails(index) || is_aside {
            self.flush();
        } else if self.moved && self.is_dangling() {
            self.found.push((self.tokens[index].start, Item::Garbled));
            self.phrase = Phrase::default();
        }
        self.pending = None;
    }

    /// Whether an arrow, with no words around it, lacks one of its pegs.
    fn is_dangling(&self) -> bool {
        let lacks_target = self.pending.is_some_and(|(mark, _)| mark == Mark::Pointed);
        let lone = self.phrase.first.filter(|_| self.phrase.second.is_none());
        let is_notation = self.signs.first.is_some_and(|shape| shape.style == Style::Phrase);
        is_notation && self.words == 0 && lone.is_some() && lacks_target
    }

    /// What comes before a colon is an introduction, unless it is part of the move.
    fn colon(&mut self, index: usize) {
        let phrase = &self.phrase;
        if phrase.plural || phrase.collective && phrase.disc.is_none() {
            self.flush();
            self.planned = false;
        }
        if self.phrase.at.is_none() && self.pending.is_none() {
            (self.phrase, self.words) = (Phrase::default(), 0);
        } else if self.phrase.second.is_some()
            && !self.trails(index)
            && !self.previous(index).is_some_and(|key| key.is(Sense::Disc))
        {
            self.flush();
        }
    }

    fn flush(&mut self) {
        if self.moved && self.is_dangling() {
            self.found.push((self.phrase.at.unwrap_or(0), Item::Garbled));
        }
        let phrase = std::mem::take(&mut self.phrase);
        match phrase.outcome() {
            Outcome::Move { parts, explicit, guessed } => {
                let is_full = parts.disc.0 != Label::Absent && parts.from.is_some();
                let most = if is_full { WORDY } else { WORDY_NOTATION };
                let doubtful = phrase.words > most
                    || guessed && phrase.words > 0
                    || phrase.is_reported
                    || self.planned;
                self.emit(parts.found(phrase.at.unwrap_or(0), Style::Phrase, doubtful), explicit);
                self.words -= phrase.words.min(self.words);
            }
            Outcome::Plan => (self.planned, self.signs.plan) = (true, true),
            Outcome::Partial if !self.comments => {
                self.signs.partial = true;
                // A second move that names its disc and its source was meant as a move.
                if self.signs.first.is_some() && phrase.disc.is_some() && phrase.words <= 1 {
                    self.found.push((phrase.at.unwrap_or(0), Item::Garbled));
                }
            }
            Outcome::Partial | Outcome::Nothing => {}
        }
    }

    /// Keeps a move, unless it is less like one than the first in its line.
    fn emit(&mut self, found: Found, explicit: bool) {
        let Item::Move(written, _) = &found.1 else { return };
        let shape = written.shape;
        let is_kept = self.signs.first.is_none_or(|first| {
            let is_alike = (first.has_disc, first.has_source) == (shape.has_disc, shape.has_source);
            let is_fuller = shape.has_disc && shape.has_source;
            first.style != Style::Tuple && (explicit || is_fuller || is_alike && !shape.doubtful)
        });
        if is_kept && !self.comments {
            self.signs.first.get_or_insert(shape);
            self.found.push(found);
            self.moved = true;
        }
    }
}

fn is_filler(token: &Token) -> bool {
    matches!(token.kind, Kind::Word(Sense::Filler) | Kind::Colon | Kind::Equals | Kind::Hash)
}

/// Whether the token can stand between a number or a name and a word that follows it.
fn is_suffix(token: &Token) -> bool {
    matches!(token.kind, Kind::Word(Sense::Filler | Sense::Counter))
        || matches!(token.kind, Kind::Dash | Kind::Colon) && !token.spaced
}
