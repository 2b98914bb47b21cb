//! The way to the nearest of a puzzle's goals. Most puzzles have only one.

use super::question::Question;
use crate::job::Job;
use crate::limits::SolveError;
use crate::plan::{Optimum, Plan};
use crate::puzzle::{Count, Disc, Position, Puzzle, Rules};

/// The largest discs are tried in steps of this many, so all tries cost little beside the search.
const DISCS_BETWEEN_TRIES: usize = 2;
const FEWEST_DISCS_TRIED: usize = 6;

pub(super) fn count(puzzle: &Puzzle, start: &Position, job: &Job) -> Result<Optimum, SolveError> {
    match puzzle.takes_any_tower() {
        true => Ok(nearest_goal(puzzle, start, job)?.1),
        false => Question::new(puzzle.rules(), start, puzzle.goal()).count(job),
    }
}

pub(super) fn solve(puzzle: &Puzzle, start: &Position, job: &Job) -> Result<Plan, SolveError> {
    let goal = match <[_; 1]>::try_from(candidates(puzzle, start)) {
        Ok([(only, _)]) => only,
        Err(_) => nearest_goal(puzzle, start, job)?.0,
    };
    Question::new(puzzle.rules(), start, &goal).solve(job)
}

pub(super) fn count_solutions(puzzle: &Puzzle, job: &Job) -> Result<Count, SolveError> {
    let (rules, start) = (puzzle.rules(), puzzle.start());
    let mut goals = candidates(puzzle, start);
    if goals.len() > 1 {
        let (best, bounded) = (nearest_goal(puzzle, start, job)?.1.cost, job.for_a_part());
        let beyond = &best + &Count::from(1);
        let mut tied = Vec::new();
        for (goal, alike) in goals {
            let optimum = cheaper_than(Some(&beyond), rules, start, &goal, &bounded)?;
            tied.extend(optimum.map(|_| (goal, alike)));
        }
        goals = tied;
    }
    goals.iter().try_fold(Count::ZERO, |sum, (goal, alike)| {
        let ways = Question::new(rules, start, goal).count_solutions(job)?;
        Ok(&sum + &Count(ways.0 * *alike))
    })
}

/// The cheapest goal to reach from `start`. Of several, it is the one that is tried first.
pub(super) fn nearest_goal(
    puzzle: &Puzzle,
    start: &Position,
    job: &Job,
) -> Result<(Position, Optimum), SolveError> {
    let goals = candidates(puzzle, start);
    let is_only = goals.len() == 1;
    let job = &if is_only { job.clone() } else { job.for_a_part() };
    let mut best: Option<(Position, Optimum)> = None;
    for (goal, _) in goals {
        let bound = best.as_ref().map(|(_, optimum)| &optimum.cost);
        let optimum = cheaper_than(bound, puzzle.rules(), start, &goal, job);
        best = optimum?.map(|optimum| (goal, optimum)).or(best);
    }
    best.ok_or(SolveError::Unreachable)
}

/// The goals that may be the nearest, each with the number of goals that it stands for.
fn candidates(puzzle: &Puzzle, start: &Position) -> Vec<(Position, usize)> {
    let is_on_largest = |goal: &Position| goal.pegs().last() == start.pegs().last();
    let (mut goals, others): (Vec<_>, Vec<_>) = puzzle.goals().partition(is_on_largest);
    let are_pegs_alike = puzzle.rules().classic_cost().is_some();
    // There, a solution can leave out the largest disc's move and swap its two pegs from then on.
    goals.extend(if are_pegs_alike && !goals.is_empty() { Vec::new() } else { others });
    let is_empty = |goal: &Position| goal.tower_peg().is_some_and(|it| !start.pegs().contains(&it));
    let (empty, used): (Vec<_>, Vec<_>) =
        goals.into_iter().partition(|it| are_pegs_alike && is_empty(it));
    let alike = empty.len();
    let one_empty = empty.into_iter().next().map(|goal| (goal, alike));
    used.into_iter().map(|goal| (goal, 1)).chain(one_empty).collect()
}

/// The optimum for one goal, unless that is unreachable or costs `bound` or more.
fn cheaper_than(
    bound: Option<&Count>,
    rules: &Rules,
    start: &Position,
    goal: &Position,
    job: &Job,
) -> Result<Option<Optimum>, SolveError> {
    let discs = start.pegs().len();
    // The largest discs alone never cost more than all, and spare a search for a goal far off.
    let most_tried = if bound.is_some() && rules.pegs() > 3 { discs } else { 0 };
    let tries = (FEWEST_DISCS_TRIED..most_tried)
        .filter(|it| (discs - it).is_multiple_of(DISCS_BETWEEN_TRIES));
    let mut found = None;
    for kept in tries.chain([discs]) {
        let [start, goal] = [start, goal].map(|end| end.largest(kept as Disc));
        match Question::new(rules, &start, &goal).count(job) {
            Ok(optimum) if bound.is_none_or(|bound| optimum.cost < *bound) => found = Some(optimum),
            Ok(_) | Err(SolveError::Unreachable) => return Ok(None),
            Err(error) => return Err(error),
        }
    }
    Ok(found)
}
