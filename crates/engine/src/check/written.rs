//! Moves as they were written, before anyone asks what they mean or whether they are legal.

use crate::notation::printable;
use crate::puzzle::{Disc, Move, Peg};

/// A quotation shows at most this many bytes of a line.
const MAX_QUOTED: usize = 120;

/// A peg as written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    Peg(Peg),
    /// Which peg this is depends on where counting starts.
    Number(u32),
    /// A letter that names no peg.
    Unknown(u8),
}

impl Place {
    pub(super) fn is_number(self) -> bool {
        matches!(self, Self::Number(_))
    }
}

/// A disc as written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Label {
    Absent,
    Disc(u32),
    /// A number that nothing explains.
    StepOrDisc(u32),
    /// A disc that is known by its size, however the list numbers them.
    Sized(Disc),
}

impl Label {
    pub(super) fn number(self) -> Option<u32> {
        match self {
            Self::Disc(number) | Self::StepOrDisc(number) => Some(number),
            Self::Absent | Self::Sized(_) => None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Written {
    pub disc: Label,
    pub from: Option<Place>,
    pub to: Place,
    /// The number that the list gives this move.
    pub step: Option<u32>,
    pub shape: Shape,
    /// A digest of how its line starts.
    pub lead: u32,
}

impl Written {
    /// A move that needs no reading.
    pub(super) fn of(Move { disc, from, to }: Move) -> Self {
        let (from, to) = (Some(Place::Peg(from)), Place::Peg(to));
        Self { disc: Label::Sized(disc), from, to, step: None, shape: Shape::default(), lead: 0 }
    }

    /// Whether this says again, in another way, what `earlier` said.
    pub(super) fn echoes(&self, earlier: &Self) -> bool {
        let (disc, earlier_disc) = (self.disc.number(), earlier.disc.number());
        let discs_agree = disc.zip(earlier_disc).is_none_or(|(a, b)| a == b);
        // Where one has names and the other numbers, only the disc can tell.
        let agree = |a: Place, b: Place| {
            a == b || a.is_number() != b.is_number() && disc.is_some() && disc == earlier_disc
        };
        let sources_agree = self.from.zip(earlier.from).is_none_or(|(a, b)| agree(a, b));
        let is_restated =
            self.shape != earlier.shape && (self.shape.has_disc || earlier.shape.has_disc);
        is_restated && discs_agree && sources_agree && agree(self.to, earlier.to)
    }
}

/// How a move is written. The moves of one list tend to share a shape.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Shape {
    pub style: Style,
    pub has_disc: bool,
    pub has_source: bool,
    pub numbered: bool,
    /// It may be only a heading for the moves below it.
    pub heading: bool,
    /// It may be only a mention in running text.
    pub doubtful: bool,
    pub alias: Option<Alias>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Style {
    /// With words or arrows.
    #[default]
    Phrase,
    /// Values alone: `A C`, `1,0,2`.
    Row,
    /// Values alone in brackets: `[1, 0, 2]`.
    Tuple,
    /// `AC`.
    Letters,
}

/// A way to name pegs other than by their names or numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Alias {
    /// A, B, C for pegs that have other names.
    Letter,
    /// Left, middle, right; first, second, third.
    Side,
    /// Source, spare, target.
    Role,
}

/// Where something was written.
#[derive(Debug, Clone, Copy)]
pub(super) struct Source<'a> {
    pub line: u64,
    pub text: &'a [u8],
    /// Where in `text` it starts.
    pub at: usize,
}

impl<'a> Source<'a> {
    /// The line, or the part of a long one that starts at the move.
    pub(super) fn excerpt(self) -> Self {
        let start = if self.text.len() > MAX_QUOTED { self.at.min(self.text.len()) } else { 0 };
        let end = self.text.len().min(start + MAX_QUOTED + 1);
        Self { text: &self.text[start..end], at: 0, ..self }
    }

    pub(super) fn quote(self) -> String {
        let text = self.excerpt().text;
        let shown = String::from_utf8_lossy(&text[..text.len().min(MAX_QUOTED)]);
        match text.len() > MAX_QUOTED {
            true => printable(shown.trim_end_matches('\u{fffd}').trim()) + "…",
            false => printable(&shown.trim().replace('\t', " ")),
        }
    }
}
