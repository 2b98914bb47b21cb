//! The engine's adviser on a thread of its own, so that a search never holds up a key.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use hanoi::game::{Advice, Adviser, Solution};
use hanoi::{Limits, Position, Puzzle, SolveError};

/// The number of the question about the start, which no later question cancels.
const ABOUT_START: u64 = 0;
/// A question number that cancels everything.
const CLOSED: u64 = u64::MAX;

/// Advice with its distance in words, which takes long for millions of discs.
#[derive(Debug, Clone)]
pub struct Reading {
    pub advice: Advice,
    pub distance: String,
}

impl From<Advice> for Reading {
    fn from(advice: Advice) -> Self {
        Self { distance: advice.distance.abridged(), advice }
    }
}

pub type Answer = Result<Reading, SolveError>;

pub enum Reply {
    Start(Answer),
    Here(Answer),
    Solution(Position, Result<Solution, SolveError>),
}

struct Question {
    number: u64,
    topic: Topic,
    position: Position,
}

enum Topic {
    Advice,
    Solution,
}

/// Answers about the start, and then about the latest position that it was given.
pub struct Coach {
    questions: Sender<Question>,
    replies: Receiver<(u64, Reply)>,
    latest: Arc<AtomicU64>,
}

impl Coach {
    pub fn new(puzzle: &Puzzle, limits: Limits) -> Self {
        let ((questions, asked), (answers, replies)) = (mpsc::channel(), mpsc::channel());
        let latest = Arc::new(AtomicU64::new(ABOUT_START));
        let (puzzle, seen) = (puzzle.clone(), Arc::clone(&latest));
        std::thread::spawn(move || work(&puzzle, limits, &seen, &asked, &answers));
        Self { questions, replies, latest }
    }

    /// Asks about `position`, and cancels the work on any earlier one.
    pub fn ask(&self, position: &Position) {
        self.send(self.latest.fetch_add(1, Ordering::SeqCst) + 1, Topic::Advice, position);
    }

    /// Asks also for a solution from `position`, which is the one last asked about.
    pub fn ask_for_solution(&self, position: &Position) {
        self.send(self.latest.load(Ordering::SeqCst), Topic::Solution, position);
    }

    fn send(&self, number: u64, topic: Topic, position: &Position) {
        // The thread is gone only after a panic, which ends the game.
        let _ = self.questions.send(Question { number, topic, position: position.clone() });
    }

    /// The next reply that still matters, if one comes within `patience`.
    pub fn reply(&self, patience: Duration) -> Option<Reply> {
        let latest = self.latest.load(Ordering::SeqCst);
        let mut replies = std::iter::from_fn(|| self.replies.recv_timeout(patience).ok());
        replies.find(|(number, _)| [ABOUT_START, latest].contains(number)).map(|(_, reply)| reply)
    }
}

impl Drop for Coach {
    fn drop(&mut self) {
        self.latest.store(CLOSED, Ordering::SeqCst);
    }
}

/// Runs until the coach is dropped.
fn work(
    puzzle: &Puzzle,
    limits: Limits,
    latest: &Arc<AtomicU64>,
    questions: &Receiver<Question>,
    replies: &Sender<(u64, Reply)>,
) -> Option<()> {
    let running = Arc::new(AtomicU64::new(ABOUT_START));
    let watched = [&running, latest].map(Arc::clone);
    let limits = limits.watch(move |_| {
        let [running, latest] = watched.each_ref().map(|number| number.load(Ordering::SeqCst));
        match running == latest || (running == ABOUT_START && latest != CLOSED) {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        }
    });
    let mut adviser = Adviser::new(puzzle, &limits);
    let start = adviser.advise(puzzle.start()).map(Reading::from);
    replies.send((ABOUT_START, Reply::Start(start.clone()))).ok()?;
    for Question { number, topic, position } in questions {
        if number != latest.load(Ordering::SeqCst) {
            continue;
        }
        running.store(number, Ordering::SeqCst);
        let reply = match topic {
            Topic::Advice if position == *puzzle.start() => Reply::Here(start.clone()),
            Topic::Advice => Reply::Here(adviser.advise(&position).map(Reading::from)),
            Topic::Solution => Reply::Solution(position.clone(), adviser.solve(&position)),
        };
        replies.send((number, reply)).ok()?;
    }
    Some(())
}
