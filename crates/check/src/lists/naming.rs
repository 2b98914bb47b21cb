//! Works out which peg each name in a column stands for.

use super::names::Names;
use super::roles::Roles;
use super::rows::{self, Key, Rows};
use super::token::{Sense, Token, Value};
use crate::written::{PegNaming, Place};
use hanoi_puzzle::Peg;

/// Letters that have an order. The Cyrillic and Greek ones include look-alikes of A, B and C.
const ALPHABETS: [&str; 7] =
    ["abcdefghijklmnopqrstuvwxyz", "xyz", "lmr", "lcr", "абвгде", "авс", "αβγδε"];

/// What the text has shown so far, for lines that do not show it themselves.
#[derive(Debug, Clone, Default)]
pub(super) struct Known {
    pub first_number: Option<u8>,
    pub discs_are_from_zero: bool,
    pub letters_are_reversed: Option<bool>,
    /// Letters that the text has explained or used.
    pub legend: Vec<(char, Peg)>,
    /// Names in the order that they appeared, where that is all that they are known by.
    pub appeared: Vec<Key>,
    pub has_list: bool,
}

impl Known {
    /// Learns from "S is the source, A the spare…" and "L = left".
    pub(super) fn read_legend(&mut self, tokens: &[Token], names: &Names) {
        let letters = tokens.iter().filter_map(|token| match token.value {
            Some(Value::Letter(letter)) if letter.is_uppercase() => Some(lower(letter)),
            _ => None,
        });
        let pegs = tokens.iter().filter_map(|token| match token.sense {
            Sense::Side(side) if names.count == 3 => names.at(side.into()),
            Sense::Role(role) => names.roles[usize::from(role)],
            _ => None,
        });
        if letters.clone().count() == pegs.clone().count() {
            for (letter, peg) in letters.zip(pegs) {
                self.legend.retain(|&known| known.0 != letter && known.1 != peg);
                self.legend.push((letter, peg));
            }
        }
    }
}

pub(super) fn lower(letter: char) -> char {
    letter.to_lowercase().next().unwrap_or(letter)
}

#[derive(Debug, Clone, Default)]
pub(super) struct PegNames {
    pub naming: PegNaming,
    /// The number of the first peg, unless numbers are the pegs' own names.
    first_number: Option<u8>,
    /// None for the pegs' own letters.
    letters: Option<Vec<(char, Peg)>>,
    /// Names that are known only by their use.
    bound: Vec<(Key, Peg)>,
}

impl PegNames {
    /// `is_json` says that the text is a JSON list of triples, and `others` gives the numbers that
    /// other lines call pegs.
    pub(super) fn learn(
        rows: &Rows<'_>,
        roles: &Roles,
        known: &mut Known,
        is_json: bool,
        others: impl Iterator<Item = u32>,
    ) -> Self {
        let (names, first) = (rows.names, &rows.units[0].tokens);
        let is_peg = |at: &usize| !roles.is_on_disc(first, *at);
        let columns: Vec<usize> = roles.from.into_iter().chain([roles.to]).filter(is_peg).collect();
        let tally = rows.tally(&columns);
        let mut learnt = Self::default();
        let numbers = tally.iter().filter_map(|&((value, _), count)| match value {
            Some(Value::Number(number)) => Some((number, count)),
            _ => None,
        });
        if numbers.clone().next().is_some() {
            let shown = first_number(numbers.clone(), names);
            let are_own = numbers.clone().all(|(number, _)| names.numbered(number).is_some());
            let are_indices = numbers.clone().all(|(number, _)| (number as usize) < names.count);
            learnt.first_number = match shown {
                _ if is_json && are_indices => Some(0),
                _ if are_own || names.are_numbers && !is_json => None,
                Some(first) => Some(*known.first_number.insert(first)),
                None => known
                    .first_number
                    .or_else(|| first_number(others.map(|it| (it, 1)), names))
                    .or_else(|| {
                        learnt.naming = PegNaming::Open;
                        Some(1)
                    }),
            };
            if let (Some(first), PegNaming::Own) = (learnt.first_number, learnt.naming) {
                let is_own = (0..names.count)
                    .all(|at| names.numbered(at as u32 + u32::from(first)) == names.at(at));
                learnt.naming = if is_own { PegNaming::Own } else { PegNaming::CountedFrom(first) };
            }
        }
        learnt.learn_letters(&tally, known, names);
        for ((value, _), _) in &tally {
            match value {
                Some(Value::Side(_) | Value::Rank(_)) => learnt.naming = PegNaming::Places,
                Some(Value::Role(_)) => learnt.naming = PegNaming::Roles,
                _ => {}
            }
        }

        // One name that fits no peg is a mistake in the list. Names that keep coming are its own.
        let is_strange = |((value, _), _): &&(Key, usize)| {
            !matches!(value, Some(Value::Number(_)))
                && !matches!(learnt.place(*value, names), Place::Peg(_))
        };
        let strange: Vec<_> = tally.iter().filter(is_strange).collect();
        let pegs = tally.iter().filter_map(|((value, _), _)| match learnt.place(*value, names) {
            Place::Peg(peg) => Some(peg),
            _ => None,
        });
        let is_shared =
            pegs.clone().enumerate().any(|(at, peg)| pegs.clone().take(at).any(|it| it == peg));
        let is_own = strange.iter().any(|((value, _), count)| {
            *count > 1 || matches!(value, Some(Value::Side(_) | Value::Role(_)))
        });
        let leftover = Peg::all(names.count).find(|&peg| pegs.clone().all(|it| it != peg));
        let is_worded = matches!(learnt.naming, PegNaming::Places | PegNaming::Roles);
        if let [&(key @ (None, _), _)] = strange[..]
            && tally.len() == names.count
            && is_worded
            && !is_shared
        {
            learnt.bound.extend(leftover.map(|peg| (key, peg)));
        } else if tally.len() <= names.count && (is_own || is_shared)
            || strange.len() == tally.len() && !tally.is_empty()
            || learnt.naming == PegNaming::Letters && columns.len() > tally.len()
        {
            learnt.naming = PegNaming::Unknown;
        }
        learnt
    }

    /// Where the order of the pegs cannot matter, a list needs none: its first source is the start.
    /// `are_free` says that this holds even for names that have an order.
    pub(super) fn or_by_appearance(
        self,
        rows: &Rows<'_>,
        roles: &Roles,
        known: &mut Known,
        are_free: bool,
    ) -> Self {
        let (names, first) = (rows.names, rows.first());
        let is_on_peg =
            |from: &usize| ![*from, roles.to].iter().any(|&it| roles.is_on_disc(first, it));
        let (Some(start), Some(from)) = (names.only_special_peg, roles.from.filter(is_on_peg))
        else {
            return self;
        };
        let is_list = rows.len() > 1;
        let is_first = is_list && !std::mem::replace(&mut known.has_list, true);
        let mut usual = rows.tally(&[from, roles.to]);
        usual.truncate(names.count);
        let is_open = matches!(self.naming, PegNaming::Open | PegNaming::Unknown);
        let starts_elsewhere = self.place_of(&first[from], names) != Place::Peg(start);
        if !usual.iter().any(|(key, _)| known.appeared.contains(key)) {
            // A long list may bring in another name after these rows.
            let shows_all = usual.len() == names.count || rows.len() < rows::MAX_ROWS;
            let is_needed = is_open && (is_list || names.discs == 1)
                || are_free && is_first && starts_elsewhere;
            if !is_needed || !shows_all {
                return self;
            }
            known.appeared.clear();
        }
        for key in rows
            .units
            .iter()
            .flat_map(|unit| [from, roles.to].map(|at| rows::key(&unit.tokens[at])))
        {
            if usual.iter().any(|(it, _)| *it == key) && !known.appeared.contains(&key) {
                known.appeared.push(key);
            }
        }
        let pegs = std::iter::once(start).chain(Peg::all(names.count).filter(|&peg| peg != start));
        let bound = known.appeared.iter().copied().zip(pegs).collect();
        Self { naming: PegNaming::ByAppearance, bound, ..Self::default() }
    }

    /// Takes the first set of letters, of those that have an order, that covers the most.
    fn learn_letters(&mut self, tally: &[(Key, usize)], known: &mut Known, names: &Names) {
        let letters: Vec<(char, usize)> = (tally.iter())
            .filter_map(|&((value, _), count)| match value {
                Some(Value::Letter(letter)) => Some((lower(letter), count)),
                _ => None,
            })
            .collect();
        let Some(least) = letters.iter().map(|&(letter, _)| letter).min() else { return };
        let covered = |has: &dyn Fn(char) -> bool| {
            letters.iter().filter(|it| has(it.0)).map(|it| it.1).sum::<usize>()
        };
        let mut best = covered(&|letter| names.with_initial(letter).is_some());
        if best == covered(&|_| true) {
            return;
        }
        let in_order = |letters: &mut dyn Iterator<Item = char>| {
            letters.zip(Peg::all(names.count)).collect::<Vec<_>>()
        };
        let run = Some(in_order(&mut (least..))).filter(|_| letters.len() == names.count);
        let alphabets = ALPHABETS.iter().map(|alphabet| in_order(&mut alphabet.chars()));
        let sets = [known.legend.clone()].into_iter().chain(alphabets).chain(run);
        for set in sets.filter(|set| set.len() == names.count) {
            let count = covered(&|letter| set.iter().any(|it| it.0 == letter));
            // Another set of letters must explain all of them, or one wrong peg would bring it in.
            if count > best
                && (count == covered(&|_| true) || best == 0 && count * 4 > covered(&|_| true) * 3)
            {
                (best, self.naming) =
                    (count, if set == known.legend { PegNaming::Own } else { PegNaming::Letters });
                self.letters = Some(set);
            }
        }
        if let Some(set) = &self.letters {
            known.legend.clone_from(set);
            self.naming = PegNaming::Letters;
        }
    }

    pub(super) fn place_of(&self, token: &Token, names: &Names) -> Place {
        self.bound_place(rows::key(token)).unwrap_or_else(|| self.place(token.value, names))
    }

    fn bound_place(&self, key: Key) -> Option<Place> {
        self.bound.iter().find(|(own, _)| *own == key).map(|&(_, peg)| Place::Peg(peg))
    }

    pub(super) fn place(&self, value: Option<Value>, names: &Names) -> Place {
        if self.naming == PegNaming::ByAppearance {
            return self.bound_place((value, 0)).unwrap_or(Place::UnknownWord);
        }
        let peg = match value {
            Some(Value::Number(number)) => {
                let peg = match self.first_number {
                    Some(first) => names.at(number.wrapping_sub(first.into()) as usize),
                    None => names.numbered(number),
                };
                return peg.map_or(Place::UnknownNumber(number), Place::Peg);
            }
            Some(Value::Letter(letter)) => {
                let peg = match &self.letters {
                    Some(letters) => letters.iter().find(|it| it.0 == lower(letter)).map(|it| it.1),
                    None => names.with_initial(letter),
                };
                return peg.map_or(Place::UnknownLetter(letter), Place::Peg);
            }
            Some(Value::Name(peg)) => Some(peg),
            Some(Value::Side(side)) => names.at(side.into()).filter(|_| names.count == 3),
            Some(Value::Rank(rank)) => names.at(rank.into()),
            Some(Value::Role(role)) => names.roles[usize::from(role)],
            Some(Value::Size(_)) | None => None,
        };
        peg.map_or(Place::UnknownWord, Place::Peg)
    }
}

/// A peg 0, or a peg with the number of pegs, shows where counting starts.
fn first_number(numbers: impl Iterator<Item = (u32, usize)>, names: &Names) -> Option<u8> {
    let (mut zeros, mut tops) = (0, 0);
    for (number, count) in numbers {
        zeros += if number == 0 { count } else { 0 };
        tops += if number as usize == names.count { count } else { 0 };
    }
    (zeros + tops > 0).then_some(u8::from(tops > zeros))
}
