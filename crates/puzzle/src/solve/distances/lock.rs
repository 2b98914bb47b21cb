//! A lock that cannot hang a forked child.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

const NO_PROCESS: u32 = 0;

/// Keeps threads from doing the same work at once.
///
/// A fork copies a held mutex, but not the thread that would release it. So this one serves only
/// the process that first takes it, and in any other the threads go ahead without.
#[derive(Debug, Default)]
pub(super) struct ProcessLock {
    process: AtomicU32,
    mutex: Mutex<()>,
}

impl ProcessLock {
    pub(super) fn lock(&self) -> Option<MutexGuard<'_, ()>> {
        // Only Unix forks, and WebAssembly has no process ids.
        let this = if cfg!(unix) { std::process::id() } else { NO_PROCESS };
        let claim =
            self.process.compare_exchange(NO_PROCESS, this, Ordering::SeqCst, Ordering::SeqCst);
        let is_ours = claim.err().is_none_or(|owner| owner == this);
        is_ours.then(|| self.mutex.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
