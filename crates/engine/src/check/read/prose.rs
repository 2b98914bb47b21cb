//! What the text around the moves says: labels, program code, and words about the next list.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

use super::lexer::{Kind, Token, kind_at};
use super::lexicon::Sense;
use crate::check::choice::Cues;

/// What stands before a line's content: bullets, the marks of a heading, a number.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Margin {
    pub tokens: usize,
    pub step: Option<Token>,
    pub numbered: bool,
    pub heading: bool,
}

pub(super) fn margin(tokens: &[Token]) -> Margin {
    let mut margin = Margin::default();
    loop {
        let rest = &tokens[margin.tokens..];
        let kind = |index| kind_at(rest, index);
        let ends_label =
            |index| matches!(kind(index), Some(Kind::Colon | Kind::Stop | Kind::Close));
        let (length, step) = match (kind(0), kind(1)) {
            (Some(Kind::Hash), Some(Kind::Number(_))) if !rest[1].spaced => (2, Some(1)),
            (Some(Kind::Hash), _) => {
                margin.heading = true;
                (1, None)
            }
            (Some(Kind::Dash | Kind::Arrow | Kind::Math | Kind::Stop | Kind::Colon), _) => {
                (1, None)
            }
            (Some(Kind::Tab), _) => (1, None),
            // "1. diski" is how some languages say "disc 1".
            (Some(Kind::Number(_)), Some(Kind::Stop | Kind::Close)) => (2, Some(0)),
            (Some(Kind::Open(_)), Some(Kind::Number(_)))
                if kind(2) == Some(Kind::Close)
                    && rest.get(3).is_some_and(|t| t.is_word() || t.is_value()) =>
            {
                (3, Some(1))
            }
            (Some(Kind::Open(_)), Some(Kind::Number(_)))
                if kind(2) == Some(Kind::Math) && kind(4) == Some(Kind::Close) =>
            {
                (5, Some(1))
            }
            (Some(Kind::Word(Sense::Step)), Some(Kind::Number(_))) => (2, Some(1)),
            (Some(Kind::Word(Sense::Step | Sense::Move)), Some(Kind::Hash))
                if matches!(kind(2), Some(Kind::Number(_))) =>
            {
                (3, Some(2))
            }
            (Some(Kind::Word(Sense::Move)), Some(Kind::Number(_))) if ends_label(2) => (3, Some(1)),
            // The items of a lettered list: "a) …"
            (Some(Kind::Letter(b'a'..=b'z')), Some(Kind::Stop | Kind::Close)) if rest.len() > 2 => {
                (2, None)
            }
            _ => return margin,
        };
        margin.tokens += length;
        if let Some(index) = step {
            (margin.step, margin.numbered) = (Some(rest[index]), true);
        }
    }
}

/// A digest of how a line starts. A line that starts as its neighbours do is meant as they are.
pub(super) fn lead(tokens: &[Token], margin: Margin, line: &str) -> u32 {
    fn digest(value: impl Hash) -> u32 {
        FxBuildHasher.hash_one(value) as u32
    }
    let start = match tokens.first() {
        Some(token) if token.is_value() => 1,
        Some(Token { kind: Kind::Open(bracket), .. }) => u32::from(*bracket),
        Some(token) => digest(token.text(line)),
        None => 0,
    };
    digest((start, margin.numbered, margin.heading))
}

/// Whether the line is a statement of a program, and whether it also defines one.
pub(super) fn code(tokens: &[Token], line: &str) -> Option<bool> {
    let first = tokens.first()?;
    let keyword = first.text(line);
    if first.is(Sense::Keyword) && keyword.starts_with(char::is_lowercase) && tokens.len() > 1 {
        let assigns_list = tokens
            .windows(2)
            .any(|pair| pair[0].kind == Kind::Equals && matches!(pair[1].kind, Kind::Open(_)));
        return (!assigns_list).then_some(true);
    }
    let is_call = |(index, pair): (usize, &[Token])| {
        let is_name = pair[0].is_word() && pair[0].text(line).is_ascii();
        let takes_list = matches!(
            (kind_at(tokens, index + 2), kind_at(tokens, index + 3)),
            (Some(Kind::Open(_)), Some(Kind::Open(_)) | None)
        );
        let is_plain =
            pair[0].is(Sense::Other) || pair[0].is(Sense::Pile) || pair[0].is(Sense::Keyword);
        is_name
            && is_plain
            && pair[1].kind == Kind::Open(b'(')
            && pair[1].start == pair[0].end
            && !takes_list
    };
    tokens.windows(2).enumerate().take(6).any(is_call).then_some(false)
}

/// What these words say about a list that follows them.
pub(super) fn cues(tokens: &[Token]) -> Cues {
    let mut cues = Cues::default();
    for (index, token) in tokens.iter().enumerate() {
        let after = |offset| kind_at(tokens, index + offset);
        let number_at = |offset| match after(offset) {
            Some(Kind::Number(number)) => Some(number),
            Some(Kind::Word(Sense::Cardinal(number))) => Some(number.into()),
            _ => None,
        };
        let discs = match (token.kind, after(1), after(2)) {
            (Kind::Word(Sense::Discs), Some(Kind::Colon | Kind::Equals), _) => number_at(2),
            (Kind::Letter(b'n' | b'N') | Kind::Word(Sense::Filler), Some(Kind::Equals), _) => {
                number_at(2)
            }
            (_, Some(Kind::Word(Sense::Discs)), _)
            | (_, Some(Kind::Dash | Kind::Word(Sense::Counter)), Some(Kind::Word(Sense::Disc))) => {
                number_at(0)
            }
            (_, Some(Kind::Word(Sense::Disc)), next) if !matches!(next, Some(Kind::Number(_))) => {
                number_at(0).filter(|&discs| discs == 1)
            }
            _ => None,
        };
        cues.discs = cues.discs.or(discs);
        match token.kind {
            Kind::Word(Sense::Answer) => cues.answer = true,
            Kind::Word(Sense::Retry) => cues.retry = true,
            Kind::Word(Sense::Example) => cues.example = true,
            Kind::Word(Sense::Excerpt | Sense::Ordinal(1)) => cues.excerpt = true,
            _ => {}
        }
    }
    cues
}
