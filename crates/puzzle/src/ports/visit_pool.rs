//! The threads of a search, each with its workspace.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::leaves::Leaves;
use super::time::Time;
use super::visit::{Call, Terrain, Workspace, visit};
use crate::workers::Workers;

/// A thread takes at a time as many calls as have this many entries.
const ENTRIES_IN_A_SHARE: usize = 8192;

pub(super) struct VisitPool<T> {
    pub(super) workers: Workers,
    workspaces: Vec<Workspace<T>>,
}

impl<T: Time> VisitPool<T> {
    pub(super) fn new(threads: usize, cache_bytes: usize) -> Self {
        let workers = Workers::new(threads);
        let workspaces =
            (0..workers.threads()).map(|_| Workspace::new(cache_bytes / workers.threads()));
        Self { workspaces: workspaces.collect(), workers }
    }

    /// Leaves what the visits come to in the workspaces.
    pub(super) fn visit(
        &mut self,
        terrain: &Terrain<'_, T>,
        leaves: &Leaves<T>,
        calls: &[Call],
    ) -> &mut [Workspace<T>] {
        let next = AtomicUsize::new(0);
        let size = ENTRIES_IN_A_SHARE.div_ceil(terrain.table.size);
        let share = || calls.chunks(size).nth(next.fetch_add(1, Ordering::Relaxed));
        self.workers.for_each(&mut self.workspaces, calls.len() > 2 * size, |(_, workspace)| {
            std::iter::from_fn(share).for_each(|calls| visit(terrain, leaves, calls, workspace));
        });
        &mut self.workspaces
    }

    pub(super) fn memory(&self) -> usize {
        self.workspaces.iter().map(|workspace| workspace.cache.memory()).sum()
    }
}
