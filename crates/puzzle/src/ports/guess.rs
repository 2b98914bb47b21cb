//! Bounds to try, from the optima with fewer discs.
//!
//! Any guess is safe: a result within it is optimal, and otherwise it is raised. But the work grows
//! with about the fourth power of the *slack*, which is what the bound exceeds the survey by.

/// The first guess lies above the expected optimum by at most this part of the slack.
const PARTS_OF_MARGIN: u64 = 16;
/// The parts of the slack by which the first guess is raised, and each later one.
const PARTS_OF_RAISES: [u64; 2] = [10, 4];

/// Rising bounds, given the optimum for each smaller number of discs and the `surveyed` one.
pub(super) fn bounds(smaller: &[u64], surveyed: u64) -> impl Iterator<Item = u64> {
    let expected = next_after(smaller).max(surveyed);
    let miss = |known: usize| next_after(&smaller[..known]).abs_diff(smaller[known]);
    let recent_miss = (smaller.len().saturating_sub(3)..smaller.len()).map(miss).max().unwrap_or(0);
    let first = expected + (2 * recent_miss).min((expected - surveyed) / PARTS_OF_MARGIN) + 1;
    let raise = move |&bound: &u64| {
        let parts = PARTS_OF_RAISES[usize::from(bound != first)];
        bound.checked_add((bound - surveyed) / parts + surveyed / 500 + 1)
    };
    std::iter::successors(Some(first), raise)
}

/// The last optimum, grown by the lesser of the last two ratios.
fn next_after(optima: &[u64]) -> u64 {
    let last = optima.last().copied().unwrap_or(0);
    let grown = |&[before, after]: &[u64; 2]| {
        (u128::from(last) * u128::from(after) / u128::from(before)) as u64
    };
    optima.array_windows().rev().take(2).map(grown).min().unwrap_or(last)
}
