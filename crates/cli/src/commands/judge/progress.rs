//! The line that counts the runs, on a terminal.

use std::sync::atomic::{AtomicUsize, Ordering};

use crate::interrupt::cleanup_list;
use crate::report;

pub struct Progress {
    done: AtomicUsize,
    total: usize,
    columns: Option<usize>,
}

impl Progress {
    pub fn new(total: usize) -> Self {
        let progress = Self { done: AtomicUsize::new(0), total, columns: report::columns() };
        progress.add(0);
        progress
    }

    pub fn add(&self, runs: usize) {
        if let Some(columns) = self.columns {
            let mut cleanup = cleanup_list();
            let done = self.done.fetch_add(runs, Ordering::Relaxed) + runs;
            let mut line = format!("{done} of {} runs judged", self.total);
            line.truncate(columns.saturating_sub("^C ".len()));
            cleanup.shows_progress = true;
            report::overwrite_line(&line);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        cleanup_list().clear_progress();
    }
}
