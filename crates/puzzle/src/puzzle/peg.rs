//! Pegs and their names.

use super::PuzzleError;
use crate::quote::{is_unprintable, quoted};

/// The fewest pegs a puzzle can have.
pub const MIN_PEGS: usize = 3;
/// The most pegs a puzzle can have.
pub const MAX_PEGS: usize = 26;
/// The most characters in a peg's name.
pub(crate) const MAX_NAME_CHARS: usize = 40;

/// A peg, counted from 0. [`Pegs`] knows its name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Peg(pub(crate) u8);

impl Peg {
    /// The peg at `index`, counting from 0.
    pub const fn new(index: u8) -> Self {
        Self(index)
    }

    /// This peg's place, counting from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The first `count` pegs.
    pub fn all(count: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..count as u8).map(Self)
    }

    /// On three pegs, the one that is neither of two different pegs.
    pub const fn third(self, other: Self) -> Self {
        Self(3 - self.0 - other.0)
    }
}

/// Prints the default name: `A`, `B`, `C`…
impl std::fmt::Display for Peg {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.index() {
            0..MAX_PEGS => write!(f, "{}", char::from(b'A' + self.0)),
            index => write!(f, "#{index}"),
        }
    }
}

/// The pegs of a puzzle, in order, with their names.
///
/// ```
/// use hanoi::{Peg, Pegs};
///
/// let pegs: Pegs = "left,middle,right".parse()?;
/// assert_eq!(pegs.find("RIGHT"), Some(Peg::new(2)));
/// assert_eq!(pegs.name(Peg::new(0)), "left");
/// # Ok::<(), hanoi::PuzzleError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Pegs {
    names: Vec<String>,
    lowercase: Vec<String>,
    are_short: bool,
}

impl Pegs {
    /// `count` pegs named `A`, `B`, `C`…
    pub fn lettered(count: usize) -> Result<Self, PuzzleError> {
        check_count(count)?;
        Self::named(Peg::all(count).map(|peg| peg.to_string()))
    }

    /// Pegs with the given names, which must differ in more than letter case.
    pub fn named(names: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, PuzzleError> {
        let trimmed = names.into_iter().map(|name| name.as_ref().trim().to_owned());
        let names: Vec<String> = trimmed.collect();
        check_count(names.len())?;
        let mut lowercase = Vec::with_capacity(names.len());
        for name in &names {
            if !is_usable_name(name) {
                return Err(PuzzleError::BadPegName(quoted(name)));
            }
            let folded = name.to_lowercase();
            if lowercase.contains(&folded) {
                return Err(PuzzleError::RepeatedPeg(quoted(name)));
            }
            lowercase.push(folded);
        }
        let are_short = lowercase.iter().all(|name| name.chars().count() == 1);
        Ok(Self { names, lowercase, are_short })
    }

    /// How many pegs there are.
    pub fn count(&self) -> usize {
        self.names.len()
    }

    /// Every peg, in order.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Peg> + Clone + use<> {
        Peg::all(self.count())
    }

    /// Every name, in order.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The name of `peg`, or `?` if it is not one of these.
    pub fn name(&self, peg: Peg) -> &str {
        self.names.get(peg.index()).map_or("?", String::as_str)
    }

    /// The peg with this name, in either letter case.
    pub fn find(&self, name: &str) -> Option<Peg> {
        let folded = name.trim().to_lowercase();
        let index = self.lowercase.iter().position(|known| *known == folded)?;
        Some(Peg(index as u8))
    }

    /// The name of `peg` as it stands in a word.
    pub fn lowercase_name(&self, peg: Peg) -> &str {
        self.lowercase.get(peg.index()).map_or("?", String::as_str)
    }

    /// Whether every name is one character, so that words need no commas.
    pub fn have_short_names(&self) -> bool {
        self.are_short
    }
}

/// Reads a number of pegs (`4`) or their names (`X,Y,Z`).
impl std::str::FromStr for Pegs {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let text = text.trim();
        if text.contains(',') {
            return Self::named(text.split(','));
        }
        match text.parse() {
            Ok(count) => Self::lettered(count),
            Err(_) => Err(PuzzleError::PegCount(quoted(text))),
        }
    }
}

fn check_count(count: usize) -> Result<(), PuzzleError> {
    match count {
        MIN_PEGS..=MAX_PEGS => Ok(()),
        _ => Err(PuzzleError::PegCount(count.to_string())),
    }
}

fn is_usable_name(name: &str) -> bool {
    (1..=MAX_NAME_CHARS).contains(&name.chars().count())
        && !name.contains(|c| c == ',' || is_unprintable(c))
}
