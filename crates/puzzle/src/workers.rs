//! The threads of one search.

/// More shards than threads even out the work; the mailbags grow with the square of this.
const SHARDS_PER_THREAD: usize = 4;
const MOST_SHARDS: usize = 128;

/// Threads that are started only when a step is large enough to share.
pub(crate) struct Workers {
    threads: usize,
    #[cfg(feature = "threads")]
    pool: std::sync::OnceLock<Option<rayon::ThreadPool>>,
}

impl Workers {
    pub(crate) fn new(threads: usize) -> Self {
        Self {
            threads: if cfg!(feature = "threads") { threads.min(MOST_SHARDS) } else { 1 },
            #[cfg(feature = "threads")]
            pool: std::sync::OnceLock::new(),
        }
    }

    pub(crate) fn threads(&self) -> usize {
        self.threads
    }

    pub(crate) fn shards(&self) -> usize {
        if self.threads == 1 { 1 } else { MOST_SHARDS.min(self.threads * SHARDS_PER_THREAD) }
    }

    /// Calls `work` with each item and its index: on all threads if `share` is set, and if the
    /// system lets them start.
    pub(crate) fn for_each<T: Send>(
        &self,
        items: &mut [T],
        share: bool,
        work: impl Fn((usize, &mut T)) + Send + Sync,
    ) {
        if share && self.threads > 1 {
            #[cfg(feature = "threads")]
            if let Some(pool) = self.pool.get_or_init(|| self.start()) {
                // The caller works too, from the other end, so that it is never put to sleep and
                // most shards stay with the core that has them in its cache.
                let queue = std::sync::Mutex::new(items.iter_mut().enumerate());
                let first = || queue.lock().ok()?.next();
                let last = || queue.lock().ok()?.next_back();
                return pool.in_place_scope(|scope| {
                    scope.spawn_broadcast(|_, _| std::iter::from_fn(last).for_each(&work));
                    std::iter::from_fn(first).for_each(&work);
                });
            }
        }
        items.iter_mut().enumerate().for_each(work);
    }

    #[cfg(feature = "threads")]
    fn start(&self) -> Option<rayon::ThreadPool> {
        rayon::ThreadPoolBuilder::new().num_threads(self.threads - 1).build().ok()
    }
}
