//! Positions as words, such as `caa`, and pictures of positions.

use super::Names;
use super::found::{Found, Item, Value};
use super::lexer::{Kind, Token};
use super::prose;
use crate::check::Checker;
use crate::check::replay::PegNumbers;
use crate::check::written::Place;
use crate::{Peg, Position};

/// With at most this many discs, a word may also be a move: `ab`, `1,0,2`.
const MOST_IN_A_MOVE: u32 = 3;

/// Finds the positions in a line that has nothing else. Says whether it cannot be moves as well.
pub(super) fn read(
    tokens: &[Token],
    line: &str,
    checker: &Checker,
    after_position: bool,
    found: &mut Vec<Found>,
) -> bool {
    let (names, pegs) = (&checker.names, checker.puzzle.pegs());
    let tokens = &tokens[prose::margin(tokens).tokens..];
    let (Some(first), Some(last)) = (tokens.first(), tokens.last()) else { return false };
    let (text, discs) = (&line[first.start as usize..last.end as usize], names.discs as usize);

    if first.kind == Kind::Pipe
        || tokens.get(1).is_some_and(|t| matches!(t.kind, Kind::Pipe | Kind::Comma))
    {
        let is_stacks = text.contains('|')
            && (after_position || text.contains(',') || text.contains("||"))
            && tokens.iter().filter(|token| token.is_value()).count() == discs
            && !tokens
                .iter()
                .any(|token| matches!(token.kind, Kind::Number(disc) if disc > names.discs));
        if is_stacks && let Ok(position) = pegs.read_position(text, names.discs) {
            found.push((0, Item::Stacks(Some(position))));
            return true;
        }
    }
    if !names.are_short {
        let is_word = tokens.len() + 1 == 2 * discs
            && tokens.iter().skip(1).step_by(2).all(|token| token.kind == Kind::Comma);
        let word = tokens.iter().step_by(2).map(|token| named(token, names));
        let Some(position) = is_word.then(|| word.collect::<Option<Position>>()).flatten() else {
            return false;
        };
        found.push((0, Item::Word(position)));
        return names.discs != 2 && (names.discs > MOST_IN_A_MOVE || names.numbering.is_none());
    }

    if discs == 1 && tokens.len() > 1 {
        return false;
    }
    let before = found.len();
    let is_break = |c: char| c.is_whitespace() || ",;:|>-=→[]()\"'`*.".contains(c);
    let mut words = text.split(is_break).filter(|word| !word.is_empty()).peekable();
    let mut is_first = true;
    while let Some(word) = words.next() {
        let position = (word.len() >= discs && word.chars().count() == discs)
            .then(|| spell(word, checker))
            .flatten();
        match position {
            Some(position) => found.push((first.start, Item::Word(position))),
            // One word may label the line: "Start: aaa", "3 cba".
            None if is_first && words.peek().is_some() && discs > 2 => {}
            None => {
                found.truncate(before);
                return false;
            }
        }
        is_first = false;
    }

    found.len() > before && discs > 2
}

fn named(token: &Token, names: &Names) -> Option<Peg> {
    match Value::of(token, names).filter(|value| value.alias.is_none())?.place {
        Place::Peg(peg) => Some(peg),
        Place::Number(number) => names.numbered(number, PegNumbers::Names),
        Place::Unknown(_) => None,
    }
}

fn spell(word: &str, checker: &Checker) -> Option<Position> {
    let names = &checker.names;
    let peg = |letter: char| match letter {
        '0'..='9' => names.numbered(letter.to_digit(10)?, PegNumbers::Names),
        _ if letter.is_ascii_alphabetic() => {
            names.lettered(letter as u8).filter(|_| names.letter_alias().is_none())
        }
        _ => checker.puzzle.pegs().find(letter.encode_utf8(&mut [0; 4])),
    };
    word.chars().map(peg).collect()
}

/// Whether the line is a rule, or the pegs' names under a picture.
pub(super) fn is_picture(tokens: &[Token], names: &Names, after_picture: bool) -> bool {
    use Kind::{Colon, Dash, Equals, Hash, Math, Number, Pipe, Tab};
    let is_header = after_picture || matches!(tokens[0].kind, Kind::Letter(_) | Kind::Name(_));
    if is_header && tokens.len() == names.count && tokens.iter().skip(1).all(|t| t.spaced) {
        let in_order = |meaning| {
            Peg::all(names.count).zip(tokens).all(|(peg, token)| match token.kind {
                Number(number) => names.numbered(number, meaning) == Some(peg),
                _ => named(token, names) == Some(peg),
            })
        };
        if in_order(PegNumbers::Names) {
            return true;
        }
    }
    tokens
        .iter()
        .all(|token| matches!(token.kind, Dash | Equals | Math | Hash | Pipe | Colon | Tab))
}

/// Whether the line is discs drawn as `==2==`, and the rods between them.
pub(super) fn is_drawn(line: &str) -> bool {
    let is_disc = |word: &str| {
        let paint = word.chars().next().filter(|&paint| "=/o#".contains(paint));
        let number =
            paint.filter(|&paint| word.ends_with(paint)).map(|paint| word.trim_matches(paint));
        number.is_some_and(|number| number.parse::<u32>().is_ok())
    };
    let mut words = line.split_ascii_whitespace().filter(|&word| word != "|").peekable();
    words.peek().is_some() && words.all(is_disc)
}
