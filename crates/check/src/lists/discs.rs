//! Works out which disc each name in a column stands for.
//!
//! A disc has not moved before its first row, so that row's source is its peg at the start.

use super::naming::{Known, PegNames, lower};
use super::roles::Roles;
use super::rows::{ENOUGH_ROWS, Key, Rows, key};
use super::token::{Noun, Token, Value};
use crate::written::{DiscNaming, Place};
use hanoi_puzzle::{Disc, Peg};

#[derive(Debug, Clone, Default)]
pub(super) struct DiscNames {
    pub naming: DiscNaming,
    pub is_from_zero: bool,
    pub is_reversed: bool,
    /// For names without an order of their own, the discs of those that can be told.
    bound: Option<Vec<(Key, Disc)>>,
}

impl DiscNames {
    pub(super) fn learn(
        rows: &Rows<'_>,
        roles: &Roles,
        pegs: &PegNames,
        known: &mut Known,
        largest_first: bool,
    ) -> Self {
        let mut learnt =
            Self { naming: roles.naming, is_reversed: largest_first, ..Self::default() };
        let (Some(at), discs) = (roles.disc, rows.names.discs) else { return learnt };
        let (first, tower) = (&rows.units[0].tokens[at], rows.names.start.tower_peg());
        let count =
            |wanted: u32| rows.column(at).filter(|token| rank(token) == Some(wanted)).count();
        if first.number().is_some() {
            let has_zero = count(0) > usize::from(!largest_first && first.number() != Some(0));
            learnt.is_from_zero = count(discs) == 0 && (has_zero || known.discs_are_from_zero);
            known.discs_are_from_zero = learnt.is_from_zero && first.cue.noun == Noun::Disc;
        } else if rows.column(at).all(|token| matches!(token.value, Some(Value::Size(_)))) {
            return learnt;
        } else {
            learnt.naming = DiscNaming::Names;
            let bound = bind(rows, &debuts(rows, roles, pegs));
            let has_no_rank = |&((value, _), count): &(Key, usize)| {
                count > 1 && !matches!(value, Some(Value::Letter(it)) if letter_rank(it) <= discs)
            };
            if rank(first).is_none()
                || rows.len() >= ENOUGH_ROWS && rows.tally(&[at]).iter().any(has_no_rank)
            {
                return Self { bound: Some(bound), ..learnt };
            }
            // Letters run in the direction that agrees with that more often.
            let agree = |is_reversed| {
                let names = Self { is_reversed, ..Self::default() };
                let agrees = |&&((value, _), disc): &&(Key, Disc)| matches!(value, Some(Value::Letter(it)) if names.numbered(letter_rank(it), discs) == disc);
                bound.iter().filter(agrees).count()
            };
            learnt.is_reversed = known.letters_are_reversed.unwrap_or(largest_first);
            learnt.is_reversed ^=
                tower.is_none() && agree(!learnt.is_reversed) > agree(learnt.is_reversed);
        }
        // From a tower, the smallest disc moves first, and most often.
        let ends = [1, discs].map(|end| end.saturating_sub(learnt.is_from_zero.into()));
        let (smallest, largest) =
            (ends[usize::from(learnt.is_reversed)], ends[usize::from(!learnt.is_reversed)]);
        let seems_reversed = tower.is_some()
            && discs > 1
            && rank(first) == Some(largest)
            && count(largest) > count(smallest).max(1);
        match first.number() {
            Some(_) if seems_reversed => learnt.naming = DiscNaming::SeemReversed,
            Some(_) if learnt.is_from_zero => learnt.naming = DiscNaming::FromZero,
            Some(_) => {}
            None => learnt.is_reversed ^= seems_reversed,
        }
        if first.number().is_none() && rows.len() >= ENOUGH_ROWS {
            known.letters_are_reversed = Some(learnt.is_reversed);
        }
        learnt
    }

    /// The disc, counted from the smallest, if the name tells.
    pub(super) fn disc(&self, token: &Token, discs: Disc) -> Option<Disc> {
        if let Some(bound) = &self.bound {
            return bound.iter().find(|(name, _)| *name == key(token)).map(|&(_, disc)| disc);
        }
        // "Small" and "large" tell a disc only among few, and "smallest" and "largest" always.
        match token.value? {
            Value::Size(size @ 0..=2) if discs == 3 => Some(Disc::from(size) + 1),
            Value::Size(0) if discs < 3 => Some(1),
            Value::Size(2) if discs < 3 => Some(discs),
            Value::Size(3) => Some(1),
            Value::Size(4) => Some(discs),
            _ => Some(self.numbered(rank(token)?, discs)),
        }
    }

    #[inline(always)]
    pub(super) fn numbered(&self, number: u32, discs: Disc) -> Disc {
        let disc = number.saturating_add(self.is_from_zero.into());
        if self.is_reversed && (1..=discs).contains(&disc) { discs + 1 - disc } else { disc }
    }
}

/// Each name where it first appears, with the peg that it leaves there.
fn debuts<'r>(rows: &'r Rows<'_>, roles: &Roles, pegs: &PegNames) -> Vec<(&'r Token, Option<Peg>)> {
    let mut debuts: Vec<(&Token, _)> = Vec::new();
    for unit in &rows.units {
        let Some(name) = roles.disc.map(|at| &unit.tokens[at]) else { break };
        let from = match roles.from.map(|at| pegs.place_of(&unit.tokens[at], rows.names)) {
            Some(Place::Peg(peg)) => Some(peg),
            _ => None,
        };
        if debuts.iter().all(|(known, _)| key(known) != key(name)) {
            debuts.push((name, from));
        }
    }
    debuts
}

/// Discs first leave a peg in the order of their size. That tells nothing if rows are missing.
fn bind(rows: &Rows<'_>, debuts: &[(&Token, Option<Peg>)]) -> Vec<(Key, Disc)> {
    let (start, mut bound) = (&rows.names.start, Vec::new());
    if rows.len() < ENOUGH_ROWS || rows.others * 4 > rows.len() {
        return bound;
    }
    for &(name, from) in debuts {
        let from = start.tower_peg().or(from);
        let mut stack = (1..).zip(start.pegs()).filter(|(_, peg)| Some(**peg) == from);
        let free = stack.find(|(disc, _)| bound.iter().all(|(_, taken)| taken != disc));
        // A name too many for its peg is no disc at all.
        let beyond = from.map(|_| Disc::MAX);
        bound.extend(free.map(|(disc, _)| disc).or(beyond).map(|disc| (key(name), disc)));
    }
    bound
}

fn letter_rank(letter: char) -> u32 {
    u32::from(lower(letter)).wrapping_sub(u32::from('a') - 1)
}

fn rank(token: &Token) -> Option<u32> {
    match token.value? {
        Value::Number(number) => Some(number),
        Value::Letter(letter) => Some(letter_rank(letter)),
        _ => None,
    }
}
