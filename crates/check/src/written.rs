//! What the lists stage finds: moves as they were written, and what stands between them.

use std::ops::{BitOr, BitOrAssign, Range};
use std::sync::Arc;

use hanoi_puzzle::printable;
use hanoi_puzzle::{Disc, Move, Peg, Position};

/// A quotation shows at most this many bytes of a line.
const MAX_QUOTED: usize = 120;

#[derive(Debug, Clone)]
pub(super) enum Event {
    Move(Written, Source),
    /// It stands where a move should, and resembles one.
    Garbled(Source),
    Position(Drawn),
    Remark(Remark),
}

/// A peg as written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    Peg(Peg),
    /// The peg that this disc is on.
    OnDisc(Disc),
    UnknownNumber(u32),
    UnknownLetter(char),
    UnknownWord,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Written {
    /// Counted from the smallest, however the list counts.
    pub disc: Option<Disc>,
    pub from: Option<Place>,
    pub to: Place,
    /// The number that the list gives this move.
    pub step: Option<u32>,
    pub manner: Manner,
}

impl Written {
    /// A move that needs no reading.
    pub(super) fn of(Move { disc, from, to }: Move) -> Self {
        let (from, to) = (Some(Place::Peg(from)), Place::Peg(to));
        Self { disc: Some(disc), from, to, step: None, manner: Manner::default() }
    }

    /// Whether the two agree on all that both say.
    pub(super) fn agrees(&self, other: &Self) -> bool {
        self.to == other.to
            && self.disc.zip(other.disc).is_none_or(|(a, b)| a == b)
            && self.from.zip(other.from).is_none_or(|(a, b)| a == b)
    }
}

/// How a move is written.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Manner {
    /// Equal for moves that differ only in their values.
    pub shape: u64,
    pub style: Style,
    pub voice: Voice,
    /// It opens with "then", "next" or "finally".
    pub follows_on: bool,
    pub pegs: PegNaming,
    pub discs: DiscNaming,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Style {
    #[default]
    Words,
    Arrows,
    /// Values alone: `A C`, `[1, 0, 2]`.
    Values,
    /// A field on each line.
    Record,
}

/// How surely the text offers a move as part of a list.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Voice {
    /// Its shape repeats, or it says nothing but the move.
    #[default]
    Listed,
    /// The same, set as a heading.
    Heading,
    /// Values that stand alone, once.
    Bare,
    /// Running text says to make it.
    Told,
    /// Running text names its pegs.
    Named,
}

impl Voice {
    pub(super) fn is_listed(self) -> bool {
        matches!(self, Self::Listed | Self::Heading)
    }
}

/// What had to be assumed about the names of pegs.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum PegNaming {
    #[default]
    Own,
    CountedFrom(u8),
    Letters,
    Places,
    Roles,
    /// Their order cannot matter, so the first source is the start.
    ByAppearance,
    /// They are numbers, and nothing shows where counting starts.
    Open,
    /// They have no order that is known.
    Unknown,
}

/// What had to be assumed about the names of discs.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum DiscNaming {
    #[default]
    Plain,
    FromZero,
    /// Names that are no numbers.
    Names,
    /// They are read as the options say, but seem to run the other way.
    SeemReversed,
    ColumnIsDisc,
    ColumnIsStep,
    /// The column is read as the disc, but could count the moves.
    ColumnIsOpen,
}

#[derive(Debug, Clone)]
pub(super) struct Drawn {
    /// None if it does not have each disc once.
    pub position: Option<Position>,
    pub is_goal: bool,
    pub source: Source,
}

/// Text that states no move.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Remark {
    /// A digest of its words, if it has any.
    pub words: Option<u64>,
    pub signs: Signs,
    pub line: u64,
    /// A number of discs that it states.
    pub discs: Option<u32>,
    /// A number of moves that it states.
    pub count: Option<u64>,
}

/// What a remark says about the moves around it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Signs(u16);

impl Signs {
    /// Moves are left out here.
    pub(super) const GAP: Self = Self(1);
    /// "Again", "my answer": another attempt may follow.
    pub(super) const RETRY: Self = Self(1 << 1);
    /// "Final answer": another attempt does follow.
    pub(super) const FINAL: Self = Self(1 << 2);
    /// "To verify", "it begins": what follows goes over an earlier list.
    pub(super) const REVIEW: Self = Self(1 << 3);
    pub(super) const EXAMPLE: Self = Self(1 << 4);
    /// It moves several discs at once.
    pub(super) const PLAN: Self = Self(1 << 5);
    /// A table's header, or the bracket that opens a list.
    pub(super) const HEADER: Self = Self(1 << 6);
    /// It is set as a heading, or ends in a colon.
    pub(super) const HEADING: Self = Self(1 << 7);
    pub(super) const GOAL: Self = Self(1 << 8);

    /// Whether it has any of these.
    pub(super) fn has(self, signs: Self) -> bool {
        self.0 & signs.0 != 0
    }

    pub(super) fn when(self, holds: bool) -> Self {
        if holds { self } else { Self::default() }
    }
}

impl BitOr for Signs {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Signs {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

/// Where something was written.
#[derive(Debug, Clone)]
pub(super) struct Source {
    pub line: u64,
    /// The whole line, and the byte of it at which the thing starts.
    pub text: Arc<str>,
    pub at: usize,
    /// In characters from the start of the text. Only a trace needs it.
    pub span: Range<u64>,
}

impl Source {
    /// The line, or the part of a long one that starts at the move.
    pub(super) fn quote(&self) -> String {
        let start = if self.text.len() > MAX_QUOTED { self.at } else { 0 };
        let text = self.text.get(start..).unwrap_or(&self.text);
        let end = (0..=MAX_QUOTED).rev().find(|&end| text.is_char_boundary(end)).unwrap_or(0);
        let shown = printable(&text[..end].trim().replace('\t', " "));
        if end < text.len() { shown + "…" } else { shown }
    }
}
