//! What a list earns, from 0 to 1.

use crate::attempt::Attempt;
use crate::options::Score;
use crate::verdict::Status;
use hanoi_puzzle::Count;

/// The least that any solution scores.
const SOLVED_SCORE: f64 = 0.5;
/// The most that brevity adds to a solution's score, or that distance gained earns without one.
const PARTIAL_SCORE: f64 = 0.4;

/// Where the optimum or the distance `left` is unproven, the best that is known stands in for it.
pub(super) fn score(attempt: &Attempt<'_>, status: Status, left: Option<&Count>) -> f64 {
    let (replay, context) = (&attempt.replay, attempt.replay.context);
    match (context.options.score, status) {
        (_, Status::Optimal) | (Score::Solved, Status::Solved) => return 1.0,
        (Score::Solved, _) => return 0.0,
        (Score::Graded, _) => {}
    }
    let best_known = |position| context.distances.presumed(position);
    let best = context.optimum().ok().or_else(|| best_known(context.puzzle.start()));
    // A refused move costs as much as any move does, so that guessing is never the cheaper way.
    let dearest = || context.puzzle.rules().allowed().map(|(.., cost)| cost).max().unwrap_or(1);
    let refusals =
        if attempt.refused > 0 { u128::from(attempt.refused) * u128::from(dearest()) } else { 0 };
    let spent = Count::from_u128(refusals + replay.cost());
    match (status, best) {
        (Status::Solved, Some(best)) => {
            SOLVED_SCORE + PARTIAL_SCORE * share(&best, &spent).min(1.0)
        }
        (Status::Solved, None) => SOLVED_SCORE,
        (_, Some(best)) => {
            let left = left.cloned().or_else(|| best_known(replay.position()));
            let gained = left.map(|left| best.saturating_sub(&left)).unwrap_or_default();
            // Without this, trying every move in turn would earn much of what planning does.
            let aim = if attempt.refused > 0 { share(&gained, &spent) } else { 1.0 };
            PARTIAL_SCORE * share(&gained, &best) * aim
        }
        (_, None) => 0.0,
    }
}

/// `part / whole`, for numbers that may be too large for a double.
fn share(part: &Count, whole: &Count) -> f64 {
    let excess = whole.bits().saturating_sub(1000);
    let float = |count: &Count| (count >> excess).to_f64();
    if whole.is_zero() { 0.0 } else { float(part) / float(whole) }
}
