//! One puzzle, searched from both ends as far as the cut.

use borsh::{BorshDeserialize, BorshSerialize};

use super::cut::{Cut, Gate, Gates};
use super::hierarchy::{Direction, Hierarchy};
use super::run::Run;
use super::time::Time;
use super::to_cut::{Deadlines, SearchToCut, Survey};
use crate::limits::SolveError;
use crate::puzzle::Position;

/// Where a cheapest solution crosses the cut. Of several, it is the one at the least gate.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, BorshSerialize, BorshDeserialize)]
pub(super) struct Best {
    pub(super) cost: u64,
    pub(super) gate: Gate,
    /// The cost up to the gate.
    pub(super) before: u64,
}

pub(super) struct TwoEndedSearch<'a, T> {
    cut: &'a Cut<'a>,
    discs: u32,
    level: u32,
    /// The first half, and the second unless it is the first's mirror image.
    surveyed: Vec<(SearchToCut<'a, T>, Survey<T>)>,
    /// What the mirror does to a gate's choices.
    flip: u64,
}

impl<'a, T: Time> TwoEndedSearch<'a, T> {
    /// Surveys both halves at an even `level`, which the hierarchy must reach.
    pub(super) fn survey(
        hierarchy: &'a Hierarchy<T>,
        cut: &'a Cut<'a>,
        [start, goal]: [&'a Position; 2],
        level: u32,
        run: &mut Run<'_, T>,
    ) -> Result<Self, SolveError> {
        let mirror = cut.mirror(hierarchy.costs(Direction::Forward), start, goal);
        let ends = [(start, Direction::Forward), (goal, Direction::Backward)];
        let mut surveyed = Vec::new();
        for &(end, direction) in &ends[..if mirror.is_some() { 1 } else { 2 }] {
            let half = SearchToCut::new(hierarchy, cut, end, direction, level);
            let survey = half.survey(level, run)?;
            surveyed.push((half, survey));
        }
        Ok(Self { cut, discs: start.discs(), level, surveyed, flip: mirror.unwrap_or(0) })
    }

    /// The optimum at the survey's level, which is a lower bound, and at level 0 exact.
    pub(super) fn surveyed_best(&self) -> Option<Best> {
        let [ahead, behind] = self.surveyed_arrivals();
        self.best_of(&ahead, &behind)
    }

    /// The optimum, if it is within `bound`. The survey's level must not be 0.
    ///
    /// The bound is shared out between the halves, at each gate in the proportion that the survey
    /// found. A solution keeps to its share in at least one half. So it is enough to find all such
    /// halves, and then to complete them, and each of these searches is narrow.
    pub(super) fn within(
        &self,
        mut bound: u64,
        run: &mut Run<'_, T>,
    ) -> Result<Option<Best>, SolveError> {
        let arrivals = self.surveyed_arrivals();
        let mut early = Vec::new();
        for (side, (half, survey)) in self.surveyed.iter().enumerate() {
            let share = |(&gate, &own): (&Gate, &u64)| {
                let both = own + arrivals[1 - side].get(&gate)?;
                let room = bound.checked_sub(self.cut.cost(gate)).filter(|&room| room >= both)?;
                let share = (u128::from(room) * u128::from(own + 1)).div_ceil(u128::from(both + 2));
                Some((gate, share as u64))
            };
            let times = arrivals[side].iter().filter_map(share).collect();
            early.push(half.descend(survey, &Deadlines { level: self.level, times }, run)?);
        }
        let early = self.both(early, 0);

        let mut best = None;
        for (side, (half, survey)) in self.surveyed.iter().enumerate() {
            let left =
                |(&gate, &time)| Some((gate, bound.checked_sub(time + self.cut.cost(gate))?));
            let times = early[1 - side].iter().filter_map(left).collect();
            let late = half.descend(survey, &Deadlines { level: 0, times }, run)?;
            let found = match (side, self.surveyed.len()) {
                (0, 1) => [
                    self.best_of(&late, &early[1]),
                    self.best_of(&early[0], &self.mirrored(&late, 0)),
                ],
                (0, _) => [self.best_of(&late, &early[1]), None],
                _ => [self.best_of(&early[0], &late), best],
            };
            best = found.into_iter().flatten().min();
            bound = best.map_or(bound, |best| best.cost);
        }
        Ok(best)
    }

    fn surveyed_arrivals(&self) -> [Gates; 2] {
        self.both(
            self.surveyed.iter().map(|(_, survey)| survey.arrivals.clone()).collect(),
            self.level,
        )
    }

    fn best_of(&self, ahead: &Gates, behind: &Gates) -> Option<Best> {
        let through = |(&gate, &before): (&Gate, &u64)| {
            Some(Best { cost: before + self.cut.cost(gate) + behind.get(&gate)?, gate, before })
        };
        ahead.iter().filter_map(through).min()
    }

    /// The times of both halves, given those of the ones that are searched.
    fn both(&self, searched: Vec<Gates>, level: u32) -> [Gates; 2] {
        let mut searched = searched.into_iter();
        let first = searched.next().unwrap_or_default();
        let second = searched.next().unwrap_or_else(|| self.mirrored(&first, level));
        [first, second]
    }

    fn mirrored(&self, times: &Gates, level: u32) -> Gates {
        let bits = self.discs - 1 - level;
        let image =
            |gate: &Gate| Gate { choices: gate.choices ^ self.flip, ..*gate }.coarsened(bits);
        times.iter().map(|(gate, &time)| (image(gate), time)).collect()
    }
}
