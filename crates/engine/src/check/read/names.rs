//! The ways in which a text can name the pegs of one puzzle.

use crate::check::replay::PegNumbers;
use crate::check::written::Alias;
use crate::{Peg, Puzzle};

#[derive(Debug, Clone)]
pub(in crate::check) struct Names {
    pub count: usize,
    pub discs: u32,
    /// Whether words need no commas.
    pub are_short: bool,
    letters: [Option<Peg>; 26],
    /// Whether `letters` only stands in for names that are no letters.
    letters_are_aliases: bool,
    /// Each peg's name, where that is a number.
    numbers: Vec<Option<u32>>,
    /// What the names mean as numbers, unless none is one.
    pub numbering: Option<PegNumbers>,
    /// The other names, folded as the lexer folds text, longest first.
    pub spelled: Vec<(String, Peg)>,
    /// The source, the spare and the target, where the puzzle has them.
    roles: [Option<Peg>; 3],
}

impl Names {
    pub(in crate::check) fn new(puzzle: &Puzzle) -> Self {
        let pegs = puzzle.pegs();
        let (mut letters, mut numbers, mut spelled) = ([None; 26], Vec::new(), Vec::new());
        for peg in pegs.iter() {
            let name = super::fold(pegs.name(peg)).to_lowercase();
            let number = name.parse().ok().filter(|number: &u32| number.to_string() == name);
            match name.as_bytes() {
                &[letter @ b'a'..=b'z'] => letters[usize::from(letter - b'a')] = Some(peg),
                _ if number.is_some() || name.is_empty() => {}
                _ => spelled.push((name, peg)),
            }
            numbers.push(number);
        }
        spelled.sort_by_key(|(name, _)| std::cmp::Reverse(name.len()));

        let letters_are_aliases = letters.iter().all(Option::is_none);
        if letters_are_aliases {
            pegs.iter().for_each(|peg| letters[peg.index()] = Some(peg));
        }
        let count_from = |first: u32| (first..).zip(&numbers).all(|(n, &name)| name == Some(n));
        let numbering = match () {
            () if count_from(0) => Some(PegNumbers::FromZero),
            () if count_from(1) => Some(PegNumbers::FromOne),
            () => numbers.iter().any(Option::is_some).then_some(PegNumbers::Names),
        };
        let roles = match (puzzle.start().tower_peg(), puzzle.goal().tower_peg()) {
            (Some(from), Some(to)) if from != to => {
                [Some(from), (pegs.count() == 3).then(|| from.third(to)), Some(to)]
            }
            _ => [None; 3],
        };
        let (count, discs) = (pegs.count(), puzzle.discs());
        Self {
            count,
            discs,
            are_short: pegs.have_short_names(),
            letters,
            letters_are_aliases,
            numbers,
            numbering,
            spelled,
            roles,
        }
    }

    /// The peg that an ASCII letter of either case stands for.
    #[inline]
    pub(super) fn lettered(&self, letter: u8) -> Option<Peg> {
        *self.letters.get(usize::from((letter | 0x20).wrapping_sub(b'a')))?
    }

    /// The peg whose name, in any case of ASCII, starts `text`, and the name's length.
    pub(super) fn spelled_at(&self, text: &[u8]) -> Option<(Peg, usize)> {
        self.spelled.iter().find_map(|(name, peg)| {
            text.get(..name.len())?
                .eq_ignore_ascii_case(name.as_bytes())
                .then_some((*peg, name.len()))
        })
    }

    pub(super) fn letter_alias(&self) -> Option<Alias> {
        self.letters_are_aliases.then_some(Alias::Letter)
    }

    #[inline]
    pub(in crate::check) fn numbered(&self, number: u32, meaning: PegNumbers) -> Option<Peg> {
        let index = match meaning {
            PegNumbers::Names => self.numbers.iter().position(|&name| name == Some(number))?,
            PegNumbers::FromZero => number as usize,
            PegNumbers::FromOne => number.wrapping_sub(1) as usize,
        };
        (index < self.count).then_some(Peg::new(index as u8))
    }

    /// Left, middle or right, as 0, 1 or 2.
    pub(super) fn side(&self, index: u8) -> Option<Peg> {
        (self.count == 3).then_some(Peg::new(index))
    }

    /// The source, the spare or the target, as 0, 1 or 2.
    pub(in crate::check) fn role(&self, index: u8) -> Option<Peg> {
        self.roles[usize::from(index)]
    }
}
