//! What the rules that join moves may know about the next one.

use std::cell::RefCell;
use std::collections::VecDeque;

use super::list::List;
use super::pause::{Entry, Pause};
use crate::replay;
use crate::written::{Signs, Written};
use hanoi_puzzle::Board;

/// So many moves are tried from the start and from where the list stands.
pub(super) const PROBE: usize = 32;
/// So many legal moves in a row are no accident.
pub(super) const CONVINCING: usize = 3;

pub(super) struct Scene<'s, 'a> {
    pub list: &'s List<'a>,
    /// The move in question, what follows it, and the pause after all of that.
    pub next: &'s Written,
    pub ahead: &'s VecDeque<Entry>,
    pub trailing: &'s Pause,
    /// Boards at the start and where the list stands, to try moves on.
    pub start: RefCell<&'s mut Board>,
    pub here: RefCell<&'s mut Board>,
}

impl Scene<'_, '_> {
    pub(super) fn pause(&self) -> &Pause {
        &self.ahead[0].pause
    }

    pub(super) fn written(&self, index: usize) -> Option<&Written> {
        self.ahead.get(index)?.written.as_ref()
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = &Written> {
        self.ahead.iter().take(PROBE).filter_map(|entry| entry.written.as_ref())
    }

    fn moves_while(&self, goes_on: impl Fn(&Entry) -> bool) -> impl Iterator<Item = &Written> {
        let later = self.ahead.iter().take(PROBE).skip(1).take_while(move |entry| goes_on(entry));
        [self.next].into_iter().chain(later.filter_map(|entry| entry.written.as_ref()))
    }

    /// The moves up to the next pause.
    pub(super) fn run(&self) -> impl Iterator<Item = &Written> {
        self.moves_while(|entry| entry.pause.is_empty())
    }

    /// The moves up to the next pause after which a list could start.
    pub(super) fn stretch(&self) -> impl Iterator<Item = &Written> {
        self.moves_while(|entry| entry.pause.is_empty() || !self.may_start(entry))
    }

    fn may_start(&self, entry: &Entry) -> bool {
        let is_next_step = entry.written.and_then(|it| it.step).is_some_and(|step| step > 1);
        entry.pause.announces()
            || entry.pause.ends_with(Signs::HEADER)
            || entry.pause.is_worded()
                && !is_next_step
                && self.legal_afresh(entry.written.iter()) > 0
                && entry.pause.kinds() & !self.list.layout != 0
    }

    /// The kinds of line after which this list has gone on, or moves go on that start no list.
    pub(super) fn layout(&self) -> u128 {
        let is_inner = |entry: &&Entry| {
            !entry.pause.is_empty()
                && !entry.pause.ends_with(Signs::HEADER)
                && self.legal_afresh(entry.written.iter()) == 0
        };
        let later = self.ahead.iter().take(PROBE).skip(1).filter(is_inner);
        later.fold(self.list.layout, |kinds, entry| kinds | entry.pause.kinds())
    }

    pub(super) fn restarts(&self) -> bool {
        let last = self.list.last.and_then(|last| last.step);
        self.next.step.is_some_and(|step| step <= 1 && last.is_none_or(|last| last > step))
    }

    pub(super) fn changes_shape(&self) -> bool {
        let next = self.next.manner;
        let is_as_first = self.list.first.is_some_and(|first| {
            first.manner.shape == next.shape && first.manner.voice.is_listed()
        });
        self.list.model.filter(|_| !is_as_first).is_some_and(|model| {
            self.run().take(CONVINCING).all(|it| it.manner.shape != model.manner.shape)
                && (model.manner.style != next.style
                    || model.step.is_some() != self.next.step.is_some()
                    || model.disc.is_some() != self.next.disc.is_some()
                    || model.manner.pegs != next.pegs
                    || self.run().count() > 1)
        })
    }

    /// The legal moves of the stretch, from the start and from here, if mistakes are passed over.
    pub(super) fn legal_in_stretch(&self) -> [usize; 2] {
        [&self.start, &self.here].map(|board| count(board, self.stretch(), true))
    }

    pub(super) fn legal_afresh<'w>(&self, moves: impl Iterator<Item = &'w Written>) -> usize {
        count(&self.start, moves, false)
    }

    pub(super) fn legal_here<'w>(&self, moves: impl Iterator<Item = &'w Written>) -> usize {
        if self.list.attempt.is_alive() { count(&self.here, moves, false) } else { 0 }
    }
}

/// How many moves are legal on the board, up to the first that is not or else passing over those.
fn count<'w>(
    board: &RefCell<&mut Board>,
    moves: impl Iterator<Item = &'w Written>,
    forgives: bool,
) -> usize {
    // Collected first, since working out which moves to try may need the board too.
    let (moves, mut played): (Vec<_>, _) = (moves.collect(), Vec::new());
    let mut board = board.borrow_mut();
    for written in moves {
        match replay::resolve(&board, written) {
            Ok(step) => {
                board.apply(step);
                played.push(step);
            }
            Err(_) if forgives => {}
            Err(_) => break,
        }
    }
    played.iter().rev().for_each(|step| board.apply(step.reversed()));
    played.len()
}
