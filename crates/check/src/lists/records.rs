//! Joins the lines of a move that gives each of its values a line, as YAML and indented JSON do.

use super::cues;
use super::names::Names;
use super::split::split;
use super::token::{self, Noun, Sense, Token, Way};
use super::unit::{Item, Lexed, Traits};

const MAX_FIELDS: usize = 8;

#[derive(Debug, Default)]
pub(super) struct Records {
    /// Each line with a digest of its label.
    held: Vec<(Lexed, u64)>,
    /// The labels of the last record.
    labels: Vec<u64>,
    /// Whether the lines since a lone opening bracket have been bare values.
    is_in_brackets: bool,
}

impl Records {
    pub(super) fn is_holding(&self) -> bool {
        !self.held.is_empty()
    }

    /// Whether the lines so far have no bearing on the next.
    pub(super) fn is_idle(&self) -> bool {
        self.held.is_empty() && self.labels.is_empty() && !self.is_in_brackets
    }

    pub(super) fn offer(&mut self, lexed: Lexed, names: &Names, items: &mut Vec<Item>) {
        let Some(label) = self.label(&lexed.tokens) else {
            let opens = lexed.tokens.last().is_some_and(|token| token.sense == Sense::Open);
            // The brackets of a record are part of it, and interrupt nothing.
            let is_bracket =
                |token: &Token| matches!(token.sense, Sense::Open | Sense::Close | Sense::Comma);
            let is_layout = lexed.tokens.iter().all(is_bracket)
                && (self.held.len() > 1 || !self.labels.is_empty());
            self.release(names, items);
            self.is_in_brackets = opens;
            if !is_layout {
                self.labels.clear();
                split(&lexed, Traits::default(), items);
            }
            return;
        };
        if let Some(at) = self.held.iter().position(|&(_, held)| held == label) {
            self.held.drain(..at).for_each(|(lexed, _)| split(&lexed, Traits::default(), items));
            self.release(names, items);
        }
        self.held.push((lexed, label));
        let labels = self.held.iter().map(|(_, label)| label);
        if self.held.len() == MAX_FIELDS || !self.is_in_brackets && labels.eq(&self.labels) {
            self.release(names, items);
        }
    }

    /// What tells a line from the others of its record, if it states just one part of a move.
    fn label(&self, tokens: &[Token]) -> Option<u64> {
        let mut values =
            tokens.iter().filter(|token| token.value.is_some() && token.cue.noun != Noun::Marker);
        let is_field = match (values.next()?, values.next(), values.next()) {
            (value, None, _) if value.cue.way == Way::None => {
                let is_last = tokens.iter().rfind(|token| !token.sense.is_mark()) == Some(value);
                is_last
                    && (token::has(tokens, Sense::Colon)
                        || value.cue.noun == Noun::Disc && !tokens.iter().any(Token::is_foreign)
                        || tokens.iter().filter(|it| !it.sense.is_mark()).count() <= 2)
            }
            (_, None, _) => !token::has(tokens, Sense::Is),
            // "Take disc 1 from A."
            (disc, Some(from), None) => {
                (disc.cue.noun == Noun::Disc
                    || disc.number().is_some() && disc.cue == Default::default())
                    && from.cue.way == Way::From
                    && !token::has(tokens, Sense::To)
            }
            _ => false,
        };
        let bare = self.is_in_brackets.then_some(self.held.len() as u64);
        token::wording(tokens).or(bare).filter(|_| is_field && tokens.len() < 12)
    }

    pub(super) fn release(&mut self, names: &Names, items: &mut Vec<Item>) {
        let is_peg = |token: &&Token| {
            token.value.is_some()
                && token.cue.noun != Noun::Amount
                && token.number().is_none_or(|it| names.may_be_peg(it))
        };
        let pegs = self.held.iter().flat_map(|(lexed, _)| &lexed.tokens).filter(is_peg).count();
        // The same half of a move twice is two mistakes, and not one move.
        let is_twice = |way: &Way| {
            self.held.iter().flat_map(|(it, _)| &it.tokens).filter(|it| it.cue.way == *way).count()
                > 1
        };
        if self.held.len() < 2 || pegs < 2 || [Way::From, Way::To].iter().any(is_twice) {
            return self
                .held
                .drain(..)
                .for_each(|(lexed, _)| split(&lexed, Traits::default(), items));
        }
        let (first, last) = (&self.held[0].0, &self.held[self.held.len() - 1].0);
        let mut source = first.source(&first.tokens);
        source.span.end = last.source(&last.tokens).span.end;
        let mut joined =
            Lexed { tokens: Vec::new(), is_heading: false, outline: None, ..first.clone() };
        self.labels.clear();
        for (lexed, label) in self.held.drain(..) {
            let spoken =
                lexed.tokens.iter().filter(|it| !matches!(it.sense, Sense::Comma | Sense::Stop));
            joined.tokens.extend(spoken.map(|token| Token { start: 0, end: 0, ..*token }));
            joined.tokens.push(Token::implied(Sense::Comma, 0));
            self.labels.push(label);
        }
        let is_tuple = token::wording(&joined.tokens).is_none();
        cues::mark(&mut joined.tokens, names);
        let before = items.len();
        split(&joined, Traits { is_record: true, is_tuple, ..Traits::default() }, items);
        for item in &mut items[before..] {
            if let Item::Unit(unit) = item {
                unit.source = source.clone();
            }
        }
    }
}
