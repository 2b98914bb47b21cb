//! Which of two attempts counts.

use crate::check::attempt::Attempt;
use crate::check::trail::Trail;
use crate::check::written::Style;

/// Whether these moves are only mentions, or a line of a plan.
pub(super) fn is_stray(attempt: &Attempt<'_>) -> bool {
    let furthest = attempt.furthest();
    let is_lone = attempt.moves == 1 && !furthest.is_at_goal();
    attempt.is_doubtful && !attempt.tagged && (furthest.legal == 0 || is_lone)
        || is_lone
            && (furthest.legal == 0 || !attempt.first.shape.has_disc)
            && attempt.cues.plan
            && !attempt.tagged
}

/// Why a later attempt does not replace an earlier one, if it does not.
pub(super) fn why_not(later: &Attempt<'_>, earlier: &Attempt<'_>) -> Option<&'static str> {
    let (new, old) = (later.furthest(), earlier.furthest());
    let is_announced = later.tagged || later.cues.answer || later.cues.retry;
    let is_shorter = later.moves < earlier.moves;
    let agrees = new.opening().zip(old.opening()).all(|(new, old)| new == old);
    let repeats = agrees && !new.is_stopped() && new.legal < old.legal;
    let is_quoted = later.cues.excerpt || later.is_doubtful || later.moves == 1;
    let is_fragment =
        new.legal == 0 && (is_quoted || later.moves * 2 <= earlier.moves && !later.is_listed);
    // Numbers such as 1, 64, 127 pick moves out of a longer list.
    let is_sample = later.last.step.is_some_and(|step| u64::from(step) > 2 * later.moves);
    Some(match () {
        () if earlier.tagged && !later.tagged => "is outside the answer tags",
        () if earlier.is_example() => return None,
        () if later.is_example() => "is an example for fewer discs",
        () if repeats && later.gap.is_some() => "is an abridged recap",
        () if is_announced || !is_shorter => return None,
        () if repeats && is_quoted || later.is_doubtful || is_fragment || is_sample => {
            "only quotes some moves"
        }
        () => return None,
    })
}

/// Whether positions count, though the text has moves too.
pub(super) fn outranks(trail: &Trail<'_>, moves: &Attempt<'_>) -> bool {
    let covers = trail.lines.0 <= moves.lines.0 && moves.lines.1 <= trail.lines.1;
    let are_the_same_text = trail.is_words
        && trail.is_unbroken
        && covers
        && moves.first.shape.style != Style::Phrase
        && trail.steps + 1 == moves.moves;
    are_the_same_text
        || trail.tagged && !moves.tagged
        || (moves.is_doubtful || moves.is_example()) && trail.steps > moves.moves
}
