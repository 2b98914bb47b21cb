//! What a line can hold.

use super::Names;
use super::lexer::{Kind, Token};
use super::lexicon::Sense;
use crate::Position;
use crate::check::written::{Alias, Label, Place, Shape, Style, Written};

/// Something found in a line, and where it starts.
pub(super) type Found = (u32, Item);

#[derive(Debug, Clone)]
pub(super) enum Item {
    Move(Written, Slots),
    /// Among moves, something that should be one.
    Garbled,
    Gap,
    /// The start of a list in brackets.
    List,
    /// A position, or `None` for stacks that make none.
    Stacks(Option<Position>),
    Word(Position),
}

/// The bytes of a line that hold a value.
pub(super) type Slot = Option<(u32, u32)>;

/// Where a move's parts stand in its line, as far as other values could stand there.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Slots {
    pub step: Slot,
    pub disc: Slot,
    pub from: Slot,
    pub to: Slot,
}

/// A peg or a number, and where it stands.
#[derive(Debug, Clone, Copy)]
pub(super) struct Value {
    pub place: Place,
    pub alias: Option<Alias>,
    pub at: u32,
    pub slot: Slot,
}

impl Value {
    /// The peg or number that a token would be, were it meant as one.
    pub(super) fn of(token: &Token, names: &Names) -> Option<Self> {
        let (place, alias) = match token.kind {
            Kind::Number(number) => (Place::Number(number), None),
            Kind::Name(peg) => (Place::Peg(peg), None),
            Kind::Letter(letter) => return Some(Self::letter(letter, token.start, names)),
            Kind::Word(Sense::Side(side)) => (Place::Peg(names.side(side)?), Some(Alias::Side)),
            Kind::Word(Sense::Role(role)) => (Place::Peg(names.role(role)?), Some(Alias::Role)),
            _ => return None,
        };
        let slot = alias.is_none().then_some((token.start, token.end));
        Some(Self { place, alias, at: token.start, slot })
    }

    pub(super) fn letter(letter: u8, at: u32, names: &Names) -> Self {
        let (place, alias, slot) = match names.lettered(letter) {
            Some(peg) => (Place::Peg(peg), names.letter_alias(), Some((at, at + 1))),
            None => (Place::Unknown(letter), None, None),
        };
        Self { place, alias, at, slot }
    }

    pub(super) fn number(self) -> Option<u32> {
        match self.place {
            Place::Number(number) => Some(number),
            _ => None,
        }
    }
}

/// The parts of a move, before its line has had its say on the shape.
#[derive(Debug, Clone, Copy)]
pub(super) struct Parts {
    pub step: Option<Value>,
    pub disc: (Label, Slot),
    pub from: Option<Value>,
    pub to: Value,
}

impl Parts {
    pub(super) fn between(from: Value, to: Value) -> Self {
        Self { step: None, disc: (Label::Absent, None), from: Some(from), to }
    }

    pub(super) fn found(self, at: u32, style: Style, doubtful: bool) -> Found {
        let Self { step, disc: (disc, disc_slot), from, to } = self;
        let shape = Shape {
            style,
            has_disc: disc.number().is_some(),
            has_source: from.is_some(),
            doubtful,
            alias: to.alias.or(from.and_then(|from| from.alias)),
            ..Shape::default()
        };
        let slot = |value: Option<Value>| value?.slot;
        let slots = Slots { step: slot(step), disc: disc_slot, from: slot(from), to: to.slot };
        let (from, step) = (from.map(|from| from.place), step.and_then(Value::number));
        (at, Item::Move(Written { disc, from, to: to.place, step, shape, lead: 0 }, slots))
    }
}
