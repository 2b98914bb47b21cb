//! Gathers the disc and the pegs of one move from the words around them.

use crate::check::read::found::{Parts, Slot, Value};
use crate::check::written::{Label, Place};

/// What a word or an arrow says about a peg.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    From,
    To,
    /// It stands after an arrow.
    Pointed,
    Via,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Marked {
    pub value: Value,
    pub mark: Option<Mark>,
}

/// What has been said so far of one move.
#[derive(Debug, Clone, Default)]
pub(super) struct Phrase {
    pub at: Option<u32>,
    pub step: Option<Value>,
    pub disc: Option<(Label, Slot)>,
    pub size: Option<Label>,
    pub first: Option<Marked>,
    pub second: Option<Marked>,
    /// The last three numbers that no word explains, oldest first.
    loose: [Option<Value>; 3],
    /// It speaks of several discs.
    pub plural: bool,
    /// It speaks of several discs, unless it names one.
    pub collective: bool,
    /// It describes a position.
    pub describes: bool,
    /// It says what a move is, as in "the last move is…".
    pub is_reported: bool,
    pub negated: bool,
    pub has_math: bool,
    /// The words before its last part.
    pub words: u32,
}

/// What a phrase amounts to.
pub(super) enum Outcome {
    Move {
        parts: Parts,
        explicit: bool,
        guessed: bool,
    },
    /// Several discs go somewhere.
    Plan,
    /// A move that lacks a peg.
    Partial,
    Nothing,
}

impl Phrase {
    pub(super) fn is_complete(&self) -> bool {
        self.second.is_some() || self.disc.is_some() && self.target_alone().is_some()
    }

    pub(super) fn last_peg(&mut self) -> Option<&mut Marked> {
        self.second.as_mut().or(self.first.as_mut())
    }

    pub(super) fn push_loose(&mut self, number: Value) {
        self.loose = [self.loose[1], self.loose[2], Some(number)];
    }

    /// Makes the last loose number the source, as the 1 of `1 -> 3` turns out to be.
    pub(super) fn promote_loose(&mut self, mark: Option<Mark>) {
        if let (None, Some(value)) = (self.second, self.loose[2]) {
            self.loose = [None, self.loose[0], self.loose[1]];
            *(if self.first.is_none() { &mut self.first } else { &mut self.second }) =
                Some(Marked { value, mark });
        }
    }

    fn target_alone(&self) -> Option<Value> {
        let is_target = |peg: &Marked| matches!(peg.mark, Some(Mark::To | Mark::Pointed));
        self.first.filter(is_target).map(|peg| peg.value)
    }

    pub(super) fn outcome(&self) -> Outcome {
        let is_marked = [self.first, self.second].iter().flatten().any(|peg| peg.mark.is_some());
        if self.plural || self.collective && self.disc.is_none() {
            return if is_marked { Outcome::Plan } else { Outcome::Nothing };
        }
        if self.negated || self.describes && !is_marked {
            return Outcome::Nothing;
        }
        let unexplained =
            |value: Option<Value>| Some((Label::StepOrDisc(value?.number()?), value?.slot));
        let sized = self.size.map(|size| (size, None));
        let (mut explicit, mut guessed) = (false, !is_marked && self.disc.is_none());
        let (disc, from, to) = match (self.first, self.second, self.loose) {
            (Some(first), Some(second), [.., number]) => {
                explicit = second.mark == Some(Mark::Pointed)
                    || first.mark.is_some() && second.mark.is_some();
                let is_reversed = second.mark == Some(Mark::From) && first.mark != Some(Mark::From)
                    || first.mark == Some(Mark::To) && second.mark.is_none();
                let (from, to) = if is_reversed { (second, first) } else { (first, second) };
                (self.disc.or(sized).or(unexplained(number)), Some(from.value), to.value)
            }
            (Some(_), None, [.., number]) => {
                let numbered = number.and_then(|n| Some((Label::Disc(n.number()?), n.slot)));
                match (self.disc.or(sized).or(numbered), self.target_alone()) {
                    (Some(disc), Some(to)) => (Some(disc), None, to),
                    _ if is_marked => return Outcome::Partial,
                    _ => return Outcome::Nothing,
                }
            }
            (None, _, [number, Some(from), Some(to)]) if !self.has_math => {
                let Some(disc) = self.disc.or(unexplained(number)) else { return Outcome::Nothing };
                guessed = self.disc.is_none();
                (Some(disc), Some(from), to)
            }
            _ => return Outcome::Nothing,
        };
        let is_unknown = |value: Value| matches!(value.place, Place::Unknown(_));
        if disc.is_none() && from.is_some_and(is_unknown) && is_unknown(to) && self.words > 2 {
            return Outcome::Nothing;
        }
        let disc = disc.unwrap_or((Label::Absent, None));
        Outcome::Move { parts: Parts { step: self.step, disc, from, to }, explicit, guessed }
    }
}
