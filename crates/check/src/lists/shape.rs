//! How to read the units of one skeleton as moves.

use super::discs::DiscNames;
use super::names::Names;
use super::naming::{Known, PegNames};
use super::remarks;
use super::roles::Roles;
use super::rows::{ENOUGH_ROWS, Rows};
use super::token::{self, Class, Noun, Sense, Token, Value, Way};
use super::unit::Unit;
use crate::conventions::Conventions;
use crate::written::{Manner, PegNaming, Place, Style, Voice, Written};

#[derive(Debug, Clone)]
pub(super) struct Shape {
    pub roles: Roles,
    pub pegs: PegNames,
    pub discs: DiscNames,
    /// Whether its units are a list by their number alone, and the word that most of them open with.
    repeats: bool,
    lead: Option<u32>,
}

impl Shape {
    /// None if the rows are no moves.
    pub(super) fn learn(
        rows: &Rows<'_>,
        conventions: &Conventions,
        known: &mut Known,
        is_json: bool,
        other_pegs: impl Iterator<Item = u32>,
    ) -> Option<Self> {
        let unit = rows.units[0];
        if unit.traits.is_denied || unit.traits.is_plan || unit.traits.is_garbled {
            return None;
        }
        let roles = rows.roles(conventions.columns.as_ref())?;
        let adjacent = rows.follows.iter().filter(|&&follows| follows).count();
        let own = unit.link.map_or(&unit.tokens[..], |link| own_clause(&unit.tokens, link.range()));
        let names_one = roles.disc.is_some_and(|at| unit.tokens[at].cue.noun == Noun::Disc);
        if remarks::moves_many(own)
            && adjacent + 1 < ENOUGH_ROWS
            && (!names_one || token::has(own, Sense::Discs))
        {
            return None;
        }
        // "Move disc N from X to Y" gives the form of a move.
        let is_variable = |at: usize| {
            matches!(unit.tokens[at].value, Some(Value::Letter('n' | 'N' | 'k' | 'x' | 'X')))
                && rows.is_constant(at)
        };
        if roles.disc.is_some_and(is_variable) {
            return None;
        }
        let is_json = is_json && unit.traits.is_tuple && roles.disc.is_some();
        let leads = || rows.units.iter().map(|unit| lead(unit));
        let usual =
            leads().take(4).max_by_key(|&word| leads().filter(|&it| it == word).count()).flatten();
        let is_usual = leads().filter(|&word| word == usual).count() * 2 > rows.units.len();
        let opens_with_name = [roles.disc, roles.from, Some(roles.to)]
            .contains(&Some(unit.tokens.len() - unit.body().len()));
        let pegs = PegNames::learn(rows, &roles, known, is_json, other_pegs).or_by_appearance(
            rows,
            &roles,
            known,
            conventions.free_peg_names,
        );
        Some(Self {
            discs: DiscNames::learn(rows, &roles, &pegs, known, conventions.largest_first),
            pegs,
            repeats: adjacent > 0 && !unit.traits.is_in_prose
                || rows.units.len() >= ENOUGH_ROWS
                    && !(unit.traits.is_in_prose
                        && (unit.traits.is_tuple || rows.units[1].outline.is_none())),
            lead: usual.filter(|_| is_usual && !opens_with_name),
            roles,
        })
    }

    /// The shape of a unit whose words leave nothing to learn from other lines.
    pub(super) fn self_evident(
        unit: &Unit,
        names: &Names,
        conventions: &Conventions,
    ) -> Option<Self> {
        let (tokens, link) = (&unit.tokens, unit.link?);
        let (disc, from) = (link.disc?, link.from?);
        let (pegs, mut discs) = (PegNames::default(), DiscNames::default());
        discs.is_reversed = conventions.largest_first;
        let is_own_peg = |at: usize| {
            let is_own = match tokens[at].value {
                Some(Value::Letter(_)) => names.are_letters && tokens[at].class() == Class::Capital,
                Some(Value::Number(_)) => names.are_numbers && tokens[at].cue.noun != Noun::Disc,
                _ => false,
            };
            is_own && matches!(pegs.place(tokens[at].value, names), Place::Peg(_))
        };
        let step =
            tokens.iter().position(|token| matches!(token.cue.noun, Noun::Step | Noun::Marker));
        let is_evident = unit.traits == Default::default()
            && !tokens.iter().any(|token| token.is_foreign() || token.sense == Sense::Pile)
            && token::values(tokens) == 3 + usize::from(step.is_some())
            && tokens[disc].number().is_some_and(|number| discs.numbered(number, names.discs) == 1)
            && !tokens[disc].cue.noun_follows
            && tokens[from].cue.way == Way::From
            && is_own_peg(from)
            && is_own_peg(link.to);
        let roles = Roles {
            step,
            disc: Some(disc),
            from: Some(from),
            to: link.to,
            has_spare: false,
            naming: discs.naming,
        };
        is_evident.then_some(Self { roles, pegs, discs, repeats: false, lead: None })
    }

    pub(super) fn read(&self, unit: &Unit, names: &Names) -> Written {
        let (tokens, roles) = (&unit.tokens, &self.roles);
        let disc = |at: usize| self.discs.disc(&tokens[at], names.discs);
        let place = |at: usize| match self.pegs.naming {
            _ if roles.is_on_disc(tokens, at) => disc(at).map_or(Place::UnknownWord, Place::OnDisc),
            PegNaming::Unknown => Place::UnknownWord,
            _ => self.pegs.place_of(&tokens[at], names),
        };
        let style = match () {
            () if unit.traits.is_record => Style::Record,
            () if tokens[roles.to].cue.is_by_arrow => Style::Arrows,
            () if unit.is_wordless() => Style::Values,
            () => Style::Words,
        };
        let manner = Manner {
            shape: unit.skeleton,
            style,
            voice: self.voice(unit),
            follows_on: token::has(&tokens[..roles.to], Sense::Then),
            pegs: self.pegs.naming,
            discs: self.discs.naming,
        };
        let step = roles.step.and_then(|at| tokens[at].number());
        Written {
            disc: roles.disc.and_then(disc),
            from: roles.from.map(place),
            to: place(roles.to),
            step,
            manner,
        }
    }

    fn voice(&self, unit: &Unit) -> Voice {
        let tokens = &unit.tokens;
        let foreign = tokens.iter().filter(|token| token.is_foreign()).count();
        let acts = token::has(tokens, Sense::Move)
            || token::has(tokens, Sense::Disc)
            || self.roles.disc.is_some() && !unit.is_wordless();
        let is_digits = token::has(tokens, Sense::Join) && tokens[self.roles.to].number().is_some();
        let is_tied =
            unit.link.is_some() && !is_digits && (unit.is_wordless() || self.roles.step.is_some());
        // "The first move is…" looks back, and "the last move…" may.
        let spoken_of = tokens.windows(3).find(|near| {
            (near[0].sense, near[2].sense) == (Sense::Filler, Sense::Move)
                && near[0].is_word()
                && near[1].is_word()
                && near[2].is_spaced
        });
        match () {
            () if self.repeats && self.lead.is_none_or(|word| lead(unit) == Some(word)) => {}
            () if let Some(near) = spoken_of => {
                return if matches!(near[1].sense, Sense::Rank(_)) {
                    Voice::Named
                } else {
                    Voice::Told
                };
            }
            () if unit.traits.is_in_prose
                || foreign > usize::from(acts) + usize::from(acts && self.roles.step.is_some()) =>
            {
                return if acts && !unit.traits.is_tuple { Voice::Told } else { Voice::Named };
            }
            () if !acts && !is_tied => return Voice::Bare,
            () => {}
        }
        if unit.traits.is_heading { Voice::Heading } else { Voice::Listed }
    }
}

/// The word that a unit opens with.
fn lead(unit: &Unit) -> Option<u32> {
    unit.body().first().filter(|token| token.is_word()).map(|token| token.word)
}

/// A link with the words that lead up to it, without a prompt or a label.
fn own_clause(tokens: &[Token], link: std::ops::Range<usize>) -> &[Token] {
    let start = tokens[..link.start]
        .iter()
        .rposition(|token| matches!(token.sense, Sense::Colon | Sense::Comma));
    &tokens[start.unwrap_or(0)..link.end]
}
