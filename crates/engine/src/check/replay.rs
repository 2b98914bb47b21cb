//! Plays a list under one convention, in memory that does not grow with the list.

use std::borrow::Cow;

use dashu_int::UBig;

use super::written::{Label, Place, Source, Written};
use super::{Checker, Illegal};
use crate::{Board, Count, IllegalMove, Move, Peg, Position};

/// The moves between two questions about the distance left, unless there are more discs.
const STRETCH: usize = 1024;
/// So many moves are always kept, to tell a recap from a new attempt.
const OPENING: usize = 64;

/// What the numbers in a list mean.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Convention {
    pub pegs: PegNumbers,
    pub discs: DiscNumbers,
    /// Whether a number that nothing explains counts the moves.
    pub steps: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum PegNumbers {
    #[default]
    Names,
    FromZero,
    FromOne,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum DiscNumbers {
    /// As the options say.
    #[default]
    Stated,
    FromZero,
    /// Against what the options say. This only ever earns a hint.
    Reversed,
}

/// Why a replay cannot go on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Fault {
    Rule(IllegalMove),
    NoSuchPeg(Place),
    Garbled,
    /// A position does not follow from the one before it.
    Leap,
    NoPosition,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Played {
    pub step: Move,
    pub line: u64,
}

/// Consecutive moves, with the moves and the cost before them.
#[derive(Debug, Clone, Default)]
pub(super) struct Stretch {
    pub moves: Vec<Played>,
    pub before: u64,
    pub cost_before: u128,
}

#[derive(Debug, Clone)]
pub(super) struct Replay<'a> {
    pub checker: &'a Checker,
    pub convention: Convention,
    /// Most conventions fail at the first move, and never need a board of their own.
    board: Cow<'a, Board>,
    pub legal: u64,
    stopped: bool,
    pub illegal: Option<Illegal>,
    pub fault: Option<Fault>,
    pub recent: Stretch,
    /// The first stretch that did not end on an optimal solution, and where it ended.
    pub astray: Option<Box<(Stretch, Position)>>,
    /// The first moves before `recent`.
    kept: Vec<Move>,
}

impl<'a> Replay<'a> {
    pub(super) fn new(checker: &'a Checker, convention: Convention) -> Self {
        Self {
            checker,
            convention,
            board: Cow::Borrowed(&checker.start),
            legal: 0,
            stopped: false,
            illegal: None,
            fault: None,
            recent: Stretch::default(),
            astray: None,
            kept: Vec::new(),
        }
    }

    pub(super) fn position(&self) -> &Position {
        self.board.position()
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.stopped
    }

    pub(super) fn is_at_goal(&self) -> bool {
        self.position() == self.checker.puzzle.goal()
    }

    pub(super) fn cost(&self) -> u128 {
        self.recent.cost_before + self.cost_of(&self.recent.moves)
    }

    pub(super) fn cost_of(&self, moves: &[Played]) -> u128 {
        let rules = self.checker.puzzle.rules();
        if !rules.has_costs() {
            return moves.len() as u128;
        }
        let cost = |played: &Played| rules.cost(played.step.from, played.step.to).unwrap_or(0);
        moves.iter().map(|played| u128::from(cost(played))).sum()
    }

    /// The legal moves from the first on, as far as they were kept.
    pub(super) fn opening(&self) -> impl Iterator<Item = Move> + '_ {
        let joins = self.kept.len() as u64 == self.recent.before;
        let recent = if joins { &self.recent.moves[..] } else { &[] };
        self.kept.iter().copied().chain(recent.iter().map(|played| played.step))
    }

    #[inline(always)]
    pub(super) fn play(&mut self, written: &Written, line: u64) -> Result<(), Fault> {
        self.resolve(written).map(|step| self.apply(step, line))
    }

    /// Plays a move if it is legal, and says whether it was.
    #[inline(always)]
    pub(super) fn try_play(&mut self, disc: Option<u32>, from: Peg, to: Peg, line: u64) -> bool {
        let Cow::Owned(board) = &self.board else { return false };
        let step =
            board.check(from, to).ok().filter(|step| disc.is_none_or(|disc| disc == step.disc));
        step.map(|step| self.apply(step, line)).is_some()
    }

    #[inline(always)]
    fn apply(&mut self, step: Move, line: u64) {
        match &mut self.board {
            // Unlike `to_mut`, this is sure to be inlined.
            Cow::Owned(board) => board.apply(step),
            shared => shared.to_mut().apply(step),
        }
        self.legal += 1;
        if self.recent.moves.len() == self.recent.moves.capacity() {
            self.make_room(step);
        }
        self.recent.moves.push(Played { step, line });
    }

    /// How many of these moves could be played next.
    pub(super) fn fit<'w>(&mut self, moves: impl Iterator<Item = &'w Written>) -> usize {
        let mut played = Vec::new();
        for written in moves {
            let Ok(step) = self.resolve(written) else { break };
            self.board.to_mut().apply(step);
            played.push(step);
        }
        for step in played.iter().rev() {
            self.board.to_mut().apply(step.reversed());
        }
        played.len()
    }

    #[cold]
    pub(super) fn stop(&mut self, fault: Fault, source: Source<'_>) {
        self.stopped = true;
        self.fault = Some(fault);
        if self.convention.discs != DiscNumbers::Reversed {
            let (number, line, text) = (self.legal + 1, source.line, source.quote());
            self.illegal = Some(Illegal { number, line, text, reason: String::new() });
        }
    }

    #[inline(always)]
    fn resolve(&self, written: &Written) -> Result<Move, Fault> {
        let disc = self.disc(written.disc)?;
        let from = match (written.from, disc) {
            (Some(place), _) => self.peg(place)?,
            (None, Some(disc)) => self.peg_of(disc)?,
            (None, None) => return Err(Fault::Garbled),
        };
        let to = self.peg(written.to)?;
        match (self.board.check(from, to), disc) {
            (Ok(step), None) => Ok(step),
            (Ok(step), Some(disc)) if disc == step.disc => Ok(step),
            (Err(illegal), None) => Err(Fault::Rule(illegal)),
            (_, Some(disc)) => Err(self.why_illegal(Move { disc, from, to })),
        }
    }

    /// What is wrong with a move that names its disc and is known to be illegal.
    #[cold]
    fn why_illegal(&self, Move { disc, from, to }: Move) -> Fault {
        let illegal = match (self.peg_of(disc), self.board.top(from)) {
            (Err(fault), _) => return fault,
            (Ok(actual), _) if actual != from => {
                IllegalMove::WrongPeg { disc, named: from, actual }
            }
            (_, Some(top)) if top != disc => IllegalMove::Buried { disc, top, peg: from },
            _ => return self.board.check(from, to).map_or_else(Fault::Rule, |_| Fault::Garbled),
        };
        Fault::Rule(illegal)
    }

    fn peg_of(&self, disc: u32) -> Result<Peg, Fault> {
        let peg = self.position().pegs().get((disc as usize).wrapping_sub(1));
        peg.copied().ok_or(Fault::Rule(IllegalMove::NoSuchDisc { disc }))
    }

    #[inline(always)]
    fn disc(&self, label: Label) -> Result<Option<u32>, Fault> {
        let number = match label {
            Label::Absent => return Ok(None),
            Label::Sized(disc) => return Ok(Some(disc)),
            Label::StepOrDisc(_) if self.convention.steps => return Ok(None),
            Label::Disc(number) | Label::StepOrDisc(number) => number,
        };
        let disc = number.saturating_add((self.convention.discs == DiscNumbers::FromZero).into());
        if self.checker.options.largest_first == (self.convention.discs == DiscNumbers::Reversed) {
            return Ok(Some(disc));
        }
        match self.checker.puzzle.discs() {
            discs if (1..=discs).contains(&disc) => Ok(Some(discs + 1 - disc)),
            _ => Err(Fault::Rule(IllegalMove::NoSuchDisc { disc: number })),
        }
    }

    #[inline(always)]
    pub(super) fn peg(&self, place: Place) -> Result<Peg, Fault> {
        let peg = match place {
            Place::Peg(peg) => Some(peg),
            Place::Number(number) => self.checker.names.numbered(number, self.convention.pegs),
            Place::Unknown(_) => None,
        };
        peg.ok_or(Fault::NoSuchPeg(place))
    }

    /// Grows the stretch, or ends it just before `last`, which is already on the board.
    ///
    /// The cost so far plus the distance left never falls, so if it is still the optimum here,
    /// no earlier move was wasted and the stretch can be forgotten.
    #[cold]
    fn make_room(&mut self, last: Move) {
        let checker = self.checker;
        if self.recent.moves.len() < STRETCH.max(checker.puzzle.discs() as usize) {
            return self.recent.moves.reserve(OPENING - 1);
        }
        let room = checker.options.keep_moves.max(OPENING).saturating_sub(self.kept.len());
        self.kept.extend(self.recent.moves.iter().take(room).map(|played| played.step));
        let cost = self.cost();
        if self.astray.is_none() {
            let mut end = self.position().clone();
            end.apply(last.reversed());
            let total = |left: Count| &left + &Count(UBig::from(cost));
            let is_on_course = |best| checker.distances.distance(&end).map(total) == Ok(best);
            if !checker.optimum().is_ok_and(is_on_course) {
                self.astray = Some(Box::new((self.recent.clone(), end)));
            }
        }
        self.recent.moves.clear();
        (self.recent.before, self.recent.cost_before) = (self.legal - 1, cost);
    }
}
