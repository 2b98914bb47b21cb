//! What stands between two moves.

use crate::written::{Drawn, Remark, Signs, Source, Written};
use hanoi_puzzle::Position;

/// A pause with more kinds of line than this is running text, and never layout.
const MAX_KINDS: u32 = 8;

/// A move, or None for a garbled one, and the pause before it.
#[derive(Debug)]
pub(super) struct Entry {
    pub pause: Pause,
    pub written: Option<Written>,
    pub source: Source,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Pause {
    /// A bit for each wording, and the lowest for blank lines and drawings.
    kinds: u128,
    worded: u32,
    /// The signs of the last remark with words and what follows it, and of the one before.
    latest: Signs,
    earlier: Signs,
    /// The signs of what follows the last move at once.
    pub opening: Signs,
    /// The line of a gap there.
    pub gap: Option<u64>,
    pub discs: Option<u32>,
    /// The first and the last number of moves stated.
    pub counts: Option<[u64; 2]>,
    /// The last position drawn before any long text, and its line.
    pub drawn: Option<(Option<Position>, u64)>,
}

impl Pause {
    pub(super) fn kind_of(digest: u64) -> u128 {
        2 << ((digest >> 8) % 126)
    }

    pub(super) fn add(&mut self, remark: &Remark) {
        if self.worded < 2 {
            self.opening |= remark.signs.when(self.worded == 0);
            self.gap = self.gap.or(remark.signs.has(Signs::GAP).then_some(remark.line));
        }
        if remark.words.is_some() {
            (self.worded, self.earlier) =
                (self.worded.saturating_add(1), std::mem::take(&mut self.latest));
        }
        self.latest |= remark.signs;
        self.kinds |= remark.words.map_or(1, Self::kind_of);
        self.discs = remark.discs.or(self.discs);
        if let Some(count) = remark.count {
            self.counts.get_or_insert([count; 2])[1] = count;
        }
    }

    pub(super) fn draw(&mut self, drawn: &Drawn) {
        if self.worded < 2 && !drawn.is_goal && !self.latest.has(Signs::GOAL) {
            self.drawn = Some((drawn.position.clone(), drawn.source.line));
        }
    }

    /// This pause, a move that is set aside, and the pause after it, as one.
    pub(super) fn then(mut self, aside: Option<&Remark>, later: Self) -> Self {
        aside.into_iter().for_each(|remark| self.add(remark));
        if self.worded == 0 {
            self.opening |= later.opening;
        }
        self.gap = self.gap.or(later.gap.filter(|_| self.worded < 2));
        (self.latest, self.earlier) = match later.worded {
            0 => (self.latest | later.latest, self.earlier),
            1 => (later.latest, self.latest),
            _ => (later.latest, later.earlier),
        };
        self.counts = match (self.counts, later.counts) {
            (Some([first, _]), Some([_, last])) => Some([first, last]),
            (first, last) => first.or(last),
        };
        self.kinds |= later.kinds;
        self.worded = self.worded.saturating_add(later.worded);
        Self { discs: later.discs.or(self.discs), ..self }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.kinds == 0
    }

    pub(super) fn is_worded(&self) -> bool {
        self.worded > 0
    }

    /// Whether it is one remark that sets nothing apart.
    pub(super) fn is_brief(&self) -> bool {
        self.worded == 1 && self.latest == Signs::default() && self.discs.is_none()
    }

    /// Whether its last remarks have any of these signs.
    pub(super) fn says(&self, signs: Signs) -> bool {
        (self.latest | self.earlier).has(signs)
    }

    pub(super) fn ends_with(&self, signs: Signs) -> bool {
        self.latest.has(signs)
    }

    /// Whether it announces another attempt.
    pub(super) fn announces(&self) -> bool {
        self.says(Signs::RETRY | Signs::FINAL) && !self.ends_with(Signs::REVIEW)
    }

    /// Its kinds of line, or none if it is running text.
    pub(super) fn kinds(&self) -> u128 {
        if self.kinds.count_ones() <= MAX_KINDS { self.kinds } else { 0 }
    }
}
