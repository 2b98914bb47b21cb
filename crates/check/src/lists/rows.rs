//! The lines of one skeleton, seen as the rows of a table.

use super::names::Names;
use super::token::{Sense, Token, Value};
use super::unit::Unit;

/// With fewer rows, columns show nothing, and words decide.
pub(super) const ENOUGH_ROWS: usize = 3;

/// A shape is learnt from no more.
pub(super) const MAX_ROWS: usize = 64;

/// What tells one value of a column from another.
pub(super) type Key = (Option<Value>, u32);

pub(super) fn key(token: &Token) -> Key {
    (token.value, if token.value.is_some() { 0 } else { token.word })
}

/// Units with one skeleton.
pub(super) struct Rows<'a> {
    pub units: Vec<&'a Unit>,
    /// For each, whether it comes straight after the one before.
    pub follows: Vec<bool>,
    /// How many moves of other shapes stand among them.
    pub others: usize,
    pub names: &'a Names,
}

impl Rows<'_> {
    pub(super) fn column(&self, at: usize) -> impl Iterator<Item = &Token> + Clone {
        self.units.iter().filter_map(move |unit| unit.tokens.get(at))
    }

    pub(super) fn len(&self) -> usize {
        self.units.len()
    }

    pub(super) fn first(&self) -> &[Token] {
        &self.units[0].tokens
    }

    pub(super) fn is_constant(&self, at: usize) -> bool {
        self.column(at).all(|token| key(token) == key(&self.first()[at]))
    }

    /// Whether it goes up by one from each row to the next, but for a slip in a long list.
    pub(super) fn counts_up(&self, at: usize) -> bool {
        let numbers = || self.column(at).map(Token::number);
        let rises = numbers()
            .zip(numbers().skip(1))
            .map(|(a, b)| a.zip(b).is_some_and(|(a, b)| b.wrapping_sub(a) == 1));
        let rises: Vec<(bool, bool)> = rises.zip(self.follows.iter().skip(1).copied()).collect();
        let risen = rises.iter().filter(|(rises, _)| *rises).count();
        let slips = rises.iter().filter(|(rises, follows)| !rises && *follows).count();
        risen > 0 && slips * 3 < risen && risen * 2 > rises.len()
    }

    /// How often each value occurs in these columns, the most frequent first.
    pub(super) fn tally(&self, columns: &[usize]) -> Vec<(Key, usize)> {
        let mut tally: Vec<(Key, usize)> = Vec::new();
        for key in columns.iter().flat_map(|&at| self.column(at)).map(key) {
            match tally.iter_mut().find(|(known, _)| *known == key) {
                Some((_, count)) => *count += 1,
                None => tally.push((key, 1)),
            }
        }
        tally.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        tally
    }

    pub(super) fn may_be_peg(&self, token: &Token) -> bool {
        match token.value {
            Some(Value::Number(number)) => self.names.may_be_peg(number),
            Some(Value::Size(_)) => false,
            Some(_) => true,
            None => self.len() >= ENOUGH_ROWS && token.sense == Sense::Other,
        }
    }

    /// The rows in which the two columns hold two of no more names than there are pegs.
    pub(super) fn sound_rows(&self, a: usize, b: usize) -> usize {
        let tally = self.tally(&[a, b]);
        let usual = &tally[..tally.len().min(self.names.count)];
        let is_peg =
            |token: &Token| self.may_be_peg(token) && usual.iter().any(|(it, _)| *it == key(token));
        self.column(a)
            .zip(self.column(b))
            .filter(|(a, b)| is_peg(a) && is_peg(b) && key(a) != key(b))
            .count()
    }

    /// Whether each value of the column mostly leaves the peg on which it last landed.
    pub(super) fn follows_discs(&self, at: usize, from: usize, to: usize) -> bool {
        let (mut landed, mut agree, mut all) = (Vec::<(Key, Key)>::new(), 0, 0);
        for unit in &self.units {
            let [disc, from, to] = [at, from, to].map(|at| key(&unit.tokens[at]));
            match landed.iter_mut().find(|(known, _)| *known == disc) {
                Some((_, peg)) => {
                    (agree, all) =
                        (agree + usize::from(std::mem::replace(peg, to) == from), all + 1)
                }
                None => landed.push((disc, to)),
            }
        }
        all > 0 && agree * 2 >= all
    }
}
