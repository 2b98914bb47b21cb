//! Holds units back until the ones after them have shown their shape.

use std::collections::VecDeque;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::habits::{Habits, Learnt};
use super::names::Names;
use super::naming::Known;
use super::remarks;
use super::rows::{ENOUGH_ROWS, MAX_ROWS, Rows};
use super::shape::Shape;
use super::token::{self, Noun, Sense, Token, Way};
use super::unit::{Item, Traits, Unit};
use super::{cues, links, prompt};
use crate::options::Options;
use crate::written::{Event, Remark, Signs, Voice};

/// How many items a unit may wait for.
const LENGTH: usize = 256;
/// What this many rows have shown holds for the rest of the text.
const LASTING_ROWS: usize = 8;
const MAX_SHAPES: usize = 512;
/// A garbled line is at most this far from the moves on either side.
const NEAR: usize = 16;

/// The last unit that was a move.
#[derive(Debug)]
pub(super) struct Last {
    pub unit: Unit,
    pub shape: Arc<Shape>,
    pub is_lasting: bool,
    is_listed: bool,
    /// The items since then, blank lines aside.
    pub distance: usize,
}

#[derive(Debug)]
pub(super) struct Window<'a> {
    names: &'a Names,
    options: &'a Options,
    queue: VecDeque<Item>,
    /// The number of the item at the front.
    passed: u64,
    shapes: FxHashMap<u64, Learnt>,
    known: Known,
    has_words: bool,
    pub last: Option<Last>,
}

impl<'a> Window<'a> {
    pub(super) fn new(names: &'a Names, options: &'a Options, is_document: bool) -> Self {
        let (shapes, known) = options.habits.as_ref().map(Habits::recall).unwrap_or_default();
        Self {
            names,
            options,
            queue: VecDeque::new(),
            passed: 0,
            shapes,
            known,
            has_words: !is_document,
            last: None,
        }
    }

    pub(super) fn into_habits(self) -> Habits {
        Habits::new(self.shapes, self.known, self.last.map(|last| last.unit))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    pub(super) fn push(&mut self, item: Item, emit: &mut dyn FnMut(Event)) {
        self.has_words |=
            matches!(&item, Item::Unit(unit) if unit.tokens.iter().any(Token::is_word));
        self.queue.push_back(item);
        self.complete_plan();
        while self.queue.len() > LENGTH || self.is_ready() {
            self.pass(emit);
        }
    }

    pub(super) fn flush(&mut self, emit: &mut dyn FnMut(Event)) {
        while !self.queue.is_empty() {
            self.pass(emit);
        }
    }

    /// The middle one of three numbered lines is part of a plan if the other two are.
    fn complete_plan(&mut self) {
        let mut last = self.queue.iter_mut().rev();
        if let (Some(Item::Unit(after)), Some(Item::Unit(unit)), Some(Item::Unit(before))) =
            (last.next(), last.next(), last.next())
            && [&before, &after].iter().all(|it| {
                it.traits.is_plan && !it.traits.is_heading && it.body().len() < it.tokens.len()
            })
        {
            *unit = Unit::new(
                &unit.tokens,
                unit.link,
                Traits { is_plan: true, ..unit.traits },
                unit.source.clone(),
            );
        }
    }

    /// Whether no later item could change how the first is read.
    fn is_ready(&mut self) -> bool {
        let Some(Item::Unit(unit)) = self.queue.front() else { return !self.queue.is_empty() };
        if let Some(learnt) = self.shapes.get(&unit.skeleton) {
            return learnt.until == u64::MAX && learnt.shape.is_some() && !unit.traits.is_heading;
        }
        let shape = Shape::self_evident(unit, self.names, &self.options.conventions);
        let is_usual = !self.known.discs_are_from_zero && self.known.appeared.is_empty();
        let Some(shape) = shape.filter(|_| is_usual && !self.options.conventions.free_peg_names)
        else {
            return false;
        };
        let learnt = Learnt { shape: Some(Arc::new(shape)), rows: LASTING_ROWS, until: u64::MAX };
        self.remember(unit.skeleton, learnt);
        true
    }

    fn remember(&mut self, skeleton: u64, learnt: Learnt) {
        if self.shapes.len() == MAX_SHAPES {
            self.shapes.clear();
        }
        self.shapes.insert(skeleton, learnt);
    }

    fn units(&self) -> impl Iterator<Item = &Unit> + Clone {
        self.queue.iter().filter_map(|item| match item {
            Item::Unit(unit) => Some(unit),
            Item::Event(_) => None,
        })
    }

    fn pass(&mut self, emit: &mut dyn FnMut(Event)) {
        let Some(item) = self.queue.pop_front() else { return };
        self.passed += 1;
        let unit = match item {
            Item::Unit(unit) => unit,
            Item::Event(event) => {
                if let (Some(last), Event::Remark(remark)) = (&mut self.last, &event) {
                    last.distance += usize::from(remark.signs != Signs::default());
                }
                return emit(event);
            }
        };
        let learnt = match self.shapes.get(&unit.skeleton) {
            Some(learnt) if learnt.until >= self.passed => learnt.clone(),
            _ if let Some((prompt, rest)) = self.behind_prompt(&unit) => {
                emit(Event::Remark(remarks::read(prompt, unit.traits, unit.source.line)));
                return self.queue.push_front(Item::Unit(rest));
            }
            _ => self.learn(&unit),
        };
        let remark = || remarks::read(&unit.tokens, unit.traits, unit.source.line);
        let is_recurring = learnt.rows >= ENOUGH_ROWS;
        match learnt.shape.filter(|_| !self.heads_moves(&unit)) {
            Some(_) if !is_recurring && unit.link.is_none() && self.is_between_rows(&unit) => {
                emit(Event::Garbled(unit.source))
            }
            Some(shape) => {
                if !is_recurring && remarks::announces(&unit.tokens) {
                    emit(Event::Remark(Remark { signs: Signs::RETRY, ..remark() }));
                }
                let mut written = shape.read(&unit, self.names);
                let last = self
                    .last
                    .as_ref()
                    .filter(|last| last.distance == 0 && last.unit.skeleton != unit.skeleton);
                if !written.manner.voice.is_listed()
                    && last.is_some_and(|last| {
                        self.is_enclosed(&unit, &last.unit)
                            || last.is_listed && opens_alike(&unit, &last.unit)
                    })
                {
                    written.manner.voice = Voice::Listed;
                }
                if unit.may_be_title {
                    written.manner.voice = Voice::Told;
                }
                emit(Event::Move(written, unit.source.clone()));
                self.last = Some(Last {
                    unit,
                    shape,
                    is_lasting: learnt.until == u64::MAX,
                    is_listed: written.manner.voice.is_listed(),
                    distance: 0,
                });
            }
            None if self.is_garbled(&unit, is_recurring) => emit(Event::Garbled(unit.source)),
            None => {
                self.known.read_legend(&unit.tokens, self.names);
                self.last.iter_mut().for_each(|last| last.distance += 1);
                emit(Event::Remark(remark()));
            }
        }
    }

    fn learn(&mut self, unit: &Unit) -> Learnt {
        let (mut units, mut follows, mut is_next) = (vec![unit], vec![false], true);
        let mut known = std::mem::take(&mut self.known);
        let (mut others, mut passed) = (0, 0);
        for later in self.units() {
            let is_row = later.skeleton == unit.skeleton;
            if is_row && units.len() < MAX_ROWS {
                units.push(later);
                follows.push(is_next);
                others = passed;
            }
            passed +=
                usize::from(!is_row && later.link.is_some() && later.traits == Traits::default());
            is_next = is_row;
        }
        let rows = Rows { units, follows, others, names: self.names };
        let other_pegs = self.units().chain([unit]).flat_map(|unit| {
            let pegs =
                if unit.traits.is_tuple { unit.tokens.len().saturating_sub(4) } else { usize::MAX };
            let is_peg = move |(at, token): &(usize, &Token)| {
                *at >= pegs
                    || token.cue.noun == Noun::Peg
                    || token.cue.noun == Noun::None && matches!(token.cue.way, Way::From | Way::To)
            };
            unit.tokens.iter().enumerate().filter(is_peg).filter_map(|(_, token)| token.number())
        });
        let shape =
            Shape::learn(&rows, &self.options.conventions, &mut known, !self.has_words, other_pegs);
        // Beside lines that name two pegs, those that name three trace the calls of a recursion.
        let is_plain_move = |other: &&Unit| {
            other.link.is_some()
                && other.outline.is_some()
                && !other.traits.is_heading
                && other.skeleton != unit.skeleton
                && !other.traits.is_plan
                && token::values(&other.tokens) < token::values(&unit.tokens)
        };
        let is_call = |shape: &Shape| {
            shape.roles.has_spare
                && (self.units().filter(is_plain_move).count() > 1
                    || self
                        .last
                        .as_ref()
                        .is_some_and(|last| !last.shape.roles.has_spare && last.is_lasting))
        };
        let (shape, rows) = (shape.filter(|shape| !is_call(shape)).map(Arc::new), rows.units.len());
        let until =
            if rows >= LASTING_ROWS { u64::MAX } else { self.passed + self.queue.len() as u64 };
        let learnt = Learnt { shape, rows, until };
        self.known = known;
        self.remember(unit.skeleton, learnt.clone());
        learnt
    }

    /// A program's prompt shares a line with its first move, which is then like the moves below it.
    fn behind_prompt<'u>(&self, unit: &'u Unit) -> Option<(&'u [Token], Unit)> {
        let is_first = self.last.as_ref().is_none_or(|last| last.distance > 0 || !last.is_listed)
            && !self.units().any(|it| it.skeleton == unit.skeleton);
        let usual = self.options.habits.as_ref().and_then(Habits::last_move);
        let recurs = |next: &Unit| {
            self.units().take(NEAR).filter(|it| it.skeleton == next.skeleton).count() > 1
        };
        let below = self.units().take(NEAR / 2).filter(|next| next.source.line > unit.source.line);
        let models = below.map(|next| (next, recurs(next))).chain(usual.map(|it| (it, true)));
        let (next, _) = models
            .filter(|_| is_first)
            .find(|&(next, recurs)| prompt::ends_like(unit, next, recurs))?;
        let (prompt, rest) = unit.tokens.split_at(unit.tokens.len() - next.tokens.len());
        let may_be_title = prompt::asks(unit, next, self.names)? == prompt::Prompt::Possible;
        let mut rest = rest.to_vec();
        cues::mark(&mut rest, self.names);
        let mut source = unit.source.clone();
        source.at = rest.first()?.start as usize;
        let skipped =
            source.text.get(unit.source.at..source.at).map_or(0, |text| text.chars().count());
        source.span.start = source.span.end.min(source.span.start + skipped as u64);
        let traits = Traits { is_heading: false, ..next.traits };
        let rest = Unit::new(&rest, links::phrases(&rest).first().copied(), traits, source);
        Some((prompt, Unit { may_be_title, ..rest }))
    }

    /// Whether the unit is a heading over moves, which then say what is done.
    fn heads_moves(&self, unit: &Unit) -> bool {
        let is_move = |next: &Unit| {
            let recurs = || {
                token::values(&next.tokens) > 1
                    && self
                        .units()
                        .take(ENOUGH_ROWS)
                        .filter(|it| it.skeleton == next.skeleton)
                        .count()
                        == ENOUGH_ROWS
                    && !next.is_wordless()
                    && unit.link.is_some_and(|link| link.disc.is_none())
            };
            (next.link.is_some() || next.traits.is_tuple || recurs())
                && !next.traits.is_heading
                && !next.traits.is_in_prose
                && !next.traits.is_plan
                && !next.traits.is_denied
        };
        unit.traits.is_heading
            && self
                .units()
                .next()
                .is_some_and(|next| is_move(next) && next.source.line > unit.source.line)
    }

    /// Whether values stand alone between two rows of another shape that have no words either.
    fn is_between_rows(&self, unit: &Unit) -> bool {
        let Some(last) = self.last.as_ref().filter(|last| last.distance == 0) else { return false };
        let is_row =
            |next: &Unit| next.skeleton == last.unit.skeleton && next.skeleton != unit.skeleton;
        let is_in_line = unit.source.line == last.unit.source.line || unit.is_wordless();
        last.unit.is_wordless()
            && is_in_line
            && token::values(&unit.tokens) > 0
            && !token::has(&unit.tokens, Sense::Ellipsis)
            && self
                .queue
                .front()
                .is_some_and(|next| matches!(next, Item::Unit(next) if is_row(next)))
    }

    /// Whether a unit opens with the word of the `last` move, and one of that shape comes next.
    fn is_enclosed(&self, unit: &Unit, last: &Unit) -> bool {
        let firsts = unit.body().first().zip(last.body().first());
        firsts.is_some_and(|(a, b)| a.is_word() && a.is_like(b))
            && self.units().next().is_some_and(|next| next.skeleton == last.skeleton)
            && token::values(unit.body()) > 1
            && !token::has(&unit.tokens, Sense::Is)
    }

    /// Whether a unit that is no move stands in a list and looks like the moves around it.
    fn is_garbled(&self, unit: &Unit, is_recurring: bool) -> bool {
        let Traits { is_plan, is_heading, is_garbled, is_in_prose, .. } = unit.traits;
        let lead = &unit.tokens[..unit.link.map_or(0, |link| link.to)];
        if is_garbled && !is_in_prose && !lead.iter().any(Token::is_foreign) {
            return true;
        } else if is_recurring
            || is_plan
            || is_heading
            || remarks::moves_many(&unit.tokens)
            || token::has(&unit.tokens, Sense::Ellipsis)
        {
            return false;
        }
        let goes_on = |last: &&Last| {
            last.distance == 0
                || last.distance < NEAR
                    && self.units().take(NEAR).any(|it| it.skeleton == last.unit.skeleton)
        };
        let next = self.units().next().filter(|next| {
            let is_listed = next.link.is_some()
                && !next.traits.is_plan
                && !next.traits.is_in_prose
                && !next.traits.is_denied;
            is_listed && token::values(&unit.tokens) > 0 && next.source.line <= unit.source.line + 1
        });
        let last = self.last.as_ref().filter(goes_on).map(|last| &last.unit);
        let is_broken_tuple = |next: &Unit| {
            let mut pairs = unit.tokens.iter().rev().zip(next.tokens.iter().rev());
            next.traits.is_tuple
                && unit.tokens.len() >= next.tokens.len()
                && next.source.line <= unit.source.line + 1
                && token::values(&unit.tokens) + 1 == token::values(&next.tokens)
                && pairs.all(|(own, model)| model.value.is_some() || own.is_like(model))
        };
        self.is_between_rows(unit)
            || self.units().next().is_some_and(is_broken_tuple)
            || last.is_some_and(|last| self.is_enclosed(unit, last))
            || last.into_iter().chain(next).any(|model| resembles(unit, model))
    }
}

/// Whether the two are the same up to their targets, so that one only says more.
fn opens_alike(unit: &Unit, model: &Unit) -> bool {
    let end = unit.link.map_or(0, |link| link.range().end);
    unit.link.is_some()
        && unit.link == model.link
        && unit.tokens[..end].iter().zip(&model.tokens).all(|(a, b)| a.is_like(b))
        && !token::has(&unit.tokens, Sense::Is)
}

/// Whether a unit starts as a move does, and has fewer strange words than it shares.
fn resembles(unit: &Unit, model: &Unit) -> bool {
    // A time or a logger's name is no part of the move.
    let lead = model.link.map_or(0, |link| {
        (link.range().start + model.body().len()).saturating_sub(model.tokens.len())
    });
    let (tokens, model) = (unit.body(), model.body());
    let shared = &tokens[..tokens.iter().zip(model).take_while(|(a, b)| a.is_like(b)).count()];
    let is_strange =
        |token: &&Token| token.is_word() && !model.iter().any(|known| known.is_like(token));
    let fixed = shared.len() - token::values(shared);
    let is_longer = token::values(tokens) > token::values(model);
    shared.len() >= lead.max(2) && fixed > tokens.iter().filter(is_strange).count() && !is_longer
}
