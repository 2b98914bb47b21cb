//! Finds the places in a line where words, arrows or brackets tie values into a move.

use std::ops::Range;

use super::token::{self, Class, Noun, Sense, Token, Way};

/// The parts of one move lie within this many tokens of its target.
const REACH: usize = 24;

/// The indices of a move's values.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Link {
    pub disc: Option<usize>,
    pub from: Option<usize>,
    pub to: usize,
}

impl Link {
    pub(super) fn range(self) -> Range<usize> {
        let all = || [self.disc, self.from, Some(self.to)].into_iter().flatten();
        all().min().unwrap_or(self.to)..all().max().unwrap_or(self.to) + 1
    }

    /// The same link, counted from the token `start`.
    pub(super) fn since(self, start: usize) -> Self {
        let shift = |index: usize| index - start;
        Self { disc: self.disc.map(shift), from: self.from.map(shift), to: shift(self.to) }
    }
}

/// A link for each target that has a source or a disc.
pub(super) fn phrases(tokens: &[Token]) -> Vec<Link> {
    let (mut links, mut free) = (Vec::new(), 0);
    for to in 0..tokens.len() {
        if to >= free
            && is_target(&tokens[to])
            && let Some(link) = link_at(tokens, free, to)
        {
            free = link.range().end;
            links.push(link);
        }
    }
    links
}

fn is_target(token: &Token) -> bool {
    token.value.is_some() && token.cue.way == Way::To && token.cue.noun != Noun::Discs
}

fn is_unlike(source: &Token, target: &Token) -> bool {
    (source.class() == Class::Number) != (target.class() == Class::Number)
        && target.cue.noun == Noun::None
}

fn link_at(tokens: &[Token], free: usize, mut to: usize) -> Option<Link> {
    let (follows_link, free) = (free > 0, free.max(to.saturating_sub(REACH)));
    let earlier = (free..to).rev().filter(|&at| tokens[at].value.is_some());
    let stated = earlier.clone().find(|&at| tokens[at].cue.way == Way::From);
    let is_near = |at: usize| {
        let is_break = |token: &Token| {
            use Sense::*;
            matches!(token.sense, Stop | Comma | Semicolon | Colon | Is | Since | Close | Discs)
        };
        let between = &tokens[at + 1..to];
        !between.iter().any(is_break) && between.iter().filter(|it| it.is_foreign()).count() < 3
    };
    let may_be_source = |&at: &usize| {
        let Token { cue, .. } = tokens[at];
        let is_disc = cue.noun == Noun::Disc
            && tokens[at].class() != Class::Capital
            && tokens[at].class() != Class::Small;
        tokens[at].class() == tokens[to].class()
            && (matches!(cue.noun, Noun::None | Noun::Peg | Noun::Disc)
                || tokens[to].cue.is_by_arrow && at + 2 == to && cue.noun == Noun::Marker)
            && (!is_disc
                || tokens[to].cue.is_by_arrow
                    && tokens[to].cue.noun == Noun::None
                    && !cue.noun_follows
                    && at + 2 == to)
            && tokens[to].cue.noun != Noun::Disc
            && cue.way != Way::Via
            && is_near(at)
    };
    let mut from = stated.or_else(|| earlier.clone().take(2).find(may_be_source));
    let is_disc = |&at: &usize| {
        Some(at) != from && tokens[at].cue.way == Way::None && tokens[at].cue.noun == Noun::Disc
    };
    // A disc further back than a verb or a full stop is spoken of, and not the one that moves.
    let first = from.unwrap_or(to);
    let is_start = |at: &usize| match tokens[*at].sense {
        Sense::Stop | Sense::Since => true,
        Sense::Move => {
            tokens[*at].is_spaced && tokens[free..*at].iter().any(|it| it.sense.is_mark())
        }
        _ => false,
    };
    let start =
        (free..first).rev().find(is_start).filter(|&at| !is_pronoun_after(tokens, at, first));
    // So is one before the firmest mark since the last move: `A to C (disc 1), A to B`.
    let firmest = (free..first).rev().max_by_key(|&at| token::firmness(&tokens[at]));
    let start = start.max(firmest.filter(|&at| follows_link && token::firmness(&tokens[at]) > 1));
    let clause = earlier.take_while(|&at| start.is_none_or(|start| at > start));
    let sized_last = |at: &usize| (tokens[*at].class() == Class::Word, usize::MAX - at);
    let mut disc = clause.clone().filter(is_disc).min_by_key(sized_last).or_else(|| {
        let follows_verb = |&at: &usize| at > 0 && tokens[at - 1].sense == Sense::Move;
        let is_plain = |&at: &usize| {
            (tokens[at].number().is_some() || tokens[to].number().is_some() && tokens[at].is_name())
                && tokens[at].cue.noun == Noun::None
        };
        // "1 to C"
        let is_sent = |&at: &usize| {
            at + 2 == to
                && matches!(tokens[to].class(), Class::Capital | Class::Word)
                && tokens[at].cue.way == Way::None
        };
        clause
            .filter(|at| follows_verb(at) || is_sent(at))
            .find(is_plain)
            .filter(|&at| from.is_none() || tokens[at].is_name())
    });

    for (at, token) in tokens.iter().enumerate().skip(to + 1).take(REACH / 2) {
        let is_whole = from.is_some() && tokens[to].cue.noun != Noun::Disc;
        match (token.sense, token.cue.way, token.cue.noun) {
            _ if is_whole => break,
            (Sense::Stop | Sense::Since, ..) => break,
            (Sense::Move, ..) | (_, Way::None, Noun::Disc) if disc.is_some() => break,
            (_, Way::None, Noun::Disc) => disc = Some(at),
            // "Similar to case 2, from A to B": the source has a target of its own.
            (_, Way::From, _) if is_unlike(token, &tokens[to]) => return None,
            (_, Way::From, _) if from.is_none() => from = Some(at),
            // "Onto disc 2 on C" names its peg after all.
            (_, Way::To | Way::On, Noun::None | Noun::Peg) if tokens[to].cue.noun == Noun::Disc => {
                to = at
            }
            (_, Way::To, _) => break,
            _ => {}
        }
    }
    (from.is_some() || disc.is_some()).then_some(Link { disc, from, to })
}

/// Whether the clause from `start` on names no disc of its own, as in "take disc 1, and put it…".
fn is_pronoun_after(tokens: &[Token], start: usize, end: usize) -> bool {
    let clause = &tokens[start..end];
    tokens[start].sense == Sense::Move
        && token::values(clause) == 0
        && !token::has(clause, Sense::Disc)
}

/// Each pair of brackets around nothing but a few values, with the word before them, if any:
/// `[1, 0, 2]`, `(move A B)`.
pub(super) fn tuples(tokens: &[Token]) -> Vec<Range<usize>> {
    let (mut tuples, mut open) = (Vec::new(), None);
    for (at, token) in tokens.iter().enumerate() {
        if token.sense == Sense::Open {
            open = Some(at);
        } else if token.sense == Sense::Close
            && let Some(start) = open.take()
        {
            let inner = &tokens[start + 1..at];
            let is_plain = |token: &Token| {
                use Sense::*;
                token.value.is_some()
                    || matches!(
                        token.sense,
                        Comma | Dot | Stop | Semicolon | Move | Disc | Peg | Pile
                    )
            };
            // `(Blue, A, C)`
            let inner = match inner {
                [name, comma, rest @ ..]
                    if name.is_word() && name.is_name() && comma.sense == Sense::Comma =>
                {
                    rest
                }
                _ => inner,
            };
            let lists_discs =
                start > 0 && matches!(tokens[start - 1].sense, Sense::Discs | Sense::Title);
            if (2..=5).contains(&token::values(inner)) && inner.iter().all(is_plain) && !lists_discs
            {
                tuples.push(start..at + 1);
            }
        }
    }
    tuples
}
