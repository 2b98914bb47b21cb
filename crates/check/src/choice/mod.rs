//! Joins moves into lists, and chooses the list that counts. Lists are replayed as they come, and
//! only the best so far is kept.

mod join;
mod list;
mod pause;
mod rank;
mod scene;
mod skim;

use std::cell::RefCell;
use std::collections::VecDeque;

use self::join::Fate;
use self::list::List;
use self::pause::{Entry, Pause};
use self::scene::Scene;
use super::attempt::Attempt;
use super::context::Context;
use super::note::{Lines, Note};
use super::replay;
use super::written::{Drawn, Event, Remark, Signs, Style, Voice, Written};
use hanoi_puzzle::Board;

/// How many moves a decision may look ahead.
const LOOKAHEAD: usize = 32;
/// Each list takes time for each disc, so their product is bounded where the discs are many.
const MAX_LISTS_TIMES_DISCS: u64 = 1 << 30;
const FEW_DISCS: u64 = 1000;

/// What a stretch of text comes to.
#[derive(Debug)]
pub(super) struct Outcome<'a> {
    /// The list that counts, or why there is none, if there is more to say than that.
    pub chosen: Result<Attempt<'a>, Option<Note>>,
    pub notes: Vec<Note>,
    pub lists: u64,
}

#[derive(Debug)]
pub(super) struct Choice<'a> {
    context: &'a Context,
    ahead: VecDeque<Entry>,
    /// What has come since the last of those.
    pause: Pause,
    /// The lists of moves and of positions that may still go on.
    open: Option<Box<List<'a>>>,
    trail: Option<Box<List<'a>>>,
    best: Option<Box<List<'a>>>,
    /// The last list that was set aside for the best, and why.
    passed_over: Option<(u64, &'static str)>,
    example: Option<Lines>,
    lists: u64,
    started: u64,
    /// The start, and a board that stands in for the open list's own while moves are tried on that.
    boards: Option<Box<[Board; 2]>>,
    /// The lists that have ended, until they are taken, if they are traced.
    pub ended: Vec<Attempt<'a>>,
}

impl<'a> Choice<'a> {
    pub(super) fn new(context: &'a Context) -> Self {
        Self {
            context,
            ahead: VecDeque::new(),
            pause: Pause::default(),
            open: None,
            trail: None,
            best: None,
            passed_over: None,
            example: None,
            lists: 0,
            started: 0,
            boards: None,
            ended: Vec::new(),
        }
    }

    pub(super) fn take(&mut self, event: Event) {
        let (written, source) = match event {
            Event::Remark(remark) => return self.pause.add(&remark),
            Event::Position(drawn) => return self.follow(drawn),
            Event::Move(written, source) => (Some(written), source),
            Event::Garbled(source) => (None, source),
        };
        let entry = Entry { pause: std::mem::take(&mut self.pause), written, source };
        if self.ahead.is_empty() && self.is_plain(&entry) {
            return self.apply(entry, Fate::GoesOn);
        }
        self.ahead.push_back(entry);
        while self.ahead.len() > LOOKAHEAD || self.ahead.front().is_some_and(|it| self.is_plain(it))
        {
            self.decide();
        }
    }

    pub(super) fn finish(&mut self) -> Outcome<'a> {
        while !self.ahead.is_empty() {
            self.decide();
        }
        let pause = std::mem::take(&mut self.pause);
        self.end_open(&pause);
        self.end_trail();
        let (lists, is_crowded) = (self.lists, self.is_crowded());
        let Some(best) = self.best.take().filter(|_| !is_crowded) else {
            let cause = if is_crowded {
                Some(Note::TooManyLists)
            } else {
                self.example.map(Note::OnlyExample)
            };
            return Outcome { chosen: Err(cause), notes: Vec::new(), lists };
        };
        // The moves before it were not understood, or it amends another list.
        let midway =
            best.first.and_then(|first| first.step).filter(|&step| step > 2 - u32::from(lists > 1));
        if let Some(step) = midway.filter(|_| best.attempt.stop.is_some() && !self.context.is_turn)
        {
            let chosen = Err(Some(Note::StartsMidway(best.attempt.lines, step)));
            return Outcome { chosen, notes: Vec::new(), lists };
        }
        let (line, why) = self.passed_over.unwrap_or((0, "chosen-last"));
        let chosen = (lists > 1).then_some(Note::Chosen(lists, best.attempt.lines, why, line));
        Outcome {
            notes: chosen.into_iter().chain(best.notes()).collect(),
            chosen: Ok(best.attempt),
            lists,
        }
    }

    /// Whether the move needs no decision: it is the first, or just like the one before.
    fn is_plain(&self, entry: &Entry) -> bool {
        let Some(list) = &self.open else { return true };
        let Some(next) = entry.written else { return entry.pause.is_empty() };
        let restarts = |last: &Written| {
            next.step.zip(last.step).is_some_and(|(next, last)| next <= 1 && next < last)
        };
        let is_like = |last: Written| {
            last.manner.shape == next.manner.shape
                && last.manner.voice == next.manner.voice
                && !restarts(&last)
        };
        entry.pause.is_empty() && list.last.is_none_or(is_like)
    }

    fn decide(&mut self) {
        let fate = match (self.ahead.front().filter(|entry| !self.is_plain(entry)), &mut self.open)
        {
            (Some(Entry { written: Some(next), .. }), Some(list)) => {
                let [start, here] = &mut **self
                    .boards
                    .get_or_insert_with(|| [(); 2].map(|()| self.context.start.clone()).into());
                std::mem::swap(here, &mut list.attempt.replay.board);
                let boards = (RefCell::new(start), RefCell::new(&mut *here));
                let (ahead, trailing) = (&self.ahead, &self.pause);
                let fate = join::decide(&Scene {
                    list,
                    next,
                    ahead,
                    trailing,
                    start: boards.0,
                    here: boards.1,
                });
                std::mem::swap(here, &mut list.attempt.replay.board);
                fate
            }
            (Some(_), Some(list)) => join::decide_garbled(list, &self.ahead),
            _ => Fate::GoesOn,
        };
        if let Some(entry) = self.ahead.pop_front() {
            self.apply(entry, fate);
        }
    }

    fn apply(&mut self, Entry { pause, written, source }: Entry, fate: Fate) {
        match (fate, &mut self.open) {
            (Fate::GoesOn, Some(list)) => {
                list.pause(&pause);
                list.push(written, source);
            }
            (Fate::Echo | Fate::Aside, Some(list)) => {
                let manner = written.map(|written| written.manner).unwrap_or_default();
                let words = Some(manner.shape)
                    .filter(|_| manner.style != Style::Values || manner.voice == Voice::Named);
                let remark = (fate == Fate::Aside).then_some(Remark {
                    words,
                    line: source.line,
                    ..Remark::default()
                });
                match fate {
                    Fate::Echo => list.layout |= join::ECHOES,
                    _ if manner.voice == Voice::Told => {
                        list.remark = list.remark.take().or(Some(Note::Remark(source.line)))
                    }
                    _ => list.layout |= Pause::kind_of(manner.shape),
                }
                let after =
                    self.ahead.front_mut().map_or(&mut self.pause, |entry| &mut entry.pause);
                *after = pause.then(remark.as_ref(), std::mem::take(after));
            }
            _ => {
                self.end_open(&pause);
                self.started += 1;
                if !self.is_crowded() {
                    self.open.insert(List::new(self.context, pause).into()).push(written, source);
                }
            }
        }
    }

    fn is_crowded(&self) -> bool {
        let discs = u64::from(self.context.puzzle.discs());
        discs > FEW_DISCS && self.started * discs > MAX_LISTS_TIMES_DISCS
    }

    /// Adds a position to the list of them, which starts at the start or one move from it.
    fn follow(&mut self, drawn: Drawn) {
        self.pause.draw(&drawn);
        let (position, context) = (drawn.position.as_ref(), self.context);
        let is_start = position == Some(context.puzzle.start());
        let is_at_goal = position.is_some_and(|it| context.puzzle.is_goal(it));
        let is_goal = drawn.is_goal || is_at_goal && self.pause.ends_with(Signs::GOAL);
        // A program whose larger runs were read is not copying out the goal.
        let is_program = context.options.habits.is_some() && !context.is_turn;
        match &mut self.trail {
            Some(trail) if position == Some(trail.attempt.replay.position()) => {}
            // The statement of the puzzle is no attempt.
            Some(trail) if trail.attempt.length == 0 && is_goal => {}
            Some(trail) => {
                let step = replay::step_to(&trail.attempt.replay.board, position);
                if is_start && (step.is_err() || !trail.attempt.is_alive()) {
                    self.end_trail();
                    return self.follow(drawn);
                }
                trail.attempt.gap =
                    trail.attempt.gap.or(self.pause.gap.filter(|_| trail.attempt.is_alive()));
                trail.attempt.add(step, step.ok().map(Written::of), drawn.source);
            }
            None if is_start
                || !is_goal
                    && (!is_at_goal || is_program)
                    && replay::step_to(&context.start, position).is_ok() =>
            {
                self.trail.insert(List::new(context, Pause::default()).into()).is_positions = true;
                self.follow(drawn);
            }
            None => {}
        }
    }

    fn end_open(&mut self, pause: &Pause) {
        if let Some(mut list) = self.open.take() {
            list.end(pause);
            self.weigh(list);
        }
    }

    fn end_trail(&mut self) {
        // Positions beside moves are no list of their own.
        let has_moves = [&self.open, &self.best]
            .into_iter()
            .flatten()
            .any(|list| !list.is_positions && list.is_listed());
        if let Some(trail) = self.trail.take().filter(|_| !has_moves) {
            self.weigh(trail);
        }
    }

    fn weigh(&mut self, list: Box<List<'a>>) {
        if rank::is_idle(&list) {
            return;
        }
        self.lists += u64::from(list.listed > 0 || list.attempt.replay.legal() > 0);
        // A single move is a remark, unless it is all that the puzzle needs.
        let solves = || self.context.puzzle.is_goal(list.attempt.replay.position());
        if self.context.options.trace && (list.attempt.length > 1 || solves()) {
            self.ended.push(list.attempt.clone());
        }
        let objection = match &self.best {
            _ if list.is_example() => {
                self.example = Some(list.attempt.lines);
                Some("other-is-example")
            }
            Some(best) => rank::objection(best, &list),
            None => None,
        };
        self.passed_over = objection.map(|why| (list.attempt.lines.0, why));
        if objection.is_none() {
            self.best = Some(list);
        }
    }
}
