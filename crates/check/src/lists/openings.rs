//! The first lines of earlier texts. The answers to one puzzle mostly open alike, and in a short
//! one that line is half of the work, since a template reads the others.

use std::sync::{Arc, OnceLock};

use super::unit::{self, Unit};
use crate::decode::Line;

const SLOTS: usize = 4;
const MAX_BYTES: usize = 128;

/// Filled once, so that threads share it without a lock.
#[derive(Debug, Clone, Default)]
pub(super) struct Openings(Arc<[OnceLock<Box<Unit>>; SLOTS]>);

impl Openings {
    /// The one unit that this line is, if it has opened a text before.
    pub(super) fn recall(&self, line: &Line) -> Option<Unit> {
        let mut known = self.0.iter().filter_map(OnceLock::get);
        let unit = known.find(|unit| unit.source.text == line.text)?;
        Some(Unit { source: line.source(unit::bytes(&unit.tokens)), ..Unit::clone(unit) })
    }

    pub(super) fn remember(&self, unit: &Unit) {
        let free = self.0.iter().find(|slot| slot.get().is_none());
        if let Some(slot) = free.filter(|_| unit.source.text.len() <= MAX_BYTES) {
            // Another thread may have been quicker.
            let _ = slot.set(Box::new(unit.clone()));
        }
    }
}
