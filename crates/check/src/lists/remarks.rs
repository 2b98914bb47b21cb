//! What text that states no move says about the moves around it.

use super::token::{self, Noun, Sense, Token, Value, Way};
use super::unit::Traits;
use crate::written::{Remark, Signs};

pub(super) fn gap(line: u64) -> Remark {
    Remark { signs: Signs::GAP, line, ..Remark::default() }
}

pub(super) fn read(tokens: &[Token], traits: Traits, line: u64) -> Remark {
    let has = |sense| token::has(tokens, sense);
    let is_plan =
        traits.is_plan || moves_many(tokens) && tokens.iter().any(|it| it.cue.way == Way::To);
    let is_final = tokens
        .windows(2)
        .any(|pair| (pair[0].sense, pair[1].sense) == (Sense::Final, Sense::Answer))
        || has(Sense::Answer) && tokens.iter().filter(|token| token.is_word()).count() == 1;
    let last = tokens.last().map(|token| token.sense);
    let signs = Signs::GAP.when(is_gap(tokens))
        | Signs::RETRY.when(announces(tokens))
        | Signs::FINAL.when(is_final)
        | Signs::REVIEW.when(has(Sense::Review))
        | Signs::EXAMPLE.when(has(Sense::Example))
        | Signs::PLAN.when(is_plan)
        | Signs::HEADER.when(last == Some(Sense::Open))
        | Signs::HEADING.when(traits.is_heading || last == Some(Sense::Colon))
        | Signs::GOAL.when(has(Sense::Role(2)) || has(Sense::Final));
    let discs = stated_discs(tokens).filter(|_| !is_plan);
    Remark { words: token::wording(tokens), signs, line, discs, count: stated_count(tokens) }
}

pub(super) fn announces(tokens: &[Token]) -> bool {
    token::has(tokens, Sense::Retry) || token::has(tokens, Sense::Answer)
}

/// Whether it speaks of several discs, or of a tower that is no peg.
pub(super) fn moves_many(tokens: &[Token]) -> bool {
    tokens.iter().enumerate().any(|(at, token)| match token.sense {
        _ if token.value.is_some() => false,
        Sense::Discs | Sense::Many => true,
        Sense::Pile => {
            let names_peg =
                |token: &Token| token.cue.noun == Noun::Peg && token.cue.way != Way::None;
            let is_source = tokens.get(at + 1).is_some_and(|next| next.value.is_some());
            !is_source && !tokens[at.saturating_sub(1)..].iter().take(4).any(names_peg)
        }
        _ => false,
    })
}

fn is_gap(tokens: &[Token]) -> bool {
    let mut spoken = tokens.iter().filter(|token| {
        !matches!(token.sense, Sense::Open | Sense::Comma | Sense::Comment | Sense::Slash)
    });
    let first = spoken.next().map(|token| token.sense);
    let is_bracketed = tokens.first().is_some_and(|token| token.sense == Sense::Open);
    let is_short = tokens.len() < 16;
    first == Some(Sense::Ellipsis)
        || is_short && token::has(tokens, Sense::Omitted)
        || is_short && is_bracketed && token::has(tokens, Sense::Continue)
        || first == Some(Sense::And)
            && spoken.next().is_some_and(|token| token.sense == Sense::Since)
}

/// "3 discs", "n = 3".
fn stated_discs(tokens: &[Token]) -> Option<u32> {
    let numbers = (0..tokens.len()).rev().filter(|&at| match tokens[at].cue.noun {
        Noun::Discs => true,
        Noun::Disc => tokens[at].cue.noun_follows,
        _ => {
            let is_n = at > 1 && matches!(tokens[at - 2].value, Some(Value::Letter('n' | 'N')));
            let is_hyphened = matches!(tokens[at + 1..], [dash, disc, ..] if (dash.sense, disc.sense) == (Sense::Dash, Sense::Disc));
            is_n && tokens[at - 1].sense == Sense::Colon || is_hyphened
        }
    });
    numbers.filter_map(|at| tokens[at].number()).next()
}

/// A number alone, "7 moves", "Total: 1,023".
fn stated_count(tokens: &[Token]) -> Option<u64> {
    let counts_moves = tokens.iter().any(|token| matches!(token.sense, Sense::Unit | Sense::Total));
    let is_time =
        tokens.windows(2).any(|pair| pair[0].sense == Sense::Dot && pair[1].number().is_some());
    let is_amount = |token: &Token| token.cue.noun == Noun::Amount && token.cue.noun_follows;
    let at = match tokens {
        [_] => 0,
        _ if !counts_moves || is_time => return None,
        [.., last]
            if matches!(last.cue.noun, Noun::None | Noun::Amount) && last.cue.way == Way::None =>
        {
            tokens.iter().rposition(is_amount).unwrap_or(tokens.len() - 1)
        }
        _ => tokens.iter().rposition(is_amount)?,
    };
    let (mut count, mut scale, mut rest) = (u64::from(tokens[at].number()?), 1u64, &tokens[..=at]);
    while let [.., higher, comma, lower] = rest
        && comma.sense == Sense::Comma
        && !lower.is_spaced
        && lower.end - lower.start == 3
        && let Some(higher) = higher.number()
    {
        scale = scale.checked_mul(1000)?;
        count = count.checked_add(scale.checked_mul(higher.into())?)?;
        rest = &rest[..rest.len() - 2];
    }
    // "2^n - 1 moves" states no number.
    let is_term =
        rest.len() > 1 && matches!(rest[rest.len() - 2].sense, Sense::Dash | Sense::Operator);
    (!is_term).then_some(count)
}
