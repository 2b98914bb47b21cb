//! A run of moves, and whether it continues the attempt before it.

use super::Cues;
use super::rank::is_stray;
use crate::Position;
use crate::check::attempt::Attempt;
use crate::check::written::{Source, Style, Written};

/// So many legal moves from the start are no accident.
pub(super) const CONVINCING: usize = 3;

/// What parts a run from the moves before it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Seam {
    #[default]
    None,
    /// The moves are written in another way.
    Shape,
    Blank,
    /// The numbering starts again, or a block of code starts or ends.
    Restart,
    Prose,
    /// Brackets or a header open a list.
    List,
    Tag,
}

/// A line, or the part of one that a quotation needs.
#[derive(Debug, Clone)]
pub(super) struct Kept {
    pub line: u64,
    pub text: Vec<u8>,
}

impl Kept {
    pub(super) fn of(source: Source<'_>) -> Self {
        Self { line: source.line, text: source.excerpt().text.to_vec() }
    }

    pub(super) fn source(&self) -> Source<'_> {
        Source { line: self.line, text: &self.text, at: 0 }
    }
}

#[derive(Debug)]
pub(super) enum Held {
    Move(Written, Kept),
    Garbled(Kept),
    Gap(u64),
    Position(Option<Position>, u64),
}

/// The start of a run.
#[derive(Debug, Default)]
pub(super) struct Run {
    pub held: Vec<Held>,
    pub moves: usize,
    pub seam: Seam,
    pub cues: Cues,
}

impl Run {
    pub(super) fn moves(&self) -> impl Iterator<Item = &Written> + Clone {
        self.held.iter().filter_map(|held| match held {
            Held::Move(written, _) => Some(written),
            _ => None,
        })
    }

    pub(super) fn play(&self, attempt: &mut Attempt<'_>, skipped: usize) {
        for held in &self.held[skipped..] {
            match held {
                Held::Move(written, kept) => attempt.push(written, kept.source()),
                Held::Garbled(kept) => attempt.garbled(kept.source()),
                Held::Gap(line) => attempt.end_at_gap(*line),
                Held::Position(position, line) => attempt.compare(position.as_ref(), *line),
            }
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Decision {
    Continue,
    Restart,
    Aside,
}

/// What `run` is to the `current` attempt, given how it fares as a `fresh` one and whether its
/// first move `echoes` the last.
pub(super) fn decide(
    run: &Run,
    echoes: bool,
    current: &mut Attempt<'_>,
    fresh: &Attempt<'_>,
) -> Decision {
    let (seam, cues, length) = (run.seam, run.cues, run.moves);
    let (first, last) = (fresh.first, current.last);
    let (shape, before) = (first.shape, last.shape);
    let is_mention = shape.doubtful && length == 1;
    if seam == Seam::Tag || cues.answer && seam >= Seam::Prose && !is_mention {
        return Decision::Restart;
    }
    let has_ended = current.is_at_goal();
    let is_next_line =
        seam == Seam::Shape && first.lead == last.lead && shape.style == before.style;
    let is_mid_count = first.step > Some(1) && last.step.is_some() && shape == before;
    if echoes && length == 1
        || is_next_line && !shape.heading && !shape.doubtful && current.moves > 1
        || is_mid_count && !has_ended && !is_stray(current)
    {
        return Decision::Continue;
    }

    // From here on it matters how many of the run's moves are legal in either place.
    let from_start = fresh.furthest().legal as usize;
    let onward = match current.fit(run.moves().skip(usize::from(echoes))) {
        0 => 0,
        fit => fit + usize::from(echoes),
    };
    let was_false_start = current.furthest().legal == 0 && current.moves <= 2
        || current.is_doubtful && !shape.doubtful && seam >= Seam::Blank;
    if was_false_start && from_start > onward
        || is_stray(current) && seam >= Seam::Blank && onward == 0
    {
        return Decision::Restart;
    }
    let is_announced = seam >= Seam::List || cues.retry && (from_start > 0 || length > 1);
    if is_announced && !is_mention {
        let goes_on = onward > from_start && !has_ended;
        return if goes_on { Decision::Continue } else { Decision::Restart };
    }

    let is_vaguer = before.has_disc && !shape.has_disc && shape.style == Style::Phrase
        || before.has_source && !shape.has_source
        || shape.heading && !before.heading
        || shape.alias.is_some() && before.alias.is_none();
    // Bare numbers between sentences are a picture of the board, or a count.
    let is_foreign = before.style == Style::Phrase
        && shape.style != Style::Phrase
        && first.to.is_number()
        && (before.has_disc || !last.to.is_number());
    let is_minor = is_vaguer || is_foreign || shape.doubtful && !before.doubtful;
    let is_whole = from_start == length && length as u64 >= current.moves;
    let is_parted = has_ended && !(is_minor && length == 1) || is_whole || seam == Seam::Restart;
    let is_remark =
        is_minor && has_ended || is_foreign && length == 1 || is_vaguer && shape.doubtful;
    let may_be_aside = seam > Seam::Shape || is_vaguer || is_foreign || has_ended;
    // A paragraph after a finished list, whose lines start unlike the list's, is about that list.
    let is_afterword = has_ended
        && seam >= Seam::Blank
        && length <= 2
        && shape.style == Style::Phrase
        && !shape.numbered
        && run.moves().all(|written| written.lead != last.lead);
    match () {
        () if from_start > onward && from_start >= CONVINCING => Decision::Restart,
        () if from_start > onward && is_parted && seam > Seam::Shape => Decision::Restart,
        () if is_afterword => Decision::Aside,
        () if onward > 0 && !is_remark => Decision::Continue,
        () if is_minor && may_be_aside && (length <= 2 || is_foreign && from_start == 0) => {
            Decision::Aside
        }
        () if has_ended && seam >= Seam::Restart => Decision::Restart,
        () => Decision::Continue,
    }
}
