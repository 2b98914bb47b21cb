//! One start and one goal, and the method that suits them.

use super::{classic, many_pegs, recurrence};
use crate::job::Job;
use crate::limits::SolveError;
use crate::plan::frame_stewart::Carry;
use crate::plan::three_pegs::{Ends, LegChoices};
use crate::plan::{Optimality, Optimum, Plan};
use crate::puzzle::{Count, Disc, Position, Rules};

/// How to get from one position to another. The largest discs that are already in place stay
/// there: leaving out a larger disc's moves never makes another move illegal.
#[derive(Clone, Copy)]
pub(super) struct Question<'a> {
    rules: &'a Rules,
    ends: Ends<'a>,
    /// The largest disc that must move.
    discs: Disc,
}

enum Method {
    /// Three pegs, every move allowed at the same cost.
    Classic { cost: u32 },
    /// Three pegs otherwise.
    Recurrence,
    /// More pegs, every move allowed at the same cost, from tower to tower.
    FrameStewart { carry: Carry, cost: u32 },
    /// More pegs otherwise.
    Search,
}

impl<'a> Question<'a> {
    pub(super) fn new(rules: &'a Rules, start: &'a Position, goal: &'a Position) -> Self {
        Self { rules, ends: Ends { start, goal }, discs: start.largest_difference(goal) }
    }

    fn method(self) -> Method {
        let Ends { start, goal } = self.ends;
        let classic_cost = self.rules.classic_cost();
        let is_tower = |position: &Position| position.tower_height() >= self.discs;
        match (self.rules.pegs(), classic_cost) {
            _ if self.discs == 0 => Method::Classic { cost: 1 },
            (3, Some(cost)) => Method::Classic { cost },
            (3, None) => Method::Recurrence,
            (pegs, Some(cost)) if is_tower(start) && is_tower(goal) => {
                let carry = Carry::tower(self.discs, pegs, start.pegs()[0], goal.pegs()[0]);
                Method::FrameStewart { carry, cost }
            }
            _ => Method::Search,
        }
    }

    fn search(self) -> Result<many_pegs::Search<'a>, SolveError> {
        let Ends { start, goal } = self.ends;
        many_pegs::Search::new(self.rules, start.smallest(self.discs), goal.smallest(self.discs))
    }

    pub(super) fn count(self, job: &Job) -> Result<Optimum, SolveError> {
        match self.method() {
            Method::Classic { cost } => {
                let (length, _) = classic::distance(self.ends, self.discs);
                Ok(Optimum::uniform(length, cost, Optimality::Proven))
            }
            Method::Recurrence => {
                Ok(recurrence::solve(self.rules, self.ends, self.discs, &job.limits)?.0)
            }
            Method::FrameStewart { carry, cost } => {
                let length = carry.length();
                match many_pegs::judge_tower(self.rules, self.discs, &length, job)? {
                    Some(optimal) => Ok(Optimum::uniform(length, cost, optimal)),
                    None => self.search()?.optimum(job),
                }
            }
            Method::Search => self.search()?.optimum(job),
        }
    }

    /// The cost that Frame and Stewart's method gives, where it applies.
    pub(super) fn presumed(self) -> Option<Count> {
        let Method::FrameStewart { carry, cost } = self.method() else { return None };
        Some(Optimum::uniform(carry.length(), cost, Optimality::Presumed).cost)
    }

    pub(super) fn solve(self, job: &Job) -> Result<Plan, SolveError> {
        let start = self.ends.start;
        let (optimum, detours) = match self.method() {
            Method::Classic { cost } => {
                recurrence::check_size(self.discs)?;
                let (length, takes_detour) = classic::distance(self.ends, self.discs);
                let optimum = Optimum::uniform(length, cost, Optimality::Proven);
                (optimum, classic::detours(self.discs, takes_detour))
            }
            Method::Recurrence => {
                recurrence::solve(self.rules, self.ends, self.discs, &job.limits)?
            }
            Method::FrameStewart { carry, .. } => {
                recurrence::check_size(self.discs)?;
                let optimum = self.count(job)?;
                if optimum.length == carry.length() {
                    return Ok(Plan::of_carry(carry, start, optimum));
                }
                return self.solve_by_search(job);
            }
            Method::Search => return self.solve_by_search(job),
        };
        Ok(Plan::of_choices(LegChoices::new(self.ends, detours), start, optimum))
    }

    pub(super) fn count_solutions(self, job: &Job) -> Result<Count, SolveError> {
        match self.method() {
            Method::Classic { .. } | Method::Recurrence => {
                recurrence::count_solutions(self.rules, self.ends, self.discs, &job.limits)
            }
            Method::FrameStewart { .. } | Method::Search => self.search()?.solutions(job),
        }
    }

    fn solve_by_search(self, job: &Job) -> Result<Plan, SolveError> {
        let (moves, optimum) = self.search()?.path(job)?;
        Ok(Plan::of_moves(moves, self.ends.start, optimum))
    }
}
