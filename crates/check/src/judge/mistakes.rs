//! The first illegal move and the first wasted one.

use crate::attempt::Stop;
use crate::context::Context;
use crate::replay::{Fault, Replay, Stretch};
use crate::verdict::{Illegal, Wasted};
use crate::written::Place;
use hanoi_puzzle::{Count, Disc, IllegalMove, Position, SolveError};

/// Bisects the stretch in which the list left the optimal solutions.
pub(super) fn first_wasted(
    replay: &Replay<'_>,
    optimum: &Count,
) -> Result<Option<(u64, Wasted)>, SolveError> {
    let distances = &replay.context.distances;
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
    let cost_after = |moves: usize| stretch.cost_before + replay.cost_of(&stretch.moves[..moves]);
    let is_on_course_at = |position: &Position, cost: u128| -> Result<bool, SolveError> {
        let Some(allowed) = optimum.checked_sub(&Count::from_u128(cost)) else { return Ok(false) };
        Ok(distances.if_reachable(position)? == Some(allowed))
    };
    let is_on_course = |moves: usize| is_on_course_at(&position_after(moves), cost_after(moves));
    let (mut good, mut bad) = (0, stretch.moves.len());
    if is_on_course(bad)? {
        return Ok(None);
    }
    while bad - good > 1 {
        let middle = good.midpoint(bad);
        *(if is_on_course(middle)? { &mut good } else { &mut bad }) = middle;
    }
    let Some(played) = stretch.moves.get(good) else { return Ok(None) };
    // Each move that is tried may take a search, so the first good one ends it.
    let (here, rules) = (position_after(good), replay.context.puzzle.rules());
    let mut better = None;
    for step in rules.legal_moves(&here).filter(|&step| step != played.step) {
        if is_on_course_at(&here.after(step), cost_after(good) + u128::from(rules.cost_of(step)))? {
            better = Some(step);
            break;
        }
    }
    let wasted = Wasted { line: played.line, played: played.step, better };
    Ok(Some((stretch.before + bad as u64, wasted)))
}

/// Why a move cannot be played, in words.
pub(crate) fn reason(fault: Fault, Context { puzzle, options, .. }: &Context) -> String {
    let (language, pegs) = (options.language, puzzle.pegs());
    let no_peg = |key, name: &dyn std::fmt::Display| {
        language.say(key, &[("name", name), ("pegs", &pegs.names().join(", "))])
    };
    match fault {
        Fault::Rule(IllegalMove::NoSuchDisc { disc: u32::MAX }) => language.word("fault-no-disc"),
        Fault::Rule(illegal) if options.conventions.largest_first => {
            renumbered(illegal, puzzle.discs()).explain_in(language, pegs)
        }
        Fault::Rule(illegal) => illegal.explain_in(language, pegs),
        Fault::NoSuchPeg(Place::UnknownNumber(u32::MAX)) => no_peg("fault-no-peg-of-number", &""),
        Fault::NoSuchPeg(Place::UnknownNumber(number)) => no_peg("fault-no-peg", &number),
        Fault::NoSuchPeg(Place::UnknownLetter(letter)) => no_peg("fault-no-peg", &letter),
        Fault::NoSuchPeg(_) => no_peg("fault-no-peg-of-name", &""),
        Fault::Garbled => language.word("fault-garbled"),
        Fault::Leap => language.word("fault-leap"),
        Fault::NoPosition => language.word("fault-no-position"),
        Fault::Misfit => language.word("fault-misfit"),
        Fault::WrongStep => language.word("fault-wrong-step"),
        Fault::WrongPosition => language.word("fault-wrong-position"),
        Fault::NoMove => language.word("fault-no-move"),
        Fault::SeveralMoves => language.word("fault-several-moves"),
    }
}

pub(super) fn illegal(Stop { fault, source, .. }: &Stop, replay: &Replay<'_>) -> Illegal {
    let reason = reason(*fault, replay.context);
    let code = match fault {
        Fault::Rule(illegal) => illegal.code(),
        Fault::NoSuchPeg(_) => "no-such-peg",
        Fault::Garbled | Fault::NoMove | Fault::SeveralMoves => "garbled",
        Fault::Leap => "leap",
        Fault::NoPosition => "no-position",
        Fault::Misfit => "misfit",
        Fault::WrongStep => "wrong-step",
        Fault::WrongPosition => "wrong-position",
    };
    let (number, line, text) = (replay.legal() + 1, source.line, source.quote());
    Illegal { number, line, text, reason, code: code.into() }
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
