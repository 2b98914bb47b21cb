//! The lengths of three-peg legs, without keeping them all.

use super::three_pegs::{Leg, Routes, Row};
use crate::puzzle::{Count, Disc};

/// Exact lengths for every number of discs. All rows together would take quadratic memory, so
/// only one row in √n is kept, and the stretch above it is worked out again when asked for.
pub(super) struct Ladder<'a> {
    routes: &'a Routes,
    spacing: Disc,
    /// The rows for 0, `spacing`, 2 × `spacing`… discs, as far as they have been needed.
    rungs: Vec<Row<Count>>,
    /// The rung last used, and the rows from it up.
    stretch: (usize, Vec<Row<Count>>),
}

impl<'a> Ladder<'a> {
    pub(super) fn new(routes: &'a Routes) -> Self {
        Self {
            routes,
            spacing: routes.discs().isqrt().max(64),
            rungs: vec![Row::default()],
            stretch: (0, vec![Row::default()]),
        }
    }

    /// Cheapest when asked from the most discs down, as a descent does.
    pub(super) fn length(&mut self, discs: Disc, leg: Leg) -> &Count {
        let (rung, offset) = ((discs / self.spacing) as usize, (discs % self.spacing) as usize);
        while self.rungs.len() <= rung {
            let below = self.rungs.len() - 1;
            let base = below as Disc * self.spacing;
            let climb = |row, discs| self.next_row(discs, &row);
            let row = (base + 1..=base + self.spacing).fold(self.rungs[below].clone(), climb);
            self.rungs.push(row);
        }
        if self.stretch.0 != rung {
            self.stretch = (rung, vec![self.rungs[rung].clone()]);
        }
        for known in self.stretch.1.len()..=offset {
            let discs = rung as Disc * self.spacing + known as Disc;
            let row = self.next_row(discs, &self.stretch.1[known - 1]);
            self.stretch.1.push(row);
        }
        &self.stretch.1[offset][leg.index()]
    }

    fn next_row(&self, discs: Disc, smaller: &Row<Count>) -> Row<Count> {
        self.routes.next_lengths(discs, smaller, &Count::from(1), |sum, part| *sum += part)
    }
}
