//! The way to the goal from a position in a game.

use super::history::visits;
use crate::plan::{Moves, Optimum, Plan};
use crate::puzzle::{Count, Position, Rules};

/// How far along a plan a position is looked for: further than anyone plays, in a few
/// milliseconds.
const MOVES_SCANNED: usize = 1 << 18;

/// The moves from some position to the goal: a [`Plan`], or what is left of one. It can be of
/// any length, and is cheap to clone.
#[derive(Debug, Clone)]
pub struct Solution {
    plan: Plan,
    skipped: Count,
    optimum: Optimum,
}

impl Solution {
    pub(super) fn whole(plan: Plan) -> Self {
        Self { optimum: plan.optimum().clone(), plan, skipped: Count::ZERO }
    }

    /// What is left after `position`, if this solution soon passes through it. The rest of an
    /// optimal solution is optimal.
    pub(super) fn rest_from(&self, position: &Position, rules: &Rules) -> Option<Self> {
        let origin = self.position_after(0);
        let passed = visits(&origin, self.moves().take(MOVES_SCANNED), position).next()?;
        let spent: u64 = self.moves().take(passed).map(|step| rules.cost_of(step)).sum();
        let passed = Count::from(passed as u64);
        let optimum = Optimum {
            length: self.optimum.length.saturating_sub(&passed),
            cost: self.optimum.cost.saturating_sub(&spent.into()),
            optimal: self.optimum.optimal,
        };
        Some(Self { plan: self.plan.clone(), skipped: &self.skipped + &passed, optimum })
    }

    /// The length and cost, and whether they are proven optimal or only presumed.
    pub fn optimum(&self) -> &Optimum {
        &self.optimum
    }

    /// Every move, lazily.
    pub fn moves(&self) -> Moves {
        self.moves_after(0)
    }

    /// The moves that are left after the first `skipped`.
    pub fn moves_after(&self, skipped: impl Into<Count>) -> Moves {
        self.plan.moves_after(&self.skipped + &skipped.into())
    }

    /// The position after this many moves; the goal if there are no more.
    pub fn position_after(&self, moves: impl Into<Count>) -> Position {
        self.plan.position_after(&self.skipped + &moves.into())
    }
}
