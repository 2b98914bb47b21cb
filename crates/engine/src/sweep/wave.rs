//! One breadth-first search, a depth at a time.

use std::sync::atomic::AtomicU64;

use super::address::Address;
use super::kernel::Kernel;
use super::shard::{Account, Mailbag, Shard, Sieve, shard_of};
use super::space::{Space, Word};
use crate::limits::{Limits, Progress, SolveError};

/// A step with fewer ports than this is over before another thread has woken.
const FEWEST_PORTS_TO_SHARE: usize = 400;

/// The positions within some distance of a set of sources.
pub(super) struct Wave<'a, K: Kernel> {
    space: &'a Space<'a, K>,
    shards: Vec<Shard<K>>,
    /// What the next step delivers, by sender and receiver.
    mail: Vec<Vec<Mailbag>>,
    /// How many steps have been made. The first reaches the sources, at distance 0.
    pub(super) steps: u64,
    /// How many positions the last step added, capped at `u64::MAX`.
    pub(super) gained: u64,
    /// How many positions all steps have added, capped at `u64::MAX`.
    pub(super) reached: u64,
}

impl<'a, K: Kernel> Wave<'a, K> {
    /// Under a symmetry, the sources must be canonical and unchanged by it.
    pub(super) fn new(space: &'a Space<'a, K>, sources: &[Word]) -> Self {
        let count = space.workers.shards();
        let bags = |_| (0..count).map(|_| Mailbag::default()).collect();
        let mut mail: Vec<Vec<Mailbag>> = (0..count).map(bags).collect();
        for &Word { address, index, bits } in sources {
            let port = space.kernel.seed(index, bits);
            mail[0][shard_of(address, count)].post(address, std::iter::once(port));
        }
        let shards = (0..count).map(|_| Shard::new(space, count)).collect();
        Self { space, shards, mail, steps: 0, gained: 0, reached: 0 }
    }

    /// Reaches the next layer. `progress` is what the watcher is told first, with the memory
    /// that is in use beside this wave's.
    pub(super) fn step(
        &mut self,
        sieve: &impl Sieve,
        limits: &Limits,
        mut progress: Progress,
    ) -> Result<(), SolveError> {
        progress.memory += self.memory();
        limits.report(progress)?;

        let account = Account { used: AtomicU64::new(progress.memory), limit: limits.memory };
        let ports: usize = self.mail.iter().flatten().map(Mailbag::ports).sum();
        let share = ports >= FEWEST_PORTS_TO_SHARE;
        self.space.workers.for_each(&mut self.shards, share, |(number, shard)| {
            shard.step(self.space, (&self.mail, number), sieve, &account);
        });
        progress.memory = account.used.into_inner();
        if progress.memory > limits.memory {
            return limits.report(progress);
        }

        for (shard, bags) in self.shards.iter_mut().zip(&mut self.mail) {
            std::mem::swap(&mut shard.outgoing, bags);
        }
        self.steps += 1;
        self.gained =
            self.shards.iter().fold(0, |sum: u64, shard| sum.saturating_add(shard.gained));
        self.reached = self.reached.saturating_add(self.gained);
        Ok(())
    }

    /// The positions of the last layer that the sieve picked, in no fixed order.
    pub(super) fn picked(&self) -> impl Iterator<Item = Word> {
        self.shards.iter().flat_map(|shard| shard.picked.iter().copied())
    }

    pub(super) fn memory(&self) -> u64 {
        let mail = self.mail.iter().flatten().map(Mailbag::memory);
        self.shards.iter().map(Shard::memory).chain(mail).sum::<usize>() as u64
    }
}

/// Picks the positions that this wave has reached too.
impl<K: Kernel> Sieve for Wave<'_, K> {
    fn masks(&self, address: Address) -> Option<impl Fn(usize) -> u64> {
        self.shards[shard_of(address, self.shards.len())].words(&self.space.kernel, address)
    }
}
