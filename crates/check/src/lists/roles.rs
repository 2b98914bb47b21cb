//! Tells from the lines of one skeleton which column is the source, the target, the disc and the
//! step. It looks only at the text: nothing here plays a move.

use super::rows::{ENOUGH_ROWS, Rows, key};
use super::token::{self, Class, Noun, Sense, Token, Value, Way};
use super::unit::Unit;
use crate::conventions::{Column, Columns};
use crate::written::DiscNaming;

/// No more columns than this are tried as pegs.
const MAX_CANDIDATES: usize = 12;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Roles {
    pub step: Option<usize>,
    pub disc: Option<usize>,
    pub from: Option<usize>,
    pub to: usize,
    /// A third peg, which a move has no need of.
    pub has_spare: bool,
    pub naming: DiscNaming,
}

impl Roles {
    /// Whether a place is given as the disc beneath, as in "disc 1 onto disc 2".
    pub(super) fn is_on_disc(&self, tokens: &[Token], at: usize) -> bool {
        let is_disc = |at: usize| tokens[at].cue.noun == Noun::Disc;
        is_disc(at)
            && self
                .disc
                .is_some_and(|disc| is_disc(disc) && tokens[disc].class() == tokens[at].class())
    }
}

impl Rows<'_> {
    pub(super) fn roles(&self, columns: Option<&Columns>) -> Option<Roles> {
        let unit = self.units[0];
        if let Some(roles) = columns.filter(|_| unit.is_wordless()).and_then(|it| self.stated(it)) {
            return Some(roles);
        }
        // A drawing has bars for its pegs and its empty places.
        let is_drawn = |pair: &[Token]| pair.iter().all(|token| token.sense == Sense::Bar);
        if unit.link.is_none() && unit.tokens.windows(2).any(is_drawn) {
            return None;
        }
        let (from, to, disc) = match unit.link {
            Some(link) if self.len() < ENOUGH_ROWS => (link.from, link.to, link.disc),
            link => match (self.pair(), link) {
                (Some((from, to)), _) => (
                    Some(from),
                    to,
                    link.and_then(|it| it.disc).filter(|it| ![from, to].contains(it)),
                ),
                (None, Some(link)) => (link.from, link.to, link.disc),
                (None, None) => {
                    self.planned().or_else(|| self.couple()).or_else(|| self.sourceless())?
                }
            },
        };
        // In `Disc 1 → 2`, a source would often be the same twice in a row, and a disc hardly ever.
        let is_disc = |&at: &usize| {
            let token = &self.first()[at];
            let repeats =
                self.column(at).zip(self.column(at).skip(1)).filter(|(a, b)| key(a) == key(b));
            token.number().is_some()
                && token.cue.noun == Noun::Disc
                && token.cue.way == Way::None
                && repeats.count() * 4 < self.len()
        };
        let (from, disc) = match from.filter(|_| disc.is_none()).filter(is_disc) {
            Some(at) => (None, Some(at)),
            None => (from, disc),
        };
        let mut roles =
            Roles { step: None, disc, from, to, has_spare: false, naming: DiscNaming::Plain };
        roles.has_spare = (0..self.first().len()).any(|at| self.is_spare(at, &roles));
        if roles.has_spare && (unit.link.is_none() || self.first()[to].cue.is_by_arrow) {
            return None;
        }
        self.add_disc_and_step(&mut roles);
        (roles.from.is_some() || roles.disc.is_some()).then_some(roles)
    }

    fn stated(&self, Columns(columns): &Columns) -> Option<Roles> {
        let values: Vec<usize> =
            (0..self.first().len()).filter(|&at| self.first()[at].value.is_some()).collect();
        let find = |wanted| {
            columns
                .iter()
                .position(|&column| column == wanted)
                .and_then(|at| values.get(at).copied())
        };
        let (step, disc, from, to) =
            (find(Column::Step), find(Column::Disc), find(Column::From), find(Column::To)?);
        let roles = Roles { step, disc, from, to, has_spare: false, naming: DiscNaming::Plain };
        (values.len() >= columns.len()).then_some(roles)
    }

    /// The source and the target: two columns that share a few values, and differ in each row.
    fn pair(&self) -> Option<(usize, usize)> {
        let (tokens, rows, link) = (self.first(), self.len() as i64, self.units[0].link);
        let is_candidate = |&at: &usize| {
            let (token, cue) = (&tokens[at], tokens[at].cue);
            let is_linked = link.is_some_and(|link| link.from == Some(at));
            let is_other =
                matches!(cue.noun, Noun::Step | Noun::Marker | Noun::Amount | Noun::Discs)
                    || cue.noun == Noun::Disc
                        && (link.is_some_and(|it| it.disc == Some(at))
                            || token.class() == Class::Number
                                && (link.is_some() || self.len() <= ENOUGH_ROWS));
            let is_value =
                self.column(at).any(|token| token.value.is_some() && self.may_be_peg(token));
            let is_name =
                token.class() == Class::Word && self.len() >= ENOUGH_ROWS && !self.is_constant(at);
            (is_linked || !is_other && cue.way != Way::Via) && (is_value || is_name)
        };
        let candidates: Vec<usize> =
            (0..tokens.len()).filter(is_candidate).take(MAX_CANDIDATES).collect();
        let merit = |at: usize| {
            let is_telling =
                self.len() >= ENOUGH_ROWS * (1 + usize::from(self.units[0].is_wordless()));
            let is_fixed = is_telling
                && (self.is_constant(at)
                    || self.counts_up(at) && !self.column(at).all(|it| self.may_be_peg(it)));
            let is_linked = link.is_some_and(|link| {
                link.to == at || link.from == Some(at) && tokens[at].cue.way == Way::From
            });
            let is_spelled_out = link.and_then(|it| it.from).is_some_and(|from| {
                tokens[from].cue.way == Way::From && tokens[from].class() == tokens[at].class()
            });
            let is_fixed = is_fixed && !(is_linked && is_spelled_out);
            i64::from(is_linked) * (2 + i64::from(is_spelled_out)) * rows
                + i64::from(tokens[at].cue.noun == Noun::Peg) * rows / 2
                + i64::from(tokens[at].class() == Class::Capital)
                - i64::from(tokens[at].cue.noun == Noun::Disc && !is_linked) * rows
                - i64::from(is_fixed) * 5 * rows
        };
        let pairs =
            (0..candidates.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
        let scored = pairs.filter_map(|(first, second)| {
            let (a, b) = (candidates[first], candidates[second]);
            let is_linked = link.is_some_and(|it| {
                [(it.from, it.to)].iter().any(|&ends| ends == (Some(a), b) || ends == (Some(b), a))
            });
            let sound = self.sound_rows(a, b);
            // By custom the two stand together, and last. Where no word says otherwise, a few
            // mistakes do not outweigh that.
            let weight =
                if self.units[0].is_wordless() && link.is_none() { 5 + 2 * rows } else { 3 };
            let custom = weight * i64::from(first + 1 == second)
                + weight * i64::from(second + 1 == candidates.len() && candidates.len() <= 4);
            let score = 4 * sound as i64 + merit(a) + merit(b) + custom;
            (is_linked
                || tokens[a].class() == tokens[b].class()
                    && self.is_plausible(
                        a,
                        b,
                        sound,
                        candidates
                            .iter()
                            .filter(|&&at| tokens[at].class() == tokens[a].class())
                            .count(),
                    ))
            .then_some((score, a, b))
        });
        let (_, a, b) = scored.max()?;
        let ways = (tokens[a].cue.way, tokens[b].cue.way);
        let is_reversed = matches!(ways, (Way::To, Way::From))
            || ways == (Way::None, Way::From) && tokens[b].class() != Class::Small;
        Some(if is_reversed { (b, a) } else { (a, b) })
    }

    fn is_plausible(&self, a: usize, b: usize, sound: usize, candidates: usize) -> bool {
        let (unit, tokens) = (self.units[0], self.first());
        let are_known =
            |at| self.column(at).all(|token| token.value.is_some() && self.may_be_peg(token));
        if token::has(&tokens[..b], Sense::Operator) {
            return false;
        } else if self.len() >= ENOUGH_ROWS {
            let are_words = [a, b].iter().any(|&at| {
                self.column(at).filter(|it| it.value.is_none()).count() * 2 > self.len()
            });
            let share = self.column(a).any(|x| self.column(b).any(|y| key(x) == key(y)));
            let describes = token::has(tokens, Sense::Is)
                && unit.link.is_none()
                && (!self.follows[1] || tokens[a].cue.noun != tokens[b].cue.noun);
            return !describes
                && if are_words { share && sound == self.len() } else { sound * 2 > self.len() };
        }
        let is_formula =
            tokens.iter().any(|token| matches!(token.sense, Sense::Operator | Sense::Query));
        let is_few = token::values(tokens) <= 4
            && tokens
                .iter()
                .all(|it| it.number().is_none_or(|it| it <= self.names.discs.max(1 << 9)));
        let is_repeated = self.len() == 2 && self.follows[1];
        let is_named = tokens[a].class() != Class::Number
            && tokens[a].class() != Class::Small
            && candidates == 2
            || token::has(tokens, Sense::Move)
                && token::values(tokens) <= 3
                && !tokens.iter().any(Token::is_foreign);
        are_known(a)
            && are_known(b)
            && !is_formula
            && is_few
            && (unit.is_wordless() && tokens[a + 1].sense != Sense::Dot
                || sound == self.len()
                    && (is_repeated || is_named)
                    && !token::has(tokens, Sense::Is)
                    && !token::has(tokens, Sense::And))
    }

    /// A planner's `(move d1 d2 peg3)`, where a disc leaves and lands on a peg or on another disc.
    fn planned(&self) -> Option<(Option<usize>, usize, Option<usize>)> {
        let tokens = self.first();
        let values: Vec<usize> = (0..tokens.len())
            .filter(|&at| tokens[at].value.is_some() && tokens[at].cue.noun != Noun::Marker)
            .collect();
        let &[disc, from, to] = values.as_slice() else { return None };
        let is_place = |at: usize| {
            matches!(tokens[at].cue.noun, Noun::Disc | Noun::Peg)
                || matches!(tokens[at].value, Some(Value::Name(_)))
        };
        let is_plain = token::has(tokens, Sense::Move)
            && !tokens
                .iter()
                .any(|it| it.is_foreign() || matches!(it.sense, Sense::And | Sense::On));
        (is_plain && tokens[disc].cue.noun == Noun::Disc && is_place(from) && is_place(to))
            .then_some((Some(from), to, Some(disc)))
    }

    /// `('a', 4)` or `(1, C)`: names of two kinds are no two pegs, but a disc and its target.
    fn couple(&self) -> Option<(Option<usize>, usize, Option<usize>)> {
        let (unit, tokens) = (self.units[0], self.first());
        let mut values = (0..tokens.len()).filter(|&at| {
            tokens[at].value.is_some() && !matches!(tokens[at].cue.noun, Noun::Marker | Noun::Step)
        });
        let (disc, to, None) = (values.next()?, values.next()?, values.next()) else { return None };
        let is_number = |at: usize| tokens[at].class() == Class::Number;
        let is_disc = |token: &Token| token.number().is_none_or(|it| it <= self.names.discs);
        let fits = is_disc(&tokens[disc]) && self.may_be_peg(&tokens[to]);
        (unit.traits.is_tuple && is_number(disc) != is_number(to) && fits).then_some((
            None,
            to,
            Some(disc),
        ))
    }

    /// A disc and then a peg's name, line after line.
    fn sourceless(&self) -> Option<(Option<usize>, usize, Option<usize>)> {
        let (tokens, discs) = (self.first(), self.names.discs);
        let varying = (0..tokens.len()).rev().filter(|&at| !self.is_constant(at));
        let mut values = varying.clone().filter(|&at| tokens[at].value.is_some());
        let to = values.next()?;
        let is_target = tokens[to].cue.way == Way::To;
        let is_number = |&at: &usize| {
            self.column(at).all(|it| it.number().is_some_and(|it| it <= discs))
                && (self.len() > discs as usize || !self.counts_up(at))
        };
        let is_name = |&at: &usize| {
            is_target
                && tokens[at].sense == Sense::Other
                && self.tally(&[at]).len() <= discs as usize
        };
        let disc = values.next().filter(is_number).or_else(|| varying.clone().find(is_name))?;
        let is_list = self.len() >= ENOUGH_ROWS
            && (self.follows[1] && self.follows[2] || is_target)
            && !token::has(tokens, Sense::Is);
        let is_peg = tokens[to].class() != Class::Number
            && self.tally(&[to]).len() <= self.names.count
            && tokens[to].cue.way != Way::From;
        (is_list && is_peg).then_some((None, to, Some(disc)))
    }

    fn is_spare(&self, at: usize, roles: &Roles) -> bool {
        let (tokens, Some(from)) = (self.first(), roles.from) else { return false };
        if tokens[at].value.is_none()
            || [Some(from), Some(roles.to), roles.disc].contains(&Some(at))
        {
            return false;
        }
        let differs = |unit: &&Unit| {
            let [spare, from, to] = [at, from, roles.to].map(|at| &unit.tokens[at]);
            self.may_be_peg(spare) && key(spare) != key(from) && key(spare) != key(to)
        };
        let is_among_pegs = || self.tally(&[at, from, roles.to]).len() <= self.names.count;
        tokens[at].cue.way == Way::Via
            || tokens[at].class() == tokens[from].class()
                && matches!(tokens[at].cue.noun, Noun::None | Noun::Peg)
                && self.units.iter().all(differs)
                && match tokens[at].class() {
                    Class::Number => {
                        self.len() > ENOUGH_ROWS && is_among_pegs() && token::values(tokens) > 3
                    }
                    _ => {
                        is_among_pegs()
                            && (self.units[0].link.is_none() || self.len() >= ENOUGH_ROWS)
                    }
                }
    }

    fn add_disc_and_step(&self, roles: &mut Roles) {
        let (unit, tokens, discs) = (self.units[0], self.first(), self.names.discs);
        let first_peg = roles.from.map_or(roles.to, |from| from.min(roles.to));
        let is_free = |at: &usize| {
            ![roles.from, Some(roles.to)].contains(&Some(*at)) && tokens[*at].cue.way == Way::None
        };
        let free: Vec<usize> = (0..tokens.len()).filter(is_free).collect();
        let numbers = || free.iter().copied().filter(|&at| tokens[at].class() == Class::Number);
        let is_one = |at: usize| self.column(at).all(|token| token.number() == Some(1));
        let is_in_range = |at: usize| {
            self.column(at).filter(|it| it.number().is_some_and(|it| it <= discs)).count() * 4
                >= self.len() * 3
        };
        let follows_discs =
            |at: usize| roles.from.is_some_and(|from| self.follows_discs(at, from, roles.to));

        // "1 disc" on every line is a count, and "the 5th disc" past the last is a step.
        let is_named = |&at: &usize| {
            let Token { cue, value, .. } = tokens[at];
            let is_idle = cue.noun_follows
                && (is_one(at)
                    && !token::has(tokens, Sense::OrdinalMark)
                    && tokens.get(at + 1).is_some_and(|next| next.sense != Sense::Filler)
                    || self.counts_up(at) && !is_in_range(at));
            let is_article = tokens[at].class() == Class::Small && self.is_constant(at);
            value.is_some()
                && cue.noun == Noun::Disc
                && !(is_idle && roles.from.is_some())
                && !is_article
        };
        let is_lettered = |&at: &usize| {
            let is_letter = matches!(tokens[at].value, Some(Value::Letter(_)));
            is_letter && tokens[at].cue.noun == Noun::None && tokens[roles.to].number().is_some()
        };
        let named = roles
            .disc
            .filter(|at| roles.from.is_none() || is_named(at) || is_lettered(at))
            .or_else(|| free.iter().copied().find(is_named));
        let is_next_to_pegs =
            |at: usize| at < first_peg && token::values(&tokens[at + 1..first_peg]) == 0;
        let is_plain = |at: usize| tokens[at].cue.noun == Noun::None && !is_decimal(tokens, at);
        let by_custom = numbers().find(|&at| {
            let is_count = match is_one(at) {
                true => self.len() > 1 && !unit.is_wordless(),
                false => self.len() >= ENOUGH_ROWS && self.is_constant(at) && !unit.traits.is_tuple,
            };
            let is_step = if self.len() == 1 {
                !unit.traits.is_tuple && !is_in_range(at)
            } else {
                self.counts_up(at) && !(unit.traits.is_tuple && is_in_range(at))
            };
            let is_prose = self.len() < ENOUGH_ROWS
                && tokens[at..first_peg.max(at)].iter().any(|it| it.sense == Sense::Comma)
                && !unit.is_wordless();
            is_plain(at)
                && is_next_to_pegs(at)
                && !is_count
                && !is_step
                && !is_prose
                && (is_in_range(at) || unit.is_wordless())
        });
        let by_columns = || {
            free.iter().copied().find(|&at| {
                let is_value = match tokens[at].class() {
                    Class::Number => {
                        matches!(tokens[at].cue.noun, Noun::None | Noun::Marker)
                            && is_in_range(at)
                            && !self.counts_up(at)
                    }
                    Class::Capital | Class::Small => self.tally(&[at]).len() <= discs as usize,
                    Class::Word => {
                        self.column(at).all(|it| it.sense == Sense::Other || it.value.is_some())
                            && self.tally(&[at]).len() <= discs as usize
                    }
                    Class::Cue(_) => false,
                };
                let is_beside_noun = tokens[at].is_word()
                    && tokens.get(at + 1).is_some_and(|next| next.sense == Sense::Disc);
                let is_label =
                    tokens[at].cue.noun == Noun::Marker && self.follows[1..].iter().all(|&it| it);
                is_value
                    && self.len() >= ENOUGH_ROWS
                    && !self.is_constant(at)
                    && (is_label || is_beside_noun || follows_discs(at))
            })
        };
        roles.disc = named
            .or_else(|| by_custom.filter(|&at| self.len() <= ENOUGH_ROWS || follows_discs(at)))
            .or_else(by_columns)
            .or(by_custom);
        let is_step = |&at: &usize| {
            Some(at) != roles.disc
                && (self.len() < ENOUGH_ROWS || !self.is_constant(at) || is_one(at))
                && (matches!(tokens[at].cue.noun, Noun::Step | Noun::Marker) || self.counts_up(at))
        };
        roles.step = numbers().find(is_step);

        let is_bare = unit.is_wordless() && !unit.traits.is_tuple && token::values(tokens) == 3;
        match (roles.disc, roles.step) {
            (None, Some(at))
                if is_plain(at)
                    && is_next_to_pegs(at)
                    && is_in_range(at)
                    && self.column(at).all(|it| it.number() <= Some(discs)) =>
            {
                (roles.disc, roles.step, roles.naming) = (Some(at), None, DiscNaming::ColumnIsOpen);
            }
            (None, Some(at)) if is_bare && is_plain(at) => roles.naming = DiscNaming::ColumnIsStep,
            (Some(0), _) if is_bare && is_plain(0) => roles.naming = DiscNaming::ColumnIsDisc,
            _ => {}
        }
    }
}

/// Whether the number is a part of a longer one, such as a time.
fn is_decimal(tokens: &[Token], at: usize) -> bool {
    at > 1
        && !tokens[at].is_spaced
        && matches!(tokens[at - 1].sense, Sense::Dot | Sense::Colon)
        && tokens[at - 2].number().is_some()
        && tokens[at].end - tokens[at].start > 1
}
