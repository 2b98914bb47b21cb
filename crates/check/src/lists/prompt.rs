//! Tells whether a line is a program's prompt and then its first move, which is like a later one.

use super::names::Names;
use super::token::{self, Sense, Token};
use super::unit::Unit;

/// Whether `unit` is longer than `model`, and ends as that is. Words may be the names of pegs
/// only where the model `recurs`.
pub(super) fn ends_like(unit: &Unit, model: &Unit, recurs: bool) -> bool {
    let Some(start @ 1..) = unit.tokens.len().checked_sub(model.tokens.len()) else { return false };
    let pairs = || unit.tokens[start..].iter().zip(&model.tokens);
    let are_names = |(a, b): (&Token, &Token)| recurs && a.is_name() && b.is_name();
    let names = pairs().filter(|&pair| pair.1.value.is_none() && are_names(pair)).count();
    let values = token::values(&model.tokens);
    match values {
        2.. => pairs().all(|(a, b)| a.is_like(b)),
        _ => values + names >= 2 && pairs().all(|pair| pair.0.is_like(pair.1) || are_names(pair)),
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Prompt {
    Sure,
    /// `Enter the number 1 3` is like `Exercise 1 3`, so the choice must tell them apart.
    Possible,
}

/// Whether what comes before that end asks for input.
pub(super) fn asks(unit: &Unit, model: &Unit, names: &Names) -> Option<Prompt> {
    use Sense::{
        Arrow, Close, Colon, Example, Many, Move, Peg, Query, Review, Role, Semicolon, Title,
    };
    let (prompt, rest) = unit.tokens.split_at(unit.tokens.len() - model.tokens.len());
    // The answer is echoed by a terminal, and not by a pipe.
    let typed = usize::from(prompt[prompt.len() - 1].number() == Some(names.discs));
    let is_subject = |token: &Token| {
        names.is_size(token)
            || token.is_word() && !matches!(token.sense, Title | Move | Many | Example | Review)
    };
    let is_marked = matches!(&prompt[..prompt.len() - typed], [.., word, mark]
        if matches!(mark.sense, Colon | Query | Arrow | Semicolon) && (is_subject(word) || word.sense == Close));
    let is_small = |token: &Token| token.number().is_none_or(|it| names.may_be_peg(it));
    let is_unmarked = matches!(prompt, [.., word] if is_subject(word))
        && model.is_wordless()
        && !token::has(prompt, Peg)
        && rest.iter().all(is_small);
    let is_worded =
        model.tokens[0].is_word() && !model.is_wordless() && token::values(&model.tokens) >= 2;
    match () {
        () if token::has(prompt, Role(2)) => None,
        () if is_marked || unit.link.is_none() && is_worded => Some(Prompt::Sure),
        () => (unit.link.is_none() && is_unmarked).then_some(Prompt::Possible),
    }
}
