//! Ctrl-C: stop at once, but leave no half-written file, progress line or game screen behind.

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
    restore_terminal: Option<fn()>,
}

static LOOSE: Mutex<Loose> = Mutex::new(Loose {
    unfinished_file: None,
    progress: None,
    lower_bound: None,
    restore_terminal: None,
});

/// The loose ends, to change. The first call sets the signal handler, and an interrupt waits
/// while the guard is held.
pub fn loose_ends() -> MutexGuard<'static, Loose> {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(set_handler);
    LOOSE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Has `restore` called before a signal ends the process. A terminal must never be left unusable,
/// so this sets the handler even where the caller has us ignore one of the signals.
pub fn restore_terminal_with(restore: fn()) {
    loose_ends().restore_terminal = Some(restore);
    let _ = ctrlc::set_handler(tidy_and_exit);
}

/// A signal that the caller has us ignore, as `nohup` does, must stay ignored; the handler is
/// then not set, and the other signals still end the process, only less tidily.
fn set_handler() {
    let _ = ctrlc::try_set_handler(tidy_and_exit);
}

fn tidy_and_exit() {
    let loose = loose_ends();
    if let Some(restore) = loose.restore_terminal {
        restore();
    }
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
