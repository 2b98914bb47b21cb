//! The moves within a few consecutive discs, worked out once as tables for the kernels.

use super::kernel::peg_pairs;
use super::relabelling::Relabelling;
use crate::puzzle::{Disc, Peg, Position, Rules};

/// All placements of a few discs, by rank.
#[derive(Debug, Clone, Copy)]
pub(super) struct Tier {
    pub(super) discs: Disc,
    pub(super) pegs: usize,
}

/// What a tier's discs do about a move between two pegs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Crossing {
    /// One of them makes it, which leads to the placement of this rank.
    To(usize),
    /// It falls to one of them, and the rule forbids it.
    Forbidden,
    /// They avoid both pegs, and leave the move to a larger disc.
    Clear,
}

impl Tier {
    /// The most discs, up to `available`, that have at most `placements` placements.
    pub(super) fn fitting(placements: usize, pegs: usize, available: Disc) -> Self {
        Self { discs: placements.ilog(pegs).min(available), pegs }
    }

    pub(super) fn placements(self) -> usize {
        self.pegs.pow(self.discs)
    }

    pub(super) fn position(self, rank: usize) -> Position {
        Position::from_rank(rank as u64, self.discs, self.pegs)
    }

    pub(super) fn crossing(self, rules: &Rules, rank: usize, (a, b): (Peg, Peg)) -> Crossing {
        let mut unit = 1;
        for _ in 0..self.discs {
            let from = Peg((rank / unit % self.pegs) as u8);
            if from == a || from == b {
                let to = if from == a { b } else { a };
                return match rules.allows(from, to) {
                    true => Crossing::To(rank - from.index() * unit + to.index() * unit),
                    false => Crossing::Forbidden,
                };
            }
            unit *= self.pegs;
        }
        Crossing::Clear
    }

    /// A bit for each placement that avoids both pegs. The tier must fit in a word.
    pub(super) fn clear_mask(self, rules: &Rules, pair: (Peg, Peg)) -> u64 {
        let is_clear = |&rank: &usize| self.crossing(rules, rank, pair) == Crossing::Clear;
        (0..self.placements()).filter(is_clear).fold(0, |mask, rank| mask | 1 << rank)
    }

    /// For each placement, a bit for those that one move leads to. The tier must fit in a word.
    pub(super) fn neighbours(self, rules: &Rules) -> Vec<u64> {
        let bit = |rank, pair| match self.crossing(rules, rank, pair) {
            Crossing::To(target) => 1 << target,
            Crossing::Forbidden | Crossing::Clear => 0,
        };
        let of_rank = |rank| peg_pairs(self.pegs).map(|pair| bit(rank, pair)).sum::<u64>();
        (0..self.placements()).map(of_rank).collect()
    }

    pub(super) fn relabel(self, rank: usize, relabelling: &Relabelling) -> usize {
        let (pegs, mut rest) = (self.pegs as u32, rank as u32);
        let (mut relabelled, mut unit) = (0, 1);
        for _ in 0..self.discs {
            relabelled += unit * relabelling.of(Peg((rest % pegs) as u8)).index();
            (rest, unit) = (rest / pegs, unit * self.pegs);
        }
        relabelled
    }
}
