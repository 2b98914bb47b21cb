//! Ctrl-C: stop at once, but leave no half-written file or game screen behind.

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
    pub restore_terminal: Option<fn()>,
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

#[cfg(not(unix))]
fn set_handler() {
    let _ = ctrlc::set_handler(tidy_and_exit);
}

/// `ctrlc` takes all three signals or none, but one that the caller has us ignore, as `nohup`
/// does, must stay ignored.
#[cfg(unix)]
#[expect(unsafe_code)]
fn set_handler() {
    // SAFETY: only `SIG_IGN` and `SIG_DFL` are ever passed, and neither runs any code.
    let set = |signal, action| unsafe { libc::signal(signal, action) };
    let signals = [libc::SIGINT, libc::SIGTERM, libc::SIGHUP];
    let ignored = signals.map(|signal| set(signal, libc::SIG_IGN) == libc::SIG_IGN);
    let is_handled = ctrlc::set_handler(tidy_and_exit).is_ok();
    for (signal, was_ignored) in signals.into_iter().zip(ignored) {
        if was_ignored || !is_handled {
            set(signal, if was_ignored { libc::SIG_IGN } else { libc::SIG_DFL });
        }
    }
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
