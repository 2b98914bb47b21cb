//! Whether the words around a move take it back: as an aside, a denial, a hedge or a plan.

use std::ops::Range;

use super::links::Link;
use super::token::{self, Class, Noun, Sense, Token, firmness};

/// No clause has more tokens on one side of its move.
const REACH: usize = 96;

/// Drops the links in brackets, comments and reasons that follow a move.
pub(super) fn without_asides(tokens: &[Token], mut links: Vec<Link>) -> Vec<Link> {
    let (mut depth, mut first_depth, mut is_aside, mut at) = (0, None, false, 0);
    let (mut follows_move, mut aside_depth) = (false, 0);
    links.retain(|link| {
        for token in &tokens[at..link.range().start] {
            match token.sense {
                Sense::Open => depth += 1,
                Sense::Close => (depth, is_aside) = (depth - 1, is_aside && depth > aside_depth),
                Sense::Since | Sense::Comment | Sense::Means if !is_aside => {
                    (is_aside, aside_depth) = (follows_move, depth)
                }
                Sense::Stop | Sense::Then => is_aside = false,
                _ => {}
            }
        }
        at = link.range().start;
        let is_kept = !is_aside && depth <= *first_depth.get_or_insert(depth);
        follows_move = !token::has(&tokens[clause(tokens, link.range())], Sense::Not);
        is_kept
    });
    links
}

/// The clause around a move.
fn clause(tokens: &[Token], span: Range<usize>) -> Range<usize> {
    let ends =
        |token: &Token| firmness(token) > 1 || matches!(token.sense, Sense::Colon | Sense::Open);
    let before = tokens[..span.start].iter().rev().take(REACH).take_while(|it| !ends(it));
    let after = tokens[span.end..].iter().take(REACH).take_while(|it| !ends(it));
    span.start - before.count()..span.end + after.count()
}

pub(super) fn is_denied(tokens: &[Token], span: Range<usize>) -> bool {
    let clause = clause(tokens, span.clone());
    // "A → C means…" explains a notation.
    token::has(&tokens[span.end..clause.end], Sense::Means)
        || token::has(&tokens[clause], Sense::Not)
}

/// "To B or C", "to B/C", and a path through three pegs.
pub(super) fn is_hedged(tokens: &[Token], link: Link) -> bool {
    let is_hedged_at = |at: usize| {
        let is_passed = |token: &&Token| {
            use Sense::*;
            token.value.is_none()
                && matches!(token.sense, Or | Slash | Peg | Filler | To | Open | Comma)
        };
        let passed = tokens[at + 1..].iter().take(6).take_while(is_passed).count();
        let between = &tokens[at + 1..][..passed];
        let other = tokens.get(at + 1 + passed).filter(|other| other.value.is_some());
        let offers = token::has(between, Sense::Or) || token::has(between, Sense::Slash);
        let starts_move = tokens.get(at + 2 + passed).is_some_and(|next| next.sense.is_arrow());
        offers && !starts_move && other.is_some_and(|other| other.class() == tokens[at].class())
    };
    let is_path = link.from.is_some_and(|from| {
        from > 1
            && tokens[from - 1].sense == Sense::Arrow
            && tokens[from].class() == Class::Capital
            && tokens[from - 2].class() == Class::Capital
            && tokens[from - 2].cue.noun != Noun::Disc
    });
    let arrows = |from: usize| {
        tokens[from + 1..].chunks(2).take(3).take_while(|it| matches!(it, [arrow, peg] if arrow.sense == Sense::Arrow && peg.value.is_some())).count()
    };
    let is_chain =
        link.from.is_some_and(|from| arrows(from) == 3 || from > 3 && arrows(from - 4) == 3);
    is_path
        || is_chain
        || [link.disc, link.from, Some(link.to)].into_iter().flatten().any(is_hedged_at)
}

/// "Disc ??".
pub(super) fn has_hole(tokens: &[Token]) -> bool {
    tokens.windows(2).any(|pair| {
        (pair[0].sense, pair[1].sense) == (Sense::Disc, Sense::Query) && pair[1].is_spaced
    })
}

pub(super) fn is_plan(tokens: &[Token], start: usize, link: Link) -> bool {
    let span = link.range();
    let own = clause(tokens, span.clone()).start.max(start);
    // With no disc of its own, "2 discs: A to B" is a plan as well.
    let is_labelled = link.disc.is_none()
        && (own >= start + 2 && tokens[own - 2].sense == Sense::Discs
            || token::has(&tokens[start..own], Sense::Title));
    counts_discs(&tokens[if is_labelled { start } else { own }..span.end])
}

/// "3 discs", "n − 1", "discs 1 and 2".
pub(super) fn counts_discs(tokens: &[Token]) -> bool {
    let is_count = |token: &Token| token.cue.noun == Noun::Discs && token.number() != Some(1);
    let is_range = |near: &[Token]| {
        let joins =
            matches!(near[2].sense, Sense::Comma | Sense::And | Sense::Dash | Sense::Ellipsis);
        let is_disc = near[0].sense == Sense::Discs
            || near[0].sense == Sense::Disc && near[2].sense == Sense::And;
        is_disc && joins && near[1].value.is_some() && near[1].class() == near[3].class()
    };
    let is_formula = |near: &[Token]| {
        near[0].class() == Class::Small
            && near[1].sense == Sense::Dash
            && near[2].number() == Some(1)
            && near[3].sense != Sense::Arrow
            && near[3].sense != Sense::Dash
    };
    tokens.iter().any(is_count) || tokens.windows(4).any(|near| is_range(near) || is_formula(near))
}
