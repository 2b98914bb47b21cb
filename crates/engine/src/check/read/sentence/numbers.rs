//! Numbers and sizes in a sentence: a disc, a peg, a step or a count.

use super::{Mark, Sentence, is_suffix};
use crate::check::read::found::Value;
use crate::check::read::lexer::{Kind, Token, kind_at};
use crate::check::read::lexicon::Sense;
use crate::check::written::Label;

impl Sentence<'_> {
    pub(super) fn size(&mut self, sense: Sense, index: usize) {
        let is_relative = self.previous(index).is_some_and(|before| {
            matches!(before.kind, Kind::Word(Sense::Ordinal(2..) | Sense::On))
                || before.is(Sense::To)
                    && (self.phrase.first.is_some() || self.phrase.size.is_some())
        });
        let discs = self.names.discs;
        let disc = match sense {
            _ if is_relative => return,
            Sense::Size(0) => 1,
            Sense::Size(2) => discs,
            Sense::Size(1) | Sense::Side(1) if discs == 3 => 2,
            _ => return,
        };
        if self.phrase.is_complete() || self.phrase.size.is_some() && self.phrase.first.is_some() {
            self.flush();
        }
        self.pending = None;
        self.phrase.size = Some(Label::Sized(disc));
    }

    pub(super) fn number(&mut self, number: u32, index: usize) {
        let Some(value) = Value::of(&self.tokens[index], self.names) else { return };
        let kind = |token: Option<&Token>| token.map(|token| token.kind);
        let (before, after) = (kind(self.previous(index)), kind(self.next(index)));
        let follows = |sense| before == Some(Kind::Word(sense));
        // In `disc 1 peg 2` each word owns the number after it, and in `1号盘` the one before it.
        let owner = self.tokens[index + 1..].iter().take(3).position(|token| !is_suffix(token));
        let owner = owner.map(|offset| index + 1 + offset);
        let precedes = |sense| {
            owner.is_some_and(|at| {
                self.tokens[at].is(sense) && !matches!(kind(self.next(at)), Some(Kind::Number(_)))
            })
        };
        let is_ordinal =
            index > 0 && self.tokens[index - 1].is(Sense::Filler) && !self.tokens[index].spaced;
        let is_count = match after {
            Some(Kind::Word(Sense::Counter)) => !is_ordinal,
            Some(Kind::Word(Sense::Discs | Sense::Unit)) => !follows(Sense::Peg),
            _ => false,
        };
        if follows(Sense::Disc) && !is_count {
            self.disc(number, value, index);
        } else if follows(Sense::Peg) || follows(Sense::Pile) {
            self.peg(value, index);
        } else if is_count || follows(Sense::Discs) {
            self.phrase.plural |= precedes(Sense::Disc) && !self.phrase.is_complete();
        } else if follows(Sense::Step) || precedes(Sense::Step) {
            if self.phrase.is_complete() && self.phrase.step.is_some() {
                self.flush();
            }
            self.phrase.step = Some(value);
        } else if precedes(Sense::Disc) && self.pending.is_none_or(|(mark, _)| mark != Mark::From) {
            // "Move 1 disc" counts, where "the 1st disc" and "1号盘" name.
            let counts = owner == Some(index + 1) && self.tokens[index + 1].spaced;
            self.phrase.plural |= counts && number > 1;
            if !counts {
                self.disc(number, value, index);
            }
        } else if precedes(Sense::Peg) || self.pending.is_some_and(|(_, age)| age <= 1) {
            self.peg(value, index);
        } else {
            if self.phrase.is_complete() && self.leads_on(index) {
                self.flush();
            }
            if self.phrase.second.is_none() {
                self.begin(value.at);
                self.phrase.push_loose(value);
            }
        }
    }

    /// Whether the number at `index` looks like the start of another move.
    fn leads_on(&self, index: usize) -> bool {
        self.next(index).is_some_and(|next| {
            next.is_value()
                || matches!(
                    next.kind,
                    Kind::Arrow | Kind::Close | Kind::Word(Sense::To | Sense::From)
                )
        })
    }

    fn disc(&mut self, number: u32, value: Value, index: usize) {
        let before = self.tokens[..index].iter().rev().take(6);
        let lead = before.map(|token| token.kind).find(|kind| {
            !matches!(kind, Kind::Word(Sense::Disc | Sense::Filler | Sense::Size(_)) | Kind::Colon)
        });
        let is_base = matches!(lead, Some(Kind::Word(Sense::On | Sense::To)));
        if is_base && (self.phrase.disc.is_some() || self.phrase.first.is_some()) {
            return;
        }
        if self.phrase.second.is_some() && self.phrase.disc.is_none() && !self.ends_phrase(index) {
            self.flush();
        }
        if self.phrase.disc.is_some() && self.phrase.first.is_some() {
            self.flush();
        }
        if self.phrase.second.is_some() && self.words > self.phrase.words && !self.in_object {
            return;
        }
        let joined = self.phrase.disc.is_some() && lead == Some(Kind::Word(Sense::And));
        let opens_range = matches!(
            (kind_at(self.tokens, index + 1), kind_at(self.tokens, index + 2)),
            (Some(Kind::Word(Sense::And | Sense::Via)), Some(Kind::Number(_)))
        );
        self.phrase.plural = joined || opens_range;
        self.phrase.disc = Some((Label::Disc(number), value.slot));
        self.pending = None;
        self.begin(value.at);
    }

    fn ends_phrase(&self, index: usize) -> bool {
        let mut rest = self.tokens[index + 1..].iter().take(5);
        let ends =
            |token: &&Token| matches!(token.kind, Kind::Close | Kind::Comma | Kind::Semicolon);
        !rest.by_ref().take_while(|token| !ends(token)).any(Token::is_value)
    }
}
