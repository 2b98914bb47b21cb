//! All that a player sees and can do, for the terminal and the page alike: commands in, a state
//! and a message out. It never searches, but makes requests, which a thread or a Worker answers.

use super::command::{Answer, Command, NoAdvice, Pace, Request, Topic};
use super::message::{Message, Tone};
use super::{Advice, Change, Game};
use crate::puzzle::{Count, IllegalMove, Move, Peg, Position};

/// A solution whose moves are in the game's history. Along it, distances need no asking.
#[derive(Debug, Clone)]
struct Course {
    /// The moves played where it begins, what they cost, and the advice there.
    played: usize,
    cost: u64,
    advice: Advice,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Awaited {
    Hint,
    Solution,
}

/// A game with its hand, hints and solutions.
#[derive(Debug, Clone)]
pub struct Session {
    game: Game,
    /// The game as the player left it, while the board only shows something else.
    own: Option<Game>,
    is_lent: bool,
    held: Option<Peg>,
    awaited: Option<Awaited>,
    pace: Pace,
    course: Option<Course>,
    here: Option<Answer>,
    /// The origin that was last asked about, and its answer.
    at_origin: Option<(Position, Option<Answer>)>,
    /// What the last command did, or why it did nothing.
    event: Message,
    requests: Vec<Request>,
}

impl Session {
    /// The most moves of a solution that are played at once.
    pub const MAX_SOLUTION_MOVES: usize = 1 << 20;

    /// Takes up a game.
    pub fn new(game: Game) -> Self {
        let (own, held, awaited, course, here, at_origin, requests) = Default::default();
        let (is_lent, pace, event) = (false, Pace::Idle, Message::Welcome);
        let mut session = Self {
            game,
            own,
            is_lent,
            held,
            awaited,
            pace,
            course,
            here,
            at_origin,
            event,
            requests,
        };
        session.moved(Message::Welcome);
        session
    }

    /// What is on the board.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game to save: the player's own, even while the board shows something else.
    pub fn own_game(&self) -> &Game {
        self.own.as_ref().unwrap_or(&self.game)
    }

    /// Whether the moves on the board are those of [`Command::Show`].
    pub fn is_lent(&self) -> bool {
        self.is_lent
    }

    /// The peg whose top disc is in hand.
    pub fn held(&self) -> Option<Peg> {
        self.held
    }

    /// Whether moves play by themselves.
    pub fn pace(&self) -> Pace {
        self.pace
    }

    /// Whether a solution will play as soon as it comes.
    pub fn awaits_solution(&self) -> bool {
        self.awaited == Some(Awaited::Solution)
    }

    /// Whether the moves that redo would play are a best way on.
    pub fn is_on_course(&self) -> bool {
        self.course.as_ref().is_some_and(|course| self.game.moves().len() >= course.played)
    }

    /// The answer about the position, once it has come.
    pub fn here(&self) -> Option<&Answer> {
        self.here.as_ref()
    }

    /// The answer about the origin, once it has come.
    pub fn at_origin(&self) -> Option<&Answer> {
        self.at_origin.as_ref().filter(|(origin, _)| origin == self.game.origin())?.1.as_ref()
    }

    /// The hint, if one was asked for and is known.
    pub fn hint(&self) -> Option<Move> {
        self.here()?.as_ref().ok()?.hint.filter(|_| self.awaited == Some(Awaited::Hint))
    }

    /// How far over the optimum the game must end, where that is proven.
    pub fn wasted(&self) -> Option<Count> {
        self.game.wasted(self.at_origin()?.as_ref().ok()?, self.here()?.as_ref().ok()?)
    }

    /// What there is to say. It follows from the state, so it cannot outlast its truth.
    pub fn message(&self) -> Message {
        let (game, undo_helps) = (&self.game, matches!(self.at_origin(), Some(Ok(_))));
        let in_hand = self.held.and_then(|peg| Some((game.board().top(peg)?, peg)));
        let course = self.course.as_ref().filter(|_| self.is_on_course());
        match (self.pace, self.awaited, self.here()) {
            _ if self.event.tone() == Tone::Bad => self.event.clone(),
            _ if let Some((disc, peg)) = in_hand => Message::Holding { disc, peg },
            (Pace::Playing, ..) => Message::Playing(course.map(|it| it.advice.optimal)),
            (Pace::Paused, ..) => Message::Paused,
            _ if game.is_solved() && !self.is_lent => {
                let best = self.at_origin().cloned().and_then(Result::ok);
                Message::Solved { moves: game.moves().len(), cost: game.cost(), best }
            }
            (_, Some(_), Some(Err(NoAdvice::TooLarge))) => Message::TooLarge { undo_helps },
            (.., Some(Err(NoAdvice::TooLarge))) if undo_helps && !self.is_lent => {
                Message::TooLarge { undo_helps }
            }
            (.., Some(Err(NoAdvice::Unreachable))) if self.awaited.is_some() || !self.is_lent => {
                Message::Unreachable { undo_helps }
            }
            (_, Some(Awaited::Hint), Some(Ok(Advice { hint: Some(step), optimal, .. }))) => {
                Message::Hint(*step, *optimal)
            }
            (_, Some(Awaited::Hint), _) => Message::WorkingOnHint,
            (_, Some(Awaited::Solution), _) => Message::WorkingOnSolution,
            _ if course.is_some() && game.undone().is_empty() => {
                Message::PartEnded(Self::MAX_SOLUTION_MOVES)
            }
            _ => self.event.clone(),
        }
    }

    /// The questions that have come up since this was last asked.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// Takes in an answer, with the moves if it is a solution. One that comes too late is dropped.
    pub fn answer(
        &mut self,
        request: &Request,
        answer: Answer,
        moves: impl IntoIterator<Item = (Peg, Peg)>,
    ) {
        if request.position == *self.game.origin() {
            self.at_origin = Some((request.position.clone(), Some(answer.clone())));
        }
        if request.position != *self.game.position()
            || self.here.is_some() && request.topic != Topic::Solution
        {
            return;
        }
        self.here = Some(answer.clone());
        match answer {
            Ok(advice) if request.topic == Topic::Solution && self.awaits_solution() => {
                let (played, cost) = (self.game.moves().len(), self.game.cost());
                let is_whole = self.game.play_all(moves).is_ok();
                self.game.seek(played);
                self.take_board();
                (self.awaited, self.pace) = (None, Pace::Playing);
                self.course = is_whole.then_some(Course { played, cost, advice });
            }
            // A hint is awaited instead, which says why there is none.
            Err(_) => self.awaited = self.awaited.map(|_| Awaited::Hint),
            Ok(_) => {}
        }
    }

    /// Carries out a command, and says what that did to the board.
    pub fn apply(&mut self, command: Command) -> Option<Change> {
        if self.event.tone() == Tone::Bad {
            self.event = self.last_move();
        }
        let (held, pace) = (self.held.take(), self.pace);
        match command {
            Command::Press(peg) => return self.press(held, peg),
            Command::PutBack => self.put_back(held),
            Command::Move(from, to) => return self.play(from, to),
            Command::Undo => return self.undo(),
            Command::Redo => return self.redo(),
            Command::Restart => {
                self.game.restart();
                self.take_board();
                return self.by_hand(Change::Jump, Message::Restarted);
            }
            Command::Seek(moves) => return self.seek(moves, Pace::Idle),
            Command::GoTo(position) => return self.go_to(position),
            Command::Hint if self.game.is_solved() => {}
            Command::Hint => (self.pace, self.awaited) = (Pace::Idle, Some(Awaited::Hint)),
            Command::Solve if pace == Pace::Playing || self.awaits_solution() => self.pause(),
            Command::Solve => self.solve(),
            Command::Play if self.game.undone().is_empty() && self.game.moves().is_empty() => {
                self.solve()
            }
            Command::Play => {
                let from = if self.game.undone().is_empty() { 0 } else { self.game.moves().len() };
                return self.seek(from, Pace::Playing);
            }
            Command::Pause => {
                self.held = held;
                self.pause();
            }
            Command::Stop => (self.pace, self.awaited) = (Pace::Idle, None),
            Command::Advance(moves) if pace == Pace::Playing => {
                return self.seek(self.game.moves().len().saturating_add(moves), pace);
            }
            Command::Advance(_) => self.held = held,
            Command::Show(origin, moves, played) => return self.show(origin, moves, played),
        }
        None
    }

    fn press(&mut self, held: Option<Peg>, peg: Peg) -> Option<Change> {
        self.pace = Pace::Idle;
        self.awaited.take_if(|awaited| *awaited == Awaited::Solution);
        match held {
            Some(from) if from != peg => return self.play(from, peg),
            Some(_) => self.put_back(held),
            None if self.game.board().top(peg).is_some() => self.held = Some(peg),
            None => self.event = Message::Illegal(IllegalMove::EmptyPeg { peg }),
        }
        None
    }

    fn put_back(&mut self, held: Option<Peg>) {
        if let Some(disc) = held.and_then(|peg| self.game.board().top(peg)) {
            self.event = Message::PutBack(disc);
        }
    }

    fn play(&mut self, from: Peg, to: Peg) -> Option<Change> {
        let next = self.game.undone().first().copied();
        let step =
            self.game.play(from, to).map_err(|why| self.event = Message::Illegal(why)).ok()?;
        let course = self.course.take().filter(|_| next == Some(step));
        self.take_board();
        self.course = course;
        self.by_hand(Change::Move(step), Message::Moved(step))
    }

    fn undo(&mut self) -> Option<Change> {
        let (last, was_idle) = (self.game.moves().last().copied(), self.pace == Pace::Idle);
        let Some(change) = self.game.undo() else {
            self.event = Message::NothingToUndo;
            return None;
        };
        self.cross(change);
        self.by_hand(change, Message::TookBack(last));
        self.pace = if was_idle || !self.is_on_course() { Pace::Idle } else { Pace::Paused };
        Some(change)
    }

    fn redo(&mut self) -> Option<Change> {
        let was_idle = self.pace == Pace::Idle;
        let Some(change) = self.game.redo() else {
            self.event = Message::NothingToRedo;
            return None;
        };
        self.cross(change);
        self.by_hand(change, self.last_move());
        self.pace =
            if was_idle || self.game.undone().is_empty() { Pace::Idle } else { Pace::Paused };
        Some(change)
    }

    /// Over a jump, the moves are another line's, which may be the player's own again.
    fn cross(&mut self, change: Change) {
        if change == Change::Jump {
            (self.course, self.is_lent) = (None, false);
            self.own.take_if(|own| {
                own.origin() == self.game.origin() && own.moves() == self.game.moves()
            });
        } else if !self.is_lent {
            self.own = None;
        }
    }

    fn seek(&mut self, moves: usize, pace: Pace) -> Option<Change> {
        let before = self.game.moves().len();
        self.game.seek(moves);
        let change = match (self.game.moves(), self.game.undone()) {
            (played, _) if played.len() == before => None,
            (played @ [.., last], _) if played.len() > before => Some(Change::Move(*last)),
            (played, [next, ..]) if played.len() + 1 == before => {
                Some(Change::Move(next.reversed()))
            }
            _ => Some(Change::Jump),
        };
        self.awaited = None;
        if let Some(change) = change {
            self.by_hand(change, self.last_move());
        }
        self.pace = if self.game.undone().is_empty() { Pace::Idle } else { pace };
        change
    }

    fn go_to(&mut self, position: Position) -> Option<Change> {
        let (own, ahead) =
            (self.own_game().clone(), self.game.moves().len() + self.game.undone().len());
        let change = self.game.go_to(position.clone()).ok()?;
        let counts_from_here = self.game.moves().is_empty();
        let has_jumped = counts_from_here
            && (self.game.undone().is_empty() || self.game.undone().len() != ahead);
        self.take_board();
        self.own = (has_jumped && change == Change::Jump).then_some(own);
        let is_move = change != Change::Jump;
        self.by_hand(
            change,
            if is_move { self.last_move() } else { Message::At { position, counts_from_here } },
        )
    }

    fn show(&mut self, origin: Position, moves: Vec<(Peg, Peg)>, played: usize) -> Option<Change> {
        let mut game = self.own_game().clone();
        if game.can_undo() || game.can_redo() || origin != *game.position() {
            game.jump(origin).ok()?;
        }
        game.play_all(moves).ok()?;
        game.seek(played);
        let before = std::mem::replace(&mut self.game, game);
        self.own.get_or_insert(before);
        (self.is_lent, self.course) = (true, None);
        self.by_hand(Change::Jump, self.last_move())
    }

    fn solve(&mut self) {
        if self.is_on_course() && !self.game.undone().is_empty() {
            (self.pace, self.awaited) = (Pace::Playing, None);
        } else if matches!(self.here, Some(Err(_))) {
            (self.pace, self.awaited) = (Pace::Idle, Some(Awaited::Hint));
        } else if !self.game.is_solved() {
            (self.pace, self.awaited) = (Pace::Idle, Some(Awaited::Solution));
            self.request(Topic::Solution, self.game.position().clone());
        }
    }

    fn pause(&mut self) {
        self.awaited.take_if(|awaited| *awaited == Awaited::Solution);
        if self.pace == Pace::Playing {
            self.pace = Pace::Paused;
        }
    }

    /// What is on the board is the player's game from now on.
    fn take_board(&mut self) {
        (self.own, self.is_lent, self.course) = (None, false, None);
    }

    fn last_move(&self) -> Message {
        let at = || Message::At { position: self.game.position().clone(), counts_from_here: false };
        self.game.moves().last().copied().map_or_else(at, Message::Moved)
    }

    fn by_hand(&mut self, change: Change, event: Message) -> Option<Change> {
        (self.pace, self.awaited) = (Pace::Idle, None);
        self.moved(event);
        Some(change)
    }

    fn moved(&mut self, event: Message) {
        let game = &self.game;
        // Where a part of a solution ends, its next move is not known.
        let is_known = self.is_on_course() && (game.is_solved() || !game.undone().is_empty());
        self.event = event;
        self.here =
            self.course.as_ref().filter(|_| is_known).map(|Course { cost, advice, .. }| {
                let distance = advice.distance.saturating_sub(&(game.cost() - cost).into());
                Ok(Advice {
                    distance,
                    hint: game.undone().first().copied(),
                    optimal: advice.optimal,
                })
            });
        let (origin, position) = (game.origin().clone(), game.position().clone());
        // At the origin, the one question answers both.
        if origin != position && self.at_origin.as_ref().is_none_or(|(asked, _)| *asked != origin) {
            self.at_origin = Some((origin.clone(), None));
            self.request(Topic::Origin, origin);
        }
        if self.here.is_none() {
            self.request(Topic::Here, position);
        }
    }

    fn request(&mut self, topic: Topic, position: Position) {
        self.requests
            .retain(|earlier| (earlier.topic == Topic::Origin) != (topic == Topic::Origin));
        self.requests.push(Request { topic, position });
    }
}
