//! Turns a finished replay into a verdict.

use dashu_int::UBig;

use super::replay::{Fault, Replay, Stretch};
use super::written::Place;
use super::{Checker, Status, Verdict, Wasted};
use crate::{Count, Disc, IllegalMove, Position, SolveError};

/// The least that any solution scores.
const SOLVED_SCORE: f64 = 0.5;
/// The most that brevity adds to a solution's score, or that distance gained earns without one.
const PARTIAL_SCORE: f64 = 0.4;

/// The verdict on a text that has no moves and nothing else wrong with it.
pub(super) fn empty(checker: &Checker, cause: String) -> Verdict {
    match checker.puzzle.start() == checker.puzzle.goal() {
        true => replayed(Replay::new(checker, Default::default()), Vec::new()),
        false => unreadable(checker, vec![cause]),
    }
}

pub(super) fn unreadable(checker: &Checker, mut notes: Vec<String>) -> Verdict {
    let optimum = known(checker.optimum(), "the optimum", &mut notes);
    Verdict {
        distance_left: optimum.clone(),
        optimum,
        position: Some(checker.puzzle.pegs().word(checker.puzzle.start())),
        notes,
        ..Verdict::blank(Status::Unreadable)
    }
}

pub(super) fn replayed(mut replay: Replay<'_>, mut notes: Vec<String>) -> Verdict {
    let checker = replay.checker;
    let cost = Count(UBig::from(replay.cost()));
    let optimum = known(checker.optimum(), "the optimum", &mut notes);
    let distance_left = match replay.legal {
        _ if replay.is_at_goal() => Some(Count::ZERO),
        0 => optimum.clone(),
        _ => known(checker.distances.distance(replay.position()), "the distance left", &mut notes),
    };
    let status = match replay.fault {
        Some(_) => Status::Illegal,
        None if !replay.is_at_goal() => Status::Unfinished,
        None if optimum.as_ref() == Some(&cost) => Status::Optimal,
        None => Status::Solved,
    };

    let is_on_course = distance_left.as_ref().map(|left| left + &cost) == optimum;
    let mut wasted = None;
    if let Some(optimum) = optimum.as_ref().filter(|_| !is_on_course) {
        match first_wasted(&replay, optimum) {
            Ok(found) => wasted = found,
            Err(_) => notes.push("the first wasted move is past the search limit".into()),
        }
    }
    if status == Status::Unfinished {
        notes.extend(misplaced_tower(&replay));
    }
    let mut first_illegal = replay.illegal.take();
    if let (Some(illegal), Some(fault)) = (&mut first_illegal, replay.fault) {
        illegal.reason = reason(fault, checker);
    }
    Verdict {
        legal_moves: replay.legal,
        first_illegal,
        first_wasted: wasted.as_ref().map(|(number, _)| *number),
        wasted: wasted.map(|(_, wasted)| wasted),
        position: Some(checker.puzzle.pegs().word(replay.position())),
        score: score(status, &cost, optimum.as_ref(), distance_left.as_ref()),
        moves: replay.opening().take(checker.options.keep_moves).collect(),
        cost,
        optimum,
        distance_left,
        notes,
        ..Verdict::blank(status)
    }
}

fn known(
    distance: Result<Count, SolveError>,
    what: &str,
    notes: &mut Vec<String>,
) -> Option<Count> {
    let note = |error| match error {
        SolveError::Unreachable => format!("{what} is undefined: the goal cannot be reached"),
        error => format!("{what} is unproven: {error}"),
    };
    distance.map_err(|error| notes.push(note(error))).ok()
}

/// Bisects the stretch in which the list left the optimal solutions.
fn first_wasted(replay: &Replay<'_>, optimum: &Count) -> Result<Option<(u64, Wasted)>, SolveError> {
    let distances = &replay.checker.distances;
    let (stretch, end): (&Stretch, &Position) = match replay.astray.as_deref() {
        Some((stretch, end)) => (stretch, end),
        None => (&replay.recent, replay.position()),
    };
    let position_after = |moves: usize| {
        let mut position = end.clone();
        for played in stretch.moves[moves..].iter().rev() {
            position.apply(played.step.reversed());
        }
        position
    };
    let is_on_course = |moves: usize| {
        let cost = Count(UBig::from(stretch.cost_before + replay.cost_of(&stretch.moves[..moves])));
        let Some(allowed) = optimum.checked_sub(&cost) else { return Ok(false) };
        match distances.distance(&position_after(moves)) {
            Err(SolveError::Unreachable) => Ok(false),
            left => left.map(|left| left == allowed),
        }
    };
    let (mut good, mut bad) = (0, stretch.moves.len());
    if is_on_course(bad)? {
        return Ok(None);
    }
    while bad - good > 1 {
        let middle = good.midpoint(bad);
        *(if is_on_course(middle)? { &mut good } else { &mut bad }) = middle;
    }
    let Some(played) = stretch.moves.get(good) else { return Ok(None) };
    let better = distances.best_moves(&position_after(good))?.first().copied();
    let wasted = Wasted { line: played.line, played: played.step, better };
    Ok(Some((stretch.before + bad as u64, wasted)))
}

fn misplaced_tower(replay: &Replay<'_>) -> Option<String> {
    let puzzle = &replay.checker.puzzle;
    let (built, wanted) = (replay.position().tower_peg()?, puzzle.goal().tower_peg()?);
    let (built, wanted) = (puzzle.pegs().name(built), puzzle.pegs().name(wanted));
    (replay.position() != puzzle.start())
        .then(|| format!("the tower ends on peg {built}, but the goal is peg {wanted}"))
}

fn reason(fault: Fault, checker: &Checker) -> String {
    let pegs = checker.puzzle.pegs();
    let no_peg =
        |name: String| format!("there is no peg {name}; the pegs are {}", pegs.names().join(", "));
    match fault {
        Fault::Rule(IllegalMove::NoSuchDisc { disc: u32::MAX }) => "there is no such disc".into(),
        Fault::Rule(illegal) if checker.options.largest_first => {
            renumbered(illegal, checker.puzzle.discs()).explain(pegs)
        }
        Fault::Rule(illegal) => illegal.explain(pegs),
        Fault::NoSuchPeg(Place::Number(u32::MAX)) => no_peg("of that number".into()),
        Fault::NoSuchPeg(Place::Number(number)) => no_peg(number.to_string()),
        Fault::NoSuchPeg(Place::Unknown(letter)) => no_peg(char::from(letter).into()),
        Fault::NoSuchPeg(Place::Peg(peg)) => no_peg(peg.to_string()),
        Fault::Garbled => "this looks like a move, but cannot be read as one".into(),
        Fault::Leap => "this position is not one move from the one before it".into(),
        Fault::NoPosition => "this is no position: each disc must be there once, in order".into(),
    }
}

/// The same fault in the numbers of a list whose disc 1 is the largest.
fn renumbered(mut illegal: IllegalMove, discs: Disc) -> IllegalMove {
    let flip = |disc: &mut Disc| *disc = discs + 1 - *disc;
    match &mut illegal {
        IllegalMove::WrongPeg { disc, .. } => flip(disc),
        IllegalMove::Buried { disc, top: other, .. }
        | IllegalMove::OnSmaller { disc, smaller: other, .. } => {
            flip(disc);
            flip(other);
        }
        _ => {}
    }
    illegal
}

fn score(status: Status, cost: &Count, optimum: Option<&Count>, left: Option<&Count>) -> f64 {
    match (status, optimum, left) {
        (Status::Optimal, ..) => 1.0,
        (Status::Solved, Some(optimum), _) => SOLVED_SCORE + PARTIAL_SCORE * share(optimum, cost),
        (Status::Solved, None, _) => SOLVED_SCORE,
        (_, Some(optimum), Some(left)) => {
            PARTIAL_SCORE * share(&optimum.saturating_sub(left), optimum)
        }
        _ => 0.0,
    }
}

/// `part / whole`, for numbers that may be too large for a double.
fn share(part: &Count, whole: &Count) -> f64 {
    let excess = whole.bits().saturating_sub(1000);
    let float = |count: &Count| (&count.0 >> excess).to_f64().value();
    if whole.is_zero() { 0.0 } else { float(part) / float(whole) }
}
