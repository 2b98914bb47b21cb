//! The outward form of a line: its comment, its lists, its gaps, and how like a move it is.

use super::lexer::{Kind, Token, kind_at};
use super::lexicon::Sense;
use super::prose::Margin;
use super::row;
use super::sentence::Signs;
use crate::check::choice::Likeness;

/// Where a comment starts, or else the end. `#1` and `## Heading` start none.
pub(super) fn comment_start(tokens: &[Token]) -> usize {
    let is_comment = |(index, token): (usize, &Token)| {
        let next = tokens.get(index + 1);
        let before = index.checked_sub(1).map(|index| tokens[index].kind);
        match token.kind {
            Kind::Comment => before != Some(Kind::Colon) || token.spaced,
            Kind::Hash => {
                let ends_cell = |next: &Token| {
                    matches!(next.kind, Kind::Pipe | Kind::Comma | Kind::Tab | Kind::Semicolon)
                };
                let is_sign = next.is_some_and(|next| {
                    next.kind == Kind::Hash || ends_cell(next) || !next.spaced && next.is_value()
                });
                !is_sign
                    && !matches!(
                        before,
                        Some(
                            Kind::Hash
                                | Kind::Word(Sense::Disc | Sense::Peg | Sense::Step | Sense::Move)
                        )
                    )
            }
            _ => false,
        }
    };
    tokens.iter().enumerate().position(is_comment).unwrap_or(tokens.len())
}

/// Where brackets open that hold a list, and not one move.
pub(super) fn list_start(tokens: &[Token]) -> Option<u32> {
    let index = tokens.iter().position(|token| matches!(token.kind, Kind::Open(_)))?;
    let is_assigned = index > 0
        && tokens[index - 1].kind == Kind::Equals
        && tokens[index].kind == Kind::Open(b'[');
    let holds_more = match kind_at(tokens, index + 1) {
        None => tokens[index].kind != Kind::Open(b'{'),
        next => matches!(next, Some(Kind::Open(_))),
    };
    (holds_more || is_assigned && !tokens[..index].iter().any(Token::is_value))
        .then_some(tokens[index].start)
}

/// The values of a sentence that has only values, but for an introduction and a closing remark.
pub(super) fn bare_row(sentence: &[Token]) -> Option<&[Token]> {
    let remark = sentence.iter().position(|token| token.kind == Kind::Open(b'('));
    let has_words = |at: &usize| {
        *at > 1
            && sentence[*at..].iter().any(Token::is_word)
            && !sentence[*at..].iter().any(|token| token.is_value())
    };
    let body = &sentence[..remark.filter(has_words).unwrap_or(sentence.len())];
    let start = body.iter().rposition(|token| !row::belongs(token)).map_or(0, |at| at + 1);
    let (introduction, values) = body.split_at(start);
    let is_introduced = match introduction.last() {
        None => true,
        Some(last)
            if introduction.len() == 1 && (last.is(Sense::Move) || last.is(Sense::Answer)) =>
        {
            true
        }
        Some(last) => {
            let is_key = matches!(last.kind, Kind::Word(sense) if !matches!(sense, Sense::Other | Sense::Unit | Sense::Answer | Sense::Is | Sense::Move | Sense::Retry));
            let has_colon =
                last.kind == Kind::Equals || values.first().is_some_and(|t| t.kind == Kind::Colon);
            has_colon
                && !is_key
                && !introduction.iter().any(|t| t.is_value() || matches!(t.kind, Kind::Open(_)))
        }
    };
    is_introduced.then_some(values)
}

/// Whether a sentence makes its move before it explains anything.
pub(super) fn leads_with_move(sentence: &[Token]) -> bool {
    let before = sentence.iter().take_while(|token| !token.is(Sense::Means));
    sentence.first().is_some_and(|first| first.is(Sense::Move))
        && before.filter(|t| t.is_value()).count() >= 3
}

/// Whether the ellipsis at `end` stands for moves, and does not just trail off a sentence.
pub(super) fn is_gap_at(tokens: &[Token], start: usize, end: usize, has_moves: bool) -> bool {
    let sentence = &tokens[start..end];
    let is_listed =
        matches!(sentence.last().map(|token| token.kind), Some(Kind::Comma | Kind::Close));
    let is_set_apart =
        tokens[end].spaced && end + 1 < tokens.len() && !tokens[end + 1].is(Sense::Other);
    let has_words = sentence.iter().any(Token::is_word);
    has_moves && (is_listed || is_set_apart || !has_words)
        || start > 0 && !has_words && !sentence.iter().any(Token::is_value)
        || start == 0
            && !has_words
            && end + 1 < tokens.len()
            && !sentence.iter().any(Token::is_value)
}

/// Whether a line without moves stands for moves that were left out.
pub(super) fn is_gap(tokens: &[Token]) -> bool {
    let first = tokens.iter().find(|token| token.is_word() || token.kind == Kind::Ellipsis);
    let is_bracketed =
        matches!(kind_at(tokens, 0), Some(Kind::Open(_) | Kind::Comment | Kind::Hash));
    let says_so = tokens.windows(3).any(|words| {
        words[0].is(Sense::And) && words[1].is(Sense::Since) && words[2].is(Sense::On)
    });
    let has = |kind| tokens.iter().any(|token| token.kind == kind);
    first.is_some_and(|first| first.kind == Kind::Ellipsis)
        || matches!(tokens, [open, word, .., close] if matches!(open.kind, Kind::Open(_)) && word.is(Sense::Continue) && close.kind == Kind::Close)
        || is_bracketed && has(Kind::Ellipsis) && has(Kind::Word(Sense::Unit))
        || (says_so || has(Kind::Word(Sense::Omitted)))
            && tokens.len() <= 12
            && !has(Kind::Word(Sense::Not))
}

pub(super) fn likeness(tokens: &[Token], margin: Margin, signs: Signs) -> Likeness {
    let has = |sense| tokens.iter().any(|token| token.is(sense));
    let has_arrow = tokens.iter().any(|token| token.kind == Kind::Arrow);
    let is_talk = has(Sense::Is)
        || has(Sense::Since)
        || has(Sense::Not)
        || has(Sense::Discs)
        || has(Sense::Means);
    let values = tokens.iter().filter(|token| token.is_value()).count();
    let has_words = tokens.iter().any(Token::is_word);
    match () {
        () if is_talk => Likeness::None,
        () if (signs.partial || has_arrow && values > 0) && tokens.len() <= 16 => Likeness::Partial,
        () if has(Sense::Move) && has(Sense::Disc) => Likeness::Begun,
        () if !has_words && (values > 1 || margin.numbered) => Likeness::Begun,
        () => Likeness::Faint,
    }
}

/// Whether something that is no number stands where a disc's number would: `disc ? from…`.
pub(super) fn has_garbled_disc(tokens: &[Token]) -> bool {
    let Some(at) = tokens.iter().take(3).position(|token| token.is(Sense::Disc)) else {
        return false;
    };
    let is_junk = |token: &&Token| {
        matches!(token.kind, Kind::Stop | Kind::Math | Kind::Word(Sense::Other | Sense::Filler))
    };
    let junk = tokens[at + 1..].iter().take_while(is_junk).count();
    junk > 0
        && !tokens[..at].iter().any(Token::is_value)
        && kind_at(tokens, at + 1 + junk) == Some(Kind::Word(Sense::From))
}
