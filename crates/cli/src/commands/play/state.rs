//! What the player sees and can do, apart from keys and pictures. The time is always passed in.

use std::time::{Duration, Instant};

use hanoi::game::{Change, Game};
use hanoi::{Count, IllegalMove, Limits, Move, Peg, Puzzle, SolveError};

use super::coach::{Answer, Coach, Reply};
use super::playback::{Playback, Speed};

/// An answer that comes this soon is waited for, so that the figures do not blink.
const BLINK: Duration = Duration::from_millis(20);
const FLIGHT: Duration = Duration::from_millis(200);
const LONGEST_FLIGHT: Duration = Duration::from_millis(600);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// Moves the cursor, and any disc in hand with it.
    Point(Peg),
    /// Lifts the top disc of a peg, or drops the disc in hand there.
    Press(Peg),
    /// Closes, stops or puts back whatever is open, running or in hand.
    Cancel,
    Undo,
    Redo,
    Restart,
    Hint,
    /// Solves from here; then pauses and resumes.
    Solve,
    Step,
    Faster,
    Slower,
    Show(Page),
    Quit,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Board,
    Goal,
    Help,
}

/// What the player has asked the coach for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wish {
    Hint,
    Solution,
}

/// Why the last action did nothing.
#[derive(Debug, Clone)]
pub enum Objection {
    Illegal(IllegalMove),
    NothingTo(&'static str),
    Unsolved(SolveError),
}

/// The last move, which the board already has, on its way across the screen.
#[derive(Debug, Clone, Copy)]
pub struct Flight {
    pub step: Move,
    /// The peg over which the disc was held, if it was.
    pub held_over: Option<Peg>,
    /// From 0 to 1.
    pub progress: f32,
    began: Instant,
    duration: Duration,
}

pub struct State {
    pub game: Game,
    pub cursor: Peg,
    /// The peg whose top disc is in hand.
    pub lifted: Option<Peg>,
    pub flight: Option<Flight>,
    pub playback: Option<Playback>,
    pub speed: Speed,
    pub page: Page,
    /// The coach's answers about the start and about this position, once they have come.
    pub at_start: Option<Answer>,
    pub here: Option<Answer>,
    pub wish: Option<Wish>,
    pub objection: Option<Objection>,
    /// How long the coach has been working on this position.
    pub waited: Duration,
    pub has_quit: bool,
    coach: Coach,
    asked_at: Instant,
}

impl State {
    pub fn new(puzzle: &Puzzle, limits: Limits) -> Self {
        let mut state = Self {
            game: Game::new(puzzle),
            cursor: Peg::new(0),
            lifted: None,
            flight: None,
            playback: None,
            speed: Speed::NORMAL,
            page: Page::Board,
            at_start: None,
            here: None,
            wish: None,
            objection: None,
            waited: Duration::ZERO,
            has_quit: false,
            coach: Coach::new(puzzle, limits),
            asked_at: Instant::now(),
        };
        state.ask(state.asked_at);
        state
    }

    pub fn is_moving(&self) -> bool {
        self.flight.is_some() || self.playback.as_ref().is_some_and(|it| !it.is_paused())
    }

    pub fn is_waiting(&self) -> bool {
        self.here.is_none() || self.wish == Some(Wish::Solution)
    }

    /// The hint, if one was asked for and is known.
    pub fn hint(&self) -> Option<Move> {
        let reading = self.here.as_ref()?.as_ref().ok()?;
        reading.advice.hint.filter(|_| self.wish == Some(Wish::Hint))
    }

    pub fn wasted(&self) -> Option<Count> {
        let (Some(Ok(at_start)), Some(Ok(here))) = (&self.at_start, &self.here) else {
            return None;
        };
        self.game.wasted(&at_start.advice, &here.advice)
    }

    pub fn act(&mut self, action: Action, now: Instant) {
        if !matches!(action, Action::Point(_)) {
            self.objection = None;
        }
        let page = std::mem::replace(&mut self.page, Page::Board);
        match action {
            Action::Point(peg) => (self.cursor, self.page) = (peg, page),
            Action::Press(peg) => self.press(peg, now),
            Action::Cancel if page != Page::Board => {}
            Action::Cancel => (self.lifted, self.playback, self.wish) = (None, None, None),
            Action::Undo => self.undo(now),
            Action::Redo | Action::Step if self.playback.is_some() => self.step(now),
            Action::Step => {}
            Action::Redo => match self.game.redo() {
                Some(change) => self.changed(change, now),
                None => self.objection = Some(Objection::NothingTo("redo")),
            },
            Action::Restart => {
                self.game.restart();
                self.changed(Change::Jump, now);
            }
            Action::Hint => self.give_hint(now),
            Action::Solve => self.solve(now),
            Action::Faster => self.speed = self.speed.changed(1),
            Action::Slower => self.speed = self.speed.changed(-1),
            Action::Show(wanted) if wanted != page => {
                self.page = wanted;
                self.playback.iter_mut().for_each(Playback::pause);
            }
            Action::Show(_) => {}
            Action::Quit => self.has_quit = true,
        }
    }

    /// Takes in the coach's replies, and moves the playback and the flight on to `now`.
    pub fn advance(&mut self, now: Instant) {
        self.waited = now.saturating_duration_since(self.asked_at);
        let patience = if self.waited < BLINK { BLINK } else { Duration::ZERO };
        while self.is_waiting()
            && let Some(reply) = self.coach.reply(patience)
        {
            self.take(reply, now);
        }
        let mut last = None;
        while let Some(step) = self.playback.as_mut().and_then(|it| it.step_if_due(now, self.speed))
        {
            self.play(step);
            last = Some(step);
        }
        if let Some(step) = last {
            let duration = (self.speed.time_for_a_move() * 4 / 5).min(LONGEST_FLIGHT);
            self.played_back(step, duration, now);
        }
        self.flight = self.flight.and_then(|flight| {
            let flown = now.saturating_duration_since(flight.began);
            let progress = flown.div_duration_f32(flight.duration);
            (progress < 1.0).then_some(Flight { progress, ..flight })
        });
    }

    fn take(&mut self, reply: Reply, now: Instant) {
        match reply {
            Reply::Start(answer) => self.at_start = Some(answer),
            Reply::Here(answer) => {
                self.here = Some(answer);
                self.refuse_wish_without_answer();
            }
            // A wish that was withdrawn and made again is answered twice.
            Reply::Solution(from, _)
                if self.wish != Some(Wish::Solution) || from != *self.game.position() => {}
            Reply::Solution(_, outcome) => {
                self.wish = None;
                match outcome {
                    Ok(moves) => self.playback = Some(Playback::new(moves, self.game.cost(), now)),
                    Err(error) => self.objection = Some(Objection::Unsolved(error)),
                }
            }
        }
    }

    fn refuse_wish_without_answer(&mut self) {
        if let Some(Err(error)) = &self.here
            && self.wish.take().is_some()
        {
            self.objection = Some(Objection::Unsolved(error.clone()));
        }
    }

    fn press(&mut self, peg: Peg, now: Instant) {
        let held_over = std::mem::replace(&mut self.cursor, peg);
        (self.playback, self.flight) = (None, None);
        self.wish.take_if(|wish| *wish == Wish::Solution);
        match self.lifted.take() {
            None if self.game.board().top(peg).is_some() => self.lifted = Some(peg),
            None => self.objection = Some(Objection::Illegal(IllegalMove::EmptyPeg { peg })),
            Some(from) if from == peg => {}
            Some(from) => match self.game.play(from, peg) {
                Ok(step) => {
                    self.changed(Change::Move(step), now);
                    self.flight.iter_mut().for_each(|flight| flight.held_over = Some(held_over));
                }
                Err(illegal) => self.objection = Some(Objection::Illegal(illegal)),
            },
        }
    }

    fn undo(&mut self, now: Instant) {
        let stays_in_playback = self.playback.as_mut().is_some_and(|playback| {
            playback.pause();
            playback.step_back()
        });
        match self.game.undo() {
            Some(Change::Move(step)) if stays_in_playback => self.played_back(step, FLIGHT, now),
            Some(change) => self.changed(change, now),
            None => self.objection = Some(Objection::NothingTo("undo")),
        }
    }

    fn step(&mut self, now: Instant) {
        self.playback.iter_mut().for_each(Playback::pause);
        if let Some(step) = self.playback.as_mut().and_then(Playback::step) {
            self.play(step);
            self.played_back(step, FLIGHT, now);
        }
    }

    /// Shows the hint, or plays it if it is showing.
    fn give_hint(&mut self, now: Instant) {
        if let Some(step) = self.hint() {
            self.play(step);
            return self.changed(Change::Move(step), now);
        }
        (self.playback, self.wish) = (None, Some(Wish::Hint));
        self.refuse_wish_without_answer();
    }

    fn solve(&mut self, now: Instant) {
        match &mut self.playback {
            Some(playback) if playback.is_paused() => playback.resume(now),
            Some(playback) => playback.pause(),
            None if self.game.is_solved() || self.wish == Some(Wish::Solution) => {}
            None => {
                (self.lifted, self.wish) = (None, Some(Wish::Solution));
                self.refuse_wish_without_answer();
                if self.wish.is_some() {
                    self.coach.ask_for_solution(self.game.position());
                }
            }
        }
    }

    /// Plays a move of the engine's.
    fn play(&mut self, step: Move) {
        self.objection = self.game.play_move(step).err().map(Objection::Illegal);
    }

    /// After a change that the player made.
    fn changed(&mut self, change: Change, now: Instant) {
        (self.lifted, self.playback, self.wish, self.flight) = (None, None, None, None);
        if let Change::Move(step) = change {
            self.fly(step, FLIGHT, now);
        }
        self.ask(now);
    }

    /// After a move along the playback, which knows the distance without asking.
    fn played_back(&mut self, step: Move, duration: Duration, now: Instant) {
        self.fly(step, duration, now);
        if let (Some(playback), Some(Ok(here))) = (&mut self.playback, &mut self.here) {
            let mut advice = here.advice.clone();
            advice.distance = playback.distance_left(self.game.cost());
            advice.hint = playback.peek();
            *here = advice.into();
        }
        self.playback.take_if(|_| self.game.is_solved());
    }

    fn fly(&mut self, step: Move, duration: Duration, began: Instant) {
        self.cursor = step.to;
        self.flight = Some(Flight { step, held_over: None, progress: 0.0, began, duration });
    }

    fn ask(&mut self, now: Instant) {
        (self.here, self.asked_at, self.waited) = (None, now, Duration::ZERO);
        self.coach.ask(self.game.position());
    }
}
