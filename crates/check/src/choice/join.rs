//! Decides whether the next move goes on with a list, starts another, or is no part of any.
//!
//! The rules may ask how many moves are legal. None may ask whether they reach the goal.

use std::collections::VecDeque;

use super::list::List;
use super::pause::{Entry, Pause};
use super::scene::{CONVINCING, PROBE, Scene};
use crate::written::{Signs, Style, Voice, Written};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    GoesOn,
    StartsAnew,
    /// It says again what the list has just said.
    Echo,
    Aside,
}

/// The first rule that has a view decides.
const RULES: [fn(&Scene<'_, '_>) -> Option<Fate>; 13] = [
    echo,
    retelling,
    numbering,
    drawing,
    outline,
    mention,
    false_start,
    final_answer,
    larger_run,
    no_pause,
    after_gap,
    layout,
    legality,
];

pub(super) fn decide(scene: &Scene<'_, '_>) -> Fate {
    RULES.iter().find_map(|rule| rule(scene)).unwrap_or(Fate::GoesOn)
}

/// A garbled line belongs to the list that it touches, or whose layout it keeps to.
///
/// `AB AC BC`, a blank line, `Disc 1 cycles A → B → C`
pub(super) fn decide_garbled(list: &List<'_>, ahead: &VecDeque<Entry>) -> Fate {
    let pause = &ahead[0].pause;
    let is_layout = |pause: &Pause| pause.kinds() != 0 && pause.kinds() & !list.layout == 0;
    let touches_next = ahead
        .get(1)
        .is_some_and(|next| next.pause.is_empty() || next.pause.kinds() == pause.kinds());
    match touches_next || is_layout(pause) {
        true if pause.announces() => Fate::StartsAnew,
        true => Fate::GoesOn,
        false => Fate::Aside,
    }
}

/// A move that is said twice in two ways is made once.
///
/// `Move disc 1 from A to B` and then `[1, 0, 1]`
fn echo(scene: &Scene<'_, '_>) -> Option<Fate> {
    let (last, next) = (scene.list.last?, scene.next);
    let is_paired = matches!((scene.written(1), scene.written(2)), (Some(a), Some(b)) if a.agrees(b) && a.manner.shape != b.manner.shape);
    let is_restated = last.manner.style != next.manner.style
        || last.manner.voice != Voice::Listed
        || next.manner.voice != Voice::Listed
        || is_paired
        || scene.list.model.is_some_and(|_| scene.list.layout & ECHOES != 0);
    let is_close =
        !scene.pause().announces() && scene.ahead[0].source.line <= scene.list.attempt.lines.1 + 3;
    let opens_run = scene.run().nth(1).is_some_and(|it| it.manner.shape == next.manner.shape);
    let is_numbered =
        next.step.is_some() && next.step == last.step.map(|step| step.wrapping_add(1));
    (last.manner.shape != next.manner.shape
        && last.agrees(next)
        && is_restated
        && is_close
        && (scene.list.listed > 0
            || last.manner.voice == Voice::Told && scene.list.attempt.is_alive())
        && !is_numbered
        && !opens_run)
        .then_some(Fate::Echo)
}

/// So is one that comes again in another form, under the number that it already has.
///
/// `5. Disc 1 from B to A`, `6. Disc 2 from B to C`, `5. [1, 1, 0]`, `6. [2, 1, 2]`
fn retelling(scene: &Scene<'_, '_>) -> Option<Fate> {
    let (last, next, recent) = (scene.list.last?, scene.next, &scene.list.attempt.replay.recent);
    let step = next.step.filter(|&step| step > 1 && Some(step) <= last.step)?;
    let played = recent.moves.get(u64::from(step).checked_sub(recent.before + 1)? as usize)?;
    (last.manner.style != next.manner.style && next.agrees(&Written::of(played.step)))
        .then_some(Fate::Echo)
}

/// The bit of a list's layout which says that its moves have echoes.
pub(super) const ECHOES: u128 = 1 << 127;

/// The next number is the next move, and what stands between the two is none.
///
/// `4. …`, `Now 1 and 2 must go from B to C`, `5. …`
fn numbering(scene: &Scene<'_, '_>) -> Option<Fate> {
    let model = scene.list.model?;
    let wanted = Some(model.step?.checked_add(1)?);
    // Nor does a number past the list's first mistake start anything.
    let attempt = &scene.list.attempt;
    let is_past = |step| attempt.stop.is_some() && u64::from(step) > attempt.replay.legal() + 1;
    if scene.next.step == wanted || scene.next.step.is_some_and(is_past) {
        return Some(Fate::GoesOn);
    }
    let resumed = scene.moves().take(PROBE / 4).find(|it| it.manner.shape == model.manner.shape)?;
    (resumed.step == wanted).then_some(Fate::Aside)
}

/// Bare values between moves that have words or arrows are a drawing of the board.
///
/// `A -> C`, `3 2 1`, `A -> B`
fn drawing(scene: &Scene<'_, '_>) -> Option<Fate> {
    let model = scene.list.model.filter(|model| model.manner.style != Style::Values)?;
    let resumes = scene.moves().take(PROBE / 4).any(|it| it.manner.shape == model.manner.shape);
    let is_idle = scene.pause().is_empty() && scene.legal_afresh(scene.run()) == 0;
    let is_usual = scene.list.layout & Pause::kind_of(scene.next.manner.shape) != 0;
    (scene.next.manner.style == Style::Values
        && (resumes || is_usual || is_idle)
        && !scene.pause().is_worded())
    .then_some(Fate::Aside)
}

/// The one move between two steps of a plan belongs to the plan, unless the list goes on from it.
///
/// `Move 2 discs to B`, `Move disc 3 to C`, `Move 2 discs to C`
fn outline(scene: &Scene<'_, '_>) -> Option<Fate> {
    let after = scene.ahead.get(1).map_or(scene.trailing, |entry| &entry.pause);
    let is_in_plan = scene.pause().ends_with(Signs::PLAN) && !after.is_empty()
        || after.opening.has(Signs::PLAN) && !scene.pause().is_empty();
    let resumes = scene.written(1).zip(scene.list.model).is_some_and(|(later, model)| {
        later.manner.shape == model.manner.shape
            && after.ends_with(Signs::PLAN)
            && after.kinds().count_ones() <= 2
    });
    let is_in_list = !scene.pause().says(Signs::PLAN)
        && scene.pause().kinds().count_ones() <= 2
        && scene.list.model.is_some_and(|model| model.manner.shape == scene.next.manner.shape);
    (is_in_plan
        && !resumes
        && !is_in_list
        && scene.legal_here(scene.moves().take(1)) == 0
        && scene.legal_afresh(scene.moves().take(1)) == 0)
        .then_some(Fate::Aside)
}

/// Among listed moves, one in running text counts only where the list needs it or leads into it.
///
/// `The key move is disc 3 from A to C`
fn mention(scene: &Scene<'_, '_>) -> Option<Fate> {
    let (manner, pause) = (scene.next.manner, scene.pause());
    let is_final = pause.says(Signs::FINAL) && pause.ends_with(Signs::HEADING);
    let is_announced = pause.announces()
        && pause.ends_with(Signs::RETRY | Signs::FINAL)
        && (manner.voice == Voice::Bare || is_final);
    if manner.voice.is_listed()
        || !scene.list.is_listed()
        || is_announced
        || scene.legal_afresh(scene.run()) >= CONVINCING
    {
        return None;
    }
    // Where moves have no words, a word after one does not make it talk.
    let runs_on = scene.list.last.is_some_and(|last| {
        last.manner.style != Style::Words
            && (last.manner.pegs, last.disc.is_some()) == (manner.pegs, scene.next.disc.is_some())
    });
    let is_told = match manner.voice {
        _ if manner.follows_on && pause.is_empty() => true,
        Voice::Bare => manner.style == Style::Words,
        voice => voice == Voice::Told || runs_on,
    };
    let is_enclosed = scene.pause().is_empty()
        && scene.ahead.get(1).is_some_and(|it| {
            it.pause.is_empty() && it.written.is_some_and(|it| it.manner.voice.is_listed())
        });
    let (with, without) =
        (scene.legal_here(scene.moves()), scene.legal_here(scene.moves().skip(1)));
    let is_needed =
        with > without + 1 && scene.moves().take(with).any(|it| it.manner.voice.is_listed());
    let leads_on = with > without && (scene.pause().is_empty() || manner.follows_on);
    let is_meant = leads_on || is_enclosed && (without == 0 || manner.follows_on);
    Some(if is_needed || is_told && is_meant { Fate::GoesOn } else { Fate::Aside })
}

/// A title, or a mention that could not be played, is not the start of the list after it.
///
/// `Hanoi from A to C`, `A -> B`, `A -> C`, `B -> C`
fn false_start(scene: &Scene<'_, '_>) -> Option<Fate> {
    let (first, next) = (scene.list.first?, scene.next);
    let is_numbered =
        first.step.is_none() && next.step == Some(1) && scene.list.attempt.length <= 2;
    if scene.list.listed > 0 && !is_numbered {
        return None;
    }
    let is_other = (first.manner.voice != Voice::Told || !scene.pause().is_empty())
        && (first.manner.style, first.disc.is_some()) != (next.manner.style, next.disc.is_some());
    let is_idle = scene.list.attempt.replay.legal() == 0 && scene.list.is_in_prose();
    let is_title = scene.next.manner.voice.is_listed()
        && (is_numbered
            || is_other
            || scene.legal_afresh(scene.moves()) >= scene.legal_here(scene.moves()));
    (is_idle || is_title).then_some(Fate::StartsAnew)
}

/// What is called the final answer is whole in itself.
///
/// `AB AC`, `Final answer: BC`
fn final_answer(scene: &Scene<'_, '_>) -> Option<Fate> {
    scene.pause().ends_with(Signs::FINAL).then_some(Fate::StartsAnew)
}

/// An example for fewer discs ends where the puzzle's own number is announced.
///
/// `n = 2`, `AB AC BC`, `n = 3`, `AC AB CB …`
fn larger_run(scene: &Scene<'_, '_>) -> Option<Fate> {
    let is_announced =
        scene.pause().discs == Some(scene.list.attempt.replay.context.puzzle.discs());
    let goes_on = scene.legal_here(scene.run()) >= scene.run().count().min(CONVINCING);
    (is_announced && scene.list.is_example() && !goes_on).then_some(Fate::StartsAnew)
}

/// With nothing between them, moves are one list, even where their wording changes.
///
/// `Move disc 1 to B`, `Then disc 2 goes to C`
fn no_pause(scene: &Scene<'_, '_>) -> Option<Fate> {
    let last = scene.list.last.map_or(scene.next.manner, |last| last.manner);
    let is_alike = (last.style, last.pegs) == (scene.next.manner.style, scene.next.manner.pegs);
    (scene.pause().is_empty() && !scene.restarts() && (is_alike || scene.run().count() == 1))
        .then_some(Fate::GoesOn)
}

/// What follows a gap in the same form is the end of the same list.
///
/// `[1, 0, 2], …, [2, 1, 2]`
fn after_gap(scene: &Scene<'_, '_>) -> Option<Fate> {
    let pause = scene.pause();
    let is_introduced = pause.ends_with(Signs::HEADER | Signs::HEADING | Signs::RETRY)
        && !pause.ends_with(Signs::GAP);
    (pause.gap.is_some() && !is_introduced && !scene.restarts() && !scene.changes_shape())
        .then_some(Fate::GoesOn)
}

/// An interruption that recurs within a list is layout, unless a longer run starts afresh here.
///
/// A board after each move, a debug line, `Phase 2`
fn layout(scene: &Scene<'_, '_>) -> Option<Fate> {
    let (pause, list) = (scene.pause(), scene.list);
    let longest = list.longest_run.max(list.run).min(PROBE as u64 - 1) as usize;
    let afresh = scene.legal_afresh(scene.run());
    let outgrows = list.attempt.length > 1
        && afresh >= CONVINCING.max(longest + 1)
        && afresh > scene.legal_here(scene.run());
    // So is a line after each move, whatever it says.
    let alternates = longest == 1
        && scene.run().count() == 1
        && pause.is_brief()
        && scene.ahead.get(1).is_some_and(|it| it.pause.is_brief())
        && list.model.is_some_and(|model| model.manner.shape == scene.next.manner.shape);
    let is_layout = alternates || pause.kinds() != 0 && pause.kinds() & !scene.layout() == 0;
    (is_layout && !outgrows && !pause.announces() && !scene.changes_shape()).then_some(Fate::GoesOn)
}

/// Otherwise the moves go where more of them are legal. Where that is even, they are a new list
/// if they are announced or have their own numbering, header or form.
///
/// `AB AC BC`, `Nein, besser so:`, `AC AB CB`
fn legality(scene: &Scene<'_, '_>) -> Option<Fate> {
    let pause = scene.pause();
    let is_other = pause.announces() || scene.changes_shape() || pause.says(Signs::EXAMPLE);
    let stands_apart = is_other || scene.restarts() || pause.ends_with(Signs::HEADER);
    let is_new = if scene.list.attempt.is_alive() && pause.gap.is_none() {
        let [afresh, here] = scene.legal_in_stretch();
        let starts_well = scene.legal_afresh(scene.run()) > 0 || afresh >= here + CONVINCING;
        afresh > here && starts_well || afresh >= here && stands_apart
    } else {
        let afresh = scene.legal_afresh(scene.stretch());
        is_other
            || afresh >= CONVINCING.min(scene.stretch().count().max(2))
            || stands_apart && (afresh > 0 || pause.ends_with(Signs::HEADER))
    };
    Some(if is_new { Fate::StartsAnew } else { Fate::GoesOn })
}
