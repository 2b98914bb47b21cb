//! Brackets in a sentence: a move of their own, a part of one, or a remark.

use super::{Mark, Phrase, Sentence, WORDY_NOTATION};
use crate::check::read::found::Item;
use crate::check::read::lexer::{Kind, Token, kind_at};
use crate::check::read::lexicon::Sense;
use crate::check::read::row::{self, Rows};
use crate::check::written::Style;

impl Sentence<'_> {
    /// Reads, enters or passes over the brackets that open at `index`.
    pub(super) fn group(&mut self, bracket: u8, index: usize) -> usize {
        let rest = &self.tokens[index + 1..];
        let length =
            rest.iter().position(|token| matches!(token.kind, Kind::Open(_) | Kind::Close));
        let inner = &rest[..length.unwrap_or(rest.len())];
        let (end, closer) = (index + 1 + inner.len(), kind_at(rest, inner.len()));
        let values = inner.iter().filter(|token| token.is_value()).count();
        let (has_peg, has_disc) = (self.phrase.first.is_some(), self.phrase.disc.is_some());
        let follows_plural = self.previous(index).is_some_and(|before| {
            matches!(before.kind, Kind::Word(Sense::Discs | Sense::Many | Sense::Peg))
        });

        if matches!(closer, Some(Kind::Open(_)))
            || bracket == b'{' && !inner.iter().all(row::belongs)
        {
            if self.phrase.is_complete() {
                self.flush();
            }
            self.in_object = bracket == b'{' && inner.iter().any(|token| token.kind == Kind::Colon);
            return index;
        }
        let is_opening = !has_peg && !has_disc && !self.moved && (closer.is_some() || values == 0);
        if values <= 1 && (self.pending.is_some() || is_opening) {
            return index;
        }
        if follows_plural && values > 1 {
            return end;
        }
        if has_peg || has_disc && values < 2 {
            let names_disc = self.phrase.second.is_some() && self.trails(index);
            return if names_disc { index } else { end };
        }
        if has_disc && values == 2 {
            self.pending = Some((Mark::From, 0));
            return index;
        }
        let skipped = inner.iter().take_while(|token| token.is(Sense::Move)).count();
        if inner[skipped..].iter().all(row::belongs) {
            self.tuple(&inner[skipped..], index, closer.is_some());
            return end;
        }
        let is_remark = bracket == b'(' && self.moved && !self.opens_like_first(index);
        self.in_object = !is_remark && inner.iter().any(|token| token.kind == Kind::Equals);
        if is_remark { end } else { index }
    }

    /// Whether the line's moves all stand in round brackets, so that these hold no remark.
    fn opens_like_first(&self, index: usize) -> bool {
        let mut before = self.tokens[..index].iter().rev().take(3);
        before
            .find(|token| token.kind != Kind::Comma && !token.is(Sense::Move))
            .is_some_and(|token| token.kind == Kind::Close)
    }

    fn tuple(&mut self, inner: &[Token], index: usize, is_closed: bool) {
        let doubtful = self.words > WORDY_NOTATION;
        let rows = Rows { names: self.names, columns: self.columns, style: Style::Tuple, doubtful };
        let before = self.found.len();
        rows.read(inner, self.found);
        let is_listed = self.signs.first.is_some_and(|first| first.style == Style::Tuple);
        let shape = self.found[before..].iter().find_map(|(_, item)| match item {
            Item::Move(written, _) => Some(written.shape),
            _ => None,
        });
        // The end of the text may have cut `[1, 0, 2]` down to what looks like a pair.
        let is_cut = !is_closed
            && self.found.len() == before + 1
            && is_listed
            && shape.map(|shape| shape.has_disc) != self.signs.first.map(|first| first.has_disc);
        let is_foreign = self.signs.first.is_some_and(|first| first.style == Style::Phrase);
        if shape.is_none() || is_cut || is_foreign || self.comments || self.phrase.negated {
            self.found.truncate(before);
            if !inner.is_empty() && self.words == 0 && !is_foreign && !self.comments {
                self.signs.partial = true;
                if is_listed {
                    self.found.push((self.tokens[index].start, Item::Garbled));
                }
            }
            return;
        }
        if let [(at, _)] = &mut self.found[before..] {
            *at = self.tokens[index].start;
        }
        self.signs.first = self.signs.first.or(shape);
        (self.phrase, self.moved) = (Phrase::default(), true);
    }
}
