//! An attempt, with what the choice needs to know about it.

use super::pause::Pause;
use crate::attempt::Attempt;
use crate::context::Context;
use crate::note::Note;
use crate::replay::Fault;
use crate::written::{PegNaming, Signs, Source, Voice, Written};
use hanoi_puzzle::Disc;

/// So many moves are kept from the first that was not played on.
pub(super) const UNPLAYED: usize = 16;
/// A list that has met more kinds of interruption has no layout to speak of.
const MAX_LAYOUT: u32 = 32;

#[derive(Debug)]
pub(super) struct List<'a> {
    pub attempt: Attempt<'a>,
    pub is_positions: bool,
    /// What came before its first move.
    pub introduction: Pause,
    pub first: Option<Written>,
    pub last: Option<Written>,
    /// Its last move that was listed, and not mentioned.
    pub model: Option<Written>,
    pub listed: u64,
    pub unplayed: Vec<Written>,
    pub largest_disc: Disc,
    /// The kinds of line that it has gone on after.
    pub layout: u128,
    /// The moves since the last pause, and the most there have been.
    pub run: u64,
    pub longest_run: u64,
    pub is_beside_plan: bool,
    pub stated_counts: Vec<u64>,
    pub wrong_position: Option<Note>,
    pub remark: Option<Note>,
}

impl<'a> List<'a> {
    pub(super) fn new(context: &'a Context, introduction: Pause) -> Self {
        Self {
            attempt: Attempt::new(context),
            is_positions: false,
            first: None,
            last: None,
            model: None,
            listed: 0,
            unplayed: Vec::new(),
            largest_disc: 0,
            layout: 0,
            run: 0,
            longest_run: 0,
            is_beside_plan: introduction.ends_with(Signs::PLAN),
            stated_counts: introduction.counts.iter().map(|&[_, last]| last).collect(),
            wrong_position: None,
            remark: None,
            introduction,
        }
    }

    /// Whether most of its moves are listed.
    pub(super) fn is_listed(&self) -> bool {
        self.listed > 0 && self.listed * 2 >= self.attempt.length
    }

    pub(super) fn is_in_prose(&self) -> bool {
        !self.is_listed() && self.first.is_some_and(|first| first.manner.voice != Voice::Bare)
    }

    /// A worked example is announced with fewer discs, and keeps to them.
    ///
    /// `With 2 discs it would be: AB AC BC`
    pub(super) fn is_example(&self) -> bool {
        let puzzle = &self.attempt.replay.context.puzzle;
        let (start, goal) = (puzzle.start().pegs().last(), puzzle.goal().pegs().last());
        let is_announced = match self.introduction.discs {
            Some(discs) => (self.largest_disc..puzzle.discs()).contains(&discs),
            None => self.introduction.says(Signs::EXAMPLE) && self.largest_disc < puzzle.discs(),
        };
        // Where the largest disc need not move, a list without it may be the answer.
        is_announced && start != goal && !self.is_positions && !self.attempt.replay.context.is_turn
    }

    pub(super) fn push(&mut self, written: Option<Written>, source: Source) {
        self.run += 1;
        let Some(written) = written else {
            self.listed += 1;
            return self.attempt.add(Err(Fault::Garbled), None, source);
        };
        let is_listed = written.manner.voice.is_listed();
        let is_doubtful = matches!(written.manner.pegs, PegNaming::Open | PegNaming::Unknown);
        if self.first.is_none()
            || self.attempt.is_alive() && (is_doubtful || is_listed && self.model.is_none())
        {
            self.attempt.manner = written.manner;
        }
        self.attempt.play(&written, source);
        if !self.attempt.is_alive() && self.unplayed.len() < UNPLAYED {
            self.unplayed.push(written);
        }
        let played = self.attempt.replay.recent.moves.last().map(|played| played.step.disc);
        self.largest_disc = self.largest_disc.max(written.disc.or(played).unwrap_or(0));
        (self.first, self.last) = (self.first.or(Some(written)), Some(written));
        if is_listed {
            (self.model, self.listed) = (Some(written), self.listed + 1);
        }
    }

    /// Takes in the pause after its last move so far.
    pub(super) fn pause(&mut self, pause: &Pause) {
        let attempt = &mut self.attempt;
        let start = attempt.replay.context.puzzle.start();
        if let Some((position, line)) =
            pause.drawn.as_ref().filter(|_| attempt.is_alive() && pause.gap.is_none())
        {
            let is_wrong =
                position.as_ref().is_none_or(|it| it != attempt.replay.position() && it != start);
            let note = is_wrong.then_some(Note::WrongPosition(*line, attempt.length));
            self.wrong_position = self.wrong_position.take().or(note);
        }
        if attempt.is_alive() {
            attempt.gap = pause.gap;
        }
        if !pause.is_empty() {
            self.longest_run = self.longest_run.max(std::mem::take(&mut self.run));
            self.layout =
                if self.layout.count_ones() < MAX_LAYOUT { self.layout } else { 0 } | pause.kinds();
        }
    }

    /// Takes in the pause that ends it.
    pub(super) fn end(&mut self, pause: &Pause) {
        self.pause(pause);
        self.is_beside_plan |= pause.opening.has(Signs::PLAN);
        self.stated_counts.extend(pause.counts.into_iter().flatten());
    }

    pub(super) fn notes(&self) -> impl Iterator<Item = Note> {
        let (length, counts) = (self.attempt.length, &self.stated_counts);
        let is_comparable =
            self.attempt.gap.is_none() && !self.is_positions && !counts.contains(&length);
        // A small number is rather a disc in a drawing, or the program's input.
        let discs = u64::from(self.attempt.replay.context.puzzle.discs());
        let differs = counts
            .iter()
            .find(|&&count| count > discs || count < discs && length <= discs)
            .filter(|_| is_comparable)
            .map(|&count| Note::CountDiffers(count, length));
        let notes = [
            self.is_positions.then_some(Note::Positions),
            self.wrong_position.clone(),
            self.remark.clone(),
            differs,
        ];
        notes.into_iter().flatten()
    }
}
