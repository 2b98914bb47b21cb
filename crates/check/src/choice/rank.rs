//! Decides which of two lists counts. The later one does, unless a rule here says why not.
//!
//! No rule may ask whether a list reaches the goal, so that listing many gains nothing.

use super::list::List;
use crate::written::{PegNaming, Signs, Voice, Written};

type Rule = fn(&List<'_>, &List<'_>) -> bool;

/// Each with the key of what a note says of a later list that it sets aside.
const RULES: [(Rule, &str); 7] = [
    (is_larger, "other-is-larger"),
    (only_draws, "other-draws"),
    (recaps, "other-recaps"),
    (reviews, "other-reviews"),
    (quotes, "other-quotes"),
    (mentions, "other-mentions"),
    (strays, "other-strays"),
];

/// Why `later` does not replace `earlier`, if it does not.
pub(super) fn objection(earlier: &List<'_>, later: &List<'_>) -> Option<&'static str> {
    RULES.iter().find(|(rule, _)| rule(earlier, later)).map(|&(_, why)| why)
}

/// Nothing in it could be played, and nothing sets it out as a list.
///
/// `The aim is to get disc 3 from A to C`
pub(super) fn is_idle(list: &List<'_>) -> bool {
    let is_outline =
        list.is_beside_plan && list.attempt.length <= 2 && list.longest_run.max(list.run) == 1;
    let is_unnamed = list.attempt.manner.pegs == PegNaming::Unknown && list.listed == 0;
    // In a game, telling a move is making it.
    let is_told = list.first.is_some_and(|first| first.manner.voice == Voice::Told);
    let is_remark = list.is_in_prose() && !(is_told && list.attempt.replay.context.is_turn);
    list.attempt.replay.legal() == 0 && (is_remark || list.is_positions || is_outline || is_unnamed)
}

fn is_shorter(earlier: &List<'_>, later: &List<'_>) -> bool {
    later.attempt.length < earlier.attempt.length
}

fn has_gap(list: &List<'_>) -> bool {
    list.attempt.gap.is_some()
}

fn starts_alike(earlier: &List<'_>, later: &List<'_>) -> bool {
    let (earlier, later) = (&earlier.attempt.replay, &later.attempt.replay);
    (1..=earlier.legal()).contains(&later.legal())
        && earlier.opening().zip(later.opening()).all(|(a, b)| a == b)
}

/// A program that runs several sizes: `3 discs:`, a list, `4 discs:`, a list
fn is_larger(earlier: &List<'_>, later: &List<'_>) -> bool {
    let discs = later.attempt.replay.context.puzzle.discs();
    earlier.largest_disc == discs && later.introduction.discs > Some(discs)
}

/// Where a text gives both, the moves decide.
fn only_draws(earlier: &List<'_>, later: &List<'_>) -> bool {
    later.is_positions
        && !earlier.is_positions
        && (earlier.is_listed() || !is_shorter(later, earlier))
}

/// `AC AB CB AC BA BC AC`, `Zur Kontrolle: AC AB`
fn recaps(earlier: &List<'_>, later: &List<'_>) -> bool {
    let is_compared = later.attempt.replay.opening().count() as u64 == later.attempt.replay.legal();
    let is_part = has_gap(later)
        || is_compared && is_shorter(earlier, later) && !later.introduction.announces();
    is_part && later.attempt.stop.is_none() && starts_alike(earlier, later) && !has_gap(earlier)
}

/// `Let me verify:`, and the same moves among remarks that are not all understood
fn reviews(earlier: &List<'_>, later: &List<'_>) -> bool {
    let is_review = later.introduction.says(Signs::REVIEW) && !later.introduction.announces();
    let is_part = starts_alike(earlier, later) || later.attempt.replay.legal() == 0;
    is_review
        && is_part
        && (earlier.attempt.is_alive() || later.attempt.length * 2 < earlier.attempt.length)
        && earlier.is_listed()
        && later.attempt.length <= earlier.attempt.length
}

/// `Move 1: …`, `Move 7: …`
fn quotes(earlier: &List<'_>, later: &List<'_>) -> bool {
    let written = |list: &'_ List<'_>| {
        let played: Vec<Written> = list.attempt.replay.opening().map(Written::of).collect();
        played.into_iter().chain(list.unplayed.clone())
    };
    if later.attempt.length * 2 > earlier.attempt.length
        || later.introduction.announces() && !has_gap(later)
    {
        return false;
    }
    let is_kept_whole = written(earlier).count() as u64 == earlier.attempt.length;
    let mut whole = written(earlier);
    !is_kept_whole && later.attempt.replay.legal() == 0
        || written(later).all(|part| whole.any(|it| it.agrees(&part)))
}

/// `The idea is to move disc 1 to B, then disc 3 to C`
fn mentions(earlier: &List<'_>, later: &List<'_>) -> bool {
    let is_brief = later.attempt.length <= 2 && later.is_in_prose();
    let is_lesser = is_shorter(earlier, later) || is_brief && earlier.is_listed();
    !later.is_listed()
        && !later.is_positions
        && is_lesser
        && (is_brief || !later.introduction.announces())
}

/// A line or two of another form that cannot be played, and that nothing announces.
fn strays(earlier: &List<'_>, later: &List<'_>) -> bool {
    let shape = |list: &List<'_>| list.model.map(|model| model.manner.shape);
    let is_numbered = later.first.is_some_and(|first| first.step == Some(1));
    later.attempt.replay.legal() == 0
        && later.attempt.length * 2 < earlier.attempt.length.min(8)
        && shape(earlier) != shape(later)
        && !is_numbered
        && !later.introduction.announces()
}
