//! Takes from a line what is only layout, and the value from words that only look like one.

use super::names::Names;
use super::token::{Class, Sense, Token, Value};

/// A word further from a value than this says nothing about it.
pub(super) const REACH: usize = 8;

pub(super) fn tidy(tokens: &mut Vec<Token>, names: &Names) {
    let is_bullet = |token: &&Token| {
        use Sense::*;
        matches!(token.sense, Dash | Arrow | Comment | Operator | Tab | Bar)
    };
    tokens.drain(..tokens.iter().take_while(is_bullet).count());
    tokens.retain(|token| token.sense != Sense::Tab);
    drop_ranges_of_prompts(tokens);
    (1..tokens.len()).for_each(|at| settle_joint(tokens, at));
    split_pairs(tokens, names);
    (0..tokens.len()).for_each(|at| demote(tokens, at));
    demote_small_letters(tokens);
    unwrap_lone_values(tokens);
}

/// `From peg (1-3): 2` names one peg.
fn drop_ranges_of_prompts(tokens: &mut Vec<Token>) {
    let is_range = |near: &[Token]| {
        near[0].is_word()
            && near[1..].iter().map(|it| it.sense).eq([
                Sense::Open,
                Sense::Value,
                Sense::Dash,
                Sense::Value,
                Sense::Close,
                Sense::Colon,
            ])
    };
    if let Some(at) = tokens.windows(7).position(is_range) {
        tokens.drain(at + 1..at + 6);
    }
}

/// Weakens what only joins a word to its value: `:from => a`, `haste de Origem`.
fn settle_joint(tokens: &mut [Token], at: usize) {
    use Sense::*;
    let next = tokens.get(at + 1).map(|next| next.sense);
    tokens[at].sense = match (tokens[at - 1].sense, tokens[at].sense, next) {
        _ if tokens[at - 1].value.is_some() => return,
        (From | To | Step, Arrow, _) => Colon,
        (Disc, Arrow, _) if tokens.get(at + 1).is_some_and(|next| next.number().is_some()) => Colon,
        (Peg, From | Other, Some(Role(_) | Side(_))) if tokens[at].is_word() => Filler,
        _ => return,
    };
}

/// `AC` and `13` as two pegs each. Small letters and digits only count on a line without words.
fn split_pairs(tokens: &mut Vec<Token>, names: &Names) {
    let digits = |token: &Token| {
        let number = token.number().filter(|_| token.end - token.start == 2)?;
        let pair = [number / 10, number % 10];
        pair.iter().all(|&digit| names.may_be_peg(digit)).then_some(pair.map(Value::Number))
    };
    let is_pair = |token: &Token| matches!(token.sense, Sense::Pair(..));
    let are_digits = !names.may_be_peg(10)
        && tokens.iter().all(|token| digits(token).is_some() || token.sense.is_mark());
    if !are_digits && !tokens.iter().any(is_pair) {
        return;
    }
    let words = tokens.iter().filter(|token| token.is_word() && !is_pair(token)).count();
    let are_most = words < tokens.iter().filter(|token| is_pair(token)).count();
    let split = |(at, &token): (usize, &Token)| {
        let pair = match token.sense {
            Sense::Pair(a, b) if a.is_uppercase() || are_most => Some([a, b].map(Value::Letter)),
            _ => digits(&token).filter(|_| are_digits),
        };
        let Some([first, second]) = pair else { return [Some(token), None, None] };
        let (middle, sense) = (token.start.midpoint(token.end), Sense::Value);
        // In `A->CA->B`, the pair is the end of one move and the start of the next.
        let is_arrow = |at: usize| tokens.get(at).is_some_and(|it| it.sense == Sense::Arrow);
        let ends_move = is_arrow(at.wrapping_sub(1))
            && tokens.get(at.wrapping_sub(2)).is_some_and(|it| {
                it.value.is_some() || is_pair(it) && is_arrow(at.wrapping_sub(3))
            });
        let joint = if ends_move && is_arrow(at + 1) { Sense::Comma } else { Sense::Join };
        [
            Token { sense, value: Some(first), end: middle, ..token },
            Token::implied(joint, middle),
            Token { sense, value: Some(second), start: middle, is_spaced: false, ..token },
        ]
        .map(Some)
    };
    *tokens = tokens.iter().enumerate().flat_map(split).flatten().collect();
}

/// Takes the value from a word that only looks like one here: an article, a key, an apposition.
fn demote(tokens: &mut [Token], at: usize) {
    let Some(value) = tokens[at].value else { return };
    let sense_at = |at: usize| tokens.get(at).map(|token| token.sense);
    let is_value_at = |at: usize| tokens.get(at).is_some_and(|token| token.value.is_some());
    let (before, next) = (sense_at(at.wrapping_sub(1)), sense_at(at + 1));
    let demoted = match (value, tokens[at].sense) {
        (Value::Letter('O'), _) if matches!(next, Some(Sense::Disc | Sense::Peg)) => Sense::Filler,
        (Value::Letter('a'), _) if is_preposition(tokens, at) => Sense::To,
        (Value::Letter(letter), _) if letter.is_lowercase() || letter == 'A' && at == 0 => {
            match next {
                Some(Sense::Disc) if !is_value_at(at + 2) => Sense::Filler,
                Some(Sense::Peg)
                    if (is_value_at(at + 2)
                        || matches!(sense_at(at + 2), Some(Sense::Filler | Sense::Pile)))
                        && at > 0
                        && tokens[at + 1].is_spaced =>
                {
                    Sense::Filler
                }
                _ => return,
            }
        }
        (Value::Letter(_), _) if is_alias_of_size(tokens, at) => Sense::Filler,
        (Value::Letter('I'), _)
            if tokens[at.saturating_sub(REACH)..]
                .iter()
                .take(2 * REACH)
                .any(|it| it.sense == Sense::Roman) =>
        {
            tokens[at].value = Some(Value::Rank(0));
            return;
        }
        (Value::Letter('I'), _) if tokens.get(at + 1).is_some_and(Token::is_word) => match next {
            Some(Sense::To | Sense::From) => return,
            _ => Sense::Other,
        },
        (_, Sense::Cardinal(1))
            if !matches!(before, Some(Sense::Disc | Sense::Peg | Sense::Pile)) =>
        {
            Sense::Filler
        }
        (Value::Size(_), _) if matches!(before, Some(Sense::Then | Sense::Rank(_))) => Sense::Other,
        (_, Sense::Side(1)) if next == Some(Sense::Disc) && before != Some(Sense::To) => {
            tokens[at].value = Some(Value::Size(1));
            return;
        }
        (Value::Rank(_), sense) if tokens[at].end - tokens[at].start > 3 => match next {
            Some(Sense::Peg | Sense::Pile) => return,
            _ if matches!(before, Some(Sense::From | Sense::To)) => return,
            _ => sense,
        },
        (_, Sense::Role(_) | Sense::Side(_)) => match key_or_apposition(tokens, at) {
            Some(sense) => sense,
            None => return,
        },
        _ => return,
    };
    (tokens[at].value, tokens[at].sense) = (None, demoted);
}

/// `de 1 a 3`
fn is_preposition(tokens: &[Token], at: usize) -> bool {
    let earlier = &tokens[at.saturating_sub(REACH)..at];
    matches!(earlier, [.., from, source] if from.sense == Sense::From && matches!(source.class(), Class::Number | Class::Capital))
        && tokens.get(at + 1).is_some_and(|next| next.class() == tokens[at - 1].class())
}

/// `the smallest disc (C)`
fn is_alias_of_size(tokens: &[Token], at: usize) -> bool {
    matches!(tokens[..at], [.., size, disc, open]
        if matches!(size.value, Some(Value::Size(_))) && (disc.sense, open.sense) == (Sense::Disc, Sense::Open))
        && tokens.get(at + 1).is_some_and(|next| next.sense == Sense::Close)
}

/// Beside pegs in capitals, a small letter is a word, unless it names a disc.
fn demote_small_letters(tokens: &mut [Token]) {
    let count = |class| tokens.iter().filter(|token| token.class() == class).count();
    if count(Class::Capital) < 2 || count(Class::Small) == 0 {
        return;
    }
    for at in 0..tokens.len() {
        let is_formula = tokens.get(at + 1).is_some_and(|next| next.sense == Sense::Dash);
        let is_disc = at > 0 && tokens[at - 1].sense == Sense::Disc;
        if tokens[at].class() == Class::Small && !is_formula && !is_disc {
            (tokens[at].value, tokens[at].sense) = (None, Sense::Filler);
        }
    }
}

/// `source: A`, `the left peg (A)` and `A (source)` each name one peg.
fn key_or_apposition(tokens: &[Token], at: usize) -> Option<Sense> {
    use Sense::*;
    let is_between = |token: &&Token| {
        token.value.is_none() && matches!(token.sense, Peg | Pile | Filler | Colon | Open)
    };
    let earlier = tokens[..at].iter().rev().take(REACH).find(|token| !is_between(token));
    let is_closed = tokens[at + 1..].iter().take(2).any(|token| token.sense == Close);
    let is_aside = at > 0 && tokens[at - 1].sense == Open && is_closed;
    if is_aside && earlier.is_some_and(|token| token.sense == Value) {
        return Some(Filler);
    }
    let between = tokens[at + 1..].iter().take(REACH).take_while(is_between).count();
    let (between, named) = (&tokens[at + 1..][..between], tokens.get(at + 1 + between)?);
    let has_colon = between.iter().any(|token| token.sense == Colon);
    let has_way = earlier.is_some_and(|token| matches!(token.sense, From | To | Via | Arrow));
    let is_role = |token: &Token| matches!(token.value, Some(self::Value::Role(_)));
    let is_name = match named.class() {
        Class::Capital => true,
        Class::Number => !between.is_empty() || matches!(tokens[at].sense, Role(_)),
        Class::Small => {
            !between.is_empty()
                || tokens.get(at + 2).is_none_or(|next| next.sense == To || next.sense.is_mark())
        }
        _ => {
            named.value.is_some()
                && (has_colon
                    || has_way && between.is_empty() && is_role(&tokens[at]) && !is_role(named))
        }
    };
    match tokens[at].sense {
        _ if !is_name => None,
        Role(role) if !has_way => Some([From, Via, To][usize::from(role)]),
        _ if matches!(tokens[at].value, Some(self::Value::Name(_)))
            && named.class() != Class::Word =>
        {
            None
        }
        _ => (!has_colon).then_some(Filler),
    }
}

/// `[A]` as `A`.
fn unwrap_lone_values(tokens: &mut Vec<Token>) {
    let mut kept = 0;
    for at in 0..tokens.len() {
        tokens[kept] = tokens[at];
        kept += 1;
        if let [.., open, value, close] = &mut tokens[..kept]
            && (open.sense, close.sense) == (Sense::Open, Sense::Close)
            && (value.value.is_some() || value.sense == Sense::Filler)
        {
            *open = Token { is_spaced: true, ..*value };
            kept -= 2;
        }
    }
    tokens.truncate(kept);
}
