//! The board and everything that was done on it.

use super::Advice;
use crate::plan::Optimality;
use crate::puzzle::PositionError;
use crate::puzzle::{Board, Count, IllegalMove, Move, Peg, Position, Puzzle};

/// A puzzle being played, with unlimited undo and redo.
///
/// Moves are counted from an [origin](Game::origin): the puzzle's start, or the position last
/// jumped to. The origin and the [moves](Game::moves) are all that a saved game needs.
///
/// ```
/// use hanoi::game::Game;
/// use hanoi::{Peg, Puzzle};
///
/// let (a, b, c) = (Peg::new(0), Peg::new(1), Peg::new(2));
/// let mut game = Game::new(&Puzzle::classic(2)?);
/// game.play_all([(a, b), (a, c), (b, c)])?;
/// assert!(game.is_solved());
/// game.seek(1);
/// assert_eq!((game.moves().len(), game.undone().len()), (1, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Game {
    puzzle: Puzzle,
    board: Board,
    /// The line from the start, then one for each jump.
    lines: Vec<Line>,
    /// The line that the board is on.
    line: usize,
    /// How many of that line's moves are on the board.
    played: usize,
    /// What those moves cost.
    cost: u64,
}

/// An unbroken run of moves.
#[derive(Debug, Clone)]
struct Line {
    /// The board before them.
    origin: Board,
    moves: Vec<Move>,
}

/// What an undo, a redo or [`Game::go_to`] did to the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Change {
    /// One disc moved like this. For an undo it is the reverse of the move that was played.
    Move(Move),
    /// Any number of discs moved, so the board must be drawn afresh.
    Jump,
}

/// The first illegal move in a list given to [`Game::play_all`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("move {number} is illegal: {reason}")]
#[non_exhaustive]
pub struct RestoreError {
    /// Its place in the list, counting from 1.
    pub number: usize,
    /// Why it cannot be played.
    pub reason: IllegalMove,
}

impl Game {
    /// A game at the puzzle's start.
    pub fn new(puzzle: &Puzzle) -> Self {
        let board = Board::new(puzzle);
        let lines = vec![Line { origin: board.clone(), moves: Vec::new() }];
        Self { puzzle: puzzle.clone(), board, lines, line: 0, played: 0, cost: 0 }
    }

    /// The puzzle being played.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The board, which knows the top discs and can check a move without playing it.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Where the discs lie now.
    pub fn position(&self) -> &Position {
        self.board.position()
    }

    /// Where [`Game::moves`] begin: the puzzle's start, or the position last jumped to.
    pub fn origin(&self) -> &Position {
        self.lines[self.line].origin.position()
    }

    /// The moves from the origin to the present position.
    pub fn moves(&self) -> &[Move] {
        &self.lines[self.line].moves[..self.played]
    }

    /// The moves that were taken back, in the order that redo plays them.
    pub fn undone(&self) -> &[Move] {
        &self.lines[self.line].moves[self.played..]
    }

    /// What [`Game::moves`] cost: their number, unless the puzzle has costs.
    pub fn cost(&self) -> u64 {
        self.cost
    }

    /// Whether the discs are at the goal.
    pub fn is_solved(&self) -> bool {
        self.puzzle.is_goal(self.position())
    }

    /// How much more than the optimum this game must cost by now, given the advice for its
    /// origin and for its position. It is unknown unless both are proven.
    pub fn wasted(&self, at_origin: &Advice, now: &Advice) -> Option<Count> {
        let proven = [at_origin, now].iter().all(|advice| advice.optimal == Optimality::Proven);
        let at_best = &Count::from(self.cost) + &now.distance;
        at_best.checked_sub(&at_origin.distance).filter(|_| proven)
    }

    /// Moves the top disc of `from` onto `to`. An illegal move changes nothing. What was undone
    /// is forgotten, unless this is the very move that redo would play.
    pub fn play(&mut self, from: Peg, to: Peg) -> Result<Move, IllegalMove> {
        let step = self.board.play(from, to)?;
        self.record(step);
        Ok(step)
    }

    /// Like [`Game::play`], for a move that also names its disc.
    pub fn play_move(&mut self, step: Move) -> Result<(), IllegalMove> {
        self.board.play_move(step)?;
        self.record(step);
        Ok(())
    }

    /// Plays each `(from, to)`, as when a saved game is restored. The moves before an illegal
    /// one stay played.
    pub fn play_all(
        &mut self,
        moves: impl IntoIterator<Item = (Peg, Peg)>,
    ) -> Result<(), RestoreError> {
        for (number, (from, to)) in (1..).zip(moves) {
            self.play(from, to).map_err(|reason| RestoreError { number, reason })?;
        }
        Ok(())
    }

    /// Whether there is a move or jump to take back.
    pub fn can_undo(&self) -> bool {
        self.played > 0 || self.line > 0
    }

    /// Whether there is a move or jump to make again.
    pub fn can_redo(&self) -> bool {
        !self.undone().is_empty() || self.line + 1 < self.lines.len()
    }

    /// Takes back the last move or jump, even where the rule forbids the way back.
    pub fn undo(&mut self) -> Option<Change> {
        if let Some(&step) = self.moves().last() {
            self.board.apply(step.reversed());
            self.played -= 1;
            self.cost -= self.puzzle.rules().cost_of(step);
            return Some(Change::Move(step.reversed()));
        }
        self.enter(self.line.checked_sub(1)?);
        self.seek(usize::MAX);
        Some(Change::Jump)
    }

    /// Makes the last undone move or jump again.
    pub fn redo(&mut self) -> Option<Change> {
        if let Some(&step) = self.undone().first() {
            self.board.apply(step);
            self.record(step);
            return Some(Change::Move(step));
        }
        self.can_redo().then(|| {
            self.enter(self.line + 1);
            Change::Jump
        })
    }

    /// Undoes or redoes until this many moves from the origin are played, or all that there are.
    pub fn seek(&mut self, moves: usize) {
        while self.played > moves {
            self.undo();
        }
        while self.played < moves && !self.undone().is_empty() {
            self.redo();
        }
    }

    /// Goes back to the puzzle's start. This undoes everything, so redo can bring it back.
    pub fn restart(&mut self) {
        self.enter(0);
    }

    /// Puts the discs in `position`, which becomes the origin. Undo takes the jump back.
    pub fn jump(&mut self, position: Position) -> Result<(), PositionError> {
        let origin = Board::new(&self.puzzle.with_start(position)?);
        self.forget_undone();
        self.lines.push(Line { origin, moves: Vec::new() });
        self.enter(self.line + 1);
        Ok(())
    }

    /// Goes to `position` as a click on the state graph should: back or forth to it if it is
    /// in the history since the origin, else by a move if one leads there, else by a jump.
    pub fn go_to(&mut self, position: Position) -> Result<Change, PositionError> {
        self.puzzle.check_position(&position)?;
        if let Some(moves) = self.nearest_visit(&position) {
            let single = match moves.abs_diff(self.played) {
                1 if moves < self.played => self.undo(),
                1 => self.redo(),
                _ => None,
            };
            self.seek(moves);
            return Ok(single.unwrap_or(Change::Jump));
        }
        let arrives = |&step: &Move| self.position().after(step) == position;
        let step = self.puzzle.rules().legal_moves(self.position()).find(arrives);
        let Some(step) = step else { return self.jump(position).map(|()| Change::Jump) };
        self.board.apply(step);
        self.record(step);
        Ok(Change::Move(step))
    }

    /// After how many moves this line is at `position`, of several the nearest to the present.
    fn nearest_visit(&self, position: &Position) -> Option<usize> {
        let moves = self.lines[self.line].moves.iter().copied();
        visits(self.origin(), moves, position).min_by_key(|moves| moves.abs_diff(self.played))
    }

    /// Notes a move that has been made on the board.
    fn record(&mut self, step: Move) {
        if self.undone().first() != Some(&step) {
            self.forget_undone();
            self.lines[self.line].moves.push(step);
        }
        self.played += 1;
        self.cost += self.puzzle.rules().cost_of(step);
    }

    fn forget_undone(&mut self) {
        self.lines.truncate(self.line + 1);
        self.lines[self.line].moves.truncate(self.played);
    }

    /// Goes to the origin of a line.
    fn enter(&mut self, line: usize) {
        self.board.clone_from(&self.lines[line].origin);
        (self.line, self.played, self.cost) = (line, 0, 0);
    }
}

/// Each number of `moves`, played from `origin`, after which the discs are at `sought`.
pub(super) fn visits(
    origin: &Position,
    moves: impl Iterator<Item = Move>,
    sought: &Position,
) -> impl Iterator<Item = usize> {
    let misplaced = origin.pegs().iter().zip(sought.pegs()).filter(|(a, b)| a != b).count();
    let later = moves.scan(misplaced, |misplaced, step| {
        let place = sought.pegs()[step.disc as usize - 1];
        *misplaced = *misplaced + usize::from(step.from == place) - usize::from(step.to == place);
        Some(*misplaced)
    });
    let counts = std::iter::once(misplaced).chain(later);
    counts.enumerate().filter_map(|(moves, misplaced)| (misplaced == 0).then_some(moves))
}
