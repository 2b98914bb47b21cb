//! The fields that flags ask for. One that no record has is a slip, and must not pass unnoticed.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

use anyhow::Result;
use hanoi::check::Record;
use hanoi::quoted;

use crate::report;

const MAX_LISTED: usize = 60;
/// The fields that exist are gathered from so many records.
const MAX_SAMPLES: usize = 100;

pub struct Wanted {
    /// Each flag, its field, and whether a record has had it.
    fields: Vec<(&'static str, String, AtomicBool)>,
    existing: Mutex<(usize, Vec<String>)>,
}

impl Wanted {
    pub fn new<'a>(fields: impl Iterator<Item = (&'static str, &'a str)>) -> Self {
        let fields = fields.map(|(flag, field)| (flag, field.to_owned(), AtomicBool::new(false)));
        Self { fields: fields.collect(), existing: Mutex::default() }
    }

    /// Looks through a record. `is_known` tells of the fields that it has in some other way.
    pub fn meet(&self, record: &Record<'_>, is_known: impl Fn(&str, &str) -> bool) {
        let mut lacks_one = false;
        for (flag, field, is_found) in self.fields.iter().filter(|it| !it.2.load(Ordering::Relaxed))
        {
            let has = record.has(field) || is_known(flag, field);
            is_found.fetch_or(has, Ordering::Relaxed);
            lacks_one |= !has;
        }
        if lacks_one
            && let (samples @ ..MAX_SAMPLES, existing) =
                &mut *self.existing.lock().unwrap_or_else(PoisonError::into_inner)
        {
            *samples += 1;
            for path in record.paths() {
                if existing.len() <= MAX_LISTED && !existing.contains(&path) {
                    existing.push(path);
                }
            }
        }
    }

    /// Looks through a task, where `--field` may lead as well.
    pub fn meet_task(&self, task: &Record<'_>) {
        for (_, field, is_found) in self.fields.iter().filter(|it| it.0 == "--field") {
            is_found.fetch_or(task.has(field), Ordering::Relaxed);
        }
    }

    pub fn check(&self) -> Result<()> {
        let (samples, existing) = &*self.existing.lock().unwrap_or_else(PoisonError::into_inner);
        let lacking = self.fields.iter().find(|it| *samples > 0 && !it.2.load(Ordering::Relaxed));
        let Some((flag, field, _)) = lacking else { return Ok(()) };
        let listed = existing.iter().take(MAX_LISTED).map(String::as_str);
        let listed: Vec<&str> =
            listed.chain((existing.len() > MAX_LISTED).then_some("…")).collect();
        Err(report::refusal(
            format!("no record has the field {}, which {flag} names", quoted(field)),
            format!("the records have {}", listed.join(", ")),
        ))
    }
}
