//! Every pair in range, by a uniform-cost search from each start, or back from a fixed goal.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Generator, Pair, many_pegs};
use crate::limits::{Limits, Progress, SolveError};
use crate::puzzle::{Count, Position, Rules};

/// The census gives up as soon as it is on course to reach more positions than this in all,
const MAX_POSITIONS: u64 = 1 << 25;
/// or more than this from one start.
const MAX_POSITIONS_AT_ONCE: u64 = 1 << 22;

/// The pairs in range other than those `given`, sorted, with their distances; nothing if that is
/// too much work.
pub(super) fn take(
    request: &Generator,
    given: &FxHashSet<Pair>,
    limits: &Limits,
) -> Result<Option<Vec<(Pair, Count)>>, SolveError> {
    let puzzle = &request.puzzle;
    let (fixed, rules) = match (request.fixed_start, request.fixed_goal) {
        (true, true) => {
            let pair = (puzzle.start().clone(), puzzle.goal().clone());
            let distance = many_pegs::distance(request, &pair, limits)?;
            let in_range = distance.filter(|distance| request.range.contains(distance));
            return Ok(Some(Vec::from_iter(in_range.map(|distance| (pair, distance)))));
        }
        (true, false) => (Some(puzzle.start()), puzzle.rules().clone()),
        (false, true) => (Some(puzzle.goal()), puzzle.rules().reversed()),
        (false, false) => (None, puzzle.rules().clone()),
    };
    let centres = fixed.map_or(Position::total(puzzle.discs(), request.pegs()), |_| Some(1));
    let Some(centres @ ..=MAX_POSITIONS) = centres else { return Ok(None) };

    let (mut pairs, mut allowance) = (Vec::new(), 0);
    for rank in 0..centres {
        let ranked = || Position::from_rank(rank, puzzle.discs(), request.pegs());
        let centre = fixed.cloned().unwrap_or_else(ranked);
        allowance += MAX_POSITIONS / centres;
        let report = |depth, positions: u64| {
            let memory = (positions + 2 * pairs.len() as u64) * request.position_bytes();
            limits.report(Progress { depth, positions, memory, ..Progress::default() })
        };
        let most = allowance.min(MAX_POSITIONS_AT_ONCE);
        let Some(costs) = costs_from(&centre, &rules, request, most, report)? else {
            return Ok(None);
        };
        allowance -= costs.len() as u64;
        for (other, cost) in costs {
            if request.range.contains(&cost.into()) {
                let centre = centre.clone();
                let pair = if request.fixed_goal { (other, centre) } else { (centre, other) };
                pairs.extend((!given.contains(&pair)).then(|| (pair, Count::from(cost))));
            }
        }
    }
    pairs.sort_unstable();
    Ok(Some(pairs))
}

/// The cost of each position that is not past the range, unless there are more than `most`.
fn costs_from(
    centre: &Position,
    rules: &Rules,
    request: &Generator,
    most: u64,
    report: impl Fn(u64, u64) -> Result<(), SolveError>,
) -> Result<Option<FxHashMap<Position, u64>>, SolveError> {
    let reach = request.range.most.as_ref().and_then(Count::to_u64).unwrap_or(u64::MAX);
    let mut costs = FxHashMap::from_iter([(centre.clone(), 0)]);
    let mut frontier = BinaryHeap::from([(Reverse(0), centre.clone())]);
    let mut expanded = 0u64;
    while let Some((Reverse(cost), mut position)) = frontier.pop() {
        if expanded.is_multiple_of(4096) {
            report(cost, costs.len() as u64)?;
        }
        expanded += 1;
        for step in rules.legal_moves(&position) {
            let cost = cost + rules.cost_of(step);
            position.apply(step);
            if cost <= reach && costs.get(&position).is_none_or(|&known| cost < known) {
                costs.insert(position.clone(), cost);
                frontier.push((Reverse(cost), position.clone()));
            }
            position.apply(step.reversed());
        }
        if costs.len() as u64 > most {
            return Ok(None);
        }
    }
    Ok(Some(costs))
}
