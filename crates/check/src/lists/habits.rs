//! What one text has settled about its format, for a shorter text by the same writer.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::naming::Known;
use super::rows::ENOUGH_ROWS;
use super::shape::Shape;
use super::unit::Unit;

/// What the rows of one skeleton have shown.
#[derive(Debug, Clone)]
pub(super) struct Learnt {
    pub shape: Option<Arc<Shape>>,
    pub rows: usize,
    /// It holds for the items before this one.
    pub until: u64,
}

/// How a writer sets out moves, as [`Checker::habits`](crate::Checker::habits) found it.
#[derive(Debug, Clone)]
pub struct Habits(Arc<Settled>);

#[derive(Debug)]
struct Settled {
    shapes: FxHashMap<u64, Learnt>,
    known: Known,
    last_move: Option<Unit>,
}

impl Habits {
    pub(super) fn new(
        mut shapes: FxHashMap<u64, Learnt>,
        known: Known,
        last_move: Option<Unit>,
    ) -> Self {
        shapes.retain(|_, learnt| learnt.rows >= ENOUGH_ROWS);
        shapes.values_mut().for_each(|learnt| learnt.until = u64::MAX);
        Self(Arc::new(Settled { shapes, known, last_move }))
    }

    /// Only how pegs and discs are named, for a writer who words each text anew.
    pub(crate) fn of_naming(&self) -> Self {
        Self::new(FxHashMap::default(), self.0.known.clone(), None)
    }

    pub(super) fn recall(&self) -> (FxHashMap<u64, Learnt>, Known) {
        (self.0.shapes.clone(), self.0.known.clone())
    }

    pub(super) fn last_move(&self) -> Option<&Unit> {
        self.0.last_move.as_ref()
    }
}

impl PartialEq for Habits {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Habits {}
