//! A renaming of the pegs.

use crate::puzzle::{MAX_PEGS, Peg, Rules};

/// A new name for each peg.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Relabelling([u8; MAX_PEGS]);

impl Relabelling {
    pub(super) const IDENTITY: Self = {
        let (mut names, mut peg) = ([0; MAX_PEGS], 0);
        while peg < MAX_PEGS {
            names[peg] = peg as u8;
            peg += 1;
        }
        Self(names)
    };

    pub(super) fn of(&self, peg: Peg) -> Peg {
        Peg(self.0[peg.index()])
    }

    pub(super) fn rename(&mut self, peg: usize, name: usize) {
        self.0[peg] = name as u8;
    }

    /// The same, after pegs `a` and `b` have changed places.
    pub(super) fn after_swapping(mut self, a: usize, b: usize) -> Self {
        self.0.swap(a, b);
        self
    }

    pub(super) fn preserves(&self, rules: &Rules) -> bool {
        rules.allowed().all(|(from, to, _)| rules.allows(self.of(from), self.of(to)))
    }
}
