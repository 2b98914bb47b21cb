//! A solution being played, a move at a time.

use std::iter::Peekable;
use std::time::{Duration, Instant};

use hanoi::game::Solution;
use hanoi::{Count, Move, Moves, Optimality};

/// Moves a second.
const SPEEDS: [u32; 9] = [1, 2, 4, 8, 16, 64, 256, 1024, 4096];
/// After a stall, the playback makes up for no more time than this.
const MOST_CATCH_UP: Duration = Duration::from_millis(100);

#[derive(Debug, Clone, Copy)]
pub struct Speed(usize);

impl Speed {
    pub const NORMAL: Self = Self(1);

    pub fn moves_a_second(self) -> u32 {
        SPEEDS[self.0]
    }

    pub fn time_for_a_move(self) -> Duration {
        Duration::from_secs(1) / self.moves_a_second()
    }

    pub fn changed(self, by: isize) -> Self {
        Self(self.0.saturating_add_signed(by).min(SPEEDS.len() - 1))
    }
}

pub struct Playback {
    solution: Solution,
    rest: Peekable<Moves>,
    taken: u64,
    /// What the game had cost before the first of these moves.
    cost_before: u64,
    /// When the next move is due, unless the playback is paused.
    due: Option<Instant>,
}

impl Playback {
    pub fn new(solution: Solution, cost_before: u64, now: Instant) -> Self {
        Self { rest: solution.moves().peekable(), solution, taken: 0, cost_before, due: Some(now) }
    }

    pub fn optimal(&self) -> Optimality {
        self.solution.optimum().optimal
    }

    /// What the rest of the solution costs, once the game has cost this much.
    pub fn distance_left(&self, cost: u64) -> Count {
        self.solution.optimum().cost.saturating_sub(&(cost - self.cost_before).into())
    }

    pub fn is_paused(&self) -> bool {
        self.due.is_none()
    }

    pub fn pause(&mut self) {
        self.due = None;
    }

    pub fn resume(&mut self, now: Instant) {
        self.due = Some(now);
    }

    pub fn peek(&mut self) -> Option<Move> {
        self.rest.peek().copied()
    }

    pub fn step(&mut self) -> Option<Move> {
        self.rest.next().inspect(|_| self.taken += 1)
    }

    /// Goes back by one move, unless this is where the solution began.
    pub fn step_back(&mut self) -> bool {
        let Some(taken) = self.taken.checked_sub(1) else { return false };
        (self.taken, self.rest) = (taken, self.solution.moves_after(taken).peekable());
        true
    }

    /// The next move, if its time has come.
    pub fn step_if_due(&mut self, now: Instant, speed: Speed) -> Option<Move> {
        let due = self.due.filter(|&due| due <= now)?;
        let due = if now - due > MOST_CATCH_UP { now } else { due };
        self.due = Some(due + speed.time_for_a_move());
        self.step()
    }
}
