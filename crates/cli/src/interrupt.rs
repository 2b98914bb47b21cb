//! Ctrl-C: stop at once, but leave no half-written file or progress line behind.

use std::io::Write;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use indicatif::ProgressBar;

/// What a shell reports for a command that SIGINT ended.
const INTERRUPTED: i32 = 130;

/// What to see to before exiting.
pub struct Loose {
    pub unfinished_file: Option<PathBuf>,
    pub progress: Option<ProgressBar>,
    /// What the running search has proven the optimum to be at least.
    pub lower_bound: Option<u64>,
}

static LOOSE: Mutex<Loose> =
    Mutex::new(Loose { unfinished_file: None, progress: None, lower_bound: None });

/// The loose ends, to change. The first call sets the signal handler, and an interrupt waits
/// while the guard is held.
pub fn loose_ends() -> MutexGuard<'static, Loose> {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(set_handler);
    LOOSE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A signal that the caller has us ignore, as `nohup` does, must stay ignored; the handler is
/// then not set, and the other signals still end the process, only less tidily.
fn set_handler() {
    let _ = ctrlc::try_set_handler(tidy_and_exit);
}

fn tidy_and_exit() {
    let loose = loose_ends();
    if let Some(path) = &loose.unfinished_file {
        let _ = std::fs::remove_file(path);
    }
    if let Some(progress) = &loose.progress {
        progress.finish_and_clear();
    }
    if let Some(bound) = loose.lower_bound {
        let _ = writeln!(std::io::stderr(), "stopped; the optimum is at least {bound}");
    }
    std::process::exit(INTERRUPTED);
}
