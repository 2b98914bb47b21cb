//! Tells letters that name pegs from letters that are words, such as the article "a".

use crate::check::read::Names;
use crate::check::read::lexer::{Kind, Token, kind_at};
use crate::check::read::lexicon::{Sense, sense};

/// Turns every letter or pair of letters in a sentence that names no peg into a word, and number
/// words into numbers. Says whether other letters in the same places might fare otherwise.
pub(in crate::check::read) fn settle(tokens: &mut [Token], line: &str, names: &Names) -> bool {
    let is_peg = |letter: u8| names.lettered(letter).is_some();
    let (mut capitals, mut small, mut small_a, mut named) = (0, 0, 0, false);
    for (index, token) in tokens.iter().enumerate() {
        match token.kind {
            Kind::Letter(b'a') if is_peg(b'a') => small_a += 1,
            Kind::Letter(letter @ b'a'..=b'z') if is_peg(letter) => small += 1,
            Kind::Letter(letter) if is_peg(letter) => capitals += 1,
            Kind::Name(_) => named = true,
            Kind::Number(_) => named |= index > 0 && tokens[index - 1].is(Sense::Peg),
            _ => {}
        }
    }
    let has_words = tokens.iter().any(Token::is_word);
    let small_are_pegs = capitals < 2 && !named && (names.letter_alias().is_none() || !has_words);
    let candidates = if capitals >= 2 { capitals } else { capitals + small + small_a };

    let mut delicate = false;
    for index in 0..tokens.len() {
        let before = index.checked_sub(1).and_then(|index| kind_at(tokens, index));
        let after = kind_at(tokens, index + 1);
        let is_marked = matches!(
            before,
            Some(Kind::Arrow | Kind::Word(Sense::Peg | Sense::Pile | Sense::From | Sense::To))
        ) || after == Some(Kind::Arrow);
        let word = match tokens[index].kind {
            Kind::Word(Sense::Cardinal(number))
                if matches!(before, Some(Kind::Word(Sense::Disc | Sense::Peg | Sense::Pile))) =>
            {
                tokens[index].kind = Kind::Number(number.into());
                delicate = true;
                continue;
            }
            Kind::Pair(from, to) if is_peg(from) && is_peg(to) => {
                match sense(tokens[index].text(line)) {
                    _ if !has_words => continue,
                    Sense::Other if from.is_ascii_uppercase() || small_are_pegs => continue,
                    _ if from.is_ascii_uppercase() && capitals < 2 => continue,
                    sense => sense,
                }
            }
            // A peg may be called "from" or "to".
            Kind::Name(_) if has_words && !is_marked && matches!(after, Some(Kind::Name(_))) => {
                match sense(tokens[index].text(line)) {
                    marker @ (Sense::From | Sense::To) => marker,
                    _ => continue,
                }
            }
            Kind::Pair(..) if !has_words => continue,
            Kind::Pair(..) => Sense::Other,
            // A variable, as in "disc n".
            Kind::Letter(b'n' | b'N' | b'k' | b'K' | b'i' | b'x' | b'X')
                if before == Some(Kind::Word(Sense::Disc)) =>
            {
                tokens[index].kind = Kind::Math;
                continue;
            }
            Kind::Letter(letter @ (b'a' | b'A')) => {
                let noun = tokens.get(index + 1).filter(|next| next.spaced).map(|next| next.kind);
                let is_small = letter == b'a';
                let is_article = match noun {
                    Some(Kind::Word(Sense::Disc | Sense::Size(_))) => {
                        is_small || !is_marked && index == 0
                    }
                    Some(Kind::Word(Sense::Peg | Sense::Pile | Sense::Role(_))) => {
                        is_small && small == 0
                    }
                    Some(Kind::Word(Sense::Other | Sense::Move | Sense::Since)) => {
                        is_small && small == 0
                            || !is_marked && candidates != 2 && (is_small || index == 0)
                    }
                    _ => false,
                };
                let follows_peg =
                    matches!(before, Some(Kind::Letter(_) | Kind::Number(_) | Kind::Name(_)));
                let is_preposition = is_small
                    && has_words
                    && (!small_are_pegs || follows_peg && after.is_some() && candidates != 2);
                delicate |= is_small && has_words && small_are_pegs || index == 0 && has_words;
                match () {
                    () if is_preposition && follows_peg => Sense::To,
                    () if is_article || is_preposition || is_small && !small_are_pegs => {
                        Sense::Filler
                    }
                    () if is_peg(letter) || is_marked => continue,
                    () => Sense::Filler,
                }
            }
            Kind::Letter(letter) => {
                let is_small = letter.is_ascii_lowercase();
                delicate |=
                    has_words && (is_small && small_are_pegs && is_peg(letter) || index == 0);
                let is_named = is_peg(letter) && (!is_small || small_are_pegs);
                let is_misnamed = is_marked && (!is_small || small_are_pegs && small + small_a > 0);
                if is_named || is_misnamed && !is_peg(letter) || !has_words {
                    continue;
                }
                Sense::Filler
            }
            _ => continue,
        };
        tokens[index].kind = Kind::Word(word);
    }
    delicate
}
