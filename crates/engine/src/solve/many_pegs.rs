//! Four and more pegs, by search.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::limits::{Limits, SolveError};
use crate::plan::{Optimality, Optimum};
use crate::puzzle::{Count, Disc, Move, Position, Rules};

pub(super) const UNREACHED: u64 = u64::MAX;

pub(super) fn costs_to(
    rules: &Rules,
    goal: &Position,
    limits: &Limits,
) -> Result<Vec<u64>, SolveError> {
    let (pegs, back) = (rules.pegs(), rules.reversed());
    let total = Position::total(goal.discs(), pegs).filter(|&total| total <= 1 << 24);
    let total = total.ok_or_else(|| SolveError::TooLarge("too many positions to search".into()))?;
    let mut costs = vec![UNREACHED; total as usize];
    let mut frontier = BinaryHeap::from([Reverse((0, goal.rank(pegs)))]);
    costs[goal.rank(pegs) as usize] = 0;
    while let Some(Reverse((cost, rank))) = frontier.pop() {
        limits.report(crate::Progress { depth: cost, ..Default::default() })?;
        let position = Position::from_rank(rank, goal.discs(), pegs);
        for step in back.legal_moves(&position) {
            let unit = (pegs as u64).pow(step.disc - 1);
            let next = rank + unit * step.to.index() as u64 - unit * step.from.index() as u64;
            let cost = cost + u64::from(back.cost(step.from, step.to).unwrap_or(0));
            if cost < costs[next as usize] {
                costs[next as usize] = cost;
                frontier.push(Reverse((cost, next)));
            }
        }
    }
    Ok(costs)
}

pub(super) fn judge_tower(
    discs: Disc,
    pegs: usize,
    _: &Count,
    _: &Limits,
) -> Result<Option<Optimality>, SolveError> {
    Ok(Some(if pegs == 4 || (discs as usize) < pegs {
        Optimality::Proven
    } else {
        Optimality::Presumed
    }))
}

pub(super) struct Search<'a> {
    rules: &'a Rules,
    start: Position,
    goal: Position,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        rules: &'a Rules,
        start: Position,
        goal: Position,
    ) -> Result<Self, SolveError> {
        Ok(Self { rules, start, goal })
    }

    pub(super) fn optimum(&self, limits: &Limits) -> Result<Optimum, SolveError> {
        Ok(self.path(limits)?.1)
    }

    pub(super) fn path(&self, limits: &Limits) -> Result<(Vec<Move>, Optimum), SolveError> {
        let costs = costs_to(self.rules, &self.goal, limits)?;
        let left = |position: &Position| costs[position.rank(self.rules.pegs()) as usize];
        let (mut at, mut moves) = (self.start.clone(), Vec::new());
        while at != self.goal {
            let gains = |step: &Move| {
                let mut next = at.clone();
                next.apply(*step);
                left(&next).checked_add(self.rules.cost(step.from, step.to).unwrap_or(0).into())
                    == Some(left(&at))
            };
            let step = self.rules.legal_moves(&at).find(gains).ok_or(SolveError::Unreachable)?;
            at.apply(step);
            moves.push(step);
        }
        let (length, cost) = ((moves.len() as u64).into(), left(&self.start).into());
        Ok((moves, Optimum { length, cost, optimal: Optimality::Proven }))
    }

    pub(super) fn solutions(&self, _: &Limits) -> Result<Count, SolveError> {
        Err(SolveError::TooLarge("solutions are counted on three pegs only".into()))
    }
}
