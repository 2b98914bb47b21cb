//! What standard error warns of, once for each kind.

use std::collections::BTreeMap;

use super::entry::Place;
use crate::report;

/// Each kind of doubt, with its first text and the number of records that raised it.
#[derive(Default)]
pub struct Doubts(BTreeMap<&'static str, (String, u64)>);

impl Doubts {
    pub fn add(&mut self, place: Place, mut doubts: Vec<(&'static str, String)>) {
        doubts.dedup_by_key(|doubt| doubt.0);
        for (code, text) in doubts {
            self.0.entry(code).or_insert_with(|| (format!("{place}: {text}"), 0)).1 += 1;
        }
    }

    pub fn report(self) {
        for (first, records) in self.0.into_values() {
            match records {
                1 => report::note(first),
                _ => report::note(format_args!("{first} ({records} records like this)")),
            }
        }
    }
}
