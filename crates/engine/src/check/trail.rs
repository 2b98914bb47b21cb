//! A solution that is written as positions.

use super::Checker;
use super::replay::{Convention, Fault, Replay};
use super::written::{Source, Written};
use crate::{Move, Position};

#[derive(Debug)]
pub(super) struct Trail<'a> {
    pub replay: Replay<'a>,
    /// The last position written, which a replay that has stopped no longer knows.
    last: Position,
    /// The changes from one position to the next, and whether each moved one disc.
    pub steps: u64,
    pub is_unbroken: bool,
    /// Whether it is in words, the first of which is the start.
    pub is_words: bool,
    pub lines: (u64, u64),
    pub gap: Option<u64>,
    pub tagged: bool,
}

/// The move between two positions, if they differ in just one disc.
fn difference(before: &Position, after: &Position) -> Option<Move> {
    let pairs = (1..).zip(before.pegs().iter().zip(after.pegs()));
    let mut moved = pairs.filter(|(_, (from, to))| from != to);
    let (disc, (&from, &to)) = moved.next()?;
    moved.next().is_none().then_some(Move { disc, from, to })
}

impl<'a> Trail<'a> {
    /// The trail that this position begins, if it is the start or, as stacks, one move from it.
    pub(super) fn begin(
        checker: &'a Checker,
        position: &Position,
        is_word: bool,
        source: Source<'_>,
    ) -> Option<Self> {
        let start = checker.puzzle.start();
        if position != start
            && (is_word && start.discs() <= 2 || difference(start, position).is_none())
        {
            return None;
        }
        let mut trail = Self {
            replay: Replay::new(checker, Convention::default()),
            last: start.clone(),
            steps: 0,
            is_unbroken: true,
            is_words: is_word && position == start,
            lines: (source.line, source.line),
            gap: None,
            tagged: false,
        };
        trail.push(Some(position.clone()), source);
        Some(trail)
    }

    /// Whether this position starts over, where it cannot be a move back to the start.
    pub(super) fn is_restarted_by(&self, position: &Position) -> bool {
        position == self.replay.checker.puzzle.start()
            && *position != self.last
            && (self.gap.is_some() || difference(&self.last, position).is_none())
    }

    pub(super) fn push(&mut self, position: Option<Position>, source: Source<'_>) {
        if position.as_ref() == Some(&self.last) {
            // As moves, two equal pairs of letters are a mistake, and as positions no move.
            self.is_unbroken &= source.line == self.lines.0 && self.steps == 0;
            return;
        }
        let step = position.as_ref().map(|position| difference(&self.last, position));
        let goal = self.replay.checker.puzzle.goal();
        // A statement of the puzzle shows the start and the goal.
        if self.steps == 0 && step == Some(None) && position.as_ref() == Some(goal) {
            self.is_unbroken = false;
            return;
        }
        self.steps += 1;
        self.lines.1 = source.line;
        self.is_unbroken &= step.flatten().is_some();
        if !self.replay.is_stopped() && self.gap.is_none() {
            let played = match step {
                Some(Some(step)) => self.replay.play(&Written::of(step), source.line),
                Some(None) => Err(Fault::Leap),
                None => Err(Fault::NoPosition),
            };
            if let Err(fault) = played {
                self.replay.stop(fault, source);
            }
        }
        self.last = position.unwrap_or_else(|| std::mem::take(&mut self.last));
    }
}
